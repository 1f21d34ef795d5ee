"""One deal of a match, and what the match is played for: the most chips, or a night's lamps."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from game.engine.shuffle import next_seed
from game.engine.variations import Variation
from game.engine.view import view_of
from game.features.match.highlights import Highlights
from game.features.match.kept import keeping
from game.features.match.model import Match, Setup
from game.features.match.save import Save
from game.features.match.seating import Seating
from game.features.match.trophies import Trophy
from game.play.round import PastRound, Round, RoundInfo
from game.play.rounds_played import MOST_KEPT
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
        self.save, self.match = save, save.match  # the save's record is as it came to the table
        secret = len(people(save.match.seating.owners)) > 1 and not save.finished
        self.round = Round(save.record, info._replace(deal=save.number), save.yet_to_see, secret)
        self._earlier = save.highlights if save.match.history else Highlights()

    @property
    def number(self) -> int:
        return self.save.number

    @property
    def is_last(self) -> bool:
        return self.number == self.match.setup.deals > 1

    @property
    def after(self) -> Match:
        """The match as it stands, with this deal counted if it is over."""
        return self._settled if self.round.table.outcome else self.match

    @cached_property
    def _settled(self) -> Match:
        return self.match.settled(self.round.table)

    @property
    def finished(self) -> bool:
        return self.save.ended or self.after.over

    @property
    def seating(self) -> Seating:
        """That of the next deal."""
        return self.save.coming or self.match.seating

    @property
    def upcoming(self) -> Match:
        """The match as the next deal will find it."""
        return self.after.reseated(self.seating)

    @property
    def highlights(self) -> Highlights | None:
        """Those of the match, with this deal counted if it is over."""
        if self._earlier is None or not self.round.table.outcome:
            return self._earlier
        return self._earlier.after(self.number, view_of(self.round.state, None), self.match.seating.seats)

    @property
    def unseen_seed(self) -> int | None:
        """The seed for a rematch. A given seed goes on counting, so that the cards are new."""
        return self.match.seed and next_seed(self.match.seed)

    def finished_deals(self) -> list[PastRound]:
        """Those that are kept, and this one if it is over; the earliest first."""
        kept, info = self.save.kept, self.round.info
        deals = [
            PastRound(one.record, info._replace(players=one.players, deal=number))
            for number, one in enumerate(kept, self.number - len(kept))
        ]
        return [*deals, self.round.past][-MOST_KEPT:] if self.round.table.outcome else deals

    def leader(self) -> int | None:
        """The leader's seat, if one member leads and is at the table."""
        member, seats = leader_of(self.after.gains), self.match.seating.seats
        return seats.index(member) if member in seats else None

    def to_save(self) -> Save:
        round = self.round
        return self.save._replace(record=round.record, yet_to_see=round.yet_to_see, highlights=self._earlier)

    def next_save(self, variation: Variation | None, mistakes: int) -> Save:
        match, kept = self.upcoming, keeping(self.save.kept, self.round)
        save = Save(match, match.dealt(variation), (), self.highlights, mistakes, kept)
        return save._replace(coached=self.save.coached, lamps=self.save.lamps)

    def news(self, feats: Sequence[Trophy], bests: Sequence[Trophy]) -> Iterator[Banner]:
        """What this deal brought, once it is over, the greatest first."""
        yield from (Banner(_("Achievement: {name}", name=_(won.title)), medal=won.icon) for won in feats)
        leader, owners = leader_of(self.after.gains), self.match.seating.owners
        if leader is not None and leader != leader_of(self.match.gains) and self.match.history:
            yield Banner(takes_the_lead(leader, names_of(owners)), face_of(owners, leader))
        if any(net(self.round.table, seat) > 0 for seat in self.round.people):  # a loss is no time for it
            yield from (Banner(_("New best: {name}", name=_(won.title)), medal=won.icon) for won in bests)


class Goal:
    """One is made for each deal. A subclass changes what is said about the race, and what finishing it wins."""

    way_in = "resume"
    family_match = True  # people may join and leave, and its end makes the rounds public that were held back

    def __init__(self, save: Save, title: str = "", room: str = "") -> None:
        info = RoundInfo(save.match.setup.players, title=title, room=room, counts=True)
        self.deal = MatchRound(save, info)

    @property
    def mistakes(self) -> int:
        """The player's so far, where the goal counts them."""
        return 0

    def store_prizes(self) -> None:
        """Called when the match is over, and again whenever its save is taken up. Twice must change nothing."""

    def coach_costs(self) -> str:
        """What turning the coach on would lose, if anything. It then stays off until the player agrees."""
        return ""

    def rematch_setup(self) -> Setup:
        return self.deal.upcoming.fresh_setup

    def occasion(self) -> str:
        deal, deals = self.deal.number, self.deal.match.setup.deals
        if self.deal.is_last:
            return _("Last deal")
        return _("Deal {deal} of {deals}", deal=deal, deals=deals) if deals else _("Deal {deal}", deal=deal)

    def opening_words(self) -> str:
        """What is said before the first move: the dealer's choice, or how the last deal finds the match."""
        names, dealer = names_of(self.deal.round.players), self.deal.match.dealer
        if not self.deal.match.setup.dealers_choice:
            match = self.deal.match
            return the_gap(match.gains, names_of(match.seating.owners)) if self.deal.is_last else ""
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
        return _(
            "Only finished deals count, and you cannot carry on later. For a break, leave by the Menu instead."
        )

    def celebrates(self) -> bool:
        return leader_of(self.deal.after.gains) in people(self.deal.match.seating.owners)

    def podium(self, usual: PodiumScreen, put_away: Callable[[], bool]) -> PodiumScreen:
        """`put_away` removes the save, and is False if another window has changed it."""
        return usual
