import json

from tests.tools import teen_patti

ROUND = 'hands = ["2c 4d 7h", "Ah 2d Ac", "Jd 7s Kd"]\nactions = ["1 bet", "2 look", "2 raise", "3 fold", "1 look"]\n'


def advised(tmp_path, records, *options):
    for number, record in enumerate(records):
        (tmp_path / str(number)).write_text(record)
    return teen_patti("advise", *options, *(tmp_path / str(number) for number in range(len(records))))


def test_advise_prints_a_line_a_file_and_goes_on_past_a_bad_one(tmp_path):
    over, illegal = ROUND.replace("1 look", "1 fold"), ROUND.replace("3 fold", "3 show")
    unknown = 'table = "classic"\n' + ROUND.replace("2c 4d 7h", "?")
    run = advised(tmp_path, [over, illegal, unknown, ROUND, ROUND.replace("Ah 2d Ac", "3h 5d 9c")], "--json")
    over, illegal, unknown, good, other = map(json.loads, run.stdout.splitlines())
    assert (run.returncode, illegal["action"], len(run.stderr.splitlines())) == (2, 4, 3)
    assert "the round is over" in over["error"] and "does not give" in unknown["error"]
    assert good == other and list(good) == ["seat", "best", "values", "reason"]
    assert (good["seat"], good["best"], good["values"]["fold"]) == (1, "fold", 0)
    assert set(good["values"]) == {"fold", "bet", "raise", "show"} and good["reason"].startswith(
        "Fold. Seat 2 "
    )


def test_the_opponents_follow_the_table_unless_they_are_named(tmp_path):
    records = [ROUND, 'table = "classic"\n' + ROUND]
    usual, basic, sharp, people, expert = (
        advised(tmp_path, records, "--json", *options).stdout.splitlines()
        for options in ((), *(("--opponents", level) for level in ("basic", "sharp", "people", "expert")))
    )
    assert usual == [basic[0], sharp[1]] and len({basic[0], sharp[0], people[0], expert[0]}) == 4
    assert people[1] != sharp[1] and "only the Practice table" in expert[1]


def test_advise_in_words(tmp_path):
    run = advised(tmp_path, ['table = "classic"\nnames = ["Asha", "Bela", "Chet"]\n' + ROUND])
    assert (
        run.returncode == 0
        and "seat 1: Fold. Bela looked and raised." in run.stdout
        and "fold +0.0" in run.stdout
    )


def test_the_coach_plays_in_simulate():
    run = teen_patti(
        "simulate", "--bots", "coach,basic,basic", "--deals", "600", "--seed", "1", "--fixed-seats", "--json"
    )
    coach = json.loads(run.stdout)["bots"][0]
    assert coach["name"] == "coach" and coach["mean"] > coach["ci95"]
