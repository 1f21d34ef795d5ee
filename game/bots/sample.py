"""A census of a few thousand random hands, where counting them all would take too long.

All the hands are judged at once: a set of hands is a number with a bit for each, so `&` means "and".
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement
from random import Random

from game.engine.cards import ACE, DECK, SUITS, Card
from game.engine.job import Job
from game.engine.rules import Rules
from game.engine.strength import completion

_DRAWS = 2**14  # about 4,700 of them are five different cards
_SLICE = 15  # sets of ranks judged between yields
_RANKS = range(2, ACE + 1)


def sampled_census(rules: Rules) -> Job[Counter[int]]:
    """How many of the sample's hands have each strength, with `rules.wild` wild. The sample never changes."""
    left, holding = _sample(rules.hand_size)
    wild = [hands for card, hands in holding.items() if card.rank in rules.wild]
    natural = {
        rank: [holding[Card(rank, suit)] for suit in SUITS] for rank in _RANKS if rank not in rules.wild
    }
    of_rank = {rank: _at_least(natural[rank]) for rank in natural}
    completed, makers = completion(rules.variation.order, rules.a23), []
    for wilds, enough_wilds in enumerate(_at_least(wild)):
        for number, ranks in enumerate(combinations_with_replacement(natural, 3 - wilds)):
            if number % _SLICE == 0:
                yield
            hands = enough_wilds
            for rank in ranks:
                hands &= of_rank[rank][ranks.count(rank)]
            if hands and len(set(ranks)) == len(ranks) > 1:
                a, b, c = natural[ranks[0]], natural[ranks[1]], natural[ranks[-1]]
                suited = hands & (
                    a[0] & b[0] & c[0] | a[1] & b[1] & c[1] | a[2] & b[2] & c[2] | a[3] & b[3] & c[3]
                )
                makers.append((completed(ranks, True), suited))
                # With a second card of any of these ranks, the hand can also mix its suits.
                hands &= ~suited | of_rank[ranks[0]][2] | of_rank[ranks[1]][2] | of_rank[ranks[-1]][2]
            if hands:
                makers.append((completed(ranks, False), hands))
    counts: Counter[int] = Counter()
    for number, (strength, hands) in enumerate(sorted(makers, reverse=True)):
        if number % (4 * _SLICE) == 0:
            yield
        if claimed := left & hands:
            counts[strength] += claimed.bit_count()
            left ^= claimed
    return counts


@cache
def _sample(size: int) -> tuple[int, dict[Card, int]]:
    """The draws that came out as so many different cards, and the draws that hold each card."""
    chance, sound, holding = Random(size), (1 << _DRAWS) - 1, dict.fromkeys(DECK, 0)
    for _card in range(size):
        drew = [sound]
        for _bit in range(6):  # six coins choose among 64, and twelve of those are no card
            coins = chance.getrandbits(_DRAWS)
            drew = [draws & side for side in (coins, coins ^ sound) for draws in drew]
        sound = 0
        for card, draws in zip(DECK, drew, strict=False):
            sound |= draws & ~holding[card]
            holding[card] |= draws
    return sound, holding


def _at_least(holdings: Iterable[int]) -> list[int]:
    """The hands that are in none or more, one or more, two or more, and three or more of these sets."""
    one = two = three = 0
    for hands in holdings:
        one, two, three = one | hands, two | one & hands, three | two & hands
    return [(1 << _DRAWS) - 1, one, two, three]
