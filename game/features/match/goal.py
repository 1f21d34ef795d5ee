"""One deal of a match, and what the match is played for: the most chips, or a night's lamps."""

from collections.abc import Iterator, Sequence

from game.engine.shuffle import next_seed
from game.engine.variations import Variation
from game.engine.view import view_of
from game.features.match.highlights import Highlights
from game.features.match.model import Match, Setup
from game.features.match.save import Save
from game.features.match.trophies import Trophy
from game.play.round import Round, RoundInfo
from game.text.hands import variation_name
from game.text.language import _
from game.text.players import face_of, names_of, people
from game.text.race import leader_of, takes_the_lead, the_gap
from game.text.reading import net
from game.ui.sheets.facts import Fact
from game.ui.sheets.podium import PodiumScreen
from game.ui.table.screen import Banner


class MatchRound:
    def __init__(self, save: Save, info: RoundInfo) -> None:
        self.save, self.match = save, save.match  # as they were when it came to the table
        last_is_over = (
            len(save.match.history) + 1 == save.match.setup.deals and save.record.final().table.outcome
        )
        secret = len(people(info.players)) > 1 and not last_is_over
        self.round = Round(save.record, info, save.yet_to_see, secret)
        self._earlier = save.highlights if save.match.history else Highlights()

    @property
    def number(self) -> int:
        return len(self.match.history) + 1

    @property
    def is_last(self) -> bool:
        return self.number == self.match.setup.deals > 1

    @property
    def after(self) -> Match:
        """The match as it stands, with this deal counted if it is over."""
        return self.match.settled(self.round.table) if self.round.table.outcome else self.match

    @property
    def highlights(self) -> Highlights | None:
        """Those of the match, with this deal counted if it is over."""
        if self._earlier is None or not self.round.table.outcome:
            return self._earlier
        return self._earlier.after(self.number, view_of(self.round.state, None))

    @property
    def unseen_seed(self) -> int | None:
        """The seed for a rematch. A given seed goes on counting, so that the cards are new."""
        return self.match.seed and next_seed(self.match.seed)

    def leader(self, deals_ago: int = 0) -> int | None:
        history = self.after.history
        return leader_of(history[-1 - deals_ago]) if len(history) > deals_ago else None

    def to_save(self) -> Save:
        round = self.round
        return self.save._replace(record=round.record, yet_to_see=round.yet_to_see, highlights=self._earlier)

    def next_save(self, variation: Variation | None, mistakes: int) -> Save:
        return Save(self.after, self.after.dealt(variation), (), self.highlights, mistakes)

    def news(self, feats: Sequence[Trophy], bests: Sequence[Trophy]) -> Iterator[Banner]:
        """What this deal brought, once it is over, the greatest first."""
        yield from (Banner(_("Achievement: {name}", name=_(won.title)), medal=won.icon) for won in feats)
        leader, players = self.leader(), self.round.players
        if leader is not None and leader != self.leader(1) and self.match.history:
            yield Banner(takes_the_lead(leader, names_of(players)), face_of(players, leader))
        if any(net(self.round.table, seat) > 0 for seat in self.round.people):  # a loss is no time for it
            yield from (Banner(_("New best: {name}", name=_(won.title)), medal=won.icon) for won in bests)


class Goal:
    """One is made for each deal. A subclass changes what is said about the race, and what finishing it wins."""

    way_in = "resume"
    ends_at_once = False  # its save goes with its last move, and does not wait for the podium's Finish
    family_match = True  # its end makes the rounds public that were held back

    def __init__(self, save: Save, title: str = "", room: str = "") -> None:
        info = RoundInfo(save.match.setup.players, title=title, room=room, counts=True)
        self.deal = MatchRound(save, info)

    @property
    def mistakes(self) -> int:
        """The player's so far, where the goal counts them."""
        return 0

    def store_prizes(self) -> None:
        """Called when a match that `ends_at_once` is over, before its save goes."""

    def rematch_setup(self) -> Setup:
        return self.deal.match.setup

    def occasion(self) -> str:
        deal, deals = self.deal.number, self.deal.match.setup.deals
        if self.deal.is_last:
            return _("Last deal")
        return _("Deal {deal} of {deals}", deal=deal, deals=deals) if deals else _("Deal {deal}", deal=deal)

    def opening_words(self) -> str:
        """What is said before the first move: the dealer's choice, or how the last deal finds the match."""
        names, dealer = names_of(self.deal.round.players), self.deal.match.dealer
        if not self.deal.match.setup.dealers_choice:
            return the_gap(self.deal.match.history[-1], names) if self.deal.is_last else ""
        variation = variation_name(self.deal.round.table.rules.variation)
        if dealer == names.you:
            return _("You chose {variation}.", variation=variation)
        return _("{name} chose {variation}.", name=names.seats[dealer], variation=variation)

    def warning(self) -> str:
        """What a deal that is over has cost, beside chips."""
        return ""

    def lamps(self) -> tuple[Fact, ...]:
        return ()

    def what_ending_means(self) -> str:
        return _("The standings become final, and the match cannot be resumed.")

    def celebrates(self) -> bool:
        return self.deal.leader() in self.deal.round.people

    def podium(self, usual: PodiumScreen) -> PodiumScreen:
        return usual
