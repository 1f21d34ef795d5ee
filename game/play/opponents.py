"""Which bot plays each seat. The Expert is fetched on demand, and Sharp stands in until it is here."""

from typing import TYPE_CHECKING

from game.bots.base import Bot, decide
from game.bots.roster import bot_named
from game.bots.sharp import sharp
from game.engine.job import Job
from game.engine.state import Action
from game.play.round import Round
from game.text.language import N_, _
from game.text.players import PRACTICE_PLAYERS

if TYPE_CHECKING:
    from game.bots.expert import Strategy
    from game.shell.game import Game

LEVELS = {"basic": N_("Basic"), "sharp": N_("Sharp"), "expert": N_("Expert")}


class Opponents:
    def __init__(self, game: "Game") -> None:
        self._game = game
        self.strategy: Strategy | None = None
        self._expert: Bot | None = None
        self.progress: int | None = None  # per cent, while the Expert is on its way
        self._failed = False

    def stand_in(self, round: Round) -> str:
        """Says who is playing, when that is not who was asked for."""
        wanted = self._game.settings.stored.opponents
        if round.level == wanted:
            return ""
        if wanted != "expert" or self._expert:
            return _("New opponents from the next deal")
        if self.progress is None:
            return _("{level} plays: no Expert yet", level=_(LEVELS[round.level]))
        return _(
            "{level} plays: Expert {percent}% loaded", level=_(LEVELS[round.level]), percent=self.progress
        )

    def follow_setting(self) -> None:
        if self._game.settings.stored.opponents == "expert":
            self.fetch_expert()
        self._seat()

    def _seat(self) -> None:
        """A round keeps the rivals that it began with, so that its advice and its review agree."""
        round, wanted = self._game.practice.round, self._game.settings.stored.opponents
        if not round.table.moves:
            round.level = "sharp" if wanted == "expert" and not self._expert else wanted

    def fetch_expert(self) -> None:
        if not self.strategy and self.progress is None:
            self.progress, jobs = 0, self._game.jobs
            self._game.host.fetch_strategy(
                lambda data: jobs.start("expert", _load(data), self._loaded), self._advanced
            )

    def _advanced(self, share: float) -> None:
        percent = int(10 * share) * 10  # coarse, because a screen reader may be reading it
        if self.progress not in (None, percent):
            self.progress = percent
            self._game.changed()

    def _loaded(self, strategy: "Strategy | None") -> None:
        from game.bots.expert import expert

        self.strategy, self.progress = strategy, None
        self._expert = expert(strategy) if strategy else None
        if not strategy and not self._failed:
            self._game.notices.add(_("The Expert could not be loaded. Each new deal tries again."))
        self._failed = not strategy
        self._seat()
        self._game.changed()

    def move(self, round: Round, seat: int) -> Action:
        if round.players != PRACTICE_PLAYERS:
            bot = sharp(round.players[seat].bot or "")
        elif round.level == "expert" and self._expert:
            bot = self._expert
        else:
            bot = bot_named("basic" if round.level == "basic" else "sharp", seat)
        return decide(bot, round.state, seat, round.record.deal.seed or round.serial)


def _load(data: bytes | None) -> "Job[Strategy | None]":
    from game.bots.expert import load_strategy

    try:
        return None if data is None else (yield from load_strategy(data))
    except ValueError:
        return None
