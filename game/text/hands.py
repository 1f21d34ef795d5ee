"""Names for cards, hands and variations, and what decided between two hands."""

from game.engine.cards import ACE, KING, RANKS, Card, Hand, cards
from game.engine.orders import REVERSED, USUAL, Example, Order
from game.engine.ranking import Category, category_of, plain_strength
from game.engine.rules import Rules
from game.engine.state import Chips
from game.engine.strength import Played
from game.engine.variations import JOIN, STANDARD, Variation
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
_RUNS = ((ACE, 2, 3), *((high, high - 1, high - 2) for high in range(4, ACE + 1)))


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
    return JOIN.join(_(part.title) for part in variation.parts)


def variation_rule(variation: Variation) -> str:
    return " ".join(_(part.rule) for part in variation.parts)


def variation_reminder(rules: Rules, joker: Card | None) -> str:
    """For the strip above the table. Of variations played together, only the wilds are spelt out."""
    parts = rules.variation.parts
    return " · ".join(
        _reminder(part, rules, joker) if part.wilds or len(parts) == 1 else _(part.title) for part in parts
    )


def _reminder(part: Variation, rules: Rules, joker: Card | None) -> str:
    if not part.reminder or (part.turns_up and not joker):  # real cards may leave it unknown
        return _(part.title)
    rank, suit = (index(joker.rank), suit_name(joker.suit)) if joker else ("", "")
    return _(part.reminder, rank=rank, suit=suit, ranks=", ".join(map(index, rules.wild)))


def table_reminders(rules: Rules, joker: Card | None) -> list[str]:
    """The variation and any chaal limit, said in ever fewer words. The strip takes the first that fits."""
    full, parts = variation_reminder(rules, joker), rules.variation.parts
    titles = [_reminder(part, rules, joker) if part.chooses else _(part.title) for part in parts]
    ways = [full]
    if len(parts) > 1:  # at the last, the number of cards goes: the hands show it
        ways += [" · ".join(titles), " · ".join(titles[: len(titles) - (rules.hand_size > 3)])]
    if rules.top_stake:
        limit = _("Chaal up to {top}", top=2 * rules.top_stake)
        ways.insert(0, limit if rules.variation is STANDARD else f"{full} · {limit}")
    return ways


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
    """Why one hand beats another that is not its equal. It names the point that a table would argue over."""
    names = {"winner": hand_name(winner), "loser": hand_name(loser)}
    if winner.order.numbered:
        return _("{winner} is nearer to 999 than {loser}.", **names)
    if winner.order is REVERSED:
        sentences = [
            _("{winner} beats {loser}: in Muflis the lower hand wins.", **names),
            _why_higher(loser, winner),
        ]
    else:
        sentences = [_why_better(winner, loser, names)]
    if (ACE, KING, 2) in (winner.ranks, loser.ranks):
        sentences.append(_("K-A-2 is no run: runs do not wrap round."))
    return " ".join(sentences)


def _why_better(high: Played, low: Played, names: dict[str, str]) -> str:
    if high.category != low.category:
        return _("{winner} beats {loser}: any {high} beats any {low}.", **_kinds(high, low), **names)
    if runs := _order_of_runs(high, low):
        return _("{winner} beats {loser}: the runs go {runs}.", runs=runs, **names)
    return _("{winner} beats {loser}: {high} outranks {low}.", **_first_difference(high, low), **names)


def _why_higher(high: Played, low: Played) -> str:
    """For Muflis, where low cards can still make a high hand."""
    if high.category != low.category:
        return _("Any {high} is higher than any {low}.", **_kinds(high, low))
    if runs := _order_of_runs(high, low):
        return _("From the highest, the runs go {runs}.", runs=runs)
    ranks = _first_difference(high, low)
    if ranks["high"] == index(ACE):
        return _("Aces stay high, so {low} is lower than A.", low=ranks["low"])
    return _("{low} is lower than {high}.", **ranks)


def _kinds(high: Played, low: Played) -> dict[str, str]:
    return {"high": category_name(high.category).lower(), "low": category_name(low.category).lower()}


def _first_difference(high: Played, low: Played) -> dict[str, str]:
    ours, theirs = next(pair for pair in zip(high.ranks, low.ranks, strict=True) if pair[0] != pair[1])
    return {"high": index(ours), "low": index(theirs)}


def _order_of_runs(high: Played, low: Played) -> str:
    """Nothing unless one of the two is A-2-3, the only run that does not go by its top card."""
    return runs_in_order(high.a23) if (ACE, 3, 2) in (high.ranks, low.ranks) else ""


def runs_in_order(a23: str, order: Order = USUAL) -> str:
    """Best first, such as "A-K-Q, A-2-3, K-Q-J … 4-3-2"."""
    ranked = sorted(_RUNS, key=lambda run: -order.strength(tuple(map(Card, run, "cdh")), a23))
    names = ["-".join(map(index, run)) for run in ranked]
    ends = names[-1:] if "A-2-3" in names[:3] else names[-2:]
    return f"{', '.join(names[:3])} … {', '.join(ends)}"
