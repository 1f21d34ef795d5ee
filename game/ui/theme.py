"""Colours. A card table at Diwali: lamplight, marigold and brass on a night ground."""

Colour = tuple[int, int, int]

NIGHT = (20, 11, 28)
PLUM = (54, 22, 54)
PANEL = (30, 19, 40)
RAISED = (58, 40, 72)
LINE = (112, 90, 124)
FELT = (14, 104, 70)
PLATE = (10, 30, 26)
BRASS = (214, 168, 78)
GOLD = (255, 208, 102)
MARIGOLD = (255, 150, 36)
CRIMSON = (150, 24, 48)
CREAM = (252, 246, 230)
MUTED = (208, 194, 212)
INK = (30, 24, 34)
MINT = (134, 230, 176)
ROSE = (255, 160, 150)
SKY = (140, 214, 255)
WHITE = (255, 255, 255)
BLACK = (0, 0, 0)

SEAT_COLOURS = (
    GOLD,
    SKY,
    ROSE,
    MINT,
    (206, 170, 255),
    CREAM,
    (255, 128, 40),
    (96, 132, 255),
    (250, 96, 200),
    (170, 214, 40),
)

# Each kind of button: its face, and the words on it.
BUTTONS = {
    "primary": ((250, 190, 72), INK),
    "bet": ((18, 118, 78), WHITE),
    "raise": ((170, 78, 14), WHITE),
    "fold": ((160, 34, 56), WHITE),
    "show": ((44, 86, 168), WHITE),
    "sideshow": ((112, 58, 160), WHITE),
    "plain": (RAISED, CREAM),
    "tool": (PANEL, CREAM),
    "field": ((16, 10, 22), CREAM),
    "disabled": ((36, 26, 44), (160, 148, 168)),
}


def seat_colour(seat: int) -> Colour:
    """They come round again, where more people have played than there are seats."""
    return SEAT_COLOURS[seat % len(SEAT_COLOURS)]


def mix(a: Colour, b: Colour, share: float) -> Colour:
    """`share` is how much of b."""
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue
