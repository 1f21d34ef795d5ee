"""How much better a hand would have to be for the advice to change. The judge is asked about a few landmark hands."""

from bisect import bisect_left

from game.bots.position import Betting
from game.coach.judge import Judgement, judge
from game.engine.cards import cards
from game.engine.ranking import plain_strength
from game.engine.state import Verb
from game.engine.variations import STANDARD

# The weakest hand of each kind, from the lowest kind up. The steps are as fine as those of the chart in Learn.
LANDMARKS = {
    "king high": cards("Kc 3d 2h"),
    "king-queen": cards("Kc Qd 2h"),
    "ace high": cards("Ac 4d 2h"),
    "ace-ten": cards("Ac Td 2h"),
    "ace-queen": cards("Ac Qd 2h"),
    "ace-king": cards("Ac Kd 2h"),
    "pair": cards("2c 2d 3h"),
    "fives": cards("5c 5d 2h"),
    "sevens": cards("7c 7d 2h"),
    "nines": cards("9c 9d 2h"),
    "jacks": cards("Jc Jd 2h"),
    "colour": cards("5c 3c 2c"),
    "sequence": cards("4c 3d 2h"),
    "pure sequence": cards("4c 3c 2c"),
}


def turning_point(judgement: Judgement) -> str | None:
    """The lowest landmark that would stay in, where this hand folds; or that would raise, where it only stays in."""
    view, folds = judgement.view, judgement.best is Verb.FOLD
    stays = judgement.best in (Verb.BET, Verb.SHOW, Verb.SIDESHOW) and Verb.RAISE in judgement.values
    if not view.hand or view.table.rules.variation is not STANDARD or not (folds or stays):
        return None
    better = [name for name, hand in LANDMARKS.items() if plain_strength(hand) > plain_strength(view.hand)]
    betting = Betting(view.table.rules)
    for move in view.table.moves:
        betting.note(move)

    def turns(name: str) -> bool:
        hands = tuple(LANDMARKS[name] if seat == view.seat else None for seat in range(len(view.hands)))
        best = judge(view._replace(hands=hands), judgement.rivals, betting).best
        return best is not Verb.FOLD if folds else best is Verb.RAISE

    found = bisect_left(better, True, key=turns)
    return better[found] if found < len(better) else None
