"""The coach's words: the move, named as its button is, and the reasons for it."""

from game.coach.judge import Judgement
from game.coach.neighbours import turning_point
from game.coach.reasons import (
    Point,
    Reason,
    break_even,
    cost_of,
    flatters,
    raises_faced,
    reasons_for,
    second_choice,
)
from game.coach.tips import Lesson, Tip
from game.coach.verdicts import button_of, graded
from game.engine.options import price
from game.engine.state import Action, Status, Table, Verb
from game.engine.strength import played
from game.text.chances import how_often, how_seldom
from game.text.commentary import Names, as_sentence, verb_name
from game.text.habits import seen_to
from game.text.hands import hand_name, variation_name
from game.text.language import N_, _
from game.text.objections import objection

# {often} and {seldom} are the reason's chance, {cost} the advised move's price, and {seen} that of a chaal.
# {hand} is a name such as "Pair 9-9-K". {rivals} and {raises} are two or more.
_POINTS = {
    Point.WAIT_BLIND: N_("You can still look for free when it comes."),
    Point.WAIT_AND_WATCH: N_("Watch who looks and still pays: that hand is better than most."),
    Point.WAIT_TO_CHOOSE: N_("There is no hurry to look. See what the others do first."),
    Point.WAIT_SEEN: N_("On the betting so far, {hand} is best {often}."),
    Point.NO_BLIND_LEFT: N_("You have used all your blind bets, and looking is free."),
    Point.LOOK_TO_ANSWER: N_("It is free, and your hand will tell you how to answer."),
    Point.LOOK_AT_PAIR: N_("{did} That means at least a pair {often}, so see what you hold."),
    Point.LOOK_BEHIND: N_("{did} That hand beats an unseen one {often}, and a look is free."),
    Point.LOOK_AT_STAKE: N_("Even a blind bet now costs {blind}. See first what you would be paying for."),
    Point.LOOK_IN_CROWD: N_("Against {rivals} rivals an unseen hand is best {seldom}. See what you hold."),
    Point.LOOK_FIRST: N_("It is free, and you can then fold a weak hand without paying more."),
    Point.LOOK_FOR_PAIR: N_("Only one hand in four is a pair or better. See if yours is."),
    Point.LOOK_TO_PLAN: N_("Then you will know whether to build the pot or get out cheaply."),
    Point.ALL_BLIND: N_("Nobody still in has looked, and looking would double your price."),
    Point.HALF_PRICE: N_("You stay in at half price: {name} has looked, and must pay {seen}."),
    Point.CANNOT_BE_SHOWN: N_(
        "While you are blind, {name} cannot ask for a show and pays {seen} to your {cost}."
    ),
    Point.BLIND_ODDS: N_("Even unseen, your hand is best {often}: worth {cost} for a pot of {pot}."),
    Point.NO_ALARM: N_("Nobody has raised, so there is no need yet to look and pay double."),
    Point.LOOK_LATER: N_("You can look later. Until then a turn costs you {cost}, and not {seen}."),
    Point.DEAR_TO_LOOK: N_("It puts on pressure: whoever looks must then pay {double}, or fold."),
    Point.DEAR_FOR_SEEN: N_("It puts pressure on {name}, who has looked, and must pay {double} or fold."),
    Point.CHEAP_RAISE: N_("Blind, a raise costs you no more than a chaal would after a look."),
    Point.LIMIT: N_("The pot then hits its limit and all show. You win {often}: enough to pay {cost}."),
    Point.CHEAP_SHOW: N_("You win {seldom}, but that is enough when {cost} can win a pot of {pot}."),
    Point.MIDDLING_SHOW: N_("{hand} wins {often}: too good to fold, and not good enough to raise."),
    Point.SETTLE: N_("You win {often}, and it ends the round before the price can rise."),
    Point.NO_PAIR: N_("{did} That means at least a pair {often}, and you have no pair."),
    Point.BEATEN: N_("{did} That hand beats your {hand} {often}."),
    Point.COMMON_HERE: N_("Good hands are common in {variation}: {hand} beats a random hand {seldom}."),
    Point.HIGH_IN_MUFLIS: N_("In Muflis low cards win, so {hand} beats a random hand {seldom}."),
    Point.OUTBET: N_("{hand} beats most hands, but after {raises} raises it is best {seldom}."),
    Point.OUTNUMBERED: N_("{hand} beats most hands, but against these {rivals} rivals it is best {seldom}."),
    Point.BELOW_AVERAGE: N_("Even a random hand beats your {hand} {often}."),
    Point.TOO_WEAK: N_("{hand} is best {seldom}: not worth {seen} for a pot of {pot}."),
    Point.PAYING_DOUBLE: N_(
        "Each turn you would pay twice what {name} pays blind, and {hand} is best {seldom}."
    ),
    Point.MORE_TO_PAY: N_("{hand} is best {seldom}, and staying to the end may cost well over {seen}."),
    Point.SAVE_CHIPS: N_("{hand} is best {seldom}. Keep your chips for a better hand."),
    Point.FREE_EXIT: N_("{hand} is best {seldom}, and a fold costs nothing more."),
    Point.STILL_AHEAD: N_("{did} Even so, {hand} is best {often}."),
    Point.AGAINST_BLIND: N_("Nobody else still in has looked, and {hand} is best {often}."),
    Point.BUILD_POT: N_("{hand} is best {often}, so make the pot bigger."),
    Point.CHARGE_THEM: N_("{hand} is best {often}. Make worse hands pay to stay in."),
    Point.AHEAD_OF_EACH: N_("One to one, {hand} probably beats each rival, so make them all pay."),
    Point.PRESSURE: N_("{hand} is best {often}, and a higher price may make a rival fold."),
    Point.HASTEN_LIMIT: N_("{hand} is best {often}, and this nears the pot’s limit, where all show."),
    Point.BLUFF: N_("It is a bluff: {cost} to win {pot} must work {needed}. Here it works {often}."),
    Point.SLOW_BLUFF: N_("It is mostly a bluff: {cost} to win {pot} must work {needed}, now or later."),
    Point.TOP_CHAAL: N_("{hand} is best {often}, and the chaal is already at its limit."),
    Point.KEEP_THEM_IN: N_("{hand} is best {often}, and a small bet keeps rivals paying."),
    Point.WORTH_PRICE: N_("{hand} is best {often}: worth {cost} for a pot of {pot}."),
    Point.STAY_CHEAPLY: N_("{hand} is best {often}, so stay in as cheaply as you can."),
    Point.ENOUGH_TO_STAY: N_("{hand} is best {often}, which is enough to stay in."),
    Point.SIDESHOW_AHEAD: N_("If accepted, it should put {name} out: that hand beats yours {seldom}."),
    Point.SIDESHOW_BEHIND: N_("{name} beats your {hand} {often}. Find out now, before you pay more."),
    Point.SIDESHOW_FOR_CHAAL: N_("It costs no more than a chaal, and your {hand} may put {name} out."),
    Point.MUST_ACCEPT: N_("The table’s rules do not let you refuse this one."),
    Point.KNOCK_OUT: N_("It should put {name} out for free: that hand beats your {hand} {seldom}."),
    Point.FREE_TEST: N_("{name} beats your {hand} {often}, but it costs nothing to find out."),
    Point.KEEP_ASKER_IN: N_("Keep {name} in and paying: that hand beats your {hand} {seldom}."),
    Point.DODGE: N_("{name} beats your {hand} {often}. Refusing is free, and keeps you in."),
    Point.FREE_SHOW: N_("It is a free chance at the pot: if all agree, you win {often}."),
    Point.WIN_MORE: N_("You win a showdown {often}, but more betting should win you more."),
    Point.PLAY_ON: N_("You win a showdown {seldom}. If you play on, rivals may yet fold."),
}
_LANDMARKS = {
    "king high": N_("king high"),
    "king-queen": N_("king-queen"),
    "ace high": N_("ace high"),
    "ace-ten": N_("ace-ten"),
    "ace-queen": N_("ace-queen"),
    "ace-king": N_("ace-king"),
    "pair": N_("any pair"),
    "fives": N_("a pair of 5s"),
    "sevens": N_("a pair of 7s"),
    "nines": N_("a pair of 9s"),
    "jacks": N_("a pair of jacks"),
    "colour": N_("a colour"),
    "sequence": N_("a sequence"),
    "pure sequence": N_("a pure sequence"),
}
_LESSONS = {
    Lesson.WILL_FOLD: N_("So you could bluff with {move} instead. It must work {needed}."),
    Lesson.MEANS_IT: N_("So staying in means a strong hand, and you could {move} instead."),
    Lesson.WILL_PAY: N_("So a worse hand will often pay you: try {move} instead."),
    Lesson.WILL_NOT_FOLD: N_("So a bluff will seldom work: try {move} instead."),
    Lesson.BET_MEANS_LITTLE: N_("So that chaal means little: try {move} instead."),
    Lesson.RAISE_MEANS_LITTLE: N_("So this raise means less than most: try {move} instead."),
}


