"""Says aloud whose turn it is, if the player has asked for that."""

from game.engine.state import Table, Verb
from game.play.host import Host
from game.play.notices import Notices
from game.play.settings import Settings
from game.play.stack import Stack, Turn
from game.text.commentary import Names, whose_turn
from game.text.language import SOURCE, _, in_language, language


def turn_at(table: Table, names: Names, deal: object) -> Turn | None:
    """A look does not end a turn."""
    moves = sum(move.action.verb is not Verb.LOOK for move in table.moves)
    return None if table.turn is None else Turn((deal, moves), whose_turn(table, names))


class TurnVoice:
    def __init__(self, host: Host, settings: Settings, stack: Stack, notices: Notices) -> None:
        self._host, self._settings, self._stack, self._notices = host, settings, stack, notices
        self._silences = 0
        self._said: object = None

    def follow(self) -> None:
        """Speaks once a turn, when the table shows."""
        if not (self._settings.stored.speak_turn and self._host.can_speak):
            self._said, self._silences = None, 0
        elif not self._stack.overlays and (turn := self._stack.activity.turn()) and turn.key != self._said:
            self._said = turn.key
            with in_language(SOURCE):
                english = self._stack.activity.turn() or turn
            if not self._host.speak({language(): turn.words} | {SOURCE: english.words}):
                self._silences += 1
                if self._silences == 2:  # at the first, the browser may still have been listing its voices
                    self._notices.add(_("This device has no voice of its own to say whose turn it is."))
