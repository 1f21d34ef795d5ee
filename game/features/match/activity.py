"""A match on the table, one deal at a time. It is saved after every action, and never over a newer save."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, Protocol

from game.engine.variations import STANDARD, Variation
from game.features.match import Needs
from game.features.match.goal import Goal
from game.features.match.model import Match, new_match
from game.features.match.players import ChangePlayers
from game.features.match.save import Save, SavedMatch
from game.features.match.seating import Seating
from game.features.match.sheets import (
    comings_and_goings,
    dealers_choice,
    podium_of,
    squaring_up,
    standings_of,
)
from game.features.match.trophies import Trophy, after_deal, after_match, newly_won
from game.play.overlays.confirm import Confirm
from game.play.round import Round, RoundInfo
from game.play.stack import PlainOverlay, opener
from game.play.table import TableActivity
from game.text.commentary import as_sentence
from game.text.language import _
from game.text.players import people
from game.ui.screen import Intent, Offer
from game.ui.sheets.podium import PodiumScreen, PodiumSheet
from game.ui.sheets.standings import StandingsScreen, StandingsSheet
from game.ui.table.screen import Band, Banner, Prompt, TableScreen


class SaveFile(Protocol):
    """Where one match is stored: a `StoredFile`, or a part of one."""

    @property
    def value(self) -> Save | None: ...

    def refresh(self) -> None: ...

    def swap(self, old: Save | None, new: Save | None) -> bool: ...


class Matches(NamedTuple):
    """Starts and resumes the matches of one kind: those kept in this file, and played for this goal."""

    needs: Needs
    file: SaveFile
    goal: Callable[[Save], Goal] = Goal
    first_save: Callable[[Save], Save] = Save._make  # adds what the goal must know from the start
    table: "Callable[[Matches, Save, Save | None, bool], MatchDeal] | None" = None  # if not a plain MatchDeal

    def begin(self, match: Match, replaces: Save | None) -> None:
        """`replaces` is the saved match that the player has agreed to lose."""

        def deal(variation: Variation | None = None) -> None:
            self.play(self.first_save(Save(match, match.dealt(variation), ())), replaces)

        if match.person_chooses:
            choose = opener(dealers_choice, self.needs.stack, match, deal)
            self.needs.stack.start(FirstChoice(self.needs, match, choose))
            choose()
        else:
            deal()

    def play(self, save: Save, follows: Save | None, watching: bool = False) -> None:
        """`follows` is the save that this one may overwrite. While `watching`, another window is playing."""
        self.needs.stack.start((self.table or MatchDeal)(self, save, follows, watching))

    def resume(self) -> None:
        self.file.refresh()
        if saved := self.file.value:
            self.list_deals()
            self.play(saved, saved)
            if saved.finished and isinstance(table := self.needs.stack.activity, MatchDeal):
                table.open_podium()
        else:
            self.needs.features.open("practice")
            self.needs.notices.add(_("That match was finished in another window."))

    def list_deals(self) -> None:
        """Puts the saved match's deals among the rounds played, as if the game had been open all along."""
        if saved := self.file.value:
            deal = self.goal(saved).deal
            secret_from = saved.number - sum(one.secret for one in saved.kept)
            held = [
                one for one in deal.finished_deals() if deal.round.secret and one.info.deal >= secret_from
            ]
            self.needs.played.take_up(deal.finished_deals(), held, self.lasts)

    def lasts(self) -> bool:
        return bool(self.file.value and not self.file.value.finished)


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
        self._written: Save | None = None  # by this table, so that a move is not stored twice
        self._put_away = False  # the save is gone, and the table stays only to be looked at

    @property
    def seating(self) -> Seating:
        """That of the next deal."""
        return self.deal.seating

    def reseat(self, seating: Seating) -> None:
        """Changes who plays, from the next deal."""
        self._amend(coming=None if seating == self.deal.match.seating else seating)

    # Saving

    def arrived(self, round: Round) -> None:
        if self.deal.is_last and not round.table.moves and not self.deal.finished:
            self.needs.sounds.play("drums")
        if self.deal.finished and not self._watching:
            self._store_prizes()  # the game may have been stopped before they were

    def moved(self, round: Round) -> None:
        self.changed(round)  # first, so that a move which another window has overtaken counts for nothing
        if self.deal.finished and self.needs.stack.activity is self:
            self._end_secrecy()

    def ended(self, round: Round) -> None:
        if round.secret:
            self.needs.played.hold(round, self._matches.lasts)
        progress, before = self.needs.progress, self.needs.progress.value
        if len(round.people) == len(people(self.deal.match.seating.owners)) == 1:
            progress.change(partial(after_deal, view=self.viewer.view))
        if self.deal.finished:
            self._store_prizes()
        self._won = newly_won(before, progress.value)

    def changed(self, round: Round) -> None:
        if self.coach_is_on and not (round.table.outcome or self._watching):
            self.deal.save = self.deal.save._replace(coached=True)
        if not self._put_away and (save := self.deal.to_save()) != self._written:
            self._store(save)

    def refresh(self) -> None:
        if not self._put_away and self._matches.file.value != self._saved:
            self._pick_up()

    def _amend(self, **changes: Any) -> bool:
        """Changes fields of the save. False if another window got there first."""
        self.deal.save = self.deal.save._replace(**changes)
        self.needs.stack.changed()
        return self._store(self.deal.to_save())

    def _store_prizes(self) -> None:
        match, persons = self.deal.after, self.round.people
        whole = match.over or not match.setup.deals  # an endless match has no other end than an early one
        if whole and match.history and len(persons) == 1 and not match.reseating:
            self.needs.progress.change(partial(after_match, match=match, seat=persons[0]))
        self.goal.store_prizes()

    def _store(self, save: Save | None) -> bool:
        """False if another window got there first. Its match is then shown instead."""
        if not self._matches.file.swap(self._saved, save):
            self._pick_up()
            return False
        if save and self._saved and not save.match.history and save.match != self._saved.match:
            self._release_rounds()  # the match that this one replaces is over
        self._saved = self._written = save
        return True

    def _pick_up(self) -> None:
        if saved := self._matches.file.value:
            self._matches.list_deals()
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

    def put_away(self) -> bool:
        """Removes a finished match's save. While a write is failing it stays, as the only proof of what was won."""
        if not self._put_away and not self.needs.storage.failing:
            self._put_away = self._store(None)
            return self._put_away
        return True

    # What is shown

    def bots_may_move(self) -> bool:
        return not (self._watching or self.deal.finished)

    @property
    def coach_is_on(self) -> bool:
        wanted = self.needs.table.settings.stored.coach and not self.deal.save.ended
        return wanted and (self.deal.save.coached or not self.goal.coach_costs())

    def occasion(self) -> str:
        return self.goal.occasion()

    def announcement(self) -> str:
        if not self.round.table.outcome:
            return "" if self.round.table.moves or self.deal.finished else self.goal.opening_words()
        news = (
            one.words if "!" in one.words else as_sentence(one.words) for one in self.deal.news(*self._won)
        )
        return " ".join(filter(None, (*news, self.goal.warning())))

    def band(self) -> Band | None:
        if words := self.goal.warning():
            return Band(words, tone="bad")
        return super().band() if self.coach_is_on else None

    def prompt(self) -> Prompt | None:
        if self._watching:
            words = _("The saved match has moved on in another window. This is how it stands.")
            return Prompt(words, (Offer("play-here", _("Play here"), self._matches.resume),))
        if self.deal.finished and not self.round.table.outcome:
            return Prompt(_("The match has ended. This deal does not count."), (self.what_next(),))
        return super().prompt()

    def screen(self) -> TableScreen:
        table, banner = self.round.table, None
        if table.outcome:
            banner = next(self.deal.news(*self._won), None)
        elif self.deal.is_last and not (table.moves or self.deal.finished):
            banner = Banner(_("Last deal!"))
        return super().screen()._replace(leader=self.deal.leader(), banner=banner)

    # What is offered

    def what_next(self) -> Offer:
        if self.deal.finished:
            return Offer("deal-again", _("Podium"), self.open_podium)
        last = self.deal.after.played + 1 == self.deal.match.setup.deals
        return Offer("deal-again", _("Last deal") if last else _("Next deal"), self._deal_next)

    def first_tool(self) -> Offer:
        standings = (
            self.open_podium
            if self.deal.finished
            else opener(PlainOverlay, self.needs.stack, StandingsSheet, self.standings)
        )
        return Offer("standings", _("Standings"), standings)

    def tools(self) -> tuple[Offer, ...]:
        return tuple(self.coach_tool(tool) if tool.id == "coach" else tool for tool in super().tools())

    def coach_tool(self, usual: Offer) -> Offer:
        if self.deal.save.coached or not self.goal.coach_costs():
            return usual
        if self.deal.finished:
            return usual._replace(selected=False, reason=_("The match has ended."))
        return usual._replace(intent=self._ask_for_coach, selected=False)

    def players_offer(self) -> Offer:
        """The way to change who plays."""
        return Offer("players", _("Join or leave"), opener(ChangePlayers, self.needs.stack, self))

    def _ask_for_coach(self) -> None:
        def turn_on() -> None:
            if self._amend(coached=True):
                self.needs.table.settings.choose("coach", True)

        agree = Offer("use-coach", _("Use the coach"), turn_on)
        Confirm(
            self.needs.stack, _("Turn the coach on?"), self.goal.coach_costs(), agree, _("Play on")
        ).open()

    def _deal_next(self) -> None:
        def deal(variation: Variation | None = None) -> None:
            self._matches.play(self.deal.next_save(variation, self.goal.mistakes), self._saved)

        if self.deal.upcoming.person_chooses:
            dealers_choice(self.needs.stack, self.deal.upcoming, deal).open()
        else:
            deal()

    def _close(self) -> Offer:
        return Offer("close", _("Close"), lambda: self.needs.stack.overlays[-1].close())

    def standings(self) -> StandingsScreen:
        go_on = (self.what_next()._replace(id="next-deal"),) if self.round.table.outcome else ()
        offers = (Offer("end", _("End match"), self._ask_to_end), self._close(), *go_on)
        others = (self.players_offer(),) if self.goal.family_match and not self.deal.is_last else ()
        match = self.deal.upcoming
        notes = comings_and_goings(match.seating, len(self.deal.match.chips))
        return standings_of(match, offers)._replace(lamps=self.goal.lamps(), others=others, notes=notes)

    def open_podium(self) -> None:
        self.needs.stack.close_all()
        PlainOverlay(self.needs.stack, PodiumSheet, self._podium).open()
        self.needs.sounds.play("fanfare" if self.goal.celebrates() else "chips")

    def _podium(self) -> PodiumScreen:
        match, deals = self.deal.after, self.deal.finished_deals()
        finish, rematch = (
            Offer("finish", _("Finish"), self._finish),
            Offer("rematch", _("Rematch"), self._rematch),
        )
        none = "" if deals else _("There is no finished deal to review.")
        review = partial(self.needs.features.open, "rounds", deals)
        rounds = Offer("rounds", _("Review the deals"), review, reason=none)
        podium = podium_of(match, self.deal.highlights, (self._close(), finish, rematch), rounds)
        standings = podium.standings._replace(others=squaring_up(self.needs, match))
        note = _("Close keeps this match for later. Finish clears it away.")
        return self.goal.podium(podium._replace(standings=standings, note=note), self.put_away)

    def _rematch(self) -> None:
        self._matches.begin(new_match(self.goal.rematch_setup(), self.deal.unseen_seed), self._saved)

    def _ask_to_end(self) -> None:
        end = Offer("end-match", _("End match"), self._end_early)
        Confirm(
            self.needs.stack, _("End this match?"), self.goal.what_ending_means(), end, _("Play on")
        ).open()

    def _end_early(self) -> None:
        if self._amend(ended=True):
            self._end_secrecy()
            self._store_prizes()
            self.needs.runner.tell_of_change()
            self.open_podium()

    def _finish(self) -> None:
        if self.put_away():
            self.needs.features.open("practice")
