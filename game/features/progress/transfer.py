"""Progress as a file that the player carries to another device."""

from functools import partial
from typing import TYPE_CHECKING

from game.features.progress.model import Progress, read_progress, write_progress
from game.play.overlays.confirm import Confirm
from game.records.files import cause
from game.storage.checks import NewerError
from game.text.language import _
from game.ui.screen import Offer

if TYPE_CHECKING:
    from game.shell.game import Game


def export(game: "Game") -> None:
    try:
        place = game.host.save_file("teen-patti-progress.json", write_progress(game.progress.value))
    except OSError as error:
        game.notices.replace(_("Your progress cannot be exported: {why}", why=cause(error)))
    else:
        game.notices.replace(_("Saved as {place}", place=place))


def choose(game: "Game") -> None:
    if not game.host.choose_file(partial(take, game)):
        game.notices.replace(_("Drop the exported file onto this window."))


def take(game: "Game", data: bytes) -> None:
    try:
        progress = read_progress(data.decode())
    except NewerError:
        game.notices.replace(_("That file is from a newer game. Nothing was changed."))
    except ValueError:
        game.notices.replace(_("That file is not exported progress, or is damaged. Nothing was changed."))
    else:
        game.notices.dismiss()
        _replace(game, progress, agreed=Progress())


def _replace(game: "Game", new: Progress, agreed: Progress) -> None:
    """Only what the player has agreed to lose is replaced. If something else is stored by now, they are asked."""
    game.progress.change(lambda old: new if old == agreed else old)
    here = game.progress.value
    if here == new:
        game.notices.replace(_("Your progress is imported."))
        return
    words = _("What is here will be lost: {here}. The file has: {new}.", here=_counts(here), new=_counts(new))
    replace = Offer("replace", _("Replace"), partial(_replace, game, new, here))
    game.open(Confirm(game, _("Replace your progress?"), words, replace, _("Keep mine")))


def _counts(progress: Progress) -> str:
    return _(
        "lessons {lessons}, puzzles {puzzles}, mistakes {mistakes}, lamps {lamps}, trophies {trophies}",
        lessons=len(progress.lessons),
        puzzles=len(progress.met),
        mistakes=len(progress.mistakes),
        lamps=len(progress.lamps),
        trophies=len(progress.bests) + len(progress.feats) + bool(progress.best_hand),
    )
