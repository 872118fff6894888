"""An event's report is encoded and framed once for each change, however many ask for it."""

import asyncio
from typing import Final
from weakref import WeakKeyDictionary

import msgspec
from msgspec.structs import replace

from server.net.parcels import PIECE_BYTES, Parcel, framed
from server.protocol.parts import parts_of
from server.protocol.replies import EventShown, encode_reply
from server.tables.tournaments.event_log import EventLog
from server.tournaments.report import EventReport

# JSON never has this byte, so it marks the report's place in a reply.
_GAP: Final = b"\0"
_LATEST: Final[WeakKeyDictionary[EventLog, dict[bool, tuple[int, Parcel | bytes]]]] = WeakKeyDictionary()


async def encoded(log: EventLog, reply: EventShown) -> Parcel | bytes:
    """All who are sent a long report take turns, so a pass of the event loop writes one piece of it."""
    latest, with_lists = _LATEST.setdefault(log, {}), reply.role in ("judge", "organiser")
    turns = log.services.queues["event report", log.event]
    async with turns:
        if with_lists not in latest or latest[with_lists][0] != reply.seq:
            latest[with_lists] = reply.seq, await asyncio.to_thread(_shared, reply.event, turns)
        _, report = latest[with_lists]
    await log.services.give_way()
    before, after = encode_reply(replace(reply, event=msgspec.Raw(_GAP))).split(_GAP)
    if isinstance(report, bytes):
        return before + report + after
    own = Parcel(parts_of(before, ends=False), turns)
    own.pieces += [*report.pieces, *map(framed, parts_of(after))]
    return own


def _shared(report: EventReport, turns: asyncio.Lock) -> Parcel | bytes:
    text = encode_reply(report)
    return text if len(text) <= PIECE_BYTES // 2 else Parcel(parts_of(text, ends=False), turns)
