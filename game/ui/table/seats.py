"""One seat: its plate, portrait, cards, badge and last action."""

from functools import lru_cache
from typing import NamedTuple

from game.engine.cards import Card, Hand
from game.engine.rules import Rules
from game.engine.state import Chips, Status
from game.engine.variations import played, wild_ranks
from game.engine.view import View
from game.session.players import Players
from game.text.commentary import Names, move_tag, status_name
from game.text.hands import chips, short_name, spoken_hand
from game.text.language import _, language
from game.ui import theme
from game.ui.art import JUMBO_BELOW, CardBack, CardFace, Glow, Panel, Pile, Portrait
from game.ui.box import Box
from game.ui.nodes import Entrance, Node
from game.ui.ruler import Ruler
from game.ui.sketch import Sketch
from game.ui.table.seating import Place, Seating

REVIEW = "review"  # the key of a round that is only being looked back on

_STACK = Pile(((5, 4),))
_BADGES = {
    Status.BLIND: ((34, 44, 96), theme.WHITE),
    Status.SEEN: (theme.CREAM, theme.INK),
    Status.FOLDED: ((58, 52, 60), theme.CREAM),
}


class Picture(NamedTuple):
    """All that the table's parts are drawn from."""

    view: View
    players: Players
    names: Names
    seating: Seating
    nearest: int
    key: str  # differs from round to round, so that a new deal's cards arrive anew
    four_colour: bool

    def place(self, seat: int) -> Place:
        return self.seating.places[(seat - self.nearest) % len(self.players)]


class _Sitter(NamedTuple):
    """All that a seat's plate shows."""

    seat: int
    key: str
    name: str
    face: str
    status: Status
    chips: Chips
    won: Chips
    lit: bool
    deals: bool
    tag: str  # the last action, or the hand's name
    spoken_cards: str


class _Holding(NamedTuple):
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


def face_of(players: Players, seat: int) -> str:
    return players[seat].bot or f"person{seat + 1}"


def draw_seat(sketch: Sketch, picture: Picture, seat: int) -> None:
    """An action changes one or two seats, so each is drawn from a value and the rest come from a cache."""
    table, hand, place = picture.view.table, picture.view.hands[seat], picture.place(seat)
    rules, status = table.rules, table.status[seat]
    folded = status is Status.FOLDED
    compared = bool(table.outcome) or (folded and any(move.loser == seat for move in table.moves))
    # A folded hand slides away. It is back when it is there to be compared.
    gone = folded and not (hand and (compared or picture.key == REVIEW))
    last = next((move for move in reversed(table.moves) if move.action.seat == seat), None)
    if compared:
        tag = short_name(played(hand, rules, table.joker)) if hand else ""
    else:
        tag = move_tag(last) if last and not folded else ""
    spoken = "" if compared or not tag else _("Last action: {action}.", action=tag) + " "
    if hand:
        spoken += _("Cards: {cards}.", cards=spoken_hand(hand, rules, table.joker))
    elif not folded:
        spoken += _("Cards face down.")
    won = table.outcome.awards[seat] if table.outcome else 0
    name, face, deals = picture.names.seats[seat], face_of(picture.players, seat), seat == table.dealer
    lit = bool(won) or seat == table.turn
    sitter = _Sitter(
        seat,
        picture.key,
        name,
        face,
        status,
        table.chips[seat],
        won,
        lit,
        deals and rules.classic,
        tag,
        spoken,
    )
    tags = place.tags._replace(y=place.plate.bottom + 3 * place.scale) if gone else place.tags
    sketch.nodes += _plate(sitter, place, tags, sketch.ruler, language())

    dealt = None if picture.key == REVIEW else (seat - table.dealer - 1) % rules.seats
    id, deck = f"card.{picture.key}.{seat}", picture.seating.pot
    holding = _Holding(id, hand, rules, table.joker, folded, gone, picture.four_colour, deck, dealt)
    sketch.nodes += _cards(holding, place.cards, sketch.ruler)


