"""The round record: reading it, with every refusal, and writing it."""

import json
import re
from typing import Any

from game.engine.cards import RANKS, UNKNOWN, Hand, spell
from game.engine.play import apply
from game.engine.record import Record
from game.engine.rules import CLASSIC, PRACTICE, RANGES, Rules
from game.engine.shuffle import Deal, deal
from game.records.actions import legal_action, read_seat, read_typed, spell_action
from game.records.cards import read_hand, read_joker, read_wild, refuse_repeats
from game.records.decode import TYPOGRAPHY, decode, not_a_record, read_toml
from game.records.fields import MOST_CHIPS, Fields, joined, one_of, read_chips, read_names, texts
from game.records.habits import read_habits, write_habits
from game.records.people import read_people, write_people
from game.records.plain import InputError, NewerFormatError, plain, quoted, read_seed, whole_number, words
from game.records.variation import read_variation
from game.text.language import _, ngettext

__all__ = ["FORMAT", "MOST_CHIPS", "read_record", "read_record_text", "write_record"]

FORMAT = 3
_KEYS = ("format", "table", "names", "seed", "hands", "actions")
_CLASSIC_KEYS = (*RANGES, "wild", "dealer", "chips", "joker")
# All that a game which reads only format 1 accepts.
_FORMAT_1 = {
    "seats": (2, 3, 4, 5, 6),
    "boot": (1, 2, 5, 10),
    "pot_limit": (64, 128, 256, 1024),
    "blind_limit": (0, 4),
    "sideshow": (True, False),
    "a23": ("second", "highest"),
    "variation": ("standard", "muflis", "ak47", "joker", "lowest-joker", "999", "best-of-four"),
}
# A game that reads only format 2 refuses these keys, so they are written only when they are not as usual.
_SINCE_FORMAT_3 = {key: getattr(CLASSIC, key) for key in ("chaal_limit", "sideshow_refusals")}


def read_record(data: bytes) -> Record:
    """From a file, in any of its encodings."""
    return read_record_text(decode(data))


def read_record_text(text: str) -> Record:
    fields = _fields(text)
    rules = _rules(fields)
    names = read_names(fields["names"], rules.seats) if "names" in fields else ()
    dealer = _dealer(fields.get("dealer", rules.seats), rules, names)
    chips = read_chips(fields["chips"], rules.seats) if "chips" in fields else None
    record = Record(
        rules, _deal(fields, rules, dealer), dealer, chips, (), names, read_habits(text, rules.seats)
    )
    record = record._replace(people=read_people(text, rules.seats))
    state = record.final()
    for typed in texts("actions", fields.get("actions", [])):
        state = apply(state, legal_action(read_typed(typed, names), state.table))
    return record._replace(actions=tuple(move.action for move in state.table.moves))


def write_record(record: Record) -> str:
    """In the lowest format that can hold the round, so that the oldest possible game can read it."""
    rules, dealt = record.rules, record.deal
    settings: Fields = {key: getattr(rules, key) for key in RANGES} | {"variation": rules.variation.name}
    old = all(dealt.hands) and not record.names and (rules == PRACTICE or _fits_format_1(settings))
    settings = {key: value for key, value in settings.items() if value != _SINCE_FORMAT_3.get(key)}
    new = settings.keys() & _SINCE_FORMAT_3 or len(rules.variation.parts) > 1
    fields: Fields = {"format": 1 if old else 3 if new else 2, "table": rules.table}
    if rules != PRACTICE:
        fields |= {key: settings[key] for key in (_FORMAT_1 if old else settings)}
        wild = " ".join(RANKS[rank - 2] for rank in rules.wild) if rules.variation.chooses else None
        fields |= {"wild": wild, "dealer": record.dealer + 1, "chips": record.chips}
    fields |= {"names": record.names or None, "seed": dealt.seed}
    fields |= {"hands": [spell(hand) or "?" for hand in dealt.hands]}
    fields |= {"joker": dealt.joker and str(dealt.joker), "actions": list(map(spell_action, record.actions))}
    lines = (f"{key} = {_spelled(value)}\n" for key, value in fields.items() if value is not None)
    return "".join(lines) + write_habits(record.habits) + write_people(record.people)


