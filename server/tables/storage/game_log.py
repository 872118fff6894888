"""One game's way into the log, and back out of it."""

import time
from collections.abc import AsyncIterator, Sequence
from operator import methodcaller

from events import vocabulary as ev
from events.batches import Chain, SealedBatch
from events.log import Append, Ending, Opening, Seat
from events.log.notes import Note
from events.log.store import PAGE_BATCHES, PAGE_BYTES
from events.vocabulary import Event
from replays.layout import LINE_OVERHEAD
from server.tables.hosting.metrics import BATCHES, COMMIT_SECONDS
from server.tables.hosting.services import Services


class GameLog:
    """After a commit that failed, the chain is ahead of the log: drop this object.

    `file_bytes` is what the batches take up in a replay file.
    """

    def __init__(
        self,
        services: Services,
        game: str,
        secret: bytes,
        last: SealedBatch | None = None,
        epoch: int = 0,
        file_bytes: int = 0,
    ) -> None:
        self._services, self._game, self._epoch = services, game, epoch
        self._chain = Chain(game, secret, last)
        self.file_bytes = file_bytes

    async def commit(
        self,
        batches: Sequence[Sequence[Event]],
        turn: int,
        opening: Opening | None = None,
        seats: Sequence[Seat] = (),
        notes: Sequence[Note] = (),
    ) -> tuple[tuple[SealedBatch, ...], int]:
        """Makes it all durable together, signed if it ends the game. Gives the batches, and their time."""
        now, key, ending = self._services.time.now(), self._services.key, None
        sealed = tuple(self._chain.seal(events, now) for events in batches)
        if batches and isinstance(end := batches[-1][-1], ev.GameEnded):
            signature = key.sign("record", self._game, sealed[-1].seq, sealed[-1].hash)
            ending = Ending(now, turn, end.winners, end.reason, key.public, signature)
        append = Append(self._game, sealed, opening, tuple(seats), ending, tuple(notes), now, self._epoch)
        began = time.perf_counter()
        await self._services.log.append(append)
        COMMIT_SECONDS.observe(time.perf_counter() - began)
        BATCHES.inc(len(sealed))
        self.file_bytes += sum(map(line_bytes, sealed))
        return sealed, now


def line_bytes(batch: SealedBatch) -> int:
    return len(batch.body) + LINE_OVERHEAD


async def read_page(services: Services, game: str, after: int, limit: int) -> list[SealedBatch]:
    """However many read one game, the readers of another wait for only one of them."""
    async with services.queues[game]:
        page: list[SealedBatch] = await services.log.read(methodcaller("page", game, after, limit))
        await services.give_way()
    return page


async def history(
    services: Services, game: str, after: int = 0, through: int | None = None
) -> AsyncIterator[list[SealedBatch]]:
    """Stored batches a page at a time, so that a long game holds up neither memory nor the event loop."""
    while limit := PAGE_BATCHES if through is None else min(PAGE_BATCHES, through - after):
        page = await read_page(services, game, after, limit)
        if not page:
            return
        yield page
        if len(page) < limit and sum(len(batch.body) for batch in page) < PAGE_BYTES:
            return
        after = page[-1].seq
