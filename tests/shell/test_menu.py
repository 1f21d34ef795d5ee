"""The Menu, and coming back to what was played last."""

from tests.driver import Driver


def restarted():
    return Driver(paint=False, seed=None)


def test_whatever_is_unfinished_comes_first_and_the_latest_leads():
    driver = restarted()
    driver.click("classic", "start", "real-cards", "start", "practice", "menu")
    assert [node.id for node in driver.controls][:3] == ["resume-evening", "resume", "practice"]
    assert driver.stage.focus == "resume-evening"
    driver.click("resume", "menu")
    assert [node.id for node in driver.controls][:2] == ["resume-evening", "practice"]
    assert restarted().stage.title == "Resume your match?"


def test_a_returning_player_reaches_what_they_last_played_in_one_press():
    first = restarted()
    assert not first.can("last-played")
    first.click("learn", "go-on")
    driver = restarted()
    driver.click("last-played")
    assert driver.stage.title == "Learn"
    driver.click("close", "new-deal")
    assert not driver.can("last-played")


def test_the_rivals_and_the_language_are_chosen_without_leaving_it():
    driver = restarted()
    driver.click("menu", "opponents=sharp", "language=hi")
    assert driver.stage.title == "मेन्यू" and driver.label("language=en").startswith("English")
    assert driver.practice.round.info.level == "sharp"


def test_large_text_is_larger_on_a_phone_and_on_a_laptop():
    for size in ((360, 640), (1280, 720)):
        driver, sizes = Driver(size, paint=False), []
        for large in (False, True):
            driver.click("settings", f"large_text={large}", "close", "rules")
            paragraph = next(
                node for node in driver.stage.nodes if node.id.startswith("block") and len(node.label) > 60
            )
            sizes.append(paragraph.art.size * driver.stage.zoom)
            driver.click("close")
        assert sizes[1] >= 1.25 * sizes[0]


def test_five_languages_and_every_place_show_on_a_phone_without_scrolling(monkeypatch):
    names = {"en": "English", "hi": "हिन्दी", "gu": "ગુજરાતી", "mr": "मराठी", "bn": "বাংলা"}
    monkeypatch.setattr("game.shell.menu.languages", lambda: list(names))
    monkeypatch.setattr("game.shell.menu.own_name", names.get)
    driver = Driver((360, 640), paint=False)
    driver.click("menu")
    assert all(driver.can(f"language={code}") for code in names)
    assert not [node.id for node in driver.controls if min(node.visible.w, node.visible.h) < 43.9]
