"""Plays an arranged deal a step at a time. A wrong move is explained, and never reaches the engine."""

from collections import deque
from functools import partial

from game.engine.state import Action, Status, Verb
from game.engine.strength import played
from game.features.learn.activity import Learning
from game.features.learn.lessons.script import Arranged, Ask, Compare, Do, Say, Step, moves
from game.play.round import Round, RoundInfo
from game.text.commentary import as_sentence, verb_name
from game.text.hands import hand_name, variation_rule, what_decided
from game.text.language import N_, _
from game.text.players import Player
from game.ui.screen import Offer
from game.ui.table.screen import Band, Prompt, TableScreen

_WOULD = {
    Verb.LOOK: N_("Not yet: after a look you pay double for the rest of the deal."),
    Verb.BET: N_("That would pay to stay in, and pass the turn."),
    Verb.RAISE: N_("That would pay extra, and make everyone else pay more too."),
    Verb.FOLD: N_("That would pack your cards, and give up the pot."),
    Verb.SHOW: N_("That would end the betting, and compare the hands."),
    Verb.SIDESHOW: N_("That would ask the player before you to compare cards."),
    Verb.SHOWDOWN: N_("Asking is free, but this time the answer would be no."),
    Verb.ACCEPT: N_("That would compare your cards now."),
    Verb.REFUSE: N_("That would keep your cards hidden, and both would play on."),
}
_FAIR = N_("That is a fair move too. This time, press {button}.")
_WINNERS, _TIE = (N_("Your hand"), N_("Mira’s hand"), N_("A tie")), 2


