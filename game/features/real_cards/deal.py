"""One deal of real cards, as the presses that were made in it. Undo drops the last, and plays the rest again.

A press is kept as it is stored:
- moves: "2 look, 2 bet"
- the dealer's choice: "variation muflis", or "game Kiss-miss-bliss" for one of the family's own
- entered cards: "cards 1 As Ah 4d, 3 Kc Qc 9c, joker 5h"
- "away 3": that seat's player has walked off, or has come back before their turn
- "winner 2+5": a correction, once the deal is over
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache, reduce
from itertools import groupby
from typing import NamedTuple

from game.engine.cards import Card, Hand, cards, spell
from game.engine.options import allowed, refusal
from game.engine.play import IllegalActionError, apply
from game.engine.real_cards import unknown_deal, with_cards
from game.engine.record import Record
from game.engine.rules import Rules
from game.engine.shuffle import Deal
from game.engine.state import Action, Comparison, State, Status, Table, Verb, wins
from game.engine.variations import STANDARD, VARIATIONS, Variation
from game.records.actions import read_action, spell_action
from game.records.typed import InputError
from game.storage.checks import require


class Terms(NamedTuple):
    """Who is dealt in, and what they play."""

    seats: tuple[int, ...]  # the people, by their places in the evening's list
    rules: Rules  # before any choice of the dealer's
    choices: tuple[Variation, ...] = ()  # what the dealer chooses among, if anything
    games: tuple[str, ...] = ()  # the family's own: more choices, or else the one that is played


class EveningDeal(NamedTuple):
    terms: Terms
    presses: tuple[str, ...]
    record: Record
    table: Table
    away: tuple[int, ...] = ()  # the seats whose players have walked off
    overruled: bool = False  # a correction gave the pot to somebody whom the record's moves do not

    @property
    def seats(self) -> tuple[int, ...]:
        return self.terms.seats

    @property
    def choices(self) -> list[str]:
        """The presses among which the dealer chooses, if any."""
        games = self.terms.games if self.terms.choices else ()
        return [*map(variation_press, self.terms.choices), *map(game_press, games)]

    @property
    def choosing(self) -> bool:
        """The dealer has yet to name the variation."""
        return bool(self.terms.choices) and not self.presses

    @property
    def game(self) -> str:
        """The name of the family's own game, if that is what is played."""
        if not self.terms.choices:
            return "".join(self.terms.games)
        return self.presses[0][5:] if self.presses and self.presses[0].startswith("game ") else ""

    @property
    def dealer(self) -> int:
        """The person, and not the seat."""
        return self.seats[self.record.dealer]

    @property
    def corrected(self) -> bool:
        return bool(self.presses) and self.presses[-1].startswith("winner ")

    @property
    def gains(self) -> dict[int, int]:
        """What each person won or lost by it. Nothing until it is over."""
        table = self.table
        if not table.outcome:
            return {}
        counts = zip(self.seats, self.record.chips or (), table.chips, table.loans, strict=True)
        return {person: int(after) - loan - before for person, before, after, loan in counts}

    @property
    def known(self) -> Deal:
        """The known hands, with those just entered, which the record leaves out if they would overturn an earlier result."""
        deal = self.record.deal
        if not (self.presses and self.presses[-1].startswith("cards ")):
            return deal
        hands, joker = entered(self.presses[-1])
        return Deal(tuple(hands.get(seat, hand) for seat, hand in enumerate(deal.hands)), joker or deal.joker)

    @property
    def unknown(self) -> list[int]:
        """The seats whose cards the awaited comparison needs."""
        return [seat for seat in self.table.awaiting if not self.record.deal.hands[seat]]

    @property
    def needs_joker(self) -> bool:
        return self.table.rules.variation.turns_up and not self.record.deal.joker

    def blind_lap(self) -> tuple[Action, ...]:
        """A blind bet from each seat, from the one on turn round to the dealer. It stops at anyone who cannot make one."""
        deal, bets, place = self, [], -1
        while (seat := deal.table.turn) is not None and deal.table.status[seat] is Status.BLIND:
            before, place = place, (seat - deal.table.dealer - 1) % len(self.seats)
            if place <= before or not allowed(deal.table, seat, Verb.BET):
                break
            bets.append(Action(seat, Verb.BET))
            deal = deal._played(bets[-1:])
        return tuple(bets)

    def after(self, press: str) -> "EveningDeal":
        """Raises ValueError if the press cannot be read, or is not legal now."""
        kind, _space, rest = press.partition(" ")
        require(press in self.choices if self.choosing else kind not in ("variation", "game"))
        try:
            if self.choosing:
                rules = self.record.rules._replace(variation=STANDARD if kind == "game" else VARIATIONS[rest])
                deal = self._recorded(self.record._replace(rules=rules))
            elif kind == "cards":
                hands, joker = entered(press)
                require(not self.game and set(hands) == set(self.unknown) and bool(joker) == self.needs_joker)
                deal = self._recorded(with_cards(self.record, hands, joker))._played(())
            elif kind == "away":
                [seat] = self._seats_named(rest)
                require(seat in self.table.active and self.table.turn is not None)
                deal = self._replace(away=tuple(sorted(set(self.away) ^ {seat})))._played(())
            elif kind == "winner":
                deal = self._awarded(wins(*self._seats_named(rest)))
            else:
                deal = self._played(map(_action, press.split(", ")))
        except (KeyError, IllegalActionError, InputError) as error:
            raise ValueError(f"not a legal press: {press}") from error
        return deal._replace(presses=(*self.presses, press))

    def _seats_named(self, text: str) -> list[int]:
        seats = [int(number) - 1 for number in text.split("+")]
        require(all(0 <= seat < len(self.seats) for seat in seats))
        return seats

    def _recorded(self, record: Record) -> "EveningDeal":
        return self._replace(record=record, table=record.final().table)

    def _played(self, actions: Iterable[Action]) -> "EveningDeal":
        """After those actions, and any that fall due meanwhile from players who have walked off."""
        state, made, waiting = State(self.table, self.record.deal), [], iter(actions)
        while action := _for_the_absent(state.table, self.away) or next(waiting, None):
            state = apply(state, action)
            made.append(action)
        record = self.record._replace(actions=(*self.record.actions, *made))
        return self._replace(record=record, table=state.table)

    def _awarded(self, result: Action) -> "EveningDeal":
        """With the pot given to other winners. The record follows, if that result could have been declared."""
        record, table = self.record, self.table
        if not table.outcome or self.corrected:
            raise ValueError("there is no result to correct")
        before = record._replace(actions=record.actions[:-1])
        if refusal(before.final().table, result) is None:
            return self._recorded(before._replace(actions=(*before.actions, result)))
        reopened = table._replace(
            chips=tuple(held - won for held, won in zip(table.chips, table.outcome.awards, strict=True)),
            outcome=None,
            comparison=Comparison(tuple(range(len(self.seats))), table.outcome.finish),
        )
        return self._replace(table=apply(State(reopened, record.deal), result).table, overruled=True)

    def won_by(self, winners: Iterable[int]) -> "EveningDeal":
        """The finished deal with these seats as its winners, in place of any earlier correction."""
        deal, seats = self.with_presses(self.presses[:-1]) if self.corrected else self, tuple(sorted(winners))
        if deal.table.outcome and deal.table.outcome.winners == seats:
            return deal
        return deal.after("winner " + "+".join(str(seat + 1) for seat in seats))

    def with_presses(self, presses: Sequence[str]) -> "EveningDeal":
        """The deal played again from its start. Each run of moves is played in one go, so that the cost is linear."""
        deal = dealt(self.terms, self.dealer, self.record.chips or ())
        for moves, group in groupby(presses, key=lambda press: press[:1].isdigit()):
            run = list(group)
            deal = reduce(EveningDeal.after, [", ".join(run)] if moves else run, deal)
        return deal._replace(presses=tuple(presses))


