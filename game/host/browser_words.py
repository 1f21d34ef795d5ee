"""What the web page says while the game is not running. The build writes these into it, in every language."""

from game.text.language import N_

PAGE_WORDS = {
    "title": N_("Teen Patti"),
    "loading": N_("Setting the table…"),
    "starting": N_("Shuffling the cards…"),
    "retry": N_("Try again"),
    "details": N_("Technical details"),
    "download": N_("The game could not be downloaded. Check your connection, then try again."),
    "unsupported": N_(
        "This browser cannot run the game, which needs WebAssembly. Use a recent browser, with it turned on."
    ),
    "file": N_(
        "The game cannot start from a file. Put this folder on a web server, and open its address instead."
    ),
    "fault": N_("Something went wrong, and the game has stopped."),
}
