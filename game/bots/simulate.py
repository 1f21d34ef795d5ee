"""Bots play each other through the real engine, to measure who wins."""

from collections.abc import Callable, Sequence
from functools import cache
from math import sqrt
from random import Random
from typing import NamedTuple

from game.bots.base import Bot, dice_for
from game.bots.roster import bot_named, character_of
from game.engine.play import apply, start
from game.engine.rules import PRACTICE, Rules
from game.engine.shuffle import LARGEST_SEED, deal
from game.engine.state import State, Verb
from game.engine.view import View, view_of

COACH, SOUND = "coach", "sound"  # the first is told which bots it faces

_CASTS = 10  # enough for each entrant to play both basic temperaments and all five sharp characters evenly
_PROGRESS_EVERY = 500
# Student's t at 95% for 1 to 9 degrees of freedom, where the series in `_t95` is too short.
_FEW = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262)


class Score(NamedTuple):
    name: str
    mean: float  # chips a deal
    ci95: float  # half the width of the 95% interval


def simulate(
    names: Sequence[str],
    rules: Rules,
    deals: int,
    seed: int,
    progress: Callable[[int], None] | None = None,
    fixed_seats: bool = False,
    coach: Callable[[Sequence[str]], Bot] | None = None,
) -> list[Score]:
    """One bot a seat, moved round one seat after each deal. `progress` is told how many deals are done.

    `coach` makes the bots named COACH and SOUND, given the character in each seat, or none.
    """
    seats = len(names)
    if seats != rules.seats:
        raise ValueError(f"this table has {rules.seats} seats, so it needs {rules.seats} bots, not {seats}")
    if deals < 1:
        raise ValueError("the number of deals must be at least 1")
    if rules != PRACTICE and "expert" in names:
        raise ValueError("expert plays only the Practice table")

    @cache
    def seated(lap: int, shift: int) -> list[Bot]:
        entrants = [(names[seat], seat + lap) for seat in (*range(shift, seats), *range(shift))]
        characters = [character_of(*entrant) for entrant in entrants]
        return [
            coach(characters if name == COACH else ())
            if coach and name in (COACH, SOUND)
            else bot_named(name, at)
            for name, at in entrants
        ]

    # Drawn, not counted up, so that runs with neighbouring seeds share no deals.
    seeds = Random(seed)
    totals, squares = [0.0] * seats, [0.0] * seats
    for number in range(deals):
        lap, shift = (0, 0) if fixed_seats else divmod(number, seats)
        table = play_round(seated(lap % _CASTS, shift), rules, seeds.randint(1, LARGEST_SEED)).table
        for seat in range(seats):
            entrant = (seat + shift) % seats
            won = float(table.chips[seat] - table.loans[seat] - rules.stack_chips)
            totals[entrant] += won
            squares[entrant] += won * won
        if progress and ((number + 1) % _PROGRESS_EVERY == 0 or number + 1 == deals):
            progress(number + 1)
    return [
        Score(name, total / deals, _ci95(total, square, deals, rules))
        for name, total, square in zip(names, totals, squares, strict=True)
    ]


def play_round(
    bots: Sequence[Bot], rules: Rules, seed: int, dealer: int | None = None, watched: int | None = None
) -> State:
    """One round, by default dealt by the last seat. It plays as `decide` would, but rereads the moves less.

    It stops early if the `watched` seat folds.
    """
    dealer = rules.seats - 1 if dealer is None else dealer
    state = start(rules, deal(rules, seed, dealer), dealer)
    decisions = [0] * rules.seats
    known = [view_of(state, None).hands] * rules.seats
    while (seat := state.table.turn) is not None and (
        watched is None or state.table.status[watched] != "folded"
    ):
        action = bots[seat](View(state.table, seat, known[seat]), dice_for(seed, seat, decisions[seat]))
        decisions[seat] += 1
        state = apply(state, action)
        if action.verb is Verb.LOOK:
            known[seat] = view_of(state, seat).hands
        elif action.verb is Verb.ACCEPT:
            known = [view_of(state, other).hands for other in range(rules.seats)]
    return state


def _ci95(total: float, squares: float, deals: int, rules: Rules) -> float:
    if deals == 1:
        return 4.0 * rules.cap  # one deal says nothing: this spans every possible result
    variance = max(0.0, squares - total * total / deals) / (deals - 1)
    return _t95(deals - 1) * sqrt(variance / deals)


def _t95(freedom: int) -> float:
    return _FEW[freedom - 1] if freedom <= len(_FEW) else 1.96 + 2.372 / freedom + 2.823 / freedom**2
