"""An evening of real cards: its line-up, and every deal so far. A person is a place in `Lineup.people`."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.engine.play import next_dealer
from game.features.real_cards.deal import EveningDeal, Terms, dealt
from game.features.real_cards.lineup import Lineup
from game.text.players import Player, Players, face_of, names_of

MOST_DEALS = 500
MOST_PRESSES = 20_000  # no deal begins after so many


class TakenBack(NamedTuple):
    """A deal that Undo has taken back, which Next deal brings again as it was dealt."""

    terms: Terms
    dealer: int | None  # None if it went to the winner, who may now be somebody else


class Evening(NamedTuple):
    lineup: Lineup = Lineup()  # for the next new deal
    deals: tuple[EveningDeal, ...] = ()  # none until it starts
    taken_back: tuple[TakenBack, ...] = ()  # the next one first
    id: int = 0  # tells it from other kept evenings
    day: int = 0  # the ordinal of the date on which it began
    over: bool = False  # it has ended, and its results are on show

    @property
    def deal(self) -> EveningDeal:
        return self.deals[-1]

    @property
    def finished(self) -> tuple[EveningDeal, ...]:
        """The deals that the ledger counts."""
        return self.deals if self.deals and self.deal.table.outcome else self.deals[:-1]

    @property
    def in_play(self) -> bool:
        """Whether somebody has moved in a deal that is not over."""
        return bool(self.deals and self.deal.table.moves) and not self.deal.table.outcome

    @property
    def untouched(self) -> bool:
        """Whether a deal is on the table, and nobody has moved in it."""
        return bool(self.deals) and not self.deal.table.moves

    @property
    def full(self) -> bool:
        return len(self.deals) >= MOST_DEALS or sum(len(deal.presses) for deal in self.deals) >= MOST_PRESSES

    @property
    def played(self) -> frozenset[int]:
        """Everyone who has been dealt in."""
        dealt_in = {one.terms.seats for one in self.deals} | {one.terms.seats for one in self.taken_back}
        return frozenset().union(*dealt_in)

    @property
    def people(self) -> Players:
        """The list of people, without those who are only remembered from another day."""
        tonight = self.played | set(self.lineup.order)
        return tuple(one if at in tonight else Player() for at, one in enumerate(self.lineup.people))

    def shown(self, persons: Iterable[int]) -> Players:
        """Those people, each with the name and the face that the table shows."""
        people = self.people
        names = names_of(people).seats
        return tuple(Player(None, names[person], face_of(people, person)) for person in persons)

    def ledger(self) -> dict[int, int]:
        """The net chips of everyone who is here or has played, most first."""
        nets = Counter(dict.fromkeys((*self.lineup.order, *sorted(self.played)), 0))
        for deal in self.deals:
            nets.update(deal.gains)
        return dict(nets.most_common())

    def results(self) -> dict[int, int]:
        """The ledger, for those who have finished a deal."""
        counted = {person for deal in self.finished for person in deal.seats}
        return {person: net for person, net in self.ledger().items() if person in counted}

    # Playing

    def after(self, press: str) -> "Evening":
        return self._replace(deals=(*self.deals[:-1], self.deal.after(press)))

    def next_deal(self) -> "Evening":
        terms = self.taken_back[0].terms if self.taken_back else self.lineup.terms
        held: dict[int, int] = {}
        for deal in self.deals:
            held |= chips_after(deal)
        deal = dealt(terms, self.next_dealer, chips_before(terms, held))
        lineup = self.lineup if self.taken_back else self.lineup._replace(dealer=None)
        return self._replace(lineup=lineup, deals=(*self.deals, deal), taken_back=self.taken_back[1:])

    @property
    def next_dealer(self) -> int:
        terms, wanted = self.taken_back[0] if self.taken_back else (self.lineup.terms, self.lineup.dealer)
        return wanted if wanted is not None and wanted in terms.seats else self._dealer_in_turn(terms)

    def _dealer_in_turn(self, terms: Terms) -> int:
        """The winner, by that house rule. Or else the next player clockwise from the winner or the last dealer."""
        if not self.deals:
            return terms.seats[0]
        deal, order = self.deal, self.lineup.order
        last, skipped = deal.dealer, 1
        if terms.rules.winner_deals and deal.table.outcome:
            last, skipped = deal.seats[next_dealer(deal.table, True)], 0
        ring = order if last in order else deal.seats
        following = ring[ring.index(last) + skipped :] + ring + terms.seats
        return next(person for person in following if person in terms.seats)

    @property
    def can_undo(self) -> bool:
        return len(self.deals) > 1 or bool(self.deal.presses)

    def undone(self) -> "Evening":
        """One press back. Changes to the line-up are not presses, and stay."""
        deal, before = self.deal, self._replace(deals=self.deals[:-1])
        if deal.presses:
            return before._replace(deals=(*before.deals, deal.with_presses(deal.presses[:-1])))
        by_winning = deal.terms.rules.winner_deals and before._dealer_in_turn(deal.terms) == deal.dealer
        taken = TakenBack(deal.terms, None if by_winning else deal.dealer)
        return before._replace(taken_back=(taken, *self.taken_back))

    def corrected(self, at: int, winners: Iterable[int]) -> "Evening":
        """With that deal's pot given to these seats. The later deals stay as they were played."""
        deals = [*self.deals[:at], self.deals[at].won_by(winners)]
        held: dict[int, int] = {}
        for deal in deals:
            held |= chips_after(deal)
        for later in self.deals[at + 1 :]:  # only the chips that they began with differ, and so their loans
            fresh = dealt(later.terms, later.dealer, chips_before(later.terms, held))
            deals.append(fresh.with_presses(later.presses))
            held |= chips_after(deals[-1])
        return self._replace(deals=tuple(deals))

    # The line-up

    def with_lineup(self, lineup: Lineup) -> "Evening":
        """Changes the line-up. It holds from the next deal, or at once if nobody has moved in this one."""
        evening = self._replace(lineup=lineup)
        if self.deals and (lineup.terms, lineup.dealer) != (self.lineup.terms, self.lineup.dealer):
            evening = evening._replace(taken_back=())
            if self.untouched:
                evening = evening._dealt_again()
        return evening._replace(lineup=evening.lineup.tidied(evening.played))

    def _dealt_again(self) -> "Evening":
        """The deal on the table, for the present line-up. Its dealer and the dealer's choice stay if they can."""
        deal, lineup = self.deal, self.lineup
        if lineup.dealer is None:
            lineup = lineup._replace(dealer=deal.dealer)
        again = self._replace(lineup=lineup, deals=self.deals[:-1]).next_deal()
        chosen = deal.presses[0] if deal.presses else ""
        return again.after(chosen) if chosen in again.deal.choices else again

    def put_away(self) -> "Evening":
        """What is remembered for the next evening: the rules, and everyone who played, each in their own seat."""
        lineup = self.lineup._replace(dealer=None).all_back(self.played)
        return Evening(lineup.tidied(frozenset()))


def chips_after(deal: EveningDeal) -> dict[int, int]:
    return dict(zip(deal.seats, map(int, deal.table.chips), strict=True))


def chips_before(terms: Terms, held: Mapping[int, int]) -> tuple[int, ...]:
    """Each seat's chips before a deal. Chips carry over, and a newcomer starts with a stack."""
    return tuple(held.get(person, terms.rules.stack_chips) for person in terms.seats)
