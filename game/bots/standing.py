"""How good a hand is under the variation in force, fast enough to ask in the middle of a frame.

A ladder lists the strengths found at fixed places in the order of all hands. ladders.txt holds those that
`python -m assets_src.bots.ladders` has worked out ahead. The family's wild ranks can be any of 1,092 lists, so
their ladder is made as the cards are dealt: with more than three cards, from a sample.
One ladder serves every place of A-2-3, which moves too few hands to matter.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from functools import cache
from itertools import accumulate
from pathlib import Path

from game.bots.sample import sampled_census
from game.engine.cards import DECK, Card, Hand
from game.engine.census import census
from game.engine.job import Job, finish
from game.engine.rules import Rules
from game.engine.state import Table
from game.engine.strength import strength_under
from game.engine.variations import HUKAM, Variation

LADDERS_FILE = Path(__file__).with_name("ladders.txt")
RUNGS = 100
_MADE: dict[
    tuple[Variation, Card | None, tuple[int, ...]], list[int]
] = {}  # by the joker and the wild ranks too


def standing(hand: Hand, table: Table) -> float:
    """About what share of all hands this one beats, a tie counting half."""
    return sum(standing_span(hand, table)) / 2


def standing_span(hand: Hand, table: Table) -> tuple[float, float]:
    """About what share of all hands this one beats, and what share it beats or ties."""
    rungs = _MADE.get((table.rules.variation, table.joker, table.rules.wild)) or finish(ladder_for(table))
    strength = strength_under(table.rules, table.joker)(hand)
    return share_below(bisect_left(rungs, strength)), share_below(bisect_right(rungs, strength))


def share_below(rung: float) -> float:
    """The rungs crowd towards the top, where the big pots are decided."""
    return 1 - (1 - rung / RUNGS) ** 2


def ladder_name(variation: Variation, joker: Card | None) -> str:
    """Wild cards are all alike, so the joker's suit never matters, and in Hukam nor does its rank."""
    name = variation.name.replace(" ", "")
    return f"{name}-{joker.rank}" if joker and HUKAM not in variation.parts else name


def worked_out(variation: Variation, joker: Card | None, wild: tuple[int, ...] = ()) -> list[int]:
    deck = [card for card in DECK if card != joker]
    return _rungs(finish(census(deck, Rules(variation=variation, wild=wild), joker)))


def _rungs(counts: Counter[int]) -> list[int]:
    strengths = sorted(counts)
    up_to = list(accumulate(counts[strength] for strength in strengths))
    return [strengths[bisect_right(up_to, int(share_below(rung + 0.5) * up_to[-1]))] for rung in range(RUNGS)]


def ladder_for(table: Table) -> Job[list[int]]:
    """Run it as a round is dealt, and no bot's move will have to wait for it."""
    rules, joker = table.rules, table.joker
    variation, key = rules.variation, (rules.variation, joker, rules.wild)
    if key not in _MADE:
        usual = Rules(variation=variation, wild=rules.wild)
        if line := _shipped().get(ladder_name(variation, joker)):
            _MADE[key] = [int(strength) for strength in line.split()]
        elif variation.chooses and variation.hand_size > 3:
            _MADE[key] = _rungs((yield from sampled_census(usual)))
        else:
            _MADE[key] = _rungs((yield from census([card for card in DECK if card != joker], usual, joker)))
    return _MADE[key]


@cache
def _shipped() -> dict[str, str]:
    return dict(line.split(" ", 1) for line in LADDERS_FILE.read_bytes().decode().splitlines())
