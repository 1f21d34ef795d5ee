"""The commands that open no window."""

import json
from argparse import Namespace

from game.cli.output import complain
from game.engine.cards import Card, spell
from game.engine.job import finish
from game.engine.rules import CLASSIC, Rules
from game.engine.strength import played
from game.engine.variations import VARIATIONS
from game.records.link import load_record
from game.records.summary import summary
from game.records.typed import InputError, read_hand, read_joker, read_wild, refuse_repeats
from game.text.compare import CompareError, who_wins
from game.text.hands import hand_name, percent


def replay(arguments: Namespace) -> int:
    status = 0
    for source in arguments.files:
        try:
            result = summary(load_record(source).final())
        except InputError as error:
            result = {"error": str(error)} | ({"action": error.action} if error.action else {})
            complain(f"{source}: {error}")
            status = 2
        print(json.dumps(result))
    return status


def _ranking(arguments: Namespace) -> tuple[Rules, Card | None]:
    """The rules that order hands, and the turned-up card. --joker or --wild alone implies its variation."""
    joker = None if arguments.joker is None else read_joker(arguments.joker)
    wild = None if arguments.wild is None else read_wild(arguments.wild)
    variation = VARIATIONS[arguments.variation or ("joker" if joker else "wild" if wild else "standard")]
    if bool(joker) != variation.turns_up:
        names = " or ".join(name for name, kind in VARIATIONS.items() if kind.turns_up)
        raise InputError(f"--joker CARD goes with --variation {names}, which needs it")
    if bool(wild) != variation.chooses:
        raise InputError("--wild RANKS goes with --variation wild, which needs it")
    return Rules(variation=variation, a23=arguments.a23 or CLASSIC.a23, wild=wild or CLASSIC.wild), joker


def compare(arguments: Namespace) -> int:
    rules, joker = _ranking(arguments)
    hands = [read_hand(text, rules.hand_size) for text in arguments.hands]
    refuse_repeats(*hands, (joker,) if joker else ())
    try:
        winners, why, counted = who_wins(hands, rules, joker)
    except CompareError as error:
        raise InputError(str(error)) from None
    if arguments.json:
        print(json.dumps({"winners": [at + 1 for at in winners], "why": why}))
        return 0
    for at, (hand, made) in enumerate(zip(hands, counted, strict=True)):
        print(f"{at + 1:>2}  {spell(hand)}  {hand_name(made)}")
    numbers = " and ".join(str(at + 1) for at in winners)
    print(f"Hand {numbers} wins. {why}" if len(winners) == 1 else f"Hands {numbers} are best. {why}")
    return 0


def odds(arguments: Namespace) -> int:
    from game.coach.chances import odds as count

    rules, joker = _ranking(arguments)
    hand = read_hand(" ".join(arguments.hand), rules.hand_size)
    refuse_repeats(hand, (joker,) if joker else ())
    counted, (beats, ties, loses) = played(hand, rules, joker), finish(count(hand, rules, joker))
    if arguments.json:
        category = None if counted.order.numbered else counted.category.slug
        number = {} if category else {"number": counted.strength}
        print(json.dumps({"category": category, "beats": beats, "ties": ties, "loses": loses} | number))
    else:
        total = beats + ties + loses
        print(
            f"{hand_name(counted)} beats {percent(beats / total, 1)} of the {total:,} hands that the unseen"
            f" cards can make: it beats {beats:,}, ties {ties:,} and loses to {loses:,}."
        )
    return 0


def advise(arguments: Namespace) -> int:
    from game.cli.advise import advise as run

    return run(arguments)


def simulate(arguments: Namespace) -> int:
    from game.cli.simulate import simulate as run

    return run(arguments)


COMMANDS = {"replay": replay, "odds": odds, "compare": compare, "advise": advise, "simulate": simulate}
