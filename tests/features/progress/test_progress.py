"""The progress file: its stored form, its bound, two windows, and carrying it to another device."""

import json
import os
from datetime import date, timedelta

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.features.progress import model as stored
from game.features.progress.model import (
    DayResult,
    Mistake,
    Progress,
    Strength,
    read_progress,
    with_daily_match,
    write_progress,
)
from game.storage.checks import NewerError
from tests.driver import Driver
from tests.tools import SAMPLES

FIRST_SAMPLE = (SAMPLES / "progress_v1.json").read_text()
SAMPLE_FILE = SAMPLES / "progress_v2.json"
SAMPLE = SAMPLE_FILE.read_text()


def sample_with(**fields):
    return json.dumps(json.loads(SAMPLE) | fields)


def mistake_with(**fields):
    return sample_with(mistakes=[read_progress(SAMPLE).mistakes[0]._replace(**fields)])


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))


def test_the_sample_opens_whole_and_is_written_back_the_same():
    progress = read_progress(SAMPLE)
    assert progress.strengths["start"] == Strength(score=72, tried=14, solved=11)
    assert write_progress(progress) == SAMPLE


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        '{"version": 1}',
        SAMPLE[:-9],
        sample_with(volume=50),
        sample_with(lessons="hands"),
        sample_with(losses=[0] * 1001),
        sample_with(lessons=["x" * stored.MOST_ASIDE]),
    ],
    ids=lambda text: str(len(text)),
)
def test_a_file_of_the_wrong_shape_is_refused(text):
    with pytest.raises(ValueError) as refusal:
        read_progress(text)
    assert not isinstance(refusal.value, NewerError)


@pytest.mark.parametrize(
    "text",
    [
        sample_with(keep_mistakes=1),
        sample_with(puzzle_days=[True]),
        sample_with(losses=[-1]),
        sample_with(strengths={"start": [101, 1, 1]}),
        sample_with(strengths={"start": [50, 1, 2]}),
        sample_with(daily_matches={"20261108": [[1], []]}),
        mistake_with(record="seed = 1"),
        mistake_with(record='seed = 1\nactions = ["1 show"]'),
        mistake_with(record='seed = 1\nactions = ["1 bet", "1 look"]'),
        mistake_with(faces=["", "", "arun"]),
        mistake_with(faces=["", "mira"]),
        mistake_with(rivals=["person", "nobody", "arun"]),
        mistake_with(rights=3),
    ],
    ids=lambda text: str(len(text)),
)
def test_what_the_game_would_not_write_goes_aside(text):
    progress, whole = read_progress(text), read_progress(SAMPLE)
    key, _item = progress.aside[-1]
    assert progress == whole._replace(aside=progress.aside, **{key: getattr(Progress(), key)})
    assert len(progress.aside) == 2 and read_progress(write_progress(progress)) == progress


def test_the_first_version_opens_whole():
    old, new = json.loads(FIRST_SAMPLE), json.loads(write_progress(read_progress(FIRST_SAMPLE)))
    assert [old.pop("daily")] == new["puzzle_days"] and not new["aside"]
    assert all(new[key] == value for key, value in old.items() if key != "version")


def test_only_the_first_try_at_a_daily_match_counts_and_the_earliest_dates_go_first():
    progress = Progress()
    for own, masters in (((3,), ()), ((9, 9), ()), ((3, -1), ()), ((3, -1), (1, 1)), ((3, -1), (0, 0))):
        progress = with_daily_match(progress, "2027-01-01", DayResult(own, masters))
    assert progress.daily_matches == {"2027-01-01": ((3, -1), (1, 1))}
    for days in range(1, 401):
        progress = with_daily_match(progress, str(date(2027, 1, 1) - timedelta(days)), DayResult((1,)))
    assert len(progress.daily_matches) == 400 and "2027-01-01" in progress.daily_matches


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(st.text(max_size=2), inner, max_size=2),
    max_leaves=8,
)


@given(st.sampled_from(Progress._fields), JSON)
def test_any_value_is_read_exactly_kept_aside_or_refused(field, value):
    try:
        progress = read_progress(text := sample_with(**{field: value}))
    except ValueError:
        return
    assert json.dumps(json.loads(write_progress(progress))) == text or progress.aside[1][0] == field


def test_the_fullest_file_is_within_its_bound():
    names, large = [f"{at:x<{stored.LONGEST_NAME}}" for at in range(stored.MOST_NAMES)], stored.LARGEST_NUMBER
    record = ('"1 bet", ' * stored.LONGEST_RECORD)[: stored.LONGEST_RECORD]  # the most quotes to escape
    seats = ("vikram",) * 10
    fullest = Progress(
        lessons=names,
        strengths=dict.fromkeys(names, Strength(100, large, large)),
        met=["f" * stored.PUZZLE_ID] * stored.MOST_MET,
        puzzle_days=[large] * stored.MOST_DAYS,
        keep_mistakes=True,
        mistakes=[Mistake(record, seats, seats, names[0], large, 2)] * stored.MOST_MISTAKES,
        mended=large,
        losses=[large] * stored.MOST_LOSSES,
        lamps=names,
        bests=dict.fromkeys(names, large),
        best_hand=names[0],
        feats=names,
        daily_matches={f"{at:010}": [[-large] * stored.MOST_DAY_DEALS] * 2 for at in range(stored.MOST_DAYS)},
        aside=[("", "x" * stored.MOST_ASIDE)],
    )
    assert all(fullest), "fill each new field here"
    assert len(write_progress(fullest).encode()) <= stored.LARGEST_FILE


def test_two_windows_lose_nothing_of_each_others(home):
    a, b = Driver(paint=False).progress, Driver(paint=False).progress
    a.finish_lesson("hands")
    b.finish_lesson("boot")
    a.finish_lesson("hands")
    assert read_progress((home / stored.FILE).read_text()).lessons == ("hands", "boot")


@pytest.mark.parametrize(("text", "fault"), [("{", "damaged"), (sample_with(version=3), "newer")], ids=len)
def test_a_file_that_cannot_be_read_is_set_aside(home, text, fault):
    (home / stored.FILE).write_text(text)
    driver = Driver(paint=False)
    driver.progress.finish_lesson("hands")
    assert fault in driver.game.notices.text and driver.progress.value == Progress(lessons=("hands",))
    assert text in [path.read_text() for path in home.iterdir()]


def test_a_full_disk_loses_nothing_once_there_is_room(home, monkeypatch):
    driver = Driver(paint=False)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", lambda _file: home.rmdir())
        driver.progress.finish_lesson("hands")
    assert driver.game.storage.failing and not (home / stored.FILE).exists()
    driver.progress.finish_lesson("boot")
    assert read_progress((home / stored.FILE).read_text()).lessons == ("hands", "boot")
