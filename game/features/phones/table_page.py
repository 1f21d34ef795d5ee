"""A phone's page during a deal. It is made from one seat's view, so it can hold no card that the seat may not know."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import NamedTuple

from game.engine.options import Refusal, bet_range, options, refusal
from game.engine.state import Action, Outcome, Status, Verb
from game.engine.view import View
from game.features.phones.page_parts import Fields, Page, aloud
from game.features.phones.pictures import card_place, face_place
from game.text.commentary import (
    Names,
    as_sentence,
    comparison,
    ending_move,
    latest,
    status_name,
    verb_name,
    who_won,
    whose_turn,
    why_won,
)
from game.text.hands import card_name, chips, hand_name, index, spoken_hand, variation_reminder
from game.text.language import N_, _, ngettext, pgettext
from game.text.players import Players, face_of, names_of
from game.text.reading import in_order
from game.text.refusals import broken_rule
from game.text.tables import TABLES

_KINDS = {
    Verb.BET: "bet",
    Verb.ACCEPT: "bet",
    Verb.RAISE: "raise",
    Verb.FOLD: "fold",
    Verb.REFUSE: "fold",
    Verb.SHOWDOWN: "plain",
}
_HINTS = {
    Verb.SHOW: N_("ends the deal"),
    Verb.SIDESHOW: N_("the loser packs"),
    Verb.SHOWDOWN: N_("if all agree"),
}
_SUITS = dict(zip("cdhs", "♣♦♥♠", strict=True))


class Sight(NamedTuple):
    """All that one phone may know of a deal."""

    view: View
    players: Players
    deal: str  # differs from one deal to the next
    occasion: str
    away: tuple[int, ...]
    wait: str  # why no move can be made now, whoever's turn it is
    act: Callable[[Action], None]

    @property
    def names(self) -> Names:
        return names_of(self.players)._replace(you=self.view.seat)


def table_page(page: Page, sight: Sight, afterwards: list[Fields] | None) -> Page:
    """`afterwards` are buttons in place of the moves."""
    (table, seat, _hands), names = sight.view, sight.names
    rules, outcome = table.rules, table.outcome
    values = {"boot": rules.boot, "stake": table.stake, "cap": rules.cap, "boots": rules.pot_limit}
    status = ending_move(table, names) if outcome else latest(table, names)
    turn = as_sentence(who_won(table, outcome, names)) if outcome else whose_turn(table, names)
    compared = _result(sight, outcome) if outcome else _sideshow(sight)
    moves = [afterwards] if afterwards else []
    if afterwards is None and seat is not None:
        moves = _moves(page, sight, seat)
    return page.show(
        "table",
        " · ".join(filter(None, (sight.occasion, variation_reminder(rules, table.joker)))),
        status,
        spoken=" ".join(filter(None, (status, turn, compared["why"] if compared and outcome else ""))),
        turn=turn,
        aloud=None if table.turn is None else aloud(lambda: whose_turn(table, sight.names)),
        yours=seat is not None and table.turn == seat and not sight.wait,
        deal=sight.deal,
        strip=_(TABLES[rules.table].strip, **values),
        pot=table.pot,
        back=card_place(None),
        seats=[_seat(sight, at) for at in range(rules.seats)],
        hand=_own_hand(page, sight),
        compared=compared,
        moves=moves,
        note="" if seat is None else sight.wait or _note(sight),
    )


def _seat(sight: Sight, seat: int) -> Fields:
    table, name = sight.view.table, sight.names.seats[seat]
    held, status = table.chips[seat], status_name(table.status[seat])
    won, away = bool(table.outcome and seat in table.outcome.winners), seat in sight.away
    who = {"name": name, "status": status, "chips": chips(held)}
    spoken = ngettext(
        "{name}: {status}, {chips} chip.", "{name}: {status}, {chips} chips.", ceil(held), **who
    )
    more = (_("Dealer.") if seat == table.dealer else "", as_sentence(_("Away")) if away else "")
    return {
        "name": name,
        "face": face_place(face_of(sight.players, seat)),
        "chips": chips(held),
        "status": table.status[seat].value,
        "badge": _("WINNER") if won else status,
        "you": seat == sight.view.seat,
        "lit": won or seat == table.turn,
        "away": away,
        "dealer": seat == table.dealer,
        "spoken": " ".join(filter(None, (spoken, *more))),
    }


def _hand(view: View, seat: int) -> Fields:
    """A hand that is face up in this view."""
    (hand, counted), cards = in_order(view.hands[seat] or (), view.table.rules, view.table.joker), []
    for card, stands_for, wild in zip(hand, counted.cards, counted.wild, strict=True):
        name, band = card_name(card), ""
        if stands_for is None:
            name = _("{card} (spare)", card=name)
        elif wild:
            name = _("{card} (wild, as {other})", card=name, other=card_name(stands_for))
            band = f"={index(stands_for.rank)}{_SUITS[stands_for.suit]}\ufe0e"  # and not as an emoji
        cards.append({"place": card_place(card), "name": name, "wild": band, "spare": stands_for is None})
    return {"cards": cards, "hand": hand_name(counted)}


def _own_hand(page: Page, sight: Sight) -> Fields:
    table, seat, _hands = view = sight.view
    if seat is None:
        return {"cards": [], "name": sight.wait}
    folded = table.status[seat] is Status.FOLDED
    if view.hand:
        shown, spoken = _hand(view, seat), as_sentence(spoken_hand(view.hand, table.rules, table.joker))
        return {
            "cards": shown["cards"],
            "name": shown["hand"],
            "known": True,
            "folded": folded,
            "spoken": spoken,
        }
    hand: Fields = {"cards": [{"place": card_place(None)}] * table.rules.hand_size, "folded": folded}
    if not refusal(table, Action(seat, Verb.LOOK)) and table.turn is not None:
        look = partial(_play, sight, Action(seat, Verb.LOOK))
        lasts = page.moment.partition("/")[0]
        hand["look"] = page.button("look", _("Look at cards"), look, "primary", sight.wait, lasts)
    return hand | {"name": "" if folded or table.turn is None else _("You are playing blind")}


def _sideshow(sight: Sight) -> Fields | None:
    """The other hand of this seat's latest sideshow. It stays for the rest of the deal."""
    table, seat, _hands = view = sight.view
    if not (move := next((move for move in reversed(table.moves) if seat in move.compared), None)):
        return None
    hands = [_row(sight, one, won=one != move.loser) for one in move.compared if one != seat]
    why = comparison(view, list(move.compared))
    title = _("You lost the sideshow") if move.loser == seat else _("You won the sideshow")
    return {"title": title, "hands": hands, "why": why, "secret": True}


