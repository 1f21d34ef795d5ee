"""Tables of model people whom the judge never trains against, for testing its advice on strangers.

They are guesses at how families play, not measurements. Each person is a `Bot`, and plays legally at any
table. Each goes by `standing`, so "any king-high" means as large a share of the hands in any variation.
"""

from collections.abc import Callable
from functools import partial

from game.bots.base import Bot, Dice
from game.bots.standing import standing
from game.engine.options import allowed, bet_range, price, within_limits
from game.engine.state import Action, Status, Table, Verb
from game.engine.view import View

# The share of all hands that lie below the worst hand of each kind.
QUEEN_HIGH, KING_HIGH, ACE_HIGH, PAIR, GOOD_PAIR, COLOUR, RUN = 0.304, 0.424, 0.57, 0.744, 0.848, 0.913, 0.963
FOLD, BET, RAISE, LOOK = Verb.FOLD, Verb.BET, Verb.RAISE, Verb.LOOK


class Turn:
    """What a person at the table notices when it is their turn."""

    def __init__(self, table: Table, seat: int, share: float, dice: Dice) -> None:
        self.table, self.seat, self.dice = table, seat, dice
        self.share = share  # of hands that theirs beats; a half until they look
        self.blind = table.status[seat] is Status.BLIND
        self.asked = table.question is not None
        self.rivals = len(table.active) - 1
        self.chaal = 2 * table.stake / table.rules.boot  # in boots, as are the next two
        self.pot = table.pot / table.rules.boot
        own = [move.paid for move in table.moves if move.action.seat == seat and move.paid]
        self.spent, self.bets = sum(own) / table.rules.boot, len(own)
        # Nobody is frightened by a blind raise.
        self.raises_faced = sum(m.raised and m.seen and m.action.seat != seat for m in table.moves)

    def chance(self, likelihood: float) -> bool:
        return self.dice() < likelihood

    def first_of(self, *verbs: Verb) -> Verb:
        """The first that is allowed, or else a plain bet."""
        return next((verb for verb in verbs if allowed(self.table, self.seat, verb)), BET)

    def compare(self) -> Verb:
        return self.first_of(Verb.SHOW, Verb.SIDESHOW)


Habit = Callable[[Turn], Verb | int]  # a number is a bet of that amount


def _answer(willing: bool) -> Verb:
    return Verb.ACCEPT if willing else Verb.REFUSE


def king_high_caller(turn: Turn) -> Verb:
    """Keeps any king-high whatever the price, and wants to see how it ends."""
    if turn.asked:
        return _answer(turn.share < COLOUR)
    if turn.blind:
        return BET if turn.bets == 0 and turn.chance(0.6) else LOOK
    if turn.share < KING_HIGH:
        return FOLD
    if turn.share >= COLOUR:
        return RAISE if turn.chance(0.5) else BET
    return turn.compare() if turn.chance(0.5 if turn.rivals == 1 else 0.2) else BET


def best_forty(turn: Turn) -> Verb:
    """Looks at once, keeps the best two hands in five, and never bluffs."""
    if turn.asked:
        return _answer(turn.share < GOOD_PAIR)
    if turn.blind:
        return LOOK
    if turn.share < 0.6:
        return FOLD
    if turn.share >= GOOD_PAIR and turn.bets < 3:
        return RAISE if turn.chance(0.4) else BET
    return turn.compare() if turn.share < RUN and turn.bets >= 1 else BET


def cautious(turn: Turn) -> Verb:
    """Believes every raise, and raises only with a run or better."""
    if turn.asked:
        return _answer(turn.share < RUN)
    if turn.blind:
        return LOOK
    wanted = (ACE_HIGH if turn.chaal <= 2 and turn.bets < 2 else PAIR, GOOD_PAIR, COLOUR, RUN)
    if turn.share < wanted[min(turn.raises_faced + (turn.chaal > 16), 3)]:
        return FOLD
    return RAISE if turn.share >= RUN else turn.compare()


def blind_lover(turn: Turn) -> Verb:
    """Stays blind for the fun of it, doubles now and then, and hates to leave after paying so much."""
    if turn.asked:
        return _answer(not turn.blind and turn.share < GOOD_PAIR)
    if turn.blind:
        if turn.chance(0.08 + turn.chaal / 100):
            return LOOK
        if turn.rivals == 1 and turn.bets >= 3 and turn.chance(0.4):
            return turn.first_of(Verb.SHOW)
        return RAISE if turn.chance(0.25) else BET
    if turn.share < (KING_HIGH if turn.spent >= turn.chaal else ACE_HIGH):
        return FOLD
    return RAISE if turn.share >= GOOD_PAIR and turn.chance(0.5) else turn.compare()


def sideshow_lover(turn: Turn) -> Verb:
    """Would rather ask a neighbour than decide, and never says no."""
    if turn.asked:
        return Verb.ACCEPT
    if turn.blind:
        return LOOK
    if turn.share >= RUN:
        return RAISE
    if turn.share >= QUEEN_HIGH and turn.first_of(Verb.SIDESHOW) is Verb.SIDESHOW:
        return Verb.SIDESHOW
    return FOLD if turn.share < (ACE_HIGH if turn.chaal <= 8 else PAIR) else turn.compare()


