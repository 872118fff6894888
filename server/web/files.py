"""The client's files, as a fixed table. No path from a request ever reaches the file system."""

import json
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Final, NamedTuple

import msgspec

from replays.telling.wording import wording
from server.cards.starters import ALL_STARTERS

# Scryfall is reached only by a viewer who has asked for its images.
CONTENT_SECURITY_POLICY: Final = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' https://cards.scryfall.io; "
    "connect-src 'self' https://api.scryfall.com; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
_CONTENT_TYPES: Final = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "svg": "image/svg+xml",
}


class File(NamedTuple):
    body: bytes
    content_type: str


@cache
def client_files() -> Mapping[str, File]:
    """By path."""
    table = dict(_files_in(files(__package__) / "static", ""))
    table["/"] = table.pop("/index.html")
    table["/starters"] = File(json.dumps(ALL_STARTERS).encode(), "application/json")
    log_wording = b"export const WORDING = %b;\n" % msgspec.json.encode(wording("log"))
    table["/js/telling/wording.en.js"] = File(log_wording, _CONTENT_TYPES["js"])
    return table


def _files_in(folder: Traversable, path: str) -> Iterator[tuple[str, File]]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _files_in(entry, f"{path}/{entry.name}")
        elif content_type := _CONTENT_TYPES.get(entry.name.rpartition(".")[2]):
            yield f"{path}/{entry.name}", File(entry.read_bytes(), content_type)
