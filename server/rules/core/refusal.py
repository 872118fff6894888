"""The error for an input that the rules turn down."""


class Refused(Exception):
    """An input was turned down, and changed nothing."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
