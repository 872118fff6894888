"""How servers that share a log settle which of them owns a game."""

from collections.abc import Mapping
from typing import Protocol

from msgspec import Struct


class Node(Struct, frozen=True):
    """One run of a server. Other nodes reach it at `address`, a host and port, and name it by its `secret`."""

    id: str
    address: str
    secret: str


class Leases(Protocol):
    """A node has one lease for all its games, timed by the database. Each game has an epoch, which appends must name.

    Calls block. One thread may `claim` and `release` while another does the rest.
    """

    def join(self, node: Node, seconds: int) -> None: ...

    def renew(self, node: Node, seconds: int) -> set[str]:
        """Also ends the leases that have run out. Gives the nodes that have one: if this is not among them, join.

        Nor is it among them if a crash of the database has undone one of its claims.
        """

    def leave(self, node: Node) -> None:
        """Frees all its games at once."""

    def any_running(self) -> bool: ...

    def claim(self, node: Node, game: str) -> int | Node | None:
        """A new epoch, after which no append under an earlier one can land, even if it is already on its way.

        Or else the other node that has the game, or None if there is no such game.
        """

    def release(self, epochs: Mapping[str, int]) -> None:
        """Frees those of the games that are still in these epochs."""
