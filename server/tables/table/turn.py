"""The right to change a table's game, which one input at a time holds."""

import asyncio
from typing import TYPE_CHECKING

from server.rules.projector.projector import Refused
from server.tables.table import scheduler

if TYPE_CHECKING:
    from server.tables.table.table import Table


class Unavailable(Exception):
    """The game cannot be served just now. An input that met this may or may not be in the log."""


class Turn:
    """Any error inside it but a refusal fails the table."""

    __slots__ = ("_table",)

    def __init__(self, table: "Table") -> None:
        self._table = table

    async def __aenter__(self) -> None:
        """A limit that has passed takes effect first, so that no input outruns a timer."""
        table = self._table
        await table.lock.acquire()
        if table.closed:
            table.lock.release()
            raise Unavailable
        try:
            await scheduler.enforce_limits(table)
        except BaseException as error:
            await self.__aexit__(type(error), error, None)
            raise

    async def __aexit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self._table.lock.release()
        if isinstance(error, asyncio.CancelledError):
            self._table.fail(error)
        elif isinstance(error, Exception) and not isinstance(error, Refused):
            self._table.fail(error)
            raise Unavailable from error
