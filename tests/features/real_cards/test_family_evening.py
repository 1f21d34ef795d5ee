"""A family's evenings from start to finish, through real input on a phone: the table, the ending and what is kept."""

import json
import math
import random
import re
from collections import Counter
from datetime import date
from unittest.mock import patch

import pygame
import pytest

from game.engine.variations import MUFLIS, STANDARD, variation_named
from game.features.real_cards import kept
from game.features.real_cards.kept import read_kept, write_kept
from game.features.real_cards.save import read_evening, write_evening
from game.host.desktop import Desktop
from game.play.overlays.faces import undrawable
from game.records.link import write_link
from game.records.toml import read_record_text
from game.render.lettering import font_file
from game.text.guide import guide_fragment
from game.text.players import Player
from game.ui import theme
from game.ui.art import Portrait
from tests.driver import Driver
from tests.features.real_cards.test_real_cards import Host, ledger
from tests.tools import SAMPLES
from tests.tour.real_cards import NAMES, enter, evening

PHONE = (360, 640)


def phone(people=0, choices=(), **rules):
    driver = Driver(PHONE, paint=False)
    if people:
        evening(driver, people, choices, **rules)
    return driver


def on(day):
    return patch("game.play.today.date", today=lambda: date(2026, 11, day))


def labels(driver, pattern):
    return [node.label for node in driver.stage.nodes if re.fullmatch(pattern, node.id)]


def numbers(driver, pattern):
    """Each name's number, from lines such as "2. Asha: −4"."""
    found = (re.search(r"(?:\d+\. )?(.+): ([+−]?\d+)", line) for line in labels(driver, pattern))
    return {one[1]: int(one[2].replace("−", "-")) for one in found}


def seated(driver):
    return labels(driver, r"seat\d\.name")


def squares_up(driver, paper):
    """The podium has the paper's figures, and its transfers bring them all to zero."""
    assert numbers(driver, r"standing\d+") == paper
    driver.click("square-up")
    left, moves = dict(paper), labels(driver, r"transfer\d+")
    for giver, chips, taker in (
        re.fullmatch(r"(.+) hands (\d+) chips? to (.+)", one).groups() for one in moves
    ):
        left[giver] += int(chips)
        left[taker] -= int(chips)
    assert not any(left.values()) and 0 < len(moves) < len(paper)
    driver.click("close")


@pytest.mark.slow
def test_nine_people_play_two_evenings_and_the_totals_equal_the_hosts():
    driver, names = phone(), NAMES[:9]
    driver.click("real-cards")
    for person, name in enumerate(names[:8]):
        driver.click(f"person{person}.field" if person < 4 else "add")
        driver.type(name)
    with on(8):
        driver.click("person7.more", "person7.deal", "start")
    host = Host(driver, names[:8])

    def reload():
        host.driver = phone()
        host.driver.click("resume")

    def leave(name):
        person = names.index(name)
        if host.dealer == name:  # the deal passes on from their seat
            host.dealer = host.names[(host.names.index(name) + 1) % len(host.names)]
        host.names.remove(name)
        host.driver.click("players", f"person{person}.more", f"person{person}.leave", "close")

    for deal in range(1, 10):
        host.deal(reload if deal == 7 else None)
        if deal == 2:
            host.driver.click("players", "add")
            host.driver.type(names[8])
            host.driver.click("close")
            host.names.append(names[8])
        if deal == 3:
            wrong, pot = host.winner, host.pot
            right = next(name for name in host.names if name != wrong)
        if deal == 6:
            host.driver.click("ledger", "deal3", f"winner{names.index(right)}", "correct")
            assert host.driver.label("deal3") == f"Deal 3 · corrected: {right} takes the pot of {pot}"
            host.driver.click("close")
            host.paper.update({wrong: -pot, right: pot})
        if deal in (4, 7):
            leave(names[deal - 1])
        host.press("next-deal")
    assert host.driver is not driver and len(host.names) == 7 and len(host.paper) == 9
    driver, first = host.driver, dict(host.paper)
    driver.click("ledger", "end")
    squares_up(driver, first)

    with on(9):
        driver.click("new-evening")
    assert seated(driver) == list(names)  # those who left early are back, in their own seats
    driver.click("players", "person8.more", "person8.deal", "close")
    host = Host(driver, names)
    host.chance.seed(2)
    for _deal in range(4):
        host.deal()
        host.press("next-deal")
    driver.click("ledger", "end")
    squares_up(driver, dict(host.paper))
    driver.click("finish")

    driver = phone()
    driver.click("real-cards", "evenings")
    assert numbers(driver, r"line\d+") == {name: first[name] + host.paper[name] for name in names}
    assert [one.split(" · ")[0] for one in labels(driver, r"evening\d")] == [
        "9 November 2026: 4 deals",
        "8 November 2026: 9 deals",
    ]
    driver.click("evening1")
    squares_up(driver, first)
    driver.click("close", "evening0", "delete", "delete-evening")
    assert numbers(driver, r"line\d+") == first
    driver.click("evening0", "reopen")
    assert ledger(driver) == first and driver.label("strip0").startswith("Deal 10")


