"""Two games that differ in every hand that the viewer may not know must offer exactly the same."""

import random
from hashlib import sha256

import pygame
import pytest

from game.engine.cards import DECK
from game.engine.options import allowed
from game.engine.record import Record
from game.engine.rules import PRACTICE, Rules
from game.engine.shuffle import Deal, deal
from game.engine.state import Action, State, Status, Verb
from game.engine.strength import strength_under
from game.engine.view import view_of
from game.features.match.model import Setup, new_match
from game.features.match.save import Save
from game.host.desktop import Desktop
from game.play.round import Round
from game.play.stack import Activity
from game.text.players import Player
from game.ui.art import CardFace
from tests.driver import Driver
from tests.tour import classic

FAMILY = (Player(name="Asha"), Player(name="Bina"), Player("zoya"), Player(name="Chitra"))
SIZE = (400, 700)
# Pressing these leaves the round, or would play a move whose result depends on the cards.
NOT_FOLLOWED = {
    *Verb,
    "take",
    "next-deal",
    "end",
    "practice",
    "classic",
    "new-deal",
    "skip",
    "coach",
    "settings",
}


class Watched(Desktop):
    """Notes everything that leaves the game."""

    def __init__(self):
        super().__init__()
        self.sent = []

    def __getattribute__(self, name):
        if name in ("save_file", "save_picture", "copy_link", "copy_text", "round_changed", "open_guide"):
            return lambda *values: self.sent.append([value for value in values if not callable(value)])
        return super().__getattribute__(name)


def random_rounds(rules, seed, raises=0):
    """A whole round's record, with a leaning to sideshows."""
    chance = random.Random(seed)
    record = Record(rules, deal(rules, seed, rules.seats - 1), rules.seats - 1)
    verbs = [*[Verb.LOOK, Verb.SIDESHOW, Verb.ACCEPT] * 4, *[Verb.BET] * 3, Verb.FOLD, Verb.SHOW, Verb.REFUSE]
    verbs += [Verb.RAISE] * raises
    while (table := record.final().table).turn is not None:
        verb = chance.choice([verb for verb in verbs if allowed(table, table.turn, verb)])
        record = record._replace(actions=(*record.actions, Action(table.turn, verb)))
    return record


def may_see(record, viewer):
    """Whose cards the rules let that seat see, worked out from the actions and not from the game's own view."""
    table, seen = record.final().table, set()
    for seat, verb, _amount in record.actions:
        if verb is Verb.LOOK and seat == viewer:
            seen.add(seat)
        elif verb in (Verb.SIDESHOW, Verb.SHOWDOWN):
            asked, asker = verb, seat
        elif verb is Verb.ACCEPT and asked is Verb.SIDESHOW and viewer in (asker, seat):
            seen |= {asker, seat}
    still_in = {seat for seat, status in enumerate(table.status) if status is not Status.FOLDED}
    if table.outcome and record.rules == PRACTICE:
        return set(range(record.rules.seats))
    return seen | (still_in if table.outcome and len(still_in) > 1 else set())


@pytest.mark.parametrize("seed", range(1, 21))
def test_each_seat_and_an_onlooker_see_just_the_hands_that_the_rules_allow(seed):
    whole = random_rounds(Rules(seats=5), seed)
    for played, state in enumerate(whole.states()):
        for viewer in (None, *range(5)):
            shown = {seat for seat, hand in enumerate(view_of(state, viewer).hands) if hand}
            assert shown == may_see(whole._replace(actions=whole.actions[:played]), viewer), (played, viewer)


def disguised(record, viewer, chance):
    """The same betting and the same results, with another seed and every unknown hand changed."""
    state = record.final()
    known = [hand if seat in may_see(record, viewer) else None for seat, hand in enumerate(record.deal.hands)]
    deck = [card for card in DECK if not any(card in hand for hand in known if hand)]
    strength = strength_under(record.rules)
    while True:
        cards = iter(chance.sample(deck, len(deck)))
        hands = tuple(hand or (next(cards), next(cards), next(cards)) for hand in known)
        other = record._replace(deal=Deal(hands, None, record.deal.seed + 1000))
        changed = all(
            hand or strength(a) != strength(b)
            for hand, a, b in zip(known, hands, state.deal.hands, strict=True)
        )
        try:
            if changed and other.final().table == state.table:
                return other
        except Exception:  # a sideshow went the other way, so a later action is illegal
            continue


def on_offer(driver, depth=2):
    """Every node, pixel and pause here, and on each screen that a press leads to."""
    driver.settle()
    driver.wait(0)
    nodes = [
        (node.role, node.box, node.label, node.art, node.reason, node.value, node.entrance)
        for scene in driver.stage.visible
        for node in scene.nodes
    ]
    pixels = sha256(pygame.image.tobytes(driver.surface, "RGB")).digest()
    found = [nodes, pixels, driver.game.runner.ticks_to_next_move, driver.host.sent[:]]
    shown = len(driver.game.stack.overlays)
    for id in [node.id for node in driver.controls if depth and node.id not in NOT_FOLLOWED]:
        if driver.can(id) and id not in (
            "close",
            "continue",
            "not-now",
            "less",
            "more",
            "learn",
            "circuit",
            "real-cards",
        ):
            driver.stage.node(id).intent()
            driver.game.changed()
            if len(driver.game.stack.overlays) >= shown:
                found.append(on_offer(driver, depth - 1 if len(driver.game.stack.overlays) > shown else 0))
            else:
                found.append(on_offer(driver, 0))
                driver.stage.node("menu").intent()
            del driver.game.stack.overlays[shown:]
            driver.game.changed()
    return found


