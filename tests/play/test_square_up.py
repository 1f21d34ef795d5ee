"""Squaring up, and the screen that stays awake."""

import random

import pygame
import pytest

from game.engine.squaring import transfers
from game.host.desktop import Desktop
from game.play.needs import fill_needs
from game.play.overlays.square_up import SquareUp, SquareUpNeeds
from game.text.players import Player
from game.text.squaring import Balance
from game.ui import theme
from tests.driver import Driver
from tests.tour import against, classic
from tests.tour.real_cards import evening

FAMILY = (
    Balance("Ravi", "person8", -30),
    Balance("=SUM(A1)", "person7", -1),
    Balance("Dadi", "person13", 31),
    Balance("Om", "person12", 0),
)


def test_transfers_bring_everyone_to_zero_in_fewer_than_there_are_people():
    chance = random.Random(1)
    for _ in range(2000):
        most = chance.choice((2, 20, 10**6))
        nets = [chance.randint(-most, most) for _ in range(chance.choice((*range(1, 10), 39)))]
        nets.append(-sum(nets))
        made, left = transfers(nets), list(nets)
        for giver, taker, chips in made:
            assert nets[giver] < 0 < nets[taker] and chips > 0
            left[giver] += chips
            left[taker] -= chips
        assert not any(left) and len(made) <= max(0, sum(map(bool, nets)) - 1)


def test_two_with_opposite_nets_settle_between_themselves():
    assert set(transfers([-6, -5, 5, 3, 3])) == {(1, 2, 5), (0, 3, 3), (0, 4, 3)}
    assert set(transfers([-4, -3, -2, 6, 3])) == {(1, 4, 3), (0, 3, 4), (2, 3, 2)}


def test_nets_that_do_not_sum_to_zero_are_refused():
    with pytest.raises(ValueError, match="sum to zero"):
        transfers([1, 0])


def squaring(balances=FAMILY, host=None):
    driver = Driver((360, 640), host=host, paint=False)
    SquareUp(fill_needs(SquareUpNeeds, driver.game), "3 deals", balances).open()
    return driver


def test_the_text_has_the_results_and_the_transfers_and_no_line_is_a_formula():
    host, copied = Desktop(), []
    host.copy_text = lambda text, done: (copied.append(text), done(True))
    driver = squaring(host=host)
    assert driver.label("transfer0") == "Ravi hands 30 chips to Dadi"
    driver.click("copy")
    assert copied == [
        "Teen Patti · 3 deals\n1. Dadi: +31\n2. Om: 0\n3. =SUM(A1): −1\n4. Ravi: −30\n\n"
        "To square up\n• Ravi hands 30 chips to Dadi\n• =SUM(A1) hands 1 chip to Dadi\n"
    ]


@pytest.mark.parametrize("balances", [FAMILY, (FAMILY[3],) * 2])
def test_the_picture_is_saved_as_a_png(balances, tmp_path, monkeypatch):
    monkeypatch.setattr("game.host.desktop._downloads", lambda _otherwise: tmp_path)
    driver = squaring(balances)
    driver.click("picture")
    path = tmp_path / "teen-patti-results.png"
    assert str(path) in driver.game.notices.confirmation and not driver.game.notices.text
    assert path.read_bytes().startswith(b"\x89PNG")
    picture = pygame.image.load(path)
    assert picture.width == 1080 and pygame.mask.from_threshold(picture, theme.GOLD, (3, 3, 3)).count() > 2000


def test_a_picture_that_cannot_be_saved_says_why(tmp_path, monkeypatch):
    monkeypatch.setattr("game.host.desktop._downloads", lambda _otherwise: tmp_path / "gone")
    driver = squaring()
    driver.click("picture")
    assert driver.game.notices.text.startswith("The picture cannot be saved: ")


def test_the_screen_stays_awake_in_an_evening_or_a_shared_match_and_only_then():
    driver = Driver(paint=False)
    pygame.display.set_allow_screensaver(True)

    def awake():
        driver.app.rest()
        return not pygame.display.get_allow_screensaver()

    assert not awake()
    evening(driver, 3)
    assert awake()
    classic(driver, against(2))
    assert not awake()
    classic(driver, (Player(name="Asha"), Player(name="Ravi")))
    assert awake()
    driver.game.features.open("practice")
    assert not awake()
