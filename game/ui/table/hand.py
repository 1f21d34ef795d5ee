"""A seat's cards: dealt, turned up, or sliding away."""

from functools import lru_cache
from typing import NamedTuple

from game.engine.cards import Card, Hand
from game.engine.rules import Rules
from game.engine.strength import played
from game.ui.art import JUMBO_BELOW, CardBack, CardFace
from game.ui.box import Box
from game.ui.nodes import Entrance, Layer, Node
from game.ui.ruler import Ruler
from game.ui.sketch import Sketch

_FAN_DEGREES, _FAN_OVERLAP, _FAN_DROP = 7, 0.3, 0.03  # for each place from the middle of a face-down hand
_TICKS_A_CIRCUIT = 9  # of the deal
_TICKS_BETWEEN_DISCARDS = 2


class HandFacts(NamedTuple):
    """All that a seat's cards show."""

    id: str
    hand: Hand | None
    rules: Rules
    joker: Card | None
    folded: bool
    gone: bool
    four_colour: bool
    deck: Box
    dealt: int | None  # the seat's place in the deal; None if its cards should not fly in


@lru_cache(maxsize=12)
def card_nodes(facts: HandFacts, boxes: tuple[Box, ...], ruler: Ruler) -> list[Node]:
    sketch, hand, rules = Sketch(boxes[0], ruler), facts.hand, facts.rules
    counted = hand and played(hand, rules, facts.joker)
    jumbo = boxes[0].w < JUMBO_BELOW or boxes[0].right > boxes[1].x + 1
    for at, box in enumerate(boxes):
        id, offset = f"{facts.id}.{at}", at - (len(boxes) - 1) / 2
        fanned, back = (
            box.moved(-offset * box.w * _FAN_OVERLAP, abs(offset) * box.h * _FAN_DROP),
            CardBack(round(offset * _FAN_DEGREES)),
        )
        flight = None
        if facts.dealt is not None and not facts.folded:
            flight = Entrance(facts.deck, (at * rules.seats + facts.dealt) * _TICKS_A_CIRCUIT // rules.seats)
        if facts.gone:
            discard = Entrance(fanned, _TICKS_BETWEEN_DISCARDS * at, fleeting=True)
            sketch.decor(f"{id}.discard", facts.deck.centred(box.w, box.h), back, discard, layer=Layer.TAGS)
        elif hand and counted:
            stands_for, wild = counted.cards[at], counted.wild[at]
            dim = facts.folded or not stands_for
            face = CardFace(hand[at], facts.four_colour, jumbo, wild, stands_for if wild else None, dim)
            sketch.decor(id, box, face, flight, layer=Layer.CARDS)
        else:
            sketch.decor(id, fanned, back, flight, layer=Layer.CARDS)
    return sketch.nodes
