"""Several devices that look at one round."""

from game.engine.record import Record
from game.engine.rules import Rules
from game.engine.shuffle import deal
from game.engine.state import Action, Verb
from game.play.round import Round, RoundInfo
from game.play.viewer import Viewer
from game.text.language import _, in_language
from game.text.players import Player


def test_each_device_shows_only_its_own_peoples_cards_and_a_shared_one_hides_them_at_the_next_move():
    rules = Rules(seats=4)
    round = Round(Record(rules, deal(rules, 7, 3), 3), RoundInfo((Player(),) * 4))
    shared, phone, sofa = Viewer(round, [0, 1]), Viewer(round, [2]), Viewer(round, [])

    def shown():
        return [[seat for seat, hand in enumerate(one.view.hands) if hand] for one in (shared, phone, sofa)]

    for seat in (2, 0):
        round.play(Action(seat, Verb.LOOK))
    assert shown() == [[], [2], []]
    shared.show_cards()
    assert shown() == [[0], [2], []]
    for seat in (0, 1):
        round.play(Action(seat, Verb.BET))
        assert shown() == [[], [2], []]
    assert [(one.actor, one.nearest) for one in (shared, phone)] == [(None, 0), (2, 2)]


def test_sentences_can_be_made_in_another_language_than_the_games():
    with in_language("hi"):
        assert _("{name} looked.", name="Asha") == "Asha ने पत्ते देखे।"
    assert _("{name} looked.", name="Asha") == "Asha looked."
