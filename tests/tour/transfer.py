"""Export and import."""

from datetime import date

from game.features.transfer.export_file import write_export
from tests.tools import SAMPLES
from tests.tour import pages


def stops(driver):
    driver.progress.finish_lesson("hands")
    driver.click("settings", "transfer")
    yield from pages(driver, "transfer")
    driver.game.notices.confirm(driver.label("title"))
    yield "confirmation"
    driver.game.notices.end_confirmation()
    texts = {"progress.json": (SAMPLES / "progress_v1.json").read_text(), "evening.json": "{}"}
    texts["match.json"] = (SAMPLES / "stored_v2/match.json").read_text()
    driver.game.opener.open_file(write_export(texts, date(2026, 11, 8)).encode())
    yield from pages(driver, "import")
    driver.progress.change(lambda old: type(old)())
