"""The game's services wired together, and what the stage sees of them."""

from game.features import FEATURES, STORED, WAYS_IN
from game.play.coach import Coach
from game.play.host import Host, Launch
from game.play.jobs import Jobs
from game.play.needs import Features, fill_needs
from game.play.notices import Notices
from game.play.opponents import Opponents
from game.play.reactions import Reactions
from game.play.record_file import RecordFile
from game.play.round import Round
from game.play.rounds_played import RoundsPlayed
from game.play.runner import Listener, Runner
from game.play.safekeeping import Safekeeping
from game.play.settings import Settings
from game.play.showdown import Showdown
from game.play.sounds import Sounds
from game.play.stack import Stack
from game.play.table import TableActivity
from game.play.turn_voice import TurnVoice
from game.shell.features import FeatureLoader
from game.shell.opening import Opener
from game.storage.files import Storage
from game.text.language import _
from game.ui.looks import Look
from game.ui.screen import Surroundings
from game.ui.stage import Showing


class Game:
    """A feature's `Needs` are filled from these attributes, by name. No feature gets the game itself."""

    def __init__(self, host: Host, launch: Launch) -> None:
        self.host, self.launch = host, launch
        self.stack, self.jobs, self.sounds, self.played = Stack(), Jobs(), Sounds(), RoundsPlayed()
        self.notices = Notices(self.changed)
        self.storage = Storage(host.store, self.notices)
        self.settings = Settings(host, launch, self.storage, self.notices)
        self.features = FeatureLoader(self, host, self.notices, self._open_menu, self._start_afresh)
        self.safekeeping = Safekeeping(
            host, self.storage, self.settings, self.stack, self.notices, self.features, self.refresh
        )
        self.opponents = Opponents(host, self.jobs, self.notices, self.settings)
        self.coach = Coach(host, self.stack, self.jobs, self.opponents)
        self.reactions = Reactions(self.stack, self.settings, self.played)
        self.showdown = Showdown(self.stack, self.sounds)
        self.runner = Runner(self.jobs, self.settings)
        self.runner.listeners += [_Watcher(self.stack, self.features), self.sounds, self.reactions]
        self.runner.listeners.append(self.opponents)
        self.runner.listeners += [self.showdown, self.played, RecordFile(host, self.notices)]
        self.voice = TurnVoice(host, self.settings, self.stack, self.notices)
        self.settings.watchers += [self.opponents.follow_setting, self.changed]
        self.opponents.watchers.append(self.changed)
        self.opener = Opener(self.stack, host, self.notices, self.features)
        self.features.open("practice")
        self._open_at_launch()
        self.stack.watchers.append(self._note_place)

    def _open_at_launch(self) -> None:
        """Offers whatever is unfinished, or opens what the launch asks for. With nothing stored, nothing is loaded."""
        launch = self.launch
        asks = launch.review or launch.table != "practice"
        self.storage.check(STORED)
        last = WAYS_IN.get(self.settings.stored.last_played, (None,))[0]
        for feature in sorted(FEATURES, key=lambda feature: feature is last):  # so that its offer is on top
            if not (asks and feature.late) and any(map(self.storage.holds, feature.launch_files)):
                self.features.call(feature, feature.at_launch)
        if launch.review:
            self.opener.review(launch.review)
        elif asks and not self.stack.overlays:
            self.features.open(launch.table)

    def _note_place(self) -> None:
        """Remembers where the player plays, so that the next start can offer it."""
        place, stored = self.features.chosen, self.settings.stored.last_played
        if len(self.stack.activities) > 1 and place not in ("practice", stored):
            self.settings.choose("last_played", place)

    def _open_menu(self) -> None:
        from game.shell.menu import Menu, MenuNeeds

        Menu(fill_needs(MenuNeeds, self)).open()

    def _start_afresh(self) -> None:
        self.storage.refresh()
        self.stack.start(self.stack.activities[0])
        self.refresh()

    def refresh(self) -> None:
        """Takes up whatever another tab or window has stored."""
        self.storage.refresh()
        self.settings.take_up()
        self.stack.activity.refresh()
        self.played.refresh()
        self.changed()

    # What the stage sees

    @property
    def version(self) -> int:
        return self.stack.version

    @property
    def reduced_motion(self) -> bool:
        return self.settings.reduced_motion

    def changed(self) -> None:
        self.stack.changed()

    def leave(self) -> None:
        self.showdown.finish()
        self.stack.leave()

    def pressed(self) -> None:
        self.notices.end_confirmation()

    def layers(self) -> list[Showing]:
        activity = self.stack.activity
        if not isinstance(activity, TableActivity):
            table = activity.screen()
        elif self.showdown.running:
            beat = self.showdown.screen(lambda: self.reactions.join(activity.screen(), activity.round))
            return [Showing(None, activity.scene, beat, self.showdown.finish)]
        else:
            table = self.showdown.watch(
                self.reactions.join(activity.screen(), activity.round), activity.viewer
            )
        over = (Showing(one, one.scene, one.screen(), one.close) for one in self.stack.overlays)
        return [Showing(None, activity.scene, table, self.notices.dismiss), *over]

    def surroundings(self) -> Surroundings:
        warning = _("Not saving") if self.storage.failing else ""
        chosen = self.settings.stored
        look = Look(chosen.four_colour, chosen.card_back, chosen.cloth)
        told = self.notices
        return Surroundings(
            told.text,
            told.dismiss,
            look,
            warning,
            told.count,
            told.offer,
            told.confirmation,
            told.confirmations,
        )


class _Watcher(Listener):
    """Redraws the table as a round changes, and passes the round on after each move of a lone player."""

    def __init__(self, stack: Stack, features: Features) -> None:
        self._stack, self._features = stack, features

    def changed(self, round: Round) -> None:
        self._stack.changed()

    def moved(self, round: Round) -> None:
        if round.info.counts and round.people == [round.table.moves[-1].action.seat]:
            self._features.open("after-move", round)
