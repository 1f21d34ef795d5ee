"""A night of the circuit: a match with a file of its own, and three lamps to light."""

from collections.abc import Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING

from game.engine.variations import Variation
from game.features.circuit import nights
from game.features.circuit.nights import HOST, YOU, Night
from game.features.match.activity import MatchDeal
from game.features.match.model import new_match
from game.features.match.save import Save
from game.play.round import Round
from game.storage.files import StoredFile
from game.text.language import _, ngettext
from game.text.players import names_of
from game.text.race import against, place_of, signed
from game.ui.screen import Offer
from game.ui.sheets.facts import Fact
from game.ui.sheets.podium import PodiumScreen
from game.ui.sheets.standings import StandingsScreen
from game.ui.table.screen import Band

if TYPE_CHECKING:
    from game.shell.game import Game


def begin_night(game: "Game", night: Night, replaces: Save | None, seed: int | None) -> None:
    match = new_match(night.setup, seed)
    game.start(NightDeal(game, Save(match, match.dealt(), ()), replaces))


class NightDeal(MatchDeal):
    def __init__(self, game: "Game", save: Save, follows: Save | None, watching: bool = False) -> None:
        super().__init__(game, save, follows, watching)
        night = nights.night_of(save.match.setup)
        assert night
        self.night, self._earlier_mistakes = night, save.mistakes
        self.round.title, self.round.room = night.title, night.id
        self._lit_before = night.lit(game.progress.value)

    @cached_property
    def _new_mistakes(self) -> int:
        """Once this deal is over."""
        return nights.mistakes_in(self.round.record, self.round.players)

    @property
    def _mistakes(self) -> int:
        return self._earlier_mistakes + (self._new_mistakes if self.round.table.outcome else 0)

    @property
    def _gains(self) -> list[int]:
        history, rules = self._after.history, self.match.setup.rules
        return [worth - rules.stack_chips for worth in history[-1]] if history else [0] * rules.seats

    @property
    def _earned(self) -> tuple[str, ...]:
        return self.night.earned(self._gains, self._mistakes) if self._after.over else ()

    # Saving

    @staticmethod
    def file(game: "Game") -> StoredFile[Save]:
        return game.night

    def _save(self) -> Save:
        return super()._save()._replace(mistakes=self._earlier_mistakes)

    def _next_save(self, variation: Variation | None) -> Save:
        return super()._next_save(variation)._replace(mistakes=self._mistakes)

    def arrived(self, round: Round) -> None:
        super().arrived(round)
        self._light_lamps()  # of a night whose game was stopped between its last move and this

    def ended(self, round: Round) -> None:
        super().ended(round)
        self._light_lamps()

    def _light_lamps(self) -> None:
        """They are stored before the night's file goes."""
        if self._after.over and not (self._ended or self._watching):
            self.game.progress.change(partial(self.night.light, self._earned))
            self._end()

    def _release_held(self) -> None:
        """A family's match may be waiting, and its rounds stay secret."""

    # What is offered

    def occasion(self) -> str:
        if not self._after.history:
            return super().occasion()
        return _("{deal} · Place {place}", deal=super().occasion(), place=place_of(self._gains, YOU))

    def _race(self) -> str:
        """Where the player stands as to the goal."""
        goal, gains = self.night.goal, self._gains
        if goal.gain:
            return _("You are at {chips}, and need {goal}.", chips=signed(gains[YOU]), goal=signed(goal.gain))
        rivals = sorted(range(HOST, len(gains)), key=lambda seat: -gains[seat])
        return against(
            gains, YOU, rivals[goal.place - 1] if goal.place else HOST, names_of(self.round.players)
        )

    def announcement(self) -> str:
        if self.round.table.moves:
            return " ".join(filter(None, (super().announcement(), self._slip())))
        return self._race() if self.match.history else _("Goal: {task}.", task=self.night.tasks()["goal"])

    def band(self) -> Band | None:
        return Band(slip, tone="bad") if (slip := self._slip()) else super().band()

    def _slip(self) -> str:
        """After a deal with a mistake, until that lamp is out of reach."""
        if (
            not self.round.table.outcome
            or not self._new_mistakes
            or self._earlier_mistakes > self.night.mistakes
        ):
            return ""
        found = ngettext(
            "Review shows {count} mistake.", "Review shows {count} mistakes.", self._new_mistakes
        )
        tally = _(
            "Mistakes tonight: {count}. The lamp allows {most}.",
            count=self._mistakes,
            most=self.night.mistakes,
        )
        lost = _("So that lamp is out of reach tonight.") if self._mistakes > self.night.mistakes else ""
        return f"{found} {tally} {lost}".strip()

    def _lamps(self) -> tuple[Fact, ...]:
        """Each says how it stands."""
        night, gains = self.night, self._gains
        standing = _(
            "You are number {place} of {seats}, with {chips} chips.",
            place=place_of(gains, YOU),
            seats=len(gains),
            chips=signed(gains[YOU]),
        )
        words = self._race(), _("Mistakes: {count}.", count=self._mistakes), standing
        return tuple(
            Fact(f"lamp-{lamp}", task, said, earned=lamp in self._earned)
            for (lamp, task), said in zip(night.tasks().items(), words, strict=True)
        )

    def _standings(self, close: Offer) -> StandingsScreen:
        return super()._standings(close)._replace(lamps=self._lamps())

    def _what_ending_means(self) -> str:
        return _("It lights no lamp, and cannot be resumed. To leave and come back, use the Menu.")

    def _podium(self, close: Offer) -> PodiumScreen:
        from game.features.circuit.sheets import open_circuit_at

        podium, following = super()._podium(close), nights.after(self.night)
        again = Offer("rematch", _("Play again"), self._rematch)
        home = Offer("nights", _("All nights"), partial(open_circuit_at, self.game, None))
        offers = (close, home, again)
        if self._earned:
            on = Offer("next-night", _("Next night"), partial(open_circuit_at, self.game, following))
            offers = (close, again, on if following else home)
        count, name = len(self._earned), _(self.night.title)
        lit = ngettext("{night}: {count} lamp lit!", "{night}: {count} lamps lit!", count, night=name)
        return podium._replace(
            title=lit if count else _("{night}: no lamp this time", night=name),
            standings=podium.standings._replace(offers=offers, lamps=self._lamps()),
            room=self.night.id,
            prizes=tuple(self._prizes()),
        )

    def _prizes(self) -> Iterator[Fact]:
        """What this evening's lamps have opened, and the prize that is next."""
        night, name, following = self.night, _(self.night.title), nights.after(self.night)
        lit = len({*self._lit_before, *self._earned})
        reached = range(len(self._lit_before) + 1, lit + 1)
        if nights.OPENS_NEXT in reached and following:
            host = names_of(following.setup.players).seats[HOST]
            title, words = _("{night} is open", night=_(following.title)), _("Host: {name}", name=host)
            yield Fact("prize-night", title, words, following.rivals[0], earned=True)
        choose = _("Choose it under All nights, in Cards and cloths.")
        prizes = {
            nights.WINS_BACK: Fact("prize-back", _("Card back: {night}", night=name), choose, back=night.id),
            nights.WINS_CLOTH: Fact("prize-cloth", _("Cloth: {night}", night=name), choose, cloth=night.id),
        }
        yield from (prizes[lamps]._replace(earned=True) for lamps in reached if lamps in prizes)
        if coming := prizes.get(lit + 1):
            yield coming._replace(words=_("One more lamp on this night wins it."), earned=False)

    def _celebrates(self) -> bool:
        return bool(self._earned)

    def _rematch(self) -> None:
        begin_night(self.game, self.night, self._saved, self._unseen_seed)
