"""Ten characters with one way of thinking: read the betting, then weigh the chance against the price."""

from functools import partial
from typing import NamedTuple

from game.bots.base import Bot, Dice
from game.bots.reading import Rival, chance_against, read_rivals
from game.bots.standing import standing
from game.engine.options import allowed, bet_range, price
from game.engine.state import Action, Table, Verb
from game.engine.view import View


class Style(NamedTuple):
    """Chances a turn, unless a comment says otherwise."""

    stays_blind: float = 0.45
    blind_raise: float = 0.1
    blind_return: float = 0.8  # it stays blind only while each chip can be expected to bring back this much
    margin: float = 0.0  # the chance that it wants beyond what the price requires
    doubt: float = 0.1  # how often it takes the betting for a bluff
    raise_margin: float = 0.08  # the same as margin, for a raise
    slow_plays: float = 0.15
    bluffs: float = 0.06
    sideshows: float = 0.3  # in place of a chaal with a middling hand
    loves_sideshows: bool = False  # also in place of a close fold or a thin raise; and it accepts them all
    sociable: bool = (
        False  # it proposes a showdown with any hand that it would not raise, however small the pot
    )
    impatient: bool = False  # it asks for a show whenever it may, even blind or with a strong hand
    secretive: bool = False  # it refuses every sideshow and showdown, and asks for neither


STYLES = {
    "kabir": Style(stays_blind=0.96, blind_raise=0.5, blind_return=0.55, slow_plays=0.0),
    "leela": Style(stays_blind=0.2, blind_raise=0.0, margin=0.06, doubt=0.04, raise_margin=0.16, bluffs=0.0),
    "dev": Style(bluffs=0.35, slow_plays=0.05),
    "zoya": Style(stays_blind=0.3, sideshows=1.0, loves_sideshows=True),
    "nani": Style(doubt=0.45, slow_plays=0.8, bluffs=0.02, blind_raise=0.03, margin=-0.02),
    "meher": Style(sociable=True),
    "vikram": Style(raise_margin=-0.2, slow_plays=0.0, bluffs=0.0, stays_blind=0.3),
    "tara": Style(impatient=True),
    "chacha": Style(margin=-0.09, doubt=0.6, bluffs=0.0),
    "gopal": Style(secretive=True, sideshows=0.0),
}
CHARACTERS: tuple[str, ...] = tuple(STYLES)[
    :5
]  # those that a plain `sharp` plays in turn; seeded figures rest on it

_PAYING_ON = 1.5  # the weight that a seen rival gains by staying in against us


def sharp(character: str) -> Bot:
    return partial(_play, STYLES[character])


def _play(style: Style, view: View, dice: Dice) -> Action:
    table, seat, hand = view.table, view.seat, view.hand
    assert seat is not None
    rivals = read_rivals(table, seat)
    if table.question and style.secretive:
        return Action(seat, Verb.REFUSE)
    if hand is None:
        return _blind(style, table, seat, rivals, dice)
    share = standing(hand, table)
    if table.question:
        return Action(seat, Verb.ACCEPT if _agrees(style, table, rivals, share, dice) else Verb.REFUSE)
    return _seen(style, table, seat, rivals, share, dice)


def _blind(style: Style, table: Table, seat: int, rivals: list[Rival], dice: Dice) -> Action:
    chance = 1 / (1 + sum(rival.weight for rival in rivals))
    # Half price is worth having only until the others show strength, and while the pot leaves room to
    # use what a look would tell.
    worth_it = chance * (1 + _their_stakes(rivals)) > style.blind_return
    roomy = table.pot + 10 * table.stake < min(table.rules.cap, 128 * table.rules.boot)
    if table.question:
        return Action(seat, Verb.REFUSE if worth_it and roomy else Verb.ACCEPT)
    if not roomy or not allowed(table, seat, Verb.BET):
        return Action(seat, Verb.LOOK)
    if style.impatient and worth_it and allowed(table, seat, Verb.SHOW):
        return Action(seat, Verb.SHOW)
    if worth_it and dice() < style.stays_blind:
        raises = table.stake < 4 * table.rules.boot and dice() < style.blind_raise
        return _raise(table, seat, dice) if raises else Action(seat, Verb.BET)
    # A look is worth little when the pot is small and the show would then cost double.
    shows = table.pot < 6 * table.stake and chance > 0.3 and dice() < 0.3 and allowed(table, seat, Verb.SHOW)
    return Action(seat, Verb.SHOW if shows else Verb.LOOK)


