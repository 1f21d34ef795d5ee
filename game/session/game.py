"""Everything that a player can set in motion, with no picture attached."""

import time
from collections import Counter
from collections.abc import Callable
from typing import Any

from game.engine.job import Job
from game.engine.ranking import Category, category_of, plain_strength
from game.engine.record import Record
from game.engine.rules import PRACTICE
from game.engine.shuffle import LARGEST_SEED, deal, next_seed
from game.engine.state import Action, Verb
from game.engine.variations import (
    Variation,
)
from game.records.files import cause
from game.records.link import read_link
from game.records.toml import read_record
from game.records.typed import InputError
from game.session import preferences, save
from game.session.chores import Chores
from game.session.cues import cues_after_move
from game.session.host import Host, Launch
from game.session.match import Match, Setup
from game.session.opponents import Opponents, pause_before_move
from game.session.players import PRACTICE_PLAYERS, Players
from game.session.round import Round
from game.session.stored import Shelf
from game.text.language import _, best_language, set_language

TICKS_A_SECOND = 60


class Game:
    def __init__(self, host: Host, launch: Launch) -> None:
        self.host, self.launch = host, launch
        self.version = 0  # goes up at every change
        self.notice = ""
        self.cues: list[str] = []  # sounds to play
        self.opened = launch.review  # a record that waits to be shown
        self.dealt: Counter[Category] = Counter()  # every hand of the rounds that are behind us
        self.chores = Chores()
        self.opponents = Opponents(host, self.chores, self._expert_arrived)

        self.preferences = preferences.Preferences()
        self._speak()
        self._shelf = Shelf(host.store, self.notify)
        self.preferences = (
            self._shelf.load(preferences.FILE, preferences.read_preferences) or self.preferences
        )
        self._speak()
        self.saved = self._shelf.load(save.FILE, save.read_save)

        self.match: Match | None = None
        self.last_setup = self.saved.match.setup if self.saved else Setup()
        self._left_for_exercise: tuple[Round, Match | None] | None = None
        self._record_fails = False
        self._seed = launch.seed or time.time_ns() // 1000 % LARGEST_SEED + 1
        self._pause = 0
        self._sit(self._practice_round())
        if self.preferences.opponents == "expert":
            self.opponents.fetch_expert()

    def changed(self) -> None:
        self.version += 1

    def notify(self, sentence: str) -> None:
        """Adds to a notice that is still up, while there is room."""
        if sentence not in self.notice:
            self.notice = (
                f"{self.notice} {sentence}".strip() if len(self.notice + sentence) < 180 else sentence
            )
        self.changed()

    def dismiss_notice(self) -> None:
        self.notice = ""
        self.changed()

    # Settings

    @property
    def reduced_motion(self) -> bool:
        motion = self.preferences.motion
        asked = self.launch.reduced_motion or motion == "reduced"
        return asked or (motion == "system" and self.host.prefers_reduced_motion())

    def prefer(self, key: str, value: Any) -> None:
        self.preferences = self.preferences._replace(**{key: value})
        # A choice made in the game outranks the flag or address that opened it.
        if key == "motion":
            self.launch = self.launch._replace(reduced_motion=False)
        elif key == "language":
            self.launch, self.notice = self.launch._replace(language=None), ""
            self._speak()
        elif value == "expert":
            self.opponents.fetch_expert()
        self._shelf.save(preferences.FILE, preferences.write_preferences(self.preferences))
        self.changed()

    def _speak(self) -> None:
        set_language(
            best_language([self.launch.language or "", self.preferences.language, *self.host.languages()])
        )

    def _expert_arrived(self, whole: bool) -> None:
        if not whole:
            self.notify(_("The Expert could not be loaded. Play goes on without it."))
        self.changed()

    # Which round is on the table

    @property
    def in_exercise(self) -> bool:
        return self._left_for_exercise is not None

    def new_deal(self) -> None:
        """At the Practice table, from wherever the player is. A match stays saved."""
        self.leave_exercise()
        if not self.match and not self.round.table.outcome:
            self._count_hands()
        self.match, self._seed = None, next_seed(self._seed)
        self._sit(self._practice_round())

    def deal_match(self, match: Match, variation: Variation | None = None) -> None:
        self._left_for_exercise, self.match = None, match
        self._sit(Round(match.dealt(variation), match.setup.players))

    def resume_match(self) -> None:
        if self.saved:
            self._left_for_exercise, self.match = None, self.saved.match
            self._sit(Round(self.saved.record, self.match.setup.players, self.saved.untold))

    def end_match(self) -> None:
        self.saved = None
        self._shelf.save(save.FILE, None)
        self.new_deal()

    def start_exercise(self, record: Record, players: Players) -> None:
        self._left_for_exercise = self._left_for_exercise or (self.round, self.match)
        self.match = None
        self._sit(Round(record, players))

    def leave_exercise(self) -> None:
        if self._left_for_exercise:
            (round, self.match), self._left_for_exercise = self._left_for_exercise, None
            self._sit(round)

    def open_record(self, data: bytes) -> None:
        self.open(lambda: read_record(data))

    def open_link(self, link: str) -> None:
        self.open(lambda: read_link(link))

    def open(self, read: Callable[[], Record]) -> None:
        try:
            self.opened, self.notice = read(), ""
        except InputError as error:
            self.notify(_("That round cannot be opened: {why}", why=error))
        self.changed()

    def _practice_round(self) -> Round:
        dealer = PRACTICE.seats - 1
        return Round(Record(PRACTICE, deal(PRACTICE, self._seed, dealer), dealer), PRACTICE_PLAYERS)

    def _sit(self, round: Round) -> None:
        self.chores.cancel("skip")
        self.round = round
        self._pause = pause_before_move(round.table, self.preferences.bot_speed)
        self.cues.append("deal")
        self._keep()

    # Playing it

    def act(self, verb: Verb, amount: int | None = None) -> None:
        if self.round.holder is not None:
            self.notice = ""
            self._play(Action(self.round.holder, verb, amount))
            self._announce()

    def take_device(self) -> None:
        self.round.take_device()
        self.changed()

    def close_sideshow(self) -> None:
        self.round.close_sideshow()
        self._keep()

    def skip_to_result(self) -> None:
        self.chores.start("skip", self._play_out(), lambda _none: self._announce())

    @property
    def ticks_to_next_move(self) -> int | None:
        waiting = self._expert_is_late or "skip" in self.chores
        return None if waiting or self.round.bot_on_turn is None else self._pause

    def tick(self, ticks: int, catch_up: bool = False) -> None:
        """However long a stall was, one bot moves, unless nobody is watching and the table may catch up."""
        while ticks and self.ticks_to_next_move is not None:
            spent = min(ticks, self._pause)
            self._pause, ticks = self._pause - spent, ticks - spent if catch_up else 0
            if not self._pause:
                self._move_bot()
                self._announce()

    @property
    def _expert_is_late(self) -> bool:
        wanted = self.preferences.opponents == "expert" and self.round.table.rules == PRACTICE
        return wanted and self.opponents.fetching

    def _play_out(self) -> Job[None]:
        while self.round.only_bots_left:
            if self._expert_is_late:
                return
            self._move_bot()
            yield

    def _move_bot(self) -> None:
        if (seat := self.round.bot_on_turn) is not None:
            self._play(self.opponents.move(self.round, seat, self.preferences.opponents))

    def _play(self, action: Action) -> None:
        on_turn = action.seat == self.round.table.turn
        self.round.play(action)
        if on_turn:  # a look out of turn does not hold a bot up
            self._pause = pause_before_move(self.round.table, self.preferences.bot_speed)
        if self.round.table.outcome and not self.in_exercise:
            self._count_hands()

    def _announce(self) -> None:
        self.cues += cues_after_move(self.round)
        self._keep()

    def _keep(self) -> None:
        if self.match:
            self.saved = save.Save(self.match, self.round.record, self.round.untold)
            self._shelf.save(save.FILE, save.write_save(self.saved))
        try:
            self.host.round_changed(self.round.record)
            self._record_fails = False
        except OSError as error:
            if not self._record_fails:
                self.notify(_("The record cannot be written: {why}", why=cause(error)))
            self._record_fails = True
        self.changed()

    def _count_hands(self) -> None:
        self.dealt.update(category_of(plain_strength(hand[:3])) for hand in self.round.record.deal.hands)
