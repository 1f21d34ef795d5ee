"""The cards and faces that phones show, drawn by the game's painter.

Every phone fetches the same two sheets, so what it asks for tells nobody what it holds.
"""

from concurrent.futures import Future

from game.engine.cards import DECK, Card
from game.engine.job import Job
from game.features.phones import Needs
from game.text.players import CHARACTERS, FACES
from game.ui.art import Art, CardBack, CardFace, Portrait

# page/phone.css knows how many lie across each sheet, and how many down.
_CARD, _CARDS_ACROSS = (290, 406), 9
_FACE, _FACES_ACROSS = (112, 112), 8
_FACES = (*FACES, *CHARACTERS)

Place = tuple[int, int]  # across, down


def card_place(card: Card | None) -> Place:
    """None stands for a card's back."""
    down, across = divmod(DECK.index(card) if card else len(DECK), _CARDS_ACROSS)
    return across, down


def face_place(face: str) -> Place:
    down, across = divmod(_FACES.index(face), _FACES_ACROSS)
    return across, down


def start_drawing(needs: Needs) -> dict[str, Future[bytes]]:
    """Each sheet by its file's name. They are drawn between frames."""
    chosen, serving = needs.settings.stored, needs.host.serving
    faces: list[Art] = [Portrait(face) for face in _FACES]
    cards: list[Art] = [*(CardFace(card, chosen.four_colour) for card in DECK), CardBack(0, chosen.card_back)]
    sheets: dict[str, Future[bytes]] = {"faces.jpg": Future(), "cards.jpg": Future()}

    def draw() -> Job[None]:
        assert serving
        sheets["faces.jpg"].set_result((yield from serving.draw_sheet(faces, _FACE, _FACES_ACROSS)))
        sheets["cards.jpg"].set_result((yield from serving.draw_sheet(cards, _CARD, _CARDS_ACROSS)))

    needs.jobs.start("phone-pictures", draw(), lambda _none: None)
    return sheets