def _seen(style: Style, table: Table, seat: int, rivals: list[Rival], share: float, dice: Dice) -> Action:
    cost = price(table, seat, Verb.BET)
    chance = chance_against(rivals, share, style.doubt)
    if_called = chance_against(rivals, share, style.doubt, _PAYING_ON)
    our_part = _our_part(rivals)
    may_show, may_ask = allowed(table, seat, Verb.SHOW), allowed(table, seat, Verb.SIDESHOW)
    show = price(table, seat, Verb.SHOW)
    if show > cost and show / (table.pot + show) > _needed_to_stay(table, rivals):
        may_show = False  # against a blind seat it costs double, which is more than playing on
    needed = show / (table.pot + show) if may_show else _needed_to_stay(table, rivals)

    if style.impatient and may_show and chance > needed:
        return Action(seat, Verb.SHOW)
    if style.loves_sideshows and may_ask and chance > needed / 2.5 and if_called < 0.7:
        return Action(seat, Verb.SIDESHOW)
    if if_called > our_part + style.raise_margin:
        unanswered = table.pot + 2 * cost >= table.rules.cap  # nobody would have to match a raise
        return (
            Action(seat, Verb.BET) if unanswered or dice() < style.slow_plays else _raise(table, seat, dice)
        )

    stays = chance > needed + style.margin
    if not stays and _may_scare(table, rivals) and dice() < style.bluffs:
        return _raise(table, seat, dice)
    # A showdown costs nothing, which suits a doubtful hand in a big pot.
    doubtful = chance > needed / 2 and table.pot >= 30 * table.rules.boot
    proposes = chance > needed / 2 if style.sociable else doubtful and not style.secretive and dice() < 0.15
    if proposes and allowed(table, seat, Verb.SHOWDOWN):
        return Action(seat, Verb.SHOWDOWN)
    if not stays:
        return Action(seat, Verb.FOLD)
    if may_show and if_called <= our_part:
        return Action(seat, Verb.SHOW)
    return Action(seat, Verb.SIDESHOW if may_ask and dice() < style.sideshows else Verb.BET)


def _their_stakes(rivals: list[Rival]) -> int:
    """What one turn of minimum bets costs the rivals, in stakes."""
    return sum(1 + rival.seen for rival in rivals)


def _our_part(rivals: list[Rival]) -> float:
    """A seen seat's part of the chips that each further turn adds. Any better chance is a gain."""
    return 2 / (2 + _their_stakes(rivals))


def _needed_to_stay(table: Table, rivals: list[Rival]) -> float:
    """With no show to be had, the price is every bet from here to the end, not only this one."""
    cost, our_part = 2 * table.stake, _our_part(rivals)
    room = table.rules.cap - table.pot
    if cost >= room:
        return cost / (table.pot + cost)
    # A seat that has stayed blind for long will probably stay so, and cannot be made to show.
    stubborn = max((rival.blind_bets for rival in rivals if not rival.seen), default=0)
    turns = 1.5 + 0.5 * len(rivals) + stubborn**2 / 2
    to_come = min(turns * cost / our_part, room + cost / 2)
    return max(cost, to_come * our_part) / (table.pot + to_come)


def _may_scare(table: Table, rivals: list[Rival]) -> bool:
    """A bluff needs few rivals, none who has shown real strength, and a pot too small to hold them."""
    meek = sum(rival.weight for rival in rivals) < 4.5
    listening = all(rival.seen or rival.blind_bets < 3 for rival in rivals)
    return meek and listening and table.pot + 12 * table.stake < table.rules.cap


def _raise(table: Table, seat: int, dice: Dice) -> Action:
    """Bluffs and real hands draw their size alike, so the size gives nothing away."""
    between = bet_range(table, seat)[1:-1]
    if table.rules.any_amount and between and dice() < 0.4:
        return Action(seat, Verb.BET, between[int(dice() * len(between))])
    return Action(seat, Verb.RAISE)


def _agrees(style: Style, table: Table, rivals: list[Rival], share: float, dice: Dice) -> bool:
    """A free comparison suits any hand but one that would gain from more betting."""
    assert table.question
    if table.question.verb is Verb.SHOWDOWN:
        return chance_against(rivals, share, style.doubt) < _our_part(rivals) + 0.05
    ahead = chance_against(rivals, share, style.doubt, _PAYING_ON) > _our_part(rivals) + 0.1
    asker = [rival for rival in rivals if rival.seat == table.question.asker]
    bluffing = chance_against(asker, share, style.doubt) < 0.15 and dice() < 2 * style.bluffs
    return style.loves_sideshows or not (ahead or bluffing)