class Guided(Learning):
    """A subclass calls `arrange`, and says what comes after each deal."""

    def heading(self) -> str:
        raise NotImplementedError

    def arrange(self, deal: Arranged) -> None:
        self.deal = deal
        self.put_on_table(Round(deal.record(), RoundInfo((Player(), *map(Player, deal.rivals)))))
        self._ahead: deque[Step | Action] = deque(
            part for step in deal.steps for part in (moves(step) if isinstance(step, str) else (step,))
        )
        self.misses, self._correction, self._solved = 0, "", False
        self._fair = False  # the correction is of a move that was no mistake

    @property
    def step(self) -> Step | None:
        """The step that waits for the player. None while the others move, while a sideshow's cards are up, and at the result."""
        if not self._ahead or isinstance(self._ahead[0], Action) or self.round.yet_to_see:
            return None
        return self._ahead[0]

    @property
    def finished(self) -> bool:
        return not self._ahead

    @property
    def _face_up(self) -> bool:
        return isinstance(self.deal.steps[0], Compare)

    def passed(self, step: Step) -> None:
        """The player has got this step right, after `misses` wrong tries."""
        self._ahead.popleft()
        self.misses, self._correction = 0, ""
        self._solved = isinstance(step, Ask) or (isinstance(step, Do) and step.hidden)

    def bots_may_move(self) -> bool:
        return bool(self._ahead) and isinstance(self._ahead[0], Action)

    def bot_move(self, seat: int) -> Action:
        action, self._correction = self._ahead.popleft(), ""
        assert isinstance(action, Action)
        return action

    def play(self, verb: Verb, amount: int | None) -> None:
        step, meant = self.step, Verb.RAISE if amount else verb  # only a stepped raise names its amount
        if not isinstance(step, Do):
            self._correction = _("Wait for your turn.")
        elif meant in (step.verb, *step.also):
            self.passed(step)
            super().play(verb, amount)
        elif meant in step.fine:
            words = step.wrong.get(meant, _FAIR)
            self._correction, self._fair = _(words, button=self._button(step)), True
        else:
            self._miss(_(step.wrong.get(meant, _WOULD[meant])))
            if self._points_at(step):
                self._correction += " " + _("Press: {button}.", button=self._button(step))

    def _button(self, step: Do) -> str:
        return verb_name(step.verb, self.round.table.status[0] is Status.SEEN)

    def _points_at(self, step: Do) -> bool:
        return not step.hidden or self.misses > 1

    def _miss(self, why: str) -> None:
        self.misses, self._correction, self._fair = self.misses + 1, why, False

    def _answer(self, step: Ask, answer: str) -> None:
        if answer == step.right:
            self.passed(step)
        else:
            self._miss(_(step.why))

    def _pick(self, step: Compare, choice: int) -> None:
        winner, why = self._comparison()
        if choice == winner:
            self.passed(step)
            self.needs.sounds.play("win")
        else:
            self._miss(why)

    def _comparison(self) -> tuple[int, str]:
        """The seat with the better hand, or `_TIE`, and why."""
        rules, dealt = self.round.table.rules, self.round.record.deal
        ours, hers = (played(hand, rules, dealt.joker) for hand in dealt.hands)
        if ours.strength == hers.strength:
            return _TIE, _("Both count as: {hand}. Suits never break a tie.", hand=hand_name(ours))
        return (
            (0, what_decided(ours, hers)) if ours.strength > hers.strength else (1, what_decided(hers, ours))
        )

    def prompt(self) -> Prompt | None:
        step = self.step
        if self.finished and self._face_up:
            return Prompt(self.moral(), self.afterwards())
        if isinstance(step, Say):
            return Prompt("", (Offer("continue", _("Next"), partial(self.passed, step)),))
        if isinstance(step, Ask):
            question, labels = _(step.question), step.answers
            intents = [partial(self._answer, step, answer) for answer in step.answers]
        elif isinstance(step, Compare):
            question, labels = _("Which hand wins?"), _WINNERS
            intents = [partial(self._pick, step, choice) for choice in range(len(_WINNERS))]
        else:
            return super().prompt()
        return Prompt(
            question, tuple(Offer(f"answer{at}", _(labels[at]), intents[at]) for at in range(len(labels)))
        )

    def band(self) -> Band:
        step = self.step
        if self.finished:
            return self.closing()
        if step is None:
            if self._solved and not self._correction:
                return Band(_("Watch what the others do."), _("Well done"), "good")
            private = self.round.yet_to_see and _("Only the two of you see these cards.")
            return Band(
                private or self._correction or _("Watch what the others do."), self.heading(), "quiet"
            )
        marks = () if isinstance(step, Compare) else step.marks
        if isinstance(step, Do) and self._points_at(step):
            marks = (step.verb.value, *marks)
        marks = tuple(map(self._node, marks))
        if self._correction and self._fair:
            return Band(self._correction, self.heading(), marks=marks)
        if self._correction:
            return Band(self._correction, _("Try again"), "bad", marks)
        table, dealt = self.round.table, self.round.record.deal
        hand = hand_name(played(dealt.hands[0], table.rules, dealt.joker))
        return Band(
            _(step.words, hand=hand, rule=variation_rule(table.rules.variation)), self.heading(), marks=marks
        )

    def closing(self) -> Band:
        if not self._face_up:
            return Band(self.moral(), _("Well done"), "good")
        winner, why = self._comparison()
        marks = () if winner == _TIE else (self._node(f"hand{winner + 1}"),)
        return Band(why, _("Well done"), "good", marks)

    def moral(self) -> str:
        return _(self.deal.moral)

    def _node(self, mark: str) -> str:
        if mark.startswith("hand"):
            return f"card.{self.round.serial}.{int(mark[4:]) - 1}"
        return "strip0" if mark == "stake" else mark

    def announcement(self) -> str:
        if self.step is None and not (self.finished or self._correction):
            return ""
        band = self.band()
        return f"{as_sentence(band.lead)} {band.words}"

    def afterwards(self) -> tuple[Offer, ...]:
        return (self.what_next(),)

    def screen(self) -> TableScreen:
        screen = super().screen()._replace(title=self.heading())
        if self._face_up or self.finished:  # so that the player sees what each rival held
            return screen._replace(view=screen.view._replace(hands=self.round.record.deal.hands))
        return screen
