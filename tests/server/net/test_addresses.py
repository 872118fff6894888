"""How others reach the server."""

import pytest

from server.net.addresses import link_for_others, own_address


@pytest.mark.parametrize(
    ("host", "found", "says"),
    [
        ("127.0.0.1", None, "--host 0.0.0.0"),
        ("0.0.0.0", "192.168.1.20", "http://192.168.1.20:8000 (on your network"),
        ("::", None, "no route"),
        ("fd00::1", None, "http://[fd00::1]:8000"),
    ],
)
def test_the_link_for_others_or_how_to_get_one(host, found, says):
    assert says in link_for_others(host, 8000, None, lambda: found)


def test_the_machines_address_is_the_one_that_a_route_would_use():
    assert own_address("127.0.0.1") == "127.0.0.1"
