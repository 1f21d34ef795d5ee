"""What the page fetches after its first frame."""

from tests.browser.hosting import KEEP_PYTHON, python
from tests.browser.test_offline import await_worker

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
