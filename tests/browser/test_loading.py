"""Whatever happens while the game loads, the page says so."""

import threading
import zipfile

import pytest

from tests.browser.player import Player

pytestmark = pytest.mark.slow


def problem(page):
    assert Player(page).state() == "failed"
    assert page.get_by_role("alert").is_visible()
    return page.get_by_role("alert").text_content()


def can_retry(page):
    return page.get_by_role("button", name="Try again").is_visible()


def test_the_bar_shows_the_share_of_bytes_that_have_arrived(new_page, host, site):
    host.cut, host.resume = ".wasm", threading.Event()
    page = new_page()
    page.goto(host.url)
    sizes = page.evaluate("BUILD.sizes")
    (wasm,) = (len(data) for name, data in site.items() if name.endswith(".wasm"))
    share = 1 - (wasm - wasm // 2) / sum(len(site[name]) for name in sizes)
    page.wait_for_function(
        "share => Math.abs(document.querySelector('progress').value - share) < 1e-9", arg=share
    )
    assert page.get_by_role("progressbar").is_visible() and page.locator("#cover svg").is_visible()
    host.resume.set()
    assert Player(page).sit().has("look")
    assert not page.locator("#cover").is_visible()


def test_a_download_cut_off_midway_can_be_tried_again(new_page, host, errors):
    host.cut = ".wasm"
    page = new_page()
    page.goto(host.url)
    assert "could not be downloaded" in problem(page)
    assert "pyodide.asm.wasm" in page.text_content("#trace")
    host.cut = None
    errors.clear()
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    assert Player(page).sit().has("look")


@pytest.mark.parametrize("part", ["stdlib.bin", "game.bin", "pyodide.js", "mirror.js"])
@pytest.mark.parametrize("replacement", [None, b"<h1>Sign in to this Wi-Fi</h1>"])
def test_a_missing_or_replaced_file_is_a_failed_download(new_page, host, errors, part, replacement):
    (name,) = (name for name in host.files if name.endswith(part))
    del host.files[name]
    host.files |= {name: replacement} if replacement else {}
    page = new_page()
    page.goto(host.url)
    assert "could not be downloaded" in problem(page) and can_retry(page)
    page.close()
    errors.clear()


def test_webassembly_that_is_refused_does_not_hang(new_page, host, errors):
    (name,) = (name for name in host.files if name.endswith(".wasm"))
    host.files[name] = bytes(len(host.files[name]))
    page = new_page()
    page.goto(host.url)
    assert "Something went wrong" in problem(page)
    assert "CompileError" in page.text_content("#trace")
    errors.clear()


def test_a_browser_without_webassembly_is_told(new_page, host):
    page = new_page()
    page.add_init_script("delete window.WebAssembly")
    page.goto(host.url)
    assert "needs WebAssembly" in problem(page) and not can_retry(page)
    assert not any(name.endswith(".wasm") for name in host.asked)


def test_a_browser_without_javascript_is_told(new_page, host):
    page = new_page(java_script_enabled=False)
    page.goto(host.url)
    assert page.locator("noscript p").is_visible()


def test_the_unpacked_zip_opened_as_a_file_says_to_serve_it(built, new_page, tmp_path):
    with zipfile.ZipFile(built / "teen-patti-web.zip") as archive:
        archive.extractall(tmp_path)
    page = new_page()
    page.goto((tmp_path / "index.html").as_uri())
    assert "cannot start from a file" in problem(page) and not can_retry(page)


BREAK_LANGUAGES = """Object.defineProperty(navigator, "languages", {
  get: () => document.querySelector("progress")?.value ? 7 : [],
})"""


def test_a_python_error_at_the_start_is_shown(new_page, host, errors):
    page = new_page()
    page.add_init_script(BREAK_LANGUAGES)
    page.goto(host.url)
    assert "Something went wrong" in problem(page) and can_retry(page)
    assert "Traceback" in page.text_content("#trace")
    errors.clear()


def test_a_python_error_in_play_is_shown_and_the_controls_go(sit, errors):
    player = sit(script="window.open = () => { throw new Error('a broken browser') }")
    player.press("guide")
    assert "Something went wrong" in problem(player.page) and can_retry(player.page)
    assert "in open_guide" in player.page.text_content("#trace")
    assert not player.node("look").is_visible()
    errors.clear()
