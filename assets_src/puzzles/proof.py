"""Whether rollouts show an answer to be the best. Every move meets the same deals and dice."""

from random import Random

from assets_src.judge.rollout import Rollouts
from game.coach.judge import Judgement
from game.engine.state import Action, Verb
from game.features.learn.puzzles.model import Puzzle

_ERRORS = 3  # a lead must stand this many standard errors clear
_TO_CHOOSE = (160, 320, 640)  # rounds a move, for as long as the lead is in doubt
_TO_CONFIRM = (200, 400, 800, 1600, 3200, 6400, 12800)


def is_clear(judgement: Judgement, rivals: tuple[str, ...], seed: int) -> bool:
    """The judge's move leads every other by half of what the review forgives, at the least."""
    assert judgement.best
    rollouts = Rollouts(judgement.view, rivals, seed)
    return bool(_rounds_to_lead(rollouts, judgement, judgement.best, judgement.margin / 2, _TO_CHOOSE))


def confirmation(puzzle: Puzzle, seed: int) -> int:
    """How many fresh rounds a move it took to show that the answer is the best; 0 if they did not."""
    position = puzzle.position()
    judgement = position.judged()
    rollouts = Rollouts(judgement.view, position.rivals, Random(f"{seed} {puzzle.id}").getrandbits(53))
    return _rounds_to_lead(rollouts, judgement, puzzle.answer, 0, _TO_CONFIRM)


def _rounds_to_lead(
    rollouts: Rollouts, judgement: Judgement, answer: Verb, least: float, counts: tuple[int, ...]
) -> int:
    seat, most = judgement.view.seat or 0, 0
    for verb in sorted(judgement.values.keys() - {answer}, key=lambda verb: (-judgement.values[verb], verb)):
        for count in counts:
            lead = rollouts.lead(Action(seat, answer), Action(seat, verb), count)
            if lead.value - _ERRORS * lead.error > least:
                most = max(most, count)
                break
            # Give up once even the last count could hardly show it.
            if lead.value + 2 * lead.error < least + _ERRORS * lead.error * (count / counts[-1]) ** 0.5:
                return 0
        else:
            return 0
    return most
