"""One seat: its plate, portrait, cards, badge and last action."""

from typing import NamedTuple

from game.engine.state import Status
from game.engine.variations import played, wild_ranks
from game.engine.view import View
from game.session.players import Players
from game.text.commentary import Names, move_tag, status_name
from game.text.hands import chips, short_name, spoken_hand
from game.text.language import _
from game.ui import theme
from game.ui.art import CardBack, CardFace, Glow, Panel, Portrait
from game.ui.box import Box
from game.ui.nodes import Entrance
from game.ui.sketch import Sketch
from game.ui.table.seating import Place, Seating

REVIEW = "review"  # the key of a round that is only being looked back on
JUMBO_BELOW = 60  # a card narrower than this has no room for pips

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


def face_of(players: Players, seat: int) -> str:
    return players[seat].bot or f"person{seat + 1}"


def draw_seat(sketch: Sketch, picture: Picture, seat: int) -> None:
    view, place = picture.view, picture.place(seat)
    sketch.speak(f"seat{seat}", place.plate, _spoken(picture, seat))
    _plate(sketch, picture, seat, place)
    # A folded hand slides away. It is back when it is there to be compared.
    compared = view.table.outcome or picture.key == REVIEW or _lost_sideshow(view, seat)
    gone = view.table.status[seat] is Status.FOLDED and not (view.hands[seat] and compared)
    _cards(sketch, picture, seat, place, gone)
    if gone:
        place = place._replace(tags=place.tags._replace(y=place.plate.bottom + 3 * place.scale))
    _tags(sketch, view, seat, place)


def _spoken(picture: Picture, seat: int) -> str:
    table, hand = picture.view.table, picture.view.hands[seat]
    name, status = picture.names.seats[seat], status_name(table.status[seat])
    parts = [_("{name}: {status}, {chips} chips.", name=name, status=status, chips=chips(table.chips[seat]))]
    if table.rules.classic and seat == table.dealer:
        parts.append(_("Dealer."))
    if table.outcome and seat in table.outcome.winners:
        parts.append(_("Wins {chips}.", chips=chips(table.outcome.awards[seat])))
    if tag := _last_tag(picture.view, seat):
        parts.append(_("Last action: {action}.", action=tag))
    if hand:
        parts.append(_("Cards: {cards}.", cards=spoken_hand(hand, table.rules, table.joker)))
    elif table.status[seat] is not Status.FOLDED:
        parts.append(_("Cards face down."))
    return " ".join(parts)


def _last_tag(view: View, seat: int) -> str:
    return next((move_tag(move) for move in reversed(view.table.moves) if move.action.seat == seat), "")


def _plate(sketch: Sketch, picture: Picture, seat: int, place: Place) -> None:
    table, id, scale, plate = picture.view.table, f"seat{seat}", place.scale, place.plate
    folded = table.status[seat] is Status.FOLDED
    if seat == table.turn or (table.outcome and seat in table.outcome.winners):
        sketch.decor(f"{id}.ring", plate, Glow(theme.GOLD, plate.h / 2), Entrance())
    sketch.decor(
        f"{id}.plate", plate, Panel(theme.PLATE, theme.mix(theme.BRASS, theme.PLATE, 0.45), plate.h / 2, 3)
    )
    portrait, words = plate.cut_left(plate.h, 3 * scale)
    sketch.decor(f"{id}.face", portrait.inset(-2 * scale), Portrait(face_of(picture.players, seat), folded))
    name, held = Box(words.x, words.y + 2 * scale, words.w - 8 * scale, words.h - 4 * scale).rows(2)
    sketch.text(f"{id}.name", name, picture.names.seats[seat], 11.5 * scale, bold=True)
    amount = table.chips[seat]
    number = amount if isinstance(amount, int) else None
    sketch.text(
        f"{id}.chips.{picture.key}", held, chips(amount), 12 * scale, theme.GOLD, bold=True, number=number
    )
    if table.rules.classic and seat == table.dealer:
        side = max(16, 13 * scale)
        button = Box(portrait.right - side * 0.62, portrait.bottom - side + 2, side, side)
        sketch.decor(f"{id}.dealer", button, Panel(theme.CREAM, theme.BRASS, side / 2))
        sketch.text(f"{id}.dealer.letter", button, _("D"), 9 * scale, theme.INK, bold=True)


