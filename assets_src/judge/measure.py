"""The figures of docs/coach.md and docs/bots.md, from the real engine unless a part says otherwise.

Training deals from no seed, so every deal here is new.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import chdir, redirect_stdout
from functools import partial
from io import StringIO
from itertools import islice
from math import hypot
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

import numpy as np

from assets_src.judge import strangers as held_out
from assets_src.judge.arena import play_deals, shipped
from assets_src.judge.league import any_rules, characters, family
from assets_src.judge.people import RULE
from assets_src.judge.rollout import Company, Rollouts, estimate, policy_of
from assets_src.judge.seating import Player, seated
from assets_src.judge.turns import MIXED, SOUND
from game.bots.base import Bot, Dice, decide
from game.bots.learned.master import MASTER_FILE
from game.bots.roster import bot_playing
from game.bots.sharp import STYLES
from game.bots.simulate import play_round
from game.bots.standing import standing, standing_span
from game.cli import main as cli
from game.coach.judge import SOUND_FILE, TOLD_FILE, Judgement, coach_bot, judge
from game.coach.reasons import Figure, Reason, reason_for
from game.coach.rivals import rivals_at
from game.coach.verdicts import Grade, graded
from game.engine.options import bet_range
from game.engine.play import apply, start
from game.engine.ranking import Category, category_of
from game.engine.record import Record
from game.engine.rules import PRACTICE, Rules
from game.engine.shuffle import LARGEST_SEED, Deal, deal
from game.engine.state import Action, State, Verb
from game.engine.strength import strength_under
from game.engine.variations import VARIATIONS
from game.engine.view import View, view_of
from game.records.toml import write_record

_FOUR = Rules(seats=4)
_ELSEWHERE = {
    **{f"{seats} seats": Rules(seats=seats) for seats in (2, 6, 9)},
    **{name: _FOUR._replace(variation=VARIATIONS[name]) for name in ("ak47", "muflis")},
    **{
        name: _FOUR._replace(variation=VARIATIONS[name]) for name in ("muflis + ak47", "joker + best-of-four")
    },
    "chaal limit 8": _FOUR._replace(chaal_limit=8),
}

Seats = Callable[
    [int], Sequence[Bot]
]  # the rivals, clockwise from the measured seat, in the deal of this number


def winnings(effort: float, seed: int) -> None:
    print("Chips a deal that obeying wins, with the 95% interval: sound play, and told who the bots are")
    tables = [(f"Practice, seat 1, {level}", PRACTICE, level) for level in ("basic", "sharp", "expert")]
    for name, rules, level in (*tables, ("The default Classic table", _FOUR, "sharp")):
        rivals, cells = rivals_at(level, rules.seats), []
        bots = [bot_playing(rival) for rival in rivals[1:]]
        for told in ((), rivals):
            gains, lucks = played(remembering(coach_bot(told)), _always(bots), rules, 20_000 * effort, seed)
            cells.append(_shown(*mean_of(gains, lucks)))
        print(f"{name:32}", *cells, f"{len(gains):,} deals", flush=True)


def strangers(effort: float, seed: int) -> None:
    """The same deals are played by the one-line rule and by the coach."""
    print("Against people whom training never met: the rule, sound play, and the lead, in chips a deal")
    for name, rules in ({"4 seats": _FOUR} | _ELSEWHERE).items():
        leads, coach = [], remembering(coach_bot())
        for table in held_out.TABLES:
            seats, deals = (
                partial(held_out.rivals, table, rules.seats - 1),
                effort * (10_000 if rules == _FOUR else 1500),
            )
            rule, lucks = played(bot_playing("simple"), seats, rules, deals, seed)
            sound, _ = played(coach, seats, rules, deals, seed)
            leads.append(mean_of(sound - rule, lucks))
            cells = (_shown(*each) for each in (mean_of(rule, lucks), mean_of(sound, lucks), leads[-1]))
            print(f"{name:22}{table:24}", *cells, flush=True)
            seed += 1
        mean, ci95 = fmean(lead for lead, _ in leads), hypot(*(ci95 for _, ci95 in leads)) / len(leads)
        print(f"{name:22}{'mean lead':24}", _shown(mean, ci95), f"{len(rule):,} deals a table", flush=True)


def master(effort: float, seed: int) -> None:
    """At compiled tables, which are twenty times quicker."""
    print("Chips a deal that one Master wins against three of each")
    deals, roles = max(100, round(40_000 * effort)), (shipped(MIXED), shipped(SOUND))
    rivals: dict[str, Player] = {"simple": RULE, "sound": 1}
    rivals.update({name: name for name in (*STYLES, "mira", "arun")})
    for name, rival in rivals.items():
        tables = [
            seated(_FOUR, [0 if seat == hero else rival for seat in range(4)], hero) for hero in range(4)
        ]
        won, error = estimate(play_deals(tables, roles, deals, seed))
        print(f"{name:12}", _shown(won, 1.96 * error), flush=True)


def remembering(coach: Bot) -> Bot:
    """For one seat under one set of rules. The same betting comes again and again, and is judged only once."""
    advised: dict[tuple[object, ...], Action] = {}

    def play(view: View, dice: Dice) -> Action:
        table = view.table
        if len(table.moves) > 12:
            return coach(view, dice)
        key = view.hand and standing_span(view.hand, table), table.dealer, tuple(table.moves)
        if key not in advised:
            advised[key] = coach(view, dice)
        return advised[key]

    return play


def played(bot: Bot, rivals: Seats, rules: Rules, deals: float, seed: int) -> tuple[Any, Any]:
    """What the bot wins from the first seat in each deal, in boots, and measures of its luck that average 0."""
    random, gains, lucks = Random(seed), [], []
    for number in range(max(30, int(deals))):
        lap, dealer = divmod(number, rules.seats) if rules.deal_moves else (0, rules.seats - 1)
        table, dealt = play_round(
            [bot, *rivals(lap)], rules, random.randint(1, LARGEST_SEED), dealer, watched=0
        )
        gains.append(float(table.chips[0] - table.loans[0] - rules.stack_chips) / rules.boot)
        luck = _luck([standing(hand, table) for hand in dealt.hands])
        lucks.append([1.0, *(luck[0] - luck.mean(0))])
    return np.array(gains), np.array(lucks)


def mean_of(gains: Any, lucks: Any) -> tuple[float, float]:
    """With its 95% interval. The luck of the cards is regressed out, which narrows that and biases nothing."""
    fit, *_ = np.linalg.lstsq(lucks, gains)
    return fit[0], 1.96 * np.std(gains - lucks @ fit) / len(gains) ** 0.5


def _always(bots: Sequence[Bot]) -> Seats:
    return lambda _number: bots


def _shown(mean: float, ci95: float) -> str:
    return f"{mean:+7.2f} ± {ci95:.2f}"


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


def decisions(random: Random) -> Iterator[tuple[Judgement, Action, Deal, Company]]:
    """A beginner's, at tables like those of the league: half are a basic bot's, and the rest the coach's or any move."""
    while True:
        rules = any_rules(random, 0.25)
        count, draw = rules.seats - 1, random.random()
        rivals: list[Any] = ["mira", "arun"] if rules == PRACTICE and draw < 0.6 else []
        company = [
            "mira",
            *(rivals or (characters(random, count, 0) if draw > 0.8 else family(random, count))),
        ]
        bots, seed = [policy_of(player) for player in company], random.randint(1, LARGEST_SEED)
        dealer = random.randrange(rules.seats) if rules.deal_moves else rules.seats - 1
        state = start(rules, deal(rules, seed, dealer), dealer)
        while (seat := state.table.turn) is not None and 0 in state.table.active:
            action = decide(bots[seat], state, seat, seed)
            if seat == 0:
                judgement = judge(view_of(state, 0))
                action = _beginner(judgement, action, random)
                yield judgement, action, state.deal, company
            state = apply(state, action)


