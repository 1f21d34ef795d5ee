"""The figures of docs/coach.md, from the real engine, bots and judge. Training deals from no seed, so all are new."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import chdir, redirect_stdout
from functools import cache
from io import StringIO
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any
from zlib import compress

import numpy as np

from assets_src.judge.rollout import Rollouts, remembering_coach
from game.bots.base import decide
from game.bots.roster import bot_playing, character_of
from game.bots.simulate import play_round
from game.bots.standing import standing
from game.cli import main as cli
from game.coach.judge import Judgement, judge
from game.coach.network import weights_file
from game.coach.reasons import Figure, Reason, reason_for
from game.coach.rivals import Rivals, rivals_at
from game.coach.verdicts import Grade, graded
from game.engine.options import bet_range
from game.engine.play import apply, start
from game.engine.ranking import Category, category_of
from game.engine.record import Record
from game.engine.rules import PRACTICE, Rules
from game.engine.shuffle import LARGEST_SEED, Deal, deal
from game.engine.state import Action, Verb
from game.engine.strength import strength_under
from game.engine.variations import VARIATIONS
from game.engine.view import view_of
from game.records.toml import write_record

_FOUR = Rules(seats=4)
_HOUSES = {
    "pot limit 16": _FOUR._replace(pot_limit=16),
    "pot limit 1024, no blind limit": _FOUR._replace(pot_limit=1024, blind_limit=0),
    "boot 25, blind limit 1, no sideshow": _FOUR._replace(boot=25, blind_limit=1, sideshow=False),
    "show_blind, split ties, A-2-3 lowest": _FOUR._replace(show_blind=True, show_tie="split", a23="lowest"),
}


def winnings(effort: float, seed: int) -> None:
    print("Boots a deal that obeying the coach wins, with the 95% interval")
    for level, deals in (("basic", 66_000), ("sharp", 66_000), ("expert", 30_000)):
        _row(f"Practice, seat 1, {level}", PRACTICE, level, deals * effort, seed)
    _row("Classic, three sharp", _FOUR, "sharp", 60_000 * effort, seed)


def breadth(effort: float, seed: int) -> None:
    print("The same on other Classic tables, against sharp")
    tables = {name: _FOUR._replace(variation=each) for name, each in list(VARIATIONS.items())[1:]}
    tables |= {f"{seats} seats": Rules(seats=seats) for seats in (2, 3, 6, 10)}
    for name, rules in (tables | _HOUSES).items():
        _row(name, rules, "sharp", 2000 * effort, seed)


def _row(name: str, rules: Rules, level: str, deals: float, seed: int) -> None:
    """On the Classic table the deal moves round, and the sharp characters take turns.

    The luck of the cards is regressed out. Its measures average exactly 0, so that narrows the interval and
    biases nothing.
    """
    random, gains, lucks, promises = Random(seed), [], [], []
    opening = start(rules, deal(rules, 1, rules.seats - 1), rules.seats - 1)
    promise = cache(lambda seat, rivals: judge(view_of(opening, seat), rivals).value / rules.boot - 1)
    coach = cache(lambda _seat, rivals: remembering_coach(rivals))
    for number in range(max(30, int(deals))):
        lap, seat = (0, 0) if rules == PRACTICE else divmod(number, rules.seats)
        rivals = tuple(
            character_of(level, (other - seat) % rules.seats + lap) for other in range(rules.seats)
        )
        bots = [
            coach(seat, rivals) if other == seat else bot_playing(kind) for other, kind in enumerate(rivals)
        ]
        table, dealt = play_round(bots, rules, random.randint(1, LARGEST_SEED))
        gains.append(float(table.chips[seat] - table.loans[seat] - rules.stack_chips) / rules.boot)
        promises.append(promise(seat, rivals))
        luck = _luck([standing(hand, table) for hand in dealt.hands])
        lucks.append([1.0, *(luck[seat] - luck.mean(0))])
    fit, *_ = np.linalg.lstsq(lucks, gains)
    ci95, plain_ci95 = 1.96 * np.std([gains - np.array(lucks) @ fit, gains], 1) / len(gains) ** 0.5
    plain = f"plain mean {fmean(gains):+.2f} ± {plain_ci95:.2f}; promised {fmean(promises):+.2f}"
    print(f"{name:40}{fit[0]:+7.2f} ± {ci95:.2f}  {len(gains):,} deals; {plain}", flush=True)


def _luck(standings: list[float]) -> Any:
    """A row a seat: how good its hand is, and how good the runner-up is, if it holds the best and if not."""
    second, first = sorted(standings)[-2:]
    terms = (1, first**4, second, second**4, second**12)
    return np.array(
        [
            [own, own**4, *(term * (own == top) for top in (first, second) for term in terms)]
            for own in standings
        ]
    )


def decisions(random: Random) -> Iterator[tuple[Judgement, Action, Deal, Rivals]]:
    """A beginner's, at both tables: half are a basic bot's, and the rest the coach's or any legal move."""
    while True:
        level, rules = random.choice(("basic", "basic", "sharp", "expert")), PRACTICE
        if random.random() < 0.5:
            level, rules = "sharp", _FOUR
            if random.random() < 0.5:
                rules = Rules(
                    seats=random.choice(range(2, 11)), variation=random.choice(list(VARIATIONS.values()))
                )
        seed, rivals = random.randint(1, LARGEST_SEED), rivals_at(level, rules.seats)
        dealer = random.randrange(rules.seats) if rules.deal_moves else rules.seats - 1
        state = start(rules, deal(rules, seed, dealer), dealer)
        while (seat := state.table.turn) is not None and 0 in state.table.active:
            action = decide(bot_playing(rivals[seat]), state, seat, seed)
            if seat == 0:
                judgement = judge(view_of(state, 0), rivals)
                action = _beginner(judgement, decide(bot_playing("mira"), state, 0, seed), random)
                yield judgement, action, state.deal, rivals
            state = apply(state, action)


