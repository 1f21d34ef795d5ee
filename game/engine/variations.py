"""Every variation, each declared as one object: its cards, wilds, order and words."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.cards import ACE, KING, Card, Hand
from game.engine.orders import DIGITS, REVERSED, USUAL, Order
from game.engine.words import N_


class Variation(NamedTuple):
    name: str  # in records and on the command line
    title: str
    rule: str
    # For the strip above the table, if the title is not enough. It may name the joker's {rank} or {suit},
    # or the family's {ranks}.
    reminder: str = ""
    hand_size: int = 3  # the best three count
    turns_up: bool = False  # the card after the deal is turned up, as the joker
    chooses: bool = False  # the family chooses some ranks: `Rules.wild`
    # Given the card, its hand, the joker and the chosen ranks.
    is_wild: Callable[[Card, Hand, Card | None, tuple[int, ...]], bool] | None = None
    order: Order = USUAL  # wilds need the usual one

    def __str__(self) -> str:
        return self.name

    def __hash__(self) -> int:
        return hash(self.name)

    def __reduce__(self) -> tuple[object, ...]:
        return variation_named, (self.name,)  # so that rules can be sent to another process


VARIATIONS: dict[str, Variation] = {}


def variation_named(name: str) -> Variation:
    return VARIATIONS[name]


def _declare(variation: Variation) -> Variation:
    VARIATIONS[variation.name] = variation
    return variation


STANDARD = _declare(Variation("standard", N_("Standard"), N_("Nothing is wild, and the usual order holds.")))
MUFLIS = _declare(
    Variation(
        "muflis",
        N_("Muflis"),
        N_("The lowest hand wins. Aces stay high, so a mixed 5-3-2 is best."),
        N_("Muflis: lowest hand wins"),
        order=REVERSED,
    )
)
AK47 = _declare(
    Variation(
        "ak47",
        N_("AK47"),
        N_("Every ace, king, four and seven is wild."),
        N_("A, K, 4 and 7 are wild"),
        is_wild=lambda card, hand, joker, chosen: card.rank in (ACE, KING, 4, 7),
    )
)
JOKER = _declare(
    Variation(
        "joker",
        N_("Joker"),
        N_("One card is turned up after the deal, and its rank is wild."),
        N_("Joker: every {rank} is wild"),
        turns_up=True,
        is_wild=lambda card, hand, joker, chosen: joker is not None and card.rank == joker.rank,
    )
)
LOWEST_JOKER = _declare(
    Variation(
        "lowest-joker",
        N_("Lowest joker"),
        N_("The lowest rank in your own hand is wild."),
        N_("Your lowest rank is wild"),
        is_wild=lambda card, hand, joker, chosen: card.rank == min(hand).rank,
    )
)
NINES = _declare(
    Variation(
        "999",
        N_("999"),
        N_(
            "An ace is 1, tens and pictures are 0, the rest count their face. The highest three-digit number wins."
        ),
        N_("Nearest to 999 wins"),
        order=DIGITS,
    )
)
BEST_OF_FOUR = _declare(
    Variation(
        "best-of-four", N_("Best of four"), N_("Four cards each, and the best three count."), hand_size=4
    )
)
HIGHEST_JOKER = _declare(
    Variation(
        "highest-joker",
        N_("Highest joker"),
        N_("The highest rank in your own hand is wild."),
        N_("Your highest rank is wild"),
        is_wild=lambda card, hand, joker, chosen: card.rank == max(hand).rank,
    )
)
HUKAM = _declare(
    Variation(
        "hukam",
        N_("Hukam"),
        N_("One card is turned up after the deal, and its suit is wild."),
        N_("Hukam: all {suit} are wild"),
        turns_up=True,
        is_wild=lambda card, hand, joker, chosen: joker is not None and card.suit == joker.suit,
    )
)
NINETEEN_FORTY_TWO = _declare(
    Variation(
        "1942",
        N_("1942"),
        N_("Every ace, nine, four and two is wild."),
        N_("A, 9, 4 and 2 are wild"),
        is_wild=lambda card, hand, joker, chosen: card.rank in (ACE, 9, 4, 2),
    )
)
WILD = _declare(
    Variation(
        "wild",
        N_("Wild ranks"),
        N_("One to four ranks of your choice are wild."),
        N_("Wild: {ranks}"),
        chooses=True,
        is_wild=lambda card, hand, joker, chosen: card.rank in chosen,
    )
)
BEST_OF_FIVE = _declare(
    Variation(
        "best-of-five", N_("Best of five"), N_("Five cards each, and the best three count."), hand_size=5
    )
)
