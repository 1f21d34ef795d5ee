"""The game's parts wired together, with a stack of activities and whatever is open over them."""

from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from game.features.match.save import NIGHT_FILE, Save, SavedMatch, write_save
from game.features.practice.activity import Practice
from game.play.coach import Analysis
from game.play.host import Host, Launch
from game.play.jobs import Jobs
from game.play.notices import Notices
from game.play.opponents import Opponents
from game.play.reactions import Rivals
from game.play.record_file import RecordFile
from game.play.round import Round
from game.play.rounds_played import Sitting
from game.play.runner import Listener, Runner
from game.play.settings import Settings
from game.play.showdown import Showdown
from game.play.sounds import Sounds
from game.play.stack import Overlay
from game.play.table import Activity
from game.shell.opening import open_at_launch
from game.storage.files import Storage, StoredFile
from game.text.language import _
from game.ui.looks import Look
from game.ui.screen import Surroundings
from game.ui.stage import Showing
from game.ui.table.scene import TableScene
from game.ui.table.screen import TableScreen

if TYPE_CHECKING:
    from game.features.progress.model import ProgressFile


class _Redraw(Listener):
    def __init__(self, game: "Game") -> None:
        self._game = game

    def changed(self, round: Round) -> None:
        self._game.changed()


class Game:
    def __init__(self, host: Host, launch: Launch) -> None:
        self.host, self.launch = host, launch
        self.version = 0
        self.jobs = Jobs()
        self.notices = Notices(self.changed)
        self.storage = Storage(host.store, self.notices.add)
        self.settings = Settings(host, launch, self.storage)
        self.saved = SavedMatch(self.storage)
        self.opponents = Opponents(self)
        self.analysis = Analysis(self)
        self.sounds, self.sitting = Sounds(), Sitting()
        self.rivals, self.showdown = Rivals(self), Showdown(self)
        listeners = (_Redraw(self), self.sounds, self.rivals, self.showdown, RecordFile(host, self.notices))
        self.runner = Runner(self.jobs, self.settings, listeners)
        self.practice = Practice(self)
        self.activities: list[Activity] = []
        self.overlays: list[Overlay] = []
        self.push(self.practice)
        open_at_launch(self)

    @cached_property
    def progress(self) -> "ProgressFile":
        from game.features.progress.model import ProgressFile

        return ProgressFile(self.storage)

    @cached_property
    def night(self) -> "StoredFile[Save]":
        """The circuit's unfinished night. Only the circuit asks, so its reader has arrived."""
        from game.features.circuit import nights

        return StoredFile(self.storage, NIGHT_FILE, nights.read_night, write_save)

    # What the stage sees

    @property
    def reduced_motion(self) -> bool:
        return self.settings.reduced_motion

    def layers(self) -> list[Showing]:
        if self.showdown.running:
            return [Showing(None, TableScene, self.showdown.screen(), self.showdown.finish)]
        table: object = self.activity.screen()
        if isinstance(table, TableScreen):
            table = self.showdown.watch(self.rivals.join(table))
        over = (
            Showing(overlay, overlay.scene, overlay.screen(), partial(self.close, overlay))
            for overlay in self.overlays
        )
        return [Showing(None, self.activity.scene, table, self.notices.dismiss), *over]

    def surroundings(self) -> Surroundings:
        warning = _("Not saving") if self.storage.failing else ""
        chosen = self.settings.stored
        look = Look(chosen.four_colour, chosen.card_back, chosen.cloth)
        return Surroundings(self.notices.text, self.notices.dismiss, look, warning, self.notices.count)

    def changed(self) -> None:
        self.version += 1

    def prefer(self, key: str, value: Any) -> None:
        if key == "language":
            self.notices.dismiss()  # it is in the old one
        self.settings.choose(key, value)
        self.opponents.follow_setting()
        self.changed()

    def refresh(self) -> None:
        """Take up whatever another tab or window has stored."""
        self.storage.refresh()
        self.settings.take_up()
        self.opponents.follow_setting()
        self.activity.refresh()
        if not self.saved.match.value:
            self.sitting.release()
        self.changed()

    # Activities. Practice is always at the bottom.

    @property
    def activity(self) -> Activity:
        return self.activities[-1]

    def start(self, activity: Activity) -> None:
        """In place of whatever is being played."""
        del self.activities[1:]
        self.push(activity)

    def push(self, activity: Activity) -> None:
        """Over whatever is being played, which comes back at `pop`."""
        self.close_all()
        if activity not in self.activities:
            self.activities.append(activity)
        activity.come_to_table()

    def pop(self) -> None:
        self.activities.pop()
        self.push(self.activity)
        self.activity.refresh()

    # Overlays

    @property
    def paused(self) -> bool:
        return any(overlay.pauses for overlay in self.overlays)

    def open(self, overlay: Overlay) -> None:
        self.overlays.append(overlay)
        self.changed()

    def close(self, overlay: Overlay) -> None:
        self.overlays.remove(overlay)
        overlay.closed()
        self.changed()

    def close_all(self) -> None:
        while self.overlays:
            self.close(self.overlays[-1])
