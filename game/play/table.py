"""An activity is a round on the table, with what is offered beside it and what comes next."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from game.engine.state import Action, Verb
from game.play import hand_over
from game.play.overlays.fairness import Fairness
from game.play.overlays.rules import TableRules
from game.play.overlays.share import Share
from game.play.round import Round
from game.play.rounds_played import past
from game.play.runner import Listener
from game.play.stack import opener
from game.text.language import _
from game.ui.scene import Scene
from game.ui.screen import Offer
from game.ui.table.scene import TableScene
from game.ui.table.screen import Band, Prompt, TableScreen

if TYPE_CHECKING:
    from game.shell.game import Game


class Activity:
    """A subclass sets `round`, and says what comes next. All else has a default."""

    scene: type[Scene[Any]] = TableScene
    round: Round
    real_cards = False  # the players hold the cards, and the game only keeps the table

    def __init__(self, game: "Game") -> None:
        self.game = game

    def what_next(self) -> Offer:
        """The main button of the result."""
        raise NotImplementedError

    def come_to_table(self) -> None:
        """At its start, and when an activity that was played over it ends."""
        self.round.hide_cards()  # the device may have changed hands meanwhile
        self.game.runner.start(self.round, self, self.listeners())

    def listeners(self) -> Sequence[Listener]:
        return ()

    def refresh(self) -> None:
        """Another tab or window may have changed what is stored."""

    def bots_may_move(self) -> bool:
        return True

    def bot_move(self, seat: int) -> Action:
        return self.game.opponents.move(self.round, seat)

    def occasion(self) -> str:
        """A word or two for above the table."""
        return ""

    def announcement(self) -> str:
        return ""

    def seeds_count_up(self) -> bool:
        return False

    def seed(self) -> int | None:
        """None while it would give cards away."""
        return self.round.record.deal.seed if self.round.table.outcome and not self.round.secret else None

    def first_tool(self) -> Offer:
        return Offer("new-deal", _("New deal"), self.game.practice.deal)

    def play(self, verb: Verb, amount: int | None) -> None:
        self.game.notices.dismiss()
        self.game.runner.act(verb, amount)

    def prompt(self) -> Prompt | None:
        return hand_over.prompt(self.round, self.game.runner)

    def band(self) -> Band | None:
        return self.game.analysis.band(self.round) if self.game.settings.stored.coach else None

    def screen(self) -> TableScreen:
        game, round = self.game, self.round
        view, skip = round.view, Offer("skip", _("Skip to result"), game.runner.skip_to_result)
        return TableScreen(
            key=str(round.serial),
            view=view,
            players=round.players,
            nearest=round.nearest,
            title=_(round.title),
            occasion=self.occasion(),
            play=self.play,
            prompt=self.prompt(),
            band=self.band(),
            tools=self.tools(),
            skip=skip if round.only_bots_left and self.bots_may_move() else None,
            afterwards=self.afterwards() if round.table.outcome else (),
            seed=self.seed(),
            announcement=self.announcement(),
            peek=hand_over.peek(round),
            room=round.room,
        )

    def afterwards(self) -> tuple[Offer, ...]:
        game, round = self.game, self.round
        review = Offer("review", _("Review"), self._review)
        share = Offer("share", _("Share"), opener(Share, game, round.record, round.players))
        if round.secret:
            why = _("It would show everyone’s cards, so it waits until the match ends.")
            review, share = (
                Offer(offer.id, offer.label, game.changed, reason=why) for offer in (review, share)
            )
        return self.what_next(), review, Offer("fair", _("Was that fair?"), opener(Fairness, game)), share

    def _review(self) -> None:
        from game.features.review.sheets import open_review

        open_review(self.game, past(self.round))

    def open_menu(self) -> None:
        from game.shell.menu import Menu

        self.game.open(Menu(self.game))

    def tools(self) -> tuple[Offer, ...]:
        game, coach = self.game, self.game.settings.stored.coach
        guide = partial(game.host.open_guide, self.round.table.rules, game.notices.add)
        return (
            self.first_tool(),
            Offer("rules", _("Table rules & hand rankings"), opener(TableRules, game), _("Table rules")),
            Offer("guide", _("Full guide"), guide, _("Guide")),
            Offer("coach", _("Coach"), partial(game.prefer, "coach", not coach), selected=coach),
            Offer("menu", _("Menu"), self.open_menu),
        )
