"""The evening under way and those that are kept, as this window holds them."""

from collections.abc import Callable

from game.features.real_cards import Needs
from game.features.real_cards.evening import Evening
from game.features.real_cards.kept import KeptEvenings, kept_file, kept_form, with_kept, without
from game.features.real_cards.save import evening_file
from game.play.round import system_seed
from game.play.today import today
from game.storage.files import StoredFile
from game.text.language import _


class Book:
    """Every change is stored before it shows, and never over a newer save."""

    def __init__(self, needs: Needs, changed: Callable[[], None], show: Callable[[], None]) -> None:
        """`changed` hears of each new state of the evening. `show` goes to whichever screen that state calls for."""
        self.needs, self.tell_of_change, self._show = needs, changed, show
        self._file = evening_file(needs.storage)
        self._file.refresh()
        self._saved = self._file.value  # what is shown, and all that a press may overwrite

    @property
    def evening(self) -> Evening:
        return self._saved or Evening()

    @property
    def kept(self) -> KeptEvenings:
        return self._kept_file.value or ()

    @property
    def _kept_file(self) -> StoredFile[KeptEvenings]:
        return kept_file(self.needs.storage)

    def store(self, evening: Evening) -> bool:
        """False if another window got there first. Its evening is then shown instead."""
        if not self._file.swap(self._saved, evening):
            self._pick_up()
            return False
        self._saved = evening
        self._keep()
        self.tell_of_change()
        return True

    def refresh(self) -> None:
        if self._file.value != self._saved:
            self._pick_up()

    def _pick_up(self) -> None:
        self.resume()
        self.needs.notices.replace(_("The evening has changed in another window. This is how it stands."))

    def resume(self) -> None:
        """Goes on with whatever is stored now."""
        self._file.refresh()
        self._saved = self._file.value
        self._keep()  # the game may have stopped between the two writes of an ending
        self.tell_of_change()
        self._show()

    def _keep(self) -> None:
        if self.evening.over:
            ended = kept_form(self.evening)
            self._kept_file.change(lambda kept: with_kept(kept, ended))

    def is_safe(self) -> bool:
        """Whether the evening that has ended is among the kept ones on the disk, and so may leave the table."""
        self._keep()
        return (
            not self._kept_file.unsaved or self._file.unsaved
        )  # where nothing is saved, nothing more is lost

    def _go_to(self, evening: Evening) -> bool:
        if stored := self.store(evening):
            self._show()
        return stored

    # An evening's life

    def begin(self) -> None:
        """Starts a new evening with the remembered table."""
        lineup = (self.evening.put_away() if self.evening.over else self.evening).lineup
        if lineup.dealer not in lineup.playing:
            drawn = (self.needs.launch.seed or system_seed()) % len(lineup.playing)
            lineup = lineup._replace(dealer=lineup.playing[drawn])
        self._go_to(Evening(lineup, id=system_seed(), day=today()).next_deal())

    @property
    def ended(self) -> Evening:
        evening = self.evening
        return evening._replace(id=evening.id or system_seed(), day=evening.day or today(), over=True)

    def end(self) -> None:
        """An evening with no finished deal has no results, and is not kept."""
        self._go_to(self.ended if self.evening.finished else self.evening.put_away())

    def put_away(self) -> None:
        if self.store(self.evening.put_away()):
            self.needs.features.open("practice")

    def reopen(self, evening: Evening) -> None:
        """Takes an ended evening back to the table. It is kept again when it ends."""
        lineup = evening.lineup.remembering(self.evening.lineup)
        if self._go_to(evening._replace(lineup=lineup, over=False)) and not self._file.unsaved:
            self._forget(evening.id)

    def delete(self, id: int) -> None:
        on_the_table = self.evening.over and self.evening.id == id
        if not on_the_table or self._go_to(self.evening.put_away()):
            self._forget(id)

    def _forget(self, id: int) -> None:
        self._kept_file.change(lambda kept: without(kept, id) or None)
        self.needs.stack.changed()
