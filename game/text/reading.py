"""Reading the table at a glance: the order of a hand's cards, those that decided, and what a round came to."""

from functools import lru_cache

from game.engine.cards import Card, Hand
from game.engine.orders import digit
from game.engine.ranking import Category
from game.engine.rules import Rules
from game.engine.state import Chips, Table
from game.engine.strength import Played, played


@lru_cache(maxsize=32)
def in_order(hand: Hand, rules: Rules, joker: Card | None) -> tuple[Hand, Played]:
    """Highest first, by what each card counts as, so a pair lies together. Spare cards come last."""
    hand = tuple(sorted(hand))  # so that what each wild stands for does not depend on the dealt order
    counted = played(hand, rules, joker)

    def worth(at: int) -> tuple[bool, int, Card]:
        card = counted.cards[at] or hand[at]
        return bool(counted.cards[at]), digit(card.rank) if counted.order.numbered else card.rank, hand[at]

    order = sorted(range(len(hand)), key=worth, reverse=True)
    cards, wild = tuple(counted.cards[at] for at in order), tuple(counted.wild[at] for at in order)
    return tuple(hand[at] for at in order), counted._replace(cards=cards, wild=wild)


def deciding(hand: Played, other: Played) -> tuple[int, ...]:
    """The places in this hand of the cards that settled it against the other."""
    ranks = set(hand.ranks)
    if hand.order.numbered or hand.strength == other.strength:
        pass
    elif hand.category != other.category:
        if hand.category in (Category.HIGH_CARD, Category.PAIR):
            ranks = {hand.ranks[0]}
    elif hand.category not in (Category.SEQUENCE, Category.PURE_SEQUENCE):
        ranks = {next(ours for ours, theirs in zip(hand.ranks, other.ranks, strict=True) if ours != theirs)}
    return tuple(at for at, card in enumerate(hand.cards) if card and card.rank in ranks)


def net(table: Table, seat: int) -> Chips:
    """What the round has won or cost the seat."""
    paid = table.rules.boot + sum(move.paid for move in table.moves if move.action.seat == seat)
    return (table.outcome.awards[seat] if table.outcome else 0) - paid
