"""What a night of the circuit is played for: three lamps, and the prizes that they win."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial

from game.features.circuit import Needs, nights
from game.features.circuit.nights import HOST, YOU
from game.features.match.activity import Matches
from game.features.match.goal import Goal
from game.features.match.model import Setup
from game.features.match.save import Save
from game.features.progress.model import Progress
from game.text.language import _, ngettext
from game.text.players import names_of
from game.text.race import against, place_of, signed
from game.ui.screen import Offer
from game.ui.sheets.facts import Fact
from game.ui.sheets.podium import PodiumScreen


def nights_of(needs: Needs) -> Matches:
    def with_lamps(save: Save) -> Save:
        return save._replace(lamps=needs.progress.value.lamps)

    return Matches(needs.match, nights.night_file(needs.storage), partial(NightGoal, needs), with_lamps)


class NightGoal(Goal):
    way_in = "resume-night"
    family_match = False  # one may be waiting, and its rounds stay secret

    def __init__(self, needs: Needs, save: Save) -> None:
        night = nights.night_of(save.match.setup)
        assert night
        super().__init__(save, night.title, night.id)
        self.needs, self.night, self._earlier_mistakes = needs, night, save.mistakes
        if not (save.lamps or save.finished):  # a night from before they were noted
            self.deal.save = save._replace(lamps=needs.progress.value.lamps)
        self._lit_before = night.lit(Progress(lamps=self.deal.save.lamps))

    @cached_property
    def _new_mistakes(self) -> int:
        """The player's in this deal, once it is over."""
        return nights.mistakes_in(self.deal.round.record)

    @property
    def mistakes(self) -> int:
        return self._earlier_mistakes + (self._new_mistakes if self.deal.round.table.outcome else 0)

    @property
    def _gains(self) -> tuple[int, ...]:
        return self.deal.after.gains

    @property
    def _earned(self) -> tuple[str, ...]:
        over, coached = self.deal.after.over, self.deal.save.coached
        return self.night.earned(self._gains, self.mistakes, coached) if over else ()

    def store_prizes(self) -> None:
        """The earlier lamps too: if writes were failing when this night began, its save alone may hold them."""
        names = (*self.deal.save.lamps, *map(self.night.name_of, self._earned))
        self.needs.progress.change(partial(nights.light, names))

    def coach_costs(self) -> str:
        if "decisions" in self._lit_before or self._earlier_mistakes > self.night.mistakes:
            return ""
        return _(
            "The lamp for making few mistakes is lit only without the coach. You would give it up for tonight."
        )

    def rematch_setup(self) -> Setup:
        return self.night.setup

    def occasion(self) -> str:
        if not self.deal.after.history:
            return super().occasion()
        return _("{deal} · Place {place}", deal=super().occasion(), place=place_of(self._gains, YOU))

    def _race(self) -> str:
        """Where the player stands as to the goal."""
        goal, gains = self.night.goal, self._gains
        if goal.gain:
            return _("You are at {chips}, and need {goal}.", chips=signed(gains[YOU]), goal=signed(goal.gain))
        rivals = sorted(range(HOST, len(gains)), key=lambda seat: -gains[seat])
        return against(
            gains, YOU, rivals[goal.place - 1] if goal.place else HOST, names_of(self.deal.round.players)
        )

    def opening_words(self) -> str:
        return (
            self._race() if self.deal.match.history else _("Goal: {task}.", task=self.night.tasks()["goal"])
        )

    def warning(self) -> str:
        """Counts the mistakes after a deal that had one, until that lamp is out of reach."""
        if (
            not self.deal.round.table.outcome
            or self.deal.save.coached
            or not self._new_mistakes
            or self._earlier_mistakes > self.night.mistakes
        ):
            return ""
        found = ngettext(
            "Review shows {count} mistake.", "Review shows {count} mistakes.", self._new_mistakes
        )
        tally = _(
            "Mistakes tonight: {count}. The lamp allows {most}.",
            count=self.mistakes,
            most=self.night.mistakes,
        )
        lost = _("So that lamp is out of reach tonight.") if self.mistakes > self.night.mistakes else ""
        return f"{found} {tally} {lost}".strip()

    def lamps(self) -> tuple[Fact, ...]:
        """The three lamps, each with how it stands."""
        night, gains = self.night, self._gains
        standing = _(
            "You are number {place} of {seats}. Chips: {chips}.",
            place=place_of(gains, YOU),
            seats=len(gains),
            chips=signed(gains[YOU]),
        )
        mistakes = _("Mistakes: {count}.", count=self.mistakes)
        if self.deal.save.coached:
            mistakes += " " + _("The coach was on.")
        words: Sequence[str] = self._race(), mistakes, standing
        if self.deal.save.ended:
            words = [_("The night was ended early.")] * len(words)
        return tuple(
            Fact(f"lamp-{lamp}", task, said, earned=lamp in self._earned)
            for (lamp, task), said in zip(night.tasks().items(), words, strict=True)
        )

    def what_ending_means(self) -> str:
        return _("You will light no lamp, and cannot carry on later. For a break, leave by the Menu instead.")

    def podium(self, usual: PodiumScreen, put_away: Callable[[], bool]) -> PodiumScreen:
        def open_circuit(*night: nights.Night | None) -> None:
            if put_away():
                self.needs.features.open("circuit", *night)

        (close, _finish, rematch), following = usual.standings.offers, nights.after(self.night)
        again = rematch._replace(label=_("Play again"))
        home = Offer("nights", _("All nights"), open_circuit)
        offers = (close, home, again)
        if self._earned:
            on = Offer("next-night", _("Next night"), partial(open_circuit, following))
            offers = (close, again, on if following else home)
        prizes = tuple(self._prizes())
        won = any(prize.earned and (prize.back or prize.cloth) for prize in prizes)
        looks = Offer("looks", _("Cards and cloths"), partial(self.needs.features.open, "looks"))
        count, name = len(self._earned), _(self.night.title)
        lit = ngettext("{night}: {count} lamp lit!", "{night}: {count} lamps lit!", count, night=name)
        dark = _("{night}: no lamp this time", night=name)
        if self.deal.save.ended:
            dark = _("{night}: ended early", night=name)
        return usual._replace(
            title=lit if count else dark,
            crowned=not self.deal.save.ended,
            standings=usual.standings._replace(
                offers=offers, lamps=self.lamps(), others=(looks,) if won else ()
            ),
            room=self.night.id,
            prizes=prizes,
            note="",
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
        choose = _("Choose it in Cards and cloths.")
        prizes = {
            nights.WINS_BACK: Fact("prize-back", _("Card back: {night}", night=name), choose, back=night.id),
            nights.WINS_CLOTH: Fact("prize-cloth", _("Cloth: {night}", night=name), choose, cloth=night.id),
        }
        yield from (prizes[lamps]._replace(earned=True) for lamps in reached if lamps in prizes)
        if coming := prizes.get(lit + 1):
            yield coming._replace(words=_("One more lamp on this night wins it."), earned=False)

    def celebrates(self) -> bool:
        return bool(self._earned)
