"""Q-learning with eligibility traces: play a batch of decisions, work out their returns, learn each once."""

from collections.abc import Iterable
from random import Random

import numpy as np

from assets_src.judge.fast_bots import read_book
from assets_src.judge.fast_table import OVER, TABLE
from assets_src.judge.learner import Learner
from assets_src.judge.lessons import answer, blank_lesson, hand_pools, pose
from game.coach.inputs import WAIT

TABLES, STEPS = 1024, 48  # a batch is this many decisions at each of this many tables
_RATE = 1.5e-3
_TRACE = 0.7  # how far a return trusts what really followed, beside the next estimate


def train(practice: bool, batches: Iterable[float], seed: int) -> Learner:
    """`batches` gives, before each, how much of the training is done."""
    random, pools, book = np.random.default_rng(seed), hand_pools(practice, Random(seed)), read_book()
    learner, values = Learner(random), np.empty(WAIT + 1)
    tables = np.zeros(TABLES, TABLE)
    tables["turn"], tables["classic"] = OVER, not practice
    tables["dice"] = random.integers(2**64, size=TABLES, dtype="u8")
    lessons = [blank_lesson(TABLES, practice) for _ in range(STEPS + 1)]
    for done in batches:
        for lesson in lessons:
            pose(tables, lesson, pools, book)
            answer(tables, lesson, learner.run(lesson)[0], values, book)
        returns = [lessons[-1].expected] * (STEPS + 1)
        for step in reversed(range(STEPS)):
            lesson, later = lessons[step], lessons[step + 1]
            surprise = _TRACE * later.obeyed * (returns[step + 1] - later.expected)
            returns[step] = lesson.gains + (1 - lesson.last) * (later.best + surprise)
        for step in random.permutation(STEPS):
            learner.learn(lessons[step], returns[step], _RATE * min(1 - done, 0.05 + 100 * done))
    return learner
