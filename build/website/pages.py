"""What a person sees of the site besides the game: its page, guides, icons and manifest."""

import io
import json
import os
from pathlib import Path

import fontpkg_mukta

from game.host.browser_words import PAGE_WORDS
from game.render.scripts import script_font, script_of
from game.text.guide import guide_page
from game.text.language import catalogue, languages
from website.archive import Files
from website.stage import FONTS, subset_font
from website.tools import sha256

GROUND = "#140b1c"
ICONS = {
    f"icon-{'maskable-' * maskable}{size}.png": (size, maskable)
    for size in (192, 512)
    for maskable in (False, True)
}


def fill(text: str, **parts: str) -> str:
    for name, part in parts.items():
        text = text.replace(f"/*@{name}*/", part)
    return text


def as_script(value: object) -> str:
    return json.dumps(value, sort_keys=True).replace("<", "\\u003c")


def template(web: Path) -> str:
    """For pygbag. The build's own facts go in afterwards, as they depend on what it packs."""
    page, style, cover = ((web / name).read_text("utf-8") for name in ("index.html", "style.css", "cover.js"))
    return fill(page, style=style, cover=cover)


def words() -> dict[str, dict[str, str]]:
    return {
        code: {key: catalogue(code).gettext(message) for key, message in PAGE_WORDS.items()}
        for code in languages()
    }


def guides() -> Files:
    mukta = subset_font(fontpkg_mukta.ROOT / "files" / FONTS[0])
    return {
        f"guide-{code}.html": guide_page(code, None, mukta, script_font(code)).encode()
        for code in languages()
    }


def page_font(code: str) -> tuple[str, bytes]:
    """The path and the data of a font with just the loading page's words. The system may have none for their script."""
    script = script_of(code)
    whole = script.variable_font if script else fontpkg_mukta.ROOT / "files" / FONTS[0]
    font = subset_font(whole, "".join(words()[code].values()), hinting=False)
    return f"late/page-{code}-{sha256(font)[:12]}.ttf", font


def font_rules(paths: dict[str, str]) -> str:
    """Given each language's `page_font`. A browser fetches only the one that it shows."""
    return "\n".join(
        f'@font-face {{ font-family: page-{code}; src: url("{path}"); font-display: block;'
        f"{' font-weight: 400 700;' if script_of(code) else ''} }}\n"
        f"#cover:lang({code}), #cover .name:lang({code}) {{ font-family: page-{code}, system-ui, sans-serif; }}"
        for code, path in paths.items()
    )


def icon(size: int, maskable: bool = False) -> bytes:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    from game.render.icon import draw_icon

    pygame.font.init()
    buffer = io.BytesIO()
    pygame.image.save(draw_icon(size, maskable), buffer, "icon.png")
    return buffer.getvalue()


def installation() -> Files:
    manifest = {
        "name": "Teen Patti",
        "description": "Play and learn Teen Patti: free, offline and checkably fair.",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": GROUND,
        "theme_color": GROUND,
        "icons": [
            {
                "src": name,
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": "maskable" if mask else "any",
            }
            for name, (size, mask) in ICONS.items()
        ],
    }
    icons = {name: icon(*shape) for name, shape in ICONS.items()}
    return {"manifest.json": json.dumps(manifest, indent=2).encode(), **icons}
