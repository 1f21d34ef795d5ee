"""Those who do not host pay nothing for it."""

import shutil
import subprocess
import sys

import pytest
from website.stage import staged_files

from tests.tools import ROOT, SAMPLES

pytestmark = pytest.mark.slow


def test_the_server_is_not_loaded_at_the_start_even_to_offer_a_match(home, tmp_path):
    shutil.copy(SAMPLES / "stored_v3/match.json", home / "phones-match.json")
    code = "import sys; from game.cli import main; main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", code, "--screenshot", tmp_path / "first.bmp"]
    loaded = set(subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout.split())
    assert "game.features.phones.unfinished" in loaded and not loaded & {
        "aiohttp",
        "segno",
        "ifaddr",
        "asyncio",
    }


def test_the_site_holds_none_of_it():
    assert not [name for name in staged_files(ROOT) if "phones" in name]
