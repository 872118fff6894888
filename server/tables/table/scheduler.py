"""What a table does unasked: bots' moves, timeouts, starting a reserved game and opening the next of a match.

This module is the `Scheduler` that the registry gives each table.
"""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Literal

from events import vocabulary as ev
from events.log.matches import Abandonment
from server.bots import remote
from server.tables.hosting.thinking import THINKERS
from server.tables.table import matches, stalling, time_limit
from server.tables.table.table import Table

logger = logging.getLogger("rebound")


def wait(table: Table) -> int | None:
    if _next(table) or _too_long(table) or stalling.is_due(table) or time_limit.is_due(table):
        return 0
    deadline = table.timer.deadline(table.services.time.steady())
    return table.sideboarding_left() if deadline is None else deadline.wait


async def do_next(table: Table) -> None:
    if task := _next(table):
        await task(table)


async def enforce_limits(table: Table) -> None:
    await time_limit.enforce(table)
    await stalling.enforce(table)
    if _too_long(table):
        await abandon(table, "too_long")
    if table.terms.clock is None:
        return
    now, projector = table.services.time.steady(), table.projector
    deadline, reading = table.timer.deadline(now), table.timer.reading(now)
    if deadline is None or reading is None or deadline.wait:
        return
    if deadline.kind == "warning":
        await table.commit(projector.note(ev.IdleWarned(reading.seat, reading.idle)))
    else:
        charge = table.timer.charge(now)
        spent = [] if charge is None else projector.note(charge)
        events = await table.workload.run(partial(projector.concede, reading.seat, deadline.kind))
        await table.commit([*spent, *events])


async def abandon(table: Table, reason: Abandonment | Literal["too_long"]) -> None:
    await table.commit(table.projector.abandon(reason))
    logger.info("A game was abandoned.", extra={"game": table.game, "reason": reason})


def _too_long(table: Table) -> bool:
    return table.full and not table.projector.state.over


def _next(table: Table) -> Callable[[Table], Awaitable[None]] | None:
    state, match_score = table.projector.state, table.match_score
    if state.over:
        return (
            matches.open_next
            if match_score.summary.ending and not (match_score.after.over or match_score.next)
            else None
        )
    # The rules may be at work on another thread.
    if (decision := state.decision) is not None:
        return _move_bot if decision.seat in table.bots and not state.on_hold else None
    if not table.projector.started:
        return matches.start if matches.may_start(table) else None
    return _proceed if table.projector.paused else None


async def _proceed(table: Table) -> None:
    await _play(table, table.projector.proceed)


async def _move_bot(table: Table) -> None:
    state = table.projector.state
    assert state.decision is not None
    bot, thought = table.bots[state.decision.seat], None
    awaited = any(player.playing and player.bot is None for player in state.players)
    if bot.may_search and THINKERS.have_room(awaited=awaited) and (question := await table.workload.run(bot.question)):
        thought = await THINKERS.think(remote.think, question)
    await _play(table, partial(bot.move, table.projector, thought))


async def _play(table: Table, move: Callable[[], list[ev.Event]]) -> None:
    events = await table.workload.run(move)
    # A task that takes long gives up its slot, but a slow disk must not let the commits grow.
    async with table.services.task_commits:
        await table.commit(events)
