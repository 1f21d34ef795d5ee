"""Lessons on playing well. A test puts each of their moves, right and wrong, to the judge."""

from game.engine.rules import CLASSIC
from game.engine.state import Verb
from game.features.learn.lessons.script import Arranged, Ask, Do, Lesson
from game.text.language import N_

_ALL_BLIND = "1 bet, 2 bet, 3 bet, "
_NO_FOLD = N_("This hand wins far too often to give up.")
_BEHIND = N_("You would be paying to stay behind.")
_LOOK_FIRST = N_("That is a lot to pay for cards that you have not seen. Looking is free.")
_NEVER_UNSEEN = N_("Looking is free, and you might hold a trail. Never pack without looking.")
_KEEP_THEM = N_("A sideshow would knock out a player who is paying into your pot.")
_RAISE_IT = {
    Verb.BET: N_("A chaal is no mistake. But worse hands will pay more than that, so Raise."),
    Verb.SHOW: N_("That would end the betting, while a worse hand is still paying you."),
    Verb.SIDESHOW: _KEEP_THEM,
    Verb.FOLD: _NO_FOLD,
}


def _raise(words: str, marks: tuple[str, ...] = (), hidden: bool = False) -> Do:
    """A raise with a strong hand."""
    return Do(words, Verb.RAISE, _RAISE_IT, marks, fine=(Verb.BET,), hidden=hidden)


LOOK = (
    Arranged(
        "9c 5d 2h / Qs Qh 7d / 8s 7h 6c",
        (
            Do(
                N_("A blind bet or two is cheap, and part of the fun. Press Blind."),
                Verb.BET,
                fine=(Verb.LOOK, Verb.RAISE),
            ),
            "2 look, 2 raise, 3 look, 3 raise",
            Do(
                N_("Both looked, and both raised. Even a blind bet now costs 4. Your move?"),
                Verb.LOOK,
                {Verb.BET: _LOOK_FIRST, Verb.RAISE: _LOOK_FIRST, Verb.FOLD: _NEVER_UNSEEN},
                hidden=True,
            ),
            Do(
                N_("Nine high, against two raises. And now?"),
                Verb.FOLD,
                {Verb.BET: _BEHIND, Verb.RAISE: _BEHIND, Verb.SIDESHOW: _BEHIND},
                ("hand1",),
                hidden=True,
            ),
            "2 show",
        ),
        N_("That cost you 2 chips. Look as soon as someone who has seen their cards raises."),
        rivals=("leela", "nani"),
        rules=CLASSIC,
    ),
    Arranged(
        "Jc 6d 3h / Kd 9s 4c / As Ad 8h",
        (
            Do(
                N_("Kabir keeps raising blind, and dares you to stay blind too. It now costs 16. Your move?"),
                Verb.LOOK,
                {Verb.BET: _LOOK_FIRST, Verb.RAISE: _LOOK_FIRST, Verb.FOLD: _NEVER_UNSEEN},
                hidden=True,
            ),
            Do(
                N_("Jack high, and Nani has looked and is still paying. And now?"),
                Verb.FOLD,
                {Verb.BET: _BEHIND, Verb.RAISE: _BEHIND, Verb.SIDESHOW: _BEHIND},
                ("hand1",),
                hidden=True,
            ),
            "2 show",
        ),
        N_("Blind is for small bets. When they grow, look: pride wins no pots."),
        before="1 bet, 2 raise, 3 look, 3 raise, 1 bet, 2 raise, 3 raise",
        rivals=("kabir", "nani"),
        rules=CLASSIC,
    ),
)

_WEAK = N_("Two players liked their cards enough to pay. Queen high almost never beats both.")
_BOTH_PAID = "1 bet, 2 look, 2 bet, 3 look, 3 bet, 1 look"
FOLD = (
    Arranged(
        "Qc 8d 3h / Ks Td 6c / Ah 9s 4d",
        (
            Do(
                N_("Tara and Nani have both looked and paid. You have a queen, and nothing else. Your move?"),
                Verb.FOLD,
                {Verb.BET: _WEAK, Verb.RAISE: _WEAK, Verb.SIDESHOW: _WEAK},
                ("hand1",),
                hidden=True,
            ),
            "2 show",
        ),
        N_("A picture card looks good, but most hands beat queen high. Let it go."),
        before=_BOTH_PAID,
        rivals=("tara", "nani"),
        rules=CLASSIC,
    ),
    Arranged(
        "8c 8d 3h / Ks Td 6c / Ah 9s 4d",
        (
            Do(
                N_("The same betting, and no picture card: only two eights. Your move?"),
                Verb.BET,
                {
                    Verb.SIDESHOW: _KEEP_THEM,
                    Verb.FOLD: N_("Three hands in four are only a high card, and any pair beats them all."),
                },
                ("hand1",),
                also=(Verb.RAISE,),
                hidden=True,
            ),
            "2 fold, 3 show",
        ),
        N_(
            "Against two players, pack most hands and play your pairs. The chart in Learn covers bigger tables."
        ),
        before=_BOTH_PAID,
        rivals=("tara", "nani"),
        rules=CLASSIC,
    ),
)