@lru_cache(maxsize=24)
def _plate(sitter: _Sitter, place: Place, tags: Box, ruler: Ruler, _language: str) -> list[Node]:
    id, scale, plate = f"seat{sitter.seat}", place.scale, place.plate
    sketch, held = Sketch(plate, ruler, None), chips(sitter.chips)
    spoken = (
        _(
            "{name}: {status}, {chips} chips.",
            name=sitter.name,
            status=status_name(sitter.status),
            chips=held,
        ),
        _("Dealer.") if sitter.deals else "",
        _("Wins {chips}.", chips=chips(sitter.won)) if sitter.won else "",
        sitter.spoken_cards,
    )
    sketch.speak(id, plate, " ".join(filter(None, spoken)))
    if sitter.lit:
        sketch.decor(f"{id}.ring", plate, Glow(theme.GOLD, plate.h / 2), Entrance())
    sketch.decor(
        f"{id}.plate", plate, Panel(theme.PLATE, theme.mix(theme.BRASS, theme.PLATE, 0.45), plate.h / 2, 3)
    )
    portrait, words = plate.cut_left(plate.h, 3 * scale)
    sketch.decor(
        f"{id}.face", portrait.inset(-2 * scale), Portrait(sitter.face, sitter.status is Status.FOLDED)
    )
    if scale >= 1.2:  # on a small plate the name needs the room
        stack, words = words.cut_right(24 * scale, -8 * scale)
        sketch.decor(f"{id}.stack", stack.centred(stack.w, 38 * scale).moved(-4 * scale, -5 * scale), _STACK)
    above, below = Box(words.x, words.y + 2 * scale, words.w - 8 * scale, words.h - 4 * scale).rows(2)
    sketch.text(f"{id}.name", above, sitter.name, 12 * scale, bold=True)
    number = sitter.chips if isinstance(sitter.chips, int) else None
    sketch.text(f"{id}.chips.{sitter.key}", below, held, 12 * scale, theme.GOLD, bold=True, number=number)
    if sitter.deals:
        side = max(16, 13 * scale)
        button = Box(portrait.right - side * 0.62, portrait.bottom - side + 2, side, side)
        sketch.decor(f"{id}.dealer", button, Panel(theme.CREAM, theme.BRASS, side / 2))
        sketch.text(f"{id}.dealer.letter", button, _("D"), 9 * scale, theme.INK, bold=True)
    sketch.layer = 2
    _tags(sketch, sitter, place, tags)
    return sketch.nodes


def _tags(sketch: Sketch, sitter: _Sitter, place: Place, line: Box) -> None:
    id, tag, size = f"seat{sitter.seat}", sitter.tag, max(theme.SMALLEST_TEXT, round(9 * place.scale))
    badge, (fill, ink) = status_name(sitter.status), _BADGES[sitter.status]
    if sitter.won:
        badge, fill, ink = _("WINNER"), theme.GOLD, theme.INK
    badge_w = sketch.ruler.width(badge, size, True) + 7 * place.scale
    tag_w = sketch.ruler.width(tag, size, False) + 7 * place.scale if tag else 0
    if badge_w + tag_w + 2 <= line.w + 4:
        badge_box, tag_box = line.centred(badge_w + tag_w + 2, line.h).cut_left(badge_w, 2)
    else:  # too long for one line, so the badge crowns the portrait
        tag_box = line.centred(tag_w, line.h)
        badge_box = Box(place.plate.x - 3, place.plate.y - 3, badge_w, line.h)
    sketch.decor(f"{id}.badge", badge_box, Panel(fill, None, badge_box.h / 2))
    sketch.text(f"{id}.status", badge_box, badge, size, ink, bold=True)
    if tag:
        sketch.decor(f"{id}.tag", tag_box, Panel(theme.PLATE, None, tag_box.h / 2))
        sketch.text(f"{id}.tag.text", tag_box, tag, size)


@lru_cache(maxsize=12)
def _cards(holding: _Holding, boxes: tuple[Box, ...], ruler: Ruler) -> list[Node]:
    sketch, hand, rules = Sketch(boxes[0], ruler, None), holding.hand, holding.rules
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
        elif hand:
            stands_for = played(hand, rules, holding.joker).cards[at]
            wild, dim = (
                hand[at].rank in wild_ranks(hand, rules, holding.joker),
                holding.folded or not stands_for,
            )
            face = CardFace(hand[at], holding.four_colour, jumbo, wild, stands_for if wild else None, dim)
            sketch.decor(id, box, face, flight, lift=1)
        else:
            sketch.decor(id, fanned, back, flight, lift=1)
    return sketch.nodes