def wander(seed, restarts):
    """Presses at random, and yields all that the screen says before each press. It may restart between them."""
    chance, luck, driver = (
        random.Random(seed),
        random.Random(seed),
        phone(4, (STANDARD, MUFLIS), pot_limit=16),
    )
    weights = {
        "fold": 6,
        "next-deal": 8,
        "end": 5,
        "correct": 9,
        "deal": 3,
        "close": 5,
        "ledger": 3,
        "start": 30,
    }
    weights |= {"evenings": 5, "evening": 5, "reopen": 4, "end-evening": 9, "new-evening": 2, "results": 3}
    shunned = ("menu", "rules", "house-rules", "share", "picture", "copy", "enter", "dismiss")
    for _step in range(260):
        at_table = driver.stage.node("undo") and "Taken back" not in driver.words
        if not driver.stage.node("undo") and not driver.game.stack.overlays:
            driver.click("real-cards")
        resumable = at_table and not driver.stage.node("nobody-left") and not driver.stage.node("no-split")
        resumable = resumable and not driver.can("more")  # a raise that has been stepped down is not stored
        if restarts and luck.random() < 0.4 and (resumable or driver.stage.node("finish")):
            on_podium, driver = bool(driver.stage.node("finish")), phone()
            if driver.stage.node("resume"):
                driver.click("resume")
            elif not on_podium:
                driver.key(pygame.K_ESCAPE)
            yield "restart", on_podium
        driver.game.notices.end_confirmation()
        yield [
            (node.id, node.label, node.reason)
            for node in driver.stage.scenes[-1].nodes
            if node.label and node.id != "reason"
        ]
        ids = [
            node.id
            for node in driver.controls
            if not node.reason and not node.edit and node.id not in shunned
        ]
        ids = [id for id in ids if not id.endswith(".face")]
        kinds = [weights.get(id.rstrip("0123456789"), 0.3 if id.startswith("person") else 1) for id in ids]
        driver.click(*chance.choices(ids, kinds))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 5))
def test_a_restart_at_any_moment_finds_the_screens_of_an_unbroken_run(seed, tmp_path, monkeypatch):
    unbroken = list(wander(seed, restarts=False))
    monkeypatch.setenv("TEEN_PATTI_HOME", str(tmp_path / "broken"))
    broken = list(wander(seed, restarts=True))
    assert [screen for screen in broken if screen[0] != "restart"] == unbroken
    assert ("restart", False) in broken
    if seed == 1:
        met = {id for screen in unbroken for id, _label, _reason in screen}
        assert ("restart", True) in broken and {"deal1", "correct", "evening0", "transfer0"} <= met


# Nothing is lost


def test_whoever_left_keeps_their_name_face_and_seat_for_the_next_evening():
    driver = phone(4)
    driver.click("players", "person1.face", "face=person13", "close", "fold", "fold", "fold")
    driver.click("players", "person1.more", "person1.leave", "close", "ledger", "end", "finish")
    driver = phone()
    driver.click("real-cards", "start")
    assert seated(driver) == list(NAMES[:4])
    assert next(node.art for node in driver.stage.nodes if node.id == "seat1.face").face == "person13"


def test_a_slip_on_leave_in_the_set_up_is_mended_and_a_name_can_be_forgotten():
    driver = phone()
    driver.click("real-cards", "person1.field")
    driver.type("Priya")
    driver.click("person1.more", "person1.leave")
    driver = phone()
    driver.click("real-cards", "back1")
    assert labels(driver, r"person\d\.field")[1] == "Name: Priya"
    driver.click("person1.more", "person1.leave", "forget1")
    assert "Priya" not in driver.words