def _result(sight: Sight, outcome: Outcome) -> Fields | None:
    table, seat, hands = sight.view
    if len(table.active) < 2:
        return None
    others = sorted(
        (one for one in table.active if hands[one] and one != seat),
        key=lambda one: one not in outcome.winners,
    )
    rows = [_row(sight, one, one in outcome.winners) for one in others]
    return {"title": _("Hands shown"), "hands": rows, "why": why_won(sight.view, outcome)}


def _row(sight: Sight, seat: int, won: bool) -> Fields:
    return {"name": sight.names.seats[seat], "won": won, **_hand(sight.view, seat)}


def _moves(page: Page, sight: Sight, seat: int) -> list[list[Fields]]:
    """Rows of buttons. They keep their places from turn to turn, so that a finger finds them."""
    table = sight.view.table
    if table.status[seat] is Status.FOLDED:
        return []
    comparing = Verb.SIDESHOW if table.rules.sideshow and len(table.active) > 2 else Verb.SHOW
    rows = [
        [Verb.BET, Verb.RAISE],
        [Verb.FOLD, comparing, *([Verb.SHOWDOWN] if table.rules.showdown else [])],
    ]
    if table.question and table.turn == seat:
        rows = [[Verb.ACCEPT, Verb.REFUSE]]
    open_to_seat = options(table, seat)

    def button(verb: Verb) -> Fields:
        action, (price, why) = Action(seat, verb), open_to_seat[verb]
        if why is Refusal.NOT_YOUR_TURN:
            reason = _("Wait for {name}.", name=sight.names.seats[table.turn or 0])
        else:
            reason = broken_rule(table, action, why) if why else ""
        label = verb_name(verb, table.status[seat] is Status.SEEN)
        made = page.button(
            verb.value, label, partial(_play, sight, action), _KINDS.get(verb, "show"), sight.wait or reason
        )
        hint = pgettext("under Fold", "pack") if verb is Verb.FOLD else _(_HINTS.get(verb, ""))
        if hint and hint.casefold() != label.casefold():
            made["hint"] = hint
        if verb is Verb.RAISE and table.rules.any_amount and len(amounts := bet_range(table, seat)[1:]) > 1:
            made["amounts"] = amounts[0], amounts[-1], amounts.step
        return made | ({"price": price} if price and why in (None, Refusal.NOT_YOUR_TURN) else {})

    return [list(map(button, row)) for row in rows]


def _play(sight: Sight, action: Action, amount: int | None) -> None:
    table = sight.view.table
    if amount is not None:
        amounts = bet_range(table, action.seat)[1:]
        if action.verb is not Verb.RAISE or amount not in amounts:
            return
        action = action if amount == amounts[-1] else Action(action.seat, Verb.BET, amount)
    if not refusal(table, action):
        sight.act(action)


def _note(sight: Sight) -> str:
    table, seat, _hands = sight.view
    if seat is None or table.outcome:
        return ""
    if table.status[seat] is Status.FOLDED:
        return _("You folded. The others play on.")
    if table.turn != seat:
        return (
            _("{name}’s phone is away.", name=sight.names.seats[table.turn])
            if table.turn is not None and table.turn in sight.away
            else ""
        )
    refuse = Action(seat, Verb.REFUSE)
    if table.question and (why := refusal(table, refuse)):
        return broken_rule(table, refuse, why)
    if table.question and table.question.verb is Verb.SIDESHOW:
        return _("Accept, and you two compare in private. The weaker hand packs; on a tie, the asker does.")
    if table.question:
        return _("If everyone accepts, all show, and the best hand takes the pot.")
    bet = Action(seat, Verb.BET)
    return broken_rule(table, bet, why) if (why := refusal(table, bet)) else ""