VALUE = (
    Arranged(
        "Jc Td 9h / Ks Kd 7c / Ah Qs 4d / 8h 4s 2d",
        (
            _raise(
                N_("A sequence! It beats 19 hands in 20. How do you win the most with it?"),
                ("hand1",),
                hidden=True,
            ),
            "2 look, 2 bet, 3 look, 3 bet, 4 look, 4 fold",
            _raise(
                N_("Two of them paid, and neither raised back. And now?"),
                hidden=True,
            ),
            "2 bet, 3 fold",
            _raise(N_("Nani is still paying. Raise again, and leave the show to her.")),
            "2 show",
        ),
        N_("Good hands are rare, so make each one pay. Raise while worse hands keep paying."),
        before="1 look",
        rivals=("nani", "chacha", "leela"),
        rules=CLASSIC,
    ),
    Arranged(
        "Tc Td 4h / Qh 9h 5h / 8s 4s 2d",
        (
            Do(
                N_("You raised twice with two tens. Leela looked, and raised back both times. Your move?"),
                Verb.FOLD,
                {
                    Verb.RAISE: N_(
                        "Few worse hands would keep raising you. Another raise only builds her pot."
                    ),
                    Verb.BET: _BEHIND,
                    Verb.SHOW: N_("A show costs 32, and after two raises back a pair seldom wins it."),
                },
                ("seat1",),
                hidden=True,
            ),
        ),
        N_("She had a colour. When your raises keep coming back, one pair is no longer a good hand."),
        before="1 look, 1 raise, 2 look, 2 raise, 3 look, 3 fold, 1 raise, 2 raise",
        rivals=("leela", "dev"),
        rules=CLASSIC,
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
                N_(
                    "Just 1 in 8. King high will usually lose here, but it wins more often than that. Your move?"
                ),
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

_THEY_MEAN_IT = N_("Two people looked and raised. One of them very likely beats a small pair.")
READING = (
    Arranged(
        "5c 5d 3h / Ks Qh 8c / 9d 7s 2c",
        (
            "2 raise, 3 raise",
            Do(
                N_(
                    "You have two fives. Kabir and Dev both raise, but see their badges: they are blind. Your move?"
                ),
                Verb.BET,
                {Verb.FOLD: N_("They have not seen their cards, so their raises say nothing about them.")},
                ("seat1", "seat2"),
                also=(Verb.RAISE,),
                hidden=True,
            ),
            "2 look, 2 fold, 3 show",
        ),
        N_("A blind raise is only noise. Your pair beats most unseen hands."),
        before="1 look, 1 bet",
        rivals=("kabir", "dev"),
        rules=CLASSIC,
    ),
    Arranged(
        "5c 5d 3h / Qs Qd 8c / Js Ts 4s",
        (
            "2 look, 2 raise, 3 look, 3 raise",
            Do(
                N_("The same fives, and the same two raises. But this time they looked first. Your move?"),
                Verb.FOLD,
                dict.fromkeys((Verb.BET, Verb.RAISE, Verb.SIDESHOW), _THEY_MEAN_IT),
                ("seat1", "seat2"),
                hidden=True,
            ),
            "2 show",
        ),
        N_("Both had you beaten. Most people who look and then raise have the cards, so believe them."),
        before="1 look, 1 bet",
        rivals=("kabir", "dev"),
        rules=CLASSIC,
    ),
)

_ONLY_BETTER = N_("More betting suits the better hand, and after her raise that may well be hers.")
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
        rules=CLASSIC,
    ),
    Arranged(
        "Jc Td 9h / Ks Kd 7c / 8h 4s 2d",
        (
            _raise(
                N_("Mira has raised, as before, but now you hold a sequence. Your move?"),
                ("hand1",),
                hidden=True,
            ),
            "2 bet",
            _raise(
                N_("She paid. Your cards are very likely better. And now?"),
                hidden=True,
            ),
            "2 show",
        ),
        N_("With a strong hand, keep betting, and let the other player pay for the show."),
        before="1 bet, 2 look, 2 raise, 3 look, 3 fold, 1 look",
        rules=CLASSIC,
    ),
)

