"""Who sits where."""

import unicodedata
from itertools import count
from typing import NamedTuple

from game.text.commentary import Names
from game.text.language import N_, _

LONGEST_NAME = 20
MASTER = "master"  # a character, and a level of the Practice table

# How each face that a person can choose looks, for a screen reader.
_LOOKS = (
    N_("Plain, in gold"),
    N_("Plain, in blue"),
    N_("Plain, in pink"),
    N_("Plain, in green"),
    N_("Plain, in violet"),
    N_("Plain, in white"),
    N_("A plait and a bindi"),
    N_("A beard and a green shirt"),
    N_("Bald, with glasses"),
    N_("Pigtails and a grin"),
    N_("A green headscarf"),
    N_("A quiff and a grin"),
    N_("Silver hair under a veil"),
    N_("A blue turban"),
    N_("Curls and hoop earrings"),
    N_("Grey hair and glasses"),
    N_("A bun and a blue sari"),
    N_("Long hair and glasses"),
)
FACES = {f"person{number}": looks for number, looks in enumerate(_LOOKS, 1)}

# Each character's name and style.
CHARACTERS = {
    "kabir": (N_("Kabir"), N_("Stays blind, and raises")),
    "leela": (N_("Leela"), N_("Folds too easily")),
    "chacha": (N_("Chacha"), N_("Hates to fold")),
    "dev": (N_("Dev"), N_("Bluffs the most")),
    "zoya": (N_("Zoya"), N_("Loves a sideshow")),
    "nani": (N_("Nani"), N_("Hides a strong hand")),
    "meher": (N_("Meher"), N_("Proposes showdowns")),
    "vikram": (N_("Vikram"), N_("Raises middling hands")),
    "tara": (N_("Tara"), N_("Asks for a show at once")),
    "gopal": (N_("Gopal"), N_("Refuses every sideshow")),
    MASTER: (N_("Master"), N_("The strongest: cannot be bullied")),
}
PRACTICE_STYLES = {
    "mira": N_("Looks early, and plays her hand with care"),
    "arun": N_("Stays blind for longer, and likes to raise"),
    "sharp": N_("Weighs the odds, and sometimes bluffs"),
    "expert": N_("Plays as the Expert does, bluffs and all"),
    MASTER: N_("Plays as the Master does, and cannot be bullied"),
}
_BOT_NAMES = {"mira": N_("Mira"), "arun": N_("Arun")} | {
    key: name for key, (name, _style) in CHARACTERS.items()
}


class Player(NamedTuple):
    bot: str | None = None  # the character; None for a person
    name: str = ""  # as a person typed it; with a bot, the person whose chips it plays
    face: str = ""  # one of FACES, for a person who has one of their own


Players = tuple[Player, ...]
PRACTICE_PLAYERS: Players = (Player(), Player("mira"), Player("arun"))


def clean_name(typed: str) -> str:
    """Drops what cannot be drawn or would turn a sentence round. The joiners stay: Devanagari uses them."""
    kept = (
        " " if letter.isspace() else letter
        for letter in typed[: 8 * LONGEST_NAME]
        if letter.isspace() or letter in "\u200c\u200d" or unicodedata.category(letter)[0] != "C"
    )
    return "".join(kept).lstrip()[:LONGEST_NAME]


def people(players: Players) -> list[int]:
    return [seat for seat, player in enumerate(players) if not player.bot]


def face_of(players: Players, seat: int) -> str:
    """The seat's face. A person who has not chosen gets their seat's face, or else a spare one."""
    if own := players[seat].bot or players[seat].face:
        return own
    chosen = {player.face for player in players}
    usual = {at: f"person{at % len(FACES) + 1}" for at in people(players) if not players[at].face}
    displaced = [at for at, face in usual.items() if face in chosen]
    spare = (face for face in FACES if face not in chosen and face not in usual.values())
    return dict(zip(displaced, spare, strict=False)).get(seat, usual[seat])


def names_of(players: Players) -> Names:
    """Each seat's name. No two are alike. A lone person is "You" unless they have typed another name."""
    persons = people(players)
    typed = [player.name.strip(" \u200c\u200d") for player in players]
    typed = ["" if name.casefold() in ("you", _("You").casefold()) else name for name in typed]
    you = persons[0] if len(persons) == 1 and not typed[persons[0]] else None
    names = [
        _bot_name(player.bot, player.name) if player.bot else typed[seat] or _("Player {seat}", seat=seat + 1)
        for seat, player in enumerate(players)
    ]
    if you is not None:
        names[you] = _("You")
    wanted = [name.casefold() for name in names]
    for seat, name in enumerate(names):
        if wanted.count(name.casefold()) > 1:
            taken = {other.casefold() for other in names}
            numbered = (f"{name} {number}" for number in count(seat + 1))
            names[seat] = next(free for free in numbered if free.casefold() not in taken)
    return Names(tuple(names), you)


def _bot_name(bot: str, plays_for: str) -> str:
    return _("{name} (bot)", name=plays_for) if plays_for else _(_BOT_NAMES[bot])


def one_against_bots(seats: int) -> Players:
    """The player in the first seat and bots in the rest: for a new set-up, or a record that names nobody."""
    return (Player(), *map(Player, CHARACTERS))[:seats]
