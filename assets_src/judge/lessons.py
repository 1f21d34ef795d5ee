"""Many tables at once, each played up to its learner's next decision: the positions that training sees."""

from itertools import combinations
from random import Random
from typing import Any, NamedTuple

import numpy as np

from assets_src.judge.fast_bots import (
    EXPERT,
    FIRST_BASIC,
    FIRST_SHARP,
    PERSON,
    Book,
    decide,
    in_between,
    play,
)
from assets_src.judge.fast_table import (
    MOST_SEATS,
    OVER,
    FastTable,
    allowed,
    ends,
    price,
    roll,
    share,
    spot_of,
    start,
)
from assets_src.solver.compiled import compiled
from game.bots.sharp import CHARACTERS, STYLES
from game.bots.standing import standing_span
from game.coach.inputs import (
    BET,
    FOLD,
    FRESH_ROW,
    LOOK,
    OUT,
    RAISE,
    SEEN,
    WAIT,
    Spot,
    rival_inputs,
    table_inputs,
)
from game.coach.outputs import ILLEGAL, PAIR_STANDING, best_choice, unit, worth
from game.coach.rivals import KINDS
from game.engine import play as engine
from game.engine.cards import DECK
from game.engine.rules import PRACTICE, Rules
from game.engine.shuffle import Deal
from game.engine.strength import strength_under
from game.engine.variations import VARIATIONS

_SPOT, _ROWS = (
    Spot(0, 0, 0, 0, False, 0, 2, 1, 0, 0, 64, 0, False, False, False, False),
    [list(FRESH_ROW)] * 2,
)
TABLE_INPUTS, _KIND_AT = len(table_inputs(_SPOT, _ROWS)), len(rival_inputs(_SPOT, _ROWS, 1))
RIVAL_INPUTS = _KIND_AT + len(KINDS)
UNTAUGHT = -1  # as a choice: its value is not learned
_HANDS, _FIVE, _SHARPS = 22100, len(CHARACTERS), len(STYLES)
_SEATS = (2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 6, 7, 8, 9, 10)
_BASIC_TABLE, _SHARP_TABLE, _EXPERT_TABLE, _PEOPLE_TABLE, _MIXED_TABLE = range(5)


class Lesson(NamedTuple):
    """One decision at each table. Amounts are in boots."""

    tables: Any  # the inputs
    rivals: Any  # the inputs, a row a rival, table after table
    firsts: Any  # each table's first row in `rivals`, and then the end
    shares: Any  # the truth that SHARE and OUTRIGHT estimate
    hands: Any  # the truth that AHEAD and STRONG estimate
    units: Any
    best: Any  # the best value, as now estimated
    choices: Any
    expected: Any  # the value of the choice taken
    obeyed: Any  # it was about as good as the best
    gains: Any  # from here to the next decision
    last: Any  # the learner had no next decision in this deal


def blank_lesson(tables: int, practice: bool) -> Lesson:
    rivals = tables * (2 if practice else MOST_SEATS - 1)
    return Lesson(
        np.empty((tables, TABLE_INPUTS), "f4"),
        np.empty((rivals, RIVAL_INPUTS), "f4"),
        np.empty(tables + 1, "i8"),
        np.empty((tables, 2), "f4"),
        np.empty((rivals, 2), "f4"),
        *(np.empty(tables, kind) for kind in ("f4", "f4", "i8", "f4", "f4", "f4", "f4")),
    )


def hand_pools(practice: bool, random: Random) -> Any:
    """For each variation, standard first: hands, as strength, standing span, and whether there are wilds."""
    pools = []
    for rules in [PRACTICE] if practice else [Rules(variation=each) for each in VARIATIONS.values()]:
        joker = random.choice(DECK) if rules.variation.turns_up else None
        table, strength = engine.start(rules, Deal((), joker), 0).table, strength_under(rules, joker)
        deck = [card for card in DECK if card != joker]
        drawn = (tuple(random.sample(deck, rules.hand_size)) for _ in range(_HANDS))
        hands = drawn if joker or rules.hand_size > 3 else combinations(deck, 3)
        wilds = rules.variation.is_wild is not None
        pools.append([(strength(hand), *standing_span(hand, table), wilds) for hand in hands])
    return np.array(pools)