def _beginner(judgement: Judgement, basic: Action, random: Random) -> Action:
    table, whim = judgement.view.table, random.random()
    if whim < 0.5 or not judgement.best:
        return basic
    verb = judgement.best if whim < 0.85 else random.choice(list(judgement.values))
    between = whim >= 0.85 and verb is Verb.BET and table.rules.any_amount
    return Action(0, verb, random.choice(bet_range(table, 0)) if between else None)


def mistakes(effort: float, seed: int) -> None:
    """Each is played out 2,000 times beside the advised move, against the very rivals at whose table it was made."""
    random, leads, costs, grades = Random(seed), [], [], dict.fromkeys(Grade, 0)
    for judgement, action, _, company in decisions(random):
        decision = graded(judgement, action)
        grades[decision.grade] += 1
        if decision.grade is Grade.MISTAKE and judgement.best and random.random() < 0.2:
            lead = Rollouts(judgement.view, company, random.getrandbits(53)).lead(
                Action(0, judgement.best), action, 2000
            )
            boot = judgement.view.table.rules.boot
            leads.append(lead)
            costs.append((decision.cost / boot, lead.value / boot))
            if len(leads) >= 150 * effort:
                break
    print("A beginner's moves:", ", ".join(f"{count} {grade}" for grade, count in grades.items()))
    print(
        f"Of {len(leads)} mistakes, rollouts find worse than the advised move: {sum(lead > 0 for lead, _ in leads)}"
    )
    print(f"  by two standard errors or more: {sum(lead > 2 * error for lead, error in leads)}")
    print(f"  better, by two standard errors or more: {sum(lead < -2 * error for lead, error in leads)}")
    print("  mean cost in boots: said {:.1f}, found {:.1f}".format(*np.mean(costs, 0)))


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
    """The judge's chances, against the cards really dealt and what the rivals really did."""
    random, outcomes = Random(seed), defaultdict(list)
    for judgement, _, dealt, company in islice(decisions(random), int(20_000 * effort)):
        reason = reason_for(judgement)
        if reason.figure:
            outcomes[reason.figure.name, round(10 * reason.chance)].append(truth(reason, judgement, dealt))
        if judgement.all_fold is not None:
            folded = _all_fold(State(judgement.view.table, dealt), company, random)
            outcomes["ALL_FOLD", round(10 * judgement.all_fold)].append(folded)
    print("Times in 10: said -> happened, where it was said 200 times or more")
    for name in (*Figure.__members__, "ALL_FOLD"):
        rows = {said: outcomes[name, said] for said in range(11) if len(outcomes[name, said]) >= 200}
        print(f"{name:9}", "  ".join(f"{said} -> {10 * fmean(row):.1f}" for said, row in rows.items()))


