"""A record inside a web address. It rides in the fragment, which browsers send to no server."""

import base64
import zlib

from game.engine.record import Record
from game.records.decode import LARGEST_FILE
from game.records.files import read_file
from game.records.plain import InputError
from game.records.toml import read_record, read_record_text, write_record
from game.text.language import _

PREFIX = "round="


def write_link(record: Record, with_names: bool = False) -> str:
    packed = zlib.compress(write_record(record if with_names else record._replace(names=())).encode(), 9)
    return PREFIX + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def read_link(link: str) -> Record:
    """Takes the whole address, or its fragment."""
    packed = "".join(link.rpartition(PREFIX)[2].split())
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(base64.urlsafe_b64decode(packed + "=="), LARGEST_FILE + 1).decode()
    except (ValueError, zlib.error):
        text = None
    if text is None or not inflater.eof:
        raise InputError(_("the link is damaged or cut short"))
    return read_record_text(text)


def load_record(source: str) -> Record:
    """The round in a link, or in the file at this path."""
    return read_link(source) if f"#{PREFIX}" in source else read_record(read_file(source))
