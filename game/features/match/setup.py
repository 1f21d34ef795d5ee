"""Setting up a Classic match, or taking up the saved one."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.rules import RANGES
from game.features.match import Needs
from game.features.match.activity import classic_matches, resume
from game.features.match.levels import LEVELS, at_level, level_of
from game.features.match.model import Setup, new_match
from game.features.match.save import Save, SavedMatch
from game.features.match.scenes import ResumeScreen, ResumeSheet, SeatRow, SetupScreen, SetupSheet
from game.play.overlays.confirm import Confirm
from game.play.overlays.faces import cautions, person, unsaved
from game.play.overlays.house_rules import house_rules
from game.play.stack import FeatureOverlay
from game.text.language import _
from game.text.players import CHARACTERS, Player, face_of, names_of, people
from game.ui.screen import Offer, Resumable
from game.ui.sheets.house_rules import House


def _described(saved: Save) -> str:
    names = ", ".join(names_of(saved.match.setup.players).seats)
    if saved.finished:
        return _("Your match has ended. At the table: {names}.", names=names)
    return _("Your match stopped in deal {deal}. At the table: {names}.", deal=saved.number, names=names)


def _resume(needs: Needs, saved: Save | None) -> Offer:
    label = _("See the podium") if saved and saved.finished else _("Resume match")
    return Offer("resume", label, partial(resume, needs))


def unfinished(needs: Needs) -> Resumable | None:
    saved = SavedMatch(needs.storage).match.value
    if not saved:
        return None
    players = saved.match.setup.players
    about = _("Classic table") if saved.finished else _("Deal {deal}", deal=saved.number)
    faces = tuple(face_of(players, seat) for seat in range(len(players)))
    return Resumable(_resume(needs, saved)._replace(short=about), faces)


def offer_match(needs: Needs) -> None:
    """Offers the saved match as the game starts, unless the launch asks for something else, or real cards came since."""
    matches, launch = classic_matches(needs), needs.launch
    matches.list_deals()
    plain = launch.table == "practice" and needs.table.settings.stored.last_played != "real-cards"
    if matches.file.value and (plain or launch.table == "classic") and not launch.review:
        Resume(needs).open()


class Resume(FeatureOverlay[Needs]):
    scene = ResumeSheet

    def screen(self) -> ResumeScreen:
        saved = SavedMatch(self.needs.storage).match.value
        title = _("Your match is over") if saved and saved.finished else _("Resume your match?")
        words = _described(saved) if saved else _("That match was finished in another window.")
        return ResumeScreen(title, words, _resume(self.needs, saved), self._decline)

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

    @property
    def _setup(self) -> Setup:
        return self._saved.setup

    def screen(self) -> SetupScreen:
        needs, seats, saved = self.needs, len(self._setup.players), self._saved.match.value
        has_room = seats + 1 in RANGES["seats"]
        add = (
            Offer("add-person", _("Add a person"), partial(self._add, Player())),
            Offer("add-bot", _("Add a bot"), partial(self._add, None)),
        )
        returns = (
            Offer(
                f"back{at}",
                _("{name} is back", name=player.name.strip()),
                partial(self._change, Setup.brought_back, at),
                reason="" if has_room else _("Every seat is taken."),
            )
            for at, (_seat, player) in enumerate(self._setup.away)
            if player.name.strip()
        )
        return SetupScreen(
            tuple(map(self._row, range(seats))),
            cautions(self._setup.players, range(seats)),
            add if has_room else (),
            tuple(returns),
            house_rules(needs.stack, self._house, self._set_house),
            tuple(map(self._level, LEVELS)),
            self._start,
            _resume(needs, saved) if saved else None,
            _described(saved) if saved else "",
            tuple(self._cautions()),
        )

    def _level(self, level: str) -> Offer:
        def choose() -> None:
            self._saved.remember(self._setup.with_players(at_level(self._setup.players, level)))

        players = self._setup.players
        why = "" if any(player.bot for player in players) else _("Add a bot first.")
        chosen = level == level_of(players)
        return Offer(f"level={level}", _(LEVELS[level].title), choose, reason=why, selected=chosen)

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
            Offer(f"{id}.kind", switch, partial(self._change, Setup.switched, seat), kind),
            Offer(
                f"{id}.remove",
                _("Remove {name}", name=who.name),
                partial(self._change, Setup.without, seat),
                reason=too_few,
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
        self._saved.remember(Setup(rules, players, house.choices, house.deals or 0, self._setup.away))

    def _seat(self, seat: int, player: Player) -> None:
        """Seats that player, unless another window took the seat away while a face was being chosen."""
        if seat < len(self._setup.players):
            self._saved.remember(self._setup.with_player(seat, player))

    def _add(self, player: Player | None) -> None:
        self._saved.remember(self._setup.joined(len(self._setup.players), player or self._setup.spare_bot))

    def _change(self, change: Callable[[Setup, int], Setup], at: int) -> None:
        self._saved.remember(change(self._setup, at))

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
