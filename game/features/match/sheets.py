"""A match's sheets: the dealer's choice, the standings and the podium."""

from collections.abc import Callable, Iterator

from game.engine.variations import Variation
from game.features.match.highlights import Highlight, Highlights
from game.features.match.model import Match
from game.features.match.scenes import ChoiceScreen, ChoiceSheet
from game.play.stack import Overlay, PlainOverlay, Stack
from game.text.hands import hand_name
from game.text.language import _, ngettext
from game.text.players import face_of, names_of
from game.text.race import who_won_the_match
from game.text.reading import in_order
from game.ui.screen import Offer
from game.ui.sheets.facts import Fact
from game.ui.sheets.podium import PodiumScreen
from game.ui.sheets.standings import StandingsScreen


def dealers_choice(stack: Stack, match: Match, deal: Callable[[Variation], None]) -> Overlay:
    dealer = names_of(match.setup.players).seats[match.dealer]
    return PlainOverlay(stack, ChoiceSheet, lambda: ChoiceScreen(dealer, match.setup.choices, deal))


def standings_of(match: Match, offers: tuple[Offer, ...]) -> StandingsScreen:
    rules = match.setup.rules
    history = ((rules.stack_chips,) * rules.seats, *match.history)
    return StandingsScreen(match.setup.players, history, match.loans, offers)


def podium_of(
    match: Match, highlights: Highlights | None, offers: tuple[Offer, ...], rounds: Offer
) -> PodiumScreen:
    standings = standings_of(match, offers)
    title = who_won_the_match(standings.history[-1], names_of(match.setup.players))
    return PodiumScreen(title, standings, tuple(_facts(match, highlights or Highlights())), rounds)


def _facts(match: Match, highlights: Highlights) -> Iterator[Fact]:
    players, (pot, blind, best) = match.setup.players, highlights

    def fact(id: str, title: str, one: Highlight) -> Fact:
        first, *others = one.seats
        name = _("Shared") if others else names_of(players).seats[first]
        words = _("{name}, in deal {deal}", name=name, deal=one.deal)
        return Fact(id, title, words, "" if others else face_of(players, first), "players")

    if pot:
        yield fact("biggest-pot", _("Biggest pot: {chips}", chips=pot.amount), pot)
    if blind:
        yield fact(
            "blind-run",
            ngettext("Boldest blind run: {count} chip", "Boldest blind run: {count} chips", blind.amount),
            blind,
        )
    if best:
        hand, counted = in_order(best.hand, match.setup.rules._replace(variation=best.variation), best.joker)
        shown = fact("best-hand", _("Best hand shown"), best)
        wild = tuple(card for card, is_wild in zip(hand, counted.wild, strict=True) if is_wild)
        yield shown._replace(words=f"{hand_name(counted)} · {shown.words}", cards=hand[:3], wild=wild)
