"""From a file's bytes to TOML's keys, whichever editor saved it."""

import re

from game.records.typed import InputError
from game.text.language import _

LARGEST_FILE = 2**20

# What word processors and phones put in place of quotes and spaces.
_TYPOGRAPHY = str.maketrans("“”„‘’\u00a0\u202f\u2028\u2029", '"""\'\'  \n\n', "\ufeff\u200b\x1a")


def decode(data: bytes) -> str:
    if len(data) > LARGEST_FILE:
        raise InputError(_("the file is larger than 1 MiB"))
    encoding = "utf-8"
    if data.startswith((b"\xff\xfe\0\0", b"\0\0\xfe\xff")):
        encoding = "utf-32"
    elif data.startswith((b"\xff\xfe", b"\xfe\xff")):
        encoding = "utf-16"
    elif b"\0" in data[:2]:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("latin-1").translate(
            {0x91: "'", 0x92: "'", 0x93: '"', 0x94: '"'}
        )  # Windows "ANSI"
    text = re.sub("\r+\n?", "\n", text.translate(_TYPOGRAPHY)).rstrip("\0")
    if "\0" in text:
        raise InputError(_("the file is not plain text"))
    return text


def read_toml(data: bytes) -> dict[str, object]:
    import tomllib  # most starts read no record

    text = decode(data)
    text = re.sub(r"(?m)^```\w*[ \t]*$", "", text)  # the fence round a record copied from a chat
    if text.startswith("{\\rtf"):
        raise InputError(_("the file is rich text; save it as plain text"))
    # The TOML reader's time grows with the square of a dotted key's length, and no record has such a key.
    if any(line.partition("#")[0].partition("=")[0].count(".") > 200 for line in text.split("\n")):
        raise InputError(_("the file is not a round record"))
    # Python refuses to print a number this long, so no message could quote it.
    if re.search(r"0[xob][0-9a-fA-F_]{200}", text):
        raise InputError(_("the file is not a round record"))
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(_("the file is not valid TOML: {why}", why=str(error)[:120])) from None
