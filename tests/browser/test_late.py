"""What the page fetches after its first frame."""

import threading

import pytest

from tests.browser.hosting import KEEP_PYTHON, python
from tests.browser.player import CHECKSUM, await_worker
from tests.render.test_scripts import NAMES
from tests.tools import until

pytestmark = pytest.mark.slow

LOAD = "answers = []; host.load('encodings', answers.append); host.load('encodings', answers.append)"
READ = """
from charset_normalizer import from_bytes
str(from_bytes('Привет, это наша игра в карты'.encode('cp1251')).best())
"""


def answers(page):
    page.wait_for_function("python.runPython('len(answers)') === 2")
    return python(page, "repr(answers)")


def test_a_part_is_fetched_once_when_wanted_and_again_after_a_failure(sit, host, errors):
    page = sit(script=KEEP_PYTHON).page
    assert not any(name.startswith("late/") for name in host.asked)
    host.cut = "encodings"
    python(page, LOAD)
    assert answers(page) == "[False, False]"
    host.cut = None
    errors.clear()
    for _time in range(2):
        python(page, LOAD)
        assert answers(page) == "[True, True]"
    assert sum(name.startswith("late/") for name in host.asked) == 2
    assert python(page, READ) == "Привет, это наша игра в карты"


def test_a_part_is_there_offline_though_it_was_never_wanted(sit, host):
    player = sit(script=KEEP_PYTHON, service_workers="allow")
    await_worker(player.page)
    host.down = True
    python(player.reload().page, LOAD)
    assert answers(player.page) == "[True, True]"


def test_the_experts_download_shows_progress_gives_up_on_a_stall_and_can_be_retried(sit, host, errors):
    page = sit(script=KEEP_PYTHON, service_workers="allow").page
    await_worker(page)  # which must pass the bytes on as they come
    host.cut, host.resume = "expert", threading.Event()
    fetch = "shares, got = [], []; host.fetch_strategy(got.append, shares.append)"
    python(page, fetch)
    page.wait_for_function("python.runPython('got == [None]')", timeout=20_000)
    assert 0.45 < python(page, "max(shares)") <= 0.5
    host.cut = None
    python(page, fetch)
    page.wait_for_function("python.runPython('len(got)')")
    assert python(page, "shares == sorted(shares) and shares[-1] == 1 and got[0][:2].hex()") == "1f8b"
    host.resume.set()
    errors[:] = [error for error in errors if "Failed to load resource" not in error]


def test_a_hindi_name_is_drawn_offline_though_its_letters_were_never_wanted(sit, host):
    player, pictures = sit("?table=classic", service_workers="allow"), []
    await_worker(player.page)
    host.down = True
    field = player.reload().frame.locator("#scene > input").first
    field.fill("खग")
    player.page.wait_for_function("performance.getEntries().some(({ name }) => name.includes('font-dev'))")

    def differ():  # as boxes, the two are alike
        for name in ("खग", "घझ"):
            field.fill(name)
            player.frames()
            pictures.append(player.picture())
        return pictures[-1] != pictures[-2]

    until(differ)


def test_a_scripts_font_is_fetched_when_a_name_needs_it_and_then_kept(sit, host):
    player = sit("?table=classic", service_workers="allow")
    await_worker(player.page)
    host.asked[:] = [name for name in host.asked if "font-devanagari" not in name]
    assert not any("font-" in name for name in host.asked)

    def type_name():
        field = player.frame.locator("#scene > input").first
        field.fill(NAMES["Tamil"])
        player.frames()
        return player.picture()

    host.cut, host.resume = "font-", threading.Event()
    boxes = type_name()
    host.resume.set()
    player.page.wait_for_function(f"({CHECKSUM})() !== {boxes}")
    player.frames()
    letters = player.picture()
    assert [name.split("-")[1] for name in host.asked if "font-" in name] == ["tamil"]
    host.down = True
    player.reload()
    type_name()
    player.page.wait_for_function(f"({CHECKSUM})() === {letters}")
