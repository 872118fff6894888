"""The games that are in memory. Any other is loaded when it is asked for."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress
from typing import Final, NamedTuple

from events.log import LogError
from server.rules.projector.projector import Refused
from server.tables.hosting.cluster import Elsewhere
from server.tables.hosting.metrics import FAILURES, TABLES
from server.tables.hosting.services import Services
from server.tables.requests import chat
from server.tables.storage.loading import load, unknown_game
from server.tables.table import scheduler
from server.tables.table.table import Table, Unavailable

SWEEP_EVERY: Final = 60_000
# A game that fails again and again rests ever longer, so that reconnecting clients cannot make it spin.
_RESTS: Final = (0, 250, 500, 1000, 2000, 5000)

logger = logging.getLogger("rebound")


class Rest(NamedTuple):
    failures: int
    until: int


class Registry:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._tables: dict[str, Table] = {}
        self._arriving: dict[str, asyncio.Task[Table]] = {}
        self._leaving: dict[str, Table] = {}
        self._closing: set[asyncio.Task[None]] = set()
        self._resting: dict[str, Rest] = {}
        self._asked_for: set[str] = set()
        self._epochs: dict[str, int] = {}
        self._evictions = self._admissions = 0
        self._closed = False
        TABLES.set_function(self._tables.__len__)

    def __len__(self) -> int:
        return len(self._tables)

    async def get(self, game: str) -> Table:
        """In a cluster, it takes the game if that is free, and raises `Elsewhere` if not."""
        if game in self._tables:
            self._asked_for.add(game)
            # They are kept in the order in which they were last asked for.
            table = self._tables[game] = self._tables.pop(game)
            return table
        if game not in self._arriving:
            cluster, rest = self._services.cluster, self._resting.get(game)
            if self._closed or (cluster and not cluster.leased) or (rest and self._services.time.steady() < rest.until):
                raise Unavailable
            self._arriving[game] = asyncio.create_task(self._admit(game))
        # Others may be waiting for the same load.
        return await asyncio.shield(self._arriving[game])

    async def peek(self, game: str) -> Table:
        """The game to read from, whoever owns it. Unless it is in memory here, it is a closed copy."""
        if game in self._tables:
            return self._tables[game]
        table = Table(self._services, await load(self._services, game, None), scheduler, self._drop)
        table.shut()
        table.projector.release()
        return table

    async def refresh(self, game: str) -> None:
        """Has a game read again what has happened at the one before. One that is not in memory does so later."""
        if (table := self._tables.get(game)) is not None:
            with suppress(Unavailable):
                async with table.locked():
                    await table.reread_match_score()
                await chat.carry_over(table)

    def recount_spectators(self) -> None:
        games = self._services.to_recount
        while games:
            if (table := self._tables.get(games.pop())) is not None:
                table.followers.watching = sum(table.followers.watchers.values())
                table.post_status()

    async def forget_erased_chat(self, games: Iterable[str]) -> None:
        for game in games:
            with suppress(Unavailable, Refused, Elsewhere):
                if game in self._tables or game in self._arriving:
                    await chat.forget_erased(await self.get(game))

    def forget_removed(self, games: Iterable[str]) -> None:
        for game in self._tables.keys() & set(games):
            self._tables.pop(game).shut()

    async def sweep(self) -> None:
        """Lets go of the games that nobody follows, or has asked for since the last sweep."""
        asked_for, self._asked_for = self._asked_for, set()
        long_ago = self._services.time.steady() - SWEEP_EVERY
        self._resting = {game: rest for game, rest in self._resting.items() if rest.until > long_ago}
        self._let_go([table for game, table in self._tables.items() if game not in asked_for])
        await asyncio.gather(*map(asyncio.shield, self._closing))
        # A call may have been closed at another node.
        for game in [game for game, table in self._tables.items() if table.match_score.calls]:
            await self.refresh(game)
        unused = self._epochs.keys() - self._tables.keys() - self._arriving.keys() - self._leaving.keys()
        if unused and self._services.cluster:
            await self._services.cluster.release({game: self._epochs.pop(game) for game in unused})

    def evict_all(self) -> None:
        """Any of them may have another owner by now, and so may those that are being loaded."""
        self._evictions += 1
        while self._tables:
            self._tables.popitem()[1].shut()

    async def close(self) -> None:
        self._closed = True
        await asyncio.gather(*self._arriving.values(), return_exceptions=True)
        await asyncio.gather(*self._closing, *(table.close() for table in self._tables.values()))

    async def _admit(self, game: str) -> Table:
        evictions = self._evictions
        try:
            self._make_room()
            if (earlier := self._leaving.get(game)) is not None:
                # Or its last batch would land behind the back of the new table.
                await earlier.settle()
            loaded = await load(self._services, game, await self._claim(game))
            if evictions != self._evictions:
                raise Unavailable
            table = self._tables[game] = Table(self._services, loaded, scheduler, self._drop)
        except (Refused, Elsewhere, Unavailable):
            raise
        except Exception as error:
            self._drop(game, error)
            raise Unavailable from error
        finally:
            del self._arriving[game]
        self._asked_for.add(game)
        return table

    def _make_room(self) -> None:
        """Or one client could fill memory between sweeps, by looking in on one stored game after another."""
        self._admissions += 1
        most = self._services.limits.idle_tables
        # Counting means looking at every table, so it is done only now and then.
        if self._admissions % (most // 10 + 1) == 0:
            self._let_go([table for table in self._tables.values() if table.idle][:-most])

    def _let_go(self, tables: list[Table]) -> None:
        """A table of bots may be in the middle of long work, which no other game is to wait for."""
        for table in tables:
            if table.idle:
                self._leaving[table.game] = self._tables.pop(table.game)
                table.shut()
                self._closing.add(task := asyncio.create_task(self._see_off(table)))
                task.add_done_callback(self._closing.discard)

    async def _see_off(self, table: Table) -> None:
        await table.close()
        if self._leaving.get(table.game) is table:
            del self._leaving[table.game]

    async def _claim(self, game: str) -> int:
        """Every load has an epoch of its own, so a commit that was given up on cannot land behind its back."""
        if self._services.cluster is None:
            return 0
        if (epoch := await self._services.cluster.claim(game)) is None:
            raise unknown_game()
        self._epochs[game] = epoch
        return epoch

    def _drop(self, game: str, error: BaseException) -> None:
        self._tables.pop(game, None)
        failures = self._resting.get(game, Rest(0, 0)).failures
        self._resting[game] = Rest(failures + 1, self._services.time.steady() + _RESTS[min(failures, len(_RESTS) - 1)])
        FAILURES.inc()
        # Trouble with the disk needs no traceback.
        traceback = None if isinstance(error, LogError) else error
        logger.error("A game is unavailable.", exc_info=traceback, extra={"game": game, "error": str(error)})
