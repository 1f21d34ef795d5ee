"""Joining, playing and coming back, through the real server."""

import socket
from urllib.parse import urlsplit

import pytest

from game.engine.rules import Rules
from game.engine.variations import VARIATIONS
from game.features.phones.save import read_party, write_party
from game.text.language import catalogue, languages
from tests.driver import Driver
from tests.features.phones.family import NAMES
from tests.tools import SAMPLES


def listens(link):
    with socket.socket() as probe:
        return not probe.connect_ex(("127.0.0.1", urlsplit(link).port))


def said(family):
    return family.host.label("status")


def names(phone):
    return [one["name"] for one in phone.page.get("seats") or phone.page["people"]]


def test_the_first_to_join_starts_and_each_pays_the_price_on_the_button(family):
    asha = family.join("Asha")
    assert "start" in asha.buttons and "start" not in asha.can
    ravi = family.join("Ravi")
    assert "start" not in ravi.buttons
    family.press(asha, "start")
    first = family.on_turn
    assert first.cards == [None] * 3 and first.buttons["bet"]["label"] == "Blind"
    family.press(first, "raise")
    second = family.on_turn
    assert second is not first and first.can == ["look"]
    family.press(second, "look")
    assert all(second.cards) and (second.buttons["bet"]["label"], second.buttons["bet"]["price"]) == (
        "Chaal",
        4,
    )
    assert second.buttons["raise"]["amounts"] == [6, 8, 2]
    family.press(second, "raise", amount=6)
    assert first.page["pot"] == second.page["pot"] == family.host.table.pot == 1 + 1 + 2 + 6


def test_a_stale_repeated_or_borrowed_press_plays_nothing(family):
    family.start(2)
    first = family.on_turn
    stale = first.buttons["bet"]["press"]
    for _twice in range(2):
        first.send(press=stale)
    family.sync()
    first.send(press=family.on_turn.buttons["fold"]["press"])
    family.sync()
    family.press(family.on_turn, "bet")
    blind = first.buttons["bet"]["press"]
    first.send(press=stale)
    family.press(first, "look")
    first.send(press=blind)  # it would now cost twice what the button said
    family.sync()
    assert [move.action.verb.value for move in family.host.table.moves] == ["bet", "bet", "look"]


def test_a_match_reaches_its_podium_with_squaring_up_and_a_rematch(open_table):
    family = open_table(deals=1)
    asha, ravi = family.start(2)
    loser, winner = ("Asha", "Ravi") if family.on_turn is asha else ("Ravi", "Asha")
    family.fold_out()
    family.press(ravi, "next")
    assert asha.page["lines"] == ravi.page["lines"] == [f"{loser} hands 1 chip to {winner}"]
    family.click("square-up")
    assert f"{loser} hands 1 chip to {winner}" in family.host.words and asha.page["lines"]
    family.press(asha, "rematch")
    assert ravi.page["pot"] == 2 and not family.host.game.stack.overlays


def test_one_phone_plays_a_match_against_bots(open_table):
    family = open_table(deals=1)
    asha = family.join("Asha")
    family.press(asha, "add-bot", "start", "look")
    family.fold_out()
    family.press(asha, "next")
    assert sorted(names(asha)) == ["Asha", "Kabir"] and "rematch" in asha.can


def test_the_dealer_chooses_the_variation_on_their_phone(open_table):
    family = open_table(choices=(VARIATIONS["muflis"], VARIATIONS["best-of-four"]))
    asha, _ravi = family.start(2)
    first = family.on_turn
    family.press(first, "variation1")
    assert len(asha.cards) == 4
    family.fold_out()
    family.press(asha, "next")
    assert family.on_turn is not first
    family.press(family.on_turn, "variation0")
    assert "Muflis" in asha.page["title"]


def test_a_latecomer_waits_for_the_host_and_plays_from_the_next_deal(family):
    asha, _ravi = family.start(2)
    late = family.join("Asha")
    assert "seats" not in late.page and "Asha asks to join." in family.host.words
    family.click("let-in")
    assert (late.page["hand"]["name"], late.cards, late.can) == ("You play from the next deal.", [], [])
    family.fold_out()
    family.press(asha, "next")
    assert len(set(names(late))) == 3
    for phone in (asha, late):  # the match has numbered the namesakes
        family.press(phone, "look")
    assert all(late.cards + asha.cards) and late.cards != asha.cards


def test_a_phone_comes_back_to_its_cards_and_the_host_sees_who_is_away(family):
    asha, ravi = family.start(2)
    family.press(asha, "look")
    cards = asha.cards
    family.drop(asha)
    assert "Away: Asha." in family.host.words and ravi.page["seats"][0]["away"]
    family.come_back(asha)
    assert asha.cards == cards and "Away" not in family.host.words


def test_a_table_that_waits_for_a_lost_phone_offers_a_bot_and_then_misses_nobody(family):
    phones = family.start(3)
    seat = phones.index(family.on_turn)
    lost, other = phones[(seat + 1) % 3], phones[seat]
    family.drop(lost)
    assert not family.host.can("stand-in")
    family.press(other, "bet")
    assert f"{NAMES[(seat + 1) % 3]}’s phone is away." in family.host.words
    family.click("stand-in")
    family.until(lambda: family.host.table.turn != (seat + 1) % 3)
    for _this_deal_and_the_next in range(2):
        assert "Away" not in family.host.words and not any(one["away"] for one in other.page["seats"])
        family.fold_out()
        family.press(other, "next")


