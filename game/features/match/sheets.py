"""A match's sheets: the dealer's choice, the standings and the podium."""

from collections.abc import Callable, Iterator

from game.engine.variations import Variation
from game.features.match import Needs
from game.features.match.highlights import Highlight, Highlights
from game.features.match.model import Match
from game.features.match.scenes import ChoiceScreen, ChoiceSheet
from game.features.match.seating import Seating
from game.play.needs import fill_needs
from game.play.overlays.square_up import SquareUp, SquareUpNeeds
from game.play.stack import Overlay, PlainOverlay, Stack, opener
from game.text.hands import hand_name
from game.text.language import _, ngettext
from game.text.players import face_of, names_of, people
from game.text.race import who_won_the_match
from game.text.reading import in_order
from game.text.squaring import Balance
from game.ui.screen import Offer
from game.ui.sheets.facts import Fact
from game.ui.sheets.podium import PodiumScreen
from game.ui.sheets.standings import StandingsScreen


def dealers_choice(stack: Stack, match: Match, deal: Callable[[Variation], None]) -> Overlay:
    dealer = names_of(match.setup.players).seats[match.dealer]
    return PlainOverlay(
        stack, ChoiceSheet, lambda: ChoiceScreen(dealer, match.setup.rules, match.setup.choices, deal)
    )


def standings_of(match: Match, offers: tuple[Offer, ...]) -> StandingsScreen:
    """Of everyone who has played."""
    owners = match.seating.owners
    history = ((match.setup.rules.stack_chips,) * len(owners), *match.history)
    return StandingsScreen(owners, history, match.loans, offers, deals=match.played)


def comings_and_goings(seating: Seating, dealt_in: int) -> tuple[str, ...]:
    """A word for each member who has left, or who came after the `dealt_in` who have had cards."""
    return tuple(
        _("Has left") if member not in seating.seats else _("New") if member >= dealt_in else ""
        for member in range(len(seating.everyone))
    )


def podium_of(
    match: Match, highlights: Highlights | None, offers: tuple[Offer, ...], rounds: Offer
) -> PodiumScreen:
    title = who_won_the_match(match.gains, names_of(match.seating.owners))
    if not match.played:
        title = _("No deal was finished")
    facts = tuple(_facts(match, highlights or Highlights()))
    return PodiumScreen(title, standings_of(match, offers), facts, rounds, crowned=bool(match.played))


def squaring_up(needs: Needs, match: Match) -> tuple[Offer, ...]:
    """The offer to square up, for a match between people. Bots are counted too, or the chips would not balance."""
    owners = match.seating.owners
    if len(people(owners)) < 2 or not match.played:
        return ()
    names, about = names_of(owners).seats, ngettext("{count} deal", "{count} deals", match.played)
    balances = [Balance(names[at], face_of(owners, at), gain) for at, gain in enumerate(match.gains)]
    return (
        Offer(
            "square-up", _("Square up"), opener(SquareUp, fill_needs(SquareUpNeeds, needs), about, balances)
        ),
    )


def _facts(match: Match, highlights: Highlights) -> Iterator[Fact]:
    players, (pot, blind, best) = match.seating.owners, highlights

    def fact(id: str, title: str, one: Highlight) -> Fact:
        first, *others = one.members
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
        rules = match.setup.rules._replace(variation=best.variation)
        counted, shown = (
            in_order(best.hand, rules, best.joker)[1],
            fact("best-hand", _("Best hand shown"), best),
        )
        hand = tuple(filter(None, counted.cards))  # a wild card is drawn as what it stood for, like the name
        wild = tuple(card for card, is_wild in zip(hand, counted.wild, strict=False) if is_wild)
        yield shown._replace(words=f"{hand_name(counted)} · {shown.words}", cards=hand, wild=wild)