@compiled
def _pick(t: FastTable, count: int) -> int:
    return int(roll(t) * count)


@compiled
def _set_practice(t: FastTable) -> tuple[int, bool]:
    """The company, and whether it sits as the game seats it."""
    t.seats, t.boot, t.cap = 3, 1, 64
    draw = roll(t)
    return (draw > 0.36) + (draw > 0.62) + (draw > 0.79) + (draw > 0.92), roll(t) < 0.65


@compiled
def _set_classic(t: FastTable) -> tuple[int, bool]:
    t.seats, t.boot, t.blind_limit, t.sideshow, t.show_blind, t.splits, limit = 4, 1, 4, 1, 0, 0, 256
    usual = roll(t) < 0.25
    if not usual:
        t.seats = _SEATS[_pick(t, len(_SEATS))]
        if roll(t) < 0.6:
            t.boot = (1, 2, 5, 10)[_pick(t, 4)]
            limit = (16, 32, 64, 64, 128, 128, 256, 256, 512, 1024, 1024, 16 + _pick(t, 500))[_pick(t, 12)]
            t.blind_limit = (0, 4, _pick(t, 11))[_pick(t, 3)]
            t.sideshow, t.show_blind, t.splits = roll(t) < 0.75, roll(t) < 0.3, roll(t) < 0.3
    t.cap = limit * t.boot
    draw = 0.0 if usual else roll(t)
    return _SHARP_TABLE if draw < 0.55 else _BASIC_TABLE if draw < 0.65 else _PEOPLE_TABLE + (
        draw > 0.83
    ), usual


@compiled
def _deal(t: FastTable, pools: Any) -> None:
    company, usual = _set_classic(t) if t.classic else _set_practice(t)
    pool = pools[0 if usual or roll(t) < 0.25 else _pick(t, len(pools))]
    t.wilds = pool[0, 3]
    t.learner = 0 if usual and not t.classic else _pick(t, t.seats)
    t.whims = 0.6 if roll(t) < 0.15 else 0.1  # some learners stray as far as a beginner does
    first = _pick(t, _FIVE) if t.classic and roll(t) < 0.5 else _FIVE - 1
    for seat in range(t.seats):
        hand = pool[_pick(t, _HANDS)]
        t.strength[seat], t.low[seat], t.high[seat] = hand[0], hand[1], hand[2]
        place = (seat - t.learner) % t.seats
        level = _pick(t, _MIXED_TABLE) if company == _MIXED_TABLE else company
        person = level == _PEOPLE_TABLE
        if person:
            level = (_BASIC_TABLE, _SHARP_TABLE, _SHARP_TABLE, _EXPERT_TABLE)[_pick(t, 4)]
        if level == _BASIC_TABLE:
            kind = FIRST_BASIC + (1 - place % 2 if usual and not person else _pick(t, 2))
        elif level == _EXPERT_TABLE and not t.classic:
            kind = EXPERT
        elif usual and not person:
            kind = FIRST_SHARP + (first + place) % _FIVE
        else:
            kind = FIRST_SHARP + _pick(t, _SHARPS if t.classic and roll(t) < 0.7 else _FIVE)
        t.plays_as[seat], t.kind[seat] = kind, PERSON if person else kind
    start(t)


@compiled
def _any_choice(t: FastTable, seat: int, taught: bool) -> int:
    """Evenly among the legal choices, or among those whose value is learned; UNTAUGHT if there is none."""
    count, chosen = 0, UNTAUGHT
    for choice in range(WAIT + 1):
        if allowed(t, seat, choice) and not (taught and (choice == FOLD or ends(t, seat, choice))):
            count += 1
            chosen = choice if _pick(t, count) == 0 else chosen
    return chosen


