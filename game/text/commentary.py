"""Sentences for what happens at the table.

"You" is never put in a name's place, since it changes the words around it: each sentence has a twin for the player.
"""

from typing import NamedTuple

from game.engine.state import Finish, Move, Outcome, Status, Table, Verb
from game.engine.strength import played
from game.engine.view import View
from game.text.hands import chips, hand_name, what_decided
from game.text.language import N_, _, ngettext, pgettext
from game.text.tables import TABLES

_STATUS = {Status.BLIND: N_("BLIND"), Status.SEEN: N_("SEEN"), Status.FOLDED: N_("FOLDED")}
_VERBS: dict[str, str] = {
    Verb.LOOK: N_("Look"),
    Verb.RAISE: N_("Raise"),
    Verb.FOLD: N_("Fold"),
    Verb.SHOW: N_("Show"),
    Verb.SIDESHOW: N_("Sideshow"),
    Verb.SHOWDOWN: N_("Showdown"),
    Verb.ACCEPT: N_("Accept"),
    Verb.REFUSE: N_("Refuse"),
    Verb.WINS: N_("Won"),
}


class Names(NamedTuple):
    seats: tuple[str, ...]
    you: int | None  # the seat that is addressed as "You"


class _Twins(NamedTuple):
    yours: str
    theirs: str

    def about(self, seat: int, names: Names, **values: object) -> str:
        return _(self.yours if seat == names.you else self.theirs, name=names.seats[seat], **values)


_RAISED = _Twins(N_("You raised, paying {paid}."), N_("{name} raised, paying {paid}."))
_CHAAL = _Twins(N_("You paid a chaal of {paid}."), N_("{name} paid a chaal of {paid}."))
_MOVES = {
    Verb.LOOK: _Twins(N_("You looked."), N_("{name} looked.")),
    Verb.BET: _Twins(N_("You paid {paid} blind."), N_("{name} paid {paid} blind.")),
    Verb.FOLD: _Twins(N_("You folded."), N_("{name} folded.")),
    Verb.SHOW: _Twins(N_("You paid {paid} for a show."), N_("{name} paid {paid} for a show.")),
    Verb.SHOWDOWN: _Twins(N_("You asked everyone to show."), N_("{name} asked everyone to show.")),
}
_ASKED = _Twins(
    N_("You paid {paid} to ask {other} for a sideshow."),
    N_("{name} paid {paid} to ask {other} for a sideshow."),
)
_ASKED_NOBODY = _Twins(
    N_("Your {paid} for a sideshow took the pot to the limit, so nobody was asked."),
    N_("{name}’s {paid} for a sideshow took the pot to the limit, so nobody was asked."),
)
_ANSWERS = {
    (Verb.SIDESHOW, Verb.ACCEPT): _Twins(
        N_("You accepted the sideshow."), N_("{name} accepted the sideshow.")
    ),
    (Verb.SIDESHOW, Verb.REFUSE): _Twins(N_("You refused the sideshow."), N_("{name} refused the sideshow.")),
    (Verb.SHOWDOWN, Verb.ACCEPT): _Twins(N_("You agreed to a showdown."), N_("{name} agreed to a showdown.")),
    (Verb.SHOWDOWN, Verb.REFUSE): _Twins(N_("You refused the showdown."), N_("{name} refused the showdown.")),
}
_LOST_IT = _Twins(N_("You lost it and folded."), N_("{name} lost it and folded."))
_LOST_SIDESHOW = _Twins(N_("You lost the sideshow and folded."), N_("{name} lost the sideshow and folded."))
_ALL_AGREED = _Twins(
    N_("You asked everyone to show, and all agreed."), N_("{name} asked everyone to show, and all agreed.")
)
_CAPPED = {  # by the table's name, and whether the bet was a raise
    ("practice", False): _Twins(
        N_("Your bet of {paid} took the pot to the cap."),
        N_("{name}’s bet of {paid} took the pot to the cap."),
    ),
    ("practice", True): _Twins(
        N_("Your raise of {paid} took the pot to the cap."),
        N_("{name}’s raise of {paid} took the pot to the cap."),
    ),
    ("classic", False): _Twins(
        N_("Your bet of {paid} took the pot to the limit."),
        N_("{name}’s bet of {paid} took the pot to the limit."),
    ),
    ("classic", True): _Twins(
        N_("Your raise of {paid} took the pot to the limit."),
        N_("{name}’s raise of {paid} took the pot to the limit."),
    ),
}


def status_name(status: Status) -> str:
    return _(_STATUS[status])


def verb_name(verb: Verb, seen: bool) -> str:
    if verb is Verb.BET:
        return _("Chaal") if seen else _("Blind")
    return _(_VERBS[verb])


def move_tag(move: Move) -> str:
    """A word or two, for beside the seat. A button invites a move, and this reports one."""
    verb = Verb.RAISE if move.raised else move.action.verb
    reported = {
        Verb.LOOK: pgettext("move made", "Look"),
        Verb.BET: _("Chaal") if move.seen else _("Bet"),  # the badge beside it already says BLIND
        Verb.RAISE: pgettext("move made", "Raise"),
        Verb.ACCEPT: pgettext("move made", "Accept"),
        Verb.REFUSE: pgettext("move made", "Refuse"),
    }
    name = reported.get(verb) or verb_name(verb, move.seen)
    return f"{name} {move.paid}" if move.paid and verb is not Verb.SIDESHOW else name