def move_name(table: Table, action: Action) -> str:
    """A move's name as its button has it, such as "Chaal 8"."""
    paid = action.amount or price(table, action.seat, action.verb)
    name = verb_name(button_of(table, action), table.status[action.seat] is Status.SEEN)
    return f"{name} {paid}" if paid else name


def advised_move(judgement: Judgement) -> str:
    return as_sentence(_button(judgement, judgement.best)) if judgement.best else _("Wait for your turn.")


def coach_sentence(judgement: Judgement, names: Names) -> str:
    return f"{advised_move(judgement)} {explanation(judgement, names)}"


def explanation(
    judgement: Judgement, names: Names, chosen: Action | None = None, tip: Tip | None = None
) -> str:
    """The reason for the advised move, and then the answer to the `chosen` one, or else what nearly changes it.

    It does not speak against a `tip`, whose own words stand apart.
    """
    reason, table = reason_words(judgement, names, tip), judgement.view.table
    if not chosen or (judgement.best and _button(judgement, judgement.best) == move_name(table, chosen)):
        more = [] if tip else asides(judgement, turning_point(judgement))[:1]
    elif graded(judgement, chosen, tip).followed_tip:
        more = []
    elif judgement.is_near(chosen):
        more = [_("{move} is nearly as good.", move=move_name(table, chosen))]
    else:
        more = [objection(judgement, chosen)]
    return " ".join((reason, *more))


