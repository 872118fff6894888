"""A release yet to come."""

import pytest
from msgspec.structs import replace

from server.rules.versions import VERSIONS, Change, Version, current_version


@pytest.fixture
def upgrade(monkeypatch):
    """Call it with the changes, if any, to give the rules their next version. It gives that version."""

    def to_later_rules(*changes):
        now = current_version()
        monkeypatch.setitem(VERSIONS, now, replace(VERSIONS[now], commit="0ddba11"))
        later = Version("9.0.0", changes=tuple(Change("Something changed.", **each) for each in changes))
        monkeypatch.setitem(VERSIONS, str(int(now) + 1), later)
        return current_version()

    return to_later_rules