def move_sentence(move: Move, names: Names) -> str:
    return _borrowed(move.action.seat, move.borrowed, names) + _move_alone(move, names)


def _move_alone(move: Move, names: Names) -> str:
    seat, verb, _amount = move.action
    if move.answered:
        answer = _ANSWERS[move.answered.verb, verb].about(seat, names)
        return answer if move.loser is None else f"{answer} {_LOST_IT.about(move.loser, names)}"
    if verb == Verb.WINS:
        if move.loser is None:
            return _("The hands were compared at the table.")
        return _LOST_SIDESHOW.about(move.loser, names)
    if verb is Verb.SIDESHOW:
        return _sideshow_request(move, names)
    twins = _RAISED if move.raised else _CHAAL if verb is Verb.BET and move.seen else _MOVES[verb]
    return twins.about(seat, names, paid=move.paid)


def _sideshow_request(move: Move, names: Names) -> str:
    seat, paid = move.action.seat, move.paid
    if move.asked is None:
        return _ASKED_NOBODY.about(seat, names, paid=paid)
    if move.asked == names.you:
        return _("{name} paid {paid} to ask you for a sideshow.", name=names.seats[seat], paid=paid)
    return _ASKED.about(seat, names, paid=paid, other=names.seats[move.asked])


def ending_move(table: Table, names: Names) -> str:
    """Which move ended the round, and whose it was. Nothing while the round goes on."""
    if table.outcome is None:
        return ""
    finish = table.outcome.finish
    # Answers and a declared result only follow from the move that ended it.
    move = next(move for move in reversed(table.moves) if not move.answered and move.action.verb != Verb.WINS)
    seat = move.action.seat
    if finish is Finish.AGREED:
        return _ALL_AGREED.about(seat, names)
    if finish is Finish.CAP and move.action.verb is not Verb.SIDESHOW:
        return _CAPPED[table.rules.table, move.raised].about(seat, names, paid=move.paid)
    return _move_alone(move, names)


def latest(table: Table, names: Names) -> str:
    if table.moves:
        return move_sentence(table.moves[-1], names)
    return loans(table, names) + _("Cards dealt. Everyone paid the boot of {boot}.", boot=table.rules.boot)


def loans(table: Table, names: Names) -> str:
    return "".join(_borrowed(seat, loan, names) for seat, loan in enumerate(table.loans))


def _borrowed(seat: int, loan: int, names: Names) -> str:
    if not loan:
        return ""
    if seat == names.you:
        return ngettext("You borrowed {count} chip.", "You borrowed {count} chips.", loan) + " "
    name = names.seats[seat]
    return ngettext("{name} borrowed {count} chip.", "{name} borrowed {count} chips.", loan, name=name) + " "


def whose_turn(table: Table, names: Names) -> str:
    if table.turn is None:
        return ""
    if table.turn == names.you:
        return _("Your answer.") if table.question else _("Your turn.")
    name = names.seats[table.turn]
    return _("{name} to answer.", name=name) if table.question else _("{name}’s turn.", name=name)


def finish_name(table: Table, outcome: Outcome) -> str:
    return _(TABLES[table.rules.table].finishes[outcome.finish])


def who_won(table: Table, outcome: Outcome, names: Names) -> str:
    if outcome.winners == (names.you,):
        return _("You take the pot of {pot}", pot=table.pot)
    *others, last = (names.seats[seat] for seat in outcome.winners if seat != names.you)
    if names.you in outcome.winners:
        sentence = (
            N_("You, {names} and {last} split the pot of {pot}")
            if others
            else N_("You and {last} split the pot of {pot}")
        )
    elif others:
        sentence = N_("{names} and {last} split the pot of {pot}")
    else:
        return _("{name} takes the pot of {pot}", name=last, pot=table.pot)
    return _(sentence, names=", ".join(others), last=last, pot=table.pot)


def as_sentence(words: str) -> str:
    return _("{words}.", words=words)


def why_won(view: View, outcome: Outcome) -> str:
    table = view.table
    if outcome.finish is Finish.LAST_SEAT:
        return _("Only one player was left, so there was no show.")
    if table.moves[-1].action.verb is Verb.WINS:
        return _("The game was not shown all of the cards.")
    if len(outcome.winners) == 1:
        return comparison(view, table.active)
    shares = sorted({outcome.awards[seat] for seat in outcome.winners})
    if len(shares) == 1:
        return _("The best hands are equal, so each takes {share}.", share=chips(shares[0]))
    return _("The best hands are equal. Spare chips go round from the dealer’s left.")


def comparison(view: View, seats: list[int]) -> str:
    """What settled it between the best two of these seats, whose cards the view holds."""
    table = view.table
    hands = (played(hand, table.rules, table.joker) for seat in seats if (hand := view.hands[seat]))
    best, second, *_rest = sorted(hands, key=lambda hand: -hand.strength)
    if best.strength == second.strength:
        return _("Both hold {hand}. On a tie, whoever asked loses.", hand=hand_name(best))
    return what_decided(best, second)
