"""What the build leaves behind."""

import ast
import io
import os
import re
import shutil
import subprocess
import sys
import unicodedata
import urllib.request
import zlib

import pytest
from website import stage, tools
from website.archive import read_folder, read_zip, write_folder
from website.bytecode import precompile

from game.render.scripts import runs, script_of, short_mukta
from game.text.language import languages, own_name
from tests.browser.hosting import ROOT, cached_wheel, run_build
from tests.text.test_catalogues import forms

pytestmark = pytest.mark.slow


def test_a_second_build_gives_the_same_bytes_and_serves_them(built, site, tmp_path):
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
    first, second = read_folder(built), read_folder(tmp_path)
    assert [name for name in first | second if first.get(name) != second.get(name)] == []


def test_a_folder_that_no_build_made_is_left_alone(site, tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/mine.html").write_text("mine")
    done = run_build("--wheel", cached_wheel(), "--out", tmp_path)
    assert done.returncode == 2 and "is in the way" in done.stderr
    assert read_folder(tmp_path) == {"site/mine.html": b"mine"}


def test_the_zip_is_the_site(built, site):
    assert read_zip(built / "teen-patti-web.zip") == site


def contents(site, name):
    (data,) = (data for path, data in site.items() if name in path)
    return read_zip(io.BytesIO(zlib.decompress(data)))


def test_the_first_download_holds_only_what_the_page_reads(site):
    game = contents(site, "/game.bin")
    assert {name.split("/")[0] for name in game} == {
        "main.py",
        "game",
        "pygame",
        "fontpkg_mukta",
        "manimgx_fonts",
    }
    assert game["main.py"].endswith((ROOT / "main.py").read_bytes())
    assert {"game/ui/stage.pyc", "game/text/locales/hi/essential.mo"} < set(game)
    unwanted = (
        r"game/.*\.py$|game/cli/|/learn[/.]|/(circuit|daily)[/.]|real_cards|host/(desktop|window|folder|reader)|"
        r"(?<!essential)\.mo$|guide\.html|expert\.bin|Noto|/Mukta"
    )
    assert [name for name in game if re.search(unwanted, name)] == []


def test_pygbag_in_the_checkout_packs_the_game_alone_and_leaves_no_litter(site, tmp_path):
    checkout = tmp_path / "checkout"
    shutil.copytree(ROOT, checkout, ignore=shutil.ignore_patterns(".git", ".venv", ".*_cache", "out"))
    write_folder(checkout, {".venv/lib/site.py": b'"a.wav"', ".ruff_cache/1/cached": b""})
    write_folder(
        tmp_path, {"page.html": b"", "icon.png": site["favicon.png"]}
    )  # or pygbag would download them
    git = ["git", "-C", checkout]
    for command in ("init", "add ."):
        subprocess.run([*git, *command.split()], check=True, capture_output=True)
    options = ["--build", "--template", tmp_path / "page.html", "--icon", tmp_path / "icon.png"]
    tools.run("pygbag", [sys.executable, "-m", "pygbag", *options, "."], checkout)
    packed = read_zip(checkout / "build/web/checkout.apk")
    assert {name.split("/")[1] for name in packed} == {"main.py", "game", "LICENSE"}
    assert subprocess.check_output([*git, "ls-files", "--others", "--modified", "--exclude-standard"]) == b""


def test_the_staged_main_is_as_pygbags_stock_runtime_wants_it(built):
    main = (built / "teen-patti/main.py").read_text()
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
        "Noto Project Authors",
        "TAHRI Ahmed",  # charset-normalizer
        *("libpng", "libjpeg", "mpg123", "libmodplug", "libogg", "libvorbis"),
    ):
        assert words in text


@pytest.mark.parametrize("name", stage.FONTS)
def test_the_subset_font_draws_the_games_words_as_the_whole_font_does(built, name):
    import fontpkg_mukta
    import pygame

    pygame.font.init()
    paths = (fontpkg_mukta.ROOT / "files" / name, built / "teen-patti/fontpkg_mukta/files" / name)
    fonts = [pygame.font.Font(path, 20) for path in (*paths, short_mukta(paths[1]))]
    words = {
        *(own_name(code) for code in languages() if not script_of(code)),
        "।",
        "Zoë",
        "Łukasz",
        "क्षत्रिय",
        "श्रद्धा",
        "र्‍या",
        "×−±≈…’“”·–—",
    }
    for code in languages()[1:]:
        pieces = (piece for pair in forms(code) for piece, script in runs(" ".join(pair)) if not script)
        words.update(word for piece in pieces for word in piece.split())
    for word in sorted(words):
        for font in fonts:
            font.set_script(
                "Deva" if any("DEVANAGARI" in unicodedata.name(one, "") for one in word) else "Latn"
            )
        whole, subset, short = (
            pygame.image.tobytes(font.render(word, True, "white"), "RGBA") for font in fonts
        )
        assert whole == subset, word
        if word in map(own_name, languages()) or not re.search("[ऀ-ॣ]", word):
            assert whole == short, word


def test_each_part_gets_what_it_can_import_however_late_and_no_more(site):
    packages = ("game", "game/host", "game/features", "game/features/learn", "game/features/match")
    game = {f"{package}/__init__.py": b"" for package in packages} | {
        "game/host/browser.py": b"def later():\n    from game.host import feature",
        "game/host/feature.py": b"def read(data):\n    import configparser\n    return data.decode('cp1252')",
        "game/host/desktop.py": b"import mailbox",
        "game/features/match/by_name.py": b"import csv\ndef later():\n    from game.features.learn import menu",
        "game/features/learn/menu.py": b"import csv\ndef later():\n    import graphlib, colorsys",
        "game/features/learn/puzzles.txt": b"data",
        "charset_normalizer/__init__.py": b"import graphlib",
    }
    parts = precompile(tools.npm_package(tools.PYODIDE), game)
    first = set(parts[""])
    assert {"lib/configparser.pyc", "lib/encodings/cp1252.pyc", "lib/csv.pyc"} < first
    assert "app/game/features/match/by_name.pyc" in first
    assert not any(re.search("mailbox|desktop|learn|graphlib|cp1251", name) for name in first)
    assert set(parts["learn"]) == {
        "app/game/features/learn/__init__.pyc",
        "app/game/features/learn/puzzles.txt",
        "app/game/features/learn/menu.pyc",
        "lib/graphlib.pyc",
        "lib/colorsys.pyc",
    }
    assert {"lib/graphlib.pyc", "lib/encodings/cp1251.pyc"} < set(parts["encodings"])


def test_the_shipped_library_is_bytecode(site):
    names = contents(site, "stdlib.bin")
    assert "tomllib/__init__.pyc" in names and all(name.endswith(".pyc") for name in names)
