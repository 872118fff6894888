"""TCP proxies on loopback: a load balancer in front of the nodes, and a faulty wire to their database."""

import asyncio
from contextlib import asynccontextmanager, suppress


async def _pump(reader, writer, passed):
    with suppress(OSError):
        while data := await reader.read(65536):
            passed += data
            writer.write(data)
    writer.close()


class _Proxy:
    @asynccontextmanager
    async def listening(self):
        tasks, self._writers = [], []

        def accept(reader, writer):
            self._writers.append(writer)
            tasks.append(asyncio.create_task(self._serve(reader, writer)))

        server = await asyncio.start_server(accept, "127.0.0.1", 0)
        self.port = server.sockets[0].getsockname()[1]
        try:
            yield self
        finally:
            server.close()
            for task in tasks:
                task.cancel()
            for writer in self._writers:
                writer.close()

    async def _connect(self, port):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        self._writers.append(writer)
        return reader, writer


class Balancer(_Proxy):
    """Gives each connection to the next of its `ports`, and knows nothing of games."""

    def __init__(self, ports):
        self.ports, self.turn, self.passed = list(ports), 0, bytearray()

    async def _serve(self, from_client, to_client):
        port, self.turn = self.ports[self.turn % len(self.ports)], self.turn + 1
        try:
            from_node, to_node = await self._connect(port)
        except OSError:
            to_client.close()
            return
        await asyncio.gather(_pump(from_client, to_node, self.passed), _pump(from_node, to_client, self.passed))


class FaultyWire(_Proxy):
    # The first is in every append's argument, and the second is the message that has a statement run and committed.
    _APPEND, _SYNC = b'"batches":[{', b"S\0\0\0\4"

    def __init__(self, database_port):
        self._database_port, self._fault = database_port, None

    async def cut_next_commit(self, landed):
        """The node gets no answer. Gives the database's if the commit `landed`, or else a way to deliver it late."""
        self._fault = landed, (outcome := asyncio.get_running_loop().create_future())
        return await outcome

    async def _serve(self, from_node, to_node):
        from_database, to_database = await self._connect(self._database_port)
        answers = asyncio.create_task(_pump(from_database, to_node, bytearray()))
        with suppress(OSError):
            while data := await from_node.read(65536):
                if self._fault and self._APPEND in data and data.endswith(self._SYNC):
                    break
                to_database.write(data)
        answers.cancel()
        if not (data and self._fault):
            to_database.close()
            return
        (landed, outcome), self._fault = self._fault, None
        await asyncio.wait([answers])

        async def deliver():
            to_database.write(data)
            return await from_database.readuntil(b"Z\0\0\0\5I")

        outcome.set_result(await deliver() if landed else deliver)
        to_node.transport.abort()