@pytest.mark.parametrize("change", ["leave", "rest", "down"])
def test_a_deal_that_was_undone_comes_back_as_it_was_dealt(change):
    driver = phone(3)
    driver.click("fold", "fold", "next-deal")
    as_dealt = driver.table
    driver.click("blind", "players", "person1.more", f"person1.{change}", "close", "undo", "undo")
    driver = phone()
    driver.click("resume", "next-deal")
    assert driver.table == as_dealt and seated(driver) == list(NAMES[:3])
    driver.click("fold", "fold", "next-deal")
    assert seated(driver)[:2] == [NAMES[0], NAMES[2]]


def refusing(name):
    """A desktop that cannot write that one file, as when a browser's store is full."""
    host = Desktop()
    write = host.store.write

    def refuse(to, text):
        if to == name:
            raise OSError("full")
        write(to, text)

    host.store.write = refuse
    return host


def test_an_evening_leaves_the_table_only_once_it_is_kept():
    driver = Driver(PHONE, host=refusing("evenings.json"), paint=False)
    evening(driver, 2)
    driver.click("fold", "ledger", "end", "new-evening")
    assert driver.stage.title == "This evening may be lost"
    driver = phone()
    driver.click("finish", "real-cards", "evenings")
    assert numbers(driver, r"line\d") == {NAMES[1]: 1, NAMES[0]: -1}


def test_kept_evenings_have_a_bound_and_the_one_that_goes_is_named(monkeypatch):
    monkeypatch.setattr(kept, "MOST_KEPT", 2)
    driver = phone()
    driver.click("real-cards")
    for day, begin in ((1, "start"), (2, "new-evening"), (3, "new-evening")):
        with on(day):
            driver.click(begin, "fold", "fold", "fold", "ledger", "end")
    assert "the oldest will be deleted: 1 November 2026." in driver.words
    driver.click("end-evening", "ledger", "evenings")
    assert [one[0] for one in labels(driver, r"evening\d")] == ["3", "2"]


def test_long_evenings_are_bounded_by_their_size_too():
    long = [kept.Kept(at, 1000 - at, 1, (), (), "x" * 400_000) for at in range(3)]
    assert kept.with_kept(tuple(long[1:]), long[0]) == tuple(long[:2])


def test_a_press_neither_reads_nor_writes_the_kept_evenings(monkeypatch):
    driver, touched = phone(3), Counter()
    driver.click("fold", "fold", "ledger", "end", "new-evening")
    for name in ("read", "write"):
        real = getattr(driver.host.store, name)
        monkeypatch.setattr(
            driver.host.store,
            name,
            lambda file, *text, real=real: touched.update([file]) or real(file, *text),
        )
    driver.click("blind", "fold", "undo", "fold", "fold", "next-deal")
    assert set(touched) == {"evening.json"}


@pytest.mark.slow
def test_the_export_carries_the_kept_evenings_and_the_one_under_way(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "Downloads").mkdir()
    driver = phone(2)
    driver.click("raise", "raise", "fold", "ledger", "end", "new-evening", "blind")
    driver.click("settings", "transfer", "export")
    monkeypatch.setenv("TEEN_PATTI_HOME", str(tmp_path / "fresh"))
    driver = phone()
    driver.post(pygame.DROPFILE, file=str(next((tmp_path / "Downloads").iterdir())))
    driver.game.stack.close_all()
    driver.click("resume-evening")
    assert driver.table.pot == 3
    driver.click("ledger", "evenings")
    assert numbers(driver, r"line\d") == {NAMES[1]: 3, NAMES[0]: -3}


def test_an_evening_of_the_first_version_ends_and_is_kept(home):
    (home / "evening.json").write_text((SAMPLES / "evening_v1.json").read_text())
    driver = phone()
    with on(8):
        driver.click("end")
        assert "Deal 3 is not over, so it will not count." in driver.words
        driver.click("end-evening")
    squares_up(driver, {"किस्मत": 4, "Dadi": 1, "Ravi": -1, "Asha": -4})
    driver.click("ledger", "evenings")
    assert driver.label("evening0") == "8 November 2026: 2 deals · किस्मत +4"


