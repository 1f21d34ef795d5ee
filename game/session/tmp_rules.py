from game.engine.rules import RANGES, Rules
from game.engine.variations import VARIATIONS
from game.session.players import Player


def player_fields(p):
    return p._asdict()


def read_player(v):
    return Player(**v)


def rules_fields(rules, choices):
    return {
        **{k: getattr(rules, k) for k in (*RANGES, "wild") if k != "seats"},
        "variation": rules.variation.name,
        "choices": [c.name for c in choices],
    }


def read_rules(v):
    v = dict(v)
    c = tuple(VARIATIONS[n] for n in v.pop("choices"))
    return Rules(**{**v, "variation": VARIATIONS[v["variation"]], "wild": tuple(v["wild"])}), c


def face_of(players, seat):
    return f"person{seat % 6 + 1}"
