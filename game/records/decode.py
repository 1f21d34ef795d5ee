"""From a file's bytes to TOML's keys, whichever editor saved it."""

import re
from itertools import accumulate

from game.records.plain import InputError, quoted
from game.text.language import _

LARGEST_FILE = 2**20
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]

# What word processors and phones put in place of quotes and spaces.
TYPOGRAPHY = str.maketrans("“”„‘’\u00a0\u202f\u2028\u2029", '"""\'\'  \n\n', "\ufeff\u200b\x1a")
# TOML's four kinds of string, and its comments. None needs its end, so no search is made twice.
_STRINGS = r'''(?s)"""(?:[^"\\]|\\.|"(?!""))*+"{0,5}|\'\'\'(?:[^']|'(?!''))*+'{0,5}|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#[^\n]*+'''
_MOST_DOTS = 100
_DEEPEST = 20  # brackets inside brackets


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # the browser fetches it only to open a file

    _check_size(data)
    # A record is not prose, so no amount of punctuation may count against a reading.
    best = from_bytes(data, cp_isolation=ENCODINGS, threshold=1, preemptive_behaviour=False).best()
    if best is None:
        raise InputError(_("the file is not plain text"))
    return str(best)


def read_toml(text: str) -> dict[str, object]:
    import tomllib  # most starts read no record

    _check_size(text)
    text = re.sub("\r+\n?", "\n", text.translate(TYPOGRAPHY)).rstrip("\0")
    if "\0" in text:
        raise InputError(_("the file is not plain text"))
    text = re.sub(r"(?m)^```\w*+[ \t]*+$", "", text)  # the fence round a record copied from a chat
    if text.startswith("{\\rtf"):
        raise InputError(_("the file is rich text; save it as plain text"))
    # The TOML reader's time grows with the square of a dotted key's length, and Python refuses to print a
    # very long number, so no message could quote it. No record has either.
    bare = re.sub(_STRINGS, "", text)
    if bare.count(".") > _MOST_DOTS or re.search(r"(?<!\w)\w{200}", bare) or _too_deep(bare):
        raise not_a_record()
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise _in_plain_words(str(error), text) from None


def _too_deep(bare: str) -> bool:
    """Asked before parsing: in a browser the stack can run out before Python raises RecursionError."""
    steps = (1 if bracket in "[{" else -1 for bracket in re.findall(r"[][{}]", bare))
    return any(depth > _DEEPEST for depth in accumulate(steps))


def not_a_record() -> InputError:
    return InputError(_("the file is not a round record, which has lines such as seed = 123"))


def _check_size(content: bytes | str) -> None:
    if len(content) > LARGEST_FILE:
        raise InputError(_("the file is larger than 1 MiB"))


def _in_plain_words(error: str, text: str) -> InputError:
    if not re.search(r"(?im)^[ \t]*+(format|table|seed|hands|actions)[ \t]*+[=:]", text):
        return not_a_record()
    place = re.search(r"\(at line (\d+), column \d+\)$", error)
    lines = text.rstrip().split("\n")
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line = lines[number - 1].strip()
    if error.startswith("Cannot overwrite"):
        return InputError(_("a key is given twice, the second time on line {number}", number=number))
    if bare := re.fullmatch(r"(\w{1,20}) *+[=:] *+(\w[\w -]{0,39})", line):
        key, value = bare.groups()
        right = (
            f"{key} = {value}" if re.fullmatch("[1-9][0-9]*|0|true|false", value) else f'{key} = "{value}"'
        )
        if right != line:
            return InputError(_("line {number} cannot be read; write {right}", number=number, right=right))
    return InputError(
        _(
            "line {number}, {line}, cannot be read; put words in quotes and lists in brackets: {example}",
            example='actions = ["1 look", "1 bet"]',
            number=number,
            line=quoted(line),
        )
    )
