"""A match on the table, one deal at a time. It is saved after every action, and never over a newer save."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.variations import STANDARD, Variation
from game.features.match import Needs
from game.features.match.goal import Goal
from game.features.match.model import Match, new_match
from game.features.match.save import Save, SavedMatch
from game.features.match.sheets import dealers_choice, podium_of, standings_of
from game.features.match.trophies import Trophy, after_deal, after_match, newly_won
from game.play.overlays.confirm import Confirm
from game.play.round import Round, RoundInfo
from game.play.stack import PlainOverlay, opener
from game.play.table import TableActivity
from game.storage.files import StoredFile
from game.text.commentary import as_sentence
from game.text.language import _
from game.ui.screen import Intent, Offer
from game.ui.sheets.podium import PodiumScreen, PodiumSheet
from game.ui.sheets.standings import StandingsScreen, StandingsSheet
from game.ui.table.screen import Band, Banner, Prompt, TableScreen


class Matches(NamedTuple):
    """Starts and resumes the matches of one kind: those kept in this file, and played for this goal."""

    needs: Needs
    file: StoredFile[Save]
    goal: Callable[[Save], Goal] = Goal

    def begin(self, match: Match, replaces: Save | None) -> None:
        """`replaces` is the saved match that the player has agreed to lose."""

        def deal(variation: Variation | None = None) -> None:
            self.play(Save(match, match.dealt(variation), ()), replaces)

        if match.person_chooses:
            choose = opener(dealers_choice, self.needs.stack, match, deal)
            self.needs.stack.start(FirstChoice(self.needs, match, choose))
            choose()
        else:
            deal()

    def play(self, save: Save, follows: Save | None, watching: bool = False) -> None:
        """`follows` is the save that this one may overwrite. While `watching`, another window is playing."""
        self.needs.stack.start(MatchDeal(self, save, follows, watching))

    def resume(self) -> None:
        self.file.refresh()
        if saved := self.file.value:
            self.play(saved, saved)
        else:
            self.needs.features.open("practice")
            self.needs.notices.add(_("That match was finished in another window."))


def classic_matches(needs: Needs) -> Matches:
    return Matches(needs, SavedMatch(needs.storage).match)


def resume(needs: Needs) -> None:
    classic_matches(needs).resume()


class FirstChoice(TableActivity):
    """The match's own table, waiting for the first dealer to choose a variation."""

    def __init__(self, needs: Needs, match: Match, choose: Intent) -> None:
        super().__init__(needs.table)
        self._choose = choose
        # Secret, since these cards are never played.
        self.put_on_table(Round(match.dealt(STANDARD), RoundInfo(match.setup.players), secret=True))

    def bots_may_move(self) -> bool:
        return False

    def screen(self) -> TableScreen:
        prompt = Prompt(_("The dealer chooses the variation."), (Offer("choose", _("Choose"), self._choose),))
        return super().screen()._replace(prompt=prompt, dealt=False, band=None, skip=None)


