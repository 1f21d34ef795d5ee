"""The coach, the review, sharing and the Expert, through real input events."""

import hashlib
import re

import pygame
import pytest

from game.bots import expert
from game.engine.cards import cards
from game.engine.variations import VARIATIONS
from game.host.desktop import Desktop
from game.records.link import read_link, write_link
from game.records.toml import read_record
from game.text.players import Player
from game.ui.art import CardFace
from tests.driver import Driver
from tests.tour import against, classic

# Seat 1 holds a trail of aces, and folds it.
BLUNDER = b'hands = ["As Ad Ac", "2h 7d 9c", "3h 8d Jc"]\nactions = ["1 look", "1 fold", "2 bet", "3 show"]'


def reviewing(record):
    driver = Driver(paint=False)
    driver.game.opener.open_file(record)
    driver.settle()
    return driver


def test_the_coach_is_off_until_asked_then_names_the_move_and_keeps_the_odds_one_press_away():
    driver = Driver()
    driver.click("no-lessons")
    assert driver.game.stack.activity.screen().band is None
    driver.press("coach", "look")
    driver.settle()
    band = driver.game.stack.activity.screen().band
    assert band.lead and band.lead in driver.words and band.words in driver.words and driver.can(*band.marks)
    driver.press("odds")
    driver.settle()
    assert "High card K-8-7 beats 48.4% of hands." in driver.words and "Fold: 0" in driver.words
    assert driver.label("value0").lower().startswith(band.marks[0].replace("bet", "chaal"))


@pytest.mark.parametrize("level", ["basic", "sharp"])
def test_the_review_never_blames_a_player_who_obeyed_the_coach(level):
    driver, decisions = Driver(paint=False), 0
    driver.click("coach", "settings", f"opponents={level}", "close")
    for seats, variation in enumerate([None, None, None, *list(VARIATIONS.values())[1::4]]):
        classic(driver, against(seats - 2), variation=variation) if variation else driver.click("new-deal")
        driver.obey()
        driver.click("review")
        driver.settle()
        marks = [node.label for node in driver.controls if node.id.startswith("decision")]
        assert all(mark.endswith("Good") for mark in marks) and "mistake." not in driver.words.replace(
            "not a mistake.", ""
        )
        decisions += len(marks)
        driver.click("close")
    assert decisions > 10


def test_a_round_keeps_its_rivals_when_the_setting_changes():
    driver = Driver(paint=False)
    driver.click("bet", "settings", "opponents=sharp", "close")
    assert "from the next deal" in driver.words and driver.game.stack.activity.round.info.rivals[1:] == (
        "mira",
        "arun",
    )
    driver.click("new-deal")
    assert (
        "from the next deal" not in driver.words
        and "mira" not in driver.game.stack.activity.round.info.rivals
    )


@pytest.mark.parametrize("seed", range(310, 320))
def test_the_summarys_figures_add_up_to_the_result_as_they_are_shown(seed):
    driver = reviewing(b'seed = %d\nactions = ["1 look", "1 fold", "2 fold"]' % seed)
    shown = (float(driver.label(f"figure{at}").split()[-1].replace("−", "-")) for at in range(3))
    assert driver.label("title") == "You lost 1" and sum(shown) == pytest.approx(-1)


def test_the_summary_names_the_worst_decision_and_the_timeline_jumps_to_it():
    driver = reviewing(BLUNDER)
    assert driver.label("title") == "You lost 1" and "You chose Fold: a mistake" in driver.words
    par, choices, luck = (float(driver.label(f"figure{at}").split()[-1].replace("−", "-")) for at in range(3))
    assert choices < -5 < 5 < luck and par + choices + luck == pytest.approx(-1)
    assert driver.label("decision1") == "Fold: Mistake"
    driver.press("decision1")
    assert driver.label("status").startswith("Step 1. You chose Fold") and "Two of hearts" in driver.words
    driver.press("odds")
    driver.settle()
    assert "The Expert here:" in driver.words and "Fold 0%" in driver.words


