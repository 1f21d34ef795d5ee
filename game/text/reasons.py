"""The coach's words: the move, and one reason for it."""

from game.coach.judge import Judgement
from game.coach.outputs import BLUFFING
from game.coach.reasons import Point, reason_for
from game.engine.options import price
from game.engine.state import Verb
from game.text.commentary import Names
from game.text.language import N_, _, ngettext

# {often} and {seldom} are the reason's chance, {cost} the advised move's price, and {seen} that of a chaal.
_POINTS = {
    Point.WAIT_BLIND: N_("You can still look for free when it comes."),
    Point.WAIT_SEEN: N_("On the betting so far, your hand is best {often}."),
    Point.NO_BLIND_LEFT: N_("You have used all your blind bets, and looking is free."),
    Point.LOOK_TO_ANSWER: N_("It is free, and your hand will tell you how to answer."),
    Point.LOOK_AT_PAIR: N_("{did} That means at least a pair {often}."),
    Point.LOOK_BEHIND: N_("{did} That hand beats yours {often}, so look before you pay."),
    Point.LOOK_FIRST: N_("It is free, and you can then fold a weak hand without paying more."),
    Point.ALL_BLIND: N_("Nobody still in has looked, and looking would double your price."),
    Point.HALF_PRICE: N_("You stay in at half price: {name} has looked, and must pay {seen}."),
    Point.DEAR_TO_LOOK: N_("It puts on pressure: whoever looks must then pay {double}, or fold."),
    Point.DEAR_FOR_SEEN: N_("It puts pressure on {name}, who has looked, and must pay {double} or fold."),
    Point.LIMIT: N_("The pot then hits its limit and all show. You win {often}."),
    Point.CHEAP_SHOW: N_("You win {seldom}, but {cost} is a small price for a pot of {pot}."),
    Point.SETTLE: N_("You win {often}, and it ends the round before the price can rise."),
    Point.NO_PAIR: N_("{did} That means at least a pair {often}, and you have no pair."),
    Point.BEATEN: N_("{did} That hand beats yours {often}."),
    Point.PAYING_DOUBLE: N_("Your hand is best {seldom}, and you pay twice what {name} pays blind."),
    Point.MORE_TO_PAY: N_("Your hand is best {seldom}, and staying to the end may cost well over {seen}."),
    Point.TOO_WEAK: N_("Your hand is best {seldom}: not worth {seen} for a pot of {pot}."),
    Point.BUILD_POT: N_("Your hand is best {often}, so make the pot bigger."),
    Point.PRESSURE: N_("Your hand is best {often}, and a higher price may make a rival fold."),
    Point.HASTEN_LIMIT: N_("Your hand is best {often}, and this nears the pot’s limit, where all show."),
    Point.BLUFF: N_("It is a bluff: your hand is best {seldom}, but these rivals fold often enough."),
    Point.KEEP_THEM_IN: N_("Your hand is best {often}, and a small bet keeps rivals paying."),
    Point.WORTH_PRICE: N_("Your hand is best {often}: worth {cost} for a pot of {pot}."),
    Point.HANG_ON: N_("Your hand is best {seldom}, but rivals may yet fold."),
    Point.SIDESHOW_AHEAD: N_("It should put {name} out: that hand beats yours {seldom}."),
    Point.SIDESHOW_BEHIND: N_("{name}’s hand beats yours {often}, but this is a cheap chance to put it out."),
    Point.KNOCK_OUT: N_("It should put {name} out for free: that hand beats yours {seldom}."),
    Point.FREE_TEST: N_("{name}’s hand beats yours {often}, but this is a free chance to put it out."),
    Point.KEEP_ASKER_IN: N_("Keep {name} in and paying: that hand beats yours {seldom}."),
    Point.DODGE: N_("{name}’s hand beats yours {often}. Refusing is free, and keeps you in."),
    Point.FREE_SHOW: N_("It is a free chance at the pot: if all agree, you win {often}."),
    Point.WIN_MORE: N_("Your hand is best {often}, so more betting should win you more."),
    Point.PLAY_ON: N_("You win a showdown {seldom}. If you play on, rivals may yet fold."),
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
}
_ANSWERS = {
    Verb.SIDESHOW: {Verb.ACCEPT: N_("Accept the sideshow."), Verb.REFUSE: N_("Refuse the sideshow.")},
    Verb.SHOWDOWN: {Verb.ACCEPT: N_("Accept the showdown."), Verb.REFUSE: N_("Refuse the showdown.")},
}
_BLIND_MOVES = _MOVES | {Verb.BET: N_("Bet {cost} blind."), Verb.RAISE: N_("Raise to {cost}, blind.")}
_CLOSE = {
    Verb.LOOK: N_("Looking is nearly as good."),
    Verb.BET: N_("A chaal is nearly as good."),
    Verb.RAISE: N_("A raise is nearly as good."),
    Verb.FOLD: N_("Folding is nearly as good."),
    Verb.SHOW: N_("A show is nearly as good."),
    Verb.SIDESHOW: N_("A sideshow is nearly as good."),
    Verb.ACCEPT: N_("Accepting is nearly as good."),
    Verb.REFUSE: N_("Refusing is nearly as good."),
}
_BLIND_CLOSE = _CLOSE | {
    Verb.BET: N_("A blind bet is nearly as good."),
    Verb.RAISE: N_("A blind raise is nearly as good."),
}


