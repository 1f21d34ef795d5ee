"""The bundle, as someone with no Python gets it."""

import json
import shutil
import subprocess
import sys

import pytest

from game import __version__
from game.records.toml import write_record
from tests.driver import Driver
from tests.host.test_installed import (
    plays_a_coached_round_a_lesson_and_in_hindi,
    plays_a_deal_with_two_phones,
)
from tests.tools import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="runs the Linux bundle")


@pytest.mark.slow
def test_it_runs_from_another_folder_with_no_python(tmp_path, home):
    subprocess.run([sys.executable, ROOT / "build/desktop.py", "--out", tmp_path], check=True)
    (archive,) = tmp_path.glob(f"teen-patti-{__version__}-*.tar.gz")
    shutil.unpack_archive(archive, tmp_path / "unpacked here")
    folder = tmp_path / "unpacked here/teen-patti"
    bare = {"PATH": "", "TEEN_PATTI_HOME": str(home), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}

    def run(*command, **options):
        return subprocess.run(command, cwd=tmp_path, stdout=subprocess.PIPE, check=True, **options).stdout

    driver = Driver()
    driver.play_out()
    record = driver.game.stack.activity.record._replace(names=("શ્રીદ્વિ", "শ্রীকান্ত", "सूर्‍या"))
    (tmp_path / "round.toml").write_text(write_record(record), "utf-16")
    # The table, and scenes that are imported by name, are the checkout's to the last pixel.
    for arguments in (
        ["--lang", "hi", "--seed", "5"],
        ["--table", "classic", "--seed", "5"],
        ["replay", "round.toml"],
    ):
        run(folder / "teen-patti", *arguments, "--screenshot", "bundle.png", env=bare)
        run(sys.executable, ROOT / "main.py", *arguments, "--screenshot", "checkout.png", env=bare)
        assert (tmp_path / "bundle.png").read_bytes() == (tmp_path / "checkout.png").read_bytes(), arguments
    assert json.loads(run(folder / "teen-patti", "replay", "--json", "round.toml", env=bare))
    assert len(list(folder.rglob("NotoSans*00.ttf"))) == 16 and list(folder.rglob("expert.bin.gz"))
    licences = (folder / "licences.txt").read_text("utf-8")
    for words in (
        "PYTHON SOFTWARE FOUNDATION",
        "LESSER GENERAL PUBLIC",
        "OPEN FONT LICENSE",
        "filelock",
        "AccessKit",
        "multidict",
    ):
        assert words in licences
    plays_a_coached_round_a_lesson_and_in_hindi(folder / "teen-patti", tmp_path)
    plays_a_deal_with_two_phones(folder / "teen-patti", tmp_path)
