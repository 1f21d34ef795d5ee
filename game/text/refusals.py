"""Why an action is refused: the note under the controls, and the rule that a record breaks."""

from game.engine.options import Refusal, bet_range
from game.engine.state import Action, Table
from game.text.language import N_, _

_RULES = {
    Refusal.NO_SUCH_SEAT: N_("This table has no such seat."),
    Refusal.NOT_PLAYED_HERE: N_("That is played only on the Classic table."),
    Refusal.ROUND_OVER: N_("The round is over."),
    Refusal.FOLDED: N_("A folded seat takes no further part in the round."),
    Refusal.ALREADY_SEEN: N_("These cards have already been seen."),
    Refusal.ANSWER_AWAITED: N_("The question must be answered first."),
    Refusal.NOTHING_ASKED: N_("Nobody has asked for a sideshow or a showdown."),
    Refusal.BLIND_LIMIT: N_("The blind limit is reached: look before paying again."),
    Refusal.SHOW_NEEDS_TWO: N_("Show needs exactly two active seats."),
    Refusal.SHOW_AGAINST_BLIND: N_("A seen seat cannot ask a blind seat for a show."),
    Refusal.SIDESHOW_OFF: N_("Sideshows are off in this match."),
    Refusal.SIDESHOW_NEEDS_THREE: N_("Sideshow needs three or more active seats."),
    Refusal.SIDESHOW_WHILE_BLIND: N_("Only a seen seat can ask for a sideshow."),
    Refusal.SIDESHOW_AGAINST_BLIND: N_("Sideshow needs the seat before to be seen too."),
    Refusal.ALREADY_PROPOSED: N_("A showdown can be proposed only once a turn."),
    Refusal.AMOUNT_NOT_ALLOWED: N_("Only a bet on the Classic table names an amount."),
    Refusal.RESULT_AWAITED: N_("The winner of the comparison must be named first."),
    Refusal.NO_RESULT_AWAITED: N_("A winner is named only when an unknown hand is being compared."),
    Refusal.NO_SPLIT: N_("This comparison has one winner: on a tie, the seat that asked for it loses."),
}


def broken_rule(table: Table, action: Action, why: Refusal) -> str:
    if why is Refusal.NOT_YOUR_TURN:
        return _("It is the turn of seat {seat}.", seat=(table.turn or 0) + 1)
    if why is Refusal.CHAAL_LIMIT:
        return _("The chaal limit of {limit} is reached: nobody can raise.", limit=2 * table.stake)
    if why is Refusal.NO_REFUSALS_LEFT:
        if table.rules.sideshow_refusals == 0:
            return _("At this table a sideshow cannot be refused.")
        return _("No refusals are left in this deal: the sideshow must be accepted.")
    if why is Refusal.NOT_COMPARED:
        seats = ", ".join(str(seat + 1) for seat in table.awaiting)
        return _("The winner must be among the seats compared: {seats}.", seats=seats)
    if why is Refusal.AMOUNT_OUT_OF_RANGE:
        amounts = bet_range(table, action.seat)
        if len(amounts) == 1:
            return _("At the chaal limit, this seat can bet only {amount}.", amount=amounts[0])
        if amounts.step == 2:
            return _("A seen bet is an even amount from {low} to {high}.", low=amounts[0], high=amounts[-1])
        return _("A blind bet is from {low} to {high}.", low=amounts[0], high=amounts[-1])
    return _(_RULES[why])
