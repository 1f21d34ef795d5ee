"""The one value in which tables differ, and the two tables as presets."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.variations import STANDARD, Variation, every_variation


class Rules(NamedTuple):
    """The defaults are the Classic table's."""

    table: str = "classic"  # its name, which is shown and stored but decides nothing
    seats: int = 3
    boot: int = 1
    pot_limit: int = 256  # in boots
    blind_limit: int = 4  # 0 is none
    sideshow: bool = True
    a23: str = "second"
    variation: Variation = STANDARD
    stack: int = 1000  # in boots
    show_blind: bool = False  # a seen seat may ask a blind one for a show, at double the price
    show_tie: str = "asker-loses"
    chaal_limit: int = 0  # the largest seen bet, in boots; 0 is none
    sideshow_refusals: int | str = "any"  # how many sideshows one seat may refuse in a deal
    wild: tuple[int, ...] = (3, 6, 9)  # the ranks, ascending, for a variation that lets the family choose
    any_amount: bool = True  # a bet may lie between the minimum and the maximum
    showdown: bool = True  # a seat may propose that everyone shows
    whole_chips: bool = True  # a split pot is shared in whole chips, and not exactly
    reveal_all: bool = False  # the end turns up every hand, and not just those compared
    deal_moves: bool = True  # the seats take turns to deal
    winner_deals: bool = False  # a rule of a match or an evening, which the record of one round does not hold

    @property
    def cap(self) -> int:
        """The pot at which every active hand shows."""
        return self.pot_limit * self.boot

    @property
    def top_stake(self) -> int | None:
        """The stake that the chaal limit allows no bet to pass."""
        return self.chaal_limit * self.boot // 2 or None

    @property
    def stack_chips(self) -> int:
        """Each seat's opening chips, and the size of a loan."""
        return self.stack * self.boot

    @property
    def hand_size(self) -> int:
        return self.variation.hand_size


CLASSIC = Rules()
PRACTICE = Rules(
    table="practice",
    pot_limit=64,
    blind_limit=0,
    sideshow=False,
    stack=256,
    any_amount=False,
    showdown=False,
    whole_chips=False,
    reveal_all=True,
    deal_moves=False,
)

MOST_WILD_RANKS = 4

# Every value that each Classic setting may take.
RANGES: dict[str, Sequence[int | str | Variation]] = {
    "seats": range(2, 11),
    "boot": range(1, 1001),
    "pot_limit": range(16, 1025),
    "blind_limit": range(11),
    "sideshow": (True, False),
    "a23": ("second", "highest", "lowest"),
    "variation": tuple(every_variation().values()),
    "stack": range(20, 1001),
    "show_blind": (False, True),
    "show_tie": ("asker-loses", "split"),
    "chaal_limit": range(0, 1025, 2),
    "sideshow_refusals": ("any", 0, 1, 2),
}
