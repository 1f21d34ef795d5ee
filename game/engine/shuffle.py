"""The shuffle that anyone can check with sha256sum."""

from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from game.engine.cards import DECK, Card, Hand
from game.engine.rules import Rules

LARGEST_SEED = 2**53 - 1  # the largest whole number that JavaScript holds exactly
_NAMES = [(str(card).encode(), card) for card in DECK]


class Deal(NamedTuple):
    hands: tuple[Hand, ...]
    joker: Card | None = None  # the turned-up card
    seed: int | None = None  # None when a person typed the hands


def next_seed(seed: int) -> int:
    return seed % LARGEST_SEED + 1


@lru_cache(maxsize=64)  # the variations' lessons all choose among the same few decks
def shuffled(seed: int) -> tuple[Card, ...]:
    prefix = b"%d:" % seed
    by_hash = {sha256(prefix + name).digest(): card for name, card in _NAMES}
    return tuple([by_hash[digest] for digest in sorted(by_hash)])


def deal(rules: Rules, seed: int, dealer: int) -> Deal:
    deck = shuffled(seed)
    seats, dealt = rules.seats, rules.seats * rules.hand_size
    hands = tuple(tuple(deck[(seat - dealer - 1) % seats : dealt : seats]) for seat in range(seats))
    return Deal(hands, deck[dealt] if rules.variation.turns_up else None, seed)
