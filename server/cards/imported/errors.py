"""The error for card data that cannot be used."""


class CardDataError(Exception):
    """A file, a download or the imported cards cannot be used. The message is for the operator."""
