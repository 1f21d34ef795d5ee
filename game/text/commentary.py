"""Sentences for what happens at the table."""

from typing import NamedTuple

from game.engine.state import Finish, Move, Outcome, Status, Table, Verb
from game.engine.strength import played
from game.engine.view import View
from game.text.hands import chips, hand_name, what_decided
from game.text.language import N_, _
from game.text.tables import TABLES

_STATUS = {Status.BLIND: N_("BLIND"), Status.SEEN: N_("SEEN"), Status.FOLDED: N_("FOLDED")}
_VERBS = {
    Verb.LOOK: N_("Look"),
    Verb.RAISE: N_("Raise"),
    Verb.FOLD: N_("Fold"),
    Verb.SHOW: N_("Show"),
    Verb.SIDESHOW: N_("Sideshow"),
    Verb.SHOWDOWN: N_("Showdown"),
    Verb.ACCEPT: N_("Accept"),
    Verb.REFUSE: N_("Refuse"),
}


class Names(NamedTuple):
    seats: tuple[str, ...]
    you: int | None  # the seat that is addressed as "You"

    def object(self, seat: int) -> str:
        return _("you") if seat == self.you else self.seats[seat]


def status_name(status: Status) -> str:
    return _(_STATUS[status])


def verb_name(verb: Verb, seen: bool) -> str:
    if verb is Verb.BET:
        return _("Chaal") if seen else _("Blind")
    return _(_VERBS[verb])


def move_tag(move: Move) -> str:
    """A word or two, for beside the seat."""
    name = verb_name(Verb.RAISE if move.raised else move.action.verb, move.seen)
    if move.action.verb is Verb.BET and not (move.seen or move.raised):
        name = _("Bet")  # the badge beside it already says BLIND
    return f"{name} {move.paid}" if move.paid and move.action.verb is not Verb.SIDESHOW else name


def move_sentence(move: Move, names: Names) -> str:
    seat, verb, _amount = move.action
    name = names.seats[seat]
    if move.answered:
        return _answer_sentence(move, move.answered.verb, names)
    if move.raised:
        sentence = N_("{name} raised, paying {paid}.")
    elif verb is Verb.BET:
        sentence = N_("{name} paid chaal {paid}.") if move.seen else N_("{name} paid {paid} blind.")
    elif verb is Verb.SIDESHOW and move.asked is not None:
        sentence = N_("{name} paid {paid} to ask {other} for a sideshow.")
    else:
        sentence = {
            Verb.LOOK: N_("{name} looked."),
            Verb.FOLD: N_("{name} folded."),
            Verb.SHOW: N_("{name} paid {paid} for a show."),
            Verb.SIDESHOW: N_("{name} paid chaal {paid}."),  # it reached the pot limit, so nobody was asked
            Verb.SHOWDOWN: N_("{name} proposed that everyone shows."),
        }[verb]
    told = _(sentence, name=name, paid=move.paid, other=names.object(move.asked or 0))
    return _borrowed(name, move.borrowed) + told


def _answer_sentence(move: Move, question: Verb, names: Names) -> str:
    name = names.seats[move.action.seat]
    if move.loser is not None:
        return _(
            "{name} accepted the sideshow. {loser} lost it and folded.",
            name=name,
            loser=names.seats[move.loser],
        )
    if question is Verb.SIDESHOW:
        return _("{name} refused the sideshow.", name=name)
    if move.action.verb is Verb.ACCEPT:
        return _("{name} agreed to a showdown.", name=name)
    return _("{name} refused the showdown.", name=name)


def latest(table: Table, names: Names) -> str:
    if table.moves:
        return move_sentence(table.moves[-1], names)
    loans = (_borrowed(name, loan) for name, loan in zip(names.seats, table.loans, strict=True))
    return "".join(loans) + _("Cards dealt. Each seat paid the boot of {boot}.", boot=table.rules.boot)


def _borrowed(name: str, loan: int) -> str:
    return _("{name} borrowed {loan}.", name=name, loan=loan) + " " if loan else ""


def whose_turn(table: Table, names: Names) -> str:
    if table.turn is None:
        return ""
    if table.turn == names.you:
        return _("Your answer.") if table.question else _("Your turn.")
    name = names.seats[table.turn]
    return _("{name} to answer.", name=name) if table.question else _("{name}’s turn.", name=name)


def finish_name(table: Table, outcome: Outcome) -> str:
    if outcome.finish is Finish.CAP:
        return _(TABLES[table.rules.table].capped)
    names = {
        Finish.LAST_SEAT: N_("LAST SEAT STANDING"),
        Finish.SHOW: N_("TWO-SEAT SHOW"),
        Finish.AGREED: N_("AGREED SHOWDOWN"),
    }
    return _(names[outcome.finish])


def who_won(table: Table, outcome: Outcome, names: Names) -> str:
    *others, last = (names.seats[seat] for seat in outcome.winners)
    if others:
        return _(
            "{names} and {last} split the pot of {pot}", names=", ".join(others), last=last, pot=table.pot
        )
    if outcome.winners == (names.you,):
        return _("You take the pot of {pot}", pot=table.pot)
    return _("{name} takes the pot of {pot}", name=last, pot=table.pot)


def as_sentence(words: str) -> str:
    return _("{words}.", words=words)


def why_won(view: View, outcome: Outcome) -> str:
    table = view.table
    if outcome.finish is Finish.LAST_SEAT:
        return _("Every other seat folded, so no hands were compared.")
    if len(outcome.winners) == 1:
        return comparison(view, table.active)
    shares = sorted({outcome.awards[seat] for seat in outcome.winners})
    if len(shares) == 1:
        return _("The best hands are equal, so each takes {share}.", share=chips(shares[0]))
    return _("The best hands are equal. Odd chips go clockwise from the dealer.")


def comparison(view: View, seats: list[int]) -> str:
    """What settled it between the best two of these seats, whose cards the view holds."""
    table = view.table
    hands = (played(hand, table.rules, table.joker) for seat in seats if (hand := view.hands[seat]))
    best, second, *_rest = sorted(hands, key=lambda hand: -hand.strength)
    if best.strength == second.strength:
        return _("Both hold {hand}. On a tie, the seat that asked loses.", hand=hand_name(best))
    return what_decided(best, second)
