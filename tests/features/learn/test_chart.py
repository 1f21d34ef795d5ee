"""The chart of which hands to play, held to the judge."""

import pytest

from game.coach.judge import judge
from game.coach.verdicts import Grade, graded
from game.engine.cards import DECK, cards, spell
from game.engine.ranking import plain_strength
from game.engine.rules import CLASSIC
from game.engine.state import Action, Verb
from game.engine.view import view_of
from game.features.learn.chart import CHART, HANDS
from game.features.learn.lessons.script import Arranged
from tests.driver import Driver

OTHER_HANDS = (
    "9c 6d 3h, Qc 9d 3h, Kc 8d 3h, Kc Jd 9h, Ac 4d 7h, Ac Jd 6h, Ac Kd 9h, 3c 3d 9h, 5c 5d Kh, 8c 8d 4h, Tc Td 4h, Kc Kd 4h, "
    "9h 6h 3h, Ah Qh 6h, 5c 6d 7h, 5h 6h 7h, 7c 7d 7h"
)


def mistakes_of(row, seats):
    """Each hand and betting at which the review would blame a player for following this row."""
    blind = "".join(f"{seat} bet, " for seat in range(1, seats))
    bettings = (
        ("1 look", row.plays, row.raises),
        (f"{blind}{seats} bet, 1 look", row.plays, row.raises),
        (f"{blind}{seats} look, {seats} raise, 1 look", row.stays, None),
    )
    for before, plays, raises in bettings:
        for hand in map(cards, (*HANDS, *OTHER_HANDS.split(", "))):
            rest = [card for card in DECK if card not in hand]
            hands = " / ".join(map(spell, (hand, *(rest[3 * at : 3 * at + 3] for at in range(seats - 1)))))
            judgement = judge(view_of(Arranged(hands, (), before=before, rules=CLASSIC).record().final(), 0))
            if plain_strength(hand) < plain_strength(cards(plays)):
                verbs = {Verb.FOLD}
            elif not raises:
                verbs = judgement.values.keys() - {Verb.FOLD, Verb.SHOWDOWN}
            else:
                verbs = {Verb.RAISE if plain_strength(hand) >= plain_strength(cards(raises)) else Verb.BET}
            if all(graded(judgement, Action(0, verb)).grade is Grade.MISTAKE for verb in verbs):
                yield seats, spell(hand), before, judgement.best


@pytest.mark.parametrize("row", CHART, ids=lambda row: str(row.seats))
def test_following_the_chart_is_never_a_mistake(row):
    assert not [mistake for seats in row.seats for mistake in mistakes_of(row, seats)]


def test_the_row_for_one_size_of_table_is_wrong_at_another():
    assert any(mistakes_of(CHART[0], 9)) and any(mistakes_of(CHART[-1], 2))
    assert [seats for row in CHART for seats in row.seats] == list(range(2, 11))


def test_it_is_one_press_from_learn_and_its_lesson_leads_back_to_it():
    driver = Driver(paint=False)
    driver.game.features.open("learn")
    driver.click("chart")
    assert driver.label("row5").startswith("Players: 8–10. Play with: Two")
    driver.click("try", "leave")
    assert driver.label("title") == "Which hands to play"
