"""Model people for the league, from timid to stubborn. Nobody has data on real players, so these are guesses.

A person thinks in shares of hands ("I keep the best 40%"), and not in pot odds. `behave` is compiled for training.
"""

from functools import partial
from math import exp, log2
from random import Random
from typing import NamedTuple

from game.bots.base import Mix, Policy
from game.bots.betting import (
    ACCEPT,
    BET,
    BETS,
    BIG_POT,
    BLIND_BETS,
    FOLD,
    LOOK,
    NO_QUESTION,
    OUT,
    RAISE,
    REFUSE,
    RISES,
    SEEN,
    SHOW,
    SHOWDOWN,
    SIDESHOW,
    WAIT,
    Row,
    Spot,
    lean,
    may,
)
from game.bots.position import mix_of, rows_of, spot_of
from game.bots.yardsticks import COLOUR, PAIR
from game.engine.view import View


class Person(NamedTuple):
    """Shares are of all hands, from the top. The defaults play the one-line rule."""

    blind_turns: float = 0.0  # the blind bets that it means to make
    stays_blind: float = 0.0  # the chance of each further one
    spooked: float = 0.0  # the chance that it looks early, once somebody has raised
    blind_raise: float = 0.0
    keeps: float = 1 - PAIR  # the share that it pays for at first. These four multiply it:
    nerves: float = 1.0  # at each doubling of the stake
    respect: float = 1.0  # at each seen raise by another
    tires: float = 1.0  # at each of its own seen bets
    crowd: float = 1.0  # at each doubling of the rivals, from three
    clings: float = 0.0  # the share that it never folds
    strong: float = 1 - COLOUR  # the share with which it plays for a big pot
    sobers: float = 1.0  # multiplies that, at each seen raise
    raises: float = 1.0  # the chance of a raise with a strong hand
    whims: float = 0.0  # the same, with a middling one
    bluffs: float = 0.0  # the same, with one that it would fold
    floats: float = 0.0  # the chance of a chaal with one that it would fold
    shows: float = 1.0  # with a middling hand
    peeks: float = 0.0  # the chance of paying for a show, in place of folding
    sideshows: float = 1.0
    hasty: float = 0.0  # how much of those two chances a strong hand keeps
    accepts: float = 1.0  # a sideshow, with a hand that is not strong
    agrees: float = 1.0  # the same, for a showdown
    obliges: float = 0.0  # the chance that it accepts either with a strong hand
    proposes: float = 0.0  # a showdown, in a big pot
    blur: float = 0.0  # how unsure it is of where its shares end


RULE = Person()
CALLER = Person(
    blind_turns=1, stays_blind=0.3, blind_raise=0.05, keeps=0.6, nerves=0.93, respect=0.95, tires=0.97,
    clings=0.25, strong=0.12, raises=0.6, whims=0.03, bluffs=0.02, floats=0.05, shows=0.6, peeks=0.3,
    sideshows=0.3, hasty=0.1, accepts=0.8, agrees=0.6, obliges=0.3, blur=0.08,
)  # fmt: skip
CAUTIOUS = Person(
    stays_blind=0.3, spooked=0.8, keeps=0.3, nerves=0.85, respect=0.7, tires=0.92, clings=0.06, strong=0.08,
    sobers=0.8, raises=0.7, bluffs=0.01, shows=0.8, peeks=0.1, sideshows=0.6, hasty=0.2, accepts=0.9,
    agrees=0.7, obliges=0.2, blur=0.08,
)  # fmt: skip


