"""Ending the games that everyone has walked away from."""

from contextlib import suppress

from events.log import GameFilter, GameSummary
from server.limits import Limits
from server.rules.projector.projector import Refused
from server.tables.hosting.cluster import Elsewhere
from server.tables.hosting.services import Services
from server.tables.registry import Registry
from server.tables.table import scheduler
from server.tables.table.table import Unavailable


async def expire_abandoned(services: Services, registry: Registry, serving_since: int) -> None:
    now, limits = services.time.now(), services.limits
    shortest = min(limits.waiting_minutes * 60_000, limits.abandoned_hours * 3_600_000)
    # Nobody could come back while the server was down.
    if now - serving_since < shortest:
        return
    quiet = GameFilter(quiet_since=now - shortest)
    for summary in await services.log.read(lambda store: store.games(quiet, unreadable=[])):
        if now - summary.active >= _patience(summary, limits):
            # A game that another node owns is left to that node's sweep, and a damaged one as it is.
            with suppress(Unavailable, Elsewhere, Refused):
                table = await registry.get(summary.game)
                async with table.locked():
                    if not table.attended and table.followers.last.seq == summary.seq:
                        await scheduler.abandon(table, "expired")


def _patience(summary: GameSummary, limits: Limits) -> int:
    """A match that is between games has begun, and an organiser may make a round well ahead."""
    unbegun = summary.status == "waiting" and summary.terms.number == 1 and summary.pairing is None
    return limits.waiting_minutes * 60_000 if unbegun else limits.abandoned_hours * 3_600_000
