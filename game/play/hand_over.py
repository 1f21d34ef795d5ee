"""Passing the device: what is offered when a person must see private cards."""

from functools import partial

from game.engine.state import Status, Verb
from game.play.round import Round
from game.play.runner import Runner
from game.text.commentary import comparison
from game.text.language import _
from game.text.players import names_of
from game.ui.screen import Offer
from game.ui.table.screen import Prompt


def peek(round: Round) -> Offer | None:
    """What takes the place of Look on a shared device."""
    if not round.shared or round.actor is None:
        return None
    if round.showing:
        return Offer("look", _("Hide cards"), round.hide_cards)
    blind = round.table.status[round.actor] is Status.BLIND
    return Offer("look", _("Look at cards") if blind else _("Peek at cards"), round.ask_to_see)


def prompt(round: Round, runner: Runner) -> Prompt | None:
    if round.actor is None or not (round.asking or round.yet_to_see):
        return None
    if round.showing:
        move = round.table.moves[-1]
        rivals = [move.action.seat, move.answered.asker] if move.answered else []
        label = _("Hide cards") if round.shared else _("Continue")
        return Prompt(comparison(round.view, rivals), (Offer("continue", label, runner.close_sideshow),))
    name = names_of(round.players).seats[round.actor]
    take = Offer("take", _("I am {name}", name=name), partial(_take, round, runner))
    if round.yet_to_see:
        words = _("{name} may see the sideshow. Pass the device; nobody else should look.", name=name)
        return Prompt(words, (Offer("continue", _("No need"), runner.close_sideshow),), take)
    words = _("Pass the device to {name}. Nobody else should look.", name=name)
    return Prompt(words, (Offer("not-now", _("Not now"), round.hide_cards),), take)


def _take(round: Round, runner: Runner) -> None:
    """A blind seat becomes seen only now, so that a slip on Look costs nothing."""
    round.show_cards()
    if round.actor is not None and round.table.status[round.actor] is Status.BLIND:
        runner.act(Verb.LOOK)