def dealt(terms: Terms, dealer: int, chips: tuple[int, ...]) -> EveningDeal:
    """`dealer` is the person. One of the family's own games is recorded as the standard one."""
    rules = terms.rules._replace(variation=STANDARD) if terms.games else terms.rules
    record = Record(rules, unknown_deal(rules), terms.seats.index(dealer), chips)
    return EveningDeal(terms, (), record, record.final().table)


def _for_the_absent(table: Table, away: tuple[int, ...]) -> Action | None:
    """What is played for someone who has walked off. They fold at their turn, and hold nobody up before it."""
    if not away:
        return None
    if table.comparison:
        present = [seat for seat in table.awaiting if seat not in away]
        return wins(*present) if len(present) == 1 else None
    if (seat := table.turn) is None or seat not in away:
        return None
    if not table.question:
        return Action(seat, Verb.FOLD)
    refuses = table.question.verb is Verb.SIDESHOW and allowed(table, seat, Verb.REFUSE)
    return Action(seat, Verb.REFUSE if refuses else Verb.ACCEPT)


def moves_press(*actions: Action) -> str:
    return ", ".join(map(spell_action, actions))


def variation_press(variation: Variation) -> str:
    return f"variation {variation.name}"


def game_press(name: str) -> str:
    return f"game {name}"


def away_press(seat: int) -> str:
    return f"away {seat + 1}"


def cards_press(hands: Mapping[int, Hand], joker: Card | None) -> str:
    parts = [f"{seat + 1} {spell(hand)}" for seat, hand in hands.items()]
    return "cards " + ", ".join([*parts, f"joker {joker}"] if joker else parts)


def entered(press: str) -> tuple[dict[int, Hand], Card | None]:
    """What `cards_press` was given."""
    parts = dict(part.split(" ", 1) for part in press.removeprefix("cards ").split(", "))
    [joker] = cards(parts.pop("joker")) if "joker" in parts else [None]
    return {int(seat) - 1: cards(hand) for seat, hand in parts.items()}, joker


_action = lru_cache(maxsize=512)(read_action)
