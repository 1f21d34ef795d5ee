"""What each seat shows, given a view."""

from typing import NamedTuple

from game.engine.cards import Hand
from game.engine.state import Finish, Outcome, Status
from game.engine.strength import Played
from game.engine.view import View
from game.text.commentary import Names, move_tag
from game.text.hands import card_name, short_name, spoken_hand
from game.text.language import _, language
from game.text.players import Players, face_of
from game.text.reading import deciding, in_order
from game.ui.art import Portrait
from game.ui.looks import Look
from game.ui.sketch import Sketch
from game.ui.table.hand import HandFacts, card_nodes
from game.ui.table.place import Place
from game.ui.table.plate import PlateFacts, Tags, plate_nodes
from game.ui.table.seating import Seating

REVIEW = "review"  # the key of a round that is only being looked back on
_DEALING_ROUND = 9  # ticks in which each seat gets one card
_OVER_TAGS = 3


class Picture(NamedTuple):
    """All that the table's parts are drawn from."""

    view: View
    players: Players
    names: Names
    seating: Seating
    nearest: int
    key: str  # differs from round to round, so that a new deal's cards arrive anew
    look: Look
    moods: tuple[str, ...] = ()  # one a seat, or none
    dealt: bool = True
    names_hands: bool = True

    def place(self, seat: int) -> Place:
        return self.seating.places[(seat - self.nearest) % len(self.players)]

    def hand(self, seat: int) -> tuple[Hand, Played] | tuple[None, None]:
        """The seat's hand in reading order, if it is face up."""
        table, hand = self.view.table, self.view.hands[seat]
        return in_order(hand, table.rules, table.joker) if hand else (None, None)

    def ranked(self) -> list[tuple[int, Played]]:
        """The active seats whose cards show, best first."""
        shown = [(seat, counted) for seat in self.view.table.active if (counted := self.hand(seat)[1])]
        return sorted(shown, key=lambda pair: -pair[1].strength)

    def marks(self, seat: int, outcome: Outcome | None) -> tuple[int, ...]:
        """The places of the cards that won it for this seat."""
        if not outcome or seat not in outcome.winners or outcome.finish is Finish.LAST_SEAT:
            return ()
        counted, others = self.hand(seat)[1], [hand for other, hand in self.ranked() if other != seat]
        return deciding(counted, others[0]) if counted and others else ()


def draw_seat(sketch: Sketch, picture: Picture, seat: int) -> None:
    """An action changes one or two seats, so each is drawn from a value and the rest come from a cache."""
    table, place, (hand, counted) = picture.view.table, picture.place(seat), picture.hand(seat)
    folded = table.status[seat] is Status.FOLDED
    compared = bool(table.outcome) or (folded and any(move.loser == seat for move in table.moves))
    # A folded hand slides away. It is back when it is there to be compared.
    gone = folded and not (hand and (compared or picture.key == REVIEW))
    last = next((move for move in reversed(table.moves) if move.action.seat == seat), None)
    action = move_tag(last) if last and not (folded or compared) else ""
    name = short_name(counted) if counted and picture.names_hands and not gone else ""
    line = place.tags._replace(y=place.plate.bottom + _OVER_TAGS * place.scale) if gone else place.tags
    tags = Tags(name or action, bool(name), line, None if hand or gone else place.hand)
    facts = plate_facts(picture, seat, table.outcome, action)
    sketch.nodes += plate_nodes(facts, place, tags, sketch.ruler, language())
    if picture.dealt:
        dim, marked = tuple(range(len(place.cards))) if folded else (), picture.marks(seat, table.outcome)
        sketch.nodes += card_nodes(
            hand_facts(picture, seat)._replace(gone=gone, dim=dim, marked=marked), place.cards
        )


def plate_facts(picture: Picture, seat: int, outcome: Outcome | None, action: str = "") -> PlateFacts:
    table, hand = picture.view.table, picture.hand(seat)[0]
    rules, status, won = table.rules, table.status[seat], outcome.awards[seat] if outcome else 0
    spoken = [_("Last action: {action}.", action=action)] if action else []
    if hand:
        cards = (
            spoken_hand(hand, rules, table.joker) if picture.names_hands else ", ".join(map(card_name, hand))
        )
        spoken.append(_("Cards: {cards}.", cards=cards))
    elif picture.dealt and status is not Status.FOLDED:
        spoken.append(_("Cards face down."))
    mood = picture.moods[seat] if picture.moods else ""
    return PlateFacts(
        seat=seat,
        key=picture.key,
        name=picture.names.seats[seat],
        portrait=Portrait(face_of(picture.players, seat), status is Status.FOLDED, mood),
        status=status,
        chips=table.chips[seat],
        won=won,
        lit=bool(won) or seat == table.turn,
        deals=seat == table.dealer and rules.deal_moves,
        spoken=" ".join(spoken),
    )


def hand_facts(picture: Picture, seat: int) -> HandFacts:
    table, seats = picture.view.table, len(picture.players)
    dealt: tuple[int, ...] = ()
    if picture.key != REVIEW and table.turn is not None and table.status[seat] is not Status.FOLDED:
        place = (seat - table.dealer - 1) % seats
        dealt = tuple((at * seats + place) * _DEALING_ROUND // seats for at in range(table.rules.hand_size))
    hand, counted = picture.hand(seat)
    return HandFacts(f"card.{picture.key}.{seat}", hand, counted, picture.look, picture.seating.pot, dealt)
