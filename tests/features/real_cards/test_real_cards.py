"""Real cards and "Who wins?", through real input."""

import random
from collections import Counter

import pygame
import pytest

from game.engine.variations import JOKER
from game.features.real_cards import evening as limits
from game.records.toml import read_record_text, write_record
from tests.driver import Driver
from tests.tour.real_cards import NAMES, enter, evening


def table(people=3, **rules):
    driver = Driver(paint=False)
    evening(driver, people, **rules)
    return driver


def ledger(driver):
    """As the sheet shows it."""
    driver.click("ledger")
    shown = {node.id: node.label for node in driver.stage.nodes}
    driver.click("close")
    lines = [id.removesuffix(".net") for id in shown if id.endswith(".net")]
    return {shown[f"{line}.name"]: int(shown[f"{line}.net"].replace("−", "-")) for line in lines}


class Host:
    """Keeps the table on paper as well, by its own reckoning of the rules, and counts its presses."""

    def __init__(self, driver, names):
        self.driver, self.names, self.dealer = driver, list(names), names[-1]
        self.paper, self.chance = Counter(), random.Random(13)
        self.presses = self.moves = 0

    def press(self, *ids):
        self.presses += len(ids)
        self.driver.click(*ids)

    def pay(self, name, chips):
        self.paper[name] -= chips
        self.pot += chips

    def deal(self, interrupt=None):
        after = self.names.index(self.dealer) + 1
        active, seen, blinds = self.names[after:] + self.names[:after], set(), Counter()
        self.dealer, self.pot, stake, chance = active[0], 0, 1, self.chance
        for name in active:
            self.pay(name, 1)
        while len(active) > 1 and self.pot < 256:
            name, roll = active.pop(0), chance.random()
            if interrupt and self.pot > 14:
                interrupt = interrupt()
            assert self.driver.label("turn.name") == name and self.driver.label("pot.number") == str(self.pot)
            self.moves += 1
            if roll < 0.3:
                self.press("fold")
                continue
            if len(active) == 1 and (name not in seen or active[0] in seen):
                self.pay(name, stake * (1 + (name in seen)))
                self.press("show")
                active.append(name)
                break
            if roll < 0.4 and name in seen and active[-1] in seen and self.pot + 2 * stake < 256:
                self.pay(name, 2 * stake)
                winner = chance.choice((name, active.pop()))
                self.press("sideshow", "accept", f"wins{self.names.index(winner)}")
                active.append(winner)
                continue
            if roll > 0.9 and name in seen:
                stake *= 2
                self.press("raise")
            elif name in seen or blinds[name] == 4 or roll < 0.7:
                seen.add(name)
                self.press("chaal")
            else:
                blinds[name] += 1
                self.press("blind")
            self.pay(name, stake * (1 + (name in seen)))
            active.append(name)
        winner = chance.choice(active)
        if len(active) > 1:
            self.press(f"wins{self.names.index(winner)}")
        self.paper[winner] += self.pot
        self.winner = winner


@pytest.mark.slow
def test_nine_people_play_twenty_deals_and_the_ledger_equals_the_hosts(monkeypatch):
    driver = Driver((360, 640), paint=False)
    driver.click("real-cards")
    for person, name in enumerate(NAMES[:9]):
        driver.click(f"person{person}.field" if person < 4 else "add")
        driver.type(name)
    driver.click("person8.more", "person8.deal", "start")
    host = Host(driver, NAMES[:9])

    def wrong_press():
        host.driver.click("fold", "undo")
        assert host.driver.label("status").startswith("Taken back: ")

    def reload():
        host.driver = Driver((360, 640), paint=False)
        assert "Resume your evening?" in host.driver.words
        host.driver.click("resume")

    for deal in range(1, 21):
        host.deal({3: wrong_press, 12: reload}.get(deal))
        if deal == 7:
            host.driver.click("players", "add")
            host.driver.type(NAMES[9])
            host.driver.click("person9.more", "person9.up", "close")
            host.names.insert(8, NAMES[9])
        host.press("next-deal")
    assert host.driver is not driver
    assert ledger(host.driver) == dict(host.paper) and len(host.paper) == 10
    print(f"{host.presses / 20} presses a deal, for {host.moves / 20} turns")

    copied = []
    monkeypatch.setattr(host.driver.host, "copy_text", lambda text, done: (copied.append(text), done(True)))
    host.driver.click("ledger", "copy")
    assert all(
        f". {name}: {net:+}\n".replace("-", "−") in copied[0] for name, net in host.paper.items() if net
    )
    assert "20 deals" in copied[0] and "Ledger copied." in host.driver.words


def test_successive_players_press_quickly_but_a_double_tap_acts_once():
    driver = table(5)
    driver.wait(0.5)
    for id, pause, moves in (
        ("blind", 0.15, 1),
        ("blind", 0.3, 1),
        ("blind", 0.1, 2),
        ("fold", 0.1, 3),
        ("raise", 0, 4),
    ):
        driver.tap(driver.centre(id))
        driver.wait(pause)
        assert len(driver.table.moves) == moves


def test_a_double_tap_on_the_last_fold_does_not_deal_again():
    driver = table(2)
    driver.click("fold")
    driver.tap(driver.centre("next-deal"))
    assert driver.table.outcome


