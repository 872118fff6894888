"""How others can reach the server."""

import socket
from collections.abc import Callable
from ipaddress import ip_address
from typing import Final

# Reserved for documentation (RFC 5737), so it stands for any host that is not on this machine.
_ELSEWHERE: Final = "192.0.2.1"


def own_address(towards: str = _ELSEWHERE) -> str | None:
    """Connecting a datagram socket only looks up the route: nothing is sent. None if there is no network."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unused:
        try:
            unused.connect((towards, 9))
        except OSError:
            return None
        return str(unused.getsockname()[0])


def address_for_nodes(host: str, port: int, find: Callable[[], str | None] = own_address) -> str:
    """Where the other nodes of a cluster are to connect. With no network, they can only be on this machine."""
    found = (find() or "127.0.0.1") if ip_address(host).is_unspecified else host
    return f"[{found}]:{port}" if ":" in found else f"{found}:{port}"


def link_for_others(host: str, port: int, public_url: str | None, find: Callable[[], str | None] = own_address) -> str:
    """The link, or how to get one. `host` is the address that is listened on."""
    address = ip_address(host)
    if public_url is not None:
        return public_url
    if address.is_loopback:
        return "none: only this machine can connect. For your network, add --host 0.0.0.0"
    found = find() if address.is_unspecified else host
    if found is None:
        return "none: this machine has no route to a network. If you know its address, give --public-url"
    link = f"http://[{found}]:{port}" if ":" in found else f"http://{found}:{port}"
    return link if ip_address(found).is_global else f"{link} (on your network; for the internet, see --public-url)"
