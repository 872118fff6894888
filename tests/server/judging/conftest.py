import sys

import pytest

from server.rules.projector.projector import RULES_VERSION
from tests.replays.conftest import home

__all__ = ["home"]


@pytest.fixture
def upgrade(monkeypatch):
    """Call it to give the rules a later version, as a new release would."""

    def to_later_rules() -> None:
        for name, module in list(sys.modules.items()):
            if name.startswith("server.") and getattr(module, "RULES_VERSION", None) == RULES_VERSION:
                monkeypatch.setattr(module, "RULES_VERSION", "later")

    return to_later_rules
