"""A record can come from anywhere: any rules, hands that nobody entered, a round that was left unfinished."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.records.toml import write_record
from tests.driver import Driver
from tests.engine.rounds import rounds

LONGEST = 40  # actions; the ending of a longer round is stepped through


def reviewing(text):
    driver = Driver(paint=False)
    driver.game.opener.open_file(text.encode())
    driver.settle()
    return driver


@pytest.mark.slow
@settings(max_examples=25)
@given(rounds(), st.sampled_from((None, None, -1, 1)))
def test_every_step_of_any_round_can_be_shown_and_all_that_it_offers_works(record, end):
    record = record._replace(actions=record.actions[:end])
    driver = reviewing(write_record(record))
    driver.click("steps")
    if driver.can("step-last"):
        driver.click("step-last")
    for step in range(len(record.actions), -1, -1)[:LONGEST]:
        assert driver.label("status").startswith(f"Step {step}.")
        if driver.can("odds"):
            driver.click("odds", "close")
        driver.click("step-back")
    if driver.can("retry"):
        driver.click("retry")
        driver.settle()
        assert driver.can("leave")


@pytest.mark.parametrize("hands", ['"?", "?", "?"', '"As Ad Ac", "Ks Kd Kc", "?"'])
def test_a_winner_named_at_the_table_is_not_explained_by_cards(hands):
    actions = '"1 showdown", "2 accept", "3 accept", "3 wins"'
    driver = reviewing(
        f'format = 2\ntable = "classic"\nseats = 3\ndealer = 3\nhands = [{hands}]\nactions = [{actions}]'
    )
    driver.click("steps", "step-last")
    assert driver.label("status").endswith("takes the pot of 3. The game was not shown all of the cards.")
