"""Chooses the puzzles from the candidates: proved by rollouts, no two alike, and with a fair mix of answers."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from assets_src.judge.people import CALLER, CAUTIOUS, RULE, person_bot
from assets_src.progress import progress
from assets_src.puzzles.find import Candidate, candidates, rivals_bets
from assets_src.puzzles.proof import HEDGES, holds
from game.bots.standing import standing
from game.coach.habits import bot_habits
from game.coach.judge import Judgement
from game.engine.options import price
from game.engine.state import Verb
from game.features.learn.puzzles.model import LEVELS, THEMES, Puzzle, themes_of

DEALS = 10_000
FOLD, BET, RAISE = Verb.FOLD, Verb.BET, Verb.RAISE
WANTED = {  # of each answer, in each theme. Those that are hardest to find choose first.
    "sideshow": {Verb.SIDESHOW: 8, Verb.ACCEPT: 10, Verb.REFUSE: 8, FOLD: 3, RAISE: 3},
    "show": {Verb.SHOW: 10, FOLD: 11, BET: 4, RAISE: 12},
    "habits": {FOLD: 8, BET: 6, RAISE: 12, Verb.SHOW: 8},
    "blind": {Verb.LOOK: 14, FOLD: 8, BET: 8, RAISE: 12},
    "raise": {FOLD: 20, BET: 8, RAISE: 14},
    "start": {FOLD: 18, BET: 8, RAISE: 18},
    "price": {FOLD: 16, BET: 10, RAISE: 16},
    "variations": {FOLD: 16, BET: 4, RAISE: 16, Verb.REFUSE: 2},
}
QUARTERS = {
    "show": (Verb.SHOW,),
    "sideshow": (Verb.SIDESHOW, Verb.ACCEPT),
}  # each answers that much of its theme
_TRIES, _HEDGE_TRIES = 8, 40  # proofs, for each puzzle that is wanted
_CLEAR = 1.25  # a lead which leaves every other move a mistake, even after a little more training
_SHORT_STORY = 3  # bets
_AHEAD = 0.7  # the chance of the best hand, from which a raise is plainly for value
_FAIR_HAND = 0.6  # as a standing
_TWIN_POT, _TWIN_STANDING = 1.3, 0.05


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


def difficulty(found: Candidate) -> float:
    """Higher where model people miss the answer, where the cards alone point the other way, and where it is near."""
    view, answer = found.judgement.view, found.puzzle.answer
    missed = 1 - fmean(bot_habits(person_bot(one), view).get(answer, 0) for one in (RULE, CALLER, CAUTIOUS))
    misleads = view.hand is not None and (standing(view.hand, view.table) >= _FAIR_HAND) == (answer is FOLD)
    return missed + (misleads + min(1.5, _CLEAR / found.lead)) / 2


def make(seed: int, deals: int = DEALS) -> list[Puzzle]:
    random = Random(seed)
    found = (one for _deal in progress(deals) for one in candidates(random))
    return arranged(proved(found, seed))


def proved(found: Iterable[Candidate], seed: int) -> list[Candidate]:
    """As many of each sort as are wanted and can be proved."""
    piles = defaultdict(list)
    for one in found:
        for theme in ["habits"] if one.puzzle.habit else themes_of(one.judgement.view):
            piles[theme, one.puzzle.answer].append(one._replace(puzzle=one.puzzle._replace(theme=theme)))
    sorts = [(theme, answer) for theme in WANTED for answer in WANTED[theme]]
    chosen: list[Candidate] = []
    for number in progress(len(sorts)):
        theme, answer = sorts[number - 1]
        wanted = WANTED[theme][answer]
        tries = wanted * (_HEDGE_TRIES if answer in HEDGES and theme != "habits" else _TRIES)
        chosen += _proved_of(sorted(piles[theme, answer], key=_doubt), wanted, tries, chosen, seed)
    return chosen


def _doubt(found: Candidate) -> float:
    """Least for those that are likeliest to be proved, whose leads are clear.

    The longer the betting, the more it differs what each company would hold. That sinks a hedge first.
    """
    judgement, answer, table = found.judgement, found.puzzle.answer, found.judgement.view.table
    bets = rivals_bets(judgement)
    doubt = 0.1 * max(0, bets - _SHORT_STORY) - min(found.lead, _CLEAR)
    if answer in HEDGES and not found.puzzle.habit:
        return doubt / 2 + bets + price(table, 0, answer) / judgement.margin - 4 * judgement.share
    return doubt + (answer is RAISE and not found.puzzle.habit and judgement.share < _AHEAD)


def _proved_of(
    pile: Sequence[Candidate], wanted: int, tries: int, chosen: Sequence[Candidate], seed: int
) -> list[Candidate]:
    alike, deals = [likeness(one.judgement) for one in chosen], {one.puzzle.seed for one in chosen}
    kept: list[Candidate] = []
    for one in pile:
        if len(kept) == wanted or not tries:
            break
        if one.puzzle.seed not in deals and not any(map(likeness(one.judgement).is_twin_of, alike)):
            tries -= 1
            if holds(one.puzzle, seed):
                kept.append(one)
                alike.append(likeness(one.judgement))
                deals.add(one.puzzle.seed)
    return kept


def still_fair(made: Iterable[Puzzle]) -> list[Puzzle]:
    """Those that a judge which has been trained again agrees with. It makes no rollouts."""
    found = (Candidate(puzzle, puzzle.position().judged()) for puzzle in made)
    return arranged([one for one in found if one.is_fair])


def arranged(found: Sequence[Candidate]) -> list[Puzzle]:
    themes = ([one for one in found if one.puzzle.theme == theme] for theme in THEMES)
    return sorted(puzzle for own in themes for puzzle in _levelled(_balanced(own)))


def _balanced(theme: list[Candidate]) -> list[Candidate]:
    """Drops the least clear puzzles with the commonest answer, until each scarce answer has its quarter."""
    scarce = QUARTERS.get(theme[0].puzzle.theme, ()) if theme else ()
    theme = sorted(theme, key=lambda one: one.lead)
    while theme and scarce:
        counts = Counter(one.puzzle.answer for one in theme)
        if 4 * min(counts[answer] for answer in scarce) >= len(theme):
            break
        theme.remove(max(theme, key=lambda one: counts[one.puzzle.answer]))
    return theme


def _levelled(theme: Sequence[Candidate]) -> Iterator[Puzzle]:
    """Cut by difficulty into levels of one size."""
    for at, found in enumerate(sorted(theme, key=difficulty)):
        yield found.puzzle._replace(level=1 + at * len(LEVELS) // len(theme))
