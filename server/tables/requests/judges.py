"""Who is a judge, and the acts that take more than one event."""

import asyncio
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from events import vocabulary as ev
from events.log import Judge, hash_token
from events.log.notes import CallClosed, CallOpened
from events.state import GameState
from server.rules.projector.anchors import priority_at
from server.rules.projector.projector import Refused
from server.rules.projector.table_inputs import require_judge
from server.tables.hosting.services import Services
from server.tables.requests.playing import act
from server.tables.storage.game_log import history
from server.tables.table.table import Table


async def judges_in_office(services: Services) -> dict[bytes, Judge]:
    """Read afresh each time, since the operator issues and revokes tokens from another process."""
    judges = await services.log.read(lambda store: store.judges())
    return {judge.token_hash: judge for judge in judges if judge.revoked is None}


async def judge_with(services: Services, token: str) -> Judge:
    judge = (await judges_in_office(services)).get(hash_token(token))
    if judge is None:
        raise Refused("bad_token", "That is not a judge's token on this server, or it has been revoked.")
    return judge


async def covers(services: Services, judge: Judge, game: str) -> bool:
    return judge.token_hash in await services.log.read(lambda store: store.judges_of(game))


def not_assigned() -> Refused:
    return Refused("not_assigned", "Your token does not cover that game or round. One of its judges can add you.")


async def assign(services: Services, token_hash: bytes, games: Collection[str]) -> None:
    """For a new table it comes first, so that none is ever without its judge."""
    await services.log.write(lambda store: store.assign_judge(token_hash, games))


async def add_colleague(services: Services, name: str, games: Collection[str]) -> None:
    await assign(services, (await colleague_named(services, name)).token_hash, games)


async def colleague_named(services: Services, name: str) -> Judge:
    colleagues = [judge for judge in (await judges_in_office(services)).values() if judge.name == name]
    if len(colleagues) != 1:
        count = "Several judges on this server are" if colleagues else "No judge on this server is"
        raise Refused("unknown_judge", f"{count} named {name}. Its operator issues their tokens.")
    return colleagues[0]


async def call(table: Table, seat: int, seq: int | None, text: str) -> None:
    """A call can come before the start, as for a no-show, or after the end. Only during play is it an event too."""
    seq = table.followers.last.seq if seq is None else _require_batch(table, seq)
    async with table.locked():
        state = table.projector.state
        require_judge(state)
        if seat in table.notes.calls:
            raise Refused("not_now", "You have already called a judge.")
        in_play = state.started and not state.over and state.players[seat].playing
        events = table.projector.note(ev.JudgeCalled(seat, seq, text)) if in_play else []
        await table.commit(events, notes=[CallOpened(table.services.time.now(), seat, seq, text)])


async def close_call(table: Table, seat: int) -> None:
    async with table.locked():
        state = table.projector.state
        if seat not in table.notes.calls:
            raise Refused("not_now", f"Seat {seat} has no open call.")
        events = table.projector.note(ev.JudgeCallClosed(seat)) if seat in state.calls and not state.over else []
        await table.commit(events, notes=[CallClosed(seat)])


async def award(table: Table, winners: Sequence[int], text: str) -> None:
    """A reserved table that has not started is a no-show: the others are withdrawn, which ends the match."""
    async with table.locked():
        projector, seats = table.projector, table.seats.values()
        if projector.started or all(seat.status == "taken" for seat in seats):
            await table.commit(projector.award(winners, text))
            return
        if len(winners) > 1 or not table.seats.keys() >= set(winners):
            raise Refused("bad_seat", "Before the game starts, name the one seat that wins by default, or none.")
        ruling = projector.note(ev.RulingRecorded(text or "The match was awarded before this game began."))
        absent = [replace(seat, status="withdrawn") for seat in seats if seat.number not in winners]
        await table.commit([*ruling, *projector.abandon("withdrawn")], absent)


async def rewind(table: Table, seq: int) -> None:
    earlier = await position_at(table, seq)
    await act(table, lambda projector: projector.rewind(earlier, seq))


async def position_at(table: Table, seq: int) -> GameState:
    """At the last grant of priority up to the end of batch `seq`."""
    pages = [page async for page in history(table.services, table.game, through=_require_batch(table, seq))]

    def fold_earlier() -> GameState:
        return priority_at((batch.open() for page in pages for batch in page), seq)

    return await asyncio.to_thread(fold_earlier)


def _require_batch(table: Table, seq: int) -> int:
    if not 1 <= seq <= table.followers.last.seq:
        raise Refused("bad_seq", f"This game's batches are 1 to {table.followers.last.seq}.")
    return seq
