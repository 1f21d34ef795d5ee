"""The game's parts wired together, with a stack of activities and whatever is open over them."""

from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from game.session.activities import Activity
from game.session.activities.practice import Practice
from game.session.analysis import Analysis
from game.session.host import Host, Launch
from game.session.jobs import Jobs
from game.session.looks import Look
from game.session.notices import Notices
from game.session.opening import open_at_launch
from game.session.opponents import Opponents
from game.session.overlays import Overlay
from game.session.record_file import RecordFile
from game.session.rivals import Rivals
from game.session.round import Round
from game.session.runner import Listener, Runner
from game.session.save import NIGHT_FILE, Save, write_save
from game.session.saved_match import SavedMatch
from game.session.screens import Layer, Surroundings
from game.session.screens.table import TableScreen
from game.session.settings import Settings
from game.session.showdown import Showdown
from game.session.sitting import Sitting
from game.session.sounds import Sounds
from game.session.stored import Storage, StoredFile
from game.text.language import _

if TYPE_CHECKING:
    from game.session.progress import ProgressFile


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
        from game.session.progress import ProgressFile

        return ProgressFile(self.storage)

    @cached_property
    def night(self) -> "StoredFile[Save]":
        """The circuit's unfinished night. Only the circuit asks, so its reader has arrived."""
        from game.session import circuit

        return StoredFile(self.storage, NIGHT_FILE, circuit.read_night, write_save)

    # What the stage sees

    @property
    def reduced_motion(self) -> bool:
        return self.settings.reduced_motion

    def layers(self) -> list[Layer]:
        if self.showdown.running:
            return [Layer(None, self.showdown.screen(), self.showdown.finish)]
        table: object = self.activity.screen()
        if isinstance(table, TableScreen):
            table = self.showdown.watch(self.rivals.join(table))
        over = (Layer(overlay, overlay.screen(), partial(self.close, overlay)) for overlay in self.overlays)
        return [Layer(None, table, self.notices.dismiss), *over]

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
