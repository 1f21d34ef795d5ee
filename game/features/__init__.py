"""The list of features. Each has a folder here, whose `Needs` names the services that it is given.

The Menu, `--table`, the browser's late parts and the catalogues all follow this list.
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


class Feature(NamedTuple):
    folder: str
    ways_in: tuple[WayIn, ...]
    late: bool = False  # the browser fetches it, and its words, only when it is wanted
    files: tuple[str, ...] = ()  # while one of these is stored...
    at_launch: str = ""  # ...this is called as the game starts, to offer what is unfinished
    unfinished: str = ""  # ...and the Menu calls this, for a `Resumable` or None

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
        ),
        late=True,
        files=("night.json",),
        at_launch="sheets.offer_night",
        unfinished="sheets.unfinished",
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
        files=("match.json", "setup.json"),
        at_launch="setup.offer_match",
        unfinished="setup.unfinished",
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
        files=("evening.json",),
        at_launch="activity.offer_evening",
        unfinished="activity.unfinished",
    ),
    Feature("progress", (WayIn("import", "transfer.take"), WayIn("after-move", "mistakes.review_and_keep"))),
    Feature("settings", (WayIn("settings", "sheet.settings_sheet", N_("Settings")),)),
)
WAYS_IN = {way.id: (feature, way) for feature in FEATURES for way in feature.ways_in}
PLACES = tuple(id for id, (_feature, way) in WAYS_IN.items() if way.about and way.place)
