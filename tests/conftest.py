import os
from itertools import count

import pytest
from hypothesis import settings

from game.text.language import set_language

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real preferences, or leaves its language behind."""
    monkeypatch.setenv("TEEN_PATTI_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    (tmp_path / "home").mkdir()
    yield tmp_path / "home"
    set_language("en")


@pytest.fixture(autouse=True)
def steady_slices(monkeypatch):
    """Every frame gets the same share of sliced work, however fast or busy the machine is."""
    monkeypatch.setattr("game.app.loop.perf_counter", count(step=2**-12).__next__)
    monkeypatch.setattr("game.render.painter.perf_counter", lambda: 0)
