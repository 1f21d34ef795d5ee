"""From the command line to a window."""

import gc
import os
from argparse import Namespace
from pathlib import Path

from game.play.host import Launch
from game.records.files import read_file
from game.records.plain import InputError


def play(arguments: Namespace) -> int:
    review = None
    if arguments.command == "replay":
        from game.records.link import load_record

        source, *others = arguments.files
        if others:
            raise InputError("the window opens one record; add --json to replay several")
        try:
            review = load_record(source)
        except InputError as error:
            raise InputError(f"{source}: {error}") from None
    record = None if arguments.record is None else _output(arguments.record, "--record")
    screenshot = None if arguments.screenshot is None else _output(arguments.screenshot, "--screenshot")
    if screenshot and screenshot.suffix.lower() not in (".png", ".bmp"):
        raise InputError(f"--screenshot writes a .png or a .bmp file, not {screenshot.name}")
    if record and review:
        raise InputError("--record does not go with replay")
    if record:
        _check_replaceable(record)

    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    launch = Launch(arguments.seed, arguments.table, arguments.lang, arguments.reduced_motion, review)
    launch = launch._replace(port=arguments.port, listen=arguments.listen, public_url=arguments.public_url)
    gc.disable()  # start-up makes no garbage worth a search; the window turns it on again
    try:
        from game.host.window import run

        run(launch, arguments.size, arguments.fullscreen, record, screenshot)
    finally:
        gc.enable()
    return 0


def _output(name: str, option: str) -> Path:
    path = Path(name)
    try:
        if path.is_dir() or name.removesuffix(".").endswith(("/", os.sep)):
            raise InputError(f"{option}: {name} is a folder; name a file")
        if not path.parent.is_dir():
            raise InputError(f"{option}: there is no folder {path.parent}")
    except OSError as error:
        raise InputError(f"{option}: {error.strerror}") from None
    return path


def _check_replaceable(path: Path) -> None:
    from game.records.toml import read_record

    try:
        if path.is_file() and (data := read_file(str(path))).strip():
            read_record(data)
    except InputError:
        raise InputError(
            f"--record would overwrite {path}, which is not a round record; name another file"
        ) from None
