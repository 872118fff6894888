from tests.invented_cards import data_folder
from tests.server.net.harness import server

__all__ = ["data_folder", "server"]
