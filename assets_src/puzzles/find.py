"""Finds candidates for puzzles in real deals. The characters play as they always do, and the player's seat sensibly."""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from assets_src.puzzles.proof import HEDGES
from game.bots.base import decide
from game.bots.roster import bot_playing
from game.bots.sharp import STYLES
from game.bots.simulate import play_round
from game.bots.standing import standing
from game.coach.chances import unseen_cards
from game.coach.judge import Judgement, judge
from game.coach.rivals import PERSON
from game.coach.tips import tip_for
from game.coach.watching import Sighting, habits_in, sightings
from game.engine.options import allowed
from game.engine.play import apply, start
from game.engine.record import Habit, Record
from game.engine.rules import Rules
from game.engine.shuffle import Deal, deal
from game.engine.state import Action, State, Status, Verb
from game.engine.view import view_of
from game.features.learn.puzzles.habits import POINTS
from game.features.learn.puzzles.model import Puzzle, puzzle_rules, themes_of

_SEATS = (2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 6, 7, 8, 9)
_VARIATIONS = ("muflis", "ak47", "joker", "lowest-joker", "999", "best-of-four")
_MOST_MOVES = 18  # and three for each seat: a longer story is hard to take in
# Most hands are a plain fold, so better ones are dealt more often.
_STANDINGS = ((0.2, 0.75), (0.55, 0.8), (0.7, 0.92), (0.85, 1), (0.95, 1))
_MIDDLING = (0.6, 0.93)
_SUITED = {Verb.ACCEPT: (0.6, 0.92), Verb.SHOW: (0.8, 0.93), Verb.SIDESHOW: (0.73, 0.93)}  # standings
_HANDS_TRIED, _FEW_BETS = 3, 2
_LEAST_LEAD = 0.2
_HABITS = {"leela": "folds", "chacha": "calls", "dev": "bluffs"}
_MOST_WATCHED, _LEAST_CHANCES = 300, 20  # deals; and chances to show the habit


class Candidate(NamedTuple):
    puzzle: Puzzle
    judgement: Judgement

    @property
    def lead(self) -> float:
        """Of the best move over the next, as a multiple of what the review forgives."""
        *_, second, best = sorted(self.judgement.values.values())
        return (best - second) / self.judgement.margin

    @property
    def is_fair(self) -> bool:
        """The judge names the answer, which is no forced look, and would call some other move a mistake.

        Where a habit is shown, the answer is also the coach's tip.
        """
        judgement = self.judgement
        forced = judgement.best is Verb.LOOK and Verb.BET not in judgement.values  # by the blind limit
        if habit := self.puzzle.habit:
            tip = tip_for(judge(judgement.view), [habit])
            if not tip or tip.verb is not self.puzzle.answer or tip.lesson not in POINTS:
                return False
        return (
            judgement.best is self.puzzle.answer
            and not forced
            and self.lead > (0 if judgement.best in HEDGES else _LEAST_LEAD)
            and judgement.value - min(judgement.values.values()) > judgement.margin
        )


def candidates(random: Random) -> Iterator[Candidate]:
    """The fair decisions of one deal."""
    table, variation, rivals, standings = _setting(random)
    dealer = len(rivals) if table == "practice" else random.randrange(len(rivals) + 1)
    stubborn = random.random() < 0.3
    rules = puzzle_rules(table, variation, len(rivals) + 1)
    seed, state = _dealt(rules, dealer, standings, random)
    while (turn := state.table.turn) is not None and len(state.table.moves) <= _MOST_MOVES + 3 * rules.seats:
        if turn:
            state = apply(state, decide(bot_playing(rivals[turn - 1]), state, turn, seed))
            continue
        judgement = judge(view_of(state, 0))
        verbs = tuple(move.action.verb for move in state.table.moves)
        assert judgement.best
        theme, hand = themes_of(judgement.view)[0], state.deal.hands[0]
        puzzle = Puzzle(theme, 0, judgement.best, table, variation, rivals, dealer, seed, hand, verbs)
        if verbs:
            found = (
                Candidate(puzzle, judgement),
                *_knowing(puzzle, judgement),
                *_other_hands(puzzle, state, judgement, random),
            )
            yield from (one for one in found if one.is_fair)
        state = apply(state, Action(0, _move(judgement, stubborn, random)))
        if state.table.status[0] is Status.FOLDED:
            return