SIDESHOWS = (
    Arranged(
        "Ac Qd 6h / 9s 7d 2c / Kd Jh 5s / 7c 7h Ks",
        (
            Do(
                N_(
                    "Ace high may be best, or may not. A sideshow costs the same as a chaal, and finds out. Ask Zoya."
                ),
                Verb.SIDESHOW,
                {
                    Verb.RAISE: N_("Against three players, ace high is too weak to raise."),
                    Verb.FOLD: N_("It costs only 2 to find out, and the pot is 16."),
                },
                ("seat3",),
                fine=(Verb.BET,),
            ),
            "4 accept, 2 look, 2 fold, 3 show",
        ),
        N_("You lost, but you paid only once to learn it. Sideshows are for hands that you are unsure of."),
        before="1 bet, 2 bet, 3 look, 3 bet, 4 look, 4 bet, 1 bet, 2 bet, 3 bet, 4 bet, 1 look",
        rivals=("kabir", "chacha", "zoya"),
        rules=CLASSIC,
    ),
    Arranged(
        "4c 4d 9h / Ad Kh 7s / Qs Qh 6d",
        (
            Do(
                N_(
                    "Leela has raised, and each turn now costs 16. Zoya asks you for a sideshow. You have two fours."
                ),
                Verb.ACCEPT,
                {Verb.REFUSE: N_("Then you must go on paying against two players. Comparing now is free.")},
                hidden=True,
            ),
            "3 show",
        ),
        N_("Accept with a middling hand: it costs you nothing, and one of you drops out."),
        before="1 bet, 2 raise, 3 raise, 1 look, 1 bet, 2 look, 2 bet, 3 look, 3 raise, 1 bet, 2 sideshow",
        rivals=("zoya", "leela"),
        rules=CLASSIC,
    ),
    Arranged(
        "9c Td Jh / Ad Kh 7s / Qs Qh 6d",
        (
            Do(
                N_("Zoya asks again, but this time you hold a sequence. Your answer?"),
                Verb.REFUSE,
                {
                    Verb.ACCEPT: N_(
                        "You would almost surely knock her out, and she would stop paying into your pot."
                    )
                },
                ("hand1",),
                hidden=True,
            ),
            "3 bet",
            _raise(N_("Both are still in. Now Raise.")),
            "2 fold, 3 show",
        ),
        N_("Refuse with a strong hand. You want everyone to stay, and pay."),
        before="1 look, 1 raise, 2 look, 2 sideshow",
        rivals=("zoya", "leela"),
        rules=CLASSIC,
    ),
)

_NOTHING = N_("These cards will hardly ever win a show, so each chip that you add is thrown away.")
BLUFFING = (
    Arranged(
        "8c 5d 2h / Ks Jh 6c / 9d 7s 3c",
        (
            Ask(
                N_(
                    "You have nothing. A raise costs 8, and wins the pot of 12 only if Tara packs. That is a bluff."
                ),
                N_("How often must she pack, for the bluff to pay?"),
                (N_("1 in 10"), N_("4 in 10"), N_("9 in 10")),
                "4 in 10",
                N_(
                    "Four wins of 12 make 48, and six losses of 8 cost 48. So at 4 in 10 you only get your chips back."
                ),
                ("pot",),
            ),
            Do(
                N_(
                    "Yes. But Tara has looked and paid, and people who like their cards seldom let go. Your move?"
                ),
                Verb.FOLD,
                {
                    Verb.RAISE: N_("She will pay too often. People hate to pack once they have paid."),
                    Verb.BET: _NOTHING,
                    Verb.SHOW: _NOTHING,
                },
                hidden=True,
            ),
        ),
        N_("Bluff seldom: only against one player, whom you have seen pack again and again."),
        before="1 bet, 2 raise, 3 look, 3 fold, 1 bet, 2 look, 2 bet, 1 look",
        rivals=("tara", "leela"),
        rules=CLASSIC,
    ),
    Arranged(
        "Ac Ad 9h / Ts 6h 3c",
        (
            Do(
                N_(
                    "Dev looked and raised, once. He may be bluffing, or he may not. You have two aces. Your move?"
                ),
                Verb.BET,
                {
                    Verb.FOLD: N_(
                        "That is what a bluffer hopes for. Two aces beat every bluff, and every lower pair."
                    ),
                    Verb.SHOW: N_("You are probably ahead, and the pot is tiny. Let him put more in."),
                },
                ("seat1",),
                also=(Verb.RAISE,),
                hidden=True,
            ),
            "2 show",
        ),
        N_("You need not guess who is bluffing. Stay in with good hands, and the bluffs pay you."),
        before="1 bet, 2 look, 2 raise, 1 look",
        rivals=("dev",),
        rules=CLASSIC,
    ),
)

