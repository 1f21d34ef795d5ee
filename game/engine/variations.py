"""A variation is three small choices: how many cards are dealt, which are wild, and the order of hands.

Each named variation changes one of the three, so those that change different ones can be played together.
"""

from collections.abc import Callable
from functools import cache
from itertools import product
from typing import NamedTuple

from game.engine.cards import ACE, KING, Card, Hand
from game.engine.orders import DIGITS, REVERSED, USUAL, Order
from game.engine.words import N_

JOIN = " + "  # between the names of variations played together


class Wilds(NamedTuple):
    # Given the card, its hand, the joker and the chosen ranks.
    is_wild: Callable[[Card, Hand, Card | None, tuple[int, ...]], bool]
    turns_up: bool = False  # the card after the deal is turned up, as the joker
    chooses: bool = False  # the family chooses some ranks: `Rules.wild`
    personal: bool = False  # one rank is wild, and the other ranks in the hand decide which


class Variation(NamedTuple):
    name: str  # in records and on the command line
    title: str = ""  # these three are empty for a joined variation, whose `parts` have them
    rule: str = ""
    # For the strip above the table, if the title is not enough. It may name the joker's {rank} or {suit},
    # or the family's {ranks}.
    reminder: str = ""
    hand_size: int = 3  # the best three count
    wilds: Wilds | None = None
    order: Order = USUAL

    @property
    def parts(self) -> tuple["Variation", ...]:
        """The named variations that are played together here; a named one is its own only part."""
        return tuple(VARIATIONS[name] for name in self.name.split(JOIN)) if JOIN in self.name else (self,)

    @property
    def is_wild(self) -> Callable[[Card, Hand, Card | None, tuple[int, ...]], bool] | None:
        return self.wilds.is_wild if self.wilds else None

    @property
    def turns_up(self) -> bool:
        return self.wilds is not None and self.wilds.turns_up

    @property
    def chooses(self) -> bool:
        return self.wilds is not None and self.wilds.chooses

    def __str__(self) -> str:
        return self.name

    def __hash__(self) -> int:
        return hash(self.name)

    def __reduce__(self) -> tuple[object, ...]:
        return variation_named, (self.name,)  # so that rules can be sent to another process


class _Named(dict[str, Variation]):
    """Lists the named variations, and also looks up those played together."""

    def __missing__(self, name: str) -> Variation:
        return every_variation()[name]


VARIATIONS: dict[str, Variation] = _Named()


def variation_named(name: str) -> Variation:
    return VARIATIONS[name]


def clash(one: Variation, other: Variation) -> bool:
    """Whether two named variations cannot be played together: they change the same choice, or one is 999."""
    return (
        one.order.numbered
        or other.order.numbered
        or (one.hand_size > 3 and other.hand_size > 3)
        or (one.wilds is not None and other.wilds is not None)
        or (one.order is not USUAL and other.order is not USUAL)
    )


def together(*parts: Variation) -> Variation:
    """Named variations, in any order, as one. Raises KeyError if they clash."""
    changes = [part for part in parts if part is not STANDARD]
    changes.sort(key=lambda part: (part.hand_size, part.order is USUAL))
    return VARIATIONS[JOIN.join(part.name for part in changes) or STANDARD.name]


@cache
def every_variation() -> dict[str, Variation]:
    """By name: the named ones, then each way to play them together."""
    named, joined = VARIATIONS.values(), {}
    orders = [part for part in named if part.order is not USUAL and not part.order.numbered]
    wilds, sizes = [part for part in named if part.wilds], [part for part in named if part.hand_size > 3]
    for order, wild, size in product(*([STANDARD, *parts] for parts in (orders, wilds, sizes))):
        name = JOIN.join(part.name for part in (order, wild, size) if part is not STANDARD)
        if JOIN in name:
            joined[name] = Variation(name, hand_size=size.hand_size, wilds=wild.wilds, order=order.order)
    return VARIATIONS | joined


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
        wilds=Wilds(lambda card, hand, joker, chosen: card.rank in (ACE, KING, 4, 7)),
    )
)
JOKER = _declare(
    Variation(
        "joker",
        N_("Joker"),
        N_("One card is turned up after the deal, and its rank is wild."),
        N_("Joker: every {rank} is wild"),
        wilds=Wilds(
            lambda card, hand, joker, chosen: joker is not None and card.rank == joker.rank, turns_up=True
        ),
    )
)
LOWEST_JOKER = _declare(
    Variation(
        "lowest-joker",
        N_("Lowest joker"),
        N_("The lowest rank in your own hand is wild."),
        N_("Your lowest rank is wild"),
        wilds=Wilds(lambda card, hand, joker, chosen: card.rank == min(hand).rank, personal=True),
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
        wilds=Wilds(lambda card, hand, joker, chosen: card.rank == max(hand).rank, personal=True),
    )
)
HUKAM = _declare(
    Variation(
        "hukam",
        N_("Hukam"),
        N_("One card is turned up after the deal, and its suit is wild."),
        N_("Hukam: all {suit} are wild"),
        wilds=Wilds(
            lambda card, hand, joker, chosen: joker is not None and card.suit == joker.suit, turns_up=True
        ),
    )
)
NINETEEN_FORTY_TWO = _declare(
    Variation(
        "1942",
        N_("1942"),
        N_("Every ace, nine, four and two is wild."),
        N_("A, 9, 4 and 2 are wild"),
        wilds=Wilds(lambda card, hand, joker, chosen: card.rank in (ACE, 9, 4, 2)),
    )
)
WILD = _declare(
    Variation(
        "wild",
        N_("Wild ranks"),
        N_("One to four ranks of your choice are wild."),
        N_("Wild: {ranks}"),
        wilds=Wilds(lambda card, hand, joker, chosen: card.rank in chosen, chooses=True),
    )
)
BEST_OF_FIVE = _declare(
    Variation(
        "best-of-five", N_("Best of five"), N_("Five cards each, and the best three count."), hand_size=5
    )
)
