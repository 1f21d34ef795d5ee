"""What pages are made of. A page is JSON for `page/screens.js`, and the presses that it allows."""

from collections.abc import Callable
from typing import Any

from game.text.language import SOURCE, _, in_language, language, languages, own_name

Fields = dict[str, Any]
Press = Callable[[int | None], None]  # it is given the amount that came with it


class Page:
    def __init__(self, moment: str) -> None:
        """A press counts only at the `moment` for which its button was made, so none counts twice or late."""
        self.moment = moment
        self.presses: dict[str, Press] = {}
        self.fields: Fields = {}

    def button(
        self, id: str, label: str, press: Press, kind: str = "plain", reason: str = "", lasts: str = ""
    ) -> Fields:
        """With a `reason` it is disabled. `lasts` stands in for the moment, where other people's moves do not matter."""
        button = {"id": id, "label": label, "kind": kind}
        if reason:
            return button | {"reason": reason}
        token = f"{id}@{lasts or self.moment}"
        self.presses[token] = press
        return button | {"press": token}

    def show(self, screen: str, title: str, status: str = "", **fields: object) -> "Page":
        self.fields = {
            "screen": screen,
            "moment": self.moment,
            "title": title,
            "status": status,
            "spoken": status,
            "language": language(),
            "languages": [(code, own_name(code)) for code in languages()],
            "words": _words(),
            **fields,
        }
        return self

    def show_list(self, title: str, status: str, **fields: object) -> "Page":
        return self.show("list", title, status, **({"people": [], "lines": [], "offers": []} | fields))


def aloud(sentence: Callable[[], str]) -> dict[str, str]:
    """It is in English too, for a phone that has no voice in its own language."""
    own = {language(): sentence()}
    with in_language(SOURCE):
        return own | {SOURCE: sentence()}


def _words() -> dict[str, str]:
    """Those that the page places by itself."""
    return {
        "name": _("Name"),
        "face": _("Choose a face"),
        "join": _("Join"),
        "code": _("Code"),
        "enter": _("Continue"),
        "pot": _("Pot"),
        "seats": _("Seats"),
        "hand": _("Your cards"),
        "cover": _("Cover cards"),
        "uncover": _("Uncover cards"),
        "covered": _("Covered"),
        "less": _("Raise less"),
        "more": _("Raise more"),
        "settings": _("Settings"),
        "language": _("Language"),
        "speak": _("Say whose turn it is aloud"),
        "no_voice": _("This device has no voice of its own to say whose turn it is."),
        "buzz": _("Buzz at my turn"),
        "done": _("Done"),
        "reconnecting": _("Reconnecting…"),
        "displaced": _("Tap to come back to the table."),
    }
