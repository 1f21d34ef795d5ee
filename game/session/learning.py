"""The ways into Learn and the circuit, which the browser fetches only when they are wanted."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.session.parts import with_part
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
    with_part(game, "learn", _("Learn"), then)


def open_circuit(game: "Game") -> None:
    def show() -> None:
        from game.session.overlays.circuit import Circuit

        game.close_all()
        game.open(Circuit(game))

    with_part(game, "circuit", _("Diwali circuit"), show)
