"""Which bot plays each seat. The Expert is fetched on demand, and Sharp stands in until it is here."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.bots.base import Bot, decide
from game.engine.job import Job
from game.engine.state import Action
from game.play.host import Host
from game.play.jobs import Jobs
from game.play.notices import Notices
from game.play.round import Round
from game.play.settings import Settings
from game.text.language import N_, _

if TYPE_CHECKING:
    from game.bots.expert import Strategy

LEVELS = {"basic": N_("Basic"), "sharp": N_("Sharp"), "expert": N_("Expert")}


class Opponents:
    def __init__(self, host: Host, jobs: Jobs, notices: Notices, settings: Settings) -> None:
        self._host, self._jobs, self._notices, self._settings = host, jobs, notices, settings
        self.watchers: list[Callable[[], None]] = []  # called whenever `level` or `progress` may have changed
        self.strategy: Strategy | None = None
        self._expert: Bot | None = None
        self.progress: int | None = None  # per cent, while the Expert is on its way
        self._failed = False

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
        elif level:
            bot = bot_named("basic" if level == "basic" else "sharp", seat)
        else:
            bot = bot_playing(round.players[seat].bot or "")
        return decide(bot, round.state, seat, round.record.deal.seed or round.serial)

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


def _load(data: bytes | None) -> "Job[Strategy | None]":
    from game.bots.expert import load_strategy

    try:
        return None if data is None else (yield from load_strategy(data))
    except ValueError:
        return None
