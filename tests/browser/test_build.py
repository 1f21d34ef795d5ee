"""What the build leaves behind."""

import ast
import gzip
import io
import os
import re
import subprocess
import sys
import unicodedata
import urllib.request
import zipfile

import pytest
from website import stage, tools
from website.archive import read_zip
from website.bytecode import precompile

from game.text.language import languages
from tests.browser.hosting import ROOT, built, cached_wheel, read_folder, run_build
from tests.text.test_catalogues import forms


def test_a_second_build_gives_the_same_bytes_and_serves_them(site, tmp_path):
    command = [sys.executable, ROOT / "build/browser.py", "--wheel", cached_wheel(), "--out", tmp_path]
    elsewhere = {**os.environ, "TZ": "Asia/Kolkata", "PYTHONHASHSEED": "7"}
    with subprocess.Popen(
        [*command, "--serve", "--port=0"], stdout=subprocess.PIPE, text=True, env=elsewhere
    ) as server:
        try:
            port = next(found[1] for line in server.stdout if (found := re.search(r"localhost:(\d+)", line)))
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
                f"http://127.0.0.1:{port}/"
            ) as page:
                assert page.read() == site["index.html"]
        finally:
            server.terminate()
    first, second = read_folder(built()), read_folder(tmp_path)
    assert [name for name in first | second if first.get(name) != second.get(name)] == []


def test_a_folder_that_no_build_made_is_left_alone(site, tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/mine.html").write_text("mine")
    done = run_build("--wheel", cached_wheel(), "--out", tmp_path)
    assert done.returncode == 2 and "is in the way" in done.stderr
    assert read_folder(tmp_path) == {"site/mine.html": b"mine"}


def test_the_zip_is_the_site(site):
    assert read_zip(built() / "teen-patti-web.zip") == site


def test_pygbag_packs_the_checkouts_own_game_and_nothing_else(site):
    (packed,) = (read_zip(io.BytesIO(data)) for name, data in site.items() if name.endswith(".apk"))
    assert packed == {f"assets/{name}": data for name, data in read_folder(built() / "teen-patti").items()}
    assert {name.split("/")[1] for name in packed} == {"main.py", "game", "fontpkg_mukta"}
    assert packed["assets/main.py"].endswith((ROOT / "main.py").read_bytes())
    assert packed["assets/game/ui/stage.py"] == (ROOT / "game/ui/stage.py").read_bytes()
    assert f"assets/{stage.STRATEGY}" not in packed


def test_the_staged_main_is_as_pygbags_stock_runtime_wants_it(site):
    main = (built() / "teen-patti/main.py").read_text()
    assert main.startswith('# /// script\n# dependencies = ["pygame-ce"]\n# ///\n')
    nodes = list(ast.walk(ast.parse(main)))
    assert any(isinstance(node, ast.Import) and node.names[0].name == "pygame" for node in nodes)
    assert not any(isinstance(node, ast.ImportFrom) and node.level for node in nodes)


def test_the_licences_of_all_that_is_shipped_are_there(site):
    text = site["licences.txt"].decode()
    for words in (
        "MIT License",
        "SIL OPEN FONT LICENSE",
        "Mozilla Public License",
        "LESSER GENERAL PUBLIC",
        "PSF",
    ):
        assert words in text


@pytest.mark.parametrize("name", stage.FONTS)
def test_the_subset_font_draws_the_games_words_as_the_whole_font_does(site, name):
    import fontpkg_mukta
    import pygame

    pygame.font.init()
    paths = (fontpkg_mukta.ROOT / "files" / name, built() / "teen-patti/fontpkg_mukta/files" / name)
    fonts = [pygame.font.Font(path, 20) for path in paths]
    words = {"Zoë", "Łukasz", "क्षत्रिय", "श्रद्धा", "र्‍या", "×−±≈…’“”·–—"}
    for code in languages()[1:]:
        words.update(word for pair in forms(code) for word in " ".join(pair).split())
    for word in sorted(words):
        for font in fonts:
            font.set_script(
                "Deva" if any("DEVANAGARI" in unicodedata.name(one, "") for one in word) else "Latn"
            )
        whole, subset = (pygame.image.tobytes(font.render(word, True, "white"), "RGBA") for font in fonts)
        assert whole == subset, word


def test_the_library_is_trimmed_to_what_a_game_imports_however_late(site):
    game = {
        "game/__init__.py": b"",
        "game/host/__init__.py": b"",
        "game/host/browser.py": b"def later():\n    from game import feature",
        "game/feature.py": b"def read(data):\n    import configparser\n    return data.decode('cp1252')",
        "game/desktop.py": b"import mailbox",
    }
    library, bytecode = precompile(tools.npm_package(tools.PYODIDE), game)
    assert {"configparser.pyc", "encodings/cp1252.pyc"} < set(library) and "mailbox.pyc" not in library
    assert "game/__pycache__/feature.cpython-313.pyc" in bytecode


def test_the_shipped_library_is_bytecode(site):
    (library,) = (data for name, data in site.items() if name.endswith("stdlib.bin"))
    names = zipfile.ZipFile(io.BytesIO(gzip.decompress(library))).namelist()
    assert "tomllib/__init__.pyc" in names and all(name.endswith(".pyc") for name in names)