def reason_words(judgement: Judgement, names: Names, tip: Tip | None = None) -> str:
    return _worded(reasons_for(judgement, tip.verb if tip else None)[0], judgement, names)


def reason_wordings(judgement: Judgement, names: Names, tip: Tip | None = None) -> dict[Point, str]:
    """Each true reason, the most telling first."""
    reasons = reasons_for(judgement, tip.verb if tip else None)
    return {reason.point: _worded(reason, judgement, names) for reason in reasons}


def asides(judgement: Judgement, landmark: str | None) -> list[str]:
    """What might follow a reason: a warning, a move that is nearly as good, or the hand at which the advice turns."""
    if flatters(judgement):
        variation = variation_name(judgement.view.table.rules.variation)
        return [_("Good hands are common in {variation}.", variation=variation)]
    if second := second_choice(judgement):
        move = _button(judgement, second)
        # Whether to stay blind is close in nearly every deal, so one wording is enough: it is said less often.
        again = [_("{move} would be fine too.", move=move)] if judgement.view.hand else []
        return [_("{move} is nearly as good.", move=move), *again]
    if not landmark:
        return []
    if judgement.best is Verb.FOLD:
        return [_("With {better} you would stay in.", better=_(_LANDMARKS[landmark]))]
    return [_("With {better} you would raise.", better=_(_LANDMARKS[landmark]))]


def tip_words(judgement: Judgement, tip: Tip, names: Names) -> str:
    needed = how_often(break_even(judgement.view.table, cost_of(judgement, tip.verb)))
    lesson = _(_LESSONS[tip.lesson], move=_button(judgement, tip.verb), needed=needed)
    return f"{seen_to(tip.habit, names.seats[tip.habit.seat])} {lesson}"


def _button(judgement: Judgement, verb: Verb) -> str:
    return move_name(judgement.view.table, Action(judgement.view.seat or 0, verb))


def _worded(reason: Reason, judgement: Judgement, names: Names) -> str:
    table, hand, cost = judgement.view.table, judgement.view.hand, cost_of(judgement, judgement.best)
    name = names.seats[reason.rival.seat] if reason.rival else ""
    raised = reason.rival and reason.rival.raised
    return _(
        _POINTS[reason.point],
        often=how_often(reason.chance),
        seldom=how_seldom(reason.chance),
        needed=how_often(break_even(table, cost)),
        hand=hand_name(played(hand, table.rules, table.joker)) if hand else "",
        variation=variation_name(table.rules.variation),
        raises=raises_faced(judgement),
        rivals=len(judgement.reads),
        name=name,
        did=_("{name} looked and raised.", name=name)
        if raised
        else _("{name} looked and stayed in.", name=name),
        cost=cost,
        double=2 * cost,
        pot=table.pot,
        blind=table.stake,
        seen=2 * table.stake,
    )
