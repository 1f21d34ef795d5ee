"""The readers of typed text that other layers use, and their errors."""

from game.records.actions import read_action
from game.records.cards import joker_cards, read_hand, read_hands, read_joker, read_wild, refuse_repeats
from game.records.plain import InputError, NewerFormatError, quoted, read_seed
from game.records.variation import read_variation

__all__ = [
    "InputError",
    "NewerFormatError",
    "joker_cards",
    "quoted",
    "read_action",
    "read_hand",
    "read_hands",
    "read_joker",
    "read_seed",
    "read_variation",
    "read_wild",
    "refuse_repeats",
]
