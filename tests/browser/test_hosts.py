"""The site on the hosts that people use, and in their frames."""

import pytest

from tests.browser.hosting import KEEP_PYTHON, Firebase, GitHubPages, Itch, python
from tests.browser.player import Player, await_worker, preferences

pytestmark = pytest.mark.slow

ITCH_ALLOWS = "autoplay; fullscreen *; gamepad; gyroscope; accelerometer; web-share"


def framed(page, host, *queries, site="localhost"):
    """The players in frames on a page of that site, which has a field to paste into."""
    frames = (
        f'<iframe src="{host.url}index.html{query}" allow="{ITCH_ALLOWS}" width="640" height="600"></iframe>'
        for query in queries
    )
    host.files["host.html"] = f'<link rel="icon" href="data:,"><input id="paste">{"".join(frames)}'.encode()
    page.add_init_script(KEEP_PYTHON)
    page.goto(host.url.replace("127.0.0.1", site) + "host.html")
    return [Player(page, frame).sit() for frame in page.main_frame.child_frames]


@pytest.mark.parametrize("host", [Itch, GitHubPages, Firebase], indirect=True)
def test_the_game_starts_gets_its_expert_and_works_offline(sit, host):
    player = sit("index.html?seed=123", service_workers="allow", store=preferences(opponents="expert"))
    player.press("bet")
    player.next_choice()  # the Expert has arrived, and moved
    assert not player.has("notice")
    await_worker(player.page)
    host.down = True
    player.page.goto(host.url + "guide-en.html")  # an installed app has no Back button
    player.page.get_by_role("link", name="Back to the game").click()
    assert player.sit().has("look")


def test_no_file_looks_like_gzip(site):
    assert [name for name, data in site.items() if data.startswith(b"\x1f\x8b")] == []


@pytest.mark.parametrize("host", [Itch], indirect=True)
def test_a_frame_that_may_not_write_to_the_clipboard_still_copies(new_page, host, errors):
    page = new_page()
    (player,) = framed(page, host, "?v=1&seed=123")
    assert python(player.frame, "host.keeps_files") is False
    player.play_round("fold")
    player.press("share", "link")
    assert player.confirmation() == "Copied."
    page.click("#paste")
    page.keyboard.press("Control+V")
    assert page.input_value("#paste").startswith(host.url + "index.html#round=")
    errors[:] = [error for error in errors if "permissions policy" not in error.lower()]


def test_a_host_can_give_each_frame_storage_of_its_own(new_page, host):
    page, queries = new_page(viewport={"width": 1600, "height": 700}), ("?storage=a", "?storage=b")
    # Of the same site, as a private window gives another site's frame no storage.
    first, _second = framed(page, host, *queries, site="127.0.0.1")
    assert python(first.frame, "host.keeps_files") is True
    python(first.frame, "host.store.write('note', 'kept')")
    players = framed(page, host, *queries, site="127.0.0.1")
    assert [python(player.frame, "host.store.read('note')") for player in players] == ["kept", None]


def test_blocked_storage_keeps_no_files(sit):
    block = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } });"
    assert python(sit(script=block + KEEP_PYTHON).page, "host.keeps_files") is False


def test_a_write_by_another_tab_refreshes_the_game(sit, host):
    page = sit(script=KEEP_PYTHON).page
    python(page, "heard = []; host.refresh = lambda: heard.append(1)")
    other = page.context.new_page()
    other.goto(host.url)
    other.evaluate("localStorage.setItem('another game', 1), localStorage.setItem('teen-patti:note', 1)")
    page.wait_for_function("python.runPython('len(heard)')")
    assert python(page, "len(heard)") == 1


def test_any_text_can_be_copied_saved_and_chosen(sit):
    page = sit(script=KEEP_PYTHON, permissions=["clipboard-read", "clipboard-write"]).page
    python(page, "got = []; host.copy_text('आशा +40', got.append)")
    page.wait_for_function("python.runPython('got == [True]')")
    assert page.evaluate("navigator.clipboard.readText()") == "आशा +40"
    with page.expect_download() as saved:
        python(page, "host.save_file('progress.json', 'आशा')")
    assert saved.value.suggested_filename == "progress.json"
    with page.expect_file_chooser() as chooser:
        assert python(page, "host.choose_file(got.append)")
    chooser.value.set_files(saved.value.path())
    page.wait_for_function("python.runPython('len(got) == 2')")
    assert python(page, "got[1].decode()") == "आशा"
