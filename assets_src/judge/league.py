"""Whom each network trains against, and under which rules. Each function draws one table."""

from collections.abc import Callable, Sequence
from random import Random

from assets_src.judge.fast_table import FastTable
from assets_src.judge.people import RULE, Person, any_person
from assets_src.judge.seating import Player, seated
from game.bots.sharp import CHARACTERS, STYLES
from game.bots.thinking import Style
from game.engine.rules import PRACTICE, Rules
from game.engine.variations import AK47, MUFLIS, STANDARD, VARIATIONS

# The roles of an arena in training: the network that learns, a rival that learns to beat it, a copy of the first
# that does not explore, and the network that a fresh exploiter is set against.
LEARNER, EXPLOITER, COPY, VICTIM = range(4)
_SEATS = {2: 14, 3: 12, 4: 34, 5: 9, 6: 11, 7: 4, 8: 4, 9: 9, 10: 3}
_READ = ("leela", "chacha", "dev")  # who stand for a rival that is seen to fold, call or bluff too much
# Three bots who fold far too readily. An exploiter proves itself on them before its figure for another is believed.
SOFT = (
    Style(stays_blind=0.96, blind_raise=0.5, blind_return=0.55, keeps=0, doubt=0.1, slow_plays=0),
    Style(stays_blind=0.2, blind_raise=0, keeps=0, margin=0.06, doubt=0.04, raise_margin=0.16, bluffs=0),
    Style(keeps=0, doubt=0.1, bluffs=0.35, slow_plays=0.05),
)

League = Callable[[Random], FastTable]


def any_rules(random: Random, practice: float) -> Rules:
    """`practice` is the chance of that table. The usual rules come most often."""
    if random.random() < practice:
        return PRACTICE
    rules = Rules(seats=random.choices(list(_SEATS), list(_SEATS.values()))[0])
    if random.random() < 0.4:
        rules = rules._replace(variation=random.choice([*VARIATIONS.values(), AK47, AK47, MUFLIS, STANDARD]))
    if random.random() < 0.7:
        return rules
    limit = random.choice(
        (16, 32, 64, 64, 128, 128, 128, 256, 256, 256, 256, 512, 1024, random.randint(16, 500))
    )
    chaal = random.choice((2, 4, 8, 8, 8, 16, 32, 2 * random.randint(2, 32))) if random.random() < 0.35 else 0
    return rules._replace(
        boot=random.choice((1, 1, 2, 5, 10)),
        # A high limit reached in tiny bets makes a round so long that it would crowd out the rest.
        pot_limit=limit if not chaal or limit <= 64 * chaal or random.random() < 0.1 else 32 * chaal,
        chaal_limit=chaal,
        blind_limit=random.choice((0, 4, 4, random.randint(1, 10))),
        sideshow=random.random() < 0.85,
        sideshow_refusals=random.choice(("any", "any", "any", "any", 0, 1, 2)),
        show_blind=random.random() < 0.2,
        show_tie="split" if random.random() < 0.2 else "asker-loses",
    )


def any_style(random: Random) -> Style:
    """A character that might yet be written."""
    return Style(
        stays_blind=random.uniform(0, 0.97),
        blind_raise=random.uniform(0, 0.8) ** 2,
        blind_return=random.uniform(0.5, 0.9),
        keeps=max(0.0, random.uniform(-0.2, 0.95)),
        margin=random.uniform(-0.09, 0.12),
        doubt=random.uniform(0.15, 0.97) ** 2,
        raise_margin=random.uniform(-0.22, 0.35),
        slow_plays=random.uniform(0, 0.92) ** 2,
        bluffs=random.uniform(0, 0.85) ** 3,
        sideshows=random.random(),
        loves_sideshows=random.random() < 0.12,
        sociable=random.random() < 0.1,
        impatient=random.random() < 0.12,
        secretive=random.random() < 0.12,
    )


def family(random: Random, count: int) -> list[Player]:
    """Model people who lean loose or tight together, and sometimes all play alike."""
    looseness, draw = random.betavariate(1.1, 1.3), random.random()
    if draw < 0.05:
        return [RULE] * count
    if draw < 0.4:
        return [any_person(random, looseness)] * count
    return [any_person(random, looseness if draw < 0.8 else random.random()) for _ in range(count)]


def characters(random: Random, count: int, unwritten: float) -> list[Player]:
    return [
        any_style(random) if random.random() < unwritten else name
        for name in random.sample(list(STYLES), count)
    ]


