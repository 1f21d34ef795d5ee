"""An activity is a round on the table, with what is offered beside it and what comes next."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.engine.state import Verb
from game.session.overlays import opener
from game.session.overlays.fairness import Fairness
from game.session.overlays.rules import TableRules
from game.session.overlays.settings import SettingsOverlay
from game.session.overlays.share import Share
from game.session.players import names_of
from game.session.round import Round
from game.session.runner import Listener
from game.session.screens import Offer
from game.session.screens.table import Coaching, Prompt, TableScreen
from game.text.commentary import comparison
from game.text.language import _
from game.text.tables import TABLES

if TYPE_CHECKING:
    from game.session.game import Game


class Activity:
    """A subclass sets `round`, and says what comes next. All else has a default."""

    round: Round

    def __init__(self, game: "Game") -> None:
        self.game = game

    def come_to_table(self) -> None:
        """At its start, and when an activity that was played over it ends."""
        self.game.runner.start(self.round, self.game.opponents, self.listeners())

    def listeners(self) -> Sequence[Listener]:
        return ()

    def occasion(self) -> str:
        """A word or two for above the table."""
        return ""

    def what_next(self) -> Offer:
        """The main button of the result."""
        raise NotImplementedError

    def own_tools(self) -> tuple[Offer, Offer]:
        """The first tool, and the way to the other table."""
        from game.session.overlays.setup import MatchSetup

        return (
            Offer("new-deal", _("New deal"), self.game.practice.deal),
            Offer("classic", _("Classic table"), opener(MatchSetup, self.game), _("Classic")),
        )

    def screen(self) -> TableScreen:
        game, round = self.game, self.round
        view, over = round.view, bool(round.table.outcome)
        return TableScreen(
            key=str(round.serial),
            view=view,
            players=round.players,
            nearest=round.nearest,
            title=_(TABLES[round.table.rules.table].title),
            occasion=self.occasion(),
            play=self.play,
            prompt=self.prompt(),
            coaching=Coaching(game.analysis.advice(view)) if game.settings.stored.coach else None,
            tools=self.tools(),
            skip=Offer("skip", _("Skip to result"), game.runner.skip_to_result)
            if round.only_bots_left
            else None,
            afterwards=self.afterwards() if over else (),
            seed=round.record.deal.seed if over else None,
        )

    def play(self, verb: Verb, amount: int | None) -> None:
        self.game.notices.dismiss()
        self.game.runner.act(verb, amount)

    def prompt(self) -> Prompt | None:
        round = self.round
        if round.wanted is not None and round.wanted != round.holder:
            name = names_of(round.players).seats[round.wanted]
            take = Offer("take", _("I am {name}", name=name), round.take_device)
            return Prompt(_("Pass the device to {name}. Nobody else should look.", name=name), take)
        if round.yet_to_see:
            move = round.table.moves[-1]
            rivals = [move.action.seat, move.answered.asker] if move.answered else []
            seen = Offer("continue", _("Continue"), self.game.runner.close_sideshow)
            return Prompt(comparison(round.view, rivals), seen)
        return None

    def afterwards(self) -> tuple[Offer, ...]:
        from game.session.overlays.review import Review

        game, round = self.game, self.round
        return (
            self.what_next(),
            Offer("review", _("Review"), opener(Review, game, round.record, round.players, round.nearest)),
            Offer("fair", _("Was that fair?"), opener(Fairness, game)),
            Offer("share", _("Share"), opener(Share, game, round.record)),
        )

    def tools(self) -> tuple[Offer, ...]:
        game, coach = self.game, self.game.settings.stored.coach
        first, other_table = self.own_tools()
        guide = partial(game.host.open_guide, self.round.table.rules, game.notices.add)
        install = Offer(
            "install", _("Install game"), partial(game.host.install, game.notices.add), _("Install")
        )
        return (
            first,
            Offer("rules", _("Table rules & hand rankings"), opener(TableRules, game), _("Table rules")),
            Offer("guide", _("Full guide"), guide, _("Guide")),
            other_table,
            Offer("coach", _("Coach"), partial(game.prefer, "coach", not coach), selected=coach),
            Offer("settings", _("Settings"), opener(SettingsOverlay, game)),
            *([install] if game.host.installable else []),
        )