def _fits_format_1(settings: Fields) -> bool:
    return all(value in _FORMAT_1.get(key, [getattr(CLASSIC, key)]) for key, value in settings.items())


def _spelled(value: object) -> str:
    """For these values, JSON's spelling is TOML's. What the reader would tidy away in a name is escaped."""
    return json.dumps(value, ensure_ascii=False).translate({code: f"\\u{code:04x}" for code in TYPOGRAPHY})


def _fields(text: str) -> Fields:
    typed = read_toml(text)
    spellings = {key: "_".join(words(plain(key))) for key in list(typed)[:100]}
    fields = {name: typed[key] for key, name in spellings.items()}
    version = whole_number(fields.get("format", FORMAT))
    if version and version > FORMAT:
        raise NewerFormatError(
            _("format {version} is newer than this game reads; update the game", version=version)
        )
    one_of("format", fields.get("format", FORMAT), range(1, FORMAT + 1))
    known = (*_KEYS, *_CLASSIC_KEYS)
    if fields and not any(name in known for name in fields):
        raise not_a_record()
    for key, name in spellings.items():
        if name not in known:
            raise InputError(
                _("unknown key {key}; the keys are: {keys}", key=quoted(key), keys=", ".join(known))
            )
    if len(fields) < len(typed):
        raise InputError(_("a key is given twice"))
    if isinstance(hands := fields.get("hands"), list):
        fields["hands"] = list(map(joined, hands))
    return fields


def _rules(fields: Fields) -> Rules:
    hands = texts("hands", fields.get("hands", []))
    if one_of("table", fields.get("table", "practice"), ("practice", "classic")) == "practice":
        if key := next((key for key in fields if key in _CLASSIC_KEYS), None):
            raise InputError(
                _('the key {key} belongs to the Classic table; write table = "classic"', key=quoted(key))
            )
        if any(map(_unknown, hands)) or (len(hands) != PRACTICE.seats and len(hands) in RANGES["seats"]):
            raise InputError(
                _('the Practice table has three known hands; for others, write table = "classic"')
            )
        return PRACTICE
    if hands and "seats" not in fields and len(hands) not in RANGES["seats"]:
        raise InputError(_("a table has 2 to 10 hands, not {count}", count=len(hands)))
    given: dict[str, Any] = {
        key: read_variation(fields[key]) if key == "variation" else one_of(key, fields[key], choices)
        for key, choices in RANGES.items()
        if key in fields
    }
    rules = Rules(seats=len(hands) or CLASSIC.seats)._replace(**given)
    if rules.variation.chooses != ("wild" in fields):
        raise InputError(
            _('variation = "wild" goes with its ranks, such as wild = "3 6 9"; write both, or neither')
        )
    return rules._replace(wild=read_wild(str(joined(fields["wild"])))) if "wild" in fields else rules


def _dealer(value: object, rules: Rules, names: tuple[str, ...]) -> int:
    seat = read_seat(value, names) if isinstance(value, str) and whole_number(value) is None else None
    number: int = one_of("dealer", value if seat is None else seat + 1, range(1, rules.seats + 1))
    return number - 1


def _unknown(hand: str) -> bool:
    return bool(re.fullmatch(r"\?[? ,]*", plain(hand)))


def _hands(fields: Fields, rules: Rules) -> tuple[Hand, ...]:
    typed = texts("hands", fields.get("hands", []))
    if "hands" in fields and len(typed) != rules.seats:
        raise InputError(
            ngettext(
                "there is {count} hand for {seats} seats",
                "there are {count} hands for {seats} seats",
                len(typed),
                seats=rules.seats,
            )
        )
    return tuple(UNKNOWN if _unknown(text) else read_hand(text, rules.hand_size) for text in typed)


def _deal(fields: Fields, rules: Rules, dealer: int) -> Deal:
    joker = read_joker(str(joined(fields["joker"]))) if "joker" in fields else None
    if joker and not rules.variation.turns_up:
        raise InputError(_("this variation turns up no joker; take out joker, or change the variation"))
    hands = _hands(fields, rules)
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
    if not joker and rules.variation.turns_up and sum(map(bool, hands)) > 1:
        raise InputError(_('this variation needs the turned-up card, such as joker = "5h"'))
    return Deal(hands, joker)
