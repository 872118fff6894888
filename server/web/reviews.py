"""Verifying, explaining and forking one of this server's games, off the event loop. The caller decides who may."""

import asyncio
import io
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Final, TypeVar

from events.views import JUDGE, Audience
from replays import ReplayError
from replays.reading import ReplayFile
from replays.replay import replay_of
from replays.telling.card_history import CardHistory, card_histories
from server.cards import CATALOGUE
from server.judging import forking, verifying
from server.protocol.replies import Verified
from server.rules.projector.projector import Refused
from server.tables.requests.exports import replay_pieces
from server.tables.table.table import Table

T = TypeVar("T")

# One at a time, so that however many wait, live games share the interpreter with only one.
_REVIEWER: Final = ThreadPoolExecutor(1, "reviewer")


async def verify(table: Table, parent: Table | None) -> Verified:
    origin = None if parent is None else await _review(parent, JUDGE, replay_of)
    return verified(await _review(table, JUDGE, lambda file: verifying.verify(file, CATALOGUE, parent=origin)))


def verified(verdict: verifying.Verdict) -> Verified:
    # The hashes that a client saw are for it to compare: the server's word on them would prove nothing.
    findings = {check: finding for check, finding in verdict.findings.items() if check != "receipts"}
    settle = [command for release in verdict.old_releases for command in release.commands(Path("game.jsonl"))]
    return Verified(verdict.ok, verdict.complete, findings, settle)


async def explain(table: Table, audience: Audience, card: str) -> tuple[str, list[CardHistory]]:
    return await _review(table, audience, lambda file: card_histories(replay_of(file), card))


async def fork(table: Table, seq: int, *, reshuffle: bool, bots: Sequence[int]) -> forking.Fork:
    now = table.services.time.now()
    return await _review(
        table, JUDGE, lambda file: forking.fork(file, seq, CATALOGUE, now, reshuffle=reshuffle, bots=bots)
    )


async def _review(table: Table, audience: Audience, work: Callable[[ReplayFile], T]) -> T:
    # Those who wait hold no file in memory.
    async with table.services.queues[_REVIEWER]:
        file = io.BytesIO()
        async for piece in replay_pieces(table, audience):
            file.write(piece.encode())
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(_REVIEWER, lambda: work(ReplayFile(file.getvalue())))
        except ReplayError as error:
            raise unusable(error) from None


def unusable(error: ReplayError) -> Refused:
    reason = str(error)
    return Refused("bad_review", reason[:1].upper() + reason[1:])
