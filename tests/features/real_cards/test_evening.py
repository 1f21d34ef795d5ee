"""An evening of real cards as a value: its ledger, its Undo and its file."""

import json
import random

import pytest

from game.engine.cards import DECK
from game.engine.options import allowed, bet_range
from game.engine.rules import MOST_WILD_RANKS, RANGES, Rules
from game.engine.state import CHOICES, Action, Verb, wins
from game.engine.variations import MUFLIS, VARIATIONS
from game.features.real_cards import deal as evening_deal
from game.features.real_cards.deal import away_press, cards_press, moves_press
from game.features.real_cards.evening import MOST_DEALS, Evening
from game.features.real_cards.lineup import MOST_SEATS, Lineup
from game.features.real_cards.save import read_evening, write_evening
from game.storage.checks import NewerError
from game.text.players import Player
from game.ui.sheets.own_games import OwnGames
from tests.tools import SAMPLES

SAMPLE = SAMPLES / "evening_v1.json"


def started(people=3, choices=(), **rules):
    players = tuple(Player(name=f"P{person}") for person in range(people))
    return Evening(Lineup(players, tuple(range(people)), (), people - 1, Rules(**rules), choices)).next_deal()


def played(evening, *presses):
    for press in presses:
        evening = evening.next_deal() if press == "next" else evening.after(press)
    return evening


def any_rules(chance):
    rules = {key: chance.choice(values) for key, values in RANGES.items() if key != "seats"}
    wild = tuple(sorted(chance.sample(range(2, 15), chance.randint(1, MOST_WILD_RANKS))))
    return rules | {
        "wild": wild,
        "winner_deals": chance.random() < 0.5,
        "pot_limit": chance.choice((16, 64, 256)),
        "stack": chance.choice((20, 1000)),
    }


def any_press(deal, chance):
    table = deal.table
    if table.outcome:
        return "next"
    if deal.choosing:
        return chance.choice(deal.choices)
    if table.turn is not None and chance.random() < 0.05:
        return away_press(chance.choice(table.active))
    if table.comparison and (deal.game or chance.random() < 0.5):
        most = len(table.awaiting) if table.comparison.asker is None else 1
        return moves_press(wins(*chance.sample(table.awaiting, chance.randint(1, most))))
    if table.comparison:
        known = {*sum(deal.record.deal.hands, ()), deal.record.deal.joker}
        deck = [card for card in chance.sample(DECK, len(DECK)) if card not in known]
        hands = {seat: tuple(deck.pop() for _ in range(table.rules.hand_size)) for seat in deal.unknown}
        return cards_press(hands, deck.pop() if deal.needs_joker else None)
    verb = chance.choice([verb for verb in (*CHOICES, Verb.ACCEPT) if allowed(table, table.turn, verb)])
    amount = chance.choice(bet_range(table, table.turn)) if verb is Verb.BET else None
    return moves_press(Action(table.turn, verb, amount))


def any_lineup(evening, chance):
    lineup = evening.lineup
    person = chance.choice(lineup.order)
    changes = [
        lineup.joined(lineup.newcomer(evening.played)),
        *(lineup.joined(gone) for gone in evening.played - set(lineup.order)),
        lineup.left(person),
        lineup.rested(person, person not in lineup.resting),
        lineup.moved(person, 1),
        lineup._replace(dealer=person),
        lineup._replace(own=OwnGames(("1, 2 ka 4",), chance.choice(("", "1, 2 ka 4")), ("1, 2 ka 4",))),
        lineup._replace(rules=Rules(**any_rules(chance))),
    ]
    return chance.choice([change for change in changes if 2 <= len(change.playing) <= MOST_SEATS])


@pytest.mark.parametrize("people", RANGES["seats"])
@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (0, 2))])
def test_chips_are_conserved_and_every_press_can_be_undone(people, seed):
    chance = random.Random(f"{people} {seed}")
    evening = started(people, tuple(VARIATIONS.values()) if seed else (), **any_rules(chance))
    while len(evening.finished) < 8:
        if evening.finished and chance.random() < 0.03:
            at = chance.randrange(len(evening.finished))
            evening = evening.corrected(
                at, chance.sample(range(len(evening.deals[at].seats)), chance.randint(1, 2))
            )
        if chance.random() < 0.06:
            evening = evening.with_lineup(any_lineup(evening, chance))
        before, press = evening, any_press(evening.deal, chance)
        evening = played(evening, press)
        assert evening.undone().deals == before.deals
        assert played(evening.undone(), press) == evening
        table, record = evening.deal.table, evening.deal.record
        assert sum(table.chips) + (0 if table.outcome else table.pot) == sum(record.chips) + sum(table.loans)
        assert table == record.final().table and table.turn not in evening.deal.away
        assert sum(evening.ledger().values()) == 0
    assert any(evening.ledger().values())
    assert read_evening(write_evening(evening)) == evening
    while evening.can_undo:
        evening = evening.undone()
    assert len(evening.deals) == 1 and not any(evening.ledger().values())


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 6))])
def test_the_file_opens_after_any_mix_of_presses_undoing_and_changes_of_seat(seed):
    chance, evening = random.Random(seed), started(2)
    for _step in range(400):
        roll, table = chance.random(), evening.deal.table
        if roll < 0.4:
            evening = evening.with_lineup(any_lineup(evening, chance))
        elif roll < 0.55:
            for _undo in range(3):
                evening = evening.undone() if evening.can_undo else evening
        else:  # short deals, so that Undo often crosses from one to another
            evening = played(evening, "next" if table.outcome else f"{table.turn + 1} fold")
        assert evening.lineup.dealer in (None, *evening.lineup.order)
        assert read_evening(write_evening(evening)) == evening


