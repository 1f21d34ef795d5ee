"""Which bot plays each seat. The Expert is fetched on demand, and Sharp stands in until it is here.

The Master is small, so the table waits for it, and Sharp stands in only if it cannot be had.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.bots.base import Bot, decide
from game.engine.job import Job
from game.engine.state import Action
from game.play.host import Host
from game.play.jobs import Jobs
from game.play.networks import LateNetwork
from game.play.notices import Notices
from game.play.round import Round
from game.play.runner import Listener
from game.play.settings import Settings
from game.text.language import N_, _
from game.text.players import MASTER

if TYPE_CHECKING:
    from game.bots.expert import Strategy

LEVELS = {"basic": N_("Basic"), "sharp": N_("Sharp"), "expert": N_("Expert"), MASTER: N_("Master")}


class Opponents(Listener):
    def __init__(self, host: Host, jobs: Jobs, notices: Notices, settings: Settings) -> None:
        self._host, self._jobs, self._notices, self._settings = host, jobs, notices, settings
        self.watchers: list[Callable[[], None]] = []  # called whenever `level` or `progress` may have changed
        self.strategy: Strategy | None = None
        self._expert: Bot | None = None
        self.progress: int | None = None  # per cent, while the Expert is on its way
        self._failed = False
        self._master = LateNetwork(host, jobs, ("bots.learned.mixing", "bots.learned.master"), _read_master)

    @property
    def level(self) -> str:
        """Who would play a Practice round that began now."""
        wanted = self._settings.stored.opponents
        return "sharp" if wanted == "expert" and not self._expert else wanted

    def stand_in(self, level: str) -> str:
        """Says who is playing, when that is not who was asked for."""
        wanted = self._settings.stored.opponents
        if level == wanted:
            return ""
        if wanted == self.level:
            return _("New opponents from the next deal")
        if self.progress is None:
            return _("{level} plays: no Expert yet", level=_(LEVELS[level]))
        return _("{level} plays: Expert {percent}% loaded", level=_(LEVELS[level]), percent=self.progress)

    def move(self, round: Round, seat: int) -> Action:
        from game.bots.roster import bot_named, bot_playing  # the first frame needs no bot

        level = round.info.level
        if level == "expert" and self._expert:
            bot = self._expert
        elif _is_master(round, seat):
            bot = bot_named(MASTER if self._master.ready else "sharp", seat)
        elif level:
            bot = bot_named("basic" if level == "basic" else "sharp", seat)
        else:
            bot = bot_playing(round.players[seat].bot or "")
        return decide(bot, round.state, seat, round.record.deal.seed or round.serial)

    def arrived(self, round: Round) -> None:
        if any(_is_master(round, seat) for seat in range(len(round.players))):
            self._master.fetch(self._master_came)

    def holds_up(self, round: Round) -> bool:
        if not _is_master(round, round.bot_on_turn or 0):
            return False
        if not self._master.failed:  # it may have been chosen since the deal
            self._master.fetch(self._master_came)
        return self._master.coming

    def _master_came(self) -> None:
        if self._master.failed:
            self._notices.add(
                _("The Master could not be loaded, so a stand-in plays. Each new deal tries again.")
            )
        self._tell_watchers()

    def follow_setting(self) -> None:
        if self._settings.stored.opponents == "expert":
            self.fetch_expert()
        self._tell_watchers()

    def _tell_watchers(self) -> None:
        for watcher in self.watchers:
            watcher()

    def fetch_expert(self) -> None:
        if not self.strategy and self.progress is None:
            self.progress, jobs = 0, self._jobs
            self._host.fetch_strategy(
                lambda data: jobs.start("expert", _load(data), self._loaded), self._advanced
            )

    def _advanced(self, share: float) -> None:
        percent = int(10 * share) * 10  # coarse, because a screen reader may be reading it
        if self.progress not in (None, percent):
            self.progress = percent
            self._tell_watchers()

    def _loaded(self, strategy: "Strategy | None") -> None:
        from game.bots.expert import expert

        self.strategy, self.progress = strategy, None
        self._expert = expert(strategy) if strategy else None
        missed = not strategy and self._settings.stored.opponents == "expert"  # the odds ask for it too
        if missed and not self._failed:
            self._notices.add(_("The Expert could not be loaded. Each new deal tries again."))
        self._failed = missed
        self._tell_watchers()


def _is_master(round: Round, seat: int) -> bool:
    return MASTER in (round.info.level, round.players[seat].bot)


def _read_master() -> None:
    from game.bots.learned.master import master_network

    master_network()


def _load(data: bytes | None) -> "Job[Strategy | None]":
    from game.bots.expert import load_strategy

    try:
        return None if data is None else (yield from load_strategy(data))
    except ValueError:
        return None
