"""The best moments of a match. They come from an onlooker's view, so they hold only what the table saw."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.bots.standing import standing
from game.engine.cards import DECK, Card, Hand, cards, spell
from game.engine.rules import Rules
from game.engine.state import Table
from game.engine.strength import Played, played
from game.engine.variations import STANDARD, Variation
from game.engine.view import View
from game.play.table_fields import stored_variation
from game.storage.checks import among, listed, require

_NAMES = tuple(map(str, DECK))


class Highlight(NamedTuple):
    deal: int  # from 1
    members: tuple[int, ...]  # more than one only for a split pot
    amount: int  # chips; for a hand, how many in 10,000 it beats
    hand: Hand = ()
    variation: Variation = STANDARD
    joker: Card | None = None

    def counted(self, rules: Rules) -> Played:
        return played(self.hand, rules._replace(variation=self.variation), self.joker)


class Highlights(NamedTuple):
    """A match's biggest pot, boldest blind run and best hand. Of two that are equal, the earlier stays."""

    pot: Highlight | None = None
    blind: Highlight | None = None
    hand: Highlight | None = None

    def after(self, deal: int, view: View, members: Sequence[int]) -> "Highlights":
        """`members` says who had each seat."""
        table, rules = view.table, view.table.rules
        assert table.outcome and view.seat is None
        winners = tuple(members[seat] for seat in table.outcome.winners)
        pot = _larger(self.pot, Highlight(deal, winners, table.pot))
        blind, best = self.blind, self.hand
        for seat, (member, hand) in enumerate(zip(members, view.hands, strict=True)):
            if paid := blind_run(table, seat):
                blind = _larger(blind, Highlight(deal, (member,), paid))
            if hand:
                beats = round(10_000 * standing(hand, table))
                best = _better(
                    best, Highlight(deal, (member,), beats, hand, rules.variation, table.joker), rules
                )
        return Highlights(pot, blind, best)


def blind_run(table: Table, seat: int) -> int:
    """The chips that the seat paid without looking. A single bet is no run."""
    paid = [move.paid for move in table.moves if move.action.seat == seat and move.paid and not move.seen]
    return sum(paid) if len(paid) > 1 else 0


def _larger(old: Highlight | None, new: Highlight) -> Highlight:
    return old if old and old.amount >= new.amount else new


def _better(old: Highlight | None, new: Highlight, rules: Rules) -> Highlight:
    """The better hand. Hands of different variations are compared by how rare they are."""
    if old and old.variation == new.variation:
        return old if old.counted(rules).strength >= new.counted(rules).strength else new
    return _larger(old, new)


def highlights_fields(highlights: Highlights | None) -> object:
    def fields(one: Highlight) -> object:
        return [*one[:3], spell(one.hand), one.variation.name, one.joker and str(one.joker)]

    return highlights and [one and fields(one) for one in highlights]


def read_highlights(value: Any, members: int) -> Highlights | None:
    """Reads the stored highlights. None for a match that began before highlights were kept."""
    if value is None:
        return None
    pot, blind, hand = (None if one is None else _read(one, members) for one in listed(value))
    if hand:
        require(len(set(hand.hand)) == len(hand.hand) == hand.variation.hand_size)
        require(bool(hand.joker) == hand.variation.turns_up)
    return Highlights(pot, blind, hand)


def _read(value: Any, members: int) -> Highlight:
    deal, owners, amount, hand, variation, joker = listed(value)
    require(all(type(number) is int and 0 <= number < 10**9 for number in (deal, amount)))
    require(listed(owners) and isinstance(hand, str) and set(hand.split()) <= set(_NAMES))
    return Highlight(
        deal,
        tuple(among(member, tuple(range(members))) for member in owners),
        amount,
        cards(hand),
        stored_variation(variation),
        cards(joker)[0] if among(joker, (None, *_NAMES)) else None,
    )