def test_the_second_stored_form_and_the_kept_evenings_open_whole():
    text, archive = ((SAMPLES / name).read_text() for name in ("evening_v2.json", "evenings_v1.json"))
    opened, [one] = read_evening(text), read_kept(archive)
    assert (
        opened.ledger() == {0: 4, 1: -2, 2: -2} and opened.deals[0].corrected and len(opened.taken_back) == 1
    )
    assert (opened.deals[0].game, opened.deals[0].away, opened.lineup.order) == (
        "Kiss-miss-bliss",
        (1,),
        (0, 2),
    )
    assert [balance.net for balance in one.balances] == [4, -2, -2] and read_evening(one.text).over
    assert (write_evening(opened), write_kept((one,))) == (text, archive)


@pytest.mark.parametrize(
    "damage",
    [
        {"date": "2026-13-01"},
        {"date": 5},
        {"id": True},
        {"over": 1},
        {"circle": [9]},
        {"own": None},
        {"own": {"names": ["a"], "chosen": "b", "ticked": []}},
        {"taken_back": [{}]},
        {"over": True, "date": None},
    ],
    ids=str,
)
def test_a_damaged_evening_of_the_second_version_is_refused(damage):
    with pytest.raises(ValueError):
        read_evening(json.dumps(json.loads((SAMPLES / "evening_v2.json").read_text()) | damage))


def test_a_kept_evening_whose_deals_are_damaged_keeps_its_totals(home):
    fields = json.loads((SAMPLES / "evenings_v1.json").read_text())
    fields["evenings"][0]["evening"] = "{"
    (home / "evenings.json").write_text(json.dumps(fields))
    driver = phone()
    driver.click("real-cards", "evenings", "evening0")
    assert "Its deals cannot be read." in driver.words
    driver.click("close")
    assert sorted(numbers(driver, r"line\d").values()) == [-2, -2, 4]


# At the table


def test_quick_taps_on_blind_and_undo_all_count():
    driver = phone(9)
    for id, taps, moves in (("blind", 8, 8), ("undo", 6, 2)):
        driver.wait(1)
        for _tap in range(taps):
            driver.tap(driver.centre(id))
            driver.wait(0.33)
        assert len(driver.table.moves) == moves


@pytest.mark.parametrize("slip", ["twice", "by key", "on a new control"])
def test_a_press_that_is_ignored_shows_it_for_a_moment(slip):
    driver = phone(2)
    driver.click("fold" if slip == "on a new control" else "blind")
    assert not labels(driver, "ignored")
    driver.key(pygame.K_RETURN) if slip == "by key" else driver.tap(driver.centre(driver.stage.focus))
    assert labels(driver, "ignored") == ["Too quick"] and len(driver.table.moves) == 1
    assert driver.stage.ticks_left and driver.app.rest() is not None
    driver.wait(1.5)
    assert not labels(driver, "ignored")


def test_everyone_going_blind_is_one_press_which_stops_at_a_seen_seat():
    driver = phone(9)
    driver.click("all-blind")
    assert (driver.table.pot, driver.table.turn, driver.label("status.line")) == (
        18,
        0,
        "9 players paid 1 blind.",
    )
    driver.click("undo", "seat4", "blind")
    assert driver.label("all-blind") == "Blind ×3"
    driver.click("all-blind")
    assert (driver.table.pot, driver.table.turn) == (13, 4) and not driver.can("all-blind")


def test_someone_who_walks_off_folds_at_their_turn_unless_they_are_back():
    driver = phone(4)
    driver.click("walked-off", "away2")
    assert driver.table.active == [0, 1, 2, 3] and driver.label("seat2.status") == "AWAY"
    driver.click("blind", "blind")
    assert driver.table.turn == 3
    assert driver.label("status.line") == f"{NAMES[1]} paid 1 blind. {NAMES[2]} folded."
    driver.click("undo", "walked-off", "away2", "blind")
    assert driver.table.turn == 2


def test_the_next_deal_can_go_without_whoever_walked_off_until_they_play_again():
    driver = phone(4)
    driver.click("walked-off", "away2", "fold", "fold")
    assert driver.label("deal-without") == f"Deal without {NAMES[2]}"
    driver.click("deal-without")
    assert (seated(driver), driver.table.pot) == ([NAMES[0], NAMES[1], NAMES[3]], 3)
    driver.click("players", "person2.more", "person2.rest", "close")
    assert seated(driver) == list(NAMES[:4])


