"""An evening of real cards: who sits where, and every deal so far. A person is a place in `Lineup.people`."""

from collections import Counter
from collections.abc import Collection, Mapping
from itertools import count
from typing import NamedTuple

from game.engine.rules import RANGES, Rules
from game.engine.variations import Variation
from game.features.real_cards.deal import EveningDeal, dealt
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
        """With that person in the last seat, or sitting out if every seat is taken."""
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


MOST_DEALS = 500
MOST_PRESSES = 20_000  # no deal begins after so many


class Evening(NamedTuple):
    lineup: Lineup = Lineup()  # for the next deal
    deals: tuple[EveningDeal, ...] = ()  # none until it starts

    @property
    def deal(self) -> EveningDeal:
        return self.deals[-1]

    @property
    def finished(self) -> int:
        """How many deals the ledger counts."""
        return sum(bool(deal.table.outcome) for deal in self.deals)

    @property
    def full(self) -> bool:
        return len(self.deals) >= MOST_DEALS or sum(len(deal.presses) for deal in self.deals) >= MOST_PRESSES

    @property
    def played(self) -> frozenset[int]:
        """Everyone who has been dealt in."""
        return frozenset(person for deal in self.deals for person in deal.seats)

    def ledger(self) -> dict[int, int]:
        """The net chips of everyone who is here or has played, most first."""
        nets = Counter(dict.fromkeys((*self.lineup.order, *sorted(self.played)), 0))
        for deal in self.deals:
            nets.update(deal.gains)
        return dict(nets.most_common())

    def after(self, press: str) -> "Evening":
        return self._replace(deals=(*self.deals[:-1], self.deal.after(press)))

    def next_deal(self) -> "Evening":
        lineup = self.lineup
        held: dict[int, int] = {}
        for deal in self.deals:
            held |= chips_after(deal)
        deal = dealt(
            lineup.playing,
            lineup.rules,
            lineup.choices,
            lineup.playing.index(self.next_dealer),
            chips_before(lineup.playing, held, lineup.rules.stack_chips),
        )
        return Evening(lineup._replace(dealer=None), (*self.deals, deal))

    @property
    def next_dealer(self) -> int:
        wanted = self.lineup.dealer
        return wanted if wanted is not None and wanted in self.lineup.playing else self._dealer_in_turn()

    def _dealer_in_turn(self) -> int:
        """The next player clockwise from the last dealer, or from where that dealer sat."""
        order, playing = self.lineup.order, self.lineup.playing
        if not self.deals:
            return playing[0]
        last = self.deal.dealer
        ring = order if last in order else self.deal.seats
        following = ring[ring.index(last) + 1 :] + ring + playing
        return next(person for person in following if person in playing)

    @property
    def can_undo(self) -> bool:
        return len(self.deals) > 1 or bool(self.deal.presses)

    def undone(self) -> "Evening":
        """One press back. Changes to the line-up are not presses, and stay."""
        if presses := self.deal.presses:
            return self._replace(deals=(*self.deals[:-1], self.deal.with_presses(presses[:-1])))
        before = self._replace(deals=self.deals[:-1])
        in_turn = before._dealer_in_turn() == self.deal.dealer and before.deals
        if in_turn or self.lineup.dealer is not None or self.deal.dealer not in self.lineup.order:
            return before
        return before._replace(lineup=self.lineup._replace(dealer=self.deal.dealer))

    @property
    def untouched(self) -> bool:
        """Whether a deal is on the table, and nobody has moved in it."""
        return bool(self.deals) and not self.deal.table.moves

    def with_lineup(self, lineup: Lineup) -> "Evening":
        """Changes the line-up. It holds from the next deal, or at once if nobody has moved in this one."""
        evening = self._replace(lineup=lineup)
        if self.untouched:
            unchosen = evening.undone() if self.deal.presses else evening
            evening = unchosen.undone().next_deal()
            if self.deal.presses and self.deal.table.rules.variation in lineup.choices:
                evening = evening.after(self.deal.presses[0])
        return evening._forgetting(evening.played)

    def ended(self) -> "Evening":
        """The evening without its deals. Only the table is remembered, for the next evening."""
        return Evening(self.lineup._replace(resting=(), dealer=None))._forgetting(frozenset())

    def _forgetting(self, played: frozenset[int]) -> "Evening":
        """Tidies the list of people. Whoever has left without playing gives up their name, and their place in the list."""
        lineup = self.lineup
        kept = played | set(lineup.order)
        people = tuple(player if at in kept else Player() for at, player in enumerate(lineup.people))
        return self._replace(lineup=lineup._replace(people=people[: max(kept) + 1]))


def chips_after(deal: EveningDeal) -> dict[int, int]:
    return dict(zip(deal.seats, map(int, deal.table.chips), strict=True))


def chips_before(seats: tuple[int, ...], held: Mapping[int, int], stack: int) -> tuple[int, ...]:
    """Each seat's chips before a deal. Chips carry over, and a newcomer starts with a stack."""
    return tuple(held.get(person, stack) for person in seats)