def in_match(record, showing, home, monkeypatch):
    monkeypatch.setenv("TEEN_PATTI_HOME", str(home))
    driver = Driver(SIZE, host=Watched(), seed=1)
    driver.game.settings.choose("coach", True)
    match = new_match(Setup(record.rules, FAMILY), None)._replace(dealer=record.dealer)
    *before, last = record.actions
    driver.start_match(Save(match, record._replace(actions=tuple(before)), ()))
    round = driver.game.stack.activity.round
    round.play(last)
    driver.game.runner._tell_of_move()
    if showing:
        driver.game.stack.activity.viewer.show_cards()
    return driver


@pytest.mark.parametrize("seed", [8])
def test_no_screen_of_a_family_match_depends_on_a_hidden_hand(seed, tmp_path, monkeypatch):
    whole, chance, met = random_rounds(Rules(seats=4), seed), random.Random(seed), set()
    for played in range(1, len(whole.actions) + 1):
        record = whole._replace(actions=whole.actions[:played])
        for showing in (False, True):
            homes = [tmp_path / f"{played}-{showing}-{side}" for side in "ab"]
            driver = in_match(record, showing, homes[0], monkeypatch)
            round, viewer = driver.game.stack.activity.round, driver.game.stack.activity.viewer
            kind = (
                showing,
                bool(viewer.view.hand),
                bool(round.yet_to_see),
                bool(round.table.outcome),
                viewer.actor is None,
            )
            if kind not in met:
                met.add(kind)
                ours = on_offer(driver)
                other = disguised(record, viewer.actor if showing else None, chance)
                assert ours == on_offer(in_match(other, showing, homes[1], monkeypatch)), (played, showing)
    assert {(True, True, True, False, False), (False, False, False, True, True)} <= met


@pytest.mark.parametrize("move", ["bet", "raise", "fold"])
def test_a_move_hides_the_cards_before_the_next_persons_turn(move):
    driver = Driver(paint=False)
    classic(driver, FAMILY, "1 look,1 bet,2 look,2 bet,3 bet,4 bet")
    for presses, cards in ((("look", "take"), 3), ((move,), 0)):
        driver.click(*presses)
        assert sum(isinstance(node.art, CardFace) for node in driver.stage.nodes) == cards


def test_no_screen_of_a_practice_round_depends_on_a_hidden_hand(tmp_path, monkeypatch):
    whole, chance = random_rounds(PRACTICE, 4), random.Random(1)
    for played in range(len(whole.actions)):
        record, offered = whole._replace(actions=whole.actions[:played]), []
        for dealt in (record, disguised(record, 0, chance)):
            driver = Driver(SIZE, host=Watched(), seed=1)
            driver.game.settings.choose("coach", True)
            driver.practice.put_on_table(Round(dealt, driver.practice.round.info))
            driver.game.stack.start(driver.practice)
            driver.host.sent.clear()  # --record is asked for by name, and holds the hands
            offered.append(on_offer(driver, depth=2 if played == 2 else 0))
        assert offered[0] == offered[1], played


@pytest.mark.slow
def test_a_screen_holds_no_deal_record_or_round():
    def parts(value):
        yield value
        for part in value.values() if isinstance(value, dict) else value if isinstance(value, tuple) else ():
            yield from parts(part)

    from tests.tour import tour

    driver = Driver(paint=False)
    for name in tour(driver):
        for layer in driver.game.layers():
            assert not [
                part
                for part in parts(layer.screen)
                if isinstance(part, Deal | Record | State | Round | Activity)
            ], name


def share_is_offered(driver):
    driver.click("more-result")
    offered = driver.can("share")
    driver.click("close")
    return offered


def faces(driver):
    return [node for node in driver.stage.nodes if isinstance(node.art, CardFace)]


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (1280, 720)], ids=str)
def test_no_run_of_taps_on_one_spot_of_the_controls_turns_up_a_card(size):
    people, played = (
        (Player(name="Asha"), Player(name="Bina"), Player(name="Chitra")),
        "1 look,1 bet,2 look,2 bet,3 look",
    )
    driver = Driver(size, paint=False)
    classic(driver, people, played)
    boxes = [node.box for node in driver.controls if node.id in ("look", "bet", "fold", "sideshow")]
    for x, y in [(box.cx, y) for box in boxes for y in (box.y + 2, box.bottom - 2)]:
        classic(driver, people, played)
        for _tap in range(5):
            driver.tap((x, y))
            driver.wait(0.5)
            assert driver.table.outcome or not faces(driver)


def test_no_run_of_enters_turns_up_a_card():
    driver = Driver(paint=False)
    for id in ("look", "bet", "sideshow", "fold"):
        classic(
            driver, (Player(name="Asha"), Player(name="Bina"), Player()), "1 look,1 bet,2 look,2 bet,3 look"
        )
        driver.tab_to(id)
        for _press in range(6):
            driver.wait(0.5)
            driver.key(pygame.K_RETURN)
            assert driver.table.outcome or not faces(driver)


def test_the_review_the_seed_and_the_tally_come_once_the_match_has_ended(tmp_path):
    kept = tmp_path / "round.toml"
    driver = Driver(paint=False, host=Desktop(kept))
    before = kept.read_text()
    classic(driver, FAMILY[:2])
    driver.click("fold")
    assert not driver.can("review") and not share_is_offered(driver) and kept.read_text() == before
    assert "123" not in driver.words and not driver.game.played.dealt and not driver.game.played.rounds
    driver.click("standings", "end", "end-match", "close")
    assert driver.can("review") and share_is_offered(driver) and driver.game.played.dealt.total() == 2
    assert [past.record for past in driver.game.played.rounds] == [driver.game.stack.activity.record]
