"""Whose turn it is, said aloud."""

from game.host.desktop import Desktop
from game.text.players import Player
from tests.driver import Driver
from tests.tour import classic


class Speaking(Desktop):
    can_speak = has_voice = True

    def __init__(self):
        super().__init__()
        self.said = []

    def speak(self, sentences):
        self.said.append(list(sentences.values()))
        return self.has_voice


def test_it_is_off_at_first_and_then_says_each_persons_turn_once():
    driver = Driver(host=Speaking(), paint=False)
    driver.wait(1)
    driver.click("settings", "speak_turn=True")
    driver.wait(1)
    assert not driver.host.said
    driver.click("close", "look", "rules", "close")
    assert driver.host.said == [["Your turn."]]
    classic(driver, (Player(name="Asha"), Player("kabir"), Player(name="Ravi")))
    driver.click("bet")
    driver.until(lambda: driver.table.turn == 2)
    driver.wait(9)
    assert driver.host.said[1:] == [["Asha’s turn."], ["Ravi’s turn."]]


def test_english_stands_by_for_a_system_with_no_voice_for_the_language():
    driver = Driver(host=Speaking(), paint=False, language="hi")
    driver.click("settings", "speak_turn=True", "close")
    driver.wait(0)
    ((hindi, english),) = driver.host.said
    assert "बारी" in hindi and english == "Your turn."


def test_a_device_with_no_voice_says_so_and_a_desktop_does_not_offer_it():
    driver = Driver(host=Speaking(), paint=False)
    driver.host.has_voice = False
    driver.click("settings", "speak_turn=True", "close", "new-deal")
    driver.wait(0)
    assert "no voice" in driver.label("notice")
    desktop = Driver(paint=False)
    desktop.click("settings")
    assert not desktop.stage.node("speak_turn=True")
