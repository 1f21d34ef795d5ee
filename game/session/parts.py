"""Parts of the game that the browser fetches only when they are wanted."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.text.language import _

if TYPE_CHECKING:
    from game.session.game import Game


def with_part(game: "Game", part: str, name: str, then: Callable[[], None]) -> None:
    """`name` is what the player calls it. A part that is already there needs no notice."""
    waiting = _("Loading {name}…", name=name)
    failed = _("{name} could not be loaded. Check your connection, and try again.", name=name)
    answered = False

    def arrived(loaded: bool) -> None:
        nonlocal answered
        answered = True
        if waiting in game.notices.text:
            game.notices.replace(game.notices.text.replace(waiting, "").strip())
        if loaded:
            then()
        else:
            game.notices.add(failed)

    if failed in game.notices.text:
        game.notices.dismiss()
    game.host.load(part, arrived)
    if not answered:
        game.notices.add(waiting)
