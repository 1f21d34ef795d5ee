"""An activity in which the game deals the cards: a round, its viewer, and what is offered beside them."""

from functools import partial
from typing import NamedTuple

from game.engine.record import Record
from game.engine.state import Action, Verb
from game.play.coach import Coach
from game.play.host import Host
from game.play.needs import Features, fill_needs
from game.play.notices import Notices
from game.play.opponents import Opponents
from game.play.round import Round
from game.play.rounds_played import RoundsPlayed
from game.play.runner import Listener, Runner
from game.play.settings import Settings
from game.play.stack import Activity, Overlay, PlainOverlay, Stack, Turn
from game.play.turn_voice import turn_at
from game.play.viewer import Viewer
from game.text.language import _
from game.text.players import names_of
from game.ui.screen import Intent, Offer
from game.ui.table.scene import TableScene
from game.ui.table.screen import Band, Prompt, TableScreen


class TableNeeds(NamedTuple):
    """The services behind every table's controls and tools. A feature only passes them on."""

    stack: Stack
    runner: Runner
    opponents: Opponents
    coach: Coach
    played: RoundsPlayed
    settings: Settings
    notices: Notices
    host: Host
    features: Features


class TableActivity(Activity, Listener):
    """A subclass calls `put_on_table`, and says what comes next. It hears its own round, as a `Listener`."""

    scene = TableScene
    seeds_count_up = False  # each deal's seed is the last one plus 1
    offers_lesson = True  # on the rules sheet, for the variation in play

    def __init__(self, table: TableNeeds) -> None:
        self._table = table

    def put_on_table(self, round: Round) -> None:
        self.round, self.viewer = round, Viewer(round, round.people)

    @property
    def keeps_awake(self) -> bool:
        return self.round.secret  # a match between people still lasts

    @property
    def record(self) -> Record:
        return self.round.record

    def what_next(self) -> Offer:
        """The main button of the result."""
        raise NotImplementedError

    def come_to_table(self) -> None:
        self.viewer.hide_cards()  # the device may have changed hands meanwhile
        self._table.runner.start(self, self)

    def covered(self) -> None:
        self.viewer.hide_cards()

    def bots_may_move(self) -> bool:
        return True

    def bot_move(self, seat: int) -> Action:
        return self._table.opponents.move(self.round, seat)

    def play(self, verb: Verb, amount: int | None) -> None:
        """Makes the move of the person whose controls are on the screen."""
        self._table.notices.dismiss()
        if self.viewer.actor is not None:
            self._table.runner.act(Action(self.viewer.actor, verb, amount))

    def occasion(self) -> str:
        """A word or two for above the table."""
        return ""

    def announcement(self) -> str:
        return ""

    def seed(self) -> int | None:
        """The deal's seed, or None while it would give cards away."""
        return self.record.deal.seed if self.round.table.outcome and not self.round.secret else None

    def why_no_seed(self) -> str:
        if self.round.secret:
            return _("The seed gives away every card, so it is kept until the match ends.")
        if not self.record.deal.seed:
            return _("These cards were not shuffled by the game, so they have no seed.")
        if self.seeds_count_up:
            return _(
                "The seed is shown when the round is over. It is no secret, though: here each deal’s seed is"
                " the last one plus 1, so you could work out the cards. The bots never do."
            )
        return _("The seed gives away every card, so it is shown when the round is over.")

    def first_tool(self) -> Offer:
        return Offer("new-deal", _("New deal"), partial(self._table.features.open, "practice"))

    def turn(self) -> Turn | None:
        round, table = self.round, self.round.table
        if not (round.info.counts and self.bots_may_move()) or round.yet_to_see or round.wanted is None:
            return None
        return turn_at(table, names_of(round.players), round.serial)

    def way_back(self) -> Intent | None:
        """Where the first tool is Leave, Back does the same."""
        tool = self.first_tool()
        return tool.intent if tool.id == "leave" else None

    def prompt(self) -> Prompt | None:
        return self.viewer.hand_over(self._table.runner)

    def band(self) -> Band | None:
        return self._table.coach.band(self.viewer) if self._table.settings.stored.coach else None

    def screen(self) -> TableScreen:
        round, viewer = self.round, self.viewer
        skip = Offer("skip", _("Skip to result"), self._table.runner.skip_to_result)
        return TableScreen(
            key=str(round.serial),
            view=viewer.view,
            players=round.players,
            nearest=viewer.nearest,
            title=round.info.title_at(round.table),
            occasion=self.occasion(),
            play=self.play,
            prompt=self.prompt(),
            band=self.band(),
            tools=self.tools(),
            skip=skip if round.only_bots_left and self.bots_may_move() else None,
            afterwards=self._result_offers() if round.table.outcome else (),
            seed=self.seed(),
            announcement=self.announcement(),
            peek=viewer.peek(),
            more_moves=self._open_more_moves,
            room=round.info.room,
        )

    def afterwards(self) -> tuple[Offer, ...]:
        table, round = self._table, self.round
        why = _("It would show everyone’s cards, so it waits until the match ends.") if round.secret else ""
        review = table.stack.changed if why else partial(table.features.open, "review", round.past)
        offers = (
            Offer("review", _("Review"), review, reason=why),
            *([Offer("fair", _("Was that fair?"), self._open_fairness)] if round.info.counts else []),
            Offer("share", _("Share"), table.stack.changed if why else self._open_share, reason=why),
        )
        return self.what_next(), *offers[not table.features.has("review") :]

    def _result_offers(self) -> tuple[Offer, ...]:
        """What comes next and the review, with the rest behind one button."""
        offers = self.afterwards()
        if len(offers) <= 2:
            return offers
        shown = offers[: 1 if offers[1].reason else 2]
        return *shown, Offer("more-result", _("More"), partial(self._open_offers, offers[len(shown) :]))

    def tools(self) -> tuple[Offer, ...]:
        table, coach = self._table, self._table.settings.stored.coach
        guide = partial(table.host.open_guide, self.record.rules, table.notices.add)
        return (
            self.first_tool(),
            Offer("rules", _("Table rules & hand rankings"), self._open_rules, _("Table rules")),
            Offer("guide", _("Full guide"), guide, _("Guide")),
            Offer("coach", _("Coach"), partial(table.settings.choose, "coach", not coach), selected=coach),
            Offer("menu", _("Menu"), table.features.open_menu),
        )

    # These sheets are loaded late, so that the first frame does not wait for them.

    def _open_more_moves(self) -> None:
        from game.ui.sheets.more import MovesScreen, MovesSheet

        def play(verb: Verb, amount: int | None) -> None:
            sheet.close()
            self.play(verb, amount)

        names = names_of(self.round.players)
        sheet = PlainOverlay(
            self._table.stack, MovesSheet, lambda: MovesScreen(self.viewer.view, names, play)
        )
        sheet.open()

    def _open_offers(self, offers: tuple[Offer, ...]) -> None:
        from game.ui.sheets.more import OffersSheet

        sheet: Overlay = PlainOverlay(
            self._table.stack, OffersSheet, lambda: tuple(map(sheet.leaving, offers))
        )
        sheet.open()

    def _open_rules(self) -> None:
        from game.play.overlays.rules import table_rules

        lessons = self._table.features if self.offers_lesson else None
        fairness = self._open_fairness if self.round.info.counts else None  # other deals are arranged
        table_rules(self._table.stack, self.record.rules, fairness, lessons).open()

    def _open_fairness(self) -> None:
        from game.play.overlays.fairness import FairnessNeeds, fairness

        fairness(fill_needs(FairnessNeeds, self._table), lambda: self.seed() or self.why_no_seed()).open()

    def _open_share(self) -> None:
        from game.play.overlays.share import Share, ShareNeeds

        Share(fill_needs(ShareNeeds, self._table), self.record, self.round.players).open()
