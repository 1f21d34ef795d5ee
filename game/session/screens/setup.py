"""Setting up a Classic match, or taking up the saved one."""

from collections.abc import Callable
from typing import NamedTuple

from game.session.players import Players
from game.session.screens import Intent
from game.session.setup import Setup


class SetupScreen(NamedTuple):
    setup: Setup
    change: Callable[[Setup], None]
    start: Intent
    resume: Intent | None  # if a match is saved


class ResumeScreen(NamedTuple):
    players: Players
    deal: int  # from 1
    resume: Intent
    decline: Intent
