"""Eyes, brows and mouths, in each mood, and what is worn on a face."""

from game.render.cast import DARK, Figure
from game.render.pen import Pen
from game.ui.theme import BLACK, CREAM, GOLD, INK, WHITE, mix

_LIPS, _MOUTH, _RED = (176, 48, 66), (120, 48, 48), (204, 20, 40)
# How far down a brow's inner end, middle and outer end lie.
_BROWS = {
    "": (41.4, 38.8, 41.4),
    "pleased": (40.4, 37, 40.4),
    "glum": (38.6, 41.6, 42.8),
    "surprised": (38.4, 34.4, 38.4),
    "sly": (43, 40.6, 40.2),
}


def draw_features(pen: Pen, figure: Figure, has: set[str], mood: str) -> None:
    if "beard" in has:
        pen.symmetric(figure.hair, "M 50 58 Q 36 60 31 46 C 28 66 38 79 50 80")
    for side in (-1, 1):
        x = 50 + side * 8
        if "beard" not in has and ("cheeks" in has or mood == "pleased"):
            pen.oval(mix(figure.skin, _RED, 0.22), x + side * 4, 56, 4, 2.8)
        if "lines" in has:
            crease = f"M {x - side * 2} 52.4 Q {x + side} 54 {x + side * 5} 52"
            pen.line(mix(figure.skin, BLACK, 0.2), crease, 0.9)
        _eye(pen, figure, side, "pleased" if "wink" in has and side > 0 and not mood else mood)
        inner, middle, outer = _BROWS["surprised" if mood == "sly" and side > 0 else mood]
        brow = f"M {x - side * 4} {inner} Q {x + side} {middle} {x + side * 5.5} {outer}"
        pen.line(mix(figure.hair, BLACK, 0.25), brow, 1.6)
        _worn(pen, has, side, mood)
    pen.line(mix(figure.skin, BLACK, 0.28), "M 47.6 55.6 Q 50 57.6 52.4 55.6", 1.2)
    _mouth(pen, has, mood)
    if "moustache" in has:
        ends = (
            "C 46 59 40 59.6 37 65 Q 46 63.6"
            if mood == "glum"
            else "C 45 55.6 42 61 36.6 56.6 C 37.6 63.6 46 63"
        )
        pen.symmetric(figure.hair, f"M 50 58.4 {ends} 50 60.8")
    if "handlebar" in has and mood != "glum":
        for curl in ("M 42 60.6 C 34 62 32 55 36 53.6", "M 58 60.6 C 66 62 68 55 64 53.6"):
            pen.line(figure.hair, curl, 2)
    if "bindi" in has:
        pen.disc(_RED, 50, 39.6, 1.8)
    if "tilak" in has:
        pen.petal(_RED, (50, 40), (50, 29), 0.17)


def _eye(pen: Pen, figure: Figure, side: int, mood: str) -> None:
    x = 50 + side * 8
    if mood == "pleased":
        pen.line(DARK, f"M {x - 3.8} 48.5 Q {x} 44 {x + 3.8} 48.5", 1.6)
    elif mood == "surprised":
        pen.disc(DARK, x, 47, 4.7)
        pen.disc(WHITE, x, 47.2, 4)
        pen.disc(DARK, x, 47.2, 1.9)
    else:
        pen.petal(WHITE, (x - side * 4.2, 48), (x + side * 4.8, 47.3), 0.27)
        pen.disc(DARK, x + 2 * (mood == "sly"), 48.2 if mood else 47.6, 2.3)
        if mood:
            pen.box(figure.skin, x - 5, 43.5, 10, 3.4)
        droop = 1.4 * (mood == "glum")
        lid = f"M {x - side * 4} {47.6 - droop} Q {x} {46 if mood else 43.4} {x + side * 5} {47 + droop}"
        pen.line(DARK, lid, 1.1)


def _worn(pen: Pen, has: set[str], side: int, mood: str) -> None:
    x, ear = 50 + side * 8, 50 + side * 20
    if "jhumka" in has:
        pen.disc(GOLD, ear, 56, 1.6)
        pen.polygon(GOLD, ((ear, 56), (ear - 4, 64), (ear + 4, 64)))
    if "hoops" in has:
        pen.disc(GOLD, ear, 60, 4.6, 1.4)
    if "studs" in has:
        pen.disc(CREAM, ear, 55, 2.2)
    if "glasses" in has:
        pen.disc((96, 56, 40), x, 47.5, 7, 1.3)
        pen.line(INK, "M 48.5 46 L 51.5 46", 1.3)
    if "shades" in has:
        y = 48.5 if mood in ("surprised", "sly") else 43  # he looks over them
        pen.box(INK, x - 7, y, 14, 9.5 if y < 45 else 7.5, 3.6)
        pen.line((120, 140, 170), ((x - 3, y + 6), (x + 1, y + 2.4)), 1)
        pen.line(INK, ((48.5, y + 3), (51.5, y + 3)), 1.3)


def _mouth(pen: Pen, has: set[str], mood: str) -> None:
    ink, width = (_LIPS, 2.2) if has & {"lips", "beard"} else (_MOUTH, 1.6)
    if mood == "surprised":
        pen.oval(ink, 50, 64.4, 4.2, 4.8)
        pen.oval(DARK, 50, 64.4, 2.9, 3.6)
    elif mood == "glum":
        pen.line(ink, "M 45 66 Q 50 61.4 55 66", width)
    elif mood == "sly":
        pen.line(ink, "M 45 64 Q 53 66 57.6 60.6", width)
    elif mood == "pleased":
        pen.symmetric(ink, "M 50 60.4 L 40.6 59.2 Q 42 69.4 50 69.4")
        pen.symmetric(WHITE, "M 50 61.4 L 42.6 60.6 Q 44 65 50 65")
    elif "grin" in has:
        pen.fill(DARK, "M 42 60 Q 51 62 59.5 58.6 Q 57 68 50 67.4 Q 44 67 42 60")
        pen.fill(WHITE, "M 43.4 61.1 Q 51 62.8 58 60.2 Q 55 65 50 64.8 Q 45.4 64.6 43.4 61.1")
    elif "lips" in has:
        pen.symmetric(_LIPS, "M 50 61.2 Q 47.6 60.2 43.6 61 Q 46 65.8 50 65.8")
    else:
        pen.line(ink, "M 44.4 62 Q 50 67 55.6 62", 1.6)
