"""What the review says of a round, and of each decision in it."""

from game.coach.reasons import Point, reason_for
from game.coach.verdicts import Decision, Grade, RoundReview
from game.engine.options import price
from game.engine.state import Action, Chips, Status, Table, Verb
from game.text.commentary import Names, verb_name
from game.text.hands import chips
from game.text.language import N_, _, ngettext
from game.text.reasons import coach_sentence

_GRADES = {Grade.GOOD: N_("Good"), Grade.CLOSE: N_("Close call"), Grade.MISTAKE: N_("Mistake")}


def signed(amount: float) -> str:
    return f"{amount:+.1f}".replace("-", "−") if round(amount, 1) else "0"


def grade_name(grade: Grade) -> str:
    return _(_GRADES[grade])


def move_name(table: Table, action: Action) -> str:
    """A move's name as its button had it, such as "Chaal 8"."""
    paid = action.amount or price(table, action.seat, action.verb)
    raised = action.verb is Verb.BET and paid > price(table, action.seat, Verb.BET)
    name = verb_name(Verb.RAISE if raised else action.verb, table.status[action.seat] is Status.SEEN)
    return f"{name} {paid}" if paid else name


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
        return _(
            "No single mistake, but small choices added up: about {cost} chips on average.",
            cost=f"{review.cost:.1f}",
        )
    if review.net is None or review.net >= 0:
        return _("Well played: no mistakes.")
    if review.decisions[-1].action.verb is Verb.FOLD:
        return _("Well played. Folding at the right time keeps a loss small.")
    return _("Well played. You chose well and the cards went against you: that is luck, not a mistake.")


def verdict(decision: Decision) -> str:
    move, cost = chosen(decision), f"{decision.cost:.1f}"
    if decision.grade is Grade.GOOD:
        return _("You chose {move}: a good move.", move=move)
    if decision.grade is Grade.CLOSE:
        return _(
            "You chose {move}: a close call, about {cost} chips short of the best.", move=move, cost=cost
        )
    if decision.action.verb is Verb.LOOK:
        return _(
            "You looked too soon. It doubles your price for the whole deal, which costs about {cost} chips on average.",
            cost=cost,
        )
    if decision.action.verb is Verb.FOLD and reason_for(decision.judgement).point is Point.BLUFF:
        return _(
            "You folded a weak hand. That is safe, but against these rivals a bluff gains about {cost} chips on average.",
            cost=cost,
        )
    return _("You chose {move}: a mistake that costs about {cost} chips on average.", move=move, cost=cost)


def advice(decision: Decision, names: Names) -> str:
    return _("Coach: {advice}", advice=coach_sentence(decision.judgement, names))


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
