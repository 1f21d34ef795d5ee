"""A match or a night that is stopped and taken up again is the same match, with the same deals to review."""

import json
import random

import pytest

from game.engine.rules import Rules
from game.engine.state import Action, Verb
from game.engine.variations import AK47, MUFLIS
from game.features.circuit.goal import nights_of
from game.features.circuit.nights import NIGHTS
from game.features.match.activity import classic_matches
from game.features.match.model import Setup, new_match
from game.features.match.save import read_save
from game.text.players import Player
from tests.driver import Driver
from tests.tools import SAMPLES
from tests.tour import FAMILY, against, classic
from tests.tour.podium import start

FOLD = ("continue", "refuse", "fold")
MOVES = ("deal", "continue", "accept", "show", "sideshow", "bet", "raise", "fold")


def listed(driver):
    return [node.label.rpartition(": ")[2] for node in driver.controls if node.id.startswith("round")]


def sheet_words(driver, *way):
    driver.click(*way)
    driver.settle()
    words = " | ".join(
        node.label for node in driver.stage.nodes if node.id != "status"
    )  # bots' chat is not kept
    driver.click("close")
    return words


def evening_of(begin, resume, seed, restarts):
    """Plays to the podium, and returns what the lists, the standings and the podium said on the way."""
    moves, stops, seen = random.Random(seed), random.Random(seed + 1), []
    driver, count = Driver(paint=False), 0
    begin(driver)

    def perhaps_restart(chance):
        nonlocal driver, count
        if restarts and stops.random() < chance:
            driver, count = Driver(paint=False), count + 1
            driver.click(resume)
            driver.game.stack.close_all()
            driver.wait(0)

    driver.wait(0)
    while True:
        while not driver.table.outcome:
            made = len(driver.table.moves)
            if driver.game.stack.activity.round.wanted is None:
                driver.game.runner.tick(1000)
                driver.wait(0)
            else:
                driver.click(moves.choice([id for id in MOVES if driver.can(id)]))
            seen.append(driver.game.stack.activity.record.actions[: made + 1])
            perhaps_restart(0.12)
        perhaps_restart(0.5)
        seen.append(sheet_words(driver, "rounds"))
        if driver.label("deal-again") == "Podium":
            perhaps_restart(1)
            podium = sheet_words(driver, "deal-again")
            assert count > 2 or not restarts
            return [*seen, podium, sheet_words(driver, "deal-again", "rounds")]
        seen.append(sheet_words(driver, "standings"))
        if resume == "resume":
            driver.click("standings", "players")
            changes = [node.id for node in driver.controls if driver.can(node.id) and node.id != "close"]
            second_deal = driver.game.stack.activity.deal.number == 2
            driver.click("add-person" if second_deal else moves.choice(changes))
            while driver.game.stack.overlays:
                driver.click("close")
            perhaps_restart(0.5)
        driver.click("deal-again", *["deal"] * driver.game.stack.activity.deal.upcoming.person_chooses)


def a_family_match(driver):
    setup = Setup(Rules(seats=3, pot_limit=16), (*FAMILY[:2], Player("nani")), (AK47, MUFLIS), deals=4)
    classic_matches(driver.needs("match")).begin(new_match(setup, 7)._replace(dealer=2), None)


def a_lone_match(driver):
    start(driver, 3, 4, pot_limit=16)


def a_night(driver):
    nights_of(driver.needs("circuit")).begin(new_match(NIGHTS[0].setup._replace(deals=3), 7), None)


@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (2, 3, 4))])
@pytest.mark.parametrize(
    ("begin", "resume"), [(a_family_match, "resume"), (a_lone_match, "resume"), (a_night, "resume-night")]
)
def test_restarts_at_random_moments_change_no_screen(begin, resume, seed, tmp_path, monkeypatch):
    runs = []
    for restarts in (False, True):
        monkeypatch.setenv("TEEN_PATTI_HOME", str(tmp_path / str(restarts)))
        runs.append(evening_of(begin, resume, seed, restarts))
    assert runs[0] == runs[1] and "Deal 3 ·" in runs[0][-1]


def test_a_match_lists_its_own_deals_under_their_own_numbers_after_a_reload():
    driver = Driver(paint=False)
    classic(driver, FAMILY[:2])
    driver.click("fold", "deal-again", "fold", "deal-again", "fold", "deal-again")
    driver = Driver(paint=False)
    driver.click("close")
    driver.play_out()  # a Practice round
    driver.click("rounds")
    assert "3 rounds of the match will be here" in driver.words and len(listed(driver)) == 1
    driver.click("close", "resume", "standings", "end", "end-match", "rounds")
    assert listed(driver) == [f"Deal {deal} · Classic table" for deal in (3, 2, 1)]
    driver.click("round1")
    assert driver.game.stack.overlays[-2].past.record.deal.seed == 123


@pytest.mark.parametrize("early", [False, True])
def test_a_podium_left_open_is_offered_as_a_podium(early):
    driver = Driver(paint=False)
    start(driver, 2, 5)
    for _deal in range(2 if early else 5):
        driver.play_out(choices=FOLD)
        driver.click("deal-again")
    driver.click(*("standings", "end", "end-match") * early)
    again = Driver(paint=False)
    assert "Resume" not in again.words and again.label("resume") == "See the podium"
    again.click("close", "menu")
    assert "Resume" not in again.words
    again.click("resume")
    assert again.words == driver.words
    again.click("finish")
    assert not Driver(paint=False).game.stack.overlays


def test_the_coach_is_silent_in_a_deal_that_does_not_count():
    driver = Driver(paint=False)
    classic(driver, against(2), "1 look")
    driver.click("coach")
    driver.settle()
    assert driver.can("odds")
    driver.click("standings", "end", "end-match", "close")
    assert "does not count" in driver.words and not driver.game.stack.activity.screen().band


def test_a_long_match_keeps_fifty_deals_and_its_file_stops_growing(home):
    fields = json.loads((SAMPLES / "stored_v2/match.json").read_text())
    fields |= {"deals": 0, "history": [[1000 + deal, 1000 - deal, *[1000] * 5] for deal in range(1, 2941)]}
    (home / "match.json").write_text(json.dumps(fields))
    driver = Driver(paint=False)
    matches = classic_matches(driver.needs("match"))
    save = matches.file.value
    for _deal in range(60):
        deal = matches.goal(save).deal
        while not deal.round.table.outcome:
            deal.round.play(Action(deal.round.table.turn, Verb.FOLD))
        save = deal.next_save(None, 0)
    matches.play(save, matches.file.value)
    text = (home / "match.json").read_text()
    assert read_save(text) == save and len(text) < 40_000
    assert [row[0] - 1000 for row in save.match.history[:3]] == [32, 64, 96]  # evenly spaced
    driver.wait(0)
    driver.click("standings")
    assert driver.stage.title == "Standings after deal 3000"
    driver.click("end", "end-match", "rounds", "older", "older")
    assert len(listed(driver)) == 50 and "Deals before deal 2951 were not kept." in driver.words
