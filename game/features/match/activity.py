"""A Classic match, one deal at a time. It is saved after every action, and never over a newer save."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.engine.shuffle import next_seed
from game.engine.variations import STANDARD, Variation
from game.engine.view import view_of
from game.features.match.highlights import Highlights
from game.features.match.model import Match, new_match
from game.features.match.save import Save
from game.features.match.sheets import DealersChoice, Podium, Standings, podium_of, standings_of
from game.features.progress.trophies import Trophy, after_deal, after_match, newly_won
from game.features.review.rounds import Rounds
from game.play.my_part import MistakeWatch
from game.play.overlays.confirm import Confirm
from game.play.round import Round
from game.play.runner import Listener
from game.play.stack import opener
from game.play.table import Activity
from game.storage.files import StoredFile
from game.text.commentary import as_sentence
from game.text.hands import variation_name
from game.text.language import _
from game.text.players import face_of, names_of
from game.text.race import leader_of, takes_the_lead, the_gap
from game.text.reading import net
from game.ui.screen import Offer
from game.ui.sheets.podium import PodiumScreen
from game.ui.sheets.standings import StandingsScreen
from game.ui.table.screen import Banner, Prompt, TableScreen

if TYPE_CHECKING:
    from game.shell.game import Game


def begin(game: "Game", match: Match, replaces: Save | None) -> None:
    """`replaces` is the saved match that the player has agreed to lose."""
    if match.person_chooses:
        choosing = FirstChoice(game, match, replaces)
        game.start(choosing)
        choosing.choose()
    else:
        _deal(game, match, replaces)


def resume(game: "Game") -> None:
    MatchDeal.resume(game)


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
        self._highlights = save.highlights if save.match.history else Highlights()  # of the earlier deals
        self._feats: list[Trophy] = []  # won in this deal
        self._bests: list[Trophy] = []
        self._ended = False  # the save is gone, and the table stays only to be looked at

    @property
    def _after(self) -> Match:
        """The match as it stands, with this deal counted if it is over."""
        return self.match.settled(self.round.table) if self.round.table.outcome else self.match

    @property
    def _final(self) -> bool:
        return self._ended or self._after.over

    def _highlights_after(self) -> Highlights | None:
        if self._highlights is None or not self.round.table.outcome:
            return self._highlights
        return self._highlights.after(len(self.match.history) + 1, view_of(self.round.state, None))

    # Saving

    @staticmethod
    def file(game: "Game") -> StoredFile[Save]:
        return game.saved.match

    @classmethod
    def resume(cls, game: "Game") -> None:
        cls.file(game).refresh()
        if saved := cls.file(game).value:
            game.start(cls(game, saved, saved))
        else:
            game.practice.deal()
            game.notices.add(_("That match was finished in another window."))

    def listeners(self) -> Sequence[Listener]:
        return self, self.game.sitting, MistakeWatch(self.game)

    def arrived(self, round: Round) -> None:
        if self._is_last and not round.table.moves:
            self.game.sounds.waiting.append("drums")

    def moved(self, round: Round) -> None:
        self.changed(round)  # first, so that a move which another window has overtaken counts for nothing
        if self._after.over and self.game.activity is self:
            self._release()

    def ended(self, round: Round) -> None:
        if len(round.people) == 1:
            progress, before = self.game.progress, self.game.progress.value
            progress.change(partial(after_deal, view=round.view))
            if self._after.over:
                self._count_match()
            self._feats, self._bests = newly_won(before, progress.value)

    def _count_match(self) -> None:
        if len(self.round.people) == 1 and self._after.history:
            self.game.progress.change(partial(after_match, match=self._after, seat=self.round.people[0]))

    def changed(self, round: Round) -> None:
        if not self._ended:
            self._store(self._save())

    def _save(self) -> Save:
        return Save(self.match, self.round.record, self.round.yet_to_see, self._highlights)

    def _next_save(self, variation: Variation | None) -> Save:
        return Save(self._after, self._after.dealt(variation), (), self._highlights_after())

    def refresh(self) -> None:
        if not self._ended and self.file(self.game).value != self._saved:
            self._pick_up()

    def _store(self, save: Save | None) -> bool:
        if not self.file(self.game).swap(self._saved, save):
            self._pick_up()
            return False
        if save and self._saved and not save.match.history and save.match != self._saved.match:
            self._release_held()  # the match that this one replaces is over
        self._saved = save
        return True

    def _pick_up(self) -> None:
        game = self.game
        if saved := self.file(game).value:
            game.start(type(self)(game, saved, saved, watching=True))
        else:
            self._release_held()
            self.resume(game)

    def _release(self) -> None:
        self.round.secret = False
        self._release_held()

    def _release_held(self) -> None:
        self.game.sitting.release()

    # What is offered

    def bots_may_move(self) -> bool:
        return not (self._watching or self._ended)

    def occasion(self) -> str:
        deal, deals = len(self.match.history) + 1, self.match.setup.deals
        if self._is_last:
            return _("Last deal")
        return _("Deal {deal} of {deals}", deal=deal, deals=deals) if deals else _("Deal {deal}", deal=deal)

    @property
    def _is_last(self) -> bool:
        return len(self.match.history) + 1 == self.match.setup.deals > 1

    def _leader(self, deals_ago: int = 0) -> int | None:
        history = self._after.history
        return leader_of(history[-1 - deals_ago]) if len(history) > deals_ago else None

    def _news(self) -> Iterator[Banner]:
        """What the deal that has just ended brought, the greatest first."""
        yield from (
            Banner(_("Achievement: {name}", name=_(won.title)), medal=won.icon) for won in self._feats
        )
        leader, players = self._leader(), self.round.players
        if leader is not None and leader != self._leader(1) and self.match.history:
            yield Banner(takes_the_lead(leader, names_of(players)), face_of(players, leader))
        if any(net(self.round.table, seat) > 0 for seat in self.round.people):  # a loss is no time for it
            for won in self._bests:
                yield Banner(_("New best: {name}", name=_(won.title)), medal=won.icon)

    def _race(self) -> str:
        """How things stand. During a deal, that is as it began."""
        return the_gap(self._after.history[-1], names_of(self.round.players))

    def screen(self) -> TableScreen:
        table, banner = self.round.table, None
        if table.outcome:
            banner = next(self._news(), None)
        elif self._is_last and not table.moves:
            banner = Banner(_("Last deal!"))
        return super().screen()._replace(leader=self._leader(), banner=banner)

    def announcement(self) -> str:
        table = self.round.table
        if table.outcome:
            return " ".join(
                news.words if "!" in news.words else as_sentence(news.words) for news in self._news()
            )
        return self._choice() or (self._race() if self._is_last and not table.moves else "")

    def _choice(self) -> str:
        if self.round.table.moves or not self.match.setup.dealers_choice:
            return ""
        names, dealer = names_of(self.round.players), self.match.dealer
        variation = variation_name(self.round.table.rules.variation)
        if dealer == names.you:
            return _("You chose {variation}.", variation=variation)
        return _("{name} chose {variation}.", name=names.seats[dealer], variation=variation)

    def prompt(self) -> Prompt | None:
        if self._watching:
            here = Offer("play-here", _("Play here"), partial(self.resume, self.game))
            return Prompt(
                _("The saved match has moved on in another window. This is how it stands."), (here,)
            )
        if self._ended and not self.round.table.outcome:
            return Prompt(_("The match has ended. This deal does not count."), (self.what_next(),))
        return super().prompt()

    def seeds_count_up(self) -> bool:
        return self.match.seed is not None

    def what_next(self) -> Offer:
        if self._final:
            return Offer("deal-again", _("Podium"), self._open_podium)
        last = len(self._after.history) + 1 == self.match.setup.deals
        return Offer("deal-again", _("Last deal") if last else _("Next deal"), self._deal_next)

    def first_tool(self) -> Offer:
        return Offer("standings", _("Standings"), self._open_podium if self._final else self._open_standings)

    def _open_standings(self) -> None:
        self.game.open(Standings(self.game, self._standings))

    def _standings(self, close: Offer) -> StandingsScreen:
        go_on = (self.what_next()._replace(id="next-deal"),) if self.round.table.outcome else ()
        return standings_of(self._after, (Offer("end", _("End match"), self._ask_to_end), close, *go_on))

    def _open_podium(self) -> None:
        self.game.close_all()
        self.game.open(Podium(self.game, self._podium))
        self.game.sounds.waiting.append("fanfare" if self._celebrates() else "chips")

    def _celebrates(self) -> bool:
        return self._leader() in self.round.people

    def _podium(self, close: Offer) -> PodiumScreen:
        offers = (
            close,
            Offer("finish", _("Finish"), self._finish),
            Offer("rematch", _("Rematch"), self._rematch),
        )
        rounds = Offer("rounds", _("Review the deals"), opener(Rounds, self.game))
        return podium_of(self._after, self._highlights_after(), offers, rounds)

    @property
    def _unseen_seed(self) -> int | None:
        """A given seed goes on counting, so that a rematch has new cards."""
        return self.match.seed and next_seed(self.match.seed)

    def _rematch(self) -> None:
        begin(self.game, new_match(self.match.setup, self._unseen_seed), self._saved)

    def _deal_next(self) -> None:
        def deal(variation: Variation | None = None) -> None:
            self.game.start(type(self)(self.game, self._next_save(variation), self._saved))

        if self._after.person_chooses:
            self.game.open(DealersChoice(self.game, self._after, deal))
        else:
            deal()

    def _what_ending_means(self) -> str:
        return _("The standings become final, and the match cannot be resumed.")

    def _ask_to_end(self) -> None:
        words = self._what_ending_means()
        end = Offer("end-match", _("End match"), self._end_early)
        self.game.open(Confirm(self.game, _("End this match?"), words, end, _("Play on")))

    def _end(self) -> None:
        if self._ended or self._store(None):
            self._ended = True
            self._release()

    def _end_early(self) -> None:
        self._end()
        if self._ended:
            if not self.match.setup.deals:  # an endless match has no other end
                self._count_match()
            self.game.runner.tell_of_change()
            self._open_podium()

    def _finish(self) -> None:
        self._end()
        if self._ended:
            self.game.practice.deal()
