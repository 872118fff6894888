"""The services that every table is given."""

import asyncio
from dataclasses import dataclass, field
from typing import Final

from events.log.group_commit import Log
from events.signing import SigningKey
from server.limits import Limits
from server.rules.core.catalogue import Catalogue
from server.tables.hosting.clock import ServerClock
from server.tables.hosting.cluster import Cluster
from server.tables.hosting.pacing import Beat, Queues, Slots, SpareTime
from server.tables.hosting.sanctions import Sanctions
from server.tables.hosting.workers import Workers

# Bots' moves that are committed together are told together, and a player's batch waits behind all of them.
_TASKS_AT_ONCE: Final = 8


@dataclass(frozen=True)
class Services:
    """What all the tables of one server share. A server that has its log to itself has no `cluster`."""

    log: Log
    catalogue: Catalogue
    key: SigningKey
    limits: Limits
    time: ServerClock = field(default_factory=ServerClock)
    cluster: Cluster | None = None
    lobby_changed: asyncio.Event = field(default_factory=asyncio.Event, init=False)
    opening_round: asyncio.Lock = field(default_factory=asyncio.Lock, init=False)
    task_slots: Slots = field(default_factory=lambda: Slots(_TASKS_AT_ONCE), init=False)
    task_commits: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(_TASKS_AT_ONCE), init=False)
    beat: Beat = field(default_factory=Beat, init=False)
    spare_time: SpareTime = field(default_factory=SpareTime, init=False)
    workers: Workers = field(default_factory=Workers, init=False)
    queues: Queues = field(default_factory=Queues, init=False)
    sanctions: Sanctions = field(default_factory=Sanctions, init=False)
    # The games whose spectators have come or gone since they were last counted.
    to_recount: set[str] = field(default_factory=set, init=False)
    _queue: asyncio.Lock = field(default_factory=asyncio.Lock, init=False)

    async def give_way(self) -> None:
        """Lets one piece of background work through for each pass of the event loop, however much is waiting.

        So a player's answer waits behind one bot's move or one page of history, not behind all of them.
        """
        async with self._queue:
            await asyncio.sleep(0)
