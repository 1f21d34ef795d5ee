"""What the page's address asks for."""

from urllib.parse import parse_qs

from game.features import PLACES
from game.play.host import Launch
from game.records.plain import read_seed
from game.text.language import N_, best_language

BAD_SEED = N_("The seed in the address is not a positive whole number, so the cards were dealt afresh.")
BAD_TABLE = N_("The address names no table that this game has, so the Practice table is open.")


def read_address(query: str) -> tuple[Launch, list[str]]:
    """The launch, and notices about what was wrong, untranslated because the language is not yet chosen."""
    asked = {key: values[0] for key, values in parse_qs(query.removeprefix("?")).items()}
    launch, notices = Launch(), []
    if "seed" in asked:
        try:
            launch = launch._replace(seed=read_seed(asked["seed"]))
        except ValueError:
            notices.append(BAD_SEED)
    if (table := asked.get("table", launch.table).lower()) in PLACES:
        launch = launch._replace(table=table)
    else:
        notices.append(BAD_TABLE)
    if "lang" in asked:
        code = best_language([asked["lang"]])
        if asked["lang"].lower().startswith(code):  # a language that we lack leaves the player's own choice
            launch = launch._replace(language=code)
    return launch, notices