def test_two_people_cannot_deal_without_one_of_them():
    driver = phone(2)
    driver.click("walked-off", "away0")
    assert driver.can("next-deal") and not driver.stage.node("deal-without")


@pytest.mark.parametrize(("refusals", "active"), [("any", [0, 1, 2]), (0, [0, 1])])
def test_nobody_waits_for_an_answer_from_someone_who_has_walked_off(refusals, active):
    driver = phone(3, sideshow_refusals=refusals)
    driver.click("chaal", "chaal", "chaal", "walked-off", "away2", "sideshow")
    assert (driver.table.turn, driver.table.active) == (1, active)
    driver.click("showdown", "all-accept")
    assert labels(driver, r"wins\d") == [f"{name} wins" for name in NAMES[:2]]


@pytest.mark.parametrize("size", [PHONE, (640, 360)], ids=str)
def test_the_prices_of_a_sideshow_and_a_show_are_as_large_as_a_chaals(size):
    driver = Driver(size, paint=False)
    evening(driver, 3)
    for id, presses in (("sideshow", ("chaal",) * 3), ("show", ("fold",))):
        driver.click(*presses)
        sizes = {node.id: node.art.size for node in driver.stage.nodes if node.id.endswith(".price")}
        assert sizes[f"{id}.price"] == sizes["chaal.price"] >= 26


def test_a_raise_steps_in_boots():
    driver = phone(3, boot=1000)
    driver.click("raise", "less")
    assert driver.label("raise") == "Blind raise 3000"


def test_the_winner_deals_next_even_when_undo_names_another():
    driver = phone(4, winner_deals=True)
    driver.click("showdown", "all-accept", "wins2", "next-deal")
    assert driver.table.dealer == 2
    driver.click("undo", "undo", "wins1", "next-deal")
    assert driver.table.dealer == 1
    driver.click(
        "showdown", "all-accept", "wins2", "players", "person2.more", "person2.leave", "close", "next-deal"
    )
    assert driver.label("status.line").startswith(f"{NAMES[3]} deals.")


def test_the_limits_and_joined_variations_hold_at_real_cards():
    driver = phone(3, (STANDARD, variation_named("muflis + ak47")), chaal_limit=4, sideshow_refusals=0)
    driver.click("variation=muflis + ak47", "raise")
    assert not driver.can("raise") and driver.label("chaal") == "Chaal 4"
    driver.click("chaal", "chaal", "chaal", "sideshow")
    assert not driver.can("refuse")
    driver.click("accept", "enter")
    enter(driver, "7s 2h 3d 6c 3s 2d")
    assert "Asha wins" in driver.words


def test_the_rules_sheet_and_the_guide_follow_the_house_and_the_dealers_choice(monkeypatch):
    joined, pages = variation_named("muflis + ak47"), []
    driver = phone(3, (STANDARD, joined), chaal_limit=6, sideshow_refusals=1, winner_deals=True)
    monkeypatch.setattr(driver.host, "open_guide", lambda rules, _failed: pages.append(guide_fragment(rules)))
    driver.click("variation=muflis + ak47", "rules", "guide")
    wanted = "chaal_limit=6 sideshow_refusals=1 winner_deals=true variation=muflis variation=ak47"
    assert set(wanted.split()) <= set(pages[0].split("&"))
    for words in (
        "lowest hand wins",
        "four and seven is wild",
        "up to 6 seen",
        "refuse 1 sideshow",
        "winner deals next",
    ):
        assert words in driver.words, driver.words


def test_our_own_game_is_named_remembered_and_among_the_dealers_choices():
    driver = phone()
    driver.click("real-cards", "house-rules", "variation=muflis", "dealers-choice=own", "own.field")
    driver.type("Kiss {0} bliss")
    driver.click("own.add", "close")
    assert "Kiss {0} bliss" in driver.label("house-rules")
    driver.click("start", "showdown", "all-accept")
    assert driver.label("strip1") == "Kiss {0} bliss" and not driver.stage.node("enter")
    assert driver.table.rules.variation is STANDARD
    driver.click("rules")
    assert (
        "is your own game" in driver.words
        and "Trail" not in driver.words
        and "enter the cards" not in driver.words
    )
    driver.click("close", "wins0", "ledger", "end", "finish")

    driver = phone()
    driver.click("real-cards", "house-rules", "dealers-choice=True", "own0", "close", "start")
    driver.click(*["variations"] * driver.can("variations"), "game0")
    assert driver.label("status.line").endswith("chose Kiss {0} bliss.")


