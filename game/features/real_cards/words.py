"""Sentences about an evening: what has just happened at the table, and how a deal or the evening went."""

from collections import Counter
from itertools import accumulate

from game.engine.state import Finish, Verb
from game.features.real_cards.deal import EveningDeal
from game.features.real_cards.evening import Evening
from game.text.commentary import Names, as_sentence, loans, move_sentence, who_won
from game.text.dates import date_name
from game.text.hands import variation_name
from game.text.language import _, ngettext
from game.text.players import Players
from game.text.race import signed
from game.text.squaring import Balance
from game.ui.sheets.facts import Fact


def names_of_shown(players: Players) -> Names:
    return Names(tuple(player.name for player in players), None)


def game_name(deal: EveningDeal) -> str:
    return deal.game or variation_name(deal.table.rules.variation)


def deal_count(deals: int) -> str:
    return ngettext("{count} deal", "{count} deals", deals)


def evening_name(day: int, deals: int) -> str:
    return f"{date_name(day)} · {deal_count(deals)}"


def balances(evening: Evening, nets: dict[int, int]) -> tuple[Balance, ...]:
    shown = zip(evening.shown(nets), nets.values(), strict=True)
    return tuple(Balance(one.name, one.face, net) for one, net in shown)


def last_press(evening: Evening) -> str:
    """What the latest press did, with any fold that it brought about."""
    deal = evening.deal
    table, names = deal.table, names_of_shown(evening.shown(deal.seats))
    dealer, press = names.seats[table.dealer], deal.presses[-1] if deal.presses else ""
    kind, _space, rest = press.partition(" ")
    if not press:
        return loans(table, names) + _(
            "{name} deals. Everyone puts in {boot}.", name=dealer, boot=table.rules.boot
        )
    if kind in ("variation", "game"):
        return _("{name} chose {variation}.", name=dealer, variation=game_name(deal))
    if kind == "winner" and table.outcome:
        return _("Corrected: {result}", result=as_sentence(who_won(table, table.outcome, names)))
    if kind == "away" and (seat := int(rest) - 1) in table.active and not table.outcome:
        name = names.seats[seat]
        if seat in deal.away:
            return _("{name} has walked off, and folds when the turn comes round.", name=name)
        return _("{name} is back in this deal.", name=name)
    if table.comparison and table.comparison.finish is Finish.AGREED:
        return _("Everyone agreed to a showdown.")
    return _last_moves(deal, names, press)


def _last_moves(deal: EveningDeal, names: Names, press: str) -> str:
    moves, pressed = deal.table.moves, press.split(", ")
    at = len(moves) - 1  # the last move of the press itself, before those made for the absent
    while at and press[0].isdigit() and (moves[at].action.seat in deal.away or moves[at].loser in deal.away):
        at -= 1
    if len(pressed) > 1 and pressed[0].endswith(Verb.BET):
        told = _("{count} players paid {paid} blind.", count=len(pressed), paid=moves[at].paid)
    else:
        first = at - 1 if len(pressed) > 1 and pressed[0].endswith(Verb.LOOK) else at
        told = " ".join(move_sentence(move, names) for move in moves[first : at + 1])
    return told if at == len(moves) - 1 else f"{told} {move_sentence(moves[-1], names)}"


def highlights(evening: Evening) -> tuple[Fact, ...]:
    """The biggest pot, the most pots and the best comeback. Of two equal pots the earlier counts."""
    deals, results = evening.finished, evening.results()
    who = dict(zip(results, evening.shown(results), strict=True))
    number, biggest = max(enumerate(deals, 1), key=lambda pair: pair[1].table.pot)
    winners = [who[person] for person in _winners(biggest)]
    about = _("{names}, in deal {deal}", names=", ".join(one.name for one in winners), deal=number)
    facts = [Fact("biggest-pot", _("Biggest pot: {pot}", pot=biggest.table.pot), about, winners[0].face)]

    pots = Counter(person for deal in deals for person in _winners(deal))
    most = max(pots.values())
    if most > 1:
        leaders = [who[person] for person, won in pots.items() if won == most]
        title = _("Most pots: {won} of {deals}", won=most, deals=len(deals))
        facts.append(Fact("most-pots", title, ", ".join(one.name for one in leaders), leaders[0].face))

    lows = {
        person: min(line) for person, line in zip(results, zip(*history(evening), strict=True), strict=True)
    }
    if risen := [person for person, net in results.items() if lows[person] < 0 < net]:
        person = min(risen, key=lambda person: lows[person])
        words = _(
            "{name}, from {low} to {net}",
            name=who[person].name,
            low=signed(lows[person]),
            net=signed(results[person]),
        )
        facts.append(Fact("comeback", _("Back from furthest behind"), words, who[person].face))
    return tuple(facts)


def history(evening: Evening) -> tuple[tuple[int, ...], ...]:
    """Everyone's net at the start and after each deal, in the order of the results."""
    gains = [deal.gains for deal in evening.finished]
    lines = (accumulate([one.get(person, 0) for one in gains], initial=0) for person in evening.results())
    return tuple(zip(*lines, strict=True))


def _winners(deal: EveningDeal) -> list[int]:
    return [deal.seats[seat] for seat in deal.table.outcome.winners] if deal.table.outcome else []
