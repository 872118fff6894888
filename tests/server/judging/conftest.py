from tests.replays.conftest import home

__all__ = ["home"]
