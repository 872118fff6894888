"""A proxy cannot reach this machine's own addresses, and must not be shown what is sent to them."""

from ipaddress import ip_address
from urllib.parse import urlsplit


def is_loopback(url: str) -> bool:
    try:
        host = (urlsplit(url).hostname or "").removesuffix(".")
        if host == "localhost" or host.endswith(".localhost"):
            return True
        address = ip_address(host)
    except ValueError:
        return False
    # A server that is given `--host 0.0.0.0` prints that address.
    return address.is_loopback or address.is_unspecified
