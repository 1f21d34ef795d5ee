"""Whether rollouts bear an answer out. Every move meets the same deals and dice, and sound play follows it."""

from collections.abc import Sequence
from math import hypot
from random import Random
from statistics import fmean

from assets_src.judge.people import CALLER, CAUTIOUS, RULE
from assets_src.judge.rollout import Company, Estimate, Rollouts, estimate, policy_of
from game.bots.base import decide
from game.bots.roster import MASTER
from game.coach.judge import Judgement, coach_bot
from game.coach.rivals import PERSON
from game.coach.verdicts import Grade, graded
from game.engine.play import apply
from game.engine.state import Action, State, Status, Table, Verb
from game.features.learn.puzzles.model import Puzzle

RIVALS = (CAUTIOUS, CALLER, MASTER)  # each fills a whole table; the likeliest to refute an answer is first
HEDGES = (Verb.SHOW, Verb.SIDESHOW)  # right for not knowing who sits there, so hardly ever best against all
_ROUNDS = (200, 800, 3200)  # a move, for as long as its lead is in doubt
# How far an answer may trail another move at one table, in the review's margins.
_NEARLY, _HEDGED, _ALSO_RIGHT = 0.5, 1.0, 1.5


def companies(puzzle: Puzzle, table: Table) -> list[Company]:
    """Whom the answer must hold against. For a puzzle about a habit, those are the characters seated."""
    if puzzle.habit:
        return [(PERSON, *puzzle.rivals)]
    # Reading the Master's betting is slow, and that of a seat which has packed changes nothing.
    packed = {move.action.seat for move in table.moves if move.action.verb is Verb.FOLD}
    return [[RULE if seat in packed else rival for seat in range(table.rules.seats)] for rival in RIVALS]


def holds(puzzle: Puzzle, seed: int, errors: float = 1.5) -> bool:
    """No move is clearly better in any company, and on average the answer leads each.

    Both must be so by this many standard errors. A second proof gives a negative number, for the benefit of the doubt.
    """
    judgement, random = puzzle.position().judged(), Random(f"{seed} {puzzle.id}")
    others = sorted(
        judgement.values.keys() - {puzzle.answer}, key=lambda verb: (-judgement.values[verb], verb)
    )
    least = dict.fromkeys(others, -judgement.margin * (_HEDGED if puzzle.answer in HEDGES else _NEARLY))
    if puzzle.answer is Verb.SIDESHOW:
        # None was found that leads every move, so it need lead only those that the puzzle marks wrong.
        right = [verb for verb in others if graded(judgement, Action(0, verb)).grade is not Grade.MISTAKE]
        least |= dict.fromkeys(right, -judgement.margin * _ALSO_RIGHT)
        others = [verb for verb in others if verb not in right]
    tables = []
    for company in companies(puzzle, judgement.view.table):
        tables.append(Rollouts(judgement.view, company, random.getrandbits(53), told=bool(puzzle.habit)))
        if not all(_leads(tables[-1:], puzzle.answer, verb, least[verb], errors) for verb in least):
            return False
    return all(_leads(tables, puzzle.answer, verb, 0, errors) for verb in others)


def _leads(tables: Sequence[Rollouts], answer: Verb, other: Verb, least: float, errors: float) -> bool:
    """Whether the answer's mean lead at these tables is so many standard errors above `least`."""
    for count in _ROUNDS:
        leads = [table.lead(Action(0, answer), Action(0, other), count) for table in tables]
        lead, error = fmean(one.value for one in leads), hypot(*(one.error for one in leads)) / len(leads)
        if abs(lead - least) >= 3 * error:
            break
    return lead - errors * error > least


def engine_lead(puzzle: Puzzle, company: Company, rounds: int, seed: int) -> Estimate:
    """The answer's lead over the judge's next best move, with whole deals played by the real engine. It is slow."""
    judgement = puzzle.position().judged()
    table, runner_up = judgement.view.table, _runner_up(judgement, puzzle.answer)
    bots = [coach_bot(("", *puzzle.rivals) if puzzle.habit else ()), *map(policy_of, company[1:])]

    def chips(state: State, verb: Verb, dice: int) -> float:
        state = apply(state, Action(0, verb))
        while (turn := state.table.turn) is not None and state.table.status[0] is not Status.FOLDED:
            state = apply(state, decide(bots[turn], state, turn, dice))
        return float(state.table.chips[0] - state.table.loans[0])

    states = (State(table, deal) for deal in Rollouts(judgement.view, company, seed).deals(rounds))
    return estimate(
        [
            chips(state, puzzle.answer, dice) - chips(state, runner_up, dice)
            for dice, state in enumerate(states, seed)
        ]
    )


def _runner_up(judgement: Judgement, answer: Verb) -> Verb:
    return max(judgement.values.keys() - {answer}, key=lambda verb: (judgement.values[verb], verb))
