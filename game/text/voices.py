"""What each character says, at each kind of moment in `play/reactions.py`."""

from game.text.language import N_

VOICES: dict[str, dict[str, tuple[str, ...]]] = {
    "mira": {
        "raise": (N_("Let’s liven this up!"), N_("Who’s coming with me?")),
        "beaten": (N_("Oh, and they were so pretty."),),
        "comeback": (N_("There’s my Diwali luck!"),),
    },
    "arun": {
        "raise": (N_("A modest increase."), N_("I have done my sums.")),
        "beaten": (N_("That was not in my sums."),),
        "comeback": (N_("The books balance at last."),),
    },
    "kabir": {
        "raise": (N_("Fear is for other people."), N_("Go big, my friend!")),
        "refusal": (N_("Where’s the fun in that?"),),
        "beaten": (N_("Ha! What a way to go."),),
        "comeback": (N_("The lion is awake!"),),
    },
    "leela": {
        "raise": (N_("I shall raise, thank you."), N_("Do think carefully.")),
        "refusal": (N_("I would rather not."),),
        "beaten": (N_("And I waited so long for it."),),
        "comeback": (N_("Patience pays."),),
    },
    "dev": {
        "raise": (N_("Would I lie to you?"), N_("Three aces. Promise.")),
        "refusal": (N_("And spoil the surprise?"),),
        "beaten": (N_("The one time I had it!"),),
        "comeback": (N_("All part of the plan."),),
    },
    "zoya": {
        "raise": (N_("Curious? Then pay."), N_("Now it gets interesting.")),
        "refusal": (N_("I ask the questions here."),),
        "beaten": (N_("I had to know. Now I do."),),
        "comeback": (N_("Did you miss me?"),),
    },
    "nani": {
        "raise": (N_("Is this the raise one, dear?"), N_("A little more, for luck.")),
        "refusal": (N_("No peeking, child."),),
        "beaten": (N_("Take it, with my blessing."),),
        "comeback": (N_("Sixty Diwalis, my dears."),),
    },
    "meher": {
        "raise": (N_("Come on, dinner’s waiting!"), N_("More for everyone, darlings.")),
        "refusal": (N_("All together or not at all."),),
        "beaten": (N_("Scandalous. Simply scandalous."),),
        "comeback": (N_("Sweets are on me!"),),
    },
    "vikram": {
        "raise": (N_("Forward, march!"), N_("Attack is the best defence.")),
        "refusal": (N_("Request denied."),),
        "beaten": (N_("An ambush. Well played."),),
        "comeback": (N_("The fort is ours again!"),),
    },
    "tara": {
        "raise": (N_("Too slow. I’m raising."), N_("Keep up, people!")),
        "refusal": (N_("Nope. Next!"),),
        "beaten": (N_("No way. No way!"),),
        "comeback": (N_("And she’s back!"),),
    },
    "chacha": {
        "raise": (N_("In my day, we raised."), N_("I’m going nowhere.")),
        "refusal": (N_("Respect your elders."),),
        "beaten": (N_("Who shuffled these?"),),
        "comeback": (N_("And you told me to fold!"),),
    },
    "gopal": {
        "raise": (N_("One more helping."), N_("A bit more spice, I think.")),
        "refusal": (N_("The recipe is a secret."),),
        "beaten": (N_("There goes my laddoo."),),
        "comeback": (N_("Slow cooking is sweetest."),),
    },
    "master": {
        "raise": (N_("Take your time."), N_("Perhaps I have it. Perhaps not.")),
        "refusal": (N_("All in good time."),),
        "beaten": (N_("Well played. I would bet it again."),),
        "comeback": (N_("The night is long."),),
    },
}
