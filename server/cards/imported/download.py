"""Fetches one of Scryfall's bulk files."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.metadata import version
from io import BytesIO
from typing import IO, Final

import httpx
import msgspec

from server.cards.imported.errors import CardDataError
from server.cards.imported.json_stream import LARGEST_FILE

_LARGEST_LISTING: Final = 2**20
_PATIENCE_SECONDS: Final = 30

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
    headers = {"User-Agent": f"Rebound/{version('rebound-server')}", "Accept": "application/json, */*;q=0.8"}
    with httpx.Client(headers=headers, timeout=_PATIENCE_SECONDS, follow_redirects=True) as client:
        address = _address(client, f"{api.rstrip('/')}/bulk-data", "all_cards" if all_languages else "oracle_cards")
        # Gzipped a second time on its way, it could not be read.
        encoding = "identity" if address.partition("?")[0].endswith(".gz") else "gzip"
        with _fetching(client, address, encoding) as response:
            _copy(response, into, LARGEST_FILE, progress)
    return address


def _address(client: httpx.Client, listing: str, kind: str) -> str:
    body = BytesIO()
    with _fetching(client, listing, "identity") as response:
        _copy(response, body, _LARGEST_LISTING, lambda done, size: None)
    try:
        files = msgspec.json.decode(body.getvalue(), type=_Listing).data
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise CardDataError(f"{listing} is not Scryfall's list of bulk files.") from None
    for each in files:
        if each.type == kind and (address := each.jsonl_download_uri or each.download_uri):
            return address
    raise CardDataError(f"{listing} lists no file of {kind}.")


@contextmanager
def _fetching(client: httpx.Client, address: str, encoding: str) -> Iterator[httpx.Response]:
    try:
        with client.stream("GET", address, headers={"Accept-Encoding": encoding}) as response:
            if not response.is_success:
                raise CardDataError(f"{address} answered {response.status_code} {response.reason_phrase}.")
            yield response
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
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
