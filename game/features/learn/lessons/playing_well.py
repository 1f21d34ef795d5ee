"""Lessons on playing well. A test puts each of their moves, right and wrong, to the judge."""

from game.engine.rules import CLASSIC
from game.engine.state import Verb
from game.features.learn.lessons.script import Arranged, Ask, Do, Lesson
from game.text.language import N_

_ALL_BLIND = "1 bet, 2 bet, 3 bet, "
_NO_FOLD = N_("This hand wins too often to give up.")
_TOO_SOON = N_("A raise now would only scare chips away. Keep it cheap, so that the pot grows.")
_BEHIND = N_("You would be paying to stay behind.")

LOOK = (
    Arranged(
        "9c 5d 2h / 8s 6h 3d / Kd Jc 7s",
        (
            "2 look, 2 fold, 3 look, 3 bet",
            Do(
                N_("Arun has looked, and only paid to stay. He pays 2 a turn, and you pay 1. Your move?"),
                Verb.BET,
                {
                    Verb.LOOK: N_("Looking doubles your price. While bets are small, enjoy paying half."),
                    Verb.RAISE: _TOO_SOON,
                    Verb.SHOW: N_("No hurry: he cannot make you show, and each turn costs him double."),
                    Verb.FOLD: N_(
                        "Your unseen cards are as likely to be good as anyone’s, and staying is cheap."
                    ),
                },
                hidden=True,
            ),
            "3 fold",
        ),
        N_("Stay blind while it is cheap. The others pay double, and often give up."),
        before="1 bet",
    ),
    Arranged(
        "9c 5d 2h / Qs Qh 7d / 8s 7h 6c",
        (
            "2 look, 2 raise, 3 look, 3 raise",
            Do(
                N_("This time both looked and raised. Even a blind bet now costs 4. Your move?"),
                Verb.LOOK,
                {
                    Verb.BET: N_("Two raises mean good cards. Find out what you hold before you pay."),
                    Verb.RAISE: N_("Two raises mean good cards. Find out what you hold before you pay."),
                    Verb.FOLD: N_("Looking is free, and you might hold a trail. Never fold unseen."),
                },
                hidden=True,
            ),
            Do(
                N_("Nine high, against two raises. And now?"),
                Verb.FOLD,
                {Verb.BET: _BEHIND, Verb.RAISE: _BEHIND},
                ("hand1",),
                hidden=True,
            ),
            "2 show",
        ),
        N_("Look once the price is high, or when a seen player raises."),
        before="1 bet",
    ),
)

_WEAK = N_("Two players liked their cards enough to pay. Queen high almost never beats both.")
FOLD = (
    Arranged(
        "Qc 8d 3h / Ks Td 6c / Ah 9s 4d",
        (
            Do(
                N_("Mira and Arun have both looked and paid. You have a queen, and nothing else. Your move?"),
                Verb.FOLD,
                {Verb.BET: _WEAK, Verb.RAISE: _WEAK},
                ("hand1",),
                hidden=True,
            ),
            "2 show",
        ),
        N_("A picture card looks good, but queen high is a below-average hand. Let it go."),
        before="1 bet, 2 look, 2 bet, 3 look, 3 bet, 1 look",
    ),
    Arranged(
        "8c 8d 3h / Ks Td 6c / Ah 9s 4d",
        (
            Do(
                N_("The same betting, and no picture card: only two eights. Your move?"),
                Verb.BET,
                {
                    Verb.RAISE: _TOO_SOON,
                    Verb.FOLD: N_("Three hands in four are only a high card, and any pair beats them all."),
                },
                ("hand1",),
                hidden=True,
            ),
            "2 fold, 3 show",
        ),
        N_("Against two players, fold most hands weaker than ace high. Play your pairs."),
        before="1 bet, 2 look, 2 bet, 3 look, 3 bet, 1 look",
    ),
)

_THIN = N_("You are probably behind, so pay once and no more.")
PRICE = (
    Arranged(
        "Kc Jd 4h / Qs 9h 5c / 7d 6s 2c",
        (
            Ask(
                N_("The pot has grown to 31. A show costs 4, and the winner then takes 35."),
                N_("How often must you win, for the show to pay?"),
                (N_("1 in 2"), N_("1 in 4"), N_("1 in 8")),
                "1 in 8",
                N_("Eight shows cost 32, and one win brings 35. So even 1 in 8 pays."),
                ("pot",),
            ),
            Do(
                N_("Just 1 in 8. King high beats Mira here about 1 time in 5. Your move?"),
                Verb.SHOW,
                {
                    Verb.FOLD: N_("You will usually lose 4, but sometimes win 31. That is a bargain."),
                    Verb.BET: _THIN,
                    Verb.RAISE: _THIN,
                },
                hidden=True,
            ),
        ),
        N_("A big pot and a small price make even a poor hand worth showing."),
        before="1 bet, 2 bet, 3 raise, " + _ALL_BLIND * 3 + "1 bet, 2 look, 2 bet, 3 look, 3 fold, 1 look",
    ),
    Arranged(
        "Kc Jd 4h / 9s 9h 5c / 7d 6s 2c",
        (
            Do(
                N_(
                    "The same cards, and again a show costs 4. But Mira has raised, and the pot is only 8. And now?"
                ),
                Verb.FOLD,
                {
                    Verb.SHOW: N_(
                        "Paying 4 to take 12 needs a win 1 time in 3. After a raise, king high falls far short."
                    ),
                    Verb.BET: _BEHIND,
                    Verb.RAISE: _BEHIND,
                },
                ("pot",),
                hidden=True,
            ),
        ),
        N_("Weigh the price against the pot. Chips that you paid earlier are gone either way."),
        before="1 bet, 2 look, 2 raise, 3 look, 3 fold, 1 look",
    ),
)

