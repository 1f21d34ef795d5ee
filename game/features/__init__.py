"""The list of features. Each has a folder here, whose `Needs` names the services that it is given.

The Menu, `--table`, the export, the browser's late parts and the catalogues all follow this list.
"""

from typing import NamedTuple

from game.engine.words import N_


class WayIn(NamedTuple):
    id: str  # also its control's id, and its icon's
    opens: str  # MODULE.NAME in the feature's folder: called with its `Needs`; an overlay that it makes is opened
    title: str = ""  # in the Menu; without one, only other features use it
    about: str = ""  # with this line it has a tile; without, it is a tool
    tile: tuple[str, str, str] = (
        "alone",
        "",
        "",
    )  # its group in the Menu, its room, and pictures for `pictures_of`
    place: bool = True  # `--table` can name its tile


class Stored(NamedTuple):
    """A stored file. The export holds each, and an import checks it with its reader."""

    name: str
    reader: str  # MODULE.NAME, in full
    title: str  # what a player calls it
    icon: str = "open"
    launches: bool = False  # it may hold something unfinished


class Feature(NamedTuple):
    folder: str
    ways_in: tuple[WayIn, ...]
    late: bool = False  # the browser fetches it only when it is wanted
    judges: bool = False  # it asks the judge or the Master, so the browser fetches their weights first
    files: tuple[Stored, ...] = ()  # all that it stores. While one that `launches` is there...
    at_launch: str = ""  # ...this is called as the game starts, to offer what is unfinished
    unfinished: str = ""  # ...and the Menu calls this, for a `Resumable` or None
    desktop_only: str = (
        ""  # what the browser says in its place. It is not downloaded, nor are its files exported
    )

    @property
    def launch_files(self) -> list[str]:
        return [file.name for file in self.files if file.launches]

    @property
    def part(self) -> str:
        """The name of its download."""
        return self.folder.replace("_", "-")


FEATURES = (
    Feature(
        "practice",
        (
            WayIn(
                "practice",
                "activity.deal",
                N_("Practice table"),
                N_("Quick deals against Mira and Arun"),
                ("alone", "", "mira arun"),
            ),
        ),
    ),
    Feature(
        "learn",
        (
            WayIn(
                "learn",
                "home.open_learn",
                N_("Learn"),
                N_("Lessons, puzzles and your progress"),
                ("learning", "bhai-dooj", "As Ah Ac"),
            ),
            WayIn("lesson", "lessons.activity.start_lesson"),
        ),
        late=True,
        judges=True,
    ),
    Feature(
        "circuit",
        (
            WayIn(
                "circuit",
                "sheets.open_circuit",
                N_("Diwali circuit"),
                N_("Five nights, your trophies and card backs"),
                ("alone", "dhanteras", "diya chacha diya"),
            ),
            WayIn("looks", "sheets.Looks"),
        ),
        late=True,
        judges=True,
        files=(
            Stored(
                "night.json",
                "game.features.circuit.nights.read_night",
                N_("Unfinished night of the circuit"),
                "circuit",
                launches=True,
            ),
        ),
        at_launch="sheets.offer_night",
        unfinished="sheets.unfinished",
    ),
    Feature(
        "daily",
        (
            WayIn(
                "daily",
                "calendar.open_daily",
                N_("Daily match"),
                N_("Twelve deals: can you beat the Master?"),
                ("alone", "diwali", "?? master ??"),
            ),
        ),
        late=True,
        judges=True,
        files=(
            Stored(
                "daily.json", "game.features.daily.save.read_daily", N_("Daily match"), "daily", launches=True
            ),
        ),
        at_launch="calendar.offer_day",
        unfinished="calendar.unfinished",
    ),
    Feature(
        "match",
        (
            WayIn(
                "classic",
                "setup.MatchSetup",
                N_("Classic table"),
                N_("A match with family or bots"),
                ("together", "diwali", "kabir nani zoya"),
            ),
        ),
        files=(
            Stored(
                "match.json",
                "game.features.match.save.read_save",
                N_("Saved match"),
                "classic",
                launches=True,
            ),
            Stored(
                "setup.json",
                "game.features.match.save.read_setup",
                N_("Match players and house rules"),
                "players",
                launches=True,
            ),
        ),
        at_launch="setup.offer_match",
        unfinished="setup.unfinished",
    ),
    Feature(
        "phones",
        (
            WayIn(
                "phones",
                "opening.open_table",
                N_("Play on phones"),
                N_("Everyone’s cards on their own phone"),
                ("together", "bhai-dooj", "Ah ?? Ks"),
            ),
        ),
        late=True,
        files=(
            Stored("phones-match.json", "game.features.match.save.read_save", "", launches=True),
            Stored("phones.json", "game.features.phones.save.read_party", ""),
        ),
        at_launch="unfinished.offer_match",
        unfinished="unfinished.unfinished",
        desktop_only=N_(
            "A browser cannot host phones. Get the free desktop game, Teen Patti, and choose Play on phones in its Menu."
        ),
    ),
    Feature(
        "review",
        (
            WayIn(
                "rounds",
                "sheets.Rounds",
                N_("Rounds played"),
                N_("Look back, with the coach"),
                ("learning", "govardhan", "Kh Qs Jd"),
                place=False,
            ),
            WayIn("review", "sheets.open_review"),
        ),
        judges=True,
    ),
    Feature(
        "real_cards",
        (
            WayIn(
                "real-cards",
                "activity.offer",
                N_("Real cards"),
                N_("Your own deck: the game keeps the table"),
                ("together", "govardhan", "?? ?? ??"),
            ),
            WayIn(
                "who-wins",
                "picker.WhoWins",
                N_("Who wins?"),
                N_("Settle which hand is better"),
                ("learning", "chhoti-diwali", "Ad 2c 3h"),
                place=False,
            ),
        ),
        late=True,
        files=(
            Stored(
                "evening.json",
                "game.features.real_cards.save.read_evening",
                N_("Real cards: players and ledger"),
                "real-cards",
                launches=True,
            ),
            Stored(
                "evenings.json",
                "game.features.real_cards.kept.read_kept",
                N_("Real cards: kept evenings"),
                "real-cards",
            ),
        ),
        at_launch="activity.offer_evening",
        unfinished="activity.unfinished",
    ),
    Feature(
        "progress",
        (WayIn("after-move", "mistakes.review_and_keep"),),
        files=(
            Stored(
                "progress.json",
                "game.features.progress.model.read_progress",
                N_("Lessons, puzzles and trophies"),
                "trophies",
            ),
        ),
    ),
    Feature(
        "settings",
        (WayIn("settings", "sheet.settings_sheet", N_("Settings")),),
        files=(Stored("preferences.json", "game.play.settings.read_fields", N_("Settings"), "settings"),),
    ),
    Feature("transfer", (WayIn("transfer", "sheets.Transfer"), WayIn("import", "sheets.take"))),
)
WAYS_IN = {way.id: (feature, way) for feature in FEATURES for way in feature.ways_in}
PLACES = tuple(id for id, (_feature, way) in WAYS_IN.items() if way.about and way.place)
STORED = {
    file.name: (feature, file) for feature in FEATURES if not feature.desktop_only for file in feature.files
}
