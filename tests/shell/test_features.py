"""The list of features, and what it promises about loading them."""

import os
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from game.features import FEATURES
from game.storage.checks import NewerError
from tests.driver import Driver

ROOT = Path(__file__).parents[2]


def test_the_list_names_every_folder():
    folders = {path.parent.name for path in (ROOT / "game/features").glob("*/__init__.py")}
    assert folders == {feature.folder for feature in FEATURES}


@pytest.mark.parametrize("feature", FEATURES, ids=lambda feature: feature.folder)
def test_every_way_in_leads_to_a_function_and_no_feature_is_given_the_game(feature):
    for function in filter(
        None, (feature.at_launch, feature.unfinished, *(way.opens for way in feature.ways_in))
    ):
        module, name = function.rsplit(".", 1)
        assert callable(getattr(import_module(f"game.features.{feature.folder}.{module}"), name))
    driver = Driver(paint=False)
    assert driver.game not in driver.needs(feature.folder)


def test_the_list_names_every_stored_file_and_its_reader():
    sources = [
        path for folder in ("features", "play", "shell") for path in (ROOT / "game" / folder).rglob("*.py")
    ]
    named = {name for path in sources for name in re.findall(r'"([\w-]+\.json)"', path.read_text("utf-8"))}
    files = [file for feature in FEATURES for file in feature.files]
    assert named == {file.name for file in files}
    for file in files:
        module, reader = file.reader.rsplit(".", 1)
        with pytest.raises(NewerError):
            getattr(import_module(module), reader)('{"version": 999}')


def test_starting_on_the_practice_table_imports_no_other_feature(tmp_path):
    code = "import sys; from game.cli import main; main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", code, "--screenshot", tmp_path / "first.bmp"]
    run = subprocess.run(command, cwd=ROOT, env=os.environ, capture_output=True, text=True, check=True)
    features = {name.split(".")[2] for name in run.stdout.split() if name.startswith("game.features.")}
    assert features == {"practice"}
