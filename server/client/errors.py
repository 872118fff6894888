from collections.abc import Sequence

from server.protocol.replies import DeckProblem


class ServerError(Exception):
    """The server refused a message. `code` is one of the protocol's; a lost connection is `unavailable` too.

    `problems` are those of a `bad_deck`.
    """

    def __init__(self, code: str, message: str, problems: Sequence[DeckProblem] = ()) -> None:
        super().__init__(message)
        self.code, self.problems = code, problems


class ServerMisbehaved(Exception):
    """The server broke a promise of the protocol, so its game is not to be trusted."""
