"""Joining, leaving and handing a seat to a bot, and squaring up afterwards."""

import random
from collections import Counter

import pytest

from game.engine.rules import Rules
from game.engine.state import Action, Verb
from game.features.match.goal import Goal
from game.features.match.model import Setup, new_match
from game.features.match.save import Save, read_save, write_save
from game.features.match.seating import MOST_MEMBERS
from game.text.players import Player, face_of, names_of, people
from tests.driver import Driver
from tests.tour import FAMILY, against, classic

THREE = tuple(Player(name=name) for name in ("Asha", "Bina", "Chetan"))


def names(driver):
    return names_of(driver.game.stack.activity.round.players).seats


def change(driver, *presses):
    driver.click("standings", "players", *presses)


def test_a_latecomer_a_leaver_and_a_return_are_all_on_the_podium_and_square_up():
    driver = Driver(paint=False)
    classic(driver, THREE, "1 raise,2 bet,3 fold")
    driver.click("fold")  # Asha −3, Bina +4, Chetan −1
    change(driver, "member1.leave", "add-person")
    driver.type("Divya")
    driver = Driver(paint=False)
    driver.click("resume", "deal-again")
    assert names(driver) == ("Asha", "Chetan", "Divya") and driver.table.dealer == 0
    driver.click("raise", "fold", "fold")  # Chetan +2, the others −1
    change(driver, "member1.leave", "member0.leave", "close", "next-deal")
    assert names(driver) == ("Bina", "Chetan", "Divya") and driver.game.stack.activity.record.chips == (
        1004,
        1001,
        999,
    )
    driver.click("standings", "end", "end-match")
    assert driver.stage.title == "Bina wins!"
    for line in ("1. Bina: 1004 (+4)", "2. Chetan: 1001 (+1)", "3. Divya: 999 (−1)", "4. Asha: 996 (−4)"):
        assert line in driver.words
    assert "Biggest pot: 7. Bina, in deal 1" in driver.words and "Divya: lowest −1, highest 0" in driver.words
    driver.click("square-up")
    assert "Asha hands 4 chips to Bina" in driver.words and "Divya hands 1 chip to Chetan" in driver.words
    driver.click("close", "rounds", "round1")
    assert names_of(driver.game.stack.overlays[-2].past.info.players).seats == ("Asha", "Bina", "Chetan")


def test_a_bot_plays_a_persons_chips_until_they_take_the_seat_back():
    driver = Driver(paint=False)
    classic(driver, THREE[:2])
    change(driver, "member1.bot", "close", "close")
    assert names(driver) == ("Asha", "Bina")  # not in the middle of a deal
    driver.click("fold", "deal-again")
    assert names(driver) == ("Asha", "Bina (bot)") and driver.game.stack.activity.record.chips == (
        999,
        1001,
    )
    driver.play_out()
    chips = driver.table.chips
    assert not driver.can("review")  # it would show Bina's cards
    change(driver, "member1.bot", "close")
    assert f"Bina: {chips[1]}" in driver.words and "(bot)" not in driver.words
    driver.click("next-deal")
    assert names(driver) == ("Asha", "Bina") and driver.game.stack.activity.record.chips == chips
    assert not driver.progress.value.bests


def test_the_winner_deals_next_through_a_restart_and_the_deal_passes_on_if_they_leave():
    classic(Driver(paint=False), THREE, "1 fold,2 bet", winner_deals=True)
    driver = Driver(paint=False)
    driver.click("resume", "fold", "deal-again")
    assert names(driver)[driver.table.dealer] == "Bina"  # and not Asha, who is next round the table
    driver.click("bet", "fold", "fold")
    change(driver, "member2.leave", "close", "next-deal")
    assert names(driver)[driver.table.dealer] == "Asha"


def test_a_newcomer_added_by_a_slip_leaves_no_trace_and_two_must_stay():
    driver = Driver(paint=False)
    classic(driver, against(1))
    before = driver.saved.match.value
    change(driver, "add-person", "member2.leave", "member1.leave")
    assert "It takes two" in driver.label("reason") and driver.saved.match.value == before
    driver.click("close", "close", "fold", "standings", "end", "end-match")
    assert not driver.stage.node("square-up")  # there is nobody to square up with


@pytest.mark.parametrize("seed", range(6))
def test_whoever_comes_and_goes_each_total_is_the_sum_of_their_own_deals(seed):
    chance, totals, faces = random.Random(seed), Counter(), {}
    match = new_match(Setup(Rules(seats=3, stack=20, boot=3), THREE, deals=0), seed + 1)
    save = Save(match, match.dealt(), ())
    for number in range(40):
        deal = Goal(save).deal
        round, seating = deal.round, deal.seating
        while (seat := round.table.turn) is not None:
            round.play(
                Action(
                    seat, chance.choice((Verb.FOLD, Verb.RAISE)) if len(round.table.moves) < 4 else Verb.FOLD
                )
            )
        for seat, player in enumerate(round.players):
            totals[player.name or player.bot] += (
                round.table.chips[seat] - round.table.loans[seat] - round.record.chips[seat]
            )
        member = chance.randrange(len(seating.everyone))
        if chance.random() < 0.4 and seating.has_room and len(seating.everyone) < MOST_MEMBERS:
            seating = seating.joined(Player(name=f"Guest {number}"))
        elif member not in seating.seats:
            seating = seating.back(member) if seating.has_room else seating
        elif chance.random() < 0.5 and seating.can_spare_one:
            seating = seating.left(member)
        else:
            seating = (
                seating.taken_back(member) if seating.everyone[member].bot else seating.handed_over(member)
            )
        deal.save = deal.save._replace(coming=seating)
        assert read_save(write_save(deal.to_save())) == deal.to_save()
        save = deal.next_save(None, 0)
        owners = save.match.seating.owners
        assert list(save.match.gains) == [totals[player.name] for player in owners]
        assert all(sum(row) == 60 * len(owners) for row in save.match.history)
        assert all(faces.setdefault(at, face_of(owners, at)) == face_of(owners, at) for at in people(owners))
    assert len(set(faces.values())) == len(faces) > 3


def test_the_standings_show_at_once_who_has_joined_and_who_has_left():
    driver = Driver(paint=False)
    classic(driver, FAMILY[:3])
    driver.click("standings", "players", "member1.leave", "add-person")
    driver.type("Ravi")
    driver.click("close")
    assert driver.label("standing1").endswith("Has left") and driver.label("standing0").endswith("(0)")
    assert driver.label("standing3") == "1. Ravi: 1000 (0) New"
