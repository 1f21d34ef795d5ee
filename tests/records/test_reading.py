import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.records.link import read_link, write_link
from game.records.summary import summary
from game.records.toml import read_record, write_record
from game.records.typed import InputError
from tests.fuzz import mutations

CLEAN = """format = 1
table = "practice"
hands = ["Td 8h Kh", "Ah 2d Ac", "Jd 7h Ks"]
actions = ["1 raise", "2 look", "2 bet", "3 fold"]
"""
ROUNDS = [
    json.loads(line)
    for path in sorted(Path(__file__).parent.glob("*.jsonl"))
    for line in path.read_text("utf-8").splitlines()
]


def test_known_rounds_have_their_known_results():
    for case in ROUNDS:
        try:
            got = summary(read_record(case["record"].encode()).final())
        except InputError as error:
            got = {"error": True, "action": error.action}
        assert got == case["expect"], case["name"]


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        *(CLEAN.replace("\n", end).encode() for end in ("\r\n", "\r", "\n\n  ", "\r\r\n", " \t\n")),
        CLEAN.replace("Td 8h Kh", "10♦️, 8♥\ufe0f,k♥").encode(),
        CLEAN.replace("Td 8h Kh", "10D8HKH").encode(),
        CLEAN.replace("2 bet", "2 Chaal").replace("3 fold", " 3  PACK ").encode(),
        CLEAN.replace('"practice"', "“Practice”").replace(" = ", "\u00a0= ").encode(),
        ("# Nani’s café\n" + CLEAN.replace('"practice"', "“practice”")).encode("cp1252"),
        CLEAN.upper().encode(),
        f"```toml\n{CLEAN}```\n".encode(),
        CLEAN.rstrip().encode() + b"\x1a",
    ],
)
def test_a_record_reads_the_same_however_it_was_typed_or_saved(data):
    assert read_record(data) == read_record(CLEAN.encode())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CLEAN.replace("Ac", "Td"), "Td is repeated"),
        (CLEAN.replace("Ac", "1c"), '"1c" is not a card'),
        (CLEAN.replace(" Ac", ""), "has 2 cards, and should have 3"),
        (CLEAN + "colour = 1", 'unknown key "colour"'),
        (CLEAN + "boot = 2", "belongs to the Classic table"),
        (CLEAN + "seed = 123", "disagree with the seed"),
        (CLEAN.replace("= 1", "= 4"), "format 4 is newer"),
        (CLEAN.replace("= 1", "= true"), "format cannot be"),
        (CLEAN.replace("practice", "poker"), 'table cannot be "poker"'),
        (CLEAN.replace("3 fold", "3 dance"), "is not an action"),
        (CLEAN.replace("3 fold", "3 show"), "action 4.*last two"),
        (CLEAN.replace("3 fold", "3 bet 2"), "action 4.*Classic"),
        (CLEAN.replace("3 fold", "9 fold"), "action 4.*no such seat"),
        (CLEAN + "#" * 2**20, "larger than 1 MiB"),
        ("", "needs a seed or hands"),
        ("seed = 0", "a seed is a whole number"),
        ("seed = 1.0", "a seed is a whole number"),
        (f"seed = {2**53}", "a seed is a whole number"),
        ("seed = 0x" + "f" * 5000, "not a round record"),
        ("seed = " + "[" * 5000, "not a round record"),
        ("seed = 1\nSEED = 2", "twice"),
        ("seed = 1\nseed = 2", "twice, the second time on line 2"),
        ("Dear Nani,\nsee you at eight.", "not a round record"),
        ('{"seed": 1}', "not a round record"),
        ('[project]\nname = "x"', "not a round record"),
        ("seed = 1\ntable = classic", 'line 2 cannot be read; write table = "classic"'),
        ("seed: 1", "write seed = 1"),
        ("seed = 1\nactions = [1 look]", "line 2.*in quotes"),
        ('seed = 1\nactions = ["1 look"\n', "line 2.*in brackets"),
        ('hands = ["2c 3c 4c", "2d 3d 4d"]', 'write table = "classic"'),
        ('hands = ["?", "?", "?"]', 'write table = "classic"'),
        ('seed = 1\na = {"=".' + "a." * 5000 + "a = 1}", "not a round record"),
        (f'seed = 1\nactions = ["1{":" * 100_000} a b"]', "too long"),
        *(
            (f'table = "classic"\nseed = 1\n{line}', cause)
            for line, cause in (
                ("seats = 11", "from 2 to 10"),
                ("boot = 1001", "from 1 to 1000"),
                ("stack = 19", "from 20 to 1000"),
                ("pot_limit = 15", "from 16 to 1024"),
                ("blind_limit = -1", "from 0 to 10"),
                ('boot = "1,0"', "boot cannot be"),
                ('show_tie = "both"', "asker-loses, split"),
                ('variation = "wild"', "write both"),
                ('wild = "3"', "write both"),
                ('variation = "wild"\nwild = "2 3 4 5 6"', "one to four different"),
                ('variation = "wild"\nwild = "3 3"', "one to four different"),
                ('variation = "wild"\nwild = "3-6"', "one to four different"),
                ('variation = "wild"\nwild = "3s"', "one to four different"),
                ('names = ["A", "B"]', "each of the 3 seats"),
                ('names = ["A", "B", "C\\n"]', "one line"),
                ('hands = ["?", "?", "?"]', "disagree with the seed"),
                ('actions = ["1 wins"]', "action 1.*unknown hand"),
            )
        ),
        ("{\\rtf1 seed}", "rich text"),
        ('table = "classic"\nseed = 1\nboot = true', "boot cannot be"),
        ('table = "classic"\nseed = 1\nsideshow = 1', "sideshow cannot be"),
        ('table = "classic"\nseed = 1\ndealer = 4', "dealer cannot be"),
        ('table = "classic"\nseed = 1\nchips = [1, -1, 1]', "chips must be"),
        ('table = "classic"\nseed = 1\njoker = "As"', "turns up no joker"),
        (
            'table = "classic"\nvariation = "joker"\nhands = ["2c 3c 4c", "2d 3d 4d"]',
            "needs the turned-up card",
        ),
    ],
    ids=lambda value: value[-30:],
)
def test_a_bad_record_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_record(text.encode())


LINK = write_link(read_record(CLEAN.encode()))


def test_every_truncated_link_is_refused():
    assert read_link(f"http://localhost/game/#{LINK}") == read_record(CLEAN.encode())
    for length in range(len(LINK)):
        with pytest.raises(InputError, match="damaged or cut short"):
            read_link(LINK[:length])


@settings(max_examples=800)
@given(st.sampled_from([case["record"] for case in ROUNDS]).flatmap(mutations).map(str.encode) | st.binary())
@pytest.mark.slow
def test_fuzzed_records_give_a_round_or_a_one_line_refusal(data):
    try:
        record = read_record(data)
    except InputError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert read_record(write_record(record).encode()) == record


@settings(max_examples=500)
@given(mutations(LINK) | st.text())
def test_a_fuzzed_link_never_opens_another_round(link):
    with suppress(InputError):
        assert read_link(link) == read_link(LINK)
