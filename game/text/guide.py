"""The Full guide: one English page, translated block by block through the catalogues."""

import base64
import re
from collections.abc import Callable
from pathlib import Path

from game.engine.rules import PRACTICE, RANGES, Rules
from game.engine.variations import STANDARD, VARIATIONS
from game.text.hands import index
from game.text.language import SOURCE, catalogue
from game.text.players import CHARACTERS

GUIDE_FILE = Path(__file__).parents[1] / "guide" / "guide.html"

# In the page these elements hold only text and inline markup, never each other. An entry in the contents
# is matched by its link, so that it shares its heading's message.
_BLOCK = r"(<(title|h[1-3]|p|li(?!><a )|a|t[hd]|d[td]|button)\b[^>]*>)(?P<text>.*?)(?=</\2>)"
_LABEL = r'( aria-label=")(?P<text>[^"]*)'


def guide_messages() -> list[str]:
    """The page's msgids. Some hold inline markup, which a translation must keep."""
    messages: dict[str, str] = {}
    _translate(lambda message: messages.setdefault(message, message))
    return list(messages)


def translated(code: str, message: str) -> str:
    """Words that the game says too are in its own catalogue."""
    return catalogue(code, "guide").gettext(catalogue(code).gettext(message))


def guide_page(code: str, rules: Rules | None = None, font: bytes = b"", script_font: bytes = b"") -> str:
    """The page in that language. Classic rules are described in a box near the top.

    A translated page carries its fonts inside it, as the system may have none for its script: Mukta, and any
    variable font for a script that Mukta lacks.
    """
    page = _translate(lambda message: translated(code, message))
    for setting in _settings(rules):
        page = page.replace(f'data-when="{setting}" hidden', f'data-when="{setting}"')
        name, value = setting.split("=")
        page = page.replace(f'data-value="{name}">', f'data-value="{name}">{value if value != "0" else ""}')
    for face, data in (("Mukta", font), ("Script; font-weight: 400 700", script_font)):
        if data and code != SOURCE:
            source = f"data:font/ttf;base64,{base64.b64encode(data).decode()}"
            page = page.replace(
                "</style>", f"@font-face {{ font-family: {face}; src: url({source}); }}</style>", 1
            )
    return page.replace('<html lang="en">', f'<html lang="{code}">')


def guide_fragment(rules: Rules) -> str:
    """The address's end, "#" included, from which the page's script fills that box. Empty for Practice."""
    return "#" + "&".join(_settings(rules)) if rules != PRACTICE else ""


def _settings(rules: Rules | None) -> list[str]:
    if rules is None or rules == PRACTICE:
        return []
    settings = [
        f"{name}={getattr(rules, name)}".lower()
        for name in ("table", *RANGES, "winner_deals")
        if name != "variation"
    ]
    settings += [f"variation={part}" for part in rules.variation.parts]
    return settings + ([f"wild={'-'.join(map(index, rules.wild))}"] if rules.variation.chooses else [])


def _translate(translation_of: Callable[[str], str]) -> str:
    def block(match: re.Match[str]) -> str:
        message = " ".join(match["text"].split())
        has_words = re.search("[A-Za-z]{2}", re.sub("<code>.*?</code>|<.*?>", "", message))
        return match[1] + (translation_of(message) if has_words else match["text"])

    def label(match: re.Match[str]) -> str:
        return match[1] + translation_of(match["text"]).replace('"', "&quot;")

    return re.sub(_LABEL, label, re.sub(_BLOCK, block, _english(), flags=re.DOTALL))


def _english() -> str:
    entries = {name: f"<dt>{kind.title}</dt><dd>{kind.rule}</dd>" for name, kind in VARIATIONS.items()}
    in_force = (f'<div data-when="variation={name}" hidden>{entry}</div>' for name, entry in entries.items())
    others = (f"<div>{entry}</div>" for name, entry in entries.items() if name != STANDARD.name)
    page = GUIDE_FILE.read_text("utf-8").replace("<!-- the variation in force -->", "\n".join(in_force))
    regulars = (f"<div><dt>{name}</dt><dd>{style}</dd></div>" for name, style in CHARACTERS.values())
    page = page.replace("<!-- every regular -->", "\n".join(regulars))
    return page.replace("<!-- every variation -->", "\n".join(others))
