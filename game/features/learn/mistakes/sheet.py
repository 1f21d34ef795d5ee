"""My mistakes: turning it on and off, erasing it, and practising what is due."""

from functools import lru_cache, partial

from game.engine.view import View
from game.features.learn import Needs
from game.features.learn.mistakes.activity import position_before, start_mistake
from game.features.learn.puzzles.model import THEMES, hand_of, themes_of
from game.features.learn.scenes.puzzles import Kept, MistakesScreen, MistakesSheet
from game.features.progress.mistakes import due, erased
from game.features.progress.model import WAITS, Mistake, Progress
from game.play.overlays.confirm import Confirm
from game.play.stack import FeatureOverlay, opener
from game.play.today import today
from game.text.language import _, ngettext
from game.ui.screen import Offer

_SHOWN = 4


def mistakes_note(needs: Needs) -> str:
    progress = needs.progress.value
    if waiting := len(due(progress, today())):
        return ngettext("{count} to practise today", "{count} to practise today", waiting)
    return (
        _("Nothing to practise today") if progress.keep_mistakes else _("Turn on, to replay yours as puzzles")
    )


def turn_on(needs: Needs) -> Offer:
    return Offer("turn-on", _("Keep my mistakes"), partial(_keep, needs, True))


def _keep(needs: Needs, keep: bool) -> None:
    needs.progress.change(lambda old: old._replace(keep_mistakes=keep))


class Mistakes(FeatureOverlay[Needs]):
    scene = MistakesSheet
    dated = True

    def screen(self) -> MistakesScreen:
        needs, progress = self.needs, self.needs.progress.value
        on, offers, main = progress.keep_mistakes, [], None
        if on:
            offers.append(Offer("turn-off", _("Stop keeping them"), self._stop))
        if due(progress, today()):
            main = Offer("practise", _("Practise"), partial(start_mistake, needs, opener(Mistakes, needs)))
        elif not on:
            main = turn_on(needs)
        if progress != erased(progress):
            offers.append(Offer("erase", _("Erase"), partial(self._ask, _("Erase your mistakes?"))))
        soonest = sorted(progress.mistakes, key=lambda mistake: mistake.due)[: _SHOWN if on else 0]
        return MistakesScreen(on, _words(progress), tuple(map(_kept, soonest)), tuple(offers), main)

    def _stop(self) -> None:
        _keep(self.needs, False)
        if (progress := self.needs.progress.value) != erased(progress):
            self._ask(_("Erase those already kept?"))

    def _ask(self, title: str) -> None:
        erase = Offer("erase-mistakes", _("Erase"), partial(self.needs.progress.change, erased))
        words = _(
            "The kept mistakes, and the chart of what they cost, will be lost. Lessons and puzzles stay."
        )
        Confirm(self.needs.stack, title, words, erase, _("Keep them")).open()


def _words(progress: Progress) -> str:
    if progress.mistakes and not progress.keep_mistakes:
        return ngettext(
            "{count} mistake is put away. Turn this on to practise it.",
            "{count} mistakes are put away. Turn this on to practise them.",
            len(progress.mistakes),
        )
    if not progress.keep_mistakes:
        return _(
            "Your own mistakes make the best puzzles. Each comes back until you have got it right three times."
        )
    if not progress.mistakes and not progress.mended:
        return _("It is on. Play some deals against bots, and your mistakes will appear here.")
    return _(
        "To practise today: {due}. For later: {later}. Mended: {mended}.",
        due=(waiting := len(due(progress, today()))),
        later=len(progress.mistakes) - waiting,
        mended=progress.mended,
    )


def _kept(mistake: Mistake) -> Kept:
    view, days = _view_of(mistake), mistake.due - today()
    when = ngettext("In {count} day", "In {count} days", days) if days > 0 else _("Today")
    return Kept(hand_of(view), _(THEMES[themes_of(view)[0]].title), when, mistake.rights, len(WAITS) + 1)


@lru_cache(maxsize=_SHOWN)
def _view_of(mistake: Mistake) -> View:
    return position_before(mistake.record, mistake.faces, mistake.rivals).view
