"""Personal bests and achievements, for one person against bots in any match."""

from collections.abc import Iterator
from typing import NamedTuple

from game.bots.standing import standing
from game.engine.cards import Hand, cards, spell
from game.engine.orders import USUAL
from game.engine.ranking import Category, category_of, plain_strength
from game.engine.state import Finish, Status
from game.engine.strength import played
from game.engine.view import View, revealed
from game.features.match.highlights import blind_run
from game.features.match.model import Match
from game.features.progress.model import LARGEST_NUMBER, MOST_NAMES, Progress
from game.text.language import N_
from game.text.race import leader_of, place_of


class Trophy(NamedTuple):
    title: str
    icon: str
    words: str = ""


# In boots, so that tables compare.
BESTS = {
    "pot": Trophy(N_("Biggest pot won"), "chips"),
    "blind": Trophy(N_("Boldest blind run"), "blind"),
    "match": Trophy(N_("Best match"), "standings"),
}
FEATS = {
    "blind": Trophy(N_("Eyes shut"), "blind", N_("Win a show without looking at your cards.")),
    "bluff": Trophy(
        N_("Straight face"), "mask", N_("Look, raise on king high or worse, and make everyone pack.")
    ),
    "limit": Trophy(N_("To the brim"), "chips", N_("Win a pot that has reached the limit.")),
    "trail": Trophy(N_("Three alike"), "real-cards", N_("Show a trail with no wild card.")),
    "champion": Trophy(N_("Champion"), "circuit", N_("Win a match of ten deals or more.")),
    "comeback": Trophy(
        N_("Comeback"), "standings", N_("Be last at halfway in a match of ten deals or more, and still win.")
    ),
}
_REAL_MATCH, _WEAK = 10, 0.57  # deals; and the share of hands below ace high, which serves for variations too


def after_deal(old: Progress, view: View) -> Progress:
    """`view` is the player's, of a finished round. Counting a round twice changes nothing."""
    table, seat, hand = view.table, view.seat, _natural_shown(view)
    assert table.outcome and seat is not None
    if hand and (not old.best_hand or plain_strength(hand) > plain_strength(cards(old.best_hand))):
        old = old._replace(best_hand=spell(hand))
    chips = {"pot": int(table.outcome.awards[seat]), "blind": blind_run(table, seat)}
    return _with(old, chips, table.rules.boot, _feats_of_deal(view, seat, hand))


def after_match(old: Progress, match: Match, seat: int) -> Progress:
    """For a match whose seats never changed. Counting it twice changes nothing."""
    return _with(old, {"match": match.gains[seat]}, match.setup.rules.boot, _feats_of_match(match, seat))


def _with(old: Progress, chips: dict[str, int], boot: int, feats: Iterator[str]) -> Progress:
    boots = {name: min(amount // boot, LARGEST_NUMBER) for name, amount in chips.items()}
    bests = {name: amount for name, amount in boots.items() if amount > old.bests.get(name, 0)}
    return old._replace(
        bests=dict([*{**old.bests, **bests}.items()][-MOST_NAMES:]),
        feats=tuple(dict.fromkeys((*old.feats, *feats)))[-MOST_NAMES:],
    )


def newly_won(old: Progress, new: Progress) -> tuple[list[Trophy], list[Trophy]]:
    """The achievements, and the bests that have been beaten. A first one is no news."""
    feats = [feat for name, feat in FEATS.items() if name in new.feats and name not in old.feats]
    return feats, [
        best for name, best in BESTS.items() if new.bests.get(name, 0) > old.bests.get(name, 0) > 0
    ]


def _natural_shown(view: View) -> Hand:
    """The three cards that counted, if the table saw them, and they ranked as usual with no wild."""
    if view.hand and view.seat in revealed(view.table):
        counted = played(view.hand, view.table.rules, view.table.joker)
        if counted.order is USUAL and not any(counted.wild):
            return tuple(sorted(filter(None, counted.cards), reverse=True))
    return ()


def _feats_of_deal(view: View, seat: int, shown: Hand) -> Iterator[str]:
    table, outcome = view.table, view.table.outcome
    if shown and category_of(plain_strength(shown)) is Category.TRAIL:
        yield "trail"
    if not outcome or outcome.winners != (seat,):
        return
    if outcome.finish is Finish.SHOW and table.status[seat] is Status.BLIND:
        yield "blind"
    if outcome.finish is Finish.CAP:
        yield "limit"
    raised = any(move.action.seat == seat and move.seen and move.raised for move in table.moves)
    if outcome.finish is Finish.LAST_SEAT and raised and view.hand and standing(view.hand, table) < _WEAK:
        yield "bluff"


def _feats_of_match(match: Match, seat: int) -> Iterator[str]:
    history = match.history
    if len(history) >= _REAL_MATCH and leader_of(history[-1]) == seat:
        yield "champion"
        if place_of(history[len(history) // 2 - 1], seat) == match.setup.rules.seats:
            yield "comeback"
