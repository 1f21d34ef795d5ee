"""Who sits where for real cards, and by which rules they play. A person is a place in `Lineup.people`."""

from collections.abc import Collection
from itertools import count
from typing import NamedTuple

from game.engine.rules import RANGES, Rules
from game.engine.variations import Variation
from game.text.players import Player, Players

FEWEST_SEATS, MOST_SEATS = 2, len(RANGES["seats"]) + 1
MOST_PEOPLE = 40  # in one evening, with those who have left


class Lineup(NamedTuple):
    people: Players = (Player(),) * 4
    order: tuple[int, ...] = (0, 1, 2, 3)  # those who are here, clockwise
    resting: tuple[int, ...] = ()  # those of them who sit out
    dealer: int | None = None  # who deals next, if it is not simply their turn
    rules: Rules = Rules()
    choices: tuple[Variation, ...] = ()  # for dealer's choice

    @property
    def playing(self) -> tuple[int, ...]:
        return tuple(person for person in self.order if person not in self.resting)

    def newcomer(self, played: Collection[int]) -> int:
        """The first place in the list that is nobody's."""
        return next(person for person in count() if person not in self.order and person not in played)

    def joined(self, person: int) -> "Lineup":
        """In the last seat, or sitting out if every seat is taken."""
        people = self.people + (Player(),) * (person + 1 - len(self.people))
        waiting = (person,) if len(self.playing) == MOST_SEATS else ()
        return self._replace(people=people, order=(*self.order, person), resting=self.resting + waiting)

    def left(self, person: int) -> "Lineup":
        dealer = None if self.dealer == person else self.dealer
        return self._replace(
            order=_without(self.order, person), resting=_without(self.resting, person), dealer=dealer
        )

    def rested(self, person: int, resting: bool) -> "Lineup":
        return self._replace(resting=_without(self.resting, person) + ((person,) if resting else ()))

    def moved(self, person: int, step: int) -> "Lineup":
        order = list(_without(self.order, person))
        order.insert(self.order.index(person) + step, person)
        return self._replace(order=tuple(order))

    def with_player(self, person: int, player: Player) -> "Lineup":
        return self._replace(people=(*self.people[:person], player, *self.people[person + 1 :]))


def _without(people: tuple[int, ...], person: int) -> tuple[int, ...]:
    return tuple(other for other in people if other != person)
