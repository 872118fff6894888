"""Ending an event's table without some of its players."""

from collections.abc import Collection

from msgspec.structs import replace

from events import vocabulary as ev
from events.log.notes import Absent
from server.tables.table import matches
from server.tables.table.table import Table


async def go_on_without(table: Table, dropped: Collection[int], *, wait_is_over: bool) -> None:
    """Once the wait is over, so too without whoever is not ready, unless a judge has paused the table."""
    async with table.locked():
        projector, state, seats = table.projector, table.projector.state, table.seats
        if state.over:
            return
        if projector.started:
            for seat in dropped:
                if state.players[seat].playing and not (state.over or state.on_hold):
                    await table.commit(projector.concede(seat, "dropped"), notes=[Absent((seat,))])
            return
        unready = {seat.number for seat in seats.values() if seat.status != "ready"}
        absent = {*dropped, *(unready if wait_is_over else ())}
        if not absent or state.on_hold:
            return
        if len(seats) - len(absent) < 2:
            names = ", ".join(seats[seat].name for seat in sorted(absent))
            ruling = projector.note(ev.RulingRecorded(f"Absent: {names}."))
            withdrawn = [replace(seats[seat], status="withdrawn") for seat in sorted(absent)]
            await table.commit([*ruling, *projector.abandon("withdrawn")], withdrawn)
        elif absent >= unready:
            await matches.start(table, tuple(sorted(absent)))


async def close(table: Table) -> None:
    async with table.locked():
        if not table.projector.state.over:
            ruling = table.projector.note(ev.RulingRecorded("The organiser has given this match its result."))
            await table.commit([*ruling, *table.projector.abandon("withdrawn")])