def test_a_good_call_that_lost_is_praised():
    driver = Driver(paint=False, seed=1)
    driver.click("coach")
    while True:
        driver.obey()
        if 0 in driver.table.active and 0 not in driver.table.outcome.winners:
            break
        driver.click("deal-again")
    driver.click("review")
    driver.settle()
    assert driver.label("title").startswith("You lost") and "that is luck, not a mistake" in driver.words


def test_trying_again_redraws_the_unseen_cards_compares_the_choices_and_keeps_the_round_beneath():
    driver = Driver(paint=False)
    driver.click("bet")
    left, dealt = driver.game.stack.activity.round, read_record(BLUNDER).deal.hands
    driver.game.opener.open_file(BLUNDER)
    driver.settle()
    driver.wait(30)
    driver.click("steps", "retry")
    driver.settle()
    hands = driver.game.stack.activity.record.deal.hands
    assert (
        hands[0] == dealt[0]
        and hands[1:] != dealt[1:]
        and "dealt afresh" in driver.words
        and driver.can("leave")
    )
    driver.click("same-cards")
    assert (
        driver.game.stack.activity.record.deal.hands == dealt and "the same cards as before" in driver.words
    )
    driver.click("raise")
    driver.play_out()
    assert re.search(r"Before: Fold. Now: Raise 4. On average that is \d+\.\d chips better", driver.words)
    driver.press("deal-again", "close")
    assert (
        driver.game.stack.activity.round is left
        and len(left.table.moves) == 1
        and not driver.game.played.rounds
    )


def test_review_steps_both_ways_and_one_escape_leaves_the_summary():
    driver = reviewing(BLUNDER)
    driver.click("steps")
    driver.click("step-last")
    assert driver.label("pot") == "The pot is paid out."
    for control, pot in (("step-back", 4), ("step-first", 3), ("step-on", 3)):
        driver.click(control)
        assert driver.label("pot").startswith(f"Pot {pot},")
    driver.click("summary")
    driver.key(pygame.K_ESCAPE)
    assert not driver.stage.title


def test_each_person_of_a_finished_match_can_have_their_own_review():
    driver = Driver(paint=False)
    classic(driver, (Player(name="Asha"), Player(name="Bina")))
    driver.click("fold", "rounds")
    assert "1 round of the match will be here" in driver.words and not driver.can("round1")
    driver.click("close", "standings", "end", "end-match", "finish", "rounds", "round1")
    driver.settle()
    assert driver.label("title") == "You lost 1" and "Fold: Mistake" in driver.words
    driver.click("seat=1")
    driver.settle()
    assert driver.label("title") == "You won 1"


def test_the_sittings_rounds_are_listed_newest_first_and_any_can_be_reviewed():
    driver, nets = Driver(paint=False), []
    for _deal in range(22):
        driver.play_out(choices=("fold",) if nets else ("raise",))
        nets.append(driver.table.chips[0] - 256)
        driver.click("deal-again")
    driver.click("rounds")
    assert driver.label("round22").startswith("You lost 1: Round 22") and not driver.can("round1")
    driver.click("older", "round1")
    driver.settle()
    assert driver.label("title") == f"You {'won' if nets[0] > 0 else 'lost'} {abs(nets[0])}"


def test_the_fairness_check_is_true_and_needs_no_shell():
    driver = Driver(paint=False)
    driver.click("rules", "fair")
    assert "the last one plus 1" in driver.words and "123" not in driver.words
    driver.click("close", "close")
    driver.play_out()
    driver.click("fair")
    checks = [
        re.match(r"(123:(\w\w)): Its code starts (\w{8})", driver.label(f"fingerprint{at}"))
        for at in range(3)
    ]
    assert [cards(check[2])[0] for check in checks] == [
        hand[0] for hand in driver.game.stack.activity.record.deal.hands
    ]
    assert all(hashlib.sha256(check[1].encode()).hexdigest().startswith(check[3]) for check in checks)
    assert "sha256sum" not in driver.words
    driver.click("recipe")
    assert (
        "printf 123:As | sha256sum" in driver.words
        and "Pair: Dealt 1, Expected 0.5, True odds 16.94%" in driver.words
    )


