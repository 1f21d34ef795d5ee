"""The showdown, the result, and the rivals' reactions."""

import random
from hashlib import sha256

import pygame
import pytest

from game.engine.cards import DECK, cards
from game.engine.record import Record
from game.engine.rules import Rules
from game.engine.shuffle import Deal
from game.engine.variations import VARIATIONS
from game.features.match.model import Setup, new_match
from game.features.match.save import Save
from game.text.hands import card_name
from game.ui.art import CardFace
from tests.driver import Driver
from tests.play.test_privacy import disguised, random_rounds
from tests.tour import actions, against, classic

TICK = 1 / 60
# The last hand to turn is "?". Seat 1 makes the last move.
ENDINGS = {
    "a blind show": (["?", "Qc Qd 5s"], "", "show"),
    "a seen show": (["Qc Qd 5s", "?"], "1 look,1 bet,2 look,2 bet", "show"),
    "an agreed showdown": (["Qc Qd 5s", "Jc 8d 4s", "?"], "1 look,1 bet,2 showdown,3 accept", "accept"),
    "the pot limit": (
        ["?", "Qc Qd 5s", *(f"{rank}h {rank}s 2{suit}" for rank, suit in zip("3467", "cdhs", strict=True))],
        "1 bet,2 bet,3 bet,4 bet,5 bet,6 raise",
        "raise",
    ),
}


def seated(driver, record):
    players = against(record.rules.seats - 1)
    match = new_match(Setup(record.rules, players), None)._replace(dealer=record.dealer)
    driver.start_match(Save(match, record, ()))
    driver.settle()


def ended(ending, last_hand, **options):
    hands, played, press = ENDINGS[ending]
    dealt = Deal(tuple(cards(hand.replace("?", last_hand)) for hand in hands))
    driver = Driver((400, 700), suspense=True, **options)
    driver.game.settings.choose("coach", True)
    rules = Rules(seats=len(hands), pot_limit=16)
    seated(driver, Record(rules, dealt, rules.seats - 1, None, actions(played)))
    driver.heard = []
    driver.app._sound = lambda: (
        driver.heard.extend(driver.game.sounds.waiting),
        driver.game.sounds.waiting.clear(),
    )
    driver.click(press)
    assert driver.table.outcome
    return driver


def until_it_turns(driver, card):
    """All that is shown, spoken and sounded at each tick, until that card is face up."""
    noted = []
    while not any(isinstance(node.art, CardFace) and node.art.card == card for node in driver.stage.nodes):
        nodes = [(node.role, node.box, node.label, node.art, node.entrance) for node in driver.stage.nodes]
        pixels = len(noted) % 8 or sha256(pygame.image.tobytes(driver.surface, "RGB")).digest()
        noted.append((nodes, pixels, driver.heard[:], driver.stage.title))
        driver.wait(TICK)
    return noted


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("ending", ENDINGS)
def test_nothing_tells_who_won_before_the_last_hand_turns(ending, reduced_motion, tmp_path, monkeypatch):
    noted, winners = [], []
    for hand in ("Ac Ad Ah", "9c 7d 3d"):
        monkeypatch.setenv("TEEN_PATTI_HOME", str(tmp_path / hand))
        driver = ended(ending, hand, reduced_motion=reduced_motion)
        noted.append(until_it_turns(driver, cards(hand)[0]))
        winners.append(driver.table.outcome.winners)
    assert winners[0] != winners[1]
    assert len(noted[0]) > 20 and noted[0] == noted[1]


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_showdown_takes_about_three_seconds_and_says_the_same_without_motion(ending):
    said = []
    for reduced_motion in (False, True):
        driver, ticks = ended(ending, "9c 7d 3d", paint=False, reduced_motion=reduced_motion), 0
        told = len(driver.transcript) - 1
        while driver.game.showdown.running:
            driver.wait(TICK)
            ticks += 1
        assert 2.5 <= ticks * TICK <= 4
        said.append(driver.transcript[told:])
    assert said[0] == said[1] and len(said[0]) >= 4


