"""Phones and the host press things at random, while people come, go and lose the network."""

import random

import pytest

from game.engine.variations import VARIATIONS
from tests.features.phones.family import NAMES

HOST_MAY = (
    "phones",
    "player",
    "waiting",
    "let-in",
    "give",
    "move",
    "to-",
    "take",
    "remove",
    "add-bot",
    "close",
)
HOST_MAY += ("continue", "look", "bet", "fold", "accept", "deal", "choose", "skip", "rematch", "square-up")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_the_table_never_fails_or_sticks(open_table, seed):
    choices = (VARIATIONS["joker"], VARIATIONS["999"]) if seed == 1 else ()
    family, chance, away, deals = open_table(deals=3, choices=choices), random.Random(seed), [], set()
    host, room = family.host, family.room
    family.start(3)
    for _ in range(700):
        host.let_it_think()
        roll, phone = chance.random(), chance.choice(family.phones)
        presses = [(one, id) for one in family.phones for id in one.can]
        clicks = [node.id for node in host.controls if node.id.startswith(HOST_MAY) and not node.reason]
        if roll < 0.02 and len(family.phones) < 6:
            family.visit()
        elif (
            roll < 0.1
            and phone.page["screen"] == "join"
            and not all(one["taken"] for one in phone.page["faces"])
        ):
            phone.join(chance.choice(("You", "Kabir", *NAMES[:2])))
        elif roll < 0.12 and len(family.phones) > 2:
            family.phones.remove(phone)
            phone.close()
            away.append(phone)
        elif roll < 0.2 and away:
            family.come_back(away.pop())
        elif (roll < 0.55 or not presses) and clicks:
            host.click(chance.choice(clicks))
        elif presses:
            family.press(*chance.choice(presses))
        family.sync(0.5)
        assert room.is_open
        if deal := room.deal:
            deals.add(deal.round.serial)
            wanted, hands = deal.round.wanted, deal.screen().view.hands
            if wanted is not None and deal.bots_may_move():
                assert wanted in deal.viewer.seats or room.has_phone(deal.round.players[wanted]), (
                    "nobody can move"
                )
            if not (deal.round.table.outcome or deal.viewer.seats):
                assert not any(hands)
    assert len(deals) > 4