def test_a_pot_that_went_to_the_last_seat_can_be_corrected_and_the_correction_taken_back():
    driver = phone(3)
    driver.click("fold", "fold", "ledger", "deal1", "winner0", "split", "winner1", "correct", "close")
    assert ledger(driver) == {NAMES[0]: 1, NAMES[1]: 0, NAMES[2]: -1} and not driver.can("share")
    driver.click("undo")
    assert ledger(driver)[NAMES[2]] == 2


def test_the_highlights_are_true():
    driver = phone(2)
    driver.click("raise", "raise", "fold", "next-deal")  # Asha pays 3 into a pot of 8, and loses it
    driver.click(
        "fold", "next-deal", "blind", "raise", "raise", "fold", "ledger", "end"
    )  # then wins 1, and 3
    assert driver.stage.title == "Asha wins the evening!"
    assert labels(driver, "biggest-pot|most-pots|comeback") == [
        "Biggest pot: 9. Asha, in deal 3.",
        "Most pots: 2 of 3. Asha.",
        "Back from furthest behind. Asha, from −3 to +1.",
    ]
    assert not driver.game.stack.activity.keeps_awake


# Who is playing


def test_someone_who_is_back_has_their_own_seat():
    driver = phone(5)
    driver.click(
        "blind", "players", "person1.more", "person1.leave", "person2.more", "person2.leave", "back2", "back1"
    )
    assert labels(driver, r"person\d\.field") == [f"Name: {name}" for name in NAMES[:5]]


@pytest.mark.parametrize("size", [PHONE, (640, 360), (1280, 720)], ids=str)
def test_move_up_stays_under_the_finger(size):
    driver = Driver(size, paint=False)
    evening(driver, 6)
    driver.click("players", "person4.more", "person4.up")
    spot = driver.centre("person4.up")
    for _tap in range(3):
        driver.wait(0.33)
        driver.tap(spot)
    assert labels(driver, r"person\d\.field")[0] == f"Name: {NAMES[4]}"


def test_adding_someone_before_the_first_move_says_that_they_pay_the_boot():
    driver = phone(3, boot=5)
    driver.click("players", "add")
    driver.type("Priya")
    assert "Dealt into this deal, for the boot of 5: Priya." in driver.words and driver.table.pot == 20


@pytest.mark.parametrize("size", [PHONE, (640, 360)], ids=str)
def test_names_that_cannot_be_drawn_get_a_warning_and_each_winners_button_has_the_face(size):
    driver = Driver(size, paint=False)
    evening(driver, 10)
    driver.click("players")
    assert "boxes" not in driver.words
    for person, name in ((0, "عائشہ"), (3, "😀")):
        driver.click(f"person{person}.field")
        driver.type(name)
    assert "The names in seats 1, 4 will show as boxes." in driver.words
    driver.click("close", "showdown", "all-accept")
    faces = {
        node.art
        for node in driver.stage.nodes
        if node.id.startswith("wins") and isinstance(node.art, Portrait)
    }
    assert len(faces) == 10


def test_every_letter_that_gets_no_warning_is_in_the_font():
    pygame.font.init()
    font = pygame.font.Font(font_file(), 20)
    letters = [chr(code) for code in (*range(32, 0x980), *range(0xD80, 0x3000))]
    passed = [letter for letter in letters if not undrawable((Player(name=letter),), [0])]
    assert {"é", "ṭ", "क"} <= set(passed) and None not in font.metrics("".join(passed))


# What is said and sent


