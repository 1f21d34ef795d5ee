"""The ways into Learn and the circuit, which the browser fetches only when they are wanted."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.text.language import _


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


if TYPE_CHECKING:
    from game.shell.game import Game


def open_learn(game: "Game") -> None:
    def show() -> None:
        from game.features.learn.home import Learn

        game.close_all()
        game.open(Learn(game))

    with_learn(game, show)


def open_lesson(game: "Game", id: str) -> None:
    """A lesson's id, or "basics" for the first of those that is not done."""

    def start() -> None:
        from game.features.learn.lessons.activity import start_lesson

        start_lesson(game, id)

    with_learn(game, start)


def with_learn(game: "Game", then: Callable[[], None]) -> None:
    with_part(game, "learn", _("Learn"), then)


def open_circuit(game: "Game") -> None:
    def show() -> None:
        from game.features.circuit.sheets import Circuit

        game.close_all()
        game.open(Circuit(game))

    with_part(game, "circuit", _("Diwali circuit"), show)
