"""A connection that lets go of what its client sent as soon as it ends."""

import asyncio
from typing import Any

from websockets.asyncio.server import ServerConnection


class Connection(ServerConnection):
    """The library keeps the error that ended a connection, in a cycle with the last frame or the request's headers.

    That can be a megabyte in a few objects, and the collector counts objects.
    """

    async def handshake(self, *arguments: Any, **options: Any) -> None:
        # What had already arrived is still read, and may fail, after the connection is lost.
        handler = asyncio.current_task()
        assert handler is not None
        handler.add_done_callback(self._forget_errors)
        await super().handshake(*arguments, **options)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._forget_errors()

    def _forget_errors(self, *_: object) -> None:
        # The request refers to this one as well.
        if (refusal := self.protocol.handshake_exc) is not None:
            refusal.__traceback__ = refusal.__cause__ = refusal.__context__ = None
        self.connection_exc = self.protocol.parser_exc = self.protocol.handshake_exc = None
