"""A round played with real cards: entering hands at a comparison, and taking a step back."""

from collections.abc import Mapping

from game.engine.cards import UNKNOWN, Card, Hand, first_repeat
from game.engine.play import apply, result
from game.engine.record import Record
from game.engine.rules import Rules
from game.engine.shuffle import Deal
from game.engine.state import Finish, Verb, wins


def unknown_deal(rules: Rules) -> Deal:
    return Deal((UNKNOWN,) * rules.seats)


def with_cards(record: Record, entered: Mapping[int, Hand], joker: Card | None = None) -> Record:
    """The awaited comparison, settled by the cards. Raises ValueError if some are missing or repeated.

    The record then holds those hands, unless they would overturn a result declared earlier in the round.
    That result stands, and this one is recorded as declared too.
    """
    table, before = record.final()
    hands = tuple(entered.get(seat, hand) for seat, hand in enumerate(before.hands))
    deal = Deal(hands, joker or before.joker)
    repeat = first_repeat((*hands, (deal.joker,) if deal.joker else ()))
    if repeat or any(len(hand) != table.rules.hand_size for hand in entered.values()):
        raise ValueError("a card is repeated, or a hand is the wrong size")
    winners = table.comparison and result(table.rules, deal, table.comparison)
    if not winners:
        raise ValueError("these cards settle no comparison")
    settled = record._replace(actions=(*record.actions, wins(*winners)))

    known = record._replace(deal=deal, actions=())
    state, kept = known.final(), []
    for action, declared in zip(settled.actions, settled.states()[1:], strict=True):
        if action.verb is not Verb.WINS or state.table.comparison:
            state = apply(state, action)
            kept.append(action)
        if not declared.table.comparison and state.table.status != declared.table.status:
            return settled
    return known._replace(actions=tuple(kept))


def undone(record: Record) -> Record:
    """One step back. Cards entered at the last comparison are a step of their own, and are forgotten."""
    compared: list[tuple[int, ...]] = []  # at each action, the seats whose cards decided something
    for table, _deal in record.states()[1:]:
        move = table.moves[-1]
        shown = table.outcome and table.outcome.finish is not Finish.LAST_SEAT
        compared.append(
            () if move.action.verb is Verb.WINS else tuple(table.active) if shown else move.compared
        )
    earlier = {seat for seats in compared[:-1] for seat in seats}
    if not compared or earlier.issuperset(compared[-1]):
        return record._replace(actions=record.actions[:-1])
    hands = tuple(hand if seat in earlier else UNKNOWN for seat, hand in enumerate(record.deal.hands))
    return record._replace(deal=Deal(hands, record.deal.joker if earlier else None))
