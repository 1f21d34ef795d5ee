"""Which bot plays each seat. The Expert is fetched on demand."""

from typing import TYPE_CHECKING

from game.bots.base import Bot, decide
from game.bots.roster import bot_named
from game.bots.sharp import sharp
from game.engine.job import Job
from game.engine.state import Action
from game.session.players import PRACTICE_PLAYERS
from game.session.round import Round
from game.text.language import _

if TYPE_CHECKING:
    from game.bots.expert import Strategy
    from game.session.game import Game


class Opponents:
    def __init__(self, game: "Game") -> None:
        self._game = game
        self.strategy: Strategy | None = None
        self._expert: Bot | None = None
        self.fetching = False

    def fetch_expert(self) -> None:
        if not self.strategy and not self.fetching:
            self.fetching, jobs = True, self._game.jobs
            self._game.host.fetch_strategy(lambda data: jobs.start("expert", _load(data), self._loaded))

    def _loaded(self, strategy: "Strategy | None") -> None:
        from game.bots.expert import expert

        self.strategy, self.fetching = strategy, False
        self._expert = expert(strategy) if strategy else None
        if not strategy:
            self._game.notices.add(_("The Expert could not be loaded. Play goes on without it."))
        self._game.changed()

    def ready(self, round: Round) -> bool:
        wanted = self._game.settings.stored.opponents == "expert" and round.players == PRACTICE_PLAYERS
        return not (wanted and self.fetching)

    def move(self, round: Round, seat: int) -> Action:
        level = self._game.settings.stored.opponents
        if round.players != PRACTICE_PLAYERS:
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
