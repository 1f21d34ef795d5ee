"""What the coach and the review say."""

from typing import TYPE_CHECKING

from game.coach.advice import Advice
from game.engine.strength import played
from game.engine.view import View
from game.text.commentary import verb_name
from game.text.hands import hand_name, percent
from game.text.language import _

if TYPE_CHECKING:
    from game.coach.review import Verdict

TRIFLE = 0.05  # chips; a smaller cost is within the review's own error


def advice_sentences(view: View, advice: Advice) -> str:
    table = view.table
    if view.hand and advice.odds:
        name = hand_name(played(view.hand, table.rules, table.joker))
        first = _(
            "{hand} beats {share} of hands.",
            hand=name,
            share=percent(advice.odds.beats / sum(advice.odds), 1),
        )
    else:
        first = _("You have not looked yet.")
    chance = percent(advice.chance)
    if advice.error:
        chance = f"{percent(advice.chance, 1)} (±{percent(advice.error, 1)})"
    values = {
        "rivals": advice.rivals,
        "chance": chance,
        "price": advice.price,
        "needed": percent(advice.needed),
    }
    if any(view.hands[seat] for seat in table.active if seat != view.seat):
        second = _(
            "If unseen hands are random you win {chance}; paying {price} breaks even at {needed}.", **values
        )
    elif advice.rivals == 1:
        second = _(
            "Against one random hand you win {chance}; paying {price} breaks even at {needed}.", **values
        )
    else:
        second = _(
            "Against {rivals} random hands you win {chance}; paying {price} breaks even at {needed}.",
            **values,
        )
    return f"{first} {second}"


def expert_plays(verdict: "Verdict", seen: bool) -> str:
    shares = sorted(verdict.frequencies.items(), key=lambda pair: -pair[1])
    plays = " · ".join(f"{verb_name(verb, seen)} {round(100 * share)}%" for verb, share in shares)
    return _("The Expert here: {plays}.", plays=plays)


def cost_sentence(verdict: "Verdict", costliest: bool) -> str:
    cost = f"{verdict.cost:.1f}"
    if verdict.cost < TRIFLE:
        words = _("It cost next to nothing against Experts.")
    elif costliest:
        words = _("Costliest mistake: about {cost} chips against Experts.", cost=cost)
    else:
        words = _("It cost about {cost} chips against Experts.", cost=cost)
    return words if verdict.reliable else words + " " + _("A rough guess: the Expert almost never gets here.")
