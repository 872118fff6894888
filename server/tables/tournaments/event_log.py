"""An event's way into the log, and its state as of the last reading. Any server of a cluster may append."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Final

from events.batches import batch_salt
from events.log import derived_token
from events.log.tournaments import StoredEntry
from server.rules.projector.projector import Refused
from server.tables.hosting.services import Services
from server.tournaments.allowed import require_allowed
from server.tournaments.chain import BrokenChain, Chain
from server.tournaments.entries import ConsentChanged, Entry, Finished, Registered
from server.tournaments.report import EventReport, report_of
from server.tournaments.state import Tournament

# Anyone can register, drop and register again. The log must still fit in memory, and in an archive that can be checked.
MOST_BYTES: Final = 96 * 2**20
MOST_ENTRIES: Final = 50_000
_PAGE_ENTRIES: Final = 50

Decide = Callable[[Tournament], Entry | Awaitable[Entry | None] | None]


class EventLog:
    def __init__(self, services: Services, event: str) -> None:
        self.services, self.event, self.chain, self.secret = services, event, Chain(event), b""
        self._lock, self.tending = asyncio.Lock(), asyncio.Lock()
        self._reports: dict[bool, EventReport] = {}

    @property
    def state(self) -> Tournament:
        return self.chain.state

    def round_name(self, number: int) -> str:
        """Nobody can guess it, and so nobody can take it for a round of their own."""
        return derived_token(self.secret, "round", number)[:20]

    def first_game(self, round: int, table: int) -> str:
        return derived_token(self.secret, "game", round, table)[:20]

    async def refresh(self) -> None:
        async with self._lock:
            await self._read()

    async def change(self, decide: Decide) -> None:
        """Appends what `decide` gives, if anything. It is asked again if another server has got in first."""
        async with self._lock:
            while True:
                await self._read()
                decided = decide(self.state)
                if (entry := await decided if inspect.isawaitable(decided) else decided) is None:
                    return None
                require_allowed(self.state, entry)
                self._require_room(entry)
                if await self.append(entry):
                    return await self._read()

    async def append(self, entry: Entry) -> bool:
        """False if its place is taken. The state changes only by reading, so it is never ahead of the log."""
        key, sealed = self.services.key, self.chain.seal(entry, self.services.time.now(), self.secret)
        stored = StoredEntry(sealed, self.secret if sealed.seq == 1 else None)
        if isinstance(entry, Finished):
            stored = StoredEntry(sealed, None, key.public, key.sign("event", self.event, sealed.seq, sealed.hash))
        return await self.services.log.write(lambda store: store.tournaments.append(self.event, stored))

    async def report(self, *, for_judge: bool = False) -> tuple[int, EventReport]:
        """With the `seq` that it is true of."""
        async with self._lock:
            if for_judge not in self._reports:
                making = partial(report_of, self.event, self.state, for_judge=for_judge)
                self._reports[for_judge] = await asyncio.to_thread(making)
            return self.chain.seq, self._reports[for_judge]

    async def page(self, after: int) -> list[StoredEntry]:
        return await self.services.log.read(lambda store: store.tournaments.entries(self.event, after, _PAGE_ENTRIES))

    def _require_room(self, entry: Entry) -> None:
        """Nothing else is refused, so the event can always be played out and a consent withdrawn."""
        optional = isinstance(entry, Registered) or (isinstance(entry, ConsentChanged) and entry.consents)
        if optional and (self.chain.size >= MOST_BYTES or self.chain.seq >= MOST_ENTRIES):
            raise Refused("too_large", "This event's log is full, so it takes no more players or consents.")

    async def _read(self) -> None:
        while True:
            for stored in (page := await self.page(self.chain.seq)):
                self._take(stored)
            if len(page) < _PAGE_ENTRIES:
                break
            await self.services.give_way()
        if not self.chain.seq:
            raise Refused("unknown_event", "No event on this server has that id.")

    def _take(self, stored: StoredEntry) -> None:
        secret, sealed = stored.secret or self.secret, stored.sealed
        try:
            # The ids of the tables follow from the secret, so with another every table would be made again.
            if not isinstance(secret, bytes) or sealed.salt != batch_salt(secret, sealed.seq):
                raise BrokenChain(f"entry {sealed.seq} does not match the secret")
            self.chain.take(sealed)
        except BrokenChain as error:
            raise Refused("damaged_event", f"This event's log is damaged: {error}. Restore it from a backup.") from None
        self.secret = secret
        self._reports.clear()
