"""Finds puzzles in real deals. The bots play as they always do, and the player's seat plays sensibly."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from assets_src.progress import progress
from assets_src.puzzles.proof import is_clear
from game.bots.base import decide
from game.bots.roster import bot_playing
from game.bots.sharp import CHARACTERS
from game.bots.standing import standing
from game.coach.habits import bot_habits
from game.coach.judge import Judgement, judge
from game.engine.play import apply, start
from game.engine.shuffle import deal
from game.engine.state import Action, Status, Verb
from game.engine.view import view_of
from game.features.learn.puzzles.model import LEVELS, THEMES, Puzzle, puzzle_rules, theme_of

DEALS = 40_000
EACH_THEME = 51
_EACH_ANSWER = 24  # the most in one theme
_EACH_PILE = 400  # candidates with one theme and answer
_MOST_MOVES = 22  # a longer story is hard to take in
_CLEAR = 1.15  # the judge's lead over every other move, as a multiple of what the review forgives
_FAIR_HAND = 0.6  # as a standing
_VARIATIONS = ("muflis", "ak47", "joker", "lowest-joker", "999", "best-of-four")
_TWIN_POT, _TWIN_STANDING = 1.3, 0.06


class Likeness(NamedTuple):
    """What a player would remember of a puzzle."""

    story: tuple[object, ...]
    pot: int
    standing: float

    def is_twin_of(self, other: "Likeness") -> bool:
        return (
            self.story == other.story
            and max(self.pot, other.pot) <= _TWIN_POT * min(self.pot, other.pot)
            and abs(self.standing - other.standing) <= _TWIN_STANDING
        )


def likeness(judgement: Judgement) -> Likeness:
    """Neither the suits count, nor who the rivals are, nor those who have folded."""
    table, hand = judgement.view.table, judgement.view.hand
    rivals = sorted((table.status[read.seat], read.raised) for read in judgement.reads)
    story = (table.rules.variation, table.question is None, hand is None, judgement.best, *rivals)
    return Likeness(story, table.pot, standing(hand, table) if hand else 0)


def lead(judgement: Judgement) -> float:
    *_, second, best = sorted(judgement.values.values())
    return (best - second) / judgement.margin


def difficulty(judgement: Judgement) -> float:
    """Higher where sharp bots miss the answer, where the cards alone point the other way, and where it is near."""
    view, answer = judgement.view, judgement.best or Verb.FOLD
    missed = 1 - fmean(bot_habits(bot_playing(character), view).get(answer, 0) for character in CHARACTERS)
    misleads = view.hand is not None and (standing(view.hand, view.table) >= _FAIR_HAND) == (
        answer is Verb.FOLD
    )
    return missed + (misleads + _CLEAR / lead(judgement)) / 2


class Candidate(NamedTuple):
    puzzle: Puzzle
    judgement: Judgement


def make(seed: int, deals: int = DEALS, each_theme: int = EACH_THEME) -> tuple[list[Puzzle], int]:
    """The puzzles, and how many more the judge was sure of but rollouts were not."""
    random = Random(seed)
    piles: dict[str, dict[Verb, list[Candidate]]] = {theme: defaultdict(list) for theme in THEMES}
    for _deal in progress(deals):
        for found in _candidates(random):
            if len(pile := piles[found.puzzle.theme][found.puzzle.answer]) < _EACH_PILE:
                pile.append(found)
    chooser, themes = _Chooser(random), list(THEMES)
    chosen: dict[str, list[Candidate]] = {theme: [] for theme in themes}
    for number in progress(each_theme * len(themes)):
        theme = themes[number % len(themes)]
        chosen[theme] += chooser.one_more(piles[theme], chosen[theme])
    return sorted(puzzle for own in chosen.values() for puzzle in _levelled(own)), chooser.doubted


class _Chooser:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._tried: list[Likeness] = []
        self._deals: set[int] = set()
        self.doubted = 0

    def one_more(self, piles: dict[Verb, list[Candidate]], chosen: Sequence[Candidate]) -> list[Candidate]:
        """With the answer that the theme has least of. Empty when there are no more."""
        counts = Counter(found.puzzle.answer for found in chosen)
        for answer in sorted(piles, key=lambda answer: (counts[answer], answer)):
            while piles[answer] and counts[answer] < _EACH_ANSWER:
                if self._passes(found := piles[answer].pop()):
                    return [found]
        return []

    def _passes(self, found: Candidate) -> bool:
        like = likeness(found.judgement)
        if found.puzzle.seed in self._deals or any(map(like.is_twin_of, self._tried)):
            return False
        self._tried.append(like)
        if not is_clear(found.judgement, ("person", *found.puzzle.rivals), self._random.getrandbits(53)):
            self.doubted += 1
            return False
        self._deals.add(found.puzzle.seed)
        return True


def _levelled(theme: Sequence[Candidate]) -> Iterator[Puzzle]:
    """Cut by difficulty into levels of one size."""
    for at, found in enumerate(sorted(theme, key=lambda found: difficulty(found.judgement))):
        yield found.puzzle._replace(level=1 + at * len(LEVELS) // len(theme))


def _candidates(random: Random) -> Iterator[Candidate]:
    """The decisions of one deal that the judge is sure of."""
    rivals: tuple[str, ...]
    if random.random() < 0.2:
        table, variation, rivals, dealer = "practice", "standard", ("mira", "arun"), 2
    else:
        table, variation = "classic", random.choice(_VARIATIONS) if random.random() < 0.15 else "standard"
        rivals = tuple(random.sample(CHARACTERS, random.choice((2, 2, 3, 3, 4))))
        dealer = random.randrange(len(rivals) + 1)
    rules, seed = puzzle_rules(table, variation, len(rivals) + 1), random.randrange(1, 10**6)
    state = start(rules, deal(rules, seed, dealer), dealer)
    while (turn := state.table.turn) is not None and len(state.table.moves) <= _MOST_MOVES:
        if turn:
            state = apply(state, decide(bot_playing(rivals[turn - 1]), state, turn, seed))
            continue
        judgement = judge(view_of(state, 0), ("person", *rivals))
        verbs = tuple(move.action.verb for move in state.table.moves)
        forced = judgement.best is Verb.LOOK and Verb.BET not in judgement.values  # by the blind limit
        if verbs and judgement.best and not forced and lead(judgement) >= _CLEAR:
            theme = theme_of(judgement.view)
            yield Candidate(
                Puzzle(theme, 0, judgement.best, table, variation, rivals, dealer, seed, verbs), judgement
            )
        state = apply(state, Action(0, _sensible_move(judgement, random)))
        if state.table.status[0] is Status.FOLDED:
            return


def _sensible_move(judgement: Judgement, random: Random) -> Verb:
    """People look sooner than the judge does, and pay a chaal where it would raise."""
    if Verb.LOOK in judgement.values and random.random() < 0.5:
        return Verb.LOOK
    least = judgement.value - judgement.margin
    sound = [verb for verb, value in judgement.values.items() if value >= least]
    return Verb.BET if Verb.BET in sound and random.random() < 0.6 else random.choice(sound)
