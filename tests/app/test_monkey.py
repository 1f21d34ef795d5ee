import pytest

from tests import monkey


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
        ("circuit", {"NightDeal"}),
    ],
)
def test_nor_does_it_in_a_longer_run_from_each_place(place, places):
    unmet = places
    for seed in range(1, 9):  # work is sliced by the real clock, so a seed does not fix where it wanders
        if unmet:
            unmet = unmet - set(+monkey.run(12_000, seed, place))
    assert not unmet
