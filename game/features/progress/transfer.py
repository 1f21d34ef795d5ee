"""Progress as a file that the player carries to another device."""

from functools import partial

from game.features.progress import Needs
from game.features.progress.model import Progress, ProgressFile, read_progress, write_progress
from game.play.overlays.confirm import Confirm
from game.records.files import cause
from game.storage.checks import NewerError
from game.text.language import _
from game.ui.screen import Offer


def export(needs: Needs) -> None:
    try:
        place = needs.host.save_file(
            "teen-patti-progress.json", write_progress(ProgressFile(needs.storage).value)
        )
    except OSError as error:
        needs.notices.replace(_("Your progress cannot be exported: {why}", why=cause(error)))
    else:
        needs.notices.confirm(_("Saved as {place}", place=place))


def choose(needs: Needs) -> None:
    if not needs.host.choose_file(partial(take, needs)):
        needs.notices.replace(_("Drop the exported file onto this window."))


def take(needs: Needs, data: bytes) -> None:
    try:
        progress = read_progress(data.decode())
    except NewerError:
        needs.notices.replace(_("That file is from a newer game. Nothing was changed."))
    except ValueError:
        needs.notices.replace(_("That file is not exported progress, or is damaged. Nothing was changed."))
    else:
        needs.notices.dismiss()
        _replace(needs, progress, agreed=Progress())


def _replace(needs: Needs, new: Progress, agreed: Progress) -> None:
    """Replaces the progress that the player has agreed to lose. If other progress is stored by now, it asks again."""
    ProgressFile(needs.storage).change(lambda old: new if old == agreed else old)
    here = ProgressFile(needs.storage).value
    if here == new:
        needs.notices.confirm(_("Your progress is imported."))
        return
    words = _("What is here will be lost: {here}. The file has: {new}.", here=_counts(here), new=_counts(new))
    replace = Offer("replace", _("Replace"), partial(_replace, needs, new, here))
    Confirm(needs.stack, _("Replace your progress?"), words, replace, _("Keep mine")).open()


def _counts(progress: Progress) -> str:
    return _(
        "lessons {lessons}, puzzles {puzzles}, mistakes {mistakes}, lamps {lamps}, trophies {trophies}",
        lessons=len(progress.lessons),
        puzzles=len(progress.met),
        mistakes=len(progress.mistakes),
        lamps=len(progress.lamps),
        trophies=len(progress.bests) + len(progress.feats) + bool(progress.best_hand),
    )
