"""Names for cards, hands and variations, and what decided between two hands."""

from game.engine.cards import ACE, RANKS, Card, Hand
from game.engine.ranking import Category, counted_ranks
from game.engine.rules import Rules, Variation
from game.engine.state import Chips
from game.engine.variations import Played, played, wild_ranks
from game.text.language import N_, _

_RANKS = (
    *(N_("Two"), N_("Three"), N_("Four"), N_("Five"), N_("Six"), N_("Seven"), N_("Eight"), N_("Nine")),
    *(N_("Ten"), N_("Jack"), N_("Queen"), N_("King"), N_("Ace")),
)
_SUITS = {"c": N_("clubs"), "d": N_("diamonds"), "h": N_("hearts"), "s": N_("spades")}
_CATEGORIES = (N_("High card"), N_("Pair"), N_("Colour"), N_("Sequence"), N_("Pure sequence"), N_("Trail"))
_VARIATIONS = {
    Variation.STANDARD: (N_("Standard"), N_("Nothing is wild, and the usual order holds.")),
    Variation.MUFLIS: (N_("Muflis"), N_("The lowest hand wins. Aces stay high, so a mixed 5-3-2 is best.")),
    Variation.AK47: (N_("AK47"), N_("Every ace, king, four and seven is wild.")),
    Variation.JOKER: (N_("Joker"), N_("One card is turned up after the deal, and its rank is wild.")),
    Variation.LOWEST_JOKER: (N_("Lowest joker"), N_("The lowest rank in your own hand is wild.")),
    Variation.NINES: (
        N_("999"),
        N_(
            "An ace is 1, tens and pictures are 0, the rest count their face. The highest three-digit number wins."
        ),
    ),
    Variation.BEST_OF_FOUR: (N_("Best of four"), N_("Four cards each, and the best three count.")),
}


def chips(amount: Chips) -> str:
    return str(amount) if isinstance(amount, int) else f"{float(amount):.2f}".rstrip("0").rstrip(".")


def percent(share: float, decimals: int = 0) -> str:
    """Never rounded to all or nothing."""
    least = 10.0**-decimals
    return f"{100 * share if share in (0, 1) else min(max(100 * share, least), 100 - least):.{decimals}f}%"


def index(rank: int) -> str:
    """The rank as a card's corner shows it."""
    return RANKS[rank - 2].replace("T", "10")


def card_name(card: Card) -> str:
    return _("{rank} of {suit}", rank=_(_RANKS[card.rank - 2]), suit=_(_SUITS[card.suit]))


def category_name(category: Category) -> str:
    return _(_CATEGORIES[category])


def variation_name(variation: Variation) -> str:
    return _(_VARIATIONS[variation][0])


def variation_rule(variation: Variation) -> str:
    return _(_VARIATIONS[variation][1])


def variation_reminder(rules: Rules, joker: Card | None) -> str:
    """Short enough for the strip above the table."""
    if joker:
        return _("Joker: every {rank} is wild", rank=index(joker.rank))
    reminders = {
        Variation.MUFLIS: N_("Muflis: lowest hand wins"),
        Variation.AK47: N_("A, K, 4 and 7 are wild"),
        Variation.LOWEST_JOKER: N_("Your lowest rank is wild"),
        Variation.NINES: N_("Nearest to 999 wins"),
    }
    return _(reminders.get(rules.variation, _VARIATIONS[rules.variation][0]))


def short_name(hand: Played) -> str:
    return f"{hand.strength:03}" if hand.category is None else category_name(hand.category)


def hand_name(hand: Played) -> str:
    """Such as "Pair Q-Q-5"."""
    if hand.category is None:
        return short_name(hand)
    ranks = counted_ranks(abs(hand.strength))
    if ranks == (ACE, 3, 2):
        ranks = (ACE, 2, 3)
    return f"{short_name(hand)} {'-'.join(map(index, ranks))}"


def spoken_hand(hand: Hand, rules: Rules, joker: Card | None) -> str:
    counted, wild = played(hand, rules, joker), wild_ranks(hand, rules, joker)
    names = []
    for card, stands_for in zip(hand, counted.cards, strict=True):
        if stands_for is None:
            names.append(_("{card} (spare)", card=card_name(card)))
        elif card.rank in wild:
            names.append(_("{card} (wild, as {other})", card=card_name(card), other=card_name(stands_for)))
        else:
            names.append(card_name(card))
    return f"{', '.join(names)}: {hand_name(counted)}"


def what_decided(winner: Played, loser: Played) -> str:
    """For hands that are not equal."""
    names = {"winner": hand_name(winner), "loser": hand_name(loser)}
    if winner.category is None:
        return _("{winner} is nearer to 999 than {loser}.", **names)
    if winner.strength < 0:
        return _("{winner} beats {loser}: in Muflis the lower hand wins.", **names)
    if winner.category != loser.category:
        return _("{winner} beats {loser}: the higher category wins.", **names)
    if winner.category in (Category.SEQUENCE, Category.PURE_SEQUENCE):
        return _("{winner} beats {loser}: it comes first in the order of sequences.", **names)
    pairs = zip(counted_ranks(winner.strength), counted_ranks(loser.strength), strict=True)
    high, low = next((ours, theirs) for ours, theirs in pairs if ours != theirs)
    return _("{winner} beats {loser}: {high} outranks {low}.", high=index(high), low=index(low), **names)
