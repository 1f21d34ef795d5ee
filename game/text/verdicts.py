"""What the review says of a round, and of each decision in it."""

from game.coach.verdicts import Decision, Grade, RoundReview
from game.engine.state import Chips, Verb
from game.text.commentary import Names
from game.text.hands import chips
from game.text.language import N_, _, ngettext
from game.text.reasons import advised_move, explanation, move_name, tip_words

_GRADES = {Grade.GOOD: N_("Good"), Grade.CLOSE: N_("Close call"), Grade.MISTAKE: N_("Mistake")}


def signed(amount: float) -> str:
    return f"{amount:+.1f}".replace("-", "−") if round(amount, 1) else "0"


def grade_name(grade: Grade) -> str:
    return _(_GRADES[grade])


def chosen(decision: Decision) -> str:
    return move_name(decision.judgement.view.table, decision.action)


def net_words(net: Chips | None) -> str:
    if net is None:
        return _("The round was not finished")
    if net == 0:
        return _("You broke even")
    return _("You won {chips}", chips=chips(net)) if net > 0 else _("You lost {chips}", chips=chips(-net))


def how_played(review: RoundReview) -> str:
    """Skill first, then luck: a good call that lost is praised, and a mistake that won is not."""
    mistakes = sum(decision.grade is Grade.MISTAKE for decision in review.decisions)
    if not review.decisions:
        return _("There was no decision to judge.")
    won = review.net is not None and review.net > 0
    if mistakes:
        count = ngettext("{count} mistake.", "{count} mistakes.", mistakes)
        if won:
            return count + " " + _("It worked out this time, but such play costs chips in the long run.")
        return count + " " + _("Going by what you knew then, you could have chosen better.")
    if not review.well_played:
        cost = f"{review.cost:.1f}"
        return _("No single mistake, but small choices added up: about {cost} chips on average.", cost=cost)
    if review.net is None or review.net >= 0:
        return _("Well played: no mistakes.")
    if review.decisions[-1].action.verb is Verb.FOLD:
        return _("Well played. Folding at the right time keeps a loss small.")
    return _("Well played. You chose well and the cards went against you: that is luck, not a mistake.")


def verdict(decision: Decision) -> str:
    move, cost = chosen(decision), f"{decision.cost:.1f}"
    if decision.followed_tip:
        return _("You chose {move}: a good use of what you had seen.", move=move)
    if decision.grade is Grade.GOOD:
        return _("You chose {move}: a good move.", move=move)
    if decision.grade is Grade.CLOSE:
        return _(
            "You chose {move}: a close call, about {cost} chips short of the best.", move=move, cost=cost
        )
    return _("You chose {move}: a mistake that costs about {cost} chips on average.", move=move, cost=cost)


def advice(decision: Decision, names: Names) -> str:
    judgement = decision.judgement
    why = explanation(judgement, names, decision.action, decision.tip)
    return _("Coach: {advice}", advice=" ".join((advised_move(judgement), why)))


def tip_at(decision: Decision, names: Names) -> str:
    return tip_words(decision.judgement, decision.tip, names) if decision.tip else ""


def two_choices(first: Decision, second: Decision) -> str:
    """A sentence that compares the costs, for two moves from one position."""
    gain = first.cost - second.cost
    values = {"first": chosen(first), "second": chosen(second), "gain": f"{abs(gain):.1f}"}
    if values["first"] == values["second"]:
        return _(
            "The same choice as before: {first}. Any difference came from luck or later moves.", **values
        )
    if values["gain"] == "0.0":
        return _("Before: {first}. Now: {second}. On average they are equally good.", **values)
    if gain > 0:
        return _("Before: {first}. Now: {second}. On average that is {gain} chips better.", **values)
    return _("Before: {first}. Now: {second}. On average that is {gain} chips worse.", **values)
