"""The Master's strength, its weights, and its place at the table while they are on their way."""

import pytest

from game.bots.base import decide
from game.bots.learned.master import MASTER_FILE
from game.bots.learned.network import load_network
from game.bots.roster import bot_playing
from game.bots.simulate import simulate
from game.engine.rules import Rules
from game.host.desktop import Desktop
from tests.driver import Driver


class SlowHost(Desktop):
    """Its weights come, or fail to, when the test says so."""

    def __init__(self):
        super().__init__()
        self.waiting = []

    def load(self, part, done):
        self.waiting.append(done) if part == "weights" else done(True)

    def answer(self, came):
        waiting, self.waiting = self.waiting, []
        for done in waiting:
            done(came)


@pytest.mark.slow
@pytest.mark.parametrize("rival", ["blind-raise", "basic", "sharp"])
def test_the_master_cannot_be_bullied_and_beats_the_other_bots(rival):
    score = simulate(["master", rival, rival, rival], Rules(seats=4), 3000, 1)[0]
    assert score.mean > score.ci95


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data.replace(b"version 2", b"version 1"),
        lambda data: data.replace(b" rarity ", b" scarcity "),
        lambda data: data[:-100],
    ],
)
def test_weights_of_another_version_or_other_inputs_are_refused(tmp_path, spoil):
    (file := tmp_path / "old.weights").write_bytes(spoil(MASTER_FILE.read_bytes()))
    with pytest.raises(ValueError, match=r"old\.weights cannot be used.*train"):
        load_network(file)


def test_the_table_waits_for_the_master_who_then_plays():
    driver = Driver(paint=False, host=(host := SlowHost()))
    driver.click("settings", "opponents=master", "close", "bet")
    driver.wait(5)
    assert len(driver.table.moves) == 1
    host.answer(True)
    driver.play_out(choices=("bet", "look"))
    record = driver.practice.record
    moves = [
        (state, action) for state, action in zip(record.states(), record.actions, strict=False) if action.seat
    ]
    assert len(moves) > 3
    assert all(decide(bot_playing("master"), state, action.seat, 123) == action for state, action in moves)


def test_without_the_weights_a_stand_in_plays_and_the_coach_can_be_tried_again():
    driver = Driver(paint=False, host=(host := SlowHost()))
    driver.click("settings", "opponents=master", "close", "coach", "bet")
    driver.wait(1)
    host.answer(False)
    driver.wait(1)
    assert (
        "The Master could not be loaded" in driver.words and "The coach could not be loaded" in driver.words
    )
    driver.click("retry-coach")
    host.answer(True)
    driver.until(lambda: "Odds" in driver.words)
    driver.play_out(choices=("fold",))
    assert driver.table.outcome
