"""A round in progress: its cards, its moves and who plays it. `viewer.py` decides what a device shows of it."""

import os
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from game.engine.play import apply
from game.engine.record import Habit, Record
from game.engine.shuffle import LARGEST_SEED
from game.engine.state import Action, Table, Verb
from game.text.language import _
from game.text.players import Players, people
from game.text.tables import TABLES

_serials = count(1)


class RoundInfo(NamedTuple):
    """All about a round that its record does not say."""

    players: Players
    level: str = ""  # how Mira and Arun play, at the Practice table. Elsewhere each bot plays its character
    title: str = ""  # in English, if it is not the table's own
    room: str = ""  # a night of `looks.NIGHTS`, or the usual one
    judged_as: Players = ()  # the people for whom bots stand in
    counts: bool = False  # it is real play, which is listed and tallied, and no lesson or exercise
    deal: int = 0  # its number in its match

    @property
    def rivals(self) -> Sequence[str]:
        """Who really plays each seat, for dealing their cards afresh."""
        from game.coach.rivals import kind_of, rivals_at  # the first frame needs no bot

        if self.level:
            return rivals_at(self.level, len(self.players))
        return tuple(kind_of(player.bot) for player in self.judged_as or self.players)

    def title_at(self, table: Table) -> str:
        return _(self.title or TABLES[table.rules.table].title)


class PastRound(NamedTuple):
    record: Record
    info: RoundInfo
    seat: int | None = None  # whose choices its review opens on, where that is known


class Round:
    def __init__(
        self,
        record: Record,
        info: RoundInfo,
        yet_to_see: tuple[int, ...] = (),
        secret: bool = False,
        serial: int = 0,
    ) -> None:
        """A `serial` is given only for the same deal again, so that the table does not show it dealt anew."""
        self.serial, self.record, self.info = serial or next(_serials), record, info
        self.state, self.players, self.people = record.final(), info.players, people(info.players)
        self.yet_to_see = yet_to_see  # people who have not seen the sideshow that just happened
        self.secret = secret  # even when it is over, nothing may tell more than the table did
        self.step = 0  # goes up at each move but a look, and as each person has seen a sideshow
        self.last_wanted = self.wanted

    @property
    def table(self) -> Table:
        return self.state.table

    @property
    def past(self) -> PastRound:
        return PastRound(self.record, self.info)

    @property
    def wanted(self) -> int | None:
        """The person whom the round waits for."""
        if self.yet_to_see:
            return self.yet_to_see[0]
        return self.table.turn if self.table.turn in self.people else None

    @property
    def bot_on_turn(self) -> int | None:
        return self.table.turn if self.wanted is None else None

    @property
    def only_bots_left(self) -> bool:
        return self.bot_on_turn is not None and not set(self.people) & set(self.table.active)

    def play(self, action: Action) -> None:
        self.state = apply(self.state, action)
        self.record = self.record._replace(actions=(*self.record.actions, action))
        move = self.table.moves[-1]
        if move.answered and move.loser is not None:
            self.yet_to_see = tuple(
                seat for seat in (action.seat, move.answered.asker) if seat in self.people
            )
        if action.verb is not Verb.LOOK:
            self._step_on()

    def note_habits(self, habits: tuple[Habit, ...]) -> None:
        self.record = self.record._replace(habits=habits)

    def close_sideshow(self, seat: int) -> None:
        """That person has seen the sideshow's hands, or does not want to."""
        self.yet_to_see = tuple(other for other in self.yet_to_see if other != seat)
        self._step_on()

    def end_secrecy(self) -> None:
        self.secret = False

    def _step_on(self) -> None:
        self.step += 1
        if self.wanted is not None:
            self.last_wanted = self.wanted


def system_seed() -> int:
    return int.from_bytes(os.urandom(16)) % LARGEST_SEED + 1