@pytest.mark.parametrize("cards", ["", "As Ah Ad 2c 7d 9h"], ids=["declared", "entered"])
def test_a_deal_shared_without_names_has_seat_labels_and_no_you(cards):
    driver = phone(2)
    driver.click("show", "enter" if cards else "wins0")
    if cards:
        enter(driver, cards)
        driver.click("settle")
    driver.post(pygame.DROPTEXT, text=write_link(driver.game.stack.activity.record))
    driver.settle()
    assert "Player 1 takes the pot of 3" in driver.words and not re.search(
        r"\b[Yy]our?\b|Kabir", driver.words
    )
    driver.click("seat=1")
    driver.settle()
    assert "You lost 1" in driver.words


def test_real_cards_offer_no_account_of_seeds_and_bots():
    driver = phone(3, sideshow=False)
    driver.click("rules")
    assert not driver.stage.node("fair") and not re.search(r"\b(seed|bots?|match)\b", driver.words)


def test_rounds_played_follows_the_evening_through_undo_a_correction_and_a_restart():
    driver = phone(2)
    driver.click("fold", "next-deal", "show", "wins0", "next-deal", "fold", "undo")
    driver.click("ledger", "deal2", "winner1", "correct", "close")
    listed = [
        f"{NAMES[1]} takes the pot of {pot}: Deal {deal} · Real cards" for deal, pot in ((2, 3), (1, 2))
    ]
    driver.click("rounds")
    assert labels(driver, r"round\d") == listed
    driver = phone()
    driver.click("close", "rounds")
    assert labels(driver, r"round\d") == listed
    driver.click("round2")
    driver.settle()


def test_the_record_file_holds_the_deal_on_the_table(tmp_path):
    path = tmp_path / "deal.toml"
    driver = Driver(host=Desktop(path), paint=False, table="real-cards")
    for press, moves in (("start", 0), ("blind", 1), ("undo", 0)):
        driver.click(press)
        record = read_record_text(path.read_text())
        assert (record.deal.hands, len(record.actions)) == (((),) * 4, moves)


def test_no_line_of_the_copied_ledger_is_a_formula(monkeypatch):
    driver, copied = phone(), []
    monkeypatch.setattr(driver.host, "copy_text", lambda text, _done: copied.append(text))
    driver.click("real-cards")
    for person, name in enumerate(("=SUM(A1)", "+1", "-2", "@x\t=A1")):
        driver.click(f"person{person}.field")
        driver.type(name)
    driver.click("start", "ledger", "copy")
    assert "=SUM(A1)" in copied[0] and not re.search(r"(^|\t)\s*[=+@-]", copied[0], re.MULTILINE)


def test_done_keeps_a_game_that_was_typed_but_not_one_that_was_forgotten():
    driver = phone()
    driver.click("real-cards", "house-rules", "dealers-choice=own", "own.field")
    driver.type("Kiss-miss-bliss")
    driver.click("close")
    assert "Kiss-miss-bliss" in driver.label("house-rules")
    driver.click("house-rules", "dealers-choice=own", "own0.forget", "close")
    assert "Standard" in driver.label("house-rules")


def test_whoever_leaves_is_told_how_they_stand():
    driver = phone(4)
    driver.click("all-blind", "showdown", "all-accept", "wins0", "players", "person1.more", "person1.leave")
    assert driver.label("back1.about") == "Has left · −2"


def test_the_totals_are_a_press_from_the_second_podium_and_in_sight_at_the_set_up():
    driver, deal = phone(10), ("showdown", "all-accept", "wins0", "ledger", "end")
    driver.click(*deal)
    assert not driver.can("evenings")
    driver.click("new-evening", *deal, "evenings")
    assert driver.stage.title == "Kept evenings and totals"
    driver.click("close", "finish", "real-cards")
    for node in map(driver.stage.node, ("evenings", "house-rules")):
        assert node.visible.h == pytest.approx(node.box.h)


def test_a_thin_line_joins_each_name_in_the_chart_to_its_own_line():
    driver = phone(10)
    driver.click("showdown", "all-accept", "wins0", "ledger", "end")
    driver.scroll_to("ledger")
    driver.settle()
    driver.app.draw()
    for seat in range(10):
        name = next(node.box for node in driver.stage.nodes if node.id == f"chart{seat}.name")
        beside = (driver.surface.get_at((int(name.x) - 3, int(name.cy) + down))[:3] for down in range(-1, 7))
        smoothed = theme.mix(theme.seat_colour(seat), theme.NIGHT, 0.4)[:3]
        assert any(math.dist(pixel, smoothed) < 60 for pixel in beside), seat
