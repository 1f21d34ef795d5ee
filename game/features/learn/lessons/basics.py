"""Six lessons for someone who has never played."""

from game.engine.rules import CLASSIC
from game.engine.state import Verb
from game.features.learn.lessons.script import Arranged, Ask, Do, Lesson, Say, face_up
from game.text.language import N_

HANDS = (
    face_up(
        "Ad 7c 2h / Ks Qd 9c",
        N_("Three cards each. The lowest card is 2, and after 10 come J, Q, K and A. The highest card wins."),
        N_("That is a High card, the weakest kind of hand. Five kinds beat it."),
    ),
    face_up(
        "Ah Kc 9d / 3s 3h 8c",
        N_("Two cards of one number or letter are a Pair. Any pair beats any high card."),
    ),
    face_up(
        "Ac Ad 6s / Jh 8h 4h", N_("Three cards of one suit, such as hearts, are a Colour. It beats any pair.")
    ),
    face_up(
        "6d 5s 4h / Kc Tc 3c",
        N_("Three cards in a row, such as 4-5-6, are a Sequence, or run. It beats any colour."),
    ),
    face_up("Ks Qh Jd / 9c 8c 7c", N_("A sequence in one suit is a Pure sequence. It beats a mixed one.")),
    face_up(
        "5s 5h 5c / Qd Jd Td",
        N_("Three alike are a Trail, or trio. Nothing beats it but a higher trail."),
        N_("No need to learn them by heart: Rules, at the top, pictures all six."),
    ),
)

BOOT = (
    Arranged(
        "Ks Kh 4d / Qc 9h 6s / 8d 5c 2s",
        (
            Say(N_("Everyone has put 1 chip, the boot, into the pot. One of you will win it all."), ("pot",)),
            Do(N_("Your cards are face down. Press Look at cards."), Verb.LOOK),
            Do(N_("Two kings! To stay in, you pay into the pot on each turn. Press Chaal to pay."), Verb.BET),
            "2 look, 2 bet, 3 look, 3 fold",
            Do(
                N_(
                    "Turns go clockwise. Mira paid to stay in. Arun folded, or “packed”, so he is out. Pay again."
                ),
                Verb.BET,
            ),
            "2 fold",
        ),
        N_(
            "Mira folded too. The last player in takes the pot, whatever the cards. Your own chips come back with it."
        ),
    ),
    Arranged(
        "7c 4d 2h / Js Jd 8c / Ah Ts 6d",
        (
            Do(N_("A new deal, and a new boot. Look at your cards."), Verb.LOOK),
            Do(
                N_(
                    "Your best card is a 7, which loses to almost everything. Press Fold to pack: you pay no more this deal."
                ),
                Verb.FOLD,
            ),
            "2 look, 2 bet, 3 look, 3 show",
        ),
        N_("That cost you only the boot. Good players pack most of their hands."),
    ),
)

BLIND = (
    Arranged(
        "Qh 9h 3h / Kc 8d 5s / Td 6c 4s",
        (
            Do(
                N_("Until you look, you are blind. You may bet without looking, for less. Press Blind."),
                Verb.BET,
            ),
            "2 look, 2 bet, 3 bet",
            Ask(
                N_("Mira looked, so she is “seen”, and paid 2. Arun is still blind, and paid 1."),
                N_("If you look now, what will your bet cost?"),
                ("1", "2", "4"),
                "2",
                N_("A seen player pays twice what a blind one does. Blind, you paid 1."),
                ("seat1", "seat2"),
            ),
            Do(N_("Yes, double. Now look, and watch the price on the Blind button."), Verb.LOOK),
            Do(N_("Blind 1 has become Chaal 2. Three hearts are a colour, and well worth it."), Verb.BET),
            "2 fold, 3 look, 3 fold",
        ),
        N_("You may look at any moment, and then you pay double. Many enjoy a blind bet or two first."),
    ),
)

