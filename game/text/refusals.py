"""Why an action is refused: the note under the controls, and the rule that a record breaks."""

from game.engine.options import Refusal, bet_range
from game.engine.state import Action, Table
from game.text.language import N_, _

_RULES = {
    Refusal.NO_SUCH_SEAT: N_("This table has no such seat."),
    Refusal.NOT_PLAYED_HERE: N_("That is played only on the Classic table."),
    Refusal.ROUND_OVER: N_("The round is over."),
    Refusal.FOLDED: N_("A player who has packed is out of this deal."),
    Refusal.ALREADY_SEEN: N_("These cards have already been seen."),
    Refusal.ANSWER_AWAITED: N_("Someone has to accept or refuse first."),
    Refusal.NOTHING_ASKED: N_("Nobody has asked for a sideshow or a showdown."),
    Refusal.BLIND_LIMIT: N_("That is the blind limit: look at your cards to play on."),
    Refusal.SHOW_NEEDS_TWO: N_("Show is for the last two players."),
    Refusal.SHOW_AGAINST_BLIND: N_("Once seen, you cannot ask a blind player for a show."),
    Refusal.SIDESHOW_OFF: N_("Sideshows are off at this table."),
    Refusal.SIDESHOW_NEEDS_THREE: N_("Sideshow needs three or more players still in."),
    Refusal.SIDESHOW_WHILE_BLIND: N_("Look at your cards before you ask for a sideshow."),
    Refusal.SIDESHOW_AGAINST_BLIND: N_("Sideshow must wait: the player before you is still blind."),
    Refusal.ALREADY_PROPOSED: N_("You can ask for a showdown only once a turn."),
    Refusal.AMOUNT_NOT_ALLOWED: N_("Only a bet on the Classic table names an amount."),
    Refusal.RESULT_AWAITED: N_("First say who won."),
    Refusal.NO_RESULT_AWAITED: N_("A winner is named only when an unknown hand is being compared."),
    Refusal.NO_SPLIT: N_("Only one player can win this: on a tie, whoever asked loses."),
}


def broken_rule(table: Table, action: Action, why: Refusal) -> str:
    if why is Refusal.NOT_YOUR_TURN:
        return _("It is the turn of seat {seat}.", seat=(table.turn or 0) + 1)
    if why is Refusal.CHAAL_LIMIT:
        return _("The chaal is at its limit of {limit}, so nobody can raise.", limit=2 * table.stake)
    if why is Refusal.NO_REFUSALS_LEFT:
        if table.rules.sideshow_refusals == 0:
            return _("At this table a sideshow cannot be refused.")
        return _("You cannot refuse again in this deal, so you must accept.")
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
