"""The chaal limit, sideshow refusals and joined variations, as people type them."""

import base64
import tomllib
import zlib

import pytest

from game.records.link import read_link
from game.records.toml import read_record_text
from game.records.typed import InputError, read_hand


def rules(line):
    return read_record_text(f'table = "classic"\nseed = 1\n{line}').rules


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        *((typed, "muflis + ak47") for typed in ('"AK47+Muflis"', '"Muflis with AK-47"', '"muflis, ak 47"')),
        *((typed, "muflis + ak47") for typed in ('["ak47", "muflis"]', '"मुफ़लिस और AK47"', '"lowball ak47"')),
        ('"four cards with a joker"', "joker + best-of-four"),
        ('"Best of 5 & lowest joker and muflis"', "muflis + lowest-joker + best-of-five"),
        ('[1942, "Best of four"]', "1942 + best-of-four"),
        *(('"mufliss"', "muflis"), ('"Classic"', "standard"), ("999", "999")),
    ],
)
def test_a_variation_is_read_as_people_type_it(typed, name):
    assert rules(f"variation = {typed}").variation.name == name


@pytest.mark.parametrize(
    ("line", "value"),
    [
        *(('chaal_limit = "1,024"', 1024), ('Chaal-Limit = "८"', 8), ('chaal_limit = "No limit"', 0)),
        *(
            ('sideshow_refusals = "Any"', "any"),
            ('sideshow_refusals = "0"', 0),
            ('sideshow_refusals = "once"', 1),
        ),
    ],
)
def test_a_limit_is_read_as_people_type_it(line, value):
    assert getattr(rules(line), line.split()[0].lower().replace("-", "_")) == value


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        *(
            (f"chaal_limit = {value}", "an even number from 2 to 1024")
            for value in (7, -2, 1026, 8.0, "false")
        ),
        *((f"sideshow_refusals = {value}", "any, 0, 1, 2") for value in (3, -1, '"-1"', '"none"', "true")),
        ('variation = "999 + muflis"', "999 and muflis cannot be played together"),
        ('variation = "ak47 + joker"', "ak47 and joker cannot be played together"),
        ('variation = "best-of-four + best-of-five"', "cannot be played together"),
        ('variation = "muflis + muflis"', "cannot be played together"),
        ('variation = "standard + muflis"', "cannot be played together"),
        *(
            (f"variation = {value}", "it is one of")
            for value in ('"muflis + poker"', '"+"', "[]", '[["ak47"]]')
        ),
        ('variation = "lowest + joker"', "it is one of"),
        ('variation = "muflis + wild"', "goes with its ranks"),
        ("sideshow = 1", "true, false"),
    ],
)
def test_a_value_that_cannot_be_is_refused_with_the_cause(line, cause):
    with pytest.raises(InputError, match=cause):
        rules(line)


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ('"1 raise", "2 raise"', "The chaal is at its limit of 4"),
        ('"1 raise", "2 bet 3"', "can bet only 2"),
        ('"1 look", "3 look", "1 sideshow", "3 refuse"', "cannot be refused"),
    ],
)
def test_an_action_past_a_limit_names_the_rule(actions, cause):
    with pytest.raises(InputError, match=cause):
        rules(f"chaal_limit = 4\nsideshow_refusals = 0\nactions = [{actions}]")


@pytest.mark.parametrize(
    "deep", ["[" * 100_000, "[" * 200 + "]" * 200, "{a=" * 100_000, "[{a='['}," * 50_000]
)
def test_deeply_nested_text_never_reaches_a_parser(deep, monkeypatch):
    """A browser's stack runs out before Python can raise RecursionError, and that stops the game."""
    monkeypatch.setattr(tomllib, "loads", lambda text: pytest.fail("it was parsed"))
    text = f"seed = 1\nhands = {deep}"
    link = "round=" + base64.urlsafe_b64encode(zlib.compress(text.encode())).decode()
    for read in (lambda: read_record_text(text), lambda: read_link(link), lambda: read_hand(deep, 3)):
        with pytest.raises(InputError):
            read()


def test_brackets_in_a_name_or_a_comment_are_not_nesting():
    assert read_record_text(f'seed = 1  # {"[" * 99}\nnames = ["{"[" * 40}", "b", "c"]').names[0] == "[" * 40
