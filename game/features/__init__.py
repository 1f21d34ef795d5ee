"""The list of features. Each has a folder here, whose `Needs` names the services that it is given.

The Menu, `--table`, the browser's late parts and the catalogues all follow this list.
"""

from typing import NamedTuple

from game.engine.words import N_


class WayIn(NamedTuple):
    id: str  # also its control's id, and its icon's
    opens: str  # MODULE.NAME in the feature's folder: called with its `Needs`; an overlay that it makes is opened
    title: str = ""  # in the Menu; without one, only other features use it
    about: str = ""  # with this line it is a place to play, which `--table` can name; without, it is a tool
    resumes: str = ""  # a stored file, without which it is not offered


class Feature(NamedTuple):
    folder: str
    ways_in: tuple[WayIn, ...]
    late: bool = False  # the browser fetches it, and its words, only when it is wanted
    files: tuple[str, ...] = ()  # while one of these is stored...
    at_launch: str = ""  # ...this is called as the game starts, to offer what is unfinished

    @property
    def part(self) -> str:
        """The name of its download."""
        return self.folder.replace("_", "-")


FEATURES = (
    Feature(
        "practice",
        (WayIn("practice", "activity.deal", N_("Practice table"), N_("Quick deals against Mira and Arun")),),
    ),
    Feature(
        "learn",
        (
            WayIn("learn", "home.open_learn", N_("Learn"), N_("Lessons, puzzles and your progress")),
            WayIn("lesson", "lessons.activity.start_lesson"),
        ),
        late=True,
    ),
    Feature(
        "circuit",
        (
            WayIn(
                "circuit",
                "sheets.open_circuit",
                N_("Diwali circuit"),
                N_("Five nights, your trophies and card backs"),
            ),
        ),
        late=True,
        files=("night.json",),
        at_launch="sheets.offer_night",
    ),
    Feature(
        "match",
        (
            WayIn(
                "resume", "activity.resume", N_("Resume match"), N_("Go on where you stopped"), "match.json"
            ),
            WayIn("classic", "setup.MatchSetup", N_("Classic table"), N_("A match with family or bots")),
        ),
        files=("match.json", "setup.json"),
        at_launch="setup.offer_match",
    ),
    Feature(
        "review",
        (WayIn("rounds", "sheets.Rounds", N_("Rounds played")), WayIn("review", "sheets.open_review")),
    ),
    Feature(
        "real_cards",
        (
            WayIn(
                "real-cards",
                "activity.offer",
                N_("Real cards"),
                N_("Your own deck: the game keeps the table"),
            ),
            WayIn("who-wins", "picker.WhoWins", N_("Who wins?")),
        ),
        late=True,
        files=("evening.json",),
        at_launch="activity.offer_evening",
    ),
    Feature("progress", (WayIn("import", "transfer.take"), WayIn("after-move", "mistakes.review_and_keep"))),
    Feature("settings", (WayIn("settings", "sheet.settings_sheet", N_("Settings")),)),
)
WAYS_IN = {way.id: (feature, way) for feature in FEATURES for way in feature.ways_in}
PLACES = tuple(id for id, (_feature, way) in WAYS_IN.items() if way.about and not way.resumes)
