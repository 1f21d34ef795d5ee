"""Bring each language's .po files into step with the source, and compile them.

python -m assets_src.catalogue [NEW_CODE]
"""

import io
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.engine.variations import VARIATIONS
from game.features import FEATURES
from game.records.actions import BUTTONS
from game.text.guide import guide_messages
from game.text.hands import RANK_NAMES, SUIT_NAMES
from game.text.language import ESSENTIAL, LOCALES

SOURCES = Path(__file__).with_name("locales")
_GAME = Path(__file__).parent.parent / "game"
_LATE = [feature.folder for feature in FEATURES if feature.late]  # each has a domain of its own


class Message(NamedTuple):
    context: str | None
    text: str | tuple[str, ...]  # a tuple holds the singular and the plural


Translations = dict[Message, str | tuple[str, ...]]


@cache
def domains() -> dict[str, dict[Message, str]]:
    """Each domain's messages, with the file where each first stands."""
    game: dict[Message, str] = {}
    late: dict[str, dict[Message, str]] = {folder: {} for folder in _LATE}
    for path in sorted(_GAME.rglob("*.py")):
        place = path.relative_to(_GAME).as_posix()
        part = next(
            (late[folder] for folder in late if path.is_relative_to(_GAME / "features" / folder)), game
        )
        for message in _messages_in(path):
            part.setdefault(message, place)
    guide = {Message(None, text): "guide/guide.html" for text in guide_messages()}
    return {"game": game} | {
        domain: {key: place for key, place in messages.items() if key not in game}
        for domain, messages in (*late.items(), ("guide", guide))
    }


def _messages_in(path: Path) -> Iterator[Message]:
    for _line, text, _comments, context in extract_from_file("python", path):
        yield Message(context, text)


def translations(code: str) -> Translations:
    """What the language's .po files hold, whichever domain it is in."""
    found: Translations = {}
    for path in sorted((SOURCES / code).glob("*.po")):
        with path.open("rb") as file:
            for entry in read_po(file):
                if entry.id and entry.string and all(entry.string):
                    text, string = (_frozen(entry.id), _frozen(entry.string))
                    found[Message(entry.context, text)] = string
    return found


def _frozen(text: str | tuple[str, ...] | list[str]) -> str | tuple[str, ...]:
    return text if isinstance(text, str) else tuple(text)


def files(code: str, known: Translations) -> dict[Path, bytes]:
    """The language's .po and .mo files, as they should be."""
    made, old = {}, Catalog(locale=code, fuzzy=False)
    if (SOURCES / code / "game.po").exists():
        with (SOURCES / code / "game.po").open("rb") as file:
            old = read_po(file)
    for domain, messages in domains().items():
        new = Catalog(locale=code, header_comment=old.header_comment, fuzzy=False)
        new.mime_headers = old.mime_headers
        for message, place in messages.items():
            new.add(message.text, known.get(message, ""), auto_comments=[place], context=message.context)
        source, compiled = io.BytesIO(), io.BytesIO()
        write_po(source, new, width=0)
        write_mo(compiled, new)
        made[SOURCES / code / f"{domain}.po"] = source.getvalue()
        made[LOCALES / code / f"{domain}.mo"] = compiled.getvalue()
    return made | {LOCALES / code / f"{ESSENTIAL}.mo": _essential(code, known, old)}


def _essential(code: str, known: Translations, like: Catalog) -> bytes:
    """What the game needs of a language that is not in use: its name, and the words that a typed record may hold."""
    words, compiled = Catalog(locale=code, fuzzy=False), io.BytesIO()
    words.mime_headers = like.mime_headers
    words.add("English", known.get(Message(None, "English"), Locale.parse(code).get_display_name()))
    for text in (*BUTTONS, *RANK_NAMES, *SUIT_NAMES.values(), *(kind.title for kind in VARIATIONS.values())):
        words.add(text, known.get(Message(None, text), ""))
    write_mo(compiled, words)
    return compiled.getvalue()


def update(code: str, known: Translations) -> list[Message]:
    """Returns the messages that are still to be translated."""
    made = files(code, known)
    for path in {*(SOURCES / code).glob("*.po"), *(LOCALES / code).glob("*.mo")} - set(made):
        path.unlink()  # its feature has gone
    for path, data in made.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return [message for messages in domains().values() for message in messages if message not in known]


if __name__ == "__main__":
    for code in sys.argv[1:] or [path.name for path in SOURCES.iterdir()]:
        print(f"{code}: {len(update(code, translations(code)))} to translate")