_SHE_MEANS_IT = N_("When Leela looks and raises, she nearly always beats a small pair.")
READING = (
    Arranged(
        "5c 5d 3h / Ks Qh 8c",
        (
            "2 raise",
            Do(
                N_("You have two fives. Kabir raises, but see his badge: he is blind. Your move?"),
                Verb.BET,
                {
                    Verb.FOLD: N_("He has not seen his cards, so his raise says nothing about them."),
                    Verb.RAISE: _TOO_SOON,
                },
                ("seat1",),
                hidden=True,
            ),
            "2 show",
        ),
        N_("A blind raise is only noise. Your pair beats most unseen hands."),
        before="1 look, 1 bet",
        rivals=("kabir",),
        rules=CLASSIC,
    ),
    Arranged(
        "5c 5d 3h / Js Ts 4s",
        (
            "2 look, 2 raise",
            Do(
                N_("The same fives. Leela is a careful player. She looked, and then raised. Your move?"),
                Verb.FOLD,
                {Verb.BET: _SHE_MEANS_IT, Verb.RAISE: _SHE_MEANS_IT, Verb.SHOW: _SHE_MEANS_IT},
                ("seat1",),
                hidden=True,
            ),
        ),
        N_("She had a colour. Ask two things of a raise: who made it, and had they looked?"),
        before="1 look, 1 bet",
        rivals=("leela",),
        rules=CLASSIC,
    ),
)

_ONLY_BETTER = N_("More betting suits the better hand, and after her raise that is probably hers.")
WHEN_TO_SHOW = (
    Arranged(
        "6c 6d 9h / As Kd 7c / 8h 4s 2d",
        (
            Do(
                N_(
                    "Two of you are left, and Mira has raised. Two sixes might be best, or might not. Your move?"
                ),
                Verb.SHOW,
                {
                    Verb.BET: _ONLY_BETTER,
                    Verb.RAISE: _ONLY_BETTER,
                    Verb.FOLD: N_("A pair still wins often enough to pay 4 for this pot."),
                },
                ("hand1",),
                hidden=True,
            ),
        ),
        N_("With a middling hand, show: it costs one chaal, and nobody can raise you again."),
        before=_ALL_BLIND * 2 + "1 bet, 2 look, 2 raise, 3 look, 3 fold, 1 look",
    ),
    Arranged(
        "Jc Td 9h / Ks Kd 7c / 8h 4s 2d",
        (
            Do(
                N_("Mira has raised, as before, but now you hold a sequence. Your move?"),
                Verb.BET,
                {
                    Verb.SHOW: N_("You would win a tiny pot. Let her keep paying into it first."),
                    Verb.RAISE: _TOO_SOON,
                    Verb.FOLD: _NO_FOLD,
                },
                ("hand1",),
                hidden=True,
            ),
            "2 raise",
            Do(
                N_("She likes her cards. Yours are very likely better. And now?"),
                Verb.BET,
                {Verb.SHOW: N_("There is still room in the pot. Let her fill it."), Verb.FOLD: _NO_FOLD},
                also=(Verb.RAISE,),
                hidden=True,
            ),
            "2 show",
        ),
        N_("With a strong hand, keep betting, and let the other player pay for the show."),
        before="1 bet, 2 look, 2 raise, 3 look, 3 fold, 1 look",
    ),
)

BLUFFING = (
    Arranged(
        "8c 5d 2h / Ks Jh 6c / 9d 7s 3c",
        (
            Do(
                N_(
                    "You have nothing. But only Leela is left, she has not looked, and she scares easily. Your move?"
                ),
                Verb.RAISE,
                {
                    Verb.FOLD: N_(
                        "Most hands are weak, and Leela folds those to a raise. The pot is worth a try."
                    ),
                    Verb.BET: N_("A chaal frightens nobody, and these cards cannot win a show."),
                },
                ("seat1",),
                hidden=True,
            ),
            "2 look, 2 fold",
        ),
        N_("That was a bluff: she folded a better hand. Try it on one careful player, never on a crowd."),
        before=_ALL_BLIND * 3 + "1 bet, 2 bet, 3 look, 3 fold, 1 look",
        rivals=("leela", "dev"),
        rules=CLASSIC,
    ),
    Arranged(
        "Qc Qd 9h / Ts 6h 3c",
        (
            Do(
                N_("Dev looked and raised. Dev bluffs more than anyone, and you have two queens. Your move?"),
                Verb.BET,
                {
                    Verb.FOLD: N_(
                        "That is what a bluffer hopes for. About 4 times in 10, he has not even a pair here."
                    ),
                    Verb.SHOW: N_("You are well ahead. Let him go on bluffing into your pot."),
                    Verb.RAISE: N_(
                        "A raise would scare off his bluffs, and only his better hands would pay."
                    ),
                },
                ("seat1",),
                hidden=True,
            ),
            "2 show",
        ),
        N_("Against a bluffer, stay in with any good hand."),
        before="1 bet, 2 look, 2 raise, 1 look",
        rivals=("dev",),
        rules=CLASSIC,
    ),
)

LESSONS = (
    Lesson("look", "well", N_("When to look"), "?? ?? ??", LOOK),
    Lesson("fold", "well", N_("What to fold"), "Qc 8d 3h", FOLD),
    Lesson("price", "well", N_("The price"), "Kc Jd 4h", PRICE),
    Lesson("reading", "well", N_("Reading a raise"), "leela", READING),
    Lesson("when-to-show", "well", N_("When to show"), "6c 6d 9h", WHEN_TO_SHOW),
    Lesson("bluffing", "well", N_("Bluffing"), "dev", BLUFFING),
)
