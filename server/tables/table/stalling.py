"""Each seat's room in the log for repeating itself. All seats together cannot fill a game up, and so draw it."""

from collections.abc import Sequence
from functools import partial

import msgspec

from events import vocabulary as ev
from events.vocabulary import Event
from server.rules.projector.projector import Refused
from server.tables.storage.game_log import room_taken
from server.tables.table.table import Table


def _share(table: Table) -> int:
    """Half of the game's events are kept for ordinary play."""
    return table.services.limits.events_a_game // (2 * table.projector.state.seats)


def _room_for_shortcuts(table: Table, seat: int) -> int:
    """The last quarter of a share is kept back, so that no shortcut loses the game."""
    return _share(table) * 3 // 4 - table.repeats.filled[seat]


def require_room(table: Table, seat: int, shown: Sequence[Event], times: int) -> None:
    """One shortcut may take half of the room, since a win can need a second."""
    a_round = max(len(shown), room_taken(len(msgspec.json.encode(shown)), table.services.limits))
    most = max(0, _room_for_shortcuts(table, seat) // 2 // a_round)
    if times > most:
        raise Refused("not_now", f"This game has room for {most:,} more rounds of that loop at once.")


def _stallers(table: Table) -> list[int]:
    state = table.projector.state
    if not (table.repeats.filled and state.started) or state.over:
        return []
    filled, share = table.repeats.filled, _share(table)
    return [player.seat for player in state.players if filled[player.seat] > share and player.playing]


def is_due(table: Table) -> bool:
    return bool(_stallers(table))


async def enforce(table: Table) -> None:
    projector = table.projector
    shortcut = projector.state.memory.shortcut
    # Rounds can grow, and so outrun the room that was reckoned for them.
    outrun = shortcut is not None and _room_for_shortcuts(table, shortcut.seat) < 0 and not projector.state.over
    if shortcut is not None and outrun and shortcut.times > shortcut.rounds + 1:
        await table.commit(projector.note(ev.ShortcutLimited(shortcut.seat)))
    for seat in _stallers(table)[:1]:
        await table.commit(await table.workload.run(partial(projector.concede, seat, "stalling")))