RAISING = (
    Arranged(
        "9s 8d 7c / Qs Qd 5h / Ac Jc 4c",
        (
            Say(
                N_("The stake is what a blind bet costs. It is 1 now, and a chaal is always double that."),
                ("stake",),
            ),
            Do(
                N_("You hold a sequence. Press Raise: you pay double, and the stake doubles for everyone."),
                Verb.RAISE,
            ),
            "2 look, 2 bet, 3 raise",
            Ask(
                N_("Your raise made the stake 2. Then Arun raised, and made it 4."),
                N_("You are seen. What does a chaal cost now?"),
                ("4", "8", "16"),
                "8",
                N_("A chaal is twice the stake, and the stake is 4."),
                ("stake",),
            ),
            Do(N_("Yes. The number on a button is all that you pay. Raise once more."), Verb.RAISE),
            "2 bet, 3 look, 3 bet",
            Do(
                N_("The pot is 63, and this table’s limit, or cap, is 64. Press Chaal to reach it."),
                Verb.BET,
                marks=("pot",),
            ),
        ),
        N_("At the limit the betting stops, everyone shows, and the best hand wins."),
        before="1 look",
    ),
)

SHOW = (
    Arranged(
        "8s 8c Kd / Ad Jh 6c / 9h 5d 3s",
        (
            "2 look, 2 bet, 3 look, 3 fold",
            Do(
                N_("Only two of you are left. Now you can pay for a Show: the better hand takes the pot."),
                Verb.SHOW,
            ),
        ),
        N_("A show cannot be refused. Most deals end this way."),
        before="1 look, 1 bet",
    ),
    Arranged(
        "Ks 9d 4c / Kh 9c 4d / 7s 6h 2d",
        (
            "2 bet, 3 look, 3 fold",
            Do(
                N_("You have looked and Mira has not, so you may not ask her for a show. Press Chaal."),
                Verb.BET,
                marks=("seat1",),
            ),
            "2 look",
            Ask(
                N_("Mira has looked, and wants a show. Asking has a risk: on a tie, whoever asked loses."),
                N_("If your hands are equal, who takes the pot?"),
                (N_("You"), N_("Mira"), N_("Half each")),
                "You",
                N_("Mira is the one who asks, so a tie goes against her."),
            ),
            "2 show",
        ),
        N_("The same three numbers are a tie. No suit is better than another."),
        before="1 look, 1 bet",
    ),
)

CLASSIC_TABLE = (
    Arranged(
        "Js Jh 6d / 7c 7d As / Ac Qh 8s / Kd Tc 5h",
        (
            Say(N_("This is the Classic table, as families play: more seats, and your chips carry over.")),
            Do(
                N_("You have looked, and hold a pair of jacks. Press Chaal."),
                Verb.BET,
            ),
            "2 look, 2 bet, 3 look, 3 bet, 4 look, 4 bet",
            Do(
                N_(
                    "Ask Zoya, who played just before you, for a Sideshow. You two compare in private, and the lower hand packs."
                ),
                Verb.SIDESHOW,
                marks=("seat3",),
            ),
            "4 accept, 2 sideshow",
            Do(N_("Now Kabir asks you. You may refuse, and both play on. This time, accept."), Verb.ACCEPT),
            "3 bet",
            Do(N_("Kabir lost, and packed. Only you and Leela are left, so ask for a Show."), Verb.SHOW),
        ),
        N_("One last Classic rule: after four blind bets you must look. You are ready to play!"),
        before="1 look",
        rivals=("kabir", "leela", "zoya"),
        rules=CLASSIC,
    ),
)

LESSONS = (
    Lesson("hands", "basics", N_("Which hand wins"), "As Ah Ac", HANDS),
    Lesson("boot", "basics", N_("Boot, turns and packing"), "Ks Kh 4d", BOOT),
    Lesson("blind", "basics", N_("Blind and seen"), "?? ?? Qh", BLIND),
    Lesson("raising", "basics", N_("Raising and the stake"), "9s 8d 7c", RAISING),
    Lesson("show", "basics", N_("The show, and ties"), "Ks Kh", SHOW),
    Lesson("classic", "basics", N_("Sideshow and Classic"), "zoya kabir", CLASSIC_TABLE),
)