def any_person(random: Random, looseness: float) -> Person:
    """`looseness` runs from 0 to 1, and is shared by a table, since families lean one way together."""

    def often(chance: float, usual: float, least: float, most: float) -> float:
        return usual if random.random() < chance else random.uniform(least, most)

    loose = min(1.0, max(0.0, looseness + random.gauss(0, 0.15)))
    deaf = random.random() < 0.15 + 0.3 * loose  # it takes no notice of the betting
    keeps = min(1.0, 0.16 + 0.55 * loose + 0.35 * loose**4)
    return Person(
        blind_turns=random.choices((0, 1, 2, 3, 4, 10), (46, 24, 15, 7, 6, 2))[0],
        stays_blind=often(0.5, 0, 0.1, 0.75),
        spooked=often(0.5, 0, 0.3, 1),
        blind_raise=often(0.4, 0, 0, 0.8) ** 2,
        keeps=keeps,
        nerves=1.0 if deaf else often(0.2, 1, 0.68 + 0.1 * loose, 1),
        respect=1.0 if deaf else often(0.35, 1, 0.5 + 0.25 * loose, 1),
        tires=often(0.8 if deaf else 0.4, 1, 0.75, 1),
        crowd=often(0.7, 1, 0.65, 1),
        clings=min(keeps, random.uniform(0.02, 0.15 + 0.15 * loose)),
        strong=min(
            keeps, random.choice((0.03, 0.05, 0.09, 0.09, 0.12, 0.17, 0.256, 0.35)) * random.uniform(0.8, 1.2)
        ),
        sobers=often(0.55, 1, 0.55, 1),
        raises=often(0.3, 1, 0.1, 1),
        whims=often(0.55, 0, 0, 0.6) ** 2,
        bluffs=often(0.45, 0, 0.05, 0.6) ** 2,
        floats=often(0.65, 0, 0, 0.55) ** 2,
        shows=often(0.3, random.choice((0, 1, 1, 1)), 0.05, 1),
        peeks=often(0.65, 0, 0, 1),
        sideshows=often(0.4, random.choice((0, 0, 1)), 0, 1),
        hasty=often(0.6, 0, 0, 1),
        accepts=often(0.5, random.choice((0, 1, 1, 1)), 0.2, 1),
        agrees=often(0.55, random.choice((0, 0, 1)), 0, 1),
        obliges=often(0.65, random.choice((0, 0, 0, 1)), 0, 1),
        proposes=often(0.75, 0, 0, 0.4),
        blur=often(0.4, 0, 0, 0.25),
    )


def behave(person: Person, spot: Spot, rows: list[Row], chances: list[float]) -> None:
    """Fills in the chance of each choice."""
    own, rivals, raises = rows[spot.seat], 0, 0.0
    for seat in range(len(rows)):
        rivals += seat != spot.seat and not rows[seat][OUT]
        raises += rows[seat][RISES]
    strong = _within(person, spot, person.strong * person.sobers**raises) * own[SEEN]
    if spot.question != NO_QUESTION:
        willing = person.accepts if spot.question == SIDESHOW else person.agrees
        lean(spot, chances, LOOK, 0.0 if person.blind_turns + person.stays_blind else 1.0)
        lean(spot, chances, REFUSE, 1 - willing * (1 - strong + strong * person.obliges))
        lean(spot, chances, ACCEPT, 1.0)
    elif not own[SEEN]:
        stays = 1.0 if own[BLIND_BETS] < person.blind_turns else person.stays_blind
        lean(spot, chances, LOOK, 1 - stays * (1 - person.spooked * (spot.stake > 2 or raises > 0)))
        lean(spot, chances, SHOW, 0.2 * person.shows)
        lean(spot, chances, RAISE, person.blind_raise)
        lean(spot, chances, BET, 1.0)
        lean(spot, chances, LOOK, 1.0)
    else:
        keeps = person.keeps * person.nerves ** log2(spot.stake) * person.respect ** (raises - own[RISES])
        keeps *= person.tires ** own[BETS] * person.crowd ** log2(rivals / 3)
        weak = min(1 - strong, 1 - _within(person, spot, max(keeps, person.clings)))
        _seen(person, spot, weak, strong, chances)


def _within(person: Person, spot: Spot, share: float) -> float:
    """How surely it counts its hand among this share of the best."""
    above = 1 - (spot.low + spot.high) / 2
    if not person.blur:
        return 1.0 if above <= share else 0.0
    return 1 / (1 + exp(min(30.0, (above / (share + 1e-6) - 1) / person.blur)))


def _seen(person: Person, spot: Spot, weak: float, strong: float, chances: list[float]) -> None:
    middling = max(0.0, 1 - weak - strong)
    asking = SHOW if may(spot, SHOW) else SIDESHOW
    asks = (person.shows if asking == SHOW else person.sideshows) * may(spot, asking)
    peeks = person.peeks * may(spot, SHOW)
    folding = weak * (1 - peeks) * (1 - person.bluffs)
    chances[FOLD] = folding * (1 - person.floats)
    chances[asking] = weak * peeks + (middling + strong * person.hasty) * asks
    chances[RAISE] = may(spot, RAISE) * (
        weak * (1 - peeks) * person.bluffs
        + middling * (1 - asks) * person.whims
        + strong * (1 - person.hasty * asks) * person.raises
    )
    lean(spot, chances, BET, 1.0)
    proposes = person.proposes * (1 - strong) * (spot.pot >= BIG_POT and may(spot, SHOWDOWN))
    for choice in range(WAIT):
        chances[choice] = proposes if choice == SHOWDOWN else chances[choice] * (1 - proposes)


def person_bot(person: Person) -> Policy:
    """For the real engine."""
    return Policy(partial(_mix, person))


def _mix(person: Person, view: View) -> Mix:
    spot, chances = spot_of(view), [0.0] * WAIT
    behave(person, spot, rows_of(view.table), chances)
    return mix_of(spot.seat, chances)
