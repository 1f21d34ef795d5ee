"""A Classic match, one deal at a time. It is saved after every action, and never over a newer save."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.engine.variations import STANDARD, Variation
from game.session.activities import Activity
from game.session.match import Match
from game.session.overlays.confirm import Confirm
from game.session.overlays.standings import DealersChoice, Standings
from game.session.players import names_of
from game.session.progress_watch import MistakeWatch
from game.session.round import Round
from game.session.runner import Listener
from game.session.save import Save
from game.session.screens import Offer
from game.session.screens.table import Prompt, TableScreen
from game.text.hands import variation_name
from game.text.language import _

if TYPE_CHECKING:
    from game.session.game import Game


def begin(game: "Game", match: Match, replaces: Save | None) -> None:
    """`replaces` is the saved match that the player has agreed to lose."""
    if match.person_chooses:
        choosing = FirstChoice(game, match, replaces)
        game.start(choosing)
        choosing.choose()
    else:
        _deal(game, match, replaces)


def resume(game: "Game") -> None:
    game.saved.match.refresh()
    if saved := game.saved.match.value:
        game.start(MatchDeal(game, saved, saved))
    else:
        game.practice.deal()
        game.notices.add(_("That match was finished in another window."))


def _deal(game: "Game", match: Match, follows: Save | None, variation: Variation | None = None) -> None:
    game.start(MatchDeal(game, Save(match, match.dealt(variation), ()), follows))


class FirstChoice(Activity):
    """The match's own table, waiting for the first dealer to choose a variation."""

    def __init__(self, game: "Game", match: Match, replaces: Save | None) -> None:
        super().__init__(game)
        self._match, self._replaces = match, replaces
        self.round = Round(match.dealt(STANDARD), match.setup.players)
        self.round.secret = True  # these cards are never played

    def choose(self) -> None:
        deal = partial(_deal, self.game, self._match, self._replaces)
        self.game.open(DealersChoice(self.game, self._match, deal))

    def bots_may_move(self) -> bool:
        return False

    def screen(self) -> TableScreen:
        prompt = Prompt(_("The dealer chooses the variation."), (Offer("choose", _("Choose"), self.choose),))
        return super().screen()._replace(prompt=prompt, dealt=False, band=None, skip=None)


class MatchDeal(Activity, Listener):
    def __init__(self, game: "Game", save: Save, follows: Save | None, watching: bool = False) -> None:
        """`follows` is the save that this one may overwrite. While `watching`, another window is playing."""
        super().__init__(game)
        self.match, self._saved, self._watching = save.match, follows, watching
        self.round = Round(save.record, save.match.setup.players, save.yet_to_see)
        self.round.secret = self.round.shared and not self._after.over
        self._ended = False  # the save is gone, and the table stays only to be looked at

    @property
    def _after(self) -> Match:
        """The match as it stands, with this deal counted if it is over."""
        return self.match.settled(self.round.table) if self.round.table.outcome else self.match

    # Saving

    def listeners(self) -> Sequence[Listener]:
        return self, self.game.sitting, MistakeWatch(self.game)

    def moved(self, round: Round) -> None:
        self.changed(round)  # first, so that a move which another window has overtaken counts for nothing
        if self._after.over and self.game.activity is self:
            self._release()

    def changed(self, round: Round) -> None:
        if not self._ended:
            self._store(Save(self.match, round.record, round.yet_to_see))

    def refresh(self) -> None:
        if not self._ended and self.game.saved.match.value != self._saved:
            self._pick_up()

    def _store(self, save: Save | None) -> bool:
        if not self.game.saved.match.swap(self._saved, save):
            self._pick_up()
            return False
        if save and self._saved and not save.match.history and save.match != self._saved.match:
            self.game.sitting.release()  # the match that this one replaces is over
        self._saved = save
        return True

    def _pick_up(self) -> None:
        game = self.game
        if saved := game.saved.match.value:
            game.start(MatchDeal(game, saved, saved, watching=True))
        else:
            game.sitting.release()
            resume(game)

    def _release(self) -> None:
        self.round.secret = False
        self.game.sitting.release()

    # What is offered

    def bots_may_move(self) -> bool:
        return not (self._watching or self._ended)

    def occasion(self) -> str:
        deal, deals = len(self.match.history) + 1, self.match.setup.deals
        return _("Deal {deal} of {deals}", deal=deal, deals=deals) if deals else _("Deal {deal}", deal=deal)

    def announcement(self) -> str:
        if self.round.table.moves or not self.match.setup.dealers_choice:
            return ""
        names, dealer = names_of(self.round.players), self.match.dealer
        variation = variation_name(self.round.table.rules.variation)
        if dealer == names.you:
            return _("You chose {variation}.", variation=variation)
        return _("{name} chose {variation}.", name=names.seats[dealer], variation=variation)

    def prompt(self) -> Prompt | None:
        if self._watching:
            here = Offer("play-here", _("Play here"), partial(resume, self.game))
            return Prompt(
                _("The saved match has moved on in another window. This is how it stands."), (here,)
            )
        if self._ended and not self.round.table.outcome:
            return Prompt(_("The match has ended. This deal does not count."), (self.what_next(),))
        return super().prompt()

    def seeds_count_up(self) -> bool:
        return self.match.seed is not None

    def what_next(self) -> Offer:
        return Offer("deal-again", _("Continue"), self._open_standings)

    def first_tool(self) -> Offer:
        return Offer("standings", _("Standings"), self._open_standings)

    def _open_standings(self) -> None:
        self.game.open(Standings(self.game, self._after, self._standings_offers))

    def _standings_offers(self, close: Offer) -> tuple[bool, tuple[Offer, ...]]:
        if self._ended or self._after.over:
            return True, (close, Offer("finish", _("Finish"), self._finish))
        end = Offer("end", _("End match"), self._ask_to_end)
        if not self.round.table.outcome:
            return False, (end, close)
        return False, (end, close, Offer("next-deal", _("Next deal"), self._deal_next))

    def _deal_next(self) -> None:
        deal = partial(_deal, self.game, self._after, self._saved)
        if self._after.person_chooses:
            self.game.open(DealersChoice(self.game, self._after, deal))
        else:
            deal()

    def _ask_to_end(self) -> None:
        words = _("The standings become final, and the match cannot be resumed.")
        end = Offer("end-match", _("End match"), self._end)
        self.game.open(Confirm(self.game, _("End this match?"), words, end, _("Play on")))

    def _end(self) -> None:
        if self._ended or self._store(None):
            self._ended = True
            self._release()

    def _finish(self) -> None:
        self._end()
        if self._ended:
            self.game.practice.deal()
