"""Rounds that stop where the coach has a tip. They are searched for, so that new weights find others."""

from functools import cache

from game.bots.base import decide
from game.bots.roster import bot_playing
from game.coach.judge import coach_bot, judge
from game.coach.tips import tip_for
from game.engine.play import apply
from game.engine.record import Habit, Record
from game.engine.rules import Rules
from game.engine.shuffle import deal
from game.engine.view import view_of
from game.features.match.model import Setup, new_match
from game.features.match.save import Save
from game.text.players import Player

RULES = Rules(seats=2)
KNOWN_FOR = {"folds": "leela", "calls": "chacha", "bluffs": "dev"}


def tips(kind, deals=400):
    """Each record ends with seat 1 on turn, against the character who has that habit."""
    bots, habits = [coach_bot(), bot_playing(KNOWN_FOR[kind])], (Habit(1, kind, 14, 17),)
    for seed in range(1, deals):
        record = Record(RULES, deal(RULES, seed, 0), 0, (RULES.stack_chips,) * 2, habits=habits)
        state = record.final()
        while (seat := state.table.turn) is not None:
            if seat == 0 and (tip := tip_for(judge(view_of(state, 0)), habits)):
                yield record._replace(actions=tuple(move.action for move in state.table.moves)), tip
            state = apply(state, decide(bots[seat], state, seat, seed))


@cache
def a_tip(kind):
    return next(tips(kind))


def sit_at_a_tip(driver, kind):
    record, tip = a_tip(kind)
    match = new_match(Setup(RULES, (Player(), Player(KNOWN_FOR[kind]))), record.deal.seed)._replace(dealer=0)
    driver.game.settings.choose("coach", True)
    driver.start_match(Save(match, record, ()))
    driver.settle()
    return tip
