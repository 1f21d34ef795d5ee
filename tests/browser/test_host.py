"""The parts of the browser's host that need no browser."""

import asyncio
import json
from types import SimpleNamespace

import pygame
import pytest

from game.host.browser_address import BAD_SEED, BAD_TABLE, read_address
from game.host.browser_stock import play
from game.host.browser_store import BrowserStore
from game.host.mirror import Mirror
from game.play.host import Launch
from game.ui.box import Box
from game.ui.nodes import Node, Role


@pytest.mark.parametrize("seed", ["0", "-1", "1.5", "1e3", "abc", "%00", "%ff", "१२३", "9" * 5000])
def test_a_bad_seed_gets_a_notice_and_a_fresh_deal(seed):
    assert read_address(f"?seed={seed}") == (Launch(), [BAD_SEED])


@pytest.mark.parametrize(
    ("query", "launch", "notices"),
    [
        ("", Launch(), []),
        ("?seed=&utm_source=x&&=&%", Launch(), []),
        ("?a=1&seed=123&seed=4&table=Classic&lang=en-GB", Launch(123, "classic", "en"), []),
        ("?table=learn", Launch(table="learn"), []),
        ("?table=real-cards", Launch(table="real-cards"), []),
        ("?lang=fr", Launch(), []),
        ("?table=poker", Launch(), [BAD_TABLE]),
    ],
)
def test_the_address(query, launch, notices):
    assert read_address(query) == (launch, notices)


def test_setting_aside_overwrites_nothing():
    texts = {}
    store = BrowserStore(SimpleNamespace(getItem=texts.get, setItem=texts.__setitem__, removeItem=texts.pop))
    names = []
    for text in ("first", "second"):
        store.write("match.json", text)
        names.append(store.set_aside("match.json"))
    assert [store.read(name) for name in (*names, "match.json")] == ["first", "second", None]


def test_the_stock_pages_loop_plays_from_pygames_own_events(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    window = SimpleNamespace(
        location=SimpleNamespace(search="?seed=123"),
        navigator=SimpleNamespace(language="en"),
        matchMedia=lambda query: SimpleNamespace(matches=True),
        localStorage=None,
    )

    async def pictures():
        game, seen = asyncio.create_task(play(window)), set()
        for key in (pygame.K_TAB, pygame.K_RETURN, pygame.K_TAB):
            await asyncio.sleep(0)
            seen.add(pygame.image.tobytes(pygame.display.get_surface(), "RGB"))
            pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=key, mod=0))
        assert game.cancel()
        return seen

    try:
        assert len(asyncio.run(pictures())) == 3
    finally:
        pygame.display.quit()


def test_the_mirror_is_sent_only_what_changed():
    fold = Node("fold", Role.BUTTON, Box(1, 2, 30, 40), "Fold")
    pot = Node("pot", Role.TEXT, Box(0, 0, 9, 9), "Pot 3")
    mirror = Mirror()
    first = json.loads(mirror.changes([fold, Node("card", Role.DECOR, fold.box), pot], 2, None, ""))
    assert first["order"] == ["fold", "pot"]
    assert first["rows"][0] == ["fold", "button", "Fold", "", None, "", [2, 4, 60, 80]]
    assert mirror.changes([fold, pot], 2, None, "") == ""
    later = json.loads(mirror.changes([fold, pot._replace(label="Pot 4")], 2, None, ""))
    assert later == {"rows": [["pot", "text", "Pot 4", "", None, "", [0, 0, 18, 18]]]}
    assert json.loads(mirror.changes([fold], 2, None, "")) == {"order": ["fold"]}
