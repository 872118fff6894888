"""This server as one node among those that share a log: its lease, and its claims on games."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from typing import Final

from events.log import LogError, new_token
from events.log.leases import Leases, Node
from events.signing import SigningKey
from server.tables.hosting.node_tls import node_tls

_BEAT_SECONDS: Final = 0.5

logger = logging.getLogger("rebound")


class Elsewhere(Exception):
    """Another node owns the game."""

    def __init__(self, owner: Node) -> None:
        self.owner = owner


class Cluster:
    """Leases decide only when a game may move. What keeps two owners from both writing is the epoch in each append."""

    def __init__(self, leases: Leases, address: str, lease_seconds: int, key: SigningKey) -> None:
        self.node, self.lease_seconds = Node(new_token(), address, new_token()), lease_seconds
        self.tls, self._leases = node_tls(key), leases
        self._renewer, self._claimer = ThreadPoolExecutor(1, "lease-renewer"), ThreadPoolExecutor(1, "game-claimer")
        self.leased, self._good_until = False, 0.0
        self._ties: dict[str, set[Callable[[], object]]] = {}

    async def join(self) -> None:
        loop = asyncio.get_running_loop()
        asked_at = loop.time()
        await loop.run_in_executor(self._renewer, self._leases.join, self.node, self.lease_seconds)
        self.leased, self._good_until = True, asked_at + self.lease_seconds

    async def keep_lease(self, on_beat: Callable[[], object], on_lapse: Callable[[], object]) -> None:
        """It runs on the event loop, so that a node whose loop is stuck loses its games."""
        trouble = None
        while True:
            await asyncio.sleep(_BEAT_SECONDS)
            try:
                if not self.leased:
                    await self.join()
                    logger.info("This node has a lease again.")
                held, trouble = await self._renew(), None
            except LogError as error:
                # An outage is logged when it begins or changes, not twice a second.
                if trouble != (trouble := str(error)):
                    logger.warning("This node cannot renew its lease.", extra={"error": trouble})
                held = asyncio.get_running_loop().time() < self._good_until
            if held and self.leased:
                on_beat()
            elif self.leased:
                logger.error("This node has lost its lease, and lets go of its games.")
                self.leased = False
                on_lapse()

    async def leave(self) -> None:
        try:
            await asyncio.get_running_loop().run_in_executor(self._renewer, self._leases.leave, self.node)
        except LogError as error:
            logger.warning("This node's games will be free only when its lease ends.", extra={"error": str(error)})
        self._renewer.shutdown()
        self._claimer.shutdown()

    async def claim(self, game: str) -> int | None:
        """The game's new epoch, or None if there is no such game."""
        found = await asyncio.get_running_loop().run_in_executor(self._claimer, self._leases.claim, self.node, game)
        if isinstance(found, Node):
            raise Elsewhere(found)
        return found

    async def release(self, epochs: Mapping[str, int]) -> None:
        await asyncio.get_running_loop().run_in_executor(self._claimer, self._leases.release, epochs)

    @contextmanager
    def tied_to(self, node: str, on_loss: Callable[[], object]) -> Iterator[None]:
        """A node that freezes or loses power closes no socket, so the end of its lease is the only news of it."""
        ties = self._ties.setdefault(node, set())
        ties.add(on_loss)
        try:
            yield
        finally:
            ties.discard(on_loss)

    async def wait_for_loss(self, node: str, seconds: float) -> None:
        lost = asyncio.Event()
        with self.tied_to(node, lost.set), suppress(TimeoutError):
            await asyncio.wait_for(lost.wait(), seconds)

    @property
    def seconds_to_tell(self) -> float:
        """By then, a node that is dead now is known to be."""
        return self.lease_seconds + 4 * _BEAT_SECONDS

    def if_just_lost(self, node: str, on_loss: Callable[[], object]) -> None:
        """Calls back if it turns out that the node is gone as of now."""
        tie = ExitStack()
        tie.enter_context(self.tied_to(node, on_loss))
        asyncio.get_running_loop().call_later(self.seconds_to_tell, tie.close)

    async def _renew(self) -> bool:
        """A renewal that is late still holds if no other node has ended the lease, since then no game has moved."""
        loop = asyncio.get_running_loop()
        # A node that is first heard of during the renewal may be too new to be in its answer.
        asked_at, known = loop.time(), set(self._ties)
        try:
            async with asyncio.timeout(self.lease_seconds):
                live = await loop.run_in_executor(self._renewer, self._leases.renew, self.node, self.lease_seconds)
        except TimeoutError:
            raise LogError("The database does not answer.") from None
        for node in known - live:
            for on_loss in list(self._ties.pop(node)):
                try:
                    on_loss()
                except Exception:
                    logger.exception("A socket to a lost node could not be cut.")
        self._good_until = asked_at + self.lease_seconds
        return self.node.id in live
