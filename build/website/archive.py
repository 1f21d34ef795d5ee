"""Zips and folders as dictionaries of bytes. The same files always give the same zip."""

import io
import zipfile
import zlib
from pathlib import Path

Files = dict[str, bytes]


def read_zip(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {entry.filename: archive.read(entry) for entry in archive.infolist() if not entry.is_dir()}


def zipped(files: Files, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)  # dated 1980
            entry.create_system, entry.external_attr = 3, 0o100644 << 16  # a readable Unix file
            archive.writestr(entry, files[name], method, 9)
    return buffer.getvalue()


def solid(files: Files) -> bytes:
    """A zip compressed as a whole, which is smaller. Not with gzip: itch.io has the browser unpack that."""
    return zlib.compress(zipped(files, zipfile.ZIP_STORED), 9)


def under(folder: str, files: Files) -> Files:
    """The files in that folder, named from it."""
    return {name.removeprefix(folder): data for name, data in files.items() if name.startswith(folder)}


def read_folder(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_folder(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
