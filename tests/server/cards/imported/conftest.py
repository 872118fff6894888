from tests.invented_cards import data_folder

__all__ = ["data_folder"]