def test_chaal_from_a_blind_seat_is_one_press_and_one_undo():
    driver = table()
    before = driver.table
    assert driver.label("chaal") == "Chaal 2"
    driver.click("chaal")
    assert driver.table.pot == 5 and "Asha: SEEN." in driver.words
    driver.click("undo")
    assert driver.table == before and not driver.can("undo")


def test_undo_goes_back_into_the_deal_before_to_name_another_winner():
    driver = table(2)
    driver.press("show", "wins0", "next-deal", "blind", "undo", "undo", "undo", "wins1")
    assert ledger(driver) == {NAMES[1]: 2, NAMES[0]: -2}


@pytest.mark.parametrize(("tie", "splits"), [("asker-loses", False), ("split", True)])
def test_a_split_is_offered_only_where_a_tie_would_split(tie, splits):
    driver = table(2, show_tie=tie)
    driver.click("show")
    assert driver.can("split") == splits
    driver.click("enter")
    enter(driver, "As Kd 9c Ah Kc 9d")
    assert ("whoever asked loses" in driver.words) != splits
    driver.click("settle")
    assert driver.table.outcome.winners == ((0, 1) if splits else (1,))
    assert ("whoever asked loses" in driver.words) != splits


def test_a_sideshows_cards_are_kept_from_the_table_and_not_asked_for_twice():
    driver = table(variation=JOKER)
    driver.click("chaal", "chaal", "chaal", "sideshow", "accept", "enter")
    enter(driver, "5h As Ah 5d 2c 7d 9h")
    assert "Asha wins" in driver.words
    driver.click("settle")
    assert driver.table.active == [0, 1] and "Trail" not in driver.words
    driver.click("show", "enter")
    enter(driver, "7d")
    assert "already taken: Seven of diamonds" in driver.label("status")
    enter(driver, "Ks Kh Kd")
    driver.click("settle")
    assert "Trail A-A-A beats Trail K-K-K" in driver.label("status")
    record = read_record_text(write_record(driver.game.stack.activity.record))
    assert all(record.deal.hands) and record.final().table.outcome.winners == (0,)


def test_a_stale_window_loses_nothing_and_says_so():
    a, b = table(), Driver(paint=False)
    b.click("resume")
    a.click("raise")
    b.click("fold")
    assert b.table == a.table and "changed in another window" in b.words
    b.click("fold")
    a.click("ledger", "end", "end-evening")
    assert a.table == b.table and len(a.table.moves) == 2


def test_names_can_be_typed_straight_down_the_list():
    driver = Driver(paint=False, table="real-cards")
    driver.click("person0.field")
    for name in ("Asha", "Bharat", "Chitra", "Dev"):
        driver.type(name)
        driver.key(pygame.K_RETURN)
    driver.click("start")
    assert set(ledger(driver)) == {"Asha", "Bharat", "Chitra", "Dev"}


def test_the_table_names_the_dealer_the_agreement_and_the_question():
    driver = table()
    assert driver.label("status.line") == f"{NAMES[2]} deals. Everyone puts in 1."
    driver.click("showdown", "all-accept")
    assert (driver.label("status.line"), driver.label("turn.name")) == (
        "Everyone agreed to a showdown.",
        "Who won?",
    )
    driver.click("split")
    assert driver.label("turn.name") == "Who shares?"


def test_an_ending_can_be_taken_back_and_the_next_evening_remembers_the_table():
    table(boot=5).click("fold", "fold")
    driver = Driver(paint=False, table="real-cards")
    driver.click("end")
    driver.key(pygame.K_ESCAPE)
    driver.click("play-on")
    assert ledger(driver)[NAMES[2]] == 10
    driver.click("ledger", "end", "finish")
    assert not Driver(paint=False).game.stack.overlays
    driver.click("real-cards", "start")
    assert ledger(driver) == dict.fromkeys(NAMES[:3], 0) and driver.table.pot == 15


def test_a_full_evening_says_so_and_keeps_its_ledger(monkeypatch):
    monkeypatch.setattr(limits, "MOST_DEALS", 1)
    driver = table(2)
    driver.click("fold", "next-deal")
    assert "End this one from the Ledger" in driver.words and driver.table.outcome


def test_a_damaged_evening_is_set_aside(home):
    (home / "evening.json").write_text("{")
    assert "evening.json is damaged" in Driver(paint=False).words


def test_who_wins_follows_the_variation_and_names_a_repeated_card():
    driver = Driver(paint=False)
    driver.click("who-wins")
    enter(driver, "As Ah 9d Ah")
    assert "already taken: Ace of hearts" in driver.label("status")
    enter(driver, "3c 6d 2h")
    assert driver.label("status").startswith("Hand 1 wins. Pair A-A-9 beats High card 6-3-2")
    driver.click("variation", "variation=muflis", "close")
    assert driver.label("status").startswith("Hand 2 wins.")
    driver.click("variation", "variation=joker", "close")
    enter(driver, "3s")
    assert "Pair A-A-9 beats Pair 6-6-2" in driver.label("status")
    driver.click("hand2.1")
    enter(driver, "3d")
    assert driver.label("status").startswith("Hand 2 wins. Trail 2-2-2")


def test_a_deal_is_shared_with_its_names_only_when_asked(monkeypatch):
    driver, copied = table(), []
    monkeypatch.setattr(driver.host, "copy_text", lambda text, _done: copied.append(read_record_text(text)))
    driver.click("fold", "fold", "share", "copy", "names", "copy")
    assert [record.names for record in copied] == [(), tuple(NAMES[:3])]
    assert copied[0].final().table.outcome == driver.table.outcome