class MatchDeal(TableActivity):
    def __init__(self, matches: Matches, save: Save, follows: Save | None, watching: bool) -> None:
        super().__init__(matches.needs.table)
        self.needs, self._matches, self._saved, self._watching = matches.needs, matches, follows, watching
        self.goal = matches.goal(save)
        self.deal, self.way_in = self.goal.deal, self.goal.way_in
        self.put_on_table(self.deal.round)
        self.seeds_count_up = save.match.seed is not None
        self._won: tuple[list[Trophy], list[Trophy]] = [], []  # the achievements and bests of this deal
        self._ended = False  # the save is gone, and the table stays only to be looked at

    @property
    def _final(self) -> bool:
        return self._ended or self.deal.after.over

    # Saving

    def arrived(self, round: Round) -> None:
        if self.deal.is_last and not round.table.moves:
            self.needs.sounds.play("drums")
        self._end_if_due()  # the game may have been stopped between the last move and this

    def moved(self, round: Round) -> None:
        self.changed(round)  # first, so that a move which another window has overtaken counts for nothing
        if self.deal.after.over and self.needs.stack.activity is self:
            self._end_secrecy()

    def ended(self, round: Round) -> None:
        if round.secret:
            self.needs.played.hold(round, lambda: bool(self._matches.file.value))
        if len(round.people) == 1:
            progress, before = self.needs.progress, self.needs.progress.value
            progress.change(partial(after_deal, view=self.viewer.view))
            if self.deal.after.over:
                self._count_match()
            self._won = newly_won(before, progress.value)
        self._end_if_due()

    def changed(self, round: Round) -> None:
        if not self._ended:
            self._store(self.deal.to_save())

    def refresh(self) -> None:
        if not self._ended and self._matches.file.value != self._saved:
            self._pick_up()

    def _count_match(self) -> None:
        if len(self.round.people) == 1 and self.deal.after.history:
            self.needs.progress.change(partial(after_match, match=self.deal.after, seat=self.round.people[0]))

    def _store(self, save: Save | None) -> bool:
        """False if another window got there first. Its match is then shown instead."""
        if not self._matches.file.swap(self._saved, save):
            self._pick_up()
            return False
        if save and self._saved and not save.match.history and save.match != self._saved.match:
            self._release_rounds()  # the match that this one replaces is over
        self._saved = save
        return True

    def _pick_up(self) -> None:
        if saved := self._matches.file.value:
            self._matches.play(saved, saved, watching=True)
        else:
            self._release_rounds()
            self._matches.resume()

    def _end_secrecy(self) -> None:
        self.round.end_secrecy()
        self._release_rounds()

    def _release_rounds(self) -> None:
        if self.goal.family_match:
            self.needs.played.release()

    def _end_if_due(self) -> None:
        if self.goal.ends_at_once and self.deal.after.over and not (self._ended or self._watching):
            self.goal.store_prizes()
            self._end()

    def _end(self) -> bool:
        if self._ended or self._store(None):
            self._ended = True
            self._end_secrecy()
        return self._ended

    # What is shown

    def bots_may_move(self) -> bool:
        return not (self._watching or self._ended)

    def occasion(self) -> str:
        return self.goal.occasion()

    def announcement(self) -> str:
        if not self.round.table.outcome:
            return "" if self.round.table.moves else self.goal.opening_words()
        news = (
            one.words if "!" in one.words else as_sentence(one.words) for one in self.deal.news(*self._won)
        )
        return " ".join(filter(None, (*news, self.goal.warning())))

    def band(self) -> Band | None:
        return Band(words, tone="bad") if (words := self.goal.warning()) else super().band()

    def prompt(self) -> Prompt | None:
        if self._watching:
            words = _("The saved match has moved on in another window. This is how it stands.")
            return Prompt(words, (Offer("play-here", _("Play here"), self._matches.resume),))
        if self._ended and not self.round.table.outcome:
            return Prompt(_("The match has ended. This deal does not count."), (self.what_next(),))
        return super().prompt()

    def screen(self) -> TableScreen:
        table, banner = self.round.table, None
        if table.outcome:
            banner = next(self.deal.news(*self._won), None)
        elif self.deal.is_last and not table.moves:
            banner = Banner(_("Last deal!"))
        return super().screen()._replace(leader=self.deal.leader(), banner=banner)

    # What is offered

    def what_next(self) -> Offer:
        if self._final:
            return Offer("deal-again", _("Podium"), self._open_podium)
        last = len(self.deal.after.history) + 1 == self.deal.match.setup.deals
        return Offer("deal-again", _("Last deal") if last else _("Next deal"), self._deal_next)

    def first_tool(self) -> Offer:
        standings = (
            self._open_podium
            if self._final
            else opener(PlainOverlay, self.needs.stack, StandingsSheet, self._standings)
        )
        return Offer("standings", _("Standings"), standings)

    def _deal_next(self) -> None:
        def deal(variation: Variation | None = None) -> None:
            self._matches.play(self.deal.next_save(variation, self.goal.mistakes), self._saved)

        if self.deal.after.person_chooses:
            dealers_choice(self.needs.stack, self.deal.after, deal).open()
        else:
            deal()

    def _close(self) -> Offer:
        return Offer("close", _("Close"), lambda: self.needs.stack.overlays[-1].close())

    def _standings(self) -> StandingsScreen:
        go_on = (self.what_next()._replace(id="next-deal"),) if self.round.table.outcome else ()
        offers = (Offer("end", _("End match"), self._ask_to_end), self._close(), *go_on)
        return standings_of(self.deal.after, offers)._replace(lamps=self.goal.lamps())

    def _open_podium(self) -> None:
        self.needs.stack.close_all()
        PlainOverlay(self.needs.stack, PodiumSheet, self._podium).open()
        self.needs.sounds.play("fanfare" if self.goal.celebrates() else "chips")

    def _podium(self) -> PodiumScreen:
        finish, rematch = (
            Offer("finish", _("Finish"), self._finish),
            Offer("rematch", _("Rematch"), self._rematch),
        )
        rounds = Offer("rounds", _("Review the deals"), partial(self.needs.features.open, "rounds"))
        return self.goal.podium(
            podium_of(self.deal.after, self.deal.highlights, (self._close(), finish, rematch), rounds)
        )

    def _rematch(self) -> None:
        self._matches.begin(new_match(self.goal.rematch_setup(), self.deal.unseen_seed), self._saved)

    def _ask_to_end(self) -> None:
        end = Offer("end-match", _("End match"), self._end_early)
        Confirm(
            self.needs.stack, _("End this match?"), self.goal.what_ending_means(), end, _("Play on")
        ).open()

    def _end_early(self) -> None:
        if self._end():
            if not self.deal.match.setup.deals:  # an endless match has no other end
                self._count_match()
            self.needs.runner.tell_of_change()
            self._open_podium()

    def _finish(self) -> None:
        if self._end():
            self.needs.features.open("practice")
