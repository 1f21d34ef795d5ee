"""What the betting says about the other hands.

A hand is a standing between 0 and 1. A rival who has shown nothing holds one random hand; one who has
paid to stay in after looking is treated as holding the best of several. That count is the rival's
`weight`, and a standing s beats it with chance s ** weight.
"""

from typing import NamedTuple

from game.engine.state import Status, Table, Verb

_BET, _RAISE = 1.1, 3.4  # the weight that a first seen bet, or a first seen raise, adds
_AGAIN = 0.6  # saying the same thing again tells less each time


class Rival(NamedTuple):
    seat: int
    seen: bool
    weight: float
    blind_bets: int


def read_rivals(table: Table, seat: int) -> list[Rival]:
    """The other seats still in, judged on public moves alone."""
    seats = table.rules.seats
    weights, news, blind_bets = [1.0] * seats, [1.0] * seats, [0] * seats
    pot, raises = table.rules.boot * seats, 0.0
    for move in table.moves:
        mover = move.action.seat
        if move.paid and move.seen:
            rise = move.paid / (2 * move.stake) - 1  # 0 for the minimum, 1 for the maximum
            # A bet means more when it is dear, and when it is made in the face of other raises.
            nerve = (0.7 + move.paid / (pot + move.paid)) * (1 + 0.3 * min(raises, 4))
            weights[mover] += (_BET + (_RAISE - _BET) * rise) * nerve * news[mover]
            news[mover] *= _AGAIN
            raises += rise
        elif move.paid:
            blind_bets[mover] += 1
        elif move.loser is not None:
            winner = sum(move.compared) - move.loser
            weights[winner] += weights[move.loser]  # the best of both their hands
        elif move.action.verb is Verb.REFUSE and move.seen:
            weights[mover] += _BET * news[mover]
        pot += move.paid
    return [
        Rival(other, table.status[other] is Status.SEEN, weights[other], blind_bets[other])
        for other in table.active
        if other != seat
    ]


def chance_against(rivals: list[Rival], share: float, doubt: float, extra: float = 0) -> float:
    """The chance that this standing is the best. `doubt` is how often the betting is taken for a bluff.

    `extra` adds weight to each seen rival, to judge the hand against those who would pay on.
    """
    chance = 1.0
    for rival in rivals:
        weight = rival.weight + extra * rival.seen
        chance *= doubt * share + (1 - doubt) * share**weight
    return chance
