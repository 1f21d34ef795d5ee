"""The coach's words: the move, and one reason for it."""

from game.coach.judge import Judgement
from game.coach.reasons import Point, reason_for
from game.coach.rivals import PERSON
from game.engine.options import price
from game.engine.state import Verb
from game.text.commentary import Names, verb_name
from game.text.language import N_, _, ngettext

# {often} is the reason's chance, {cost} the advised move's price, and {seen} and {blind} the least bets.
_POINTS = {
    Point.WAIT_BLIND: N_("Stay blind for now: you can still look for free when your turn comes."),
    Point.WAIT_SEEN: N_("On the betting so far, your hand is best {often}."),
    Point.NO_BLIND_LEFT: N_("You have used all your blind bets, and looking is free."),
    Point.LOOK_TO_ANSWER: N_("It is free, and your hand will tell you how to answer."),
    Point.LOOK_AT_PAIR: N_("{name} {did}: that is a pair or better {often}."),
    Point.LOOK_BEHIND: N_("{name} {did}: that beats an unseen hand {often}."),
    Point.LOOK_FIRST: N_("It is free, and you can then fold a weak hand without paying more."),
    Point.ALL_BLIND: N_("Nobody still in has looked, and looking would double your price."),
    Point.HALF_PRICE: N_("You stay in for {blind} a turn, while {name} has looked and must pay {seen}."),
    Point.DEAR_TO_LOOK: N_("Whoever looks must then pay {double} a turn, twice your price, or fold."),
    Point.DEAR_FOR_SEEN: N_("{name} has looked, so must then pay {double}, twice your price, or fold."),
    Point.LIMIT: N_("That fills the pot, so everyone shows, and you win {often}."),
    Point.CHEAP_SHOW: N_("You win {often}, but {cost} is a small price for a pot of {pot}."),
    Point.SETTLE: N_("You win {often}, and a show ends it before the price can rise."),
    Point.NO_PAIR: N_("{name} {did}: that is a pair or better {often}. You have no pair."),
    Point.BEATEN: N_("{name} {did}: that beats your hand {often}."),
    Point.PAYING_DOUBLE: N_(
        "Your hand is best {often}, and you pay {seen} a turn while {name} pays {blind}."
    ),
    Point.MORE_TO_PAY: N_("Your hand is best {often}, and {seen} may not be the last that you pay."),
    Point.TOO_WEAK: N_("Your hand is best {often}: not worth {seen} more."),
    Point.BUILD_POT: N_("Your hand is best {often}, so make the pot bigger."),
    Point.PRESSURE: N_("Your hand is best {often}, and a dearer bet may make others fold."),
    Point.HASTEN_LIMIT: N_("It brings the pot near its limit, where all show. Your hand is best {often}."),
    Point.BLUFF: N_("A bluff: your hand is best {often}, but others may fold."),
    Point.KEEP_THEM_IN: N_("Your hand is best {often}, and a small bet keeps others paying."),
    Point.WORTH_PRICE: N_("Your hand is best {often}: worth {cost} for a pot of {pot}."),
    Point.HANG_ON: N_("Your hand is best {often}, but others may yet fold."),
    Point.SIDESHOW: N_("It costs no more than a chaal, and {name} beats you {often}."),
    Point.FREE_TO_ASK: N_("Asking is free, and if all agree you win {often} without paying more."),
    Point.KNOCK_OUT: N_("{name} beats you {often}, so you can put a rival out for free."),
    Point.FREE_TEST: N_("{name} beats you {often}, but this way you find out for free."),
    Point.KEEP_ASKER_IN: N_("{name} beats you {often}, so keep that rival in and paying."),
    Point.DODGE: N_("{name} beats you {often}. Refusing is free, and keeps you in."),
    Point.FREE_SHOW: N_("If all agree, you win the pot of {pot} {often} without paying more."),
    Point.WIN_MORE: N_("Your hand is best {often}, so more betting should win you more."),
    Point.PLAY_ON: N_("A show now wins for you {often}. Playing on, others may yet fold."),
}
_MOVES = {
    None: N_("Wait for your turn."),
    Verb.LOOK: N_("Look at your cards."),
    Verb.BET: N_("Chaal {cost}."),
    Verb.RAISE: N_("Raise to {cost}."),
    Verb.SHOW: N_("Ask for a show."),
    Verb.SIDESHOW: N_("Ask for a sideshow."),
    Verb.SHOWDOWN: N_("Propose a showdown."),
    Verb.FOLD: N_("Fold."),
    Verb.ACCEPT: N_("Accept."),
    Verb.REFUSE: N_("Refuse."),
}
_BLIND_MOVES = _MOVES | {Verb.BET: N_("Bet {cost} blind."), Verb.RAISE: N_("Raise to {cost}, blind.")}


def coach_sentence(judgement: Judgement, names: Names) -> str:
    """The move, the reason, the move that is close if there is one, and what is assumed of people."""
    parts = (
        advised_move(judgement),
        reason_words(judgement, names),
        close_words(judgement),
        assumed(judgement),
    )
    return " ".join(filter(None, parts))


def advised_move(judgement: Judgement) -> str:
    moves = _MOVES if _seen(judgement) else _BLIND_MOVES
    return _(moves[judgement.best], cost=_cost(judgement))


def reason_words(judgement: Judgement, names: Names) -> str:
    reason, table, cost = reason_for(judgement), judgement.view.table, _cost(judgement)
    rival = reason.rival
    return _(
        _POINTS[reason.point],
        often=how_often(reason.chance),
        name=rival and names.seats[rival.seat],
        did=_("looked and raised") if rival and rival.raised else _("looked and paid on"),
        cost=cost,
        double=2 * cost,
        pot=table.pot,
        blind=table.stake,
        seen=2 * table.stake,
    )


def close_words(judgement: Judgement) -> str:
    close = judgement.close if judgement.best else None
    return _("{move} is nearly as good.", move=verb_name(close, _seen(judgement))) if close else ""


def assumed(judgement: Judgement) -> str:
    return _("Assumes sensible play.") if any(read.kind == PERSON for read in judgement.reads) else ""


def how_often(chance: float) -> str:
    tenths = round(10 * chance)
    if tenths in (0, 10):
        return _("almost always") if tenths else _("almost never")
    return ngettext("about {count} time in 10", "about {count} times in 10", tenths)


def _seen(judgement: Judgement) -> bool:
    return judgement.view.hand is not None


def _cost(judgement: Judgement) -> int:
    view = judgement.view
    return price(view.table, view.seat, judgement.best) if judgement.best and view.seat is not None else 0
