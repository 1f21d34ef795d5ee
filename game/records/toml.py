"""The round record: reading it, with every refusal, and writing it."""

import json
from typing import Any

from game.engine.cards import spell
from game.engine.play import IllegalActionError
from game.engine.record import Record
from game.engine.rules import PRACTICE, SETTINGS, Rules
from game.engine.shuffle import Deal, deal
from game.records.decode import read_toml
from game.records.typed import (
    InputError,
    plain,
    quoted,
    read_action,
    read_hand,
    read_joker,
    read_seed,
    refuse_repeats,
    spell_action,
)
from game.text.language import _
from game.text.refusals import broken_rule

FORMAT = 1
MOST_CHIPS = 10**12
_KEYS = ("format", "table", "seed", "hands", "actions")
_CLASSIC_KEYS = (*SETTINGS, "dealer", "chips", "joker")

Fields = dict[str, object]


def read_record(data: bytes) -> Record:
    typed = read_toml(data)
    fields = {plain(key): value for key, value in typed.items()}
    if len(fields) < len(typed):
        raise InputError(_("a key is given twice"))
    version = fields.get("format", FORMAT)
    if type(version) is int and version > FORMAT:
        raise InputError(
            _("format {version} is newer than this game reads; update the game", version=version)
        )
    _one_of(fields, "format", (FORMAT,), FORMAT)
    rules = _rules(fields)
    dealer = _one_of(fields, "dealer", tuple(range(1, rules.seats + 1)), rules.seats) - 1
    actions = tuple(read_action(text) for text in _texts(fields, "actions"))
    record = Record(rules, _deal(fields, rules, dealer), dealer, _chips(fields, rules), actions)
    try:
        record.final()
    except IllegalActionError as error:
        number = len(error.table.moves) + 1
        rule = broken_rule(error.table, error.action, error.why)
        action = quoted(spell_action(error.action))
        message = _("action {number}, {action}, is illegal: {rule}", number=number, action=action, rule=rule)
        raise InputError(message, number) from None
    return record


def write_record(record: Record) -> str:
    rules, dealt = record.rules, record.deal
    fields: Fields = {"format": FORMAT, "table": rules.table}
    if rules != PRACTICE:
        fields |= {key: getattr(rules, key) for key in SETTINGS} | {"variation": rules.variation.name}
        fields |= {"dealer": record.dealer + 1, "chips": record.chips}
    fields |= {"seed": dealt.seed, "hands": [spell(hand) for hand in dealt.hands]}
    fields |= {"joker": dealt.joker and str(dealt.joker), "actions": list(map(spell_action, record.actions))}
    # For these values, JSON's spelling is TOML's.
    return "".join(f"{key} = {json.dumps(value)}\n" for key, value in fields.items() if value is not None)


def _one_of(fields: Fields, key: str, choices: tuple[object, ...], default: object) -> Any:
    if key not in fields:
        return default
    value = fields[key]
    if isinstance(value, str | int):
        for choice in choices:
            if plain(str(value)) == str(choice).lower():
                return choice
    allowed = ", ".join(str(choice).lower() for choice in choices)
    raise InputError(
        _("{key} cannot be {value}; it is one of: {allowed}", key=key, value=quoted(value), allowed=allowed)
    )


def _texts(fields: Fields, key: str) -> list[str]:
    value = fields.get(key, [])
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise InputError(_("{key} must be a list of quoted texts", key=key))
    return value


def _rules(fields: Fields) -> Rules:
    classic = _one_of(fields, "table", ("practice", "classic"), "practice") == "classic"
    for key in fields:
        if key not in (*_KEYS, *_CLASSIC_KEYS):
            raise InputError(_("unknown key {key}", key=quoted(key)))
        if key in _CLASSIC_KEYS and not classic:
            raise InputError(_("the key {key} belongs to the Classic table", key=quoted(key)))
    if not classic:
        return PRACTICE
    usual = Rules(seats=len(_texts(fields, "hands")) or 3)
    return usual._replace(
        **{key: _one_of(fields, key, SETTINGS[key], getattr(usual, key)) for key in SETTINGS}
    )


def _deal(fields: Fields, rules: Rules, dealer: int) -> Deal:
    joker = read_joker(str(fields["joker"])) if "joker" in fields else None
    if joker and not rules.variation.turns_up:
        raise InputError(_("only the joker variation turns up a joker"))
    typed = _texts(fields, "hands")
    if "hands" in fields and len(typed) != rules.seats:
        raise InputError(_("there are {count} hands for {seats} seats", count=len(typed), seats=rules.seats))
    hands = tuple(read_hand(text, rules.hand_size) for text in typed)
    refuse_repeats(*hands, (joker,) if joker else ())
    if "seed" in fields:
        dealt = deal(rules, read_seed(str(fields["seed"])), dealer)
        if hands and list(map(set, hands)) != list(map(set, dealt.hands)):
            right = ", ".join(map(spell, dealt.hands))
            raise InputError(_("the hands disagree with the seed, which deals {hands}", hands=right))
        if joker and joker != dealt.joker:
            raise InputError(_("the joker disagrees with the seed, which turns up {card}", card=dealt.joker))
        return dealt._replace(hands=hands or dealt.hands)
    if not hands:
        raise InputError(_("a record needs a seed or hands"))
    if not joker and rules.variation.turns_up:
        raise InputError(_("the joker variation needs the turned-up card, as joker"))
    return Deal(hands, joker)


def _chips(fields: Fields, rules: Rules) -> tuple[int, ...] | None:
    chips = fields.get("chips")
    if chips is None:
        return None
    if not (
        isinstance(chips, list)
        and len(chips) == rules.seats
        and all(type(held) is int and 0 <= held <= MOST_CHIPS for held in chips)
    ):
        raise InputError(
            _("chips must be {seats} whole numbers from 0 to {most}", seats=rules.seats, most=MOST_CHIPS)
        )
    return tuple(chips)