def _setting(random: Random) -> tuple[str, str, tuple[str, ...], tuple[float, float]]:
    """The table, its variation, the rivals, and the standings between which the player's hand lies."""
    roll, standings = random.random(), random.choice(_STANDINGS)
    if roll < 0.05:
        return "practice", "standard", ("mira", "arun"), standings
    rivals = random.sample(list(STYLES), random.choice(_SEATS) - 1)
    if roll < 0.15:
        return "classic", random.choice(_VARIATIONS), tuple(rivals), standings
    if roll < 0.4:  # sideshows are rare, unless Zoya is next to ask and the pot grows
        others = random.sample(("kabir", "vikram", "chacha", "dev", "nani"), random.randint(1, 5))
        return "classic", "standard", ("zoya", *others), _MIDDLING
    return "classic", "standard", tuple(rivals), standings


def _other_hands(puzzle: Puzzle, state: State, sound: Judgement, random: Random) -> Iterator[Candidate]:
    """Few hands suit a show or a sideshow. So where one is open, the same betting is tried with several."""
    table, hands = state.table, state.deal.hands
    if (
        puzzle.theme == "variations"
        or table.status[0] is not Status.SEEN
        or any(0 in move.compared for move in table.moves)
    ):
        return
    verb = next((verb for verb in _SUITED if allowed(table, 0, verb)), None)
    if not verb or (verb in HEDGES and rivals_bets(sound) > _FEW_BETS):
        return
    (least, most), deck = (
        _SUITED[verb],
        unseen_cards(tuple(card for hand in hands[1:] for card in hand), None),
    )
    for _try in range(_HANDS_TRIED):
        while not least <= standing(hand := tuple(random.sample(deck, 3)), table) <= most:
            pass
        judgement = judge(view_of(State(table, Deal((hand, *hands[1:]))), 0))
        if judgement.best is verb:
            yield Candidate(puzzle._replace(answer=verb, hand=hand), judgement)


def rivals_bets(judgement: Judgement) -> int:
    """Since they looked, by those who are still in."""
    return sum(read.bets for read in judgement.reads)


def _knowing(puzzle: Puzzle, sound: Judgement) -> Iterator[Candidate]:
    """The same position as a puzzle about a habit, if the one rival left has a plain one."""
    view, seat = sound.view, sound.reads[0].seat
    character = puzzle.rivals[seat - 1]
    if len(sound.reads) > 1 or character not in _HABITS or not view.hand or puzzle.theme == "variations":
        return
    puzzle = puzzle._replace(theme="habits", habit=_watched(character)._replace(seat=seat))
    judgement = judge(
        view, [character if other == seat else PERSON for other in range(view.table.rules.seats)]
    )
    assert judgement.best
    yield Candidate(puzzle._replace(answer=judgement.best), judgement)


@cache
def _watched(character: str) -> Habit:
    """Its habit as the coach would find it, by watching it play."""
    bots, rules = [bot_playing(name) for name in (character, "vikram", "tara", "zoya")], Rules(seats=4)
    seen: list[Sighting] = []
    for seed in range(1, _MOST_WATCHED):
        actions = tuple(move.action for move in play_round(bots, rules, seed, seed % 4).table.moves)
        states = Record(rules, deal(rules, seed, seed % 4), seed % 4, None, actions).states()
        seen += (one for one in sightings([state.table for state in states]) if one.seat == 0)
        for habit in habits_in(seen, 0):
            if habit.kind == _HABITS[character] and habit.chances >= _LEAST_CHANCES:
                return habit
    raise ValueError(f"{character} has not shown the habit “{_HABITS[character]}”")


def _dealt(rules: Rules, dealer: int, standings: tuple[float, float], random: Random) -> tuple[int, State]:
    least, most = standings
    while True:
        seed = random.randrange(1, 10**6)
        state = start(rules, deal(rules, seed, dealer), dealer)
        if least <= standing(state.deal.hands[0], state.table) <= most:
            return seed, state


def _move(judgement: Judgement, stubborn: bool, random: Random) -> Verb:
    """Any move that is no mistake. People like a blind bet, and pay a chaal more readily than anything else.

    A stubborn one pays on with any hand that has a chance, and so meets choices that a sound one seldom does.
    """
    if stubborn and judgement.view.hand and Verb.BET in judgement.values and judgement.share > 0.12:
        return Verb.BET
    least = judgement.value - judgement.margin
    sound = [verb for verb, value in judgement.values.items() if value >= least]
    return Verb.BET if Verb.BET in sound and random.random() < 0.6 else random.choice(sound)
