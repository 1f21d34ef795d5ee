"""One deal of real cards, as the presses that were made in it. Undo drops the last, and plays the rest again.

A press is kept as it is stored: "2 look, 2 bet", "cards 1 As Ah 4d, 3 Kc Qc 9c, joker 5h" or "variation muflis".
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache, reduce
from itertools import groupby
from typing import NamedTuple

from game.engine.cards import Card, Hand, cards, spell
from game.engine.play import IllegalActionError, apply
from game.engine.real_cards import unknown_deal, with_cards
from game.engine.record import Record
from game.engine.rules import Rules
from game.engine.shuffle import Deal
from game.engine.state import Action, State, Table
from game.engine.variations import VARIATIONS, Variation
from game.records.actions import read_action, spell_action
from game.records.typed import InputError
from game.storage.checks import require


class EveningDeal(NamedTuple):
    seats: tuple[int, ...]  # the people dealt in, by their places in the evening's list
    rules: Rules  # before any choice of the dealer's
    choices: tuple[Variation, ...]  # what the dealer chooses among, if anything
    presses: tuple[str, ...]
    record: Record
    table: Table

    @property
    def choosing(self) -> bool:
        """The dealer has yet to name the variation."""
        return bool(self.choices) and not self.presses

    @property
    def dealer(self) -> int:
        """The person, and not the seat."""
        return self.seats[self.record.dealer]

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

    def after(self, press: str) -> "EveningDeal":
        """Raises ValueError if the press cannot be read, or is not legal now."""
        kind, _space, rest = press.partition(" ")
        require((kind == "variation") == self.choosing)
        try:
            if kind == "variation":
                require(VARIATIONS[rest] in self.choices)
                record = self.record._replace(rules=self.rules._replace(variation=VARIATIONS[rest]))
                table = record.final().table
            elif kind == "cards":
                hands, joker = entered(press)
                require(set(hands) == set(self.unknown) and bool(joker) == self.needs_joker)
                record = with_cards(self.record, hands, joker)
                table = record.final().table
            else:
                actions = tuple(map(_action, press.split(", ")))
                table = reduce(apply, actions, State(self.table, self.record.deal)).table
                record = self.record._replace(actions=self.record.actions + actions)
        except (KeyError, IllegalActionError, InputError) as error:
            raise ValueError(f"not a legal press: {press}") from error
        return self._replace(presses=(*self.presses, press), record=record, table=table)

    @property
    def unknown(self) -> list[int]:
        """The seats whose cards the awaited comparison needs."""
        return [seat for seat in self.table.awaiting if not self.record.deal.hands[seat]]

    @property
    def needs_joker(self) -> bool:
        return self.table.rules.variation.turns_up and not self.record.deal.joker

    def with_presses(self, presses: Sequence[str]) -> "EveningDeal":
        """The deal played again from its start. Each run of moves is played in one go, so that the cost is linear."""
        record = self.record
        deal = dealt(self.seats, self.rules, self.choices, record.dealer, record.chips or ())
        for moves, group in groupby(presses, key=lambda press: press[:1].isdigit()):
            run = list(group)
            deal = reduce(EveningDeal.after, [", ".join(run)] if moves else run, deal)
        return deal._replace(presses=tuple(presses))


def dealt(
    seats: tuple[int, ...], rules: Rules, choices: tuple[Variation, ...], dealer: int, chips: tuple[int, ...]
) -> EveningDeal:
    rules = rules._replace(seats=len(seats))
    record = Record(rules, unknown_deal(rules), dealer, chips)
    return EveningDeal(seats, rules, choices, (), record, record.final().table)


def moves_press(*actions: Action) -> str:
    return ", ".join(map(spell_action, actions))


def variation_press(variation: Variation) -> str:
    return f"variation {variation.name}"


def cards_press(hands: Mapping[int, Hand], joker: Card | None) -> str:
    parts = [f"{seat + 1} {spell(hand)}" for seat, hand in hands.items()]
    return "cards " + ", ".join([*parts, f"joker {joker}"] if joker else parts)


def entered(press: str) -> tuple[dict[int, Hand], Card | None]:
    """What `cards_press` was given."""
    parts = dict(part.split(" ", 1) for part in press.removeprefix("cards ").split(", "))
    [joker] = cards(parts.pop("joker")) if "joker" in parts else [None]
    return {int(seat) - 1: cards(hand) for seat, hand in parts.items()}, joker


_action = lru_cache(maxsize=512)(read_action)
