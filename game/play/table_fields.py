"""Players and house rules as they are stored, alike in a match, a set-up and an evening of real cards."""

from typing import Any

from game.engine.cards import ACE
from game.engine.rules import MOST_WILD_RANKS, RANGES, Rules
from game.engine.variations import VARIATIONS, Variation, every_variation
from game.storage.checks import among, listed, require
from game.text.players import CHARACTERS, FACES, Player, clean_name

DEALERS_CHOICES = tuple(VARIATIONS.values())[:7]  # a version 1 save counts on these, in this order
# The seats are counted from the players, and a variation is stored by name.
_PLAIN_RULES = {key: values for key, values in RANGES.items() if key not in ("seats", "variation")}
_PLAIN_RULES["winner_deals"] = (False, True)
# Files from before these rules do not name them.
_LATER_RULES = {key: getattr(Rules(), key) for key in ("chaal_limit", "sideshow_refusals", "winner_deals")}
MOST_JOINED_CHOICES = 4  # each of the dealer's choices needs a button at the real-cards table


def player_fields(player: Player) -> dict[str, object]:
    return player._asdict()


def read_player(fields: Any) -> Player:
    require(isinstance(fields, dict) and isinstance(fields.get("name"), str))
    bot, face = among(fields.get("bot"), (None, *CHARACTERS)), among(fields.get("face", ""), ("", *FACES))
    return Player(bot, clean_name(fields["name"]), face)


def rules_fields(rules: Rules, choices: tuple[Variation, ...]) -> dict[str, object]:
    """`choices` is the list for dealer's choice, and empty without it."""
    fields = {key: getattr(rules, key) for key in _PLAIN_RULES} | {"wild": list(rules.wild)}
    return fields | {"variation": rules.variation.name, "choices": [choice.name for choice in choices]}


def read_rules(fields: Any) -> tuple[Rules, tuple[Variation, ...]]:
    require(isinstance(fields, dict))
    fields = _LATER_RULES | fields
    plain = {key: among(fields.get(key), tuple(values)) for key, values in _PLAIN_RULES.items()}
    wild = tuple(among(rank, tuple(range(2, ACE + 1))) for rank in listed(fields.get("wild")))
    choices = tuple(map(stored_variation, listed(fields.get("choices"))))
    require(0 < len(wild) <= MOST_WILD_RANKS and list(wild) == sorted(set(wild)))
    require(len(set(choices)) == len(choices))
    return Rules(**plain, variation=stored_variation(fields.get("variation")), wild=wild), choices


def stored_variation(name: Any) -> Variation:
    return VARIATIONS[among(name, tuple(every_variation()))]
