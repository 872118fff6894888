"""However a connection ends, what its client sent is freed with no collection of garbage."""

import asyncio
import gc
import tracemalloc

import pytest

SIZE = 400_000
REQUEST = b"GET /ws HTTP/1.1\r\nHost: here\r\n"
UPGRADE = REQUEST + (
    b"Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
LONG_HEADERS = (b"Padding: " + b"x" * 8000 + b"\r\n") * (SIZE // 8000)
TEXT_FRAME = b"\x81\xff" + SIZE.to_bytes(8) + bytes(4)

ENDINGS = {
    "dropped after a long message": (UPGRADE, TEXT_FRAME + b"x" * SIZE),
    "text that is not UTF-8": (UPGRADE, TEXT_FRAME + b"\xff" * SIZE),
    "a request that is cut short": (b"", REQUEST + LONG_HEADERS),
    "a request for no websocket": (b"", REQUEST + LONG_HEADERS + b"\r\n"),
}


async def visit(server, handshake, rest):
    others = asyncio.all_tasks()
    reader, writer = await asyncio.open_connection(*server.address.split(":"))
    if handshake:
        writer.write(handshake)
        assert b" 101 " in await reader.readuntil(b"\r\n\r\n")
    writer.write(rest)
    writer.write_eof()
    await reader.read()
    writer.close()
    await writer.wait_closed()
    if ending := asyncio.all_tasks() - others:
        await asyncio.wait(ending)


@pytest.mark.parametrize("ending", ENDINGS)
async def test_memory_does_not_grow_with_what_departed_clients_sent(server, ending):
    await visit(server, *ENDINGS[ending])
    gc.disable()
    tracemalloc.start()
    try:
        for _ in range(10):
            await visit(server, *ENDINGS[ending])
        kept, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
        gc.enable()
    assert kept < 3 * SIZE