def _beginner(judgement: Judgement, basic: Action, random: Random) -> Action:
    table, whim = judgement.view.table, random.random()
    if whim < 0.5 or not judgement.best:
        return basic
    verb = judgement.best if whim < 0.85 else random.choice(list(judgement.values))
    between = whim >= 0.85 and verb is Verb.BET and table.rules.any_amount
    return Action(0, verb, random.choice(bet_range(table, 0)) if between else None)


def mistakes(effort: float, seed: int) -> None:
    """Each is played out until the advised move leads or trails by three standard errors, or 3,200 times."""
    random, leads, grades = Random(seed), [], dict.fromkeys(Grade, 0)
    for judgement, action, _, rivals in decisions(random):
        decision = graded(judgement, action)
        grades[decision.grade] += 1
        if decision.grade is Grade.MISTAKE and judgement.best:
            rollouts = Rollouts(judgement.view, rivals, random.getrandbits(53))
            for count in (100, 200, 400, 800, 1600, 3200):
                lead, error = rollouts.lead(Action(0, judgement.best), action, count)
                if abs(lead) > 3 * error:
                    break
            leads.append((lead, error))
            if len(leads) >= 500 * effort:
                break
    print("A beginner's moves:", ", ".join(f"{count} {grade}" for grade, count in grades.items()))
    print(f"Rollouts find worse than the advised move: {sum(lead > 0 for lead, _ in leads)}")
    print(f"  by two standard errors or more: {sum(lead > 2 * error for lead, error in leads)}")
    print(f"  better, by two standard errors or more: {sum(lead < -2 * error for lead, error in leads)}")


def truth(reason: Reason, judgement: Judgement, dealt: Deal) -> float:
    """What the reason's chance is the mean of."""
    table, seat = judgement.view.table, judgement.view.seat or 0
    strength = strength_under(table.rules, table.joker)
    own, others = strength(dealt.hands[seat]), [strength(dealt.hands[read.seat]) for read in judgement.reads]
    if reason.rival and reason.figure in (Figure.AHEAD, Figure.PAIR):
        theirs = strength(dealt.hands[reason.rival.seat])
        return theirs > own if reason.figure is Figure.AHEAD else category_of(theirs) >= Category.PAIR
    if reason.figure is Figure.OUTRIGHT:
        return own > max(others)
    return (own >= max(others)) / (1 + others.count(own))


def figures(effort: float, seed: int) -> None:
    """Against the cards really dealt, in bulk; and one by one, against 600 redraws."""
    random = Random(seed)
    outcomes, gaps = defaultdict(list), defaultdict(list)
    for number, (judgement, _, dealt, rivals) in zip(
        range(int(60_000 * effort)), decisions(random), strict=False
    ):
        reason = reason_for(judgement)
        if reason.figure:
            outcomes[reason.figure, round(10 * reason.chance)].append(truth(reason, judgement, dealt))
            if number % 100 == 0:
                redraws = Rollouts(judgement.view, rivals, number).deals(600)
                exact = fmean(truth(reason, judgement, each) for each in redraws)
                gaps[reason.figure].append(abs(reason.chance - exact))
    print("Times in 10: said -> happened, where it was said 200 times or more")
    for figure in Figure:
        rows = {said: outcomes[figure, said] for said in range(11) if len(outcomes[figure, said]) >= 200}
        print(f"{figure.name:9}", "  ".join(f"{said} -> {10 * fmean(row):.1f}" for said, row in rows.items()))
    for figure, row in gaps.items():
        near = sum(gap <= 0.1 for gap in row)
        print(
            f"{figure.name:9} {near} of {len(row)} within 0.1 of the redraws; mean gap {fmean(row):.3f}, most {max(row):.2f}"
        )


def footprint(effort: float, seed: int) -> None:
    """One call of `teen-patti advise`, on a record for each of a beginner's decisions; and the judge's files."""
    with TemporaryDirectory() as folder:
        files = [f"{number}.toml" for number in range(max(1, int(30_000 * effort)))]
        for file, (judgement, _, dealt, _) in zip(files, decisions(Random(seed)), strict=False):
            table = judgement.view.table
            actions = tuple(move.action for move in table.moves)
            record = Record(table.rules, dealt, table.dealer, None, actions)
            Path(folder, file).write_text(write_record(record), encoding="utf-8")
        with chdir(folder), redirect_stdout(StringIO()):
            began, status, ended = process_time(), cli(["advise", "--json", *files]), process_time()
    print(f"advise: {len(files):,} records in {ended - began:.1f} s of CPU time, with status {status}")
    own = [file.read_bytes() for file in weights_file("").parent.iterdir() if file.is_file()]
    print(
        f"game/coach: {sum(map(len, own)):,} bytes; {sum(len(compress(each, 9)) for each in own):,} deflated"
    )


PARTS: dict[str, Callable[[float, int], None]] = {
    part.__name__: part for part in (winnings, breadth, mistakes, figures, footprint)
}
