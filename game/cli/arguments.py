"""The command line's grammar."""

import argparse
import re
from collections.abc import Sequence
from typing import NoReturn

from game import __version__
from game.engine.rules import RANGES
from game.engine.variations import VARIATIONS
from game.features import PLACES
from game.records.plain import InputError, quoted, read_seed
from game.text.language import languages

LARGEST_SIDE = 8192
LONGEST_URL = 200
_TABLES = ("practice", "classic")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(message)


def _seed(text: str) -> int:
    try:
        return read_seed(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def variation_option(text: str) -> str:
    from game.records.variation import read_variation  # a window needs none of it

    try:
        return str(read_variation(text, "the variation"))
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,5}) ?[xX×] ?(\d{1,5})", text.strip())
    if not match or not all(1 <= int(side) <= LARGEST_SIDE for side in match.groups()):
        raise argparse.ArgumentTypeError(f"write WxH, each from 1 to {LARGEST_SIDE}, not {quoted(text)}")
    return int(match[1]), int(match[2])


def _deals(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,12}", text.strip()) or int(text) < 1:
        raise argparse.ArgumentTypeError(f"a whole number from 1, not {quoted(text)}")
    return int(text)


def _port(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", text.strip()) or int(text) >= 2**16:
        raise argparse.ArgumentTypeError(f"a whole number from 0 to 65535, not {quoted(text)}")
    return int(text)


def _address(text: str) -> str:
    from ipaddress import ip_address  # a window needs none of it

    try:
        return str(ip_address("127.0.0.1" if text == "localhost" else text.strip("[] ")))
    except ValueError:
        raise argparse.ArgumentTypeError(f"an IP address, such as 192.168.1.5, not {quoted(text)}") from None


def _public_url(text: str) -> str:
    form = r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:(?P<port>[0-9]{1,5}))?(/[\w.~%/-]*)?"
    match = len(text) <= LONGEST_URL and re.fullmatch(form, text, re.ASCII | re.IGNORECASE)
    if not match or int(match["port"] or 0) >= 2**16:
        raise argparse.ArgumentTypeError(
            f"an address such as https://example.org/cards/, of up to {LONGEST_URL} characters, not {quoted(text)}"
        )
    return text


def _window_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--size", type=_size, metavar="WxH", help="the window's size")
    add("--fullscreen", action="store_true", help="fill the screen")
    add("--reduced-motion", action="store_true", help="no movement, fade or pulse")
    add("--lang", type=str.lower, choices=languages(), help="the language, instead of the system's")
    add("--screenshot", metavar="FILE", help="draw the first settled frame into FILE (.png or .bmp) and exit")


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = _Parser(
        prog="teen-patti", description="Play and learn Teen Patti. With no command, a window opens."
    )
    parser.add_argument("--version", action="version", version=f"teen-patti {__version__}")
    parser.add_argument("--seed", type=_seed, metavar="N", help="the first deal's seed")
    parser.add_argument("--table", type=str.lower, choices=PLACES, default="practice", help="where to begin")
    parser.add_argument("--record", metavar="FILE", help="keep the current round's record in FILE")
    _window_options(parser)
    phones = parser.add_argument_group("playing on phones").add_argument
    phones("--port", type=_port, metavar="N", help="the port to listen on; 0 for any free one")
    phones("--listen", type=_address, metavar="ADDRESS", help="the one address to listen on")
    phones("--public-url", type=_public_url, metavar="URL", help="the address of your tunnel or proxy")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    # Suppressed defaults let an option stand before or after the command.
    replay = commands.add_parser("replay", help="step through a record", argument_default=argparse.SUPPRESS)
    replay.add_argument("files", nargs="+", metavar="FILE", help="a round record, or a link to one")
    replay.add_argument(
        "--json", action="store_true", default=False, help="no window: one line of JSON a file"
    )
    _window_options(replay)

    odds = commands.add_parser("odds", help="how a hand stands against one random hand")
    odds.add_argument("hand", nargs="+", metavar="HAND", help='such as "Qc Qd 5s"')

    compare = commands.add_parser("compare", help="which hand wins, and why")
    compare.add_argument("hands", nargs="+", metavar="HAND", help='two to ten, each such as "Qc Qd 5s"')

    for command in (odds, compare):
        command.add_argument(
            "--joker", metavar="CARD", help="the turned-up card, or its rank in joker, or its suit in hukam"
        )
        command.add_argument("--wild", metavar="RANKS", help='the wild variation\'s ranks, such as "3 6 9"')
        command.add_argument(
            "--a23", type=str.lower, choices=RANGES["a23"], help="the place of the run A-2-3"
        )

    advise = commands.add_parser("advise", help="the coach's advice to the seat on turn")
    advise.add_argument("files", nargs="+", metavar="FILE", help="a round record, or a link to one")
    advise.add_argument("--json", action="store_true", help="one line of JSON a file")
    advise.add_argument(
        "--opponents",
        type=str.lower,
        choices=("basic", "sharp", "expert", "people"),
        help="people gives the game's own advice; default: basic on the Practice table, sharp on the Classic",
    )

    simulate = commands.add_parser("simulate", help="let bots play each other")
    simulate.add_argument("--bots", required=True, metavar="A,B,C", help="one a seat; seats are rotated")
    simulate.add_argument("--deals", required=True, type=_deals, metavar="N")
    simulate.add_argument("--fixed-seats", action="store_true", help="no rotation: the first bot acts first")
    simulate.add_argument("--wild", metavar="RANKS", help='the wild variation\'s ranks; default: "3 6 9"')
    simulate.add_argument("--table", type=str.lower, choices=_TABLES, default=argparse.SUPPRESS)
    simulate.add_argument("--seed", type=_seed, metavar="N", default=argparse.SUPPRESS)

    variations = f'{", ".join(VARIATIONS)}; or some together: "muflis + ak47"'
    for command in (odds, compare, simulate):
        command.add_argument("--variation", type=variation_option, metavar="V", help=variations)
        command.add_argument("--json", action="store_true", help="print JSON")
    return parser.parse_args(argv)
