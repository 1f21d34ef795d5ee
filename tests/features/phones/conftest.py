import pytest

from game.features.phones import limits
from tests.browser.conftest import chromium, errors  # noqa: F401
from tests.features.phones.family import Family


@pytest.fixture
def open_table(monkeypatch):
    """Makes a `Family`. Its phones may talk as fast as they like, and the pictures are left undrawn."""

    def undrawn(_serving, pictures, _size, _across):
        yield
        return repr(pictures).encode()

    def open_table(*arguments, **options):
        opened.append(Family(*arguments, **options))
        return opened[-1]

    opened = []
    monkeypatch.setattr("game.host.serving.DesktopServing.draw_sheet", undrawn)
    monkeypatch.setattr(limits, "MESSAGES", limits.Rate(10**6, 10**6))
    yield open_table
    for family in opened:
        family.close()


@pytest.fixture
def family(open_table):
    return open_table()
