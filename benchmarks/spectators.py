"""Deliveries a server CPU-second to the spectators of one game. Each frame reaches them all before the next is made."""

import asyncio
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from benchmarks.harness.decks import STARTER_PAIRINGS
from benchmarks.harness.figures import Bound, Figure, interleaved, ratio
from benchmarks.harness.load import Crowd, drive
from benchmarks.harness.processes import Process, listening, new_log, rebound
from benchmarks.harness.sizes import Sizes
from benchmarks.harness.wire import Wire
from benchmarks.peers import broadcast_peer

TARGET: Final = Bound("at least", 0.7)


class Stands:
    """The spectators. `frames` are those that the first of them got."""

    def __init__(self) -> None:
        self.wires: list[Wire] = []
        self.frames: list[bytes] = []
        self._deliveries = self._wanted = 0
        self._woken, self._cut_off = asyncio.Event(), False

    async def fill(self, port: int, count: int) -> None:
        self.wires = [await Wire.to(port, self._count if place else self._keep) for place in range(count)]

    async def until_all_have(self, frames: int) -> None:
        self._wanted = frames * len(self.wires)
        while self._deliveries < self._wanted and not self._cut_off:
            self._woken.clear()
            await self._woken.wait()
        if self._cut_off:
            raise ConnectionError("The server hung up on a spectator.")

    def close(self) -> None:
        for wire in self.wires:
            wire.close()

    def _keep(self, frame: bytes | None) -> None:
        self.frames.append(frame or b"")
        self._count(frame)

    def _count(self, frame: bytes | None) -> None:
        self._deliveries += 1
        self._cut_off |= frame is None
        if self._cut_off or self._deliveries >= self._wanted:
            self._woken.set()


def run(sizes: Sizes) -> Iterator[Figure]:
    frames: list[bytes] = []

    def with_a_game() -> float:
        with new_log() as log, rebound(log) as server:
            rate, frames[:] = drive(_watch_a_game(server, sizes))
        return rate

    def bare() -> float:
        with TemporaryDirectory() as folder:
            (file := Path(folder, "frames")).write_bytes(b"\n".join(frames))
            with listening([sys.executable, broadcast_peer.__file__, file]) as server:
                return drive(_watch_frames(server, sizes, len(frames)))

    ours, theirs = interleaved(
        sizes.rounds, {"Rebound, deliveries a server CPU-second": with_a_game, "bare websockets": bare}
    )
    yield from (ours, theirs, ratio("Rebound to bare websockets", ours, theirs, TARGET))


async def _watch_a_game(server: Process, sizes: Sizes) -> tuple[float, list[bytes]]:
    match, stands = await Crowd([server], STARTER_PAIRINGS).create(), Stands()
    await stands.fill(server.port, sizes.spectators)
    for wire in stands.wires:
        wire.send(type="watch", game=match.game, after=match.seq)
    # Each is first told that it is in sync.
    await stands.until_all_have(1)
    first, before = match.seq, server.cpu_seconds()
    while not match.over and match.seq - first < sizes.batches_a_game:
        await match.answer()
        await stands.until_all_have(1 + match.seq - first)
    used, frames = server.cpu_seconds() - before, stands.frames[1:]
    assert all(frame.startswith(b'{"type":"batch"') for frame in frames)
    match.close()
    stands.close()
    return len(frames) * sizes.spectators / used, frames


async def _watch_frames(server: Process, sizes: Sizes, frames: int) -> float:
    stands = Stands()
    await stands.fill(server.port, sizes.spectators)
    player, before = await Wire.to(server.port, lambda _: None), server.cpu_seconds()
    for sent in range(frames):
        player.send(type="next")
        await stands.until_all_have(sent + 1)
    used = server.cpu_seconds() - before
    player.close()
    stands.close()
    return frames * sizes.spectators / used
