from datetime import date

import pytest


@pytest.fixture
def calendar(monkeypatch):
    """Set its `now` to change the game's date."""

    class Calendar(date):
        now = date(2026, 11, 8)

        @classmethod
        def today(cls):
            return cls.now

    monkeypatch.setattr("game.play.today.date", Calendar)
    return Calendar
