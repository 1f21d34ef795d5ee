"""The finished deals that a match keeps for review. They are written at every move, so their stored form is short."""

from typing import Any, NamedTuple

from game.engine.play import IllegalActionError
from game.engine.record import Record
from game.engine.rules import RANGES, Rules
from game.engine.shuffle import LARGEST_SEED, deal
from game.play.round import Round
from game.play.rounds_played import MOST_KEPT
from game.play.table_fields import read_player, stored_variation
from game.records.actions import read_action, spell_action
from game.records.habits import read_habits, write_habits
from game.records.toml import MOST_CHIPS
from game.storage.checks import among, listed, require
from game.text.players import Player, Players


class KeptDeal(NamedTuple):
    players: Players
    record: Record
    moves: str  # the record's actions, spelled once
    secret: bool  # until the match ends, since several people were in it by then


def keeping(kept: tuple[KeptDeal, ...], round: Round) -> tuple[KeptDeal, ...]:
    """With one more finished deal."""
    moves = ",".join(map(spell_action, round.record.actions))
    return (*kept, KeptDeal(round.players, round.record, moves, round.secret))[-MOST_KEPT:]


def kept_fields(kept: KeptDeal) -> object:
    players, record, moves, secret = kept
    dealt = record.rules.variation.name, record.dealer, record.chips, record.deal.seed
    return players, *dealt, moves, secret, *([write_habits(record.habits)] if record.habits else [])


def read_kept(value: Any, rules: Rules, played: int) -> tuple[KeptDeal, ...]:
    require(len(listed(value)) <= min(played, MOST_KEPT))
    return tuple(_read(one, rules) for one in value)


def _read(value: Any, rules: Rules) -> KeptDeal:
    seats, variation, dealer, chips, seed, moves, secret, *habits = listed(value)
    require(len(habits) <= 1 and all(isinstance(line, str) for line in habits))
    require(len(listed(seats)) == len(listed(chips)) and len(seats) in RANGES["seats"])
    require(all(type(number) is int and number >= 0 for number in (dealer, seed, *chips)))
    require(dealer < len(seats) and 0 < seed <= LARGEST_SEED and max(chips) <= MOST_CHIPS)
    require(isinstance(moves, str))
    players = tuple(read_player(dict(zip(Player._fields, listed(seat), strict=True))) for seat in seats)
    actions = tuple(map(read_action, moves.split(",")))
    require(all(action.seat < len(seats) for action in actions))
    try:
        rules = rules._replace(seats=len(seats), variation=stored_variation(variation))
        record = Record(rules, deal(rules, seed, dealer), dealer, tuple(chips), actions)
        require(record.final().table.outcome)
    except IllegalActionError:
        raise ValueError("not a deal that this game could have played") from None
    record = record._replace(habits=read_habits("".join(habits), len(seats)))
    return KeptDeal(players, record, moves, among(secret, (False, True)))
