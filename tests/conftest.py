import logging

import pytest

from tests.later_rules import upgrade
from tests.postgres import database, postgres

__all__ = ["database", "postgres", "upgrade"]


@pytest.fixture(autouse=True, scope="session")
def _own_data_folder(tmp_path_factory):
    """Keeps every test away from the data of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("REBOUND_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(autouse=True)
def _own_log_level():
    """`rebound serve` sets it for the whole process, even where it then stops at a mistake."""
    yield
    logging.getLogger("rebound").setLevel(logging.NOTSET)
