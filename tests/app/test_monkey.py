import pytest

from tests import monkey


@pytest.mark.slow
def test_a_monkey_meets_no_exception_stuck_round_or_lost_focus():
    met = monkey.run(4_000, seed=1)
    assert {"MenuSheet", "RulesSheet", "practice result"} <= set(+met)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("place", "places"),
    [
        ("practice", {"SettingsSheet", "ReviewScene", "Exercise"}),
        ("classic", {"SetupSheet", "StandingsSheet", "MatchDeal"}),
        ("learn", {"LessonPlay", "PuzzleQuestion"}),
        ("real-cards", {"RealCards"}),
        ("circuit", {"NightGoal"}),
        ("daily", {"CalendarSheet", "DayDeal"}),
        ("phones", {"PhonesSheet", "SeatSheet", "PhoneDeal"}),
    ],
)
def test_nor_does_it_in_a_longer_run_from_each_place(place, places, tmp_path, monkeypatch):
    """Any change to a screen changes a seed's path, so seeds are run until each place has been met."""
    unmet = set(places)
    for seed in range(1, 9):
        if unmet:
            monkeypatch.setenv("TEEN_PATTI_HOME", str(tmp_path / str(seed)))
            unmet -= set(+monkey.run(12_000, seed, place))
    assert not unmet


@pytest.mark.slow
def test_a_seed_takes_the_same_path_twice_so_that_a_fault_can_be_found_again(tmp_path, monkeypatch):
    first = monkey.run(6_000, seed=2)
    monkeypatch.setenv("TEEN_PATTI_HOME", str(tmp_path / "second"))
    assert monkey.run(6_000, seed=2) == first
