"""What is wrong with a move that the coach did not advise."""

from game.coach.judge import Judgement, ends
from game.coach.reasons import FAVOURITE, SAFE, break_even, cost_of, is_bluff, read_of
from game.coach.verdicts import button_of
from game.engine.state import Action, Verb
from game.text.chances import how_often, how_seldom
from game.text.language import N_, _


def objection(judgement: Judgement, action: Action) -> str:
    table, verb = judgement.view.table, button_of(judgement.view.table, action)
    cost = action.amount or cost_of(judgement, verb)
    return _(
        _objection(judgement, verb, cost),
        cost=cost,
        pot=table.pot,
        blind=table.stake,
        seen=2 * table.stake,
        needed=how_often(break_even(table, cost)),
        seldom=how_seldom(judgement.share),
        works=how_seldom(judgement.all_fold or 0),
    )


def _objection(judgement: Judgement, verb: Verb, cost: int) -> str:
    table, best = judgement.view.table, judgement.best
    if verb is best:
        return N_("A full raise does that job better than a small one.")
    if verb is Verb.LOOK:
        if best is None:
            return N_("A look can wait for your turn, when you will know more.")
        return N_("A look cannot be taken back: each turn then costs {seen}, and not {blind}.")
    if table.question:
        return _answer(judgement, verb)
    if verb is Verb.FOLD:
        if not judgement.view.hand:
            return N_("Never fold without looking: a look is free.")
        if is_bluff(judgement, best):
            return N_("Folding is safe, but gives up a pot that a bluff can take.")
        return N_("Folding saves {seen}, but gives up your chance at a pot of {pot} or more.")
    if verb is Verb.SHOWDOWN:
        if judgement.share >= FAVOURITE:
            return N_("A showdown would stop the betting while you are probably ahead.")
        return N_("Anyone can refuse a showdown, and a good hand will.")
    if verb is Verb.SHOW:
        return _show(judgement)
    if table.pot + cost >= table.rules.cap:
        if table.pot + cost_of(judgement, best) >= table.rules.cap and cost > cost_of(judgement, best):
            return N_("The pot hits its limit either way, so paying {cost} only risks more.")
        return N_("Paying {cost} takes the pot to its limit, so nobody can fold and all must show.")
    if verb is Verb.SIDESHOW:
        return _sideshow(judgement)
    if not judgement.view.hand:
        return _blind_bet(best, verb)
    return _raise(judgement, cost) if verb is Verb.RAISE else _chaal(judgement)


def _answer(judgement: Judgement, verb: Verb) -> str:
    table = judgement.view.table
    assert table.question
    if judgement.best is Verb.LOOK:
        return N_("Answering without a look is only a guess.")
    if verb is Verb.REFUSE:
        return N_("Refusing turns down a free test of your hand, and staying in will cost more.")
    if table.question.verb is Verb.SHOWDOWN:
        return N_("Accepting lets every rival reach the show without paying again.")
    if read_of(judgement, table.question.asker).ahead < 0.45:
        return N_("Accepting puts out a rival who might have gone on paying you.")
    return N_("Accepting may well put you out at once.")


def _show(judgement: Judgement) -> str:
    if judgement.best is Verb.FOLD:
        return N_(
            "A show costs {cost} for a pot of {pot}, so it must win {needed}. On this betting, yours wins less."
        )
    if judgement.best is Verb.LOOK:
        return N_("A look would tell you whether a show is worth paying for.")
    if judgement.share >= FAVOURITE:
        return N_("A show ends the round while a worse hand might still pay you.")
    return N_("A show gives up the chance that your rival folds.")


def _sideshow(judgement: Judgement) -> str:
    table, seat, _hands = judgement.view
    assert seat is not None
    if judgement.best is Verb.FOLD:
        return N_("A sideshow costs {cost}, and winning it still does not win the pot.")
    if read_of(judgement, table.after(seat, -1)).ahead < 0.45:
        return N_("A sideshow puts out a rival who might have gone on paying you.")
    return N_("A sideshow may well put you out at once.")


def _blind_bet(best: Verb | None, verb: Verb) -> str:
    if verb is Verb.RAISE:
        return N_("A blind raise doubles the stake for you too, and your hand is best {seldom}.")
    if best is Verb.LOOK:
        return N_("Staying blind pays for the bad hands too, which a look would let you fold.")
    return _small_bet(best)


def _raise(judgement: Judgement, cost: int) -> str:
    if is_bluff(judgement, Verb.RAISE):
        if round(10 * (judgement.all_fold or 0)) < round(10 * break_even(judgement.view.table, cost)):
            return N_("As a bluff, {cost} to win {pot} must work {needed}. Here it works {works}.")
        return N_("As a bluff, {cost} to win {pot} must work {needed}, and a good hand will not fold.")
    if judgement.share >= SAFE:
        return N_("A raise may scare off the hands that would have gone on paying.")
    return N_("A raise drives out the hands that you beat, and the better ones stay.")


def _chaal(judgement: Judgement) -> str:
    table, seat, _hands = judgement.view
    if judgement.best is Verb.FOLD:
        return N_("A chaal costs {cost} now, and does not end the betting.")
    assert judgement.best and seat is not None
    return _small_bet(Verb.SHOW if ends(table, seat, judgement.best) else judgement.best)


def _small_bet(best: Verb | None) -> str:
    if best is Verb.RAISE:
        return N_("Not raising makes it too cheap to stay in against you.")
    if best is Verb.SIDESHOW:
        return N_("A chaal costs the same as a sideshow, and puts nobody out.")
    return N_("Another bet only puts off the show, and the price may rise.")
