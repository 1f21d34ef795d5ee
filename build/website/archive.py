"""Zips and folders as dictionaries of bytes. The same files always give the same zip."""

import gzip
import io
import zipfile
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
    """A zip compressed as a whole, which is smaller. Name it .bin: some hosts unpack a .gz on the way."""
    return gzip.compress(zipped(files, zipfile.ZIP_STORED), mtime=0)


def read_folder(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_folder(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