def test_a_bad_file_or_link_gets_a_message_and_leaves_the_round_alone(tmp_path):
    driver = Driver()
    driver.click("look")
    table = driver.table
    driver.post(pygame.DROPFILE, file=str(tmp_path))
    assert "cannot be read" in driver.label("notice")
    driver.post(pygame.DROPTEXT, text=write_link(read_record(BLUNDER))[:-4])
    assert "cut short" in driver.label("notice") and driver.table is table and not driver.stage.title


def test_a_round_is_saved_without_overwriting_and_with_no_site_its_record_is_offered(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "Downloads").mkdir()
    driver = Driver()
    driver.play_out()
    driver.click("share", "save", "save", "copy")
    saved = [read_record(path.read_bytes()) for path in (tmp_path / "Downloads").iterdir()]
    assert saved == [driver.game.stack.activity.record] * 2 and not driver.can("link")
    assert (
        read_record(pygame.scrap.get_text().encode()) == saved[0] and "drop it onto the game" in driver.words
    )


def test_a_link_leads_to_the_site_and_carries_names_only_if_asked(monkeypatch):
    monkeypatch.setenv("TEEN_PATTI_SITE", "https://example.org/game/")
    driver = Driver(host=Desktop())
    classic(driver, (Player(name="Asha"), Player("dev")))
    driver.play_out(choices=("fold",))
    driver.click("share", "link")
    assert pygame.scrap.get_text().startswith("https://example.org/game/#round=")
    assert read_link(pygame.scrap.get_text()) == driver.game.stack.activity.record
    driver.click("names", "link")
    assert read_link(pygame.scrap.get_text()).names == ("Asha", "Dev")


def test_each_opponent_level_plays_its_own_game():
    rounds = set()
    for level in ("basic", "sharp", "expert"):
        driver, moves = Driver(paint=False), []
        driver.click("settings", f"opponents={level}", "close")
        driver.settle()
        for _deal in range(4):
            driver.play_out()
            moves += driver.table.moves
            driver.click("deal-again")
        rounds.add(tuple(moves))
    assert len(rounds) == 3


def test_while_the_expert_is_late_or_lost_the_table_says_who_plays_and_plays_on():
    host, asked = Desktop(), []
    host.fetch_strategy = lambda done, progress: asked.append((done, progress))
    driver = Driver(host=host, paint=False)
    driver.click("settings", "opponents=expert", "close")
    asked[0][1](0.42)
    assert "Sharp plays: Expert 40% loaded" in driver.words
    driver.click("fold", "skip")
    driver.settle()
    assert driver.table.outcome
    asked[0][0](expert.STRATEGY_FILE.read_bytes()[:5000])
    driver.settle()
    assert "could not be loaded" in driver.label("notice") and "Sharp plays: no Expert yet" in driver.words
    driver.click("deal-again")
    asked[1][0](expert.STRATEGY_FILE.read_bytes())
    driver.settle()
    assert "Sharp plays" not in driver.words and driver.game.stack.activity.round.info.level == "expert"


def test_a_first_visit_gets_one_offer_of_the_lessons_which_takes_no_focus():
    driver = Driver(paint=False)
    assert driver.can("first-lesson") and driver.stage.focus is None and driver.can("bet")
    driver.click("new-deal")
    assert not driver.can("first-lesson") and not Driver(paint=False).can("first-lesson")


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (1280, 720)], ids=str)
def test_the_summary_and_the_steps_leave_every_card_and_the_pot_in_sight(size):
    driver = reviewing(BLUNDER)
    driver.resize(size)
    for control in ("steps", "summary"):
        driver.click(control)
        nodes = driver.stage.visible[-1].nodes
        sheet = next(node.box for node in nodes if node.id == "sheet")
        position = [node for node in nodes if isinstance(node.art, CardFace) or node.id == "pot"]
        assert len(position) == 10 and not any(node.box.overlaps(sheet) for node in position)