def test_undo_does_not_give_the_deal_to_someone_who_has_left():
    evening = played(started(), "1 fold", "2 fold")
    evening = played(evening.with_lineup(evening.lineup.joined(3)._replace(dealer=3)), "next", "1 bet")
    evening = evening.with_lineup(evening.lineup.left(3)).undone().undone()
    evening = evening.with_lineup(evening.lineup.rested(0, True))
    assert evening.lineup.dealer is None and read_evening(write_evening(evening)) == evening


WON = ("1 fold", "2 fold")  # by the third seat


def test_the_deal_passes_clockwise_over_those_who_sit_out_or_leave():
    evening = played(started(4), *WON, "3 fold")
    assert evening.next_dealer == 0
    assert evening.with_lineup(evening.lineup.rested(0, True)).next_dealer == 1
    assert evening.with_lineup(evening.lineup.left(3).left(0)).next_dealer == 1
    assert evening.with_lineup(evening.lineup.moved(3, -1)).next_dealer == 2


def test_a_late_arrival_is_dealt_in_only_if_nobody_has_moved():
    fresh = played(started(3, (MUFLIS,)), "variation muflis")
    joined = fresh.with_lineup(fresh.lineup.joined(3)).deal
    assert (joined.seats, joined.dealer, joined.table.pot, joined.choosing) == ((0, 1, 2, 3), 2, 4, False)
    begun = fresh.after("1 fold")
    waiting = begun.with_lineup(begun.lineup.joined(3))
    assert waiting.deal == begun.deal and played(waiting, "2 fold", "next").deal.seats == (0, 1, 2, 3)


def test_whoever_leaves_keeps_one_line_and_a_mistaken_entry_keeps_none():
    evening = played(started(), *WON)
    evening = evening.with_lineup(evening.lineup.left(2).joined(3))
    evening = evening.with_lineup(evening.lineup.joined(4))
    evening = evening.with_lineup(evening.lineup.left(4))
    assert evening.ledger() == {2: 2, 3: 0, 0: -1, 1: -1}
    assert evening.lineup.newcomer(evening.played) == 4


def test_loans_count_against_the_ledger():
    evening = played(started(2, stack=20), "1 raise", "2 raise", "1 raise", "2 raise", "1 fold")
    assert evening.deal.table.loans == (0, 20) and evening.ledger() == {1: 11, 0: -11}
    assert evening.next_deal().deal.record.chips == (9, 51)


@pytest.mark.parametrize(
    "press",
    ["3 wins", "1+2 wins", "1 fold", "cards 1 As Ah Ad", "cards 1 As Ah Ad, 2 As 2c 3c", "cards", "", "x"],
)
def test_an_impossible_result_is_refused(press):
    with pytest.raises(ValueError):
        played(started(), "1 bet", "2 bet", "3 fold", "1 show").after(press)


def test_the_first_stored_form_opens_whole():
    evening = read_evening(SAMPLE.read_text())
    names = [person.name for person in evening.lineup.people]
    assert {names[person]: net for person, net in evening.ledger().items()} == {
        "Asha": -4,  # her pair lost a pot of 9 to a colour
        "किस्मत": 4,
        "Ravi": -1,
        "Dadi": 1,
    }
    assert evening.deal.table.rules.variation is MUFLIS and evening.deal.table.pot == 8


@pytest.mark.parametrize(
    "damage",
    [
        {"order": [0, 0, 1]},
        {"order": [0]},
        {"order": [0, 9]},
        {"resting": [0, 1]},
        {"dealer": True},
        {"people": [1, 2, 3, 4]},
        {"rules": None},
        {"deals": [{}]},
        {"deals": [[]] * (MOST_DEALS + 1)},
    ],
    ids=lambda damage: str(damage)[:30],
)
def test_a_damaged_file_is_refused(damage):
    with pytest.raises(ValueError):
        read_evening(json.dumps(json.loads(SAMPLE.read_text()) | damage))


@pytest.mark.parametrize(
    "presses", [["9 fold"], [1], ["1 bet"], ["variation joker"], ["cards 1 Zz"]], ids=str
)
def test_a_deal_that_could_not_have_been_played_is_refused(presses):
    fields = json.loads(SAMPLE.read_text())
    fields["deals"][0]["presses"] = presses
    with pytest.raises(ValueError):
        read_evening(json.dumps(fields))


def test_a_newer_file_is_told_from_a_damaged_one():
    with pytest.raises(NewerError):
        read_evening('{"version": 3}')


def test_a_load_plays_each_action_once_and_a_save_plays_none(monkeypatch):
    evening = started(2)
    for deal in range(60):
        evening = played(evening, f"{1 + deal % 2} fold", "next")
    applied, apply = [], evening_deal.apply
    monkeypatch.setattr(
        evening_deal, "apply", lambda state, action: applied.append(1) or apply(state, action)
    )
    text = write_evening(evening)
    assert not applied
    assert read_evening(text) == evening and len(applied) == 60
