"""Fetches one of Scryfall's bulk files."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from io import BytesIO
from typing import IO, Final

import httpx
import msgspec
from socksio import SOCKSError

from server.cards.imported.errors import CardDataError
from server.cards.imported.json_stream import LARGEST_FILE
from server.loopback import is_loopback

_LARGEST_LISTING: Final = 2**20
_PATIENCE_SECONDS: Final = 30
# MTGO's and Arena's names for a card are on its printings. The second file has one of each, but may be all
# that a mirror has.
_IN_ENGLISH: Final = ("default_cards", "oracle_cards")

# Is told how many bytes have come, and of how many if the server says.
Progress = Callable[[int, int | None], object]


class _BulkFile(msgspec.Struct):
    type: str
    jsonl_download_uri: str | None = None
    download_uri: str | None = None


class _Listing(msgspec.Struct):
    data: list[_BulkFile]


def download(api: str, into: IO[bytes], progress: Progress, *, all_languages: bool) -> str:
    """Gives the file's address. The file is left as it was sent, gzipped or not."""
    address = _address(f"{api.rstrip('/')}/bulk-data", ("all_cards",) if all_languages else _IN_ENGLISH)
    # Gzipped a second time on its way, it could not be read.
    encoding = "identity" if address.partition("?")[0].endswith(".gz") else "gzip"
    with _fetching(address, encoding) as response:
        _copy(response, into, LARGEST_FILE, progress)
    return address


def _address(listing: str, kinds: Sequence[str]) -> str:
    body = BytesIO()
    with _fetching(listing, "identity") as response:
        _copy(response, body, _LARGEST_LISTING, lambda done, size: None)
    try:
        files = msgspec.json.decode(body.getvalue(), type=_Listing).data
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise CardDataError(f"{listing} is not Scryfall's list of bulk files.") from None
    addresses = {each.type: each.jsonl_download_uri or each.download_uri for each in files}
    for kind in kinds:
        if address := addresses.get(kind):
            return address
    raise CardDataError(f"{listing} lists no file of {kinds[0]}.")


def _client(address: str) -> httpx.Client:
    headers = {"User-Agent": f"Rebound/{version('rebound-server')}", "Accept": "application/json, */*;q=0.8"}
    try:
        # A client that is given a transport uses no proxy.
        transport = httpx.HTTPTransport() if is_loopback(address) else None
        return httpx.Client(headers=headers, timeout=_PATIENCE_SECONDS, follow_redirects=True, transport=transport)
    except (ValueError, httpx.InvalidURL):
        # The library's message would repeat the proxy's password.
        raise CardDataError(
            "ALL_PROXY, HTTPS_PROXY, HTTP_PROXY or NO_PROXY cannot be used."
            " A proxy's URL starts with http://, https://, socks5:// or socks5h://."
        ) from None


@contextmanager
def _fetching(address: str, encoding: str) -> Iterator[httpx.Response]:
    try:
        with (
            _client(address) as client,
            client.stream("GET", address, headers={"Accept-Encoding": encoding}) as response,
        ):
            if not response.is_success:
                raise CardDataError(f"{address} answered {response.status_code} {response.reason_phrase}.")
            yield response
    except (httpx.HTTPError, httpx.InvalidURL, SOCKSError, UnicodeError) as error:
        cause = str(error).rstrip(".") or type(error).__name__
        raise CardDataError(f"{address} could not be fetched: {cause}.") from None


def _copy(response: httpx.Response, into: IO[bytes], most: int, progress: Progress) -> None:
    length = response.headers.get("Content-Length", "")
    size, done = int(length) if length.isdecimal() else None, 0
    for chunk in response.iter_raw():
        done += len(chunk)
        if max(done, size or 0) > most:
            raise CardDataError(f"{response.url} is over {most // 2**20} MB, which is too large.")
        into.write(chunk)
        progress(done, size)