_CALLERS = ("chacha", "nani", "tara")
_ALL_PAY_TWICE = "1 bet, 2 look, 2 bet, 3 look, 3 bet, 4 look, 4 bet, 1 bet, 2 bet, 3 bet, 4 bet, 1 look"
CALLERS = (
    Arranged(
        "Jc 7d 2h / Qs 8h 4c / Kd 9s 5h / Ah 6c 3s",
        (
            Do(
                N_(
                    "At many family tables, nobody likes to pack. All three keep paying. You have jack high. Your move?"
                ),
                Verb.FOLD,
                {
                    Verb.RAISE: N_(
                        "You cannot scare three people who hate to pack. One of them will see it through."
                    ),
                    Verb.BET: _NOTHING,
                    Verb.SIDESHOW: _NOTHING,
                },
                ("hand1",),
                hidden=True,
            ),
            "2 bet, 3 sideshow, 2 accept, 4 show",
        ),
        N_("Their cards were poor, and all beat yours. Never bluff such a table: wait for a hand."),
        before=_ALL_PAY_TWICE,
        rivals=_CALLERS,
        rules=CLASSIC,
    ),
    Arranged(
        "Kh Jh 4h / Qs 8d 4c / 6d 6s 9c / Ad Tc 3s",
        (
            _raise(
                N_("The same table and the same betting, but now you have a colour. Your move?"),
                ("hand1",),
                hidden=True,
            ),
            "2 bet, 3 bet, 4 bet",
            _raise(
                N_("All three paid double. And now?"),
                hidden=True,
            ),
            "2 bet, 3 bet, 4 sideshow, 3 accept",
            _raise(N_("They are still paying. Raise once more.")),
            "2 fold, 3 show",
        ),
        N_("One pot like this pays for a great many boots. Pack the poor hands, and raise the good ones."),
        before=_ALL_PAY_TWICE,
        rivals=_CALLERS,
        rules=CLASSIC,
    ),
)

_EIGHT = ("kabir", "leela", "chacha", "dev", "zoya", "nani", "meher", "tara")
_ONE_OF_EIGHT = N_("With eight others, someone nearly always has a pair or better.")
NINE = (
    Arranged(
        "Ac Jd 4h / 9s 6d 2c / Ts 7h 3d / Kd 8c 5s / Qc 9d 3h / 8s 5d 2h / Qs Qh 6c / Jc 7s 4d / Th 6s 3c",
        (
            Do(
                N_(
                    "Nine are playing. You have ace high, a fair hand against one player. Against eight? Your move."
                ),
                Verb.FOLD,
                {Verb.BET: _ONE_OF_EIGHT, Verb.RAISE: _ONE_OF_EIGHT},
                ("hand1",),
                hidden=True,
            ),
            "2 look, 2 fold, 3 look, 3 fold, 4 bet, 5 look, 5 fold, 6 look, 6 fold, 7 look, 7 raise",
            "8 look, 8 fold, 9 look, 9 fold, 4 show",
        ),
        N_("Nani had two queens. The more people play, the better your hand must be."),
        before="1 look",
        rivals=_EIGHT,
        rules=CLASSIC,
    ),
    Arranged(
        "Qh Jd Tc / 9s 6d 2c / Ts 7h 3d / Kd Kc 5s / Qc 9d 3h / 8s 5d 2h / As Ah 6c / Jc 7s 4d / Th 6s 3c",
        (
            _raise(
                N_("Five are left, and Nani has raised. But you hold a sequence. Your move?"),
                ("hand1",),
                hidden=True,
            ),
            "2 look, 2 fold, 4 bet, 7 bet, 9 fold",
            _raise(N_("Two are still paying. Raise, to build the pot.")),
            "4 fold, 7 show",
        ),
        N_("At a big table you pack more often, and win more when you do play. Be patient."),
        before="1 bet, 2 bet, 3 look, 3 fold, 4 look, 4 bet, 5 look, 5 fold, 6 look, 6 fold, 7 look, 7 raise, "
        "8 look, 8 fold, 9 look, 9 bet, 1 look",
        rivals=_EIGHT,
        rules=CLASSIC,
    ),
)

LESSONS = (
    Lesson("look", "well", N_("When to look"), "?? ?? ??", LOOK),
    Lesson("fold", "well", N_("What to pack"), "Qc 8d 3h", FOLD),
    Lesson("value", "well", N_("Raising a good hand"), "Jc Td 9h", VALUE),
    Lesson("reading", "well", N_("Reading a raise"), "leela", READING),
    Lesson("price", "well", N_("The price"), "Kc Jd 4h", PRICE),
    Lesson("when-to-show", "well", N_("When to show"), "6c 6d 9h", WHEN_TO_SHOW),
    Lesson("sideshows", "well", N_("Sideshows"), "zoya", SIDESHOWS),
    Lesson("bluffing", "well", N_("Bluffing"), "dev", BLUFFING),
    Lesson("callers", "well", N_("When nobody packs"), "chacha nani", CALLERS),
    Lesson("nine", "well", N_("A table of nine"), "kabir meher tara", NINE),
)
