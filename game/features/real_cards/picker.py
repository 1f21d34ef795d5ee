"""The card picker: for a comparison at the real-cards table, and for "Who wins?"."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.cards import Card, Hand
from game.engine.rules import RANGES, Rules
from game.features.real_cards import Needs
from game.features.real_cards.deal import EveningDeal, cards_press
from game.features.real_cards.scenes.picker import (
    HandRow,
    PickerScene,
    PickerScreen,
    RankingScreen,
    RankingSheet,
)
from game.play.stack import FeatureOverlay, PlainOverlay
from game.text.commentary import Names
from game.text.compare import Verdict, who_wins
from game.text.hands import card_name, hand_name, variation_name
from game.text.language import _
from game.ui.screen import Offer


def settle(hands: Sequence[Hand], rules: Rules, joker: Card | None, asker: int | None) -> Verdict:
    """As `who_wins`, but the hand at the asker's place loses a tie."""
    verdict = who_wins(hands, rules, joker)
    if asker is None or len(verdict.winners) == 1:
        return verdict
    why = _("Both hold {hand}. On a tie, whoever asked loses.", hand=hand_name(verdict.hands[0]))
    return verdict._replace(winners=(1 - asker,), why=why)


def _filled(cards: Sequence[Card | None]) -> Hand:
    return tuple(card for card in cards if card)


class Picker(FeatureOverlay[Needs]):
    """A subclass sets `rules` and `rows`. The first row is the turned-up card, if the variation has one."""

    scene = PickerScene
    rules: Rules
    rows: list[HandRow]
    asker: int | None = None  # among the hands
    unseen: Hand = ()  # cards that are known to be in other hands
    _refusal = ""

    @property
    def first_hand(self) -> int:
        return int(self.rules.variation.turns_up)

    @property
    def joker(self) -> Card | None:
        return self.rows[0].cards[0] if self.first_hand else None

    @property
    def hands(self) -> list[Hand]:
        return [_filled(row.cards) for row in self.rows[self.first_hand :]]

    @property
    def wanted(self) -> tuple[int, int] | None:
        gaps = ((at, row.cards.index(None)) for at, row in enumerate(self.rows) if None in row.cards)
        return next(gaps, None)

    def picker(self, title: str, offers: tuple[Offer, ...] = (), main: Offer | None = None) -> PickerScreen:
        """The main offer waits for the last card."""
        rows, said, why = list(self.rows), "", ""
        if not self.wanted:
            verdict = settle(self.hands, self.rules, self.joker, self.asker)
            for at, played in enumerate(verdict.hands):
                row = at + self.first_hand
                rows[row] = rows[row]._replace(played=played, wins=at in verdict.winners)
            *others, last = (row.name for row in rows if row.wins)
            tie = _("{names} and {last} tie", names=", ".join(others), last=last)
            said, why = tie if others else _("{name} wins", name=last), verdict.why
        picking = (self.wanted, self._put, self._take_back, self._refusal)
        return PickerScreen(title, tuple(rows), *picking, said, why, offers, main if said else None)

    def _put(self, card: Card) -> None:
        if card in self.unseen or any(card in row.cards for row in self.rows):
            self._refusal = _("That card is already taken: {card}.", card=card_name(card))
        elif self.wanted:
            self._set(*self.wanted, card)

    def _take_back(self, row: int, place: int) -> None:
        self._set(row, place, None)

    def _set(self, row: int, place: int, card: Card | None) -> None:
        cards, self._refusal = self.rows[row].cards, ""
        self.rows[row] = self.rows[row]._replace(cards=(*cards[:place], card, *cards[place + 1 :]))


class EnterCards(Picker):
    def __init__(self, needs: Needs, deal: EveningDeal, names: Names, press: Callable[[str], None]) -> None:
        super().__init__(needs)
        self._deal, self._press, self.rules = deal, press, deal.table.rules
        table, known = deal.table, deal.record.deal
        if table.comparison and table.comparison.asker is not None:
            self.asker = table.awaiting.index(table.comparison.asker)
        self.unseen = sum(known.hands, ())
        self.rows = [HandRow(_("Turned-up card"), (known.joker,), bool(known.joker))] * self.first_hand
        for seat in table.awaiting:
            hand = known.hands[seat]
            self.rows.append(HandRow(names.seats[seat], hand or (None,) * self.rules.hand_size, bool(hand)))

    def screen(self) -> PickerScreen:
        return self.picker(_("Enter the cards"), main=Offer("settle", _("Use this result"), self._settle))

    def _settle(self) -> None:
        deal, hands = self._deal, dict(zip(self._deal.table.awaiting, self.hands, strict=True))
        self.close()
        joker = self.joker if deal.needs_joker else None
        self._press(cards_press({seat: hands[seat] for seat in deal.unknown}, joker))


class WhoWins(Picker):
    def __init__(self, needs: Needs) -> None:
        """It starts from the rules of the table beneath it."""
        super().__init__(needs)
        self.rules = needs.stack.activity.record.rules
        self._lay_out(self.rules, [(), ()], None)

    def _lay_out(self, rules: Rules, hands: Sequence[Hand], joker: Card | None) -> None:
        self.rules, size, self._refusal = rules, rules.hand_size, ""
        self.rows = [HandRow(_("Turned-up card"), (joker,))] * self.first_hand + [
            HandRow(_("Hand {number}", number=number), (*hand, *[None] * size)[:size])
            for number, hand in enumerate(hands, 1)
        ]

    def set_rules(self, rules: Rules) -> None:
        self._lay_out(rules, self.hands, self.joker)

    def _open_ranking(self) -> None:
        PlainOverlay(
            self.stack, RankingSheet, lambda: RankingScreen(self.rules, self.set_rules), False
        ).open()

    def screen(self) -> PickerScreen:
        hands, variation = self.hands, variation_name(self.rules.variation)

        def resize(id: str, label: str, short: str, others: list[Hand]) -> Offer:
            reason = "" if len(others) in RANGES["seats"] else _("Compare 2 to 10 hands.")
            return Offer(id, label, partial(self._lay_out, self.rules, others, self.joker), short, reason)

        change = _("Variation: {variation}", variation=variation)
        offers = (
            Offer("variation", change, self._open_ranking, variation),
            resize("add-hand", _("Add a hand"), _("+ Hand"), [*hands, ()]),
            resize("drop-hand", _("Remove the last hand"), _("− Hand"), hands[:-1]),
            Offer("clear", _("Clear"), partial(self._lay_out, self.rules, [()] * len(hands), None)),
        )
        return self.picker(_("Who wins?"), offers)
