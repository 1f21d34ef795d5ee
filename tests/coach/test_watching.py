"""Habits are found from public moves, and travel with the round."""

import json

import pytest

from game.bots.roster import bot_playing
from game.bots.simulate import play_round
from game.coach.watching import sightings
from game.engine.record import Habit, Record
from game.engine.rules import Rules
from game.features.match.kept import KeptDeal, kept_fields, read_kept
from game.play.habits import habits_of
from game.play.round import PastRound, RoundInfo
from game.play.rounds_played import RoundsPlayed
from game.records.actions import spell_action
from game.records.link import read_link, write_link
from game.records.toml import read_record_text, write_record
from game.text.players import Player
from tests.coach.rounds import practice
from tests.driver import Driver

FOLDS_TO_A_RAISE = practice("1 raise, 2 look, 2 fold, 3 look, 3 bet, 1 fold", rules=Rules())
HABITS = (Habit(1, "folds", 8, 10), Habit(2, "calls", 19, 20))


def seen_in(record):
    return list(sightings([state.table for state in record.states()]))


def played(bots, seed):
    rules = Rules(seats=len(bots))
    table, deal = play_round(list(map(bot_playing, bots)), rules, seed)
    return Record(rules, deal, table.dealer, None, tuple(move.action for move in table.moves))


def test_a_deal_counts_once_for_each_seat_that_met_a_raise():
    record = practice("1 raise, 2 look, 2 bet, 3 look, 3 bet, 1 raise, 2 fold, 3 bet, 1 fold", rules=Rules())
    assert [(one.seat, one.did) for one in seen_in(record) if one.kind == "folds"] == [(1, True), (2, False)]
    unraised = practice("1 bet, 2 look, 2 fold, 3 fold", rules=Rules())
    assert not [one for one in seen_in(unraised) if one.kind == "folds"]


def test_a_habit_needs_evidence_and_belongs_to_the_player_and_not_the_seat():
    asha, ravi, you = Player(name="Asha"), Player(name="Ravi"), Player()
    rounds, moved = RoundsPlayed(), RoundInfo((asha, ravi, you))
    rounds.rounds.extend([PastRound(FOLDS_TO_A_RAISE, RoundInfo((you, asha, ravi)))] * 3)
    assert habits_of(rounds, moved, 0) == []
    rounds.held.extend([rounds.rounds[0]] * 9)
    assert habits_of(rounds, moved, 0) == [Habit(0, "folds", 12, 12)]
    assert habits_of(rounds, moved, 1) == [Habit(1, "calls", 12, 12)]


def test_habits_travel_in_a_record_a_link_and_a_saved_match():
    record = played(["kabir", "leela", "chacha"], 5)._replace(habits=HABITS, chips=(1000,) * 3)
    assert read_record_text(write_record(record)).habits == read_link(write_link(record)).habits == HABITS
    kept = KeptDeal(
        (Player(), Player("leela"), Player("chacha")),
        record,
        ",".join(map(spell_action, record.actions)),
        False,
    )
    assert read_kept(json.loads(json.dumps([kept_fields(kept)])), record.rules, 1) == (kept,)


@pytest.mark.parametrize("line", ["4 folds 8/10", "0 folds 8/10", "2 folds 11/10", "2 sings 8/10", "many"])
def test_a_comment_that_makes_no_sense_is_passed_over(line):
    assert read_record_text(f"seed = 1\n# habits: {line}\n").habits == ()


def test_a_round_at_the_table_notes_the_rivals_habits_and_their_sheet_tells_them():
    driver = Driver(paint=False)
    folded = practice("1 raise, 2 look, 2 fold, 3 look, 3 bet, 1 fold")
    driver.game.played.rounds.extend([PastRound(folded, driver.practice.round.info)] * 12)
    driver.click("bet")
    assert driver.practice.record.habits == (Habit(1, "folds", 12, 12), Habit(2, "calls", 12, 12))
    driver.click("rival1")
    assert "Mira has folded in 12 of 12 deals" in driver.words
