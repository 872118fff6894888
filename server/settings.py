"""Where Rebound keeps its data."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """The data folder. It may not exist yet: whoever writes there makes it."""
    chosen = os.environ.get("REBOUND_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("rebound", appauthor=False)


def default_db() -> Path:
    return home() / "games.db"


def signing_key_path() -> Path:
    return home() / "signing-key.pem"


def cards_path() -> Path:
    return home() / "cards.db"
