"""The bots at this table: which one takes a seat, and when it moves. The Expert is fetched on demand."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.bots.base import Bot, decide
from game.bots.roster import bot_named
from game.bots.sharp import sharp
from game.engine.job import Job
from game.engine.rules import PRACTICE
from game.engine.state import Action, Table, Verb
from game.session.chores import Chores
from game.session.host import Host
from game.session.round import Round

if TYPE_CHECKING:
    from game.bots.expert import Strategy

_PAUSES = {"slow": 100, "normal": 56, "fast": 22}  # in ticks
_DEAL_PAUSE = 40


def pause_before_move(table: Table, speed: str) -> int:
    """It is given no cards, so it can betray none."""
    pause = _PAUSES[speed]
    if not table.moves:
        return pause + _DEAL_PAUSE
    return pause * 3 // 4 if table.moves[-1].action.verb is Verb.LOOK else pause


class Opponents:
    def __init__(self, host: Host, chores: Chores, arrived: Callable[[bool], None]) -> None:
        self._host, self._chores, self._arrived = host, chores, arrived
        self.strategy: Strategy | None = None
        self._expert: Bot | None = None
        self.fetching = False

    def fetch_expert(self) -> None:
        if not self.strategy and not self.fetching:
            self.fetching = True
            self._host.fetch_strategy(lambda data: self._chores.start("expert", _load(data), self._loaded))

    def _loaded(self, strategy: "Strategy | None") -> None:
        from game.bots.expert import expert

        self.strategy, self.fetching = strategy, False
        self._expert = expert(strategy) if strategy else None
        self._arrived(strategy is not None)

    def move(self, round: Round, seat: int, level: str) -> Action:
        if round.table.rules != PRACTICE:
            bot = sharp(round.players[seat].bot or "")
        elif level == "expert" and self._expert:
            bot = self._expert
        else:
            bot = bot_named("basic" if level == "basic" else "sharp", seat)
        return decide(bot, round.state, seat, round.record.deal.seed or 0)


def _load(data: bytes | None) -> "Job[Strategy | None]":
    from game.bots.expert import load_strategy

    try:
        return None if data is None else (yield from load_strategy(data))
    except ValueError:
        return None
