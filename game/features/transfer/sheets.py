"""Exporting every stored file, and importing an export once the player agrees to what it replaces."""

from collections.abc import Callable
from datetime import date
from functools import partial
from importlib import import_module

from game.features import STORED, Feature
from game.features.progress.model import FILE as PROGRESS_FILE
from game.features.progress.model import read_progress
from game.features.transfer import Needs
from game.features.transfer.export_file import Export, NotAnExportError, read_export, write_export
from game.features.transfer.scenes import ImportScreen, ImportSheet, Item, TransferScreen, TransferSheet
from game.play.stack import FeatureOverlay
from game.records.files import cause
from game.storage.checks import NewerError
from game.text.language import _
from game.ui.screen import Offer


class Transfer(FeatureOverlay[Needs]):
    scene = TransferSheet

    def screen(self) -> TransferScreen:
        needs, held = self.needs, [name for name in STORED if self.needs.storage.holds(name)]
        if not held:
            words = _("Nothing is stored here yet. Import brings in a file that was exported elsewhere.")
        else:
            words = _("Export puts all this in one file. Keep it safe, or import it on another device.")
        caution = _(
            "The file holds the players’ names and the cards of any unfinished deal. Whoever imports it can look at them."
        )
        return TransferScreen(
            words,
            tuple(map(_item, held)),
            caution if any(STORED[name][1].launches for name in held) else "",
            Offer("import", _("Import"), partial(choose, needs)),
            Offer(
                "export",
                _("Export"),
                partial(export, needs),
                reason="" if held else _("Nothing is stored yet"),
            ),
        )


def export(needs: Needs) -> None:
    today = date.today()
    try:
        place = needs.host.save_file(
            f"teen-patti-{today}.json", write_export(needs.storage.texts(STORED), today)
        )
    except OSError as error:
        needs.notices.replace(_("The export cannot be saved: {why}", why=cause(error)))
    else:
        needs.notices.confirm(_("Saved as {place}", place=place))


def choose(needs: Needs) -> None:
    if not needs.host.choose_file(partial(take, needs)):
        needs.notices.replace(_("Drop the exported file onto this window."))


def take(needs: Needs, data: bytes) -> None:
    refuse = needs.notices.replace
    try:
        brought = read_export(data)
    except NewerError:
        refuse(_("That file is from a newer game. Nothing was changed."))
    except NotAnExportError:
        refuse(
            _(
                "That file is not an export. To move a match or anything else, use Export in Settings. Nothing was changed."
            )
        )
    except ValueError:
        refuse(_("That file is damaged, or cut short. Nothing was changed."))
    else:
        needs.notices.withdraw("answer")
        owners = [STORED[name][0] for name in brought.texts if name in STORED]
        _with_loaded(needs, owners, lambda: Import(needs, brought).begin())


def _with_loaded(needs: Needs, features: list[Feature], then: Callable[[], None]) -> None:
    if features:
        needs.features.load(features[0], partial(_with_loaded, needs, features[1:], then))
    else:
        then()


class Import(FeatureOverlay[Needs]):
    """What the export lacks stays as it is here. So does anything in it that this game cannot read."""

    scene = ImportSheet

    def __init__(self, needs: Needs, brought: Export) -> None:
        super().__init__(needs)
        self._day = brought.day
        self._faults = {name: fault for name, text in brought.texts.items() if (fault := _fault(name, text))}
        self._texts = {name: text for name, text in brought.texts.items() if name not in self._faults}
        self._here: dict[str, str] = {}  # what the player is shown, and so all that they can agree to lose

    def begin(self) -> None:
        if not self._texts:
            why = next(iter(self._faults.values()), _("That file is empty."))
            self.needs.notices.replace(why + " " + _("Nothing was changed."))
            return
        self._here = self.needs.storage.texts(self._texts)
        if self._replaced or self._faults:
            for earlier in [one for one in self.stack.overlays if isinstance(one, Import)]:
                earlier.close()
            self.open()
        else:
            self._agree()

    @property
    def _replaced(self) -> list[str]:
        return [name for name, text in self._here.items() if text != self._texts[name]]

    def screen(self) -> ImportScreen:
        items = [_item(name, self._fate(name), name in self._replaced) for name in self._texts]
        items.sort(key=lambda item: not item.lost)
        items += [_item(name, fault + " " + _("It is left out.")) for name, fault in self._faults.items()]
        words = _("Anything else here stays as it is.")
        if self._day:
            words = _("This was exported on {day}.", day=self._day) + " " + words
        if not self._replaced:
            return ImportScreen(
                _("Import the rest?"), words, tuple(items), None, Offer("replace", _("Import"), self._agree)
            )
        mine = Offer("export", _("Export mine first"), partial(export, self.needs))
        return ImportScreen(
            _("Replace what is here?"), words, tuple(items), mine, Offer("replace", _("Replace"), self._agree)
        )

    def _fate(self, name: str) -> str:
        if name not in self._replaced:
            return _("The same as yours.") if name in self._here else _("New here.")
        if name == PROGRESS_FILE and not _fault(name, self._here[name]):
            here, new = _counts(self._here[name]), _counts(self._texts[name])
            return _("What is here will be lost: {here}. The file has: {new}.", here=here, new=new)
        return _("What is here will be lost.")

    def _agree(self) -> None:
        needs = self.needs
        try:
            stored = needs.storage.swap_all(self._here, self._texts)
        except OSError as error:
            needs.notices.replace(
                _("It cannot be stored here ({why}). Nothing was changed.", why=cause(error))
            )
            return
        if not stored:
            self.begin()
            needs.notices.replace(
                _("Another window has just changed what is here. Look again before you replace it.")
            )
            return
        needs.features.start_afresh()
        if any(STORED[name][1].launches for name in self._texts):
            needs.features.open_menu()  # where whatever is unfinished is offered
        needs.notices.confirm(_("Imported."))


def _item(name: str, note: str = "", lost: bool = False) -> Item:
    if name not in STORED:
        return Item("open", _("Something else"), note)
    stored = STORED[name][1]
    return Item(stored.icon, _(stored.title), note, lost)


def _fault(name: str, text: str) -> str:
    """Why this game cannot use the text as that file. Empty if it can."""
    try:
        if name not in STORED:
            raise NewerError
        module, reader = STORED[name][1].reader.rsplit(".", 1)
        getattr(import_module(module), reader)(text)
    except NewerError:
        return _("It is from a newer game.")
    except ValueError:
        return _("It is damaged.")
    return ""


def _counts(text: str) -> str:
    progress = read_progress(text)
    return _(
        "lessons {lessons}, puzzles {puzzles}, mistakes {mistakes}, lamps {lamps}, trophies {trophies}",
        lessons=len(progress.lessons),
        puzzles=len(progress.met),
        mistakes=len(progress.mistakes),
        lamps=len(progress.lamps),
        trophies=len(progress.bests) + len(progress.feats) + bool(progress.best_hand),
    )
