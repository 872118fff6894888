"""What a store must also do if several servers are to share it."""

from typing import Protocol, runtime_checkable

from events.log.leases import Leases
from events.log.store import Store


@runtime_checkable
class SharedStore(Store, Protocol):
    @property
    def leases(self) -> Leases: ...

    def signing_key(self) -> bytes | None:
        """The key that every node signs with, in PEM."""

    def offer_signing_key(self, pem: bytes) -> bytes:
        """Gives the one that was offered first, which is kept."""
