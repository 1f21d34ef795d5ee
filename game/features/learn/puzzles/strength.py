"""How strong the player is at each theme, and so which puzzle comes next.

A score moves as a chess rating does: more for a surprise than for what was expected.
"""

from game.features.learn.puzzles.model import LEVELS, THEMES, Puzzle, puzzles
from game.features.progress.model import LARGEST_NUMBER, MOST_DAYS, MOST_MET, MOST_NAMES, Progress, Strength

_FIRST_SCORE = 10
_FLOORS = {1: 0, 2: 35, 3: 65}  # the score from which each level is set
_EVEN = {1: 15, 2: 45, 3: 75}  # the score at which each level is solved half the time
_SPREAD = 60  # a score this much higher makes the odds ten times better
_STEP = 24
_REPEAT = 1.5  # in levels: a new puzzle of the next level comes before an old one


def strength(progress: Progress, theme: str) -> Strength:
    """A new theme starts halfway to the others, so that a good player need not climb each from the foot."""
    if theme in progress.strengths:
        return progress.strengths[theme]
    scores = [own.score for name, own in progress.strengths.items() if name in THEMES] or [_FIRST_SCORE]
    return Strength((_FIRST_SCORE + sum(scores) // len(scores)) // 2, 0, 0)


def level_at(score: int) -> int:
    return max(level for level in LEVELS if score >= _FLOORS[level])


def answered(old: Progress, theme: str, level: int, right: bool) -> Progress:
    score, tried, solved = strength(old, theme)
    expected = 1 / (1 + 10 ** ((_EVEN[level] - score) / _SPREAD))
    score = min(max(round(score + _STEP * (right - expected)), 0), 100)
    new = Strength(score, min(tried + 1, LARGEST_NUMBER), min(solved + right, LARGEST_NUMBER))
    return old._replace(strengths=dict([*{**old.strengths, theme: new}.items()][-MOST_NAMES:]))


def with_puzzle(old: Progress, puzzle: Puzzle, right: bool, day: int | None = None) -> Progress:
    """`day` is given for the puzzle of that day, which counts once."""
    if day in old.puzzle_days:
        return old
    met = (*(id for id in old.met if id != puzzle.id), puzzle.id)[-MOST_MET:]
    days = (*old.puzzle_days, day)[-MOST_DAYS:] if day else old.puzzle_days
    return answered(old, puzzle.theme, puzzle.level, right)._replace(met=met, puzzle_days=days)


def usual_themes(progress: Progress) -> list[str]:
    """The themes of mixed puzzles. Variations join the rest once the player has chosen to try them."""
    return [theme for theme in THEMES if theme != "variations" or theme in progress.strengths]


def next_puzzle(progress: Progress, theme: str | None) -> Puzzle:
    """The puzzle that best fits the player's level. With no theme, the themes take turns."""
    known = puzzles()
    when = {id: at for at, id in enumerate(progress.met) if id in known}
    if theme is None:
        latest = {known[id].theme: at for id, at in when.items()}
        theme = min(usual_themes(progress), key=lambda theme: latest.get(theme, -1))
    level = level_at(strength(progress, theme).score)
    own = (id for id, puzzle in known.items() if puzzle.theme == theme)
    return known[
        min(own, key=lambda id: (abs(known[id].level - level) + _REPEAT * (id in when), when.get(id, 0)))
    ]
