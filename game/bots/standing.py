"""How good a hand is under the variation in force, fast enough to ask in the middle of a frame.

A ladder lists the strengths found at fixed places in the order of all hands. ladders.txt holds those that
`python -m assets_src.bots.ladders` has worked out ahead; any other is worked out at first need.
One ladder serves every place of A-2-3, which moves too few hands to matter.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from functools import cache, lru_cache
from itertools import accumulate, combinations, permutations
from pathlib import Path

from game.engine.cards import ACE, DECK, SUITS, Card, Hand
from game.engine.census import census
from game.engine.job import finish
from game.engine.rules import Rules
from game.engine.state import Table
from game.engine.strength import strength_under
from game.engine.variations import Variation

LADDERS_FILE = Path(__file__).with_name("ladders.txt")
RUNGS = 100


def standing(hand: Hand, table: Table) -> float:
    """About what share of all hands this one beats, a tie counting half."""
    return sum(standing_span(hand, table)) / 2


def standing_span(hand: Hand, table: Table) -> tuple[float, float]:
    """About what share of all hands this one beats, and what share it beats or ties."""
    variation = table.rules.variation
    rungs = (
        _chosen_ladder(variation, table.rules.wild) if variation.chooses else _ladder(variation, table.joker)
    )
    strength = strength_under(table.rules, table.joker)(hand)
    return share_below(bisect_left(rungs, strength)), share_below(bisect_right(rungs, strength))


def share_below(rung: float) -> float:
    """The rungs crowd towards the top, where the big pots are decided."""
    return 1 - (1 - rung / RUNGS) ** 2


def ladder_name(variation: Variation, joker: Card | None) -> str:
    return f"{variation}-{joker.rank}" if joker else variation.name


def worked_out(variation: Variation, joker: Card | None) -> list[int]:
    deck = [card for card in DECK if card != joker]
    return _rungs(finish(census(deck, Rules(variation=variation), joker)))


def _rungs(counts: Counter[int]) -> list[int]:
    strengths = sorted(counts)
    up_to = list(accumulate(counts[strength] for strength in strengths))
    return [strengths[bisect_right(up_to, int(share_below(rung + 0.5) * up_to[-1]))] for rung in range(RUNGS)]


@lru_cache(maxsize=16)
def _chosen_ladder(variation: Variation, wild: tuple[int, ...]) -> list[int]:
    """There are 1,092 lists of ranks, too many to work out ahead. No suit is special, so one hand of three
    stands for all that have its ranks and its pattern of suits."""
    strength = strength_under(Rules(variation=variation, wild=wild))
    by_rank = [[Card(rank, suit) for suit in SUITS] for rank in range(2, ACE + 1)]
    counts: Counter[int] = Counter()
    for a, b, c in combinations(by_rank, 3):
        for x, y, z, ways in ((0, 0, 0, 4), (0, 0, 1, 12), (0, 1, 0, 12), (1, 0, 0, 12), (0, 1, 2, 24)):
            counts[strength((a[x], b[y], c[z]))] += ways
    for pair, odd in permutations(by_rank, 2):
        for suit in (0, 2):
            counts[strength((pair[0], pair[1], odd[suit]))] += 12
    for trail in by_rank:
        counts[strength(tuple(trail[:3]))] += 4
    return _rungs(counts)


@cache
def _ladder(variation: Variation, joker: Card | None) -> list[int]:
    ladders = dict(line.split(" ", 1) for line in LADDERS_FILE.read_bytes().decode().splitlines())
    line = ladders.get(ladder_name(variation, joker))
    return [int(strength) for strength in line.split()] if line else worked_out(variation, joker)
