"""Who sits where at an evening of real cards, and by what rules. A person is a place in `Lineup.people`."""

from collections.abc import Collection
from typing import NamedTuple

from game.engine.rules import RANGES, Rules
from game.engine.variations import Variation
from game.features.real_cards.deal import Terms
from game.text.players import Player, Players
from game.ui.sheets.own_games import MOST_OWN_GAMES, OwnGames

FEWEST_SEATS, MOST_SEATS = 2, len(RANGES["seats"]) + 1
MOST_PEOPLE = 40  # with those who have left, or are remembered from another day


class Lineup(NamedTuple):
    people: Players = (Player(),) * 4
    order: tuple[int, ...] = (0, 1, 2, 3)  # those who are here, clockwise
    resting: tuple[int, ...] = ()  # those of them who sit out
    dealer: int | None = None  # who deals next, if it is not simply their turn
    rules: Rules = Rules()
    choices: tuple[Variation, ...] = ()  # for dealer's choice
    own: OwnGames = OwnGames()
    circle: tuple[int, ...] = ()  # the seats when somebody last left, with all who had left before

    @property
    def playing(self) -> tuple[int, ...]:
        return tuple(person for person in self.order if person not in self.resting)

    @property
    def terms(self) -> Terms:
        games = self.own.ticked if self.choices else (self.own.chosen,) if self.own.chosen else ()
        return Terms(self.playing, self.rules._replace(seats=len(self.playing)), self.choices, games)

    def away(self, played: Collection[int]) -> list[int]:
        """Those who can come back: whoever has played tonight, or was ever given a name or a face."""
        known = (at for at, one in enumerate(self.people) if at in played or one.name.strip() or one.face)
        return [person for person in known if person not in self.order]

    def newcomer(self, played: Collection[int]) -> int | None:
        """The first place in the list that is nobody's, if there is one."""
        taken = {*self.order, *self.away(played)}
        return next((person for person in range(MOST_PEOPLE) if person not in taken), None)

    def joined(self, person: int) -> "Lineup":
        """With that person in their old seat, or else the last one. They sit out if every seat is taken."""
        people = self.people + (Player(),) * (person + 1 - len(self.people))
        waiting = (person,) if len(self.playing) == MOST_SEATS else ()
        seats = dict.fromkeys((*self._with_those_who_left(), person))
        order = tuple(one for one in seats if one in self.order or one == person)
        return self._replace(people=people, order=order, resting=self.resting + waiting)

    def left(self, person: int) -> "Lineup":
        return self._replace(
            order=_without(self.order, person),
            resting=_without(self.resting, person),
            dealer=None if self.dealer == person else self.dealer,
            circle=self._with_those_who_left(),
        )

    def _with_those_who_left(self) -> tuple[int, ...]:
        """The order, with each who has left beside the neighbour that they had."""
        seats = list(self.order)
        for at, person in enumerate(self.circle):
            if person not in seats:
                seats.insert(seats.index(self.circle[at - 1]) + 1 if at else 0, person)
        return tuple(seats)

    def all_back(self, played: Collection[int]) -> "Lineup":
        """With everyone who played at the table again, and nobody sitting out while there is a seat."""
        lineup = self._replace(resting=self.resting[: max(0, len(self.order) - MOST_SEATS)])
        for person in sorted(set(played) - set(self.order)):
            lineup = lineup.joined(person)
        return lineup

    def rested(self, person: int, resting: bool) -> "Lineup":
        return self._replace(resting=_without(self.resting, person) + ((person,) if resting else ()))

    def moved(self, person: int, step: int) -> "Lineup":
        order = list(_without(self.order, person))
        order.insert(self.order.index(person) + step, person)
        return self._replace(order=tuple(order))

    def with_player(self, person: int, player: Player) -> "Lineup":
        return self._replace(people=(*self.people[:person], player, *self.people[person + 1 :]))

    def tidied(self, played: Collection[int]) -> "Lineup":
        """Without those who have left with no name, face or deal to be remembered by."""
        known = {*self.order, *self.away(played)}
        circle = tuple(person for person in self.circle if person in known)
        return self._replace(people=self.people[: max(known) + 1], circle=circle)

    def remembering(self, other: "Lineup") -> "Lineup":
        """With the other line-up's names and games too, as far as there is room."""
        names = {one.name.strip().casefold() for one in self.people} | {""}
        more = tuple(one for one in other.people if one.name.strip().casefold() not in names)
        games = tuple(dict.fromkeys(self.own.names + other.own.names))[:MOST_OWN_GAMES]
        return self._replace(people=(self.people + more)[:MOST_PEOPLE], own=self.own._replace(names=games))


def _without(people: tuple[int, ...], person: int) -> tuple[int, ...]:
    return tuple(other for other in people if other != person)
