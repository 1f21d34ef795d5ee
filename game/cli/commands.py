"""The commands that open no window."""

import json
from argparse import Namespace

from game.cli.output import complain
from game.engine.cards import Card, Hand, spell
from game.engine.job import finish
from game.engine.rules import CLASSIC, Rules
from game.engine.strength import played
from game.engine.variations import HUKAM, VARIATIONS, variation_named
from game.records.link import load_record
from game.records.summary import summary
from game.records.typed import InputError, joker_cards, read_hand, read_hands, read_wild, refuse_repeats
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


def _ranking(arguments: Namespace) -> tuple[Rules, Hand]:
    """The rules that order hands, and what may be turned up. --joker or --wild alone implies its variation."""
    jokers = () if arguments.joker is None else joker_cards(arguments.joker)
    wild = None if arguments.wild is None else read_wild(arguments.wild)
    by_suit = len({card.rank for card in jokers}) > 1
    implied = "hukam" if by_suit else "joker" if jokers else "wild" if wild else "standard"
    variation = variation_named(arguments.variation or implied)
    if bool(jokers) != variation.turns_up:
        names = " or ".join(name for name, kind in VARIATIONS.items() if kind.turns_up)
        raise InputError(f"--joker CARD goes with --variation {names}, which needs it")
    if len(jokers) > 1 and by_suit != (HUKAM in variation.parts):
        raise InputError("--joker is a card, such as 7h; a rank alone will do in joker, and a suit in hukam")
    if bool(wild) != variation.chooses:
        raise InputError("--wild RANKS goes with --variation wild, which needs it")
    return Rules(variation=variation, a23=arguments.a23 or CLASSIC.a23, wild=wild or CLASSIC.wild), jokers


def _turned_up(jokers: Hand, *hands: Hand) -> Card | None:
    """One that nobody holds. They are all wild, so it makes no difference which."""
    free = [card for card in jokers if not any(card in hand for hand in hands)]
    if len(jokers) > 1 and not free:
        raise InputError("every card that --joker could mean is in a hand, so none was turned up")
    joker = (free or jokers)[:1]
    refuse_repeats(*hands, tuple(joker))
    return joker[0] if joker else None


def compare(arguments: Namespace) -> int:
    rules, jokers = _ranking(arguments)
    hands = read_hands(arguments.hands, rules.hand_size)
    joker = _turned_up(jokers, *hands)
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

    rules, jokers = _ranking(arguments)
    hand = read_hand(" ".join(arguments.hand), rules.hand_size)
    joker = _turned_up(jokers, hand)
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
