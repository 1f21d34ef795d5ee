"""A round in progress, and who may see what of it.

Several people share one open table, where no private card shows. A person's cards show only after they have
asked and then said that they hold the device, and only until they act or hide them.
"""

import os
from collections.abc import Sequence
from itertools import count

from game.engine.play import apply
from game.engine.record import Record
from game.engine.shuffle import LARGEST_SEED
from game.engine.state import Action, Table, Verb
from game.engine.view import View, view_of
from game.text.players import PRACTICE_PLAYERS, Players, people
from game.text.tables import TABLES

_serials = count(1)


def rivals_of(players: Players, level: str) -> Sequence[str]:
    """Who really plays each seat, for the judge."""
    from game.coach.rivals import kind_of, rivals_at

    if players == PRACTICE_PLAYERS:
        return rivals_at(level, len(players))
    return tuple(kind_of(player.bot) for player in players)


class Round:
    def __init__(self, record: Record, players: Players, yet_to_see: tuple[int, ...] = ()) -> None:
        self.serial = next(_serials)
        self.record = record
        self.state = record.final()
        self.players = players
        self.people = people(players)
        self.yet_to_see = yet_to_see  # people who have not seen the sideshow that just happened
        self.title = TABLES[record.rules.table].title  # in English
        self.room = ""  # a night of `looks.NIGHTS`, or the usual one
        self.level = "basic"  # how Mira and Arun play
        self.judged_as = players  # bots that stand in for people are judged as those people were
        self.secret = False  # even when it is over, nothing may tell more than the table did
        self.asking = False  # the actor has asked to see their cards
        self.showing = not self.shared  # the actor's cards are on the screen
        self.nearest = self.people[0] if self.people else 0  # the seat drawn at the near edge
        self.hide_cards()

    @property
    def table(self) -> Table:
        return self.state.table

    @property
    def rivals(self) -> Sequence[str]:
        return rivals_of(self.judged_as, self.level)

    @property
    def shared(self) -> bool:
        """More than one person uses the device."""
        return len(self.people) > 1

    @property
    def wanted(self) -> int | None:
        """The person whom the round waits for."""
        if self.yet_to_see:
            return self.yet_to_see[0]
        return self.table.turn if self.table.turn in self.people else None

    @property
    def actor(self) -> int | None:
        """The person whose controls are on the screen."""
        return self.wanted if self.shared else next(iter(self.people), None)

    @property
    def view(self) -> View:
        return view_of(self.state, self.actor if self.showing else None)._replace(seat=self.actor)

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
            self.hide_cards()

    def ask_to_see(self) -> None:
        self.asking = True

    def show_cards(self) -> None:
        self.asking, self.showing = False, True

    def hide_cards(self) -> None:
        self.asking, self.showing = False, not self.shared
        if self.wanted is not None:
            self.nearest = self.wanted

    def close_sideshow(self) -> None:
        self.yet_to_see = self.yet_to_see[1:]
        self.hide_cards()


def system_seed() -> int:
    return int.from_bytes(os.urandom(16)) % LARGEST_SEED + 1
