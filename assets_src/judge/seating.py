"""A compiled table, ready to be dealt: its rules, and who plays each seat."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from random import Random
from typing import Any

import numpy as np

from assets_src.judge.fast_bots import AS_ARUN, AS_EXPERT, AS_MIRA, AS_PERSON, AS_STYLE, FIRST_ROLE
from assets_src.judge.fast_table import TABLE, FastTable
from assets_src.judge.people import Person
from game.bots.betting import NO_LIMIT
from game.bots.sharp import STYLES
from game.bots.standing import standing_span
from game.bots.thinking import Style
from game.coach.rivals import kind_inputs
from game.engine.cards import DECK
from game.engine.play import start
from game.engine.rules import Rules
from game.engine.shuffle import Deal
from game.engine.strength import strength_under
from game.engine.variations import VARIATIONS

HANDS = 22100  # in each pool
DEALT = -1  # as a pool: the table has its hands already, and may be in mid-round
UNFORCED = -1  # as the hero's first choice

Player = (
    str | Style | Person | int
)  # a bot's name, a way of playing, or the number of one of the arena's roles
_POOLS = {name: number for number, name in enumerate(VARIATIONS)}
_NAMED = {"mira": AS_MIRA, "arun": AS_ARUN, "expert": AS_EXPERT}


def seated(rules: Rules, players: Sequence[Player], hero: int = 0) -> FastTable:
    """The first player acts first."""
    t: Any = np.zeros(1, TABLE)[0]
    for name in ("boot", "cap", "blind_limit", "sideshow", "show_blind"):
        t[name] = getattr(rules, name)
    t["seats"], t["hero"], t["forced"], t["top_stake"] = (
        len(players),
        hero,
        UNFORCED,
        rules.top_stake or rules.cap,
    )
    t["refusals"] = NO_LIMIT if isinstance(rules.sideshow_refusals, str) else rules.sideshow_refusals
    t["splits"], t["wilds"] = rules.show_tie == "split", rules.variation.is_wild is not None
    t["classic"] = rules.showdown
    t["pool"] = _POOLS.get(rules.variation.name, DEALT)  # a joined variation has no pool
    for seat, named in enumerate(players):
        player = STYLES.get(named, named) if isinstance(named, str) else named
        if isinstance(player, int):
            t["plays_as"][seat] = FIRST_ROLE + player
        elif isinstance(player, str):
            t["plays_as"][seat] = _NAMED[player]
        else:
            t["plays_as"][seat] = AS_STYLE if isinstance(player, Style) else AS_PERSON
            t["traits"][seat, : len(player)] = player
        if isinstance(player, str | Style):
            t["told"][seat] = kind_inputs(player)
    return t


@cache
def hand_pools() -> Any:
    """For each variation, in order: hands, as strength and standing span. Seats draw from a pool independently."""
    pools, random = [], Random(1)
    for rules in [Rules(variation=each) for each in VARIATIONS.values()]:
        joker = random.choice(DECK) if rules.variation.turns_up else None
        table, strength = start(rules, Deal((), joker), 0).table, strength_under(rules, joker)
        deck = [card for card in DECK if card != joker]
        drawn = (tuple(random.sample(deck, rules.hand_size)) for _ in range(HANDS))
        hands = drawn if joker or rules.hand_size > 3 else combinations(deck, 3)
        pools.append([(strength(hand), *standing_span(hand, table)) for hand in hands])
    return np.array(pools)