def coach_sentence(judgement: Judgement, names: Names) -> str:
    """The move, the reason, and the move that is close if there is one."""
    parts = (
        advised_move(judgement),
        reason_words(judgement, names),
        close_words(judgement),
    )
    return " ".join(filter(None, parts))


def advised_move(judgement: Judgement) -> str:
    question = judgement.view.table.question
    if question and judgement.best in (Verb.ACCEPT, Verb.REFUSE):
        return _(_ANSWERS[question.verb][judgement.best])
    moves = _MOVES if _seen(judgement) else _BLIND_MOVES
    return _(moves[judgement.best], cost=_cost(judgement))


def reason_words(judgement: Judgement, names: Names) -> str:
    reason, table, cost = reason_for(judgement), judgement.view.table, _cost(judgement)
    name = names.seats[reason.rival.seat] if reason.rival else ""
    raised = reason.rival and reason.rival.raised
    return _(
        _POINTS[reason.point],
        often=how_often(reason.chance),
        seldom=_how_seldom(reason.chance),
        name=name,
        did=_("{name} looked and raised.", name=name)
        if raised
        else _("{name} looked and stayed in.", name=name),
        cost=cost,
        double=2 * cost,
        pot=table.pot,
        seen=2 * table.stake,
    )


def close_words(judgement: Judgement) -> str:
    close = judgement.close
    # "Not worth a chaal. A chaal is nearly as good" would contradict itself.
    if close in (Verb.BET, Verb.RAISE) and judgement.best is Verb.FOLD and judgement.share < BLUFFING:
        return _("A bluff is nearly as good.")
    return _((_CLOSE if _seen(judgement) else _BLIND_CLOSE)[close]) if close else ""


def how_often(chance: float) -> str:
    tenths = round(10 * chance)
    if tenths in (0, 10):
        return _("more than 9 times in 10") if tenths else _("less than 1 time in 10")
    return ngettext("about {count} time in 10", "about {count} times in 10", tenths)


def _how_seldom(chance: float) -> str:
    tenths = round(10 * chance)
    if not 0 < tenths < 5:
        return how_often(chance)
    return ngettext("only about {count} time in 10", "only about {count} times in 10", tenths)


def _seen(judgement: Judgement) -> bool:
    return judgement.view.hand is not None


def _cost(judgement: Judgement) -> int:
    view = judgement.view
    return price(view.table, view.seat, judgement.best) if judgement.best and view.seat is not None else 0
