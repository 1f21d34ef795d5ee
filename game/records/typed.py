"""The readers of typed text that other layers use, and their errors."""

from game.records.actions import read_action
from game.records.cards import read_hand, read_joker, read_wild, refuse_repeats
from game.records.plain import InputError, NewerFormatError, quoted, read_seed

__all__ = [
    "InputError",
    "NewerFormatError",
    "quoted",
    "read_action",
    "read_hand",
    "read_joker",
    "read_seed",
    "read_wild",
    "refuse_repeats",
]