def _all_fold(state: State, company: Company, random: Random) -> float:
    state = apply(state, Action(0, Verb.RAISE))
    while seat := state.table.turn:
        state = apply(state, policy_of(company[seat])(view_of(state, seat), random.random))
    return state.table.active == [0]


def footprint(effort: float, seed: int) -> None:
    """One call of `teen-patti advise`, on a record for each of a beginner's decisions; and the judge's files."""
    with TemporaryDirectory() as folder:
        files = [f"{number}.toml" for number in range(max(1, int(3000 * effort)))]
        for file, (judgement, _, dealt, _) in zip(files, decisions(Random(seed)), strict=False):
            table = judgement.view.table
            actions = tuple(move.action for move in table.moves)
            record = Record(table.rules, dealt, table.dealer, None, actions)
            Path(folder, file).write_text(write_record(record), encoding="utf-8")
        with chdir(folder), redirect_stdout(StringIO()):
            began, status, ended = process_time(), cli(["advise", "--json", *files]), process_time()
    print(f"advise: {len(files):,} records in {ended - began:.1f} s of CPU time, with status {status}")
    sizes = {file.name: file.stat().st_size for file in (SOUND_FILE, TOLD_FILE, MASTER_FILE)}
    print(f"Weights: {sum(sizes.values()):,} bytes, {sizes}")
