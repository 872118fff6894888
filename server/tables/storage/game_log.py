"""One game's way into the log, and back out of it."""

import time
from collections.abc import AsyncIterator, Sequence
from functools import partial
from typing import Final

from events import vocabulary as ev
from events.batches import Chain, SealedBatch, Signed
from events.log import Append, Ending, LogError, Opening, Seat
from events.log.damage import linked_page
from events.log.notes import Note
from events.log.store import PAGE_BATCHES, PAGE_BYTES
from events.projections import fold
from events.state import GameState
from events.vocabulary import Event
from replays.layout import LINE_OVERHEAD
from replays.reading import MOST_BYTES
from server.limits import Limits
from server.rules.effects.face_seers import last_reveals
from server.tables.hosting.metrics import BATCHES, COMMIT_SECONDS
from server.tables.hosting.services import Services

# A game is ended once it takes up this much of a replay file, which leaves room for any but a monstrous last batch.
GAME_BYTES: Final = MOST_BYTES * 7 // 8
# What is left over is for the header and the ending, which shows every face-down card.
_BATCHES_BYTES: Final = MOST_BYTES * 15 // 16
_TOO_LONG: Final = ev.GameAbandoned("too_long")


class Overflowed(LogError):
    """A batch would not have fitted in a replay file. The game's end has been logged in its place."""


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
        signed: tuple[Signed, ...] = (),
    ) -> tuple[tuple[SealedBatch, ...], int]:
        """Makes it all durable together, signed if it ends the game. Gives the batches, and their time.

        What players have `signed` is for a single batch.
        """
        now, key, ending = self._services.time.now(), self._services.key, None
        before = self._chain.seq, self._chain.head
        sealed = tuple(self._chain.seal(events, now, signed) for events in batches)
        # A game that was stored under an older limit may be past this one already, and must still be able to end.
        if self.file_bytes + sum(map(line_bytes, sealed)) > _BATCHES_BYTES and any(map(_goes_on, batches)):
            self._chain.seq, self._chain.head = before
            await self.commit([await self._ending()], turn)
            raise Overflowed("A batch was too long for a replay file, so the game was ended without it.")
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

    async def _ending(self) -> list[Event]:
        """The table's own state is past the batch that was dropped, so the log says what is face down (708.9)."""
        state = GameState()
        async for page in history(self._services, self._game):
            await self._services.workers.run(partial(_fold, page, state))
        return [_TOO_LONG, *last_reveals(state, range(state.seats)), ev.GameEnded((), _TOO_LONG.reason, "")]


def _fold(page: Sequence[SealedBatch], state: GameState) -> None:
    for sealed in page:
        fold(sealed.open().events, state)


def _goes_on(events: Sequence[Event]) -> bool:
    return _TOO_LONG not in events[:1]


def room_taken(size: int, limits: Limits) -> int:
    """So many bytes use up as much of a game's room as this many events do."""
    return size * limits.events_a_game // GAME_BYTES


def line_bytes(batch: SealedBatch) -> int:
    return len(batch.body) + LINE_OVERHEAD


async def read_page(services: Services, game: str, after: int, limit: int) -> list[SealedBatch]:
    """Raises `Damaged`. However many read one game, the readers of another wait for only one of them."""
    async with services.queues[game]:
        page = await services.log.read(lambda store: linked_page(store, game, after, limit))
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
