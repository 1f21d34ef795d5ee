"""Changing the hands that a phone may not know changes nothing that it is sent."""

import random
from itertools import count

import pytest

from game.engine.cards import DECK
from game.engine.play import IllegalActionError
from game.engine.rules import Rules
from game.engine.shuffle import deal
from game.engine.variations import VARIATIONS
from game.features.phones.server import PAGE, Link
from tests.driver import Driver
from tests.features.phones.wire import fetch

pytestmark = pytest.mark.slow

SEATS = 4
LIKING = {
    "bet": 4,
    "raise": 1,
    "look": 3,
    "sideshow": 12,
    "accept": 9,
    "refuse": 2,
    "show": 6,
    "fold": 0.5,
    "showdown": 0.3,
}
FILES = ("cards.jpg", "faces.jpg", *(path.name for path in PAGE.iterdir()))


def may_know(seat, presses):
    """Whose hands this seat may know after these presses. It goes by the rules, and asks the game only who is still in."""
    known, asked, accepted = set(), None, 0
    for who, id, still_in in presses:
        if id == "look" and who == seat:
            known.add(seat)
        elif id in ("sideshow", "showdown"):
            asked, accepted = (id, who), 0
        elif id == "show":
            known |= set(still_in)
        elif id == "accept" and asked[0] == "sideshow" and seat in (who, asked[1]):
            known |= {who, asked[1]}
        elif id == "accept" and asked[0] == "showdown" and (accepted := accepted + 1) == len(still_in) - 1:
            known |= set(still_in)
    return known


@pytest.fixture
def play(open_table, monkeypatch, tmp_path):
    """Plays a deal, by chance or by the presses given. Gives all that was sent to each phone, even what a later page overtook."""
    homes, send = count(), Link.send

    def play(rules, cards, given=None):
        sent, dice = {}, random.Random(1)
        monkeypatch.setenv("TEEN_PATTI_HOME", str(tmp_path / f"home{next(homes)}"))
        monkeypatch.setattr(
            Link, "send", lambda link, text: (sent.setdefault(link, []).append(text), send(link, text))
        )
        monkeypatch.setattr("game.features.match.model.deal", lambda *_arguments: cards)
        monkeypatch.setattr("game.play.round._serials", count(1))
        monkeypatch.setattr("secrets.token_hex", lambda size: dice.randbytes(size).hex())
        family, chance = open_table(Driver(paint=False, suspense=True), rules), random.Random(cards.seed)
        phones, host, presses, marks = family.start(SEATS), family.host, [], []
        while not host.table.outcome and (given is None or len(presses) < len(given)):
            assert not any(host.game.layers()[0].screen.view.hands), "the shared screen shows a hand"
            moves = [(seat, id) for seat, phone in enumerate(phones) for id in phone.can]
            seat, id = (
                given[len(presses)][:2]
                if given
                else chance.choices(moves, [LIKING[id] for _, id in moves])[0]
            )
            marks.append([len(texts) for texts in sent.values()])
            presses.append((seat, id, tuple(host.table.active)))
            family.press(phones[seat], id)
        family.until(lambda: not host.game.showdown.running)
        host.let_it_think()
        files = [fetch(family.link, name) for name in FILES]
        streams, record = [list(texts) for texts in sent.values()], host.game.stack.activity.record
        marks.append(list(map(len, streams)))
        family.close()
        return presses, record, streams, marks, files

    return play


def changed(record, known, chance):
    """A deal with every other hand replaced, in which the open table would have seen the same."""
    cards = record.deal
    for _ in range(2000):
        kept = {cards.joker, *(card for seat in known for card in cards.hands[seat])}
        spare = iter(chance.sample([card for card in DECK if card not in kept], len(DECK) - len(kept)))
        hands = tuple(
            hand if seat in known else tuple(next(spare) for _ in hand)
            for seat, hand in enumerate(cards.hands)
        )
        other = cards._replace(hands=hands, seed=cards.seed + 1000)
        try:
            if record._replace(deal=other).final().table == record.final().table:
                return other
        except IllegalActionError:
            pass  # another seat lost a sideshow
    raise AssertionError("no other deal fits")


@pytest.mark.parametrize(("seed", "variation"), [(1, "standard"), (2, "joker"), (3, "best-of-four")])
def test_no_byte_depends_on_a_hand_that_the_phone_may_not_know(play, seed, variation):
    rules = Rules(seats=SEATS, variation=VARIATIONS[variation], pot_limit=1024)
    presses, record, streams, marks, files = play(rules, deal(rules, seed, 0))
    assert seed > 1 or {"sideshow", "accept", "show"} <= {id for _, id, _ in presses}
    chance = random.Random(seed)
    for seat in chance.sample(range(SEATS), 2):
        knowledge = [may_know(seat, presses[:made]) for made in range(len(presses) + 1)]
        # Up to each moment at which it learns something, and to the end.
        for made in (at for at, known in enumerate(knowledge) if knowledge[at + 1 : at + 2] != [known]):
            other = changed(record._replace(actions=record.actions[:made]), knowledge[made], chance)
            _presses, _record, again, _marks, same_files = play(rules, other, presses[:made])
            assert again[seat] == streams[seat][: marks[made][seat]]
            assert same_files == files
