"""Bring each language's catalogue into step with the source: python -m assets_src.catalogue [NEW_CODE]"""

import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from game.text.guide import guide_messages
from game.text.language import LOCALES, languages

_GAME = Path(__file__).parent.parent / "game"


def messages() -> dict[str, str]:
    """Every message, with the file where it first stands."""
    found: dict[str, str] = {}
    for path in sorted(_GAME.rglob("*.py")):
        for _line, message, _comments, _context in extract_from_file("python", path, {"_": None, "N_": None}):
            found.setdefault(str(message), path.relative_to(_GAME).as_posix())
    return found | {message: "guide/guide.html" for message in guide_messages() if message not in found}


def update(code: str) -> int:
    """Returns how many messages are still to be translated."""
    path, old = LOCALES / f"{code}.po", Catalog(locale=code, fuzzy=False)
    if path.exists():
        with path.open("rb") as file:
            old = read_po(file)
    new = Catalog(locale=code, header_comment=old.header_comment, fuzzy=False)
    new.mime_headers = old.mime_headers
    for message, place in messages().items():
        known = old.get(message)
        new.add(message, known.string if known else "", auto_comments=[place])
    with path.open("wb") as file:
        write_po(file, new, width=0)
    return sum(not message.string for message in new)


if __name__ == "__main__":
    for code in sys.argv[1:] or languages()[1:]:
        print(f"{code}: {update(code)} to translate")
