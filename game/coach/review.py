"""Judging a seat's decisions in a Practice round by the Expert's strategy, on what that seat could know."""

from math import sqrt
from random import Random
from typing import NamedTuple

from game.bots.strategy import WHOLE, Strategy
from game.bots.strategy_tree import SEATS, Step, index_of, position, route, steps
from game.coach.review_worth import Branch, Judge, Outlook, Worth, narrowed, outlook
from game.engine.job import Job
from game.engine.rules import PRACTICE
from game.engine.state import Table, Verb
from game.engine.view import View

RARE = 1e-5  # a line that three Experts reach less often than this is too little practised to trust

_DETAILS = (100, 400, 1600, 6400, 25600)
_SURE = 3.0  # standard errors
_CLOSE_ENOUGH = 0.04  # chips of standard error
_EFFORT = 200_000  # decisions walked in a round, shared among its verdicts


class Verdict(NamedTuple):
    move: int  # its index in table.moves
    frequencies: dict[Verb, float]  # how often the Expert takes each legal action there
    cost: float  # chips lost beside the best action; 0 if sampling cannot tell the two apart
    reliable: bool


class Choice(NamedTuple):
    chips: float  # won or paid at once
    branches: list[Branch]  # where play goes on


def review(strategy: Strategy, view: View) -> Job[list[Verdict]]:
    """A verdict on each of the viewer's moves.

    A look out of turn is weighed against waiting: its one frequency is how often the Expert looks next turn.
    """
    table, seat = view.table, view.seat
    if table.rules != PRACTICE:
        raise ValueError("only a Practice round can be judged")
    own = [index for index, move in enumerate(table.moves) if move.action.seat == seat]
    outlooks: dict[bool, Outlook] = {}
    verdicts = []
    for index in own:
        seen = table.moves[index].seen
        if seen not in outlooks:
            outlooks[seen] = yield from outlook(strategy, view.hand if seen else None)
        verdict = yield from _verdict(strategy, table, index, outlooks[seen], _EFFORT // len(own))
        verdicts.append(verdict)
    return verdicts


def _verdict(strategy: Strategy, table: Table, index: int, known: Outlook, effort: int) -> Job[Verdict]:
    seat, verb, _ = table.moves[index].action
    me = position(table, seat)
    before = table._replace(moves=table.moves[:index], turn=seat)
    here, reach = yield from _arrive(strategy, before, known)
    judge = Judge(strategy, me, known, Random(index).random)
    if here.line.spot.turn != me:
        looks, choices = _look_or_wait(judge, here, me)
        frequencies, chosen = {Verb.LOOK: looks}, 0
    else:
        rows = zip(steps(here.line.spot), strategy.shares(here.line), strict=True)
        frequencies = {step.verb: row[known.bucket or 0] / WHOLE for step, row in rows}
        legal = [*steps(here.line.spot), *_early_show(before, here)]
        frequencies = {step.verb: frequencies.get(step.verb, 0.0) for step in legal}
        choices = [_choice(judge, [(here, step)]) for step in legal]
        chosen = list(frequencies).index(verb)
    cost = yield from _cost(judge, choices, chosen, effort)
    return Verdict(index, frequencies, cost, here.line.own is not None and reach >= RARE)


def _arrive(strategy: Strategy, table: Table, known: Outlook) -> Job[tuple[Branch, float]]:
    """The line so far with what it tells of each hand, and how often three Experts play it."""
    line, ranges, reach = strategy.opening, [known.chances] * SEATS, 1.0
    for verb in route(table):
        mover, index = line.spot.turn, index_of(line.spot, verb)
        chance, ranges[mover] = narrowed(ranges[mover], strategy.shares(line)[index])
        line, reach = strategy.after(line, index), reach * chance
        yield
    return Branch(1.0, line, tuple(ranges)), reach


def _early_show(table: Table, here: Branch) -> list[Step]:
    """A rival's look out of turn allows a show one turn sooner than the Expert's tree has it."""
    spot = here.line.spot
    lookers = {move.action.seat for move in table.moves if move.action.verb is Verb.LOOK}
    folders = {move.action.seat for move in table.moves if move.action.verb is Verb.FOLD}
    if len(folders) != 1 or len(lookers - folders) != 2 or any(s.verb is Verb.SHOW for s in steps(spot)):
        return []
    return [steps(spot)[index_of(spot, Verb.BET)]._replace(verb=Verb.SHOW, ends=True)]


def _choice(judge: Judge, forks: list[tuple[Branch, Step]]) -> Choice:
    taken = [judge.take(*fork) for fork in forks]
    return Choice(sum(chips for chips, _ in taken), [branch for _, branch in taken if branch])


def _look_or_wait(judge: Judge, here: Branch, me: int) -> tuple[float, list[Choice]]:
    """The two differ only where the Expert would have stayed blind on its next turn."""
    waiting, reached, looks = [here], 0.0, 0.0
    looking, staying = [], []
    while waiting:
        branch = waiting.pop()
        spot, forks = branch.line.spot, judge.forks(branch)
        if spot.turn != me:
            waiting += _choice(judge, forks).branches
            continue
        reached += branch.chance
        look = steps(spot)[index_of(spot, Verb.LOOK)]
        for fork, step in forks:
            if step == look:
                looks += fork.chance
            else:
                looking.append((fork, look))
                staying.append((fork, step))
    return looks / reached if reached else 1.0, [_choice(judge, looking), _choice(judge, staying)]


def _cost(judge: Judge, choices: list[Choice], chosen: int, effort: int) -> Job[float]:
    """Estimate roughly, then more finely for as long as some other choice may be the best."""
    rivals = [index for index in range(len(choices)) if index != chosen]
    worths: dict[int, Worth] = {}

    def lead(index: int, over: int) -> tuple[float, float]:
        a, b = worths[index], worths[over]
        return a.chips - b.chips, sqrt(a.variance + b.variance)

    for detail in _DETAILS:
        begun = judge.decisions
        for index in (chosen, *rivals):
            chips, variance = yield from judge.worth(choices[index].branches, detail)
            worths[index] = Worth(chips + choices[index].chips, variance)
        best = max((chosen, *rivals), key=lambda index: worths[index].chips)
        leads = {index: lead(best, index) for index in rivals}
        rivals = [index for index, (gap, error) in leads.items() if gap <= _SURE * error]
        if all(lead(index, chosen)[1] <= _CLOSE_ENOUGH for index in rivals):
            break
        if judge.decisions + 3 * (judge.decisions - begun) > effort:
            break
    gaps = [lead(index, chosen) for index in worths]
    return max((gap for gap, error in gaps if gap > _SURE * error + 1e-9), default=0.0)