def in_turn(count: int, first: int) -> list[Player]:
    """The characters as a plain `sharp` seats them."""
    return [CHARACTERS[(first + at) % len(CHARACTERS)] for at in range(count)]


def _table(
    random: Random, rules: Rules, hero: int, rivals: list[Player], seat: int | None = None
) -> FastTable:
    seat = random.randrange(rules.seats) if seat is None else seat
    players = [hero, *rivals]
    t = seated(rules, players[-seat:] + players[:-seat], seat)
    t["whims"] = 0.5 if random.random() < 0.1 else 0.08  # some heroes stray as far as a beginner does
    t["slips"] = random.choice((0, 0, 0.01, 0.03))
    return t


def _basics(random: Random, rules: Rules) -> FastTable:
    if rules == PRACTICE and random.random() < 0.8:
        return _table(random, rules, LEARNER, ["mira", "arun"], 0)
    return _table(random, rules, LEARNER, list(random.choices(("mira", "arun"), k=rules.seats - 1)))


def scripted(random: Random) -> FastTable:
    """The first lessons, with no network among the rivals."""
    rules = any_rules(random, 0.14)
    count, draw = rules.seats - 1, random.random()
    if draw < (0.55 if rules == PRACTICE else 0.04):
        return _basics(random, rules)
    if rules == PRACTICE and draw < 0.62:
        return _table(random, rules, LEARNER, ["expert", "expert"])
    if draw > 0.95:
        return _table(random, rules, LEARNER, in_turn(count, 0))
    return _table(
        random, rules, LEARNER, characters(random, count, 0.3) if draw > 0.85 else family(random, count)
    )


def sound(random: Random) -> FastTable:
    if random.random() < 0.86:
        return scripted(random)
    rules, draw = any_rules(random, 0.05), random.random()
    count = rules.seats - 1
    if draw < 0.25:
        return _table(random, rules, EXPLOITER, [COPY] * count)
    if draw < 0.45:
        return _table(random, rules, LEARNER, [LEARNER] * count)
    guests = [*family(random, 3), *characters(random, 1, 0.5), COPY]
    rivals = random.choices(guests, k=count)
    return _table(
        random, rules, LEARNER, random.sample([EXPLOITER, *rivals[1:]], count) if draw < 0.65 else rivals
    )


def wary(hardest: Sequence[Person], random: Random) -> FastTable:
    """The sound league, and more of the people against whom sound play has done worst."""
    if random.random() < 0.7:
        return sound(random)
    rules = any_rules(random, 0)
    return _table(random, rules, LEARNER, [random.choice(hardest)] * (rules.seats - 1))


def master(random: Random) -> FastTable:
    """Every seat of the learner's learns, so a table of its own kind teaches the most for its cost."""
    rules, draw = any_rules(random, 0.06), random.random()
    count = rules.seats - 1
    if draw < 0.42:
        return _table(random, rules, LEARNER, [LEARNER] * count)
    if draw < 0.74:
        return _table(random, rules, EXPLOITER, [LEARNER] * count)
    guests = [*family(random, 2), *characters(random, 2, 0.3), LEARNER]
    return _table(random, rules, LEARNER, random.choices(guests, k=count))


def told(random: Random) -> FastTable:
    """The rivals are known bots, or some are and the rest are people."""
    rules, draw = any_rules(random, 0.42), random.random()
    count = rules.seats - 1
    if draw < (0.4 if rules == PRACTICE else 0.08):
        return _basics(random, rules)
    if rules == PRACTICE and draw < 0.65:
        return _table(random, rules, LEARNER, ["expert", "expert"])
    if draw > (0.85 if rules == PRACTICE else 0.55):
        cast = [*characters(random, 4, 0.5), *_READ, *_READ, random.choice(("mira", "arun"))]
        known = random.sample(cast, min(count, random.choice((1, 1, 2))))
        rivals = [*known, *family(random, count - len(known))]
        return _table(random, rules, LEARNER, random.sample(rivals, count))
    if random.random() < (0.7 if rules == PRACTICE else 0.35):
        first = random.choice((0, random.randrange(len(CHARACTERS))))
        return _table(random, rules, LEARNER, in_turn(count, first))
    return _table(random, rules, LEARNER, characters(random, count, 0.4))


def against(rivals: Sequence[Player], random: Random, seat: int | None = None) -> FastTable:
    """An exploiter's one table."""
    return _table(random, Rules(seats=len(rivals) + 1), LEARNER, list(rivals), seat)