def test_the_shared_screen_tells_of_a_sideshow_for_one_move_more(family):
    for phone in family.start(3):
        family.press(phone, "look")
    for id in ("bet", "sideshow", "accept"):
        family.press(family.on_turn, id)
    assert "sideshow" in said(family)
    family.press(family.on_turn, "bet")
    assert "sideshow" in said(family) and "chaal" in said(family)
    family.press(family.on_turn, "bet")
    assert "sideshow" not in said(family)


def test_the_host_moves_a_seat_to_another_phone_and_the_old_one_loses_it(family):
    asha, _ravi = family.start(2)
    family.press(asha, "look")
    cards, spare = asha.cards, family.join("Spare")
    family.click("phones", "player0", "move0")
    assert spare.cards == cards and asha.page["screen"] == "join"


def test_a_bot_takes_a_seat_over_at_once_and_gives_it_back(family):
    phones = family.start(3)
    slow = family.on_turn
    seat = phones.index(slow)
    family.click("phones", f"player{seat}", "to-bot", "close")
    assert family.host.table.turn != seat and slow.can[-1:] != ["bet"] and "back" in slow.can
    family.fold_out()
    family.press(phones[seat - 1], "next")
    assert f"{NAMES[seat]} (bot)" in names(slow) and slow.cards == []
    family.press(slow, "back")
    family.fold_out()
    family.press(slow, "next")
    assert names(slow) == list(NAMES[:3]) and "look" in slow.can


def test_whoever_is_removed_folds_and_can_be_given_their_chips_back(family):
    phones = family.start(3)
    gone = family.on_turn
    seat = phones.index(gone)
    family.click("phones", f"player{seat}", "remove", "close")
    assert gone.page["screen"] == "join" and family.host.table.status[seat].value == "folded"
    family.fold_out()
    family.press(phones[seat - 1], "next")
    assert NAMES[seat] not in names(phones[seat - 1])
    gone.join("Again")
    family.sync()
    family.click("phones", "waiting0", "give2", "close")
    family.fold_out()
    family.press(gone, "next")
    assert [(one["name"], one["chips"]) for one in gone.page["seats"] if one["you"]] == [(NAMES[seat], "998")]


def test_someone_with_no_phone_plays_on_the_shared_screen(family):
    asha, host = family.join("Asha"), family.host
    family.click("add-person", "person.field")
    host.type("Dadi")
    family.click("seat", "start")
    if asha.page["yours"]:
        family.press(asha, "look", "bet")
    assert not any(host.game.stack.activity.screen().view.hands)
    family.click("look", "take")
    assert [bool(hand) for hand in host.game.stack.activity.screen().view.hands] == [False, True]
    family.click("bet")
    assert asha.page["yours"] and not any(host.game.stack.activity.screen().view.hands)


def test_an_eleventh_waits_but_a_person_takes_a_bots_seat(family):
    asha = family.join("Asha")
    family.press(asha, *["add-bot"] * 9)
    assert "add-bot" not in asha.can
    for name in NAMES[1:]:
        family.join(name)
    assert names(asha) == list(NAMES)
    assert family.join("Late").page["status"].startswith("Waiting") and len(names(asha)) == 10


def test_each_phone_has_its_own_language_and_says_the_turn_in_english_if_it_must(family):
    phones = {code: family.join(code, language=f"{code}-IN") for code in languages()}
    family.press(phones["en"], "start")
    for code, phone in phones.items():
        assert phone.buttons["look"]["label"] == catalogue(code).gettext("Look at cards")
        assert [listed for listed, _name in phone.page["languages"]] == languages()
        assert list(phone.page["aloud"]) == list(dict.fromkeys((code, "en")))
        assert phone.page["aloud"]["en"].endswith("turn.")
    assert phones["hi"].buttons["look"]["label"] == "पत्ते देखें"


def test_it_listens_only_while_the_table_is_open_and_a_resumed_match_keeps_its_phones(open_table):
    family = open_table()
    asha, ravi = family.start(2)
    family.press(asha, "look")
    cards, link = asha.cards, family.link
    family.close()
    assert not listens(link)
    family.host = Driver(paint=False)
    assert family.host.can("resume-phones") and not listens(link)
    family.host.click("resume-phones")
    family.come_back(ravi)
    family.come_back(asha)
    assert asha.cards == cards and ravi.cards == [None] * 3


def test_the_match_keeps_the_house_rules(open_table):
    family = open_table(rules=Rules(boot=5, sideshow=False))
    asha, *_others = family.start(3)
    assert asha.page["pot"] == 15 and "sideshow" not in asha.buttons


def test_the_released_party_opens_whole():
    text = (SAMPLES / "phones_v1.json").read_text("utf-8")
    party = read_party(text)
    assert write_party(party) == text
    assert party.player_on(party.phone_with("ab" * 16)).name == "Asha"
    for damage in (
        ('"port": 3333', '"port": 70000'),
        ('"code": "', '"code": "x'),
        ('"face": "person2"', '"face": ""'),
    ):
        with pytest.raises(ValueError):
            read_party(text.replace(*damage))


def test_a_game_that_cannot_host_says_where_to_find_it():
    driver = Driver(paint=False)
    driver.host.serving = None
    driver.click("phones")
    assert "desktop game" in driver.game.notices.text and not driver.game.stack.overlays
