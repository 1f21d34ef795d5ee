"""The one value in which the two tables differ."""

from enum import StrEnum
from typing import NamedTuple


class Variation(StrEnum):
    STANDARD = "standard"
    MUFLIS = "muflis"
    AK47 = "ak47"
    JOKER = "joker"
    LOWEST_JOKER = "lowest-joker"
    NINES = "999"
    BEST_OF_FOUR = "best-of-four"


class Rules(NamedTuple):
    """The defaults are the Classic table's."""

    table: str = "classic"
    seats: int = 3
    boot: int = 1
    pot_limit: int = 256  # in boots
    blind_limit: int = 4  # 0 is none
    sideshow: bool = True
    a23: str = "second"
    variation: Variation = Variation.STANDARD

    @property
    def classic(self) -> bool:
        return self.table == "classic"

    @property
    def cap(self) -> int:
        return self.pot_limit * self.boot

    @property
    def stack(self) -> int:
        """Each seat's opening chips, and the size of a loan."""
        return 1000 * self.boot if self.classic else 256

    @property
    def hand_size(self) -> int:
        return 4 if self.variation is Variation.BEST_OF_FOUR else 3


PRACTICE = Rules(table="practice", pot_limit=64, blind_limit=0, sideshow=False)

# Every value that each Classic setting may take.
SETTINGS: dict[str, tuple[int | str, ...]] = {
    "seats": (2, 3, 4, 5, 6),
    "boot": (1, 2, 5, 10),
    "pot_limit": (64, 128, 256, 1024),
    "blind_limit": (0, 4),
    "sideshow": (True, False),
    "a23": ("second", "highest"),
    "variation": tuple(Variation),
}