def wild_raiser(turn: Turn) -> Verb:
    """Raises with anything, blind or seen, and gives up only when someone keeps raising back."""
    if turn.asked:
        return _answer(turn.chance(0.15))
    if turn.blind:
        return LOOK if turn.bets >= 2 and turn.chance(0.5) else RAISE if turn.chance(0.7) else BET
    if turn.share < ACE_HIGH and turn.chance(0.1 + 0.3 * turn.raises_faced):
        return FOLD
    return RAISE if turn.share >= PAIR or turn.chance(0.55) else BET


def in_too_deep(turn: Turn) -> Verb:
    """Chooses with care at first, but the more they have paid, the less they can let go."""
    if turn.asked:
        return _answer(turn.share < PAIR or turn.chance(0.5))
    if turn.blind:
        return BET if turn.bets < 2 and turn.chaal <= 4 else LOOK
    if turn.share < ACE_HIGH + 0.1 - min(0.35, 0.04 * turn.spent):
        return FOLD
    if turn.share >= GOOD_PAIR and turn.chance(0.35):
        return RAISE
    return turn.first_of(Verb.SHOW) if turn.bets >= 4 else BET


def trapper(turn: Turn) -> Verb:
    """Only calls with a fine hand until the pot is worth taking, and bluffs a lone rival now and then."""
    if turn.asked:
        return _answer(KING_HIGH < turn.share < GOOD_PAIR)
    if turn.blind:
        return BET if turn.bets == 0 else LOOK
    if turn.share >= COLOUR:
        return RAISE if turn.pot >= 24 else BET
    if turn.share >= PAIR or (turn.share >= ACE_HIGH and not turn.raises_faced and turn.chaal <= 4):
        return turn.compare() if turn.bets >= 2 else BET
    return RAISE if turn.rivals == 1 and not turn.raises_faced and turn.chance(0.25) else FOLD


def pot_counter(turn: Turn) -> Verb:
    """Sets the price against the pot, but takes every rival's cards to be as good as random."""
    wins = turn.share**turn.rivals
    if turn.asked:
        return _answer(wins < 0.7)
    if turn.blind:
        return BET if turn.pot >= 4 * turn.chaal and turn.bets < 2 else LOOK
    if wins < 1.5 * turn.chaal / (turn.pot + turn.chaal):
        return FOLD
    return RAISE if wins > 0.8 and turn.raises_faced < 2 else turn.compare() if wins < 0.65 else BET


def peacemaker(turn: Turn) -> Verb:
    """Stays in for the company, and asks everyone to show once the pot has grown."""
    if turn.asked:
        return Verb.ACCEPT
    if turn.blind:
        return BET if turn.chance(0.5) else LOOK
    if turn.pot >= 20 and turn.share >= KING_HIGH and turn.first_of(Verb.SHOWDOWN) is Verb.SHOWDOWN:
        return Verb.SHOWDOWN
    wanted = QUEEN_HIGH if turn.chaal <= 4 else ACE_HIGH if turn.chaal <= 16 else PAIR
    return FOLD if turn.share < wanted else turn.first_of(Verb.SHOW)


def child(turn: Turn) -> Verb | int:
    """Half knows the rankings, and bets whatever number comes to mind."""
    felt = turn.share + (turn.dice() - 0.5) * 0.5
    if turn.asked:
        return _answer(turn.chance(0.7))
    if turn.blind and turn.chance(0.6):
        return LOOK
    if not turn.blind and felt < KING_HIGH and turn.share < PAIR:
        return FOLD
    if felt > PAIR or turn.chance(0.1):
        amounts = bet_range(turn.table, turn.seat)
        return amounts[int(turn.dice() * len(amounts))]
    return turn.compare() if turn.chance(0.3) else BET


def _play(habit: Habit, view: View, dice: Dice) -> Action:
    table, seat, hand = view.table, view.seat, view.hand
    assert seat is not None
    wish = habit(Turn(table, seat, 0.5 if hand is None else standing(hand, table), dice))
    if not table.question and hand is None and not allowed(table, seat, BET):
        return Action(seat, LOOK)
    if isinstance(wish, Verb):
        return within_limits(table, Action(seat, wish))
    if table.rules.any_amount:
        return Action(seat, BET, wish)
    return Action(seat, BET if wish == price(table, seat, BET) else RAISE)


def _people(*habits: Habit) -> tuple[Bot, ...]:
    return tuple(partial(_play, habit) for habit in habits)


# A small table seats the first few, and a large one starts the list again.
TABLES: dict[str, tuple[Bot, ...]] = {
    "king-high callers": _people(king_high_caller),
    "best 40%": _people(best_forty),
    "cautious": _people(cautious),
    "blind lovers": _people(blind_lover),
    "sideshow lovers": _people(sideshow_lover),
    "a raiser among callers": _people(wild_raiser, *(king_high_caller, in_too_deep) * 4),
    "in too deep": _people(in_too_deep, in_too_deep, peacemaker),
    "card club": _people(trapper, pot_counter, best_forty),
    "mixed family": _people(
        king_high_caller, blind_lover, peacemaker, child, cautious, sideshow_lover, in_too_deep, trapper
    ),
}


def rivals(table: str, count: int, first: int = 0) -> list[Bot]:
    """So many people from one of `TABLES`. Changing `first` from deal to deal lets all of them play."""
    people = TABLES[table]
    return [people[(first + place) % len(people)] for place in range(count)]
