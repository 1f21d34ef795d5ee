"""The real deck: strength buckets, and exact counts of the hands that can be dealt together."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np

from assets_src.solver.tree import Array
from game.engine.cards import DECK, SUITS
from game.engine.ranking import plain_strength

# What is counted for a hand against two others. The last three are against the first alone.
DEALT, BEST_OF_THREE, SPLITS_TIE, LOSES_TIE, WINS_TIE = range(5)

_CROWDING = 1.7  # buckets narrow towards the top, where the large pots are played


@cache
def all_hands() -> tuple[Array, Array]:
    """Each of the 22,100 hands as three indices into DECK, and its strength; weakest first."""
    hands = np.array(list(combinations(range(len(DECK)), 3)))
    strengths = np.array([plain_strength(hand) for hand in combinations(DECK, 3)])
    order = np.argsort(strengths, kind="stable")
    return hands[order], strengths[order]


def bucket_edges(buckets: int) -> list[int]:
    _, strengths = all_hands()
    below = 1 - (1 - np.arange(1, buckets) / buckets) ** _CROWDING
    return [int(strengths[int(share * len(strengths))]) for share in below]


def bucket_chances(edges: Sequence[int]) -> Array:
    _, strengths = all_hands()
    return np.bincount(np.searchsorted(edges, strengths, "right")) / len(strengths)


class Matchups(NamedTuple):
    chances: Array  # of each of the 1,755 hands that differ by more than the naming of suits
    # [count, first rival's bucket, second's, hand]: the chance, given the hand, of those buckets and that
    # result. One more bucket, the last, stands for any hand at all.
    odds: Array
    sizes: Array  # each bucket's chance
    spans: Array  # [bucket]: its first hand, and one past its last


def matchups(edges: Sequence[int]) -> Matchups:
    hands, strengths = all_hands()
    buckets = np.searchsorted(edges, strengths, "right")
    kinds = [_kind(hand) for hand in hands.tolist()]
    copies = Counter(kinds)
    chosen = sorted({kind: index for index, kind in enumerate(kinds)}.values())
    size = len(edges) + 1
    odds = np.zeros((5, size + 1, size + 1, len(chosen)), np.float32)
    # Rivals are grouped by bucket, with the hand's own bucket cut in three: lower, tied and higher.
    groups = np.arange(size + 2)
    for column, index in enumerate(chosen):
        free = ~np.isin(np.arange(len(DECK)), hands[index])
        left = free[hands].all(axis=1)
        grouped = buckets[left] + 1 + np.sign(strengths[left] - strengths[index])
        pairs = _disjoint_pairs(hands[left], grouped, size + 2)
        tie = buckets[index] + 1
        lower, tied = (groups < tie) * 1.0, (groups == tie) * 1.0
        best = (
            np.outer(lower + tied / 2, lower + tied / 2) + np.outer(tied, tied) / 12
        )  # a third, not a quarter
        results = (1, best, (lower + tied / 2)[:, None], lower[:, None], (lower + tied)[:, None])
        merge = np.zeros((size + 1, size + 2))
        merge[groups - 1 - np.sign(groups - tie), groups] = merge[size] = 1
        for count, result in enumerate(results):
            odds[count, :, :, column] = merge @ (pairs * result) @ merge.T / pairs.sum()
    chances = np.array([copies[kinds[index]] / len(hands) for index in chosen], np.float32)
    marks = np.searchsorted(buckets[chosen], np.arange(size + 1))
    spans = np.array([*pairwise(marks), (0, len(chosen))])
    return Matchups(chances, odds, np.append(bucket_chances(edges), 1).astype(np.float32), spans)


def _kind(hand: list[int]) -> tuple[tuple[int, ...], ...]:
    by_suit = (tuple(DECK[card].rank for card in hand if DECK[card].suit == suit) for suit in SUITS)
    return tuple(sorted(by_suit))


def _disjoint_pairs(hands: Array, groups: Array, size: int) -> Array:
    """How many pairs of hands from each two groups share no card, by inclusion and exclusion."""

    def sharing(*parts: Array) -> Array:
        cells = np.concatenate([part * size + groups for part in parts])
        holders = np.bincount(cells, minlength=(cells.max() // size + 1) * size).reshape(-1, size) * 1.0
        # Not `@`: its threads stall for seconds on a busy machine.
        products: Array = np.einsum("ka,kb->ab", holders, holders)
        return products

    a, b, c = hands.T
    two_cards = (high * (high - 1) // 2 + low for low, high in ((a, b), (a, c), (b, c)))
    same = np.diag(np.bincount(groups, minlength=size))
    pairs: Array = sharing(a * 0) - sharing(a, b, c) + sharing(*two_cards) - same
    return pairs
