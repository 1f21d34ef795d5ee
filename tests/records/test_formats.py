"""What the game writes, and which games can read it."""

import subprocess
import sys

import pytest

from game.engine.record import Record
from game.engine.rules import PRACTICE, Rules
from game.engine.shuffle import deal
from game.engine.variations import HUKAM, VARIATIONS
from game.records.link import read_link, write_link
from game.records.summary import summary
from game.records.toml import read_record, read_record_text, write_record
from game.records.typed import NewerFormatError
from tests.tools import ROOT

SAMPLES = [(ROOT / f"tests/samples/stored_v{version}/round.toml").read_text("utf-8") for version in (1, 2)]
SAMPLES.append((ROOT / "tests/samples/round_v3.toml").read_text("utf-8"))


def dealt(rules, **more):
    return Record(rules, deal(rules, 5, rules.seats - 1), rules.seats - 1, **more)


@pytest.mark.parametrize("text", SAMPLES, ids=("1", "2", "3"))
def test_a_stored_record_is_written_again_byte_for_byte(text):
    assert write_record(read_record(text.encode())) == text


def test_the_format_2_sample_opens_whole():
    record = read_record_text(SAMPLES[1])
    assert record.names == ("Asha", "रवि", "D’Souza", "Nani") and record.rules.wild == (3, 10)
    assert summary(record.final()) == {
        **{"hands": [None, "Ks Kd 3c", None, None], "pot": 44, "stake": 4, "turn": None},
        **{"status": ["folded", "seen", "folded", "blind"], "chips": [291, 277, 317, 315]},
        **{"loans": [0, 0, 0, 0], "finish": "show", "winners": [2, 4]},
    }


@pytest.mark.parametrize(
    "new",
    [
        *({"seats": 7}, {"boot": 3}, {"pot_limit": 16}, {"blind_limit": 1}, {"a23": "lowest"}),
        *({"variation": HUKAM}, {"stack": 20}, {"show_blind": True}, {"show_tie": "split"}),
    ],
)
def test_any_new_rule_needs_format_2(new):
    record = dealt(Rules(**new))
    assert (
        write_record(record).startswith("format = 2\n") and read_record_text(write_record(record)) == record
    )


def test_the_format_3_sample_opens_whole():
    record = read_record_text(SAMPLES[2])
    assert (record.rules.chaal_limit, record.rules.sideshow_refusals, record.rules.wild) == (6, 0, (7,))
    result = summary(record.final())
    assert (result["status"], result["chips"]) == (["seen", "folded", "seen"], [570, 465, 465])


@pytest.mark.parametrize(
    "new", [{"chaal_limit": 8}, {"sideshow_refusals": 0}, {"variation": VARIATIONS["muflis + ak47"]}]
)
def test_a_limit_or_a_joined_variation_needs_format_3(new):
    record = dealt(Rules(**new))
    assert write_record(record).startswith("format = 3\n") and read_link(write_link(record)) == record


def test_only_a_newer_format_is_called_newer():
    with pytest.raises(NewerFormatError):
        read_record_text("format = 4\nsomething_new = 1")


@pytest.mark.parametrize("name", ['“Raju” "\\', "🙂 ગીતા", "क्\u200dष", "a\u00a0\u2028b", "2", "```", ""])
def test_names_stay_as_they_are_and_a_link_has_them_only_if_asked(name):
    record = dealt(PRACTICE, names=(name, name, "Asha"))
    assert write_record(record).startswith("format = 2\n")
    assert (
        read_record(write_record(record).encode()) == read_link(write_link(record, with_names=True)) == record
    )
    assert write_link(record) == write_link(dealt(PRACTICE))


def test_a_link_needs_no_library_for_encodings():
    code = "import sys, game.records.link as m; m.read_link(sys.argv[1]); print('charset_normalizer' in sys.modules)"
    run = subprocess.run(
        [sys.executable, "-c", code, write_link(dealt(PRACTICE))], capture_output=True, cwd=ROOT
    )
    assert run.stdout.strip() == b"False"
