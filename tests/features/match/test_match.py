"""The Classic table and pass-and-play, through real input events."""

import pygame
import pytest

from game.engine.cards import cards
from game.engine.rules import PRACTICE
from game.engine.variations import AK47, NINES, VARIATIONS
from game.features.match.highlights import Highlight, Highlights
from game.features.match.model import Setup, new_match
from game.features.match.sheets import podium_of
from game.text.hands import card_name
from game.text.players import Player
from game.ui.art import CardFace, Chart
from tests.driver import Driver
from tests.tour import against, classic


def finish_deal(driver, use, **how):
    driver.play_out(use, **how)
    use("deal-again")


def shown_seats(driver):
    """Whose cards can be seen or heard."""
    painted = {node.art.card for node in driver.stage.nodes if isinstance(node.art, CardFace)}
    hands = list(enumerate(driver.game.stack.activity.record.deal.hands))
    seen = {seat for seat, hand in hands if painted & set(hand)}
    assert seen == {seat for seat, hand in hands if any(card_name(card) in driver.words for card in hand)}
    return seen


def test_a_match_is_played_to_its_end_by_keyboard_alone(home):
    driver, dealers = Driver(paint=False), []
    driver.press("classic")
    assert driver.stage.focus == "start"
    driver.press("start")
    for deal in range(1, 11):
        assert (
            f"Deal {deal} of 10" if deal < 10 else "Last deal"
        ) in driver.words and "Seed" not in driver.words
        dealers.append(driver.table.dealer)
        driver.play_out(driver.press)
        chips = driver.table.chips
        driver.press("deal-again")
        if deal < 10:
            assert not driver.game.stack.overlays and driver.game.stack.activity.record.chips == chips
    assert dealers == [(dealers[0] + deal) % 4 for deal in range(10)]
    chart = next(node.art for node in driver.stage.nodes if isinstance(node.art, Chart))
    assert driver.stage.focus == "rematch" and list(map(len, chart.lines)) == [11] * 4
    driver.press("finish")
    assert driver.table.rules == PRACTICE and not (home / "match.json").exists()


def test_without_a_seed_each_match_is_dealt_afresh():
    driver, deals = Driver(seed=None, paint=False), set()
    for _match in range(30):
        driver.click("classic", "start", *(["replace"] if deals else []))
        deals.add((driver.table.dealer, driver.game.stack.activity.record.deal.seed))
        driver.click("practice")
    assert len(deals) == 30 and len({dealer for dealer, _seed in deals}) > 1


def test_under_dealers_choice_a_person_picks_and_so_do_bots():
    driver, picks = Driver(paint=False), set()
    driver.click(
        "classic", "player3.remove", "player2.remove", "house-rules", "dealers-choice=True", "close", "start"
    )
    for _deal in range(8):
        if driver.can("deal"):
            driver.click("variation=999", "deal")
        picks.add((driver.table.dealer, driver.table.rules.variation))
        finish_deal(driver, driver.click)
    assert {variation for dealer, variation in picks if dealer == 0} == {NINES}
    assert len(picks) > 2


def test_each_person_sees_only_their_own_cards_and_their_own_sideshow():
    driver = Driver()
    classic(driver, (Player(name="Asha"), Player(name="Bina"), Player()))
    steps = [
        ("look", set()),
        ("take", {0}),
        ("look", set()),
        ("look", set()),
        ("take", {0}),
        ("bet", set()),
        ("look", set()),
        ("take", {1}),
        ("sideshow", set()),
        ("accept", set()),
        ("take", {0, 1}),
        ("continue", set()),
        ("take", {0, 1}),
        ("continue", set()),
        ("look", set()),
        ("not-now", set()),
        ("bet", set()),
    ]
    for control, seats in steps:
        driver.press(control)
        assert shown_seats(driver) == seats, control
        assert ("beats" in driver.words) == (len(seats) == 2)


def test_wilds_are_marked_and_say_what_they_stood_for():
    driver = Driver()
    classic(driver, against(5), "1 look", variation=AK47)
    faces = [node.art for node in driver.stage.nodes if isinstance(node.art, CardFace)]
    assert [(str(art.card), art.wild and art.stands_for.rank) for art in faces] == [
        ("Kh", 3),
        ("7d", 3),
        ("3c", False),
    ]
    assert "A, K, 4 and 7 are wild" in driver.words
    assert f"King of hearts (wild, as {card_name(faces[0].stands_for)})" in driver.words
    driver.click("rules")
    assert "Every ace, king, four and seven is wild" in driver.words


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("W" * 500, "W" * 20),
        ("   ", "You"),
        ("किस्मत", "किस्मत"),
        ('<b>{0}"%s\\', '<b>{0}"%s\\'),
        ("a\0\u202e\nb\ud800", "a b"),
        ("\u200d\u0301", "\u0301"),
        ("Kabir", "Kabir 1"),
    ],
    ids=repr,
)
def test_any_name_stays_text_at_the_table_and_in_the_save(typed, name):
    driver = Driver((360, 640))
    driver.click("classic", "player0.field")
    driver.type(typed + "x")
    if len(typed) < 20:
        driver.key(pygame.K_BACKSPACE)
    driver.click("start")
    resumed = Driver()
    resumed.click("resume")
    assert driver.label("seat0").startswith(f"{name}: BLIND") and resumed.label("seat0") == driver.label(
        "seat0"
    )


def test_a_table_of_bots_plays_by_itself():
    driver = Driver()
    driver.click("classic", "player0.kind", "start")
    assert all(player.bot for player in driver.game.stack.activity.round.players) and not driver.table.outcome
    driver.click("skip")
    driver.settle()
    assert driver.table.outcome and {move.action.seat for move in driver.table.moves} == {0, 1, 2, 3}


def test_the_best_hand_is_drawn_as_it_is_named():
    best = Highlight(1, (0,), 0, cards("Ks 7d 2c"), VARIATIONS["muflis + ak47"], None)
    podium = podium_of(new_match(Setup(), 1), Highlights(hand=best), (), None)
    [fact] = podium.highlights
    assert "5-3-2" in fact.words and [card.rank for card in fact.cards] == [5, 3, 2]
    assert [card.rank for card in fact.wild] == [5, 3]
