from tests import monkey


def test_a_monkey_meets_no_exception_stuck_round_or_lost_focus():
    met = monkey.run(12_000, seed=1)
    assert {
        "SettingsSheet",
        "SetupSheet",
        "StandingsSheet",
        "ReviewScene",
        "RulesSheet",
        "practice result",
    } <= set(+met)
