"""A seat's cards: dealt, turned up, or sliding away."""

from functools import lru_cache
from typing import NamedTuple

from game.engine.cards import Card, Hand
from game.engine.rules import Rules
from game.engine.strength import played
from game.ui.art import JUMBO_BELOW, CardBack, CardFace
from game.ui.box import Box
from game.ui.nodes import Entrance, Node
from game.ui.ruler import Ruler
from game.ui.sketch import Sketch


class Holding(NamedTuple):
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
def card_nodes(holding: Holding, boxes: tuple[Box, ...], ruler: Ruler) -> list[Node]:
    sketch, hand, rules = Sketch(boxes[0], ruler, None), holding.hand, holding.rules
    counted = hand and played(hand, rules, holding.joker)
    jumbo = boxes[0].w < JUMBO_BELOW or boxes[0].right > boxes[1].x + 1
    for at, box in enumerate(boxes):
        id, offset = f"{holding.id}.{at}", at - (len(boxes) - 1) / 2
        fanned, back = (
            box.moved(-offset * box.w * 0.3, abs(offset) * box.h * 0.03),
            CardBack(round(offset * 7)),
        )
        flight = None
        if holding.dealt is not None and not holding.folded:
            flight = Entrance(holding.deck, (at * rules.seats + holding.dealt) * 9 // rules.seats)
        if holding.gone:
            muck = Entrance(fanned, 2 * at, fleeting=True)
            sketch.decor(f"{id}.muck", holding.deck.centred(box.w, box.h), back, muck, lift=2)
        elif hand and counted:
            stands_for, wild = counted.cards[at], counted.wild[at]
            dim = holding.folded or not stands_for
            face = CardFace(hand[at], holding.four_colour, jumbo, wild, stands_for if wild else None, dim)
            sketch.decor(id, box, face, flight, lift=1)
        else:
            sketch.decor(id, fanned, back, flight, lift=1)
    return sketch.nodes
