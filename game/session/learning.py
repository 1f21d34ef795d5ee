"""The ways into Learn and the circuit, which the browser fetches only when they are wanted."""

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
    failed = _("Learn could not be loaded. Check your connection, and try again.")
    _with_part(game, "learn", _("Loading Learn…"), failed, then)


def open_circuit(game: "Game", sheet: str = "nights") -> None:
    """Or the sheet of "looks", or of "trophies"."""

    def show() -> None:
        from game.session.overlays.circuit import Circuit
        from game.session.overlays.circuit_prizes import Looks, Trophies

        game.close_all()
        game.open({"nights": Circuit, "looks": Looks, "trophies": Trophies}[sheet](game))

    failed = _("That could not be loaded. Check your connection, and try again.")
    _with_part(game, "circuit", _("Lighting the lamps…"), failed, show)


def _with_part(game: "Game", part: str, waiting: str, failed: str, then: Callable[[], None]) -> None:
    def arrived(loaded: bool) -> None:
        if loaded:
            game.notices.replace(game.notices.text.replace(waiting, "").strip())
            then()
        else:
            game.notices.replace(failed)

    game.notices.add(waiting)
    game.host.load(part, arrived)