def _cards(sketch: Sketch, picture: Picture, seat: int, place: Place, gone: bool) -> None:
    table, hand = picture.view.table, picture.view.hands[seat]
    rules, deck = table.rules, picture.seating.pot
    folded = table.status[seat] is Status.FOLDED
    counted = played(hand, rules, table.joker) if hand else None
    wild = wild_ranks(hand, rules, table.joker) if hand else frozenset()
    for at, box in enumerate(place.cards):
        id, offset = f"card.{picture.key}.{seat}.{at}", at - (len(place.cards) - 1) / 2
        fanned = box.moved(-offset * box.w * 0.3, abs(offset) * box.h * 0.03)
        if gone:
            muck = Entrance(fanned, 2 * at, fleeting=True)
            sketch.decor(f"{id}.muck", deck.centred(box.w, box.h), CardBack(round(offset * 7)), muck, lift=2)
            continue
        turn = at * rules.seats + (seat - table.dealer - 1) % rules.seats
        flight = (
            None if table.moves or picture.key == REVIEW else Entrance(deck, turn * 27 // (3 * rules.seats))
        )
        if hand and counted:
            card, stands_for = hand[at], counted.cards[at]
            covered = place.cards[0].right - place.cards[1].x > box.w * 0.1
            art = CardFace(
                card,
                picture.four_colour,
                jumbo=box.w < JUMBO_BELOW or covered,
                wild=card.rank in wild,
                stands_for=stands_for if card.rank in wild else None,
                dim=folded or stands_for is None,
            )
            sketch.decor(id, box, art, flight, lift=1)
        else:
            sketch.decor(id, fanned, CardBack(round(offset * 7)), flight, lift=1)


def _lost_sideshow(view: View, seat: int) -> bool:
    return any(move.loser == seat for move in view.table.moves)


def _tags(sketch: Sketch, view: View, seat: int, place: Place) -> None:
    table, hand, id = view.table, view.hands[seat], f"seat{seat}"
    size = max(theme.SMALLEST_TEXT, round(9 * place.scale))
    badge, (fill, ink) = status_name(table.status[seat]), _BADGES[table.status[seat]]
    if table.outcome and seat in table.outcome.winners:
        badge, fill, ink = _("WINNER"), theme.GOLD, theme.INK
    name = short_name(played(hand, table.rules, table.joker)) if hand else ""
    folded = table.status[seat] is Status.FOLDED
    tag = (
        name
        if table.outcome or (folded and _lost_sideshow(view, seat))
        else ""
        if folded
        else _last_tag(view, seat)
    )
    badge_w = sketch.ruler.width(badge, size, True) + 7 * place.scale
    tag_w = sketch.ruler.width(tag, size, False) + 7 * place.scale if tag else 0
    if badge_w + tag_w + 2 <= place.tags.w + 4:
        badge_box, tag_box = place.tags.centred(badge_w + tag_w + 2, place.tags.h).cut_left(badge_w, 2)
    elif place.cards[0].x >= place.plate.right:  # beside the cards there is room for a second line
        badge_box = place.tags.narrowed(badge_w)
        tag_box = place.tags.centred(tag_w, place.tags.h).moved(
            0, -place.plate.h - place.tags.h - 7 * place.scale
        )
    else:
        tag_box = place.tags.centred(tag_w, place.tags.h)
        badge_box = Box(
            place.plate.right - badge_w, place.plate.y - place.tags.h * 0.7, badge_w, place.tags.h
        )
    sketch.layer += 2
    sketch.decor(f"{id}.badge", badge_box, Panel(fill, None, badge_box.h / 2))
    sketch.text(f"{id}.status", badge_box, badge, size, ink, bold=True)
    if tag:
        sketch.decor(f"{id}.tag", tag_box, Panel(theme.PLATE, None, tag_box.h / 2))
        sketch.text(f"{id}.tag.text", tag_box, tag, size)
    sketch.layer -= 2