@compiled
def _play_on(t: FastTable, book: Book) -> bool:
    """Whether the learner has another decision. Now and then it has one out of turn: to look or to wait."""
    while t.turn != OVER and not t.rows[t.learner, OUT]:
        seat = t.turn
        if seat == t.learner or (
            not t.waited and roll(t) < (0.04 if t.rows[t.learner, SEEN] else 0.15) / t.active
        ):
            return True
        t.waited = 0
        choice, paid = decide(t, seat, book)
        if t.kind[seat] == PERSON and roll(t) < 0.04:
            choice = _any_choice(t, seat, False)
            paid = price(t, seat, choice)
        play(t, seat, choice, paid, book)
        if (
            t.kind[seat] == PERSON
            and t.turn != OVER
            and not t.rows[seat, OUT] + t.rows[seat, SEEN]
            and roll(t) < 0.15
        ):
            play(t, seat, LOOK, 0, book)
    return False


@compiled
def pose(tables: Any, lesson: Lesson, pools: Any, book: Book) -> None:
    """Fills in the lesson's inputs and truths. A table whose learner is done is dealt afresh."""
    at = 0
    for number in range(len(tables)):
        t = tables[number]
        while t.turn == OVER:
            _deal(t, pools)
            if not _play_on(t, book):
                t.turn = OVER
        seat, rows = t.learner, t.rows[: t.seats]
        spot = spot_of(t, seat)
        for column, value in enumerate(table_inputs(spot, rows)):
            lesson.tables[number, column] = value
        lesson.units[number], lesson.firsts[number] = unit(spot), at
        lesson.shares[number, 0], lesson.shares[number, 1] = share(t, seat, OVER), share(t, seat, seat)
        for rival in range(t.seats):
            if rival != seat and not rows[rival, OUT]:
                for column, value in enumerate(rival_inputs(spot, rows, rival)):
                    lesson.rivals[at, column] = value
                for kind in range(len(KINDS)):
                    lesson.rivals[at, _KIND_AT + kind] = kind == t.kind[rival]
                lesson.hands[at, 0] = t.strength[rival] > t.strength[seat]
                lesson.hands[at, 1] = t.low[rival] + t.high[rival] > 2 * PAIR_STANDING
                at += 1
    lesson.firsts[len(tables)] = at


@compiled
def answer(tables: Any, lesson: Lesson, outputs: Any, values: Any, book: Book) -> None:
    """Each learner chooses, mostly well, and its table plays on. `values` is room to work in."""
    for number in range(len(tables)):
        t = tables[number]
        seat, scale = t.learner, lesson.units[number]
        spot = spot_of(t, seat)
        for choice in range(WAIT + 1):
            values[choice] = ILLEGAL
            if allowed(t, seat, choice):
                cost = price(t, seat, choice) / t.boot
                values[choice] = worth(spot, outputs[number], choice, cost, ends(t, seat, choice))
        best = choice = best_choice(spot, values)
        other = _any_choice(t, seat, True)
        if other != UNTAUGHT:
            near = np.exp((values[other] - values[best]) / (0.06 * scale))
            if roll(t) < (0.5 if best == FOLD or ends(t, seat, best) else t.whims + 0.4 * near):
                choice = other
        paid, taught = price(t, seat, choice), choice != FOLD and not ends(t, seat, choice)
        lesson.best[number], lesson.expected[number] = values[best], values[choice]
        if choice == RAISE and choice != best and t.classic and t.stake > 1 and roll(t) < 0.1:
            choice, paid, taught = BET, in_between(t, seat), False
        lesson.choices[number] = choice if taught else UNTAUGHT
        lesson.obeyed[number] = taught and values[choice] > values[best] - 0.02 * scale
        before, t.waited = t.gain[seat], t.turn != seat
        if choice != WAIT:
            play(t, seat, choice, paid, book)
        lesson.last[number] = not _play_on(t, book)
        lesson.gains[number] = (t.gain[seat] - before) / t.boot
        if lesson.last[number]:
            t.turn = OVER
