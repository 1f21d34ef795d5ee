"""Plays the round that is on the table, at the bots' pace, and tells its listeners what happens."""

from typing import Protocol

from game.bots.standing import ladder_for
from game.engine.job import Job
from game.engine.state import Action, Table, Verb
from game.play.jobs import Jobs
from game.play.round import Round
from game.play.settings import Settings

TICKS_A_SECOND = 60
_PAUSES = {"slow": 100, "normal": 56, "fast": 22}  # in ticks
_DEAL_PAUSE = 40


class Listener:
    def arrived(self, round: Round) -> None:
        """The round has come to the table, new or resumed."""

    def moved(self, round: Round) -> None:
        """Called after an action, or after a run of skipped ones."""

    def ended(self, round: Round) -> None:
        """Called once, after the last `moved`."""

    def changed(self, round: Round) -> None:
        """Called after all of those, and after anything else that a save must hold."""

    def holds_up(self, round: Round) -> bool:
        """Whether the bots must wait."""
        return False


class Dealer(Protocol):
    """Whoever has put a round on the table, and chooses its bots' moves."""

    @property
    def round(self) -> Round: ...

    def bots_may_move(self) -> bool: ...

    def bot_move(self, seat: int) -> Action: ...


def pause_before_move(table: Table, speed: str) -> int:
    """How many ticks a bot waits. It depends only on the open table, so it gives no card away."""
    pause = _PAUSES[speed]
    if not table.moves:
        return pause + _DEAL_PAUSE
    return pause * 3 // 4 if table.moves[-1].action.verb is Verb.LOOK else pause


class Runner:
    def __init__(self, jobs: Jobs, settings: Settings) -> None:
        self._jobs, self._settings = jobs, settings
        self.listeners: list[Listener] = []  # these hear every round
        self._dealer: Dealer | None = None
        self._pause = 0

    @property
    def round(self) -> Round:
        assert self._dealer
        return self._dealer.round

    def start(self, dealer: Dealer, listener: Listener) -> None:
        """Plays that dealer's round. Its own `listener` hears each event first."""
        self.stop()
        self._dealer, self._own = dealer, listener
        if self.round.table.rules.variation.chooses:
            self._jobs.start("ladder", ladder_for(self.round.table), lambda _rungs: None)
        self._begin_pause()
        self._tell("arrived", "changed")

    def stop(self) -> None:
        self._jobs.cancel("skip")
        self._dealer = None

    def act(self, action: Action) -> None:
        """Plays a person's move, for the seat that it names."""
        self._play(action)
        self._tell_of_move()

    def close_sideshow(self, seat: int) -> None:
        self.round.close_sideshow(seat)
        self.tell_of_change()

    def tell_of_change(self) -> None:
        self._tell("changed")

    def skip_to_result(self) -> None:
        if "skip" not in self._jobs:
            self._jobs.start("skip", self._play_out(), lambda _none: self._tell_of_move())

    @property
    def ticks_to_next_move(self) -> int | None:
        return self._pause if "skip" not in self._jobs and self._bot_is_due else None

    @property
    def _bot_is_due(self) -> bool:
        if not self._dealer or self.round.bot_on_turn is None or not self._dealer.bots_may_move():
            return False
        return not any(listener.holds_up(self.round) for listener in self.listeners)

    def tick(self, ticks: int, catch_up: bool = False) -> None:
        """Lets time pass. After a stall only one bot moves, unless nobody is watching and the table may catch up."""
        while ticks and self.ticks_to_next_move is not None:
            spent = min(ticks, self._pause)
            self._pause, ticks = self._pause - spent, ticks - spent if catch_up else 0
            if not self._pause:
                self._move_bot()
                self._tell_of_move()

    def _play_out(self) -> Job[None]:
        while self.round.only_bots_left and self._bot_is_due:
            self._move_bot()
            # A result is saved in the slice that reaches it, before it can show.
            if self.round.only_bots_left:
                yield

    def _move_bot(self) -> None:
        if self._dealer and (seat := self.round.bot_on_turn) is not None:
            self._play(self._dealer.bot_move(seat))

    def _play(self, action: Action) -> None:
        on_turn = action.seat == self.round.table.turn
        self.round.play(action)
        if on_turn:  # a look out of turn does not hold a bot up
            self._begin_pause()

    def _begin_pause(self) -> None:
        self._pause = pause_before_move(self.round.table, self._settings.stored.bot_speed)

    def _tell_of_move(self) -> None:
        self._tell("moved", *(["ended"] if self.round.table.outcome else []), "changed")

    def _tell(self, *events: str) -> None:
        round = self.round
        for event in events:
            for listener in (self._own, *self.listeners):
                if self._dealer and self.round is round:  # a listener may have put another on the table
                    getattr(listener, event)(round)
