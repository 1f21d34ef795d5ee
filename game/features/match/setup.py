"""Setting up a Classic match, or taking up the saved one."""

from collections.abc import Iterator
from functools import partial

from game.engine.rules import RANGES
from game.features.match import Needs
from game.features.match.activity import classic_matches, resume
from game.features.match.model import Setup, new_match
from game.features.match.save import Save, SavedMatch
from game.features.match.scenes import ResumeScreen, ResumeSheet, SeatRow, SetupScreen, SetupSheet
from game.play.overlays.confirm import Confirm
from game.play.overlays.faces import namesakes, person, unsaved
from game.play.overlays.house_rules import house_rules
from game.play.stack import FeatureOverlay
from game.text.language import _
from game.text.players import CHARACTERS, Player, face_of, names_of, people
from game.ui.screen import Offer, Resumable
from game.ui.sheets.house_rules import House


def _described(saved: Save) -> str:
    names, deal = ", ".join(names_of(saved.match.setup.players).seats), len(saved.match.history) + 1
    if deal == saved.match.setup.deals and saved.record.final().table.outcome:
        return _("A Classic match has played its last deal, between: {names}.", names=names)
    return _("A Classic match stopped in deal {deal}, between: {names}.", deal=deal, names=names)


def unfinished(needs: Needs) -> Resumable | None:
    saved = SavedMatch(needs.storage).match.value
    if not saved:
        return None
    players, about = saved.match.setup.players, _("Deal {deal}", deal=len(saved.match.history) + 1)
    faces = tuple(face_of(players, seat) for seat in range(len(players)))
    return Resumable(Offer("resume", _("Resume match"), partial(resume, needs), about), faces)


def offer_match(needs: Needs) -> None:
    """Offers the saved match as the game starts, unless the launch asks for something else."""
    saved, launch = SavedMatch(needs.storage).match.value, needs.launch
    if saved and launch.table in ("practice", "classic") and not launch.review:
        Resume(needs).open()


class Resume(FeatureOverlay[Needs]):
    scene = ResumeSheet

    def screen(self) -> ResumeScreen:
        saved = SavedMatch(self.needs.storage).match.value
        words = _described(saved) if saved else _("That match was finished in another window.")
        return ResumeScreen(words, partial(resume, self.needs), self._decline)

    def _decline(self) -> None:
        self.close()
        if self.needs.launch.table == "classic":
            MatchSetup(self.needs).open()


class MatchSetup(FeatureOverlay[Needs]):
    scene = SetupSheet

    def __init__(self, needs: Needs) -> None:
        super().__init__(needs)
        self._saved = SavedMatch(needs.storage)
        needs.storage.refresh()
        # So that a slip loses no name:
        self._removed: list[tuple[int, Player]] = []  # people, with their seats
        self._stood_in_for: dict[Player, Player] = {}  # by the bot that took the seat

    @property
    def _setup(self) -> Setup:
        return self._saved.setup

    def screen(self) -> SetupScreen:
        needs, seats, saved = self.needs, len(self._setup.players), self._saved.match.value
        add = [
            Offer("add-person", _("Add a person"), partial(self._add, Player())),
            Offer("add-bot", _("Add a bot"), partial(self._add, None)),
        ]
        for at, (_seat, player) in enumerate(self._removed):
            label = _("{name} is back", name=player.name.strip())
            add.append(Offer(f"back{at}", label, partial(self._bring_back, at)))
        return SetupScreen(
            tuple(map(self._row, range(seats))),
            namesakes(self._setup.players, range(seats)),
            tuple(add) if seats + 1 in RANGES["seats"] else (),
            house_rules(needs.stack, self._house, self._set_house),
            self._start,
            partial(resume, needs) if saved else None,
            _described(saved) if saved else "",
            tuple(self._cautions()),
        )

    def _row(self, seat: int) -> SeatRow:
        players, id = self._setup.players, f"player{seat}"
        who = person(self.needs.stack, players, seat, people(players), partial(self._seat, seat))
        bot = players[seat].bot
        kind = _("Bot") if bot else _("Person")
        switch = _("{kind} in seat {seat}. Switch between person and bot", kind=kind, seat=seat + 1)
        too_few = _("It takes two to play.") if len(players) - 1 not in RANGES["seats"] else ""
        return SeatRow(
            who.face,
            Offer(f"{id}.bot", who.name, who.choose_face, _(CHARACTERS[bot][1])) if bot else who,
            Offer(f"{id}.kind", switch, partial(self._switch, seat), kind),
            Offer(
                f"{id}.remove", _("Remove {name}", name=who.name), partial(self._remove, seat), reason=too_few
            ),
        )

    def _cautions(self) -> Iterator[str]:
        needs, players = self.needs, self._setup.players
        yield from unsaved(needs.host)
        if needs.launch.seed and len(people(players)) > 1:
            yield _("The game was opened with a seed. Anyone who knows it can work out every hand.")

    def _house(self) -> House:
        return House(self._setup.rules, self._setup.choices, self._setup.deals)

    def _set_house(self, house: House) -> None:
        players = self._setup.players
        rules = house.rules._replace(seats=len(players))
        self._saved.remember(Setup(rules, players, house.choices, house.deals or 0))

    def _seat(self, seat: int, player: Player) -> None:
        """Seats that player, unless another window took the seat away while a face was being chosen."""
        if seat < len(self._setup.players):
            self._saved.remember(self._setup.with_player(seat, player))

    def _add(self, player: Player | None) -> None:
        self._saved.remember(self._setup.joined(len(self._setup.players), player or self._setup.spare_bot))

    def _switch(self, seat: int) -> None:
        player = self._setup.players[seat]
        if player.bot:
            self._seat(seat, self._stood_in_for.pop(player, Player()))
        else:
            self._stood_in_for[self._setup.spare_bot] = player
            self._seat(seat, self._setup.spare_bot)

    def _remove(self, seat: int) -> None:
        if (player := self._setup.players[seat]).name.strip():
            self._removed.append((seat, player))
        self._saved.remember(self._setup.without(seat))

    def _bring_back(self, at: int) -> None:
        self._saved.remember(self._setup.joined(*self._removed.pop(at)))

    def _start(self) -> None:
        needs, setup = self.needs, self._saved.setup
        self._saved.remember(setup)
        self._saved.match.refresh()
        saved = self._saved.match.value
        start = partial(classic_matches(needs).begin, new_match(setup, needs.launch.seed), saved)
        if saved is None:
            start()
        else:
            words = _described(saved) + " " + _("Starting a new match erases it.")
            replace = Offer("replace", _("Erase it and start"), start)
            Confirm(needs.stack, _("Replace the saved match?"), words, replace, _("Keep it")).open()
