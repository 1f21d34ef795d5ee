"""Setting up a Classic match, or taking up the saved one."""

from collections.abc import Callable
from typing import NamedTuple

from game.session.screens import Intent
from game.session.setup import Setup


class SetupScreen(NamedTuple):
    setup: Setup
    change: Callable[[Setup], None]
    start: Intent
    resume: Intent | None  # if a match is saved
    cautions: tuple[str, ...]


class ResumeScreen(NamedTuple):
    words: str
    resume: Intent
    decline: Intent
