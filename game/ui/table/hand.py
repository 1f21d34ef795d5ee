"""A seat's cards: dealt, turned up, or sliding away."""

from functools import lru_cache
from typing import NamedTuple

from game.engine.cards import Hand
from game.engine.strength import Played
from game.ui import theme
from game.ui.art import JUMBO_BELOW, CardBack, CardFace, Glow
from game.ui.box import Box
from game.ui.looks import Look
from game.ui.nodes import Entrance, Layer, Node, Role

_FAN_GATHER, _FAN_DROP, _FAN_TILT = 0.3, 0.03, 7  # for each card from the middle: widths, heights, degrees
_FAN_STEP = 0.3  # a fan's cards lie at least this far apart, in widths
_BETWEEN_MUCKED = 2  # ticks
_COVERED_BELOW = 0.8  # with less of its width showing, a card has its index and suit at the left
_MARK_RADIUS, _MARK_INSET = 0.06, 2


class HandFacts(NamedTuple):
    """All that a seat's cards show."""

    id: str
    hand: Hand | None  # in reading order
    counted: Played | None
    look: Look
    deck: Box
    dealt: tuple[int, ...] = ()  # the tick at which each card leaves the deck, if it flies in
    gone: bool = False
    dim: tuple[int, ...] = ()  # these two hold places in the hand
    marked: tuple[int, ...] = ()
    between_flips: int = 2  # ticks


@lru_cache(maxsize=24)
def card_nodes(facts: HandFacts, boxes: tuple[Box, ...]) -> list[Node]:
    nodes: list[Node] = []
    hand, counted, look = facts.hand, facts.counted, facts.look
    showing = (boxes[1].x - boxes[0].x) / boxes[0].w
    covered = showing < _COVERED_BELOW
    jumbo, gather = boxes[0].w < JUMBO_BELOW or covered, min(_FAN_GATHER, max(0, showing - _FAN_STEP))
    for at, box in enumerate(boxes):
        id, offset = f"{facts.id}.{at}", at - (len(boxes) - 1) / 2
        fanned = box.moved(-offset * box.w * gather, abs(offset) * box.h * _FAN_DROP)
        back = CardBack(round(offset * _FAN_TILT * 2 / (len(boxes) - 1)), look.back)
        flight = Entrance(facts.deck, facts.dealt[at]) if facts.dealt else None
        card = Node(id, Role.DECOR, fanned, "", back, Layer.CARDS, entrance=flight, glides=True)
        if facts.gone:
            muck, away = (
                facts.deck.centred(box.w, box.h),
                Entrance(fanned, _BETWEEN_MUCKED * at, fleeting=True),
            )
            card = card._replace(id=f"{id}.muck", box=muck, layer=Layer.FLYING, entrance=away)
        elif hand and counted:
            stands_for, wild = counted.cards[at], counted.wild[at]
            dim = at in facts.dim or not stands_for
            face = CardFace(
                hand[at], look.four_colour, jumbo, wild, stands_for if wild else None, dim, covered
            )
            card = card._replace(box=box, art=face, flips_after=at * facts.between_flips)
            if at in facts.marked:
                glow = Glow(theme.GOLD, box.w * _MARK_RADIUS)
                mark = card._replace(id=f"{id}.mark", box=box.inset(_MARK_INSET), art=glow)
                nodes.append(mark._replace(layer=Layer.BACKDROP, entrance=Entrance()))
        nodes.append(card)
    return nodes
