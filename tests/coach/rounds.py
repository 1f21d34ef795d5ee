"""Rounds under any rules, for the judge's tests."""

from game.bots.base import decide
from game.bots.roster import bot_playing
from game.bots.sharp import STYLES
from game.engine.cards import cards
from game.engine.options import allowed, bet_range
from game.engine.play import apply, start
from game.engine.record import Record
from game.engine.rules import PRACTICE, RANGES, Rules
from game.engine.shuffle import Deal, deal
from game.engine.state import CHOICES, Action, Verb
from game.engine.view import view_of


def any_rules(random):
    return Rules(**{key: random.choice(values) for key, values in RANGES.items()})._replace(
        pot_limit=random.choice((16, 64, 256, 1024))
    )


def any_action(table, random):
    """Looks out of turn and amounts in between included."""
    legal = [Action(seat, verb) for seat in table.active for verb in CHOICES if allowed(table, seat, verb)]
    action = random.choice(legal)
    if action.verb is Verb.BET and table.rules.any_amount and random.random() < 0.5:
        return action._replace(amount=random.choice(bet_range(table, action.seat)))
    return action


def any_round(random, slips=0.15, cast=("mira", "arun", *STYLES)):
    """A finished round of bots who sometimes slip, and who they are."""
    rules = PRACTICE if random.random() < 0.3 else any_rules(random)
    rivals = tuple(random.choices(cast, k=rules.seats))
    seed, dealer = random.randrange(1, 10**9), random.randrange(rules.seats) if rules.deal_moves else 2
    state = start(rules, deal(rules, seed, dealer), dealer)
    while (seat := state.table.turn) is not None:
        slipped = random.random() < slips
        action = (
            any_action(state.table, random)
            if slipped
            else decide(bot_playing(rivals[seat]), state, seat, seed)
        )
        state = apply(state, action)
    return Record(rules, state.deal, dealer, None, tuple(move.action for move in state.table.moves)), rivals


def practice(actions, hands=("Qc Qd 5s", "Ah 2d Ac", "Jd 7h Kd"), rules=PRACTICE):
    """A record from actions such as "1 look, 1 bet"."""
    made = [
        Action(int(seat) - 1, Verb(verb)) for seat, verb in map(str.split, filter(None, actions.split(",")))
    ]
    return Record(rules, Deal(tuple(map(cards, hands))), rules.seats - 1, None, tuple(made))


def any_views(random, rounds):
    """Of every seat on turn, and of one other that is still in."""
    for _ in range(rounds):
        record, rivals = any_round(random)
        for state in record.states()[:-1]:
            for seat in {state.table.turn, random.choice(state.table.active)}:
                yield view_of(state, seat), rivals
