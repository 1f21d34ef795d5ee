"""Each day's table and cards, and the Master's play of them. A day is a date's ordinal."""

from datetime import date
from hashlib import sha256
from typing import NamedTuple

from game.bots.base import decide
from game.bots.roster import bot_playing
from game.engine.job import Job
from game.engine.play import apply
from game.engine.record import Record
from game.engine.rules import Rules
from game.engine.shuffle import deal
from game.engine.variations import AK47, BEST_OF_FOUR, JOKER, MUFLIS, STANDARD, Variation
from game.features.match.model import Match, Setup, new_match
from game.features.progress.model import DayResult, Progress
from game.text.players import MASTER, Player
from game.text.reading import net

YOU, DEALS = 0, 12
POT_LIMIT = 64  # small, so that no one deal decides the day


class Weekday(NamedTuple):
    variation: Variation
    rivals: tuple[str, ...]
    room: str  # one of `looks.NIGHTS`


WEEK = (  # from Monday
    Weekday(STANDARD, ("chacha", "leela", "dev"), "dhanteras"),
    Weekday(MUFLIS, ("gopal", "nani"), "govardhan"),
    Weekday(AK47, ("tara", "vikram", "zoya", "chacha"), "chhoti-diwali"),
    Weekday(STANDARD, ("dev",), "bhai-dooj"),
    Weekday(JOKER, ("kabir", "meher", "leela"), "diwali"),
    Weekday(BEST_OF_FOUR, ("zoya", "gopal", "vikram", "nani"), "dhanteras"),
    Weekday(STANDARD, ("nani", "kabir", "tara", "chacha", "meher", "dev"), "diwali"),
)


def iso(day: int) -> str:
    return date.fromordinal(day).isoformat()


def weekday_of(day: int) -> Weekday:
    return WEEK[date.fromordinal(day).weekday()]


def match_of(day: int) -> Match:
    """Its seed is 1 more than the first twelve hex digits of the SHA-256 of a text such as `daily:2026-11-08`."""
    variation, rivals, _room = weekday_of(day)
    rules = Rules(seats=len(rivals) + 1, pot_limit=POT_LIMIT, variation=variation)
    seed = int(sha256(f"daily:{iso(day)}".encode()).hexdigest()[:12], 16) + 1
    return new_match(Setup(rules, (Player(), *map(Player, rivals)), deals=DEALS), seed)


def dealt(day: int, at: int) -> Record:
    """That deal of the day, counted from 0, before any move."""
    match = match_of(day)
    rules, dealer = match.setup.rules, (match.dealer + at) % match.setup.rules.seats
    return Record(rules, deal(rules, (match.seed or 0) + at, dealer), dealer)


def played_by_master(record: Record, rivals: tuple[str, ...]) -> Job[Record]:
    """The deal with the Master in the player's seat. Like any bot, it is shown only that seat's view."""
    bots, state = [bot_playing(name) for name in (MASTER, *rivals)], record.final()
    while (seat := state.table.turn) is not None:
        state = apply(state, decide(bots[seat], state, seat, record.deal.seed or 0))
        yield
    return record._replace(actions=tuple(move.action for move in state.table.moves))


def won_in(record: Record) -> int:
    """What the player's seat won or lost in a finished deal."""
    return int(net(record.final().table, YOU))


def result_of(progress: Progress, day: int) -> DayResult:
    return progress.daily_matches.get(iso(day), DayResult())
