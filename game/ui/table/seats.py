"""What each seat shows, given a view."""

from typing import NamedTuple

from game.engine.state import Status
from game.engine.strength import played
from game.engine.view import View
from game.session.players import Players
from game.text.commentary import Names, move_tag
from game.text.hands import short_name, spoken_hand
from game.text.language import _, language
from game.ui.sketch import Sketch
from game.ui.table.hand import HandFacts, card_nodes
from game.ui.table.plate import PlateFacts, plate_nodes
from game.ui.table.seating import Place, Seating

REVIEW = "review"  # the key of a round that is only being looked back on
_UNDER_PLATE = 3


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
    plate = PlateFacts(
        seat,
        picture.key,
        name,
        face,
        status,
        table.chips[seat],
        won,
        lit,
        deals and rules.deal_moves,
        tag,
        spoken,
    )
    tags = place.tags._replace(y=place.plate.bottom + _UNDER_PLATE * place.scale) if gone else place.tags
    sketch.nodes += plate_nodes(plate, place, tags, sketch.ruler, language())

    dealt = None if picture.key == REVIEW else (seat - table.dealer - 1) % rules.seats
    id, deck = f"card.{picture.key}.{seat}", picture.seating.pot
    cards = HandFacts(id, hand, rules, table.joker, folded, gone, picture.four_colour, deck, dealt)
    sketch.nodes += card_nodes(cards, place.cards, sketch.ruler)
