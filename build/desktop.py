"""Bundle the game with its own Python, for this system, as an archive in build/out/."""

import argparse
import platform
import plistlib
import shutil
import struct
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(1, str(ROOT))  # the icon is drawn by the game's own code

NAME, IDENTIFIER = "teen-patti", "io.github.teen-patti"
# pygame would take most of these if they are installed. The fonts are packed ready made.
UNWANTED = ("fontTools", "numpy", "pkg_resources", "setuptools", "tkinter")


def icon(folder: Path) -> Path:
    """Windows and macOS each have a wrapper that holds a PNG as it is."""
    from website import pages

    if sys.platform == "darwin":
        path, png = folder / "icon.icns", pages.icon(1024)
        head = struct.pack(">4sI4sI", b"icns", len(png) + 16, b"ic10", len(png) + 8)
    else:
        path, png = folder / "icon.ico", pages.icon(256)
        head = struct.pack("<3H4B2H2I", 0, 1, 1, 0, 0, 0, 0, 1, 32, len(png), 22)
    path.write_bytes(head + png)
    return path


def contents(work: Path) -> list[str]:
    """Every module is named, because features are imported by name, where PyInstaller cannot see it."""
    from website.archive import write_folder
    from website.stage import FONTS, noto_fonts

    from game.render.lettering import font_file
    from game.render.scripts import script_font, script_of
    from game.text.language import languages

    options = [f"--add-data={font_file().with_name(name)}:fontpkg_mukta/files" for name in FONTS]
    for_guides = {
        script.variable_font.name: script_font(code) for code in languages() if (script := script_of(code))
    }
    write_folder(work / "fonts", noto_fonts() | for_guides)
    options.append(f"--add-data={work / 'fonts'}:manimgx_fonts")
    for path in sorted((ROOT / "game").rglob("*.*")):
        inside = path.relative_to(ROOT)
        if path.suffix == ".py":
            options.append(
                f"--hidden-import={'.'.join(inside.with_suffix('').parts).removesuffix('.__init__')}"
            )
        elif path.suffix != ".pyc":
            options.append(f"--add-data={path}:{inside.parent}")
    return options + [f"--exclude-module={module}" for module in UNWANTED]


def describe(app: Path) -> None:
    """Gives the Mac app its name and version, for which PyInstaller has no options."""
    from game import __version__

    path = app / "Contents/Info.plist"
    versions = dict.fromkeys(("CFBundleShortVersionString", "CFBundleVersion"), __version__)
    names = dict.fromkeys(("CFBundleName", "CFBundleDisplayName"), "Teen Patti")
    path.write_bytes(plistlib.dumps(plistlib.loads(path.read_bytes()) | versions | names))


def bundle(out: Path) -> str:
    """Returns the archive's path."""
    from website import licences, pages, tools

    from game import __version__

    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        options = [
            "--name",
            NAME,
            "--windowed",
            f"--osx-bundle-identifier={IDENTIFIER}",
            f"--icon={icon(work)}",
            *contents(work),
        ]
        tools.run("PyInstaller", [sys.executable, "-m", "PyInstaller", *options, ROOT / "main.py"], work)
        folder = work / "dist" / NAME
        if sys.platform == "darwin":  # the app holds a copy of that folder
            shutil.rmtree(folder)
            folder.mkdir()
            shutil.move(work / "dist" / f"{NAME}.app", folder / "Teen Patti.app")
            describe(folder / "Teen Patti.app")
            # The change has broken PyInstaller's signature, without which Apple silicon runs nothing.
            tools.run("codesign", ["codesign", "--force", "--sign", "-", folder / "Teen Patti.app"], work)
        (folder / "licences.txt").write_bytes(licences.for_desktop(ROOT))
        (folder / "icon.png").write_bytes(
            pages.icon(256)
        )  # a Linux program holds none, and a launcher wants one
        name = f"{NAME}-{__version__}-{platform.system().lower()}-{platform.machine().lower()}"
        kind = "zip" if sys.platform == "win32" else "gztar"  # a zip would lose the links
        return shutil.make_archive(str(out / name), kind, folder.parent, NAME)


def main() -> int:
    from website.tools import BuildError

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--out", type=Path, default=ROOT / "build/out", metavar="FOLDER", help="build here instead"
    )
    out = parser.parse_args().out.resolve()
    try:
        if not (find_spec("PyInstaller") and find_spec("fontTools")):
            raise BuildError('the bundle needs its tools. In the checkout, run: pip install ".[bundle]"')
        print(f"Built {bundle(out)}")
    except (BuildError, OSError) as error:
        print(f"desktop.py: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
