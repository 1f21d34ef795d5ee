"""How each bot looks, and each face that a person can choose."""

from typing import NamedTuple

from game.ui.theme import CREAM, CRIMSON, GOLD, INK, MARIGOLD, SEAT_COLOURS, WHITE, Colour

DARK, _SILVER, _GREY, _HENNA = (36, 24, 30), (226, 224, 230), (132, 128, 140), (92, 44, 30)
_FAIR, _WHEAT, _BROWN, _DEEP = (238, 190, 146), (214, 156, 108), (176, 118, 78), (150, 98, 66)
_PINK, _TEAL, _BLUE, _PURPLE = (204, 36, 112), (28, 148, 156), (36, 84, 172), (108, 60, 180)
_RED, _GREEN, _YELLOW, _NAVY = (190, 36, 44), (16, 116, 84), (250, 208, 84), (36, 44, 84)


class Figure(NamedTuple):
    skin: Colour
    cloth: Colour
    trim: Colour
    features: str  # words that `draw_figure` knows
    ground: Colour = CREAM
    hair: Colour = DARK
    headgear: Colour = MARIGOLD


_PLAIN_HAIR = ("short fringe", "curls", "bob fringe", "swept glasses", "short quiff cheeks", "bun parted")


def _plain(colour: Colour, skin: Colour, hair: str) -> Figure:
    """A face for someone who has not chosen, so it could be anyone. Its colour is the seat's in the chart."""
    return Figure(skin, _NAVY, colour, f"{hair} necklace", colour)


_BOTS = {
    "mira": Figure(_WHEAT, _PINK, GOLD, "long parted bindi jhumka lips sari", _TEAL),
    "arun": Figure(_BROWN, _BLUE, CREAM, "short moustache collar", (240, 168, 60)),
    "kabir": Figure(_WHEAT, _NAVY, GOLD, "turban beard moustache shades collar", (96, 170, 214)),
    "leela": Figure(_BROWN, _GREEN, GOLD, "bun jasmine parted bindi jhumka lips sari", (236, 128, 120)),
    "dev": Figure(_FAIR, _RED, INK, "short quiff grin wink collar", _YELLOW),
    "zoya": Figure(_FAIR, _PURPLE, GOLD, "bob fringe hoops lips necklace", (120, 208, 168)),
    "nani": Figure(_WHEAT, CREAM, CRIMSON, "bun parted bindi glasses sari", (140, 84, 168), _SILVER),
    "meher": Figure(_FAIR, _TEAL, CREAM, "curls lips pearls studs", (244, 150, 190), _HENNA),
    "vikram": Figure(_WHEAT, CREAM, _NAVY, "swept moustache handlebar jacket", (214, 70, 60)),
    "tara": Figure(_BROWN, MARIGOLD, _PINK, "ponytail fringe band grin studs necklace", (70, 110, 214)),
    "chacha": Figure(
        _BROWN, CREAM, (130, 76, 40), "bald topi moustache lines jacket", (70, 150, 84), _SILVER, WHITE
    ),
    "gopal": Figure(_DEEP, _YELLOW, _RED, "bald plump tilak moustache stole", (110, 196, 204)),
    "master": Figure(_BROWN, CRIMSON, GOLD, "turban plume beard moustache lines jacket", _NAVY, _SILVER),
}
_PEOPLE = (
    *map(_plain, SEAT_COLOURS, (_WHEAT, _FAIR, _BROWN) * 2, _PLAIN_HAIR),
    Figure(_FAIR, _RED, GOLD, "parted plait lips bindi studs necklace", (240, 180, 90)),
    Figure(_BROWN, _GREEN, CREAM, "swept beard moustache collar", (150, 200, 230)),
    Figure(_WHEAT, WHITE, _BLUE, "bald glasses moustache lines stole", (200, 110, 70), _SILVER),
    Figure(_WHEAT, _PINK, _YELLOW, "pigtails parted cheeks grin necklace", (130, 206, 190)),
    Figure(_FAIR, _TEAL, GOLD, "veil parted lips", (110, 60, 130)),
    Figure(_DEEP, _YELLOW, _BLUE, "short quiff cheeks grin necklace", (80, 160, 110)),
    Figure(_BROWN, _PURPLE, GOLD, "veil parted bindi lines", (240, 200, 130), _SILVER),
    Figure(_FAIR, CREAM, _GREEN, "turban beard moustache jacket", (240, 150, 130), DARK, _BLUE),
    Figure(_DEEP, MARIGOLD, CREAM, "curls hoops lips necklace", (160, 130, 220)),
    Figure(_WHEAT, (150, 190, 230), _NAVY, "swept plump glasses collar", (170, 50, 80), _GREY),
    Figure(_WHEAT, _BLUE, GOLD, "bun plump parted bindi jhumka lips sari", (240, 130, 60)),
    Figure(_BROWN, INK, _RED, "long fringe band glasses necklace", (190, 214, 100), _HENNA),
)
CAST = _BOTS | {f"person{number}": figure for number, figure in enumerate(_PEOPLE, 1)}
