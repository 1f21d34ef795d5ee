"""The ways into Learn, which the browser fetches only when it is wanted."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.text.language import _

if TYPE_CHECKING:
    from game.session.game import Game


def open_learn(game: "Game") -> None:
    def show() -> None:
        from game.session.overlays.learn import Learn

        game.close_all()
        game.open(Learn(game))

    with_learn(game, show)


def open_lesson(game: "Game", id: str) -> None:
    """A lesson's id, or "basics" for the first of those that is not done."""

    def start() -> None:
        from game.session.activities.learn_lesson import start_lesson

        start_lesson(game, id)

    with_learn(game, start)


def with_learn(game: "Game", then: Callable[[], None]) -> None:
    waiting = _("Loading Learn…")

    def arrived(loaded: bool) -> None:
        if loaded:
            game.notices.replace(game.notices.text.replace(waiting, "").strip())
            then()
        else:
            game.notices.replace(_("Learn could not be loaded. Check your connection, and try again."))

    game.notices.replace(waiting)
    game.host.load("learn", arrived)
