"""Actions as people type them: a seat or a name, a word for the move, and perhaps an amount."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from game.engine.options import Refusal, price, refusal
from game.engine.rules import RANGES
from game.engine.state import Action, Status, Table, Verb, wins
from game.records import said
from game.records.plain import InputError, meaning, plain, quoted, whole_number, words
from game.text.language import N_, _, catalogue
from game.text.refusals import broken_rule


class Word(NamedTuple):
    verb: Verb
    needs: Status | None = None  # the word means another price to a seat in the other state


# The labels on the buttons, which are read in each of the game's languages. Later ones prevail.
BUTTONS = {
    N_("Look at cards"): Word(Verb.LOOK),
    N_("Look"): Word(Verb.LOOK),
    N_("Raise"): Word(Verb.RAISE),
    N_("Fold"): Word(Verb.FOLD),
    N_("Show"): Word(Verb.SHOW),
    N_("Sideshow"): Word(Verb.SIDESHOW),
    N_("Showdown"): Word(Verb.SHOWDOWN),
    N_("Accept"): Word(Verb.ACCEPT),
    N_("Refuse"): Word(Verb.REFUSE),
    N_("Blind"): Word(Verb.BET, Status.BLIND),
    N_("Chaal"): Word(Verb.BET, Status.SEEN),
}
_BETS = {"blind": Word(Verb.BET, Status.BLIND), "chaal": Word(Verb.BET, Status.SEEN)}
_LONGEST_PHRASE = 4  # words
_SEAT_WORDS = plain(said.SEAT).split()
_AND = ("+", "&", ",", *said.AND.split())
# No sign but these may lead an amount: "raise +2" and "raise ×2" mean something else.
_AMOUNT = re.compile(r"(.*?[^\d\s:=(\[.,–—-])(?:[:=(\[,–— ]|- |(?<! )-)*(-?\d(?:[\d,]*\d)?)[ )\].,;!।]*")


class Typed(NamedTuple):
    """An action, before it is checked against the table."""

    text: str
    action: Action
    needs: Status | None


@cache
def _vocabulary(code: str) -> dict[str, Word]:
    known = {
        _phrase(phrase): _BETS.get(move) or Word(Verb(move))
        for move, lines in said.MOVES.items()
        for phrase in ",".join(lines).split(",")
    }
    return known | {_phrase(catalogue(code).gettext(label)): word for label, word in BUTTONS.items()}


def _tokens(text: str) -> list[str]:
    """Words, numbers, and the marks that may join two seats."""
    return re.findall(r"\d+|[+&,]|[^\s\d+&,]+", " ".join(words(plain(text), keep="+&,")))


@lru_cache(maxsize=64)
def _phrase(text: str) -> str:
    return " ".join(token for token in _tokens(text) if token not in "+&,")


def read_seat(text: str, names: Sequence[str] = ()) -> int | None:
    """The seat, from 0, that a number or a name stands for. A bare number is never a name."""
    phrase = _phrase(text)
    if re.fullmatch(r"\d{1,9}", phrase):
        return int(phrase) - 1
    seats = {seat for seat, name in enumerate(names) if phrase and _phrase(name) == phrase}
    word, _space, number = phrase.partition(" ")
    if word in _SEAT_WORDS and re.fullmatch(r"\d{1,9}", number):
        seats.add(int(number) - 1)
    if len(seats) > 1:
        raise InputError(
            _("{name} could mean more than one seat; write the seat’s number", name=quoted(text))
        )
    return next(iter(seats), None)


def _seats(tokens: list[str], verb: Verb, names: Sequence[str]) -> list[int]:
    """Nothing unless every seat is known. Only `wins` may have several."""
    if (seat := read_seat(" ".join(tokens), names)) is not None:
        return [seat]
    parts = " ".join("+" if token in _AND else token for token in tokens).split("+")
    seats = [read_seat(part, names) for part in parts if part.strip()] if verb is Verb.WINS else []
    known = [seat for seat in seats if seat is not None and (seat == 0 or seat + 1 in RANGES["seats"])]
    return known if len(set(known)) == len(seats) else []


@lru_cache(maxsize=1024)  # records repeat a few actions
def read_typed(text: str, names: tuple[str, ...] = ()) -> Typed:
    match = _AMOUNT.fullmatch(plain(text))
    amount = whole_number(match[2]) if match and match[1][-1] not in "+*×/^" else None
    tokens = _tokens(text if match is None or amount is None else match[1])
    while tokens and tokens[-1] in "+&,":
        tokens.pop()
    readings, stranger = [], False
    for start in range(max(1, len(tokens) - _LONGEST_PHRASE), len(tokens)):
        word = meaning(" ".join(tokens[start:]), _vocabulary)
        if word is None or (word.verb is Verb.WINS and amount is not None):
            continue
        if seats := _seats(tokens[:start], word.verb, names):
            action = wins(*seats) if word.verb is Verb.WINS else Action(seats[0], word.verb, amount)
            readings.append(Typed(text, action, word.needs))
        stranger = True
    if len(readings) == 1:
        return readings[0]
    if readings:
        raise InputError(
            _("{name} could mean more than one seat; write the seat’s number", name=quoted(text))
        )
    if stranger:
        raise InputError(
            _(
                "{text} names nobody at the table; start it with a seat’s number, or a name from names",
                text=quoted(text),
            )
        )
    raise InputError(
        _(
            "{text} is not an action; write a seat and one of: {words}",
            text=quoted(text),
            words=", ".join(Verb),
        )
    )


def read_action(text: str) -> Action:
    return read_typed(text).action


def legal_action(typed: Typed, table: Table) -> Action:
    """The action as the engine takes it, or an InputError that gives its number and the rule it breaks."""
    action = typed.action
    raises = action.verb is Verb.RAISE and action.amount is not None
    if raises:
        action = action._replace(verb=Verb.BET)
    seat, why = action.seat, refusal(table, action)
    unclear = why in (None, Refusal.AMOUNT_OUT_OF_RANGE) and typed.needs not in (None, table.status[seat])
    if unclear and typed.needs is Status.SEEN:
        rule = _(
            'Chaal is a seen seat’s bet, and this seat has not looked. Put "{seat} look" before it, or write "{seat} blind".',
            seat=seat + 1,
        )
    elif unclear:
        rule = _(
            'This seat has looked, so it cannot bet blind. Write "{seat} chaal", or take out its look.',
            seat=seat + 1,
        )
    elif why:
        rule = broken_rule(table, action, why)
    elif raises and action.amount == price(table, seat, Verb.BET):
        rule = _('That is the smallest bet. Write "{seat} bet", or all that the raise paid.', seat=seat + 1)
    else:
        return action
    number = len(table.moves) + 1
    message = _(
        "action {number}, {action}, is illegal: {rule}", number=number, action=quoted(typed.text), rule=rule
    )
    raise InputError(message, number)


def spell_action(action: Action) -> str:
    if action.verb is Verb.WINS:
        return f"{'+'.join(str(seat + 1) for seat in action.winners)} {action.verb}"
    return f"{action.seat + 1} {action.verb}" + ("" if action.amount is None else f" {action.amount}")
