"""Names for cards, hands and variations, and what decided between two hands."""

from game.engine.cards import ACE, RANKS, Card, Hand, cards
from game.engine.orders import Example, Order
from game.engine.ranking import Category, category_of, plain_strength
from game.engine.rules import Rules
from game.engine.state import Chips
from game.engine.strength import Played
from game.engine.variations import Variation
from game.text.language import N_, _
from game.text.reading import in_order

RANK_NAMES = (
    *(N_("Two"), N_("Three"), N_("Four"), N_("Five"), N_("Six"), N_("Seven"), N_("Eight"), N_("Nine")),
    *(N_("Ten"), N_("Jack"), N_("Queen"), N_("King"), N_("Ace")),
)
# Whole names, since in Hindi "of" agrees with the rank.
_CARDS = (
    *(N_("Two of {suit}"), N_("Three of {suit}"), N_("Four of {suit}"), N_("Five of {suit}")),
    *(N_("Six of {suit}"), N_("Seven of {suit}"), N_("Eight of {suit}")),
    *(N_("Nine of {suit}"), N_("Ten of {suit}"), N_("Jack of {suit}")),
    *(N_("Queen of {suit}"), N_("King of {suit}"), N_("Ace of {suit}")),
)
SUIT_NAMES = {"c": N_("clubs"), "d": N_("diamonds"), "h": N_("hearts"), "s": N_("spades")}
_CATEGORIES = (N_("High card"), N_("Pair"), N_("Colour"), N_("Sequence"), N_("Pure sequence"), N_("Trail"))


def chips(amount: Chips) -> str:
    return str(amount) if isinstance(amount, int) else f"{float(amount):.2f}".rstrip("0").rstrip(".")


def percent(share: float, decimals: int = 0) -> str:
    """A share as a percentage, never rounded to all or nothing."""
    least = 10.0**-decimals
    return f"{100 * share if share in (0, 1) else min(max(100 * share, least), 100 - least):.{decimals}f}%"


def index(rank: int) -> str:
    """The rank as a card's corner shows it."""
    return RANKS[rank - 2].replace("T", "10")


def suit_name(suit: str) -> str:
    return _(SUIT_NAMES[suit])


def card_name(card: Card) -> str:
    return _(_CARDS[card.rank - 2], suit=suit_name(card.suit))


def category_name(category: Category) -> str:
    return _(_CATEGORIES[category])


def variation_name(variation: Variation) -> str:
    return _(variation.title)


def variation_rule(variation: Variation) -> str:
    return _(variation.rule)


def variation_reminder(rules: Rules, joker: Card | None) -> str:
    """Short enough for the strip above the table."""
    variation = rules.variation
    if not variation.reminder or (variation.turns_up and not joker):  # real cards may leave it unknown
        return _(variation.title)
    rank, suit = (index(joker.rank), suit_name(joker.suit)) if joker else ("", "")
    return _(variation.reminder, rank=rank, suit=suit, ranks=", ".join(map(index, rules.wild)))


def short_name(hand: Played) -> str:
    return f"{hand.strength:03}" if hand.order.numbered else category_name(hand.category)


def example_name(order: Order, example: Example) -> str:
    """The heading of a row of the rules sheet: a category, or in 999 a number."""
    hand = cards(example.cards)
    return (
        f"{order.strength(hand, ''):03}"
        if order.numbered
        else category_name(category_of(plain_strength(hand)))
    )


def hand_name(hand: Played) -> str:
    """Such as "Pair Q-Q-5"."""
    if hand.order.numbered:
        return short_name(hand)
    ranks = (ACE, 2, 3) if hand.ranks == (ACE, 3, 2) else hand.ranks
    return f"{short_name(hand)} {'-'.join(map(index, ranks))}"


def spoken_hand(hand: Hand, rules: Rules, joker: Card | None) -> str:
    (hand, counted), names = in_order(hand, rules, joker), []
    for card, stands_for, wild in zip(hand, counted.cards, counted.wild, strict=True):
        if stands_for is None:
            names.append(_("{card} (spare)", card=card_name(card)))
        elif wild:
            names.append(_("{card} (wild, as {other})", card=card_name(card), other=card_name(stands_for)))
        else:
            names.append(card_name(card))
    return f"{', '.join(names)}: {hand_name(counted)}"


def what_decided(winner: Played, loser: Played) -> str:
    """Why one hand beats another, for hands that are not equal."""
    names = {"winner": hand_name(winner), "loser": hand_name(loser)}
    if winner.order.why:
        return _(winner.order.why, **names)
    if winner.category != loser.category:
        return _("{winner} beats {loser}: the higher category wins.", **names)
    if winner.category in (Category.SEQUENCE, Category.PURE_SEQUENCE):
        return _("{winner} beats {loser}: it comes first in the order of sequences.", **names)
    pairs = zip(winner.ranks, loser.ranks, strict=True)
    high, low = next((ours, theirs) for ours, theirs in pairs if ours != theirs)
    return _("{winner} beats {loser}: {high} outranks {low}.", high=index(high), low=index(low), **names)
