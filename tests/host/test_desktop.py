import subprocess
import sys
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest

from game.host.desktop import Desktop
from game.host.system_motion import system_reduces_motion
from tests.driver import Driver
from tests.tools import ROOT
from tests.tour import against, classic

pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="stands in shell scripts for a Linux desktop's programs"
)


def program(path, script):
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


@pytest.mark.parametrize(
    ("portal", "gnome", "kde", "reduced"),
    [
        ("echo '(<<uint32 1>>,)'", "echo true", "1", True),
        ("echo '(<<uint32 0>>,)'", "echo true", "0.5", False),
        ("exit 1", "echo false", "1", True),
        ("exec /bin/sleep 30", "exit 1", "0", True),
        (None, None, None, False),
    ],
)
def test_the_systems_wish_for_less_motion(tmp_path, monkeypatch, portal, gnome, kde, reduced):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    if portal:
        program(tmp_path / "gdbus", portal)
        program(tmp_path / "gsettings", gnome)
        (tmp_path / "kdeglobals").write_text(f"[KDE]\nAnimationDurationFactor={kde}\n")
    assert system_reduces_motion() is reduced


def test_the_guide_opens_for_the_rules_in_force_and_the_table_plays_on(monkeypatch):
    opened = []

    def read(url):  # returns None, as when no browser is found
        opened.append(Path(url2pathname(urlparse(url).path)).read_text("utf-8"))

    monkeypatch.setattr("webbrowser.open", read)
    driver = Driver()
    driver.click("fold", "guide")
    driver.until(lambda: driver.table.outcome and driver.game.notices.text)
    assert "No browser opened" in driver.game.notices.text
    classic(driver, against(2), boot=5, pot_limit=1024)
    driver.click("dismiss", "guide")
    driver.until(lambda: len(opened) == 2)
    practice, in_force = opened
    assert "Print guide" in practice and in_force != practice


def test_the_hindi_guide_carries_its_font(home, monkeypatch):
    monkeypatch.setattr("webbrowser.open", bool)
    Driver(language="hi").click("guide")
    page = (home / "guide.html").read_text("utf-8")
    assert '<html lang="hi">' in page and "font-family: Mukta; src: url(data:font/ttf;base64,AAEAAA" in page


def test_the_systems_language_is_followed_until_one_is_chosen(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ta_IN:hi_IN.UTF-8")
    driver = Driver(language=None, host=Desktop())
    assert driver.label("fold") == "पैक"
    driver.click("settings", "language=en", "close")
    assert driver.label("fold") == Driver(language=None).label("fold") == "Fold"


@pytest.mark.slow
def test_closing_the_window_waits_for_a_slow_disk(home):
    script = """
import os, time, pygame
from game.cli import main
os.fsync = lambda _file: time.sleep(0.5)
pygame.display.init()
pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0))
pygame.event.post(pygame.event.Event(pygame.QUIT))
main(["--table", "classic"])
"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)
    assert {path.name for path in home.iterdir()} == {".lock", "match.json", "preferences.json", "setup.json"}


def test_where_browsers_are_snaps_the_guide_is_in_a_folder_that_they_can_read(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", lambda url: opened.append(url) or True)
    monkeypatch.setattr("game.host.desktop.SNAPS", tmp_path, raising=False)
    monkeypatch.delenv("TEEN_PATTI_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / ".local/share"))
    (tmp_path / "Downloads").mkdir()
    driver = Driver()
    driver.click("guide")
    driver.until(lambda: opened)
    assert opened == [(tmp_path / "Downloads/teen-patti-guide.html").as_uri()]


@pytest.mark.parametrize("site", ["", "https://example.org/cards/"])
def test_a_link_is_offered_only_where_it_leads_to_a_site(monkeypatch, site):
    monkeypatch.setenv("TEEN_PATTI_SITE", site)
    assert (Desktop().site, Desktop().can_link) == (site, bool(site))


def test_with_no_folder_no_files_are_kept(home, monkeypatch):
    assert Desktop().keeps_files
    (home / "file").touch()
    monkeypatch.setenv("TEEN_PATTI_HOME", str(home / "file/folder"))
    assert not Desktop().keeps_files