@pytest.mark.parametrize("press", ["key", "tap"])
def test_any_press_skips_the_showdown_and_does_nothing_else(press):
    driver = ended("a seen show", "9c 7d 3d", paint=False)
    round = driver.game.stack.activity.round
    driver.wait(0.5)
    assert driver.game.showdown.running
    driver.key(pygame.K_x) if press == "key" else driver.tap((200, 20))
    assert not driver.game.showdown.running and not driver.game.stack.overlays
    assert driver.game.stack.activity.round is round and driver.label("result.net") == "You won 3"


def test_the_result_is_in_net_chips_and_then_the_table_draws_nothing():
    driver = ended("a seen show", "Ac Ad Ah")
    driver.until(lambda: driver.app.rest() is None)
    assert driver.label("status").startswith("You lost 5.")
    frames = driver.frames
    driver.wait(5)
    assert driver.frames == frames


@pytest.mark.parametrize("variation", VARIATIONS.values(), ids=str)
def test_a_hand_is_shown_and_spoken_in_one_order_however_it_was_dealt(variation):
    chance, driver = random.Random(3), Driver(paint=False)
    rules = Rules(seats=2, variation=variation, wild=(3, 9) if variation.name == "wild" else ())
    for _deal in range(4):
        size, shown = rules.hand_size, []
        *drawn, joker = chance.sample(DECK, 2 * size + 1)
        for hand in (drawn[:size], drawn[:size][::-1]):
            dealt = Deal((tuple(hand), tuple(drawn[size:])), joker if variation.turns_up else None)
            seated(driver, Record(rules, dealt, 1, None, actions("1 look")))
            faces = [node for node in driver.stage.nodes if isinstance(node.art, CardFace)]
            shown.append(
                [node.art for node in sorted(faces, key=lambda node: node.box.x) if node.art.card in hand]
            )
            places = [driver.label("status").index(card_name(art.card)) for art in shown[-1] if not art.wild]
            assert places == sorted(places) and driver.game.stack.activity.record.deal.hands[0] == tuple(hand)
        assert shown[0] == shown[1]


def test_a_pair_lies_together_highest_first():
    driver = Driver(paint=False)
    seated(
        driver,
        Record(Rules(seats=2), Deal((cards("5c Kd 5h"), cards("2c 3d 9h"))), 1, None, actions("1 look")),
    )
    faces = sorted(
        (node for node in driver.stage.nodes if isinstance(node.art, CardFace)), key=lambda node: node.box.x
    )
    assert [node.art.card.rank for node in faces] == [13, 5, 5] and "Pair" in driver.words


def reactions(records, driver):
    game, met = driver.game, []
    for record in records:
        seated(driver, record._replace(actions=()))
        for action in record.actions:
            game.stack.activity.round.play(action)
            game.runner._tell_of_move()
            met.append(game.reactions.reaction(game.runner.round.table))
    return met


def test_no_reaction_changes_when_hidden_cards_do(tmp_path, monkeypatch):
    chance = random.Random(2)
    records = [random_rounds(Rules(seats=4), seed, raises=3) for seed in range(1, 13)]
    met = []
    for side in (records, [disguised(record, None, chance) for record in records]):
        monkeypatch.setenv("TEEN_PATTI_HOME", str(tmp_path / str(len(met))))
        met.append(reactions(side, Driver(paint=False)))
    assert met[0] == met[1]
    lines = [reaction.words for reaction in met[0] if reaction.fresh]
    assert 2 <= len(lines) <= len(records) / 2 and len(set(lines)) == len(lines)
    assert {"sly", "surprised", "pleased", "glum"} <= {mood for reaction in met[0] for mood in reaction.moods}


def test_reactions_can_be_turned_off():
    driver = Driver(paint=False)
    driver.click("settings", "reactions=False", "close")
    met = reactions([random_rounds(Rules(seats=4), seed, raises=3) for seed in range(1, 5)], driver)
    assert not any(reaction.words or reaction.moods for reaction in met)


def test_pressing_a_rival_shows_their_style_and_what_they_were_seen_to_do():
    driver = Driver(paint=False)
    classic(driver, against(1), "1 bet,2 raise")
    driver.click("fold", "rival1")
    assert "Stays blind, and raises" in driver.words and "In 1 deal with you" in driver.words
    assert [driver.label(habit) for habit in ("raised", "folded")] == ["Raised: 1", "Folded: 0"]
    assert not driver.stage.node("shown") and "Last hand shown" not in driver.words
