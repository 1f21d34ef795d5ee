"""The details behind counted: the odds against random hands, and what the Expert would do."""

from game.coach.chances import Chances
from game.engine.state import Verb
from game.engine.strength import played
from game.engine.view import View
from game.text.commentary import verb_name
from game.text.hands import hand_name, percent
from game.text.language import _


def chance_sentences(view: View, counted: Chances) -> str:
    table = view.table
    if view.hand and counted.odds:
        name = hand_name(played(view.hand, table.rules, table.joker))
        first = _(
            "{hand} beats {share} of hands.",
            hand=name,
            share=percent(counted.odds.beats / sum(counted.odds), 1),
        )
    else:
        first = _("You have not looked yet.")
    chance = percent(counted.chance)
    if counted.error:
        chance = f"{percent(counted.chance, 1)} (±{percent(counted.error, 1)})"
    values = {
        "rivals": counted.rivals,
        "chance": chance,
        "price": counted.price,
        "needed": percent(counted.needed),
    }
    if any(view.hands[seat] for seat in table.active if seat != view.seat):
        second = _(
            "If the unseen hands are random, you win {chance} of the time. Paying {price} is worth it"
            " above {needed}.",
            **values,
        )
    elif counted.rivals == 1:
        second = _(
            "Against one random hand, you win {chance} of the time. Paying {price} is worth it above {needed}.",
            **values,
        )
    else:
        second = _(
            "Against {rivals} random hands, you win {chance} of the time. Paying {price} is worth it above"
            " {needed}.",
            **values,
        )
    return f"{first} {second}"


def expert_plays(habits: dict[Verb, float], seen: bool) -> str:
    shares = sorted(habits.items(), key=lambda pair: -pair[1])
    plays = " · ".join(f"{verb_name(verb, seen)} {round(100 * share)}%" for verb, share in shares)
    return _("The Expert here: {plays}.", plays=plays)
