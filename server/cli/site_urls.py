"""A server's address as people pass it around."""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

from server.cli.common import fail


class Site(NamedTuple):
    """`url` has no slash at its end, and `origin` is as a browser would send it."""

    url: str
    origin: str

    @property
    def websocket(self) -> str:
        return f"ws{self.url.removeprefix('http')}/ws"


def host_and_port(address: str, flag: str) -> str:
    found = re.fullmatch(r"(?:[\w-]{1,63}(?:\.[\w-]{1,63})*|\[[\da-fA-F:]+\]):(\d{1,5})", address, re.ASCII)
    if found is None or not 0 < int(found[1]) <= 65535:
        fail(f"{flag} takes a host and a port, as 10.0.0.5:8000.")
    return address


def site_of(url: str, flag: str) -> Site:
    # The URL is not repeated, since a seat's link holds its token.
    advice = f"{flag} takes a site's address, as https://example.org or http://192.168.1.20:8000."
    try:
        parts = urlsplit(url)
        usual_port = {"http": 80, "https": 443}[parts.scheme]
        authority = parts.netloc.removesuffix(f":{usual_port}") if parts.port else parts.netloc
    except (ValueError, KeyError):
        fail(advice)
    if not parts.hostname or parts.query or parts.fragment or "@" in authority:
        fail(advice)
    origin = f"{parts.scheme}://{authority}"
    return Site(origin + parts.path.rstrip("/"), origin)
