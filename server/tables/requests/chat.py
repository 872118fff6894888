"""Table talk among players and judges."""

from events.log.notes import Muted, Said
from server.rules.projector.projector import Refused
from server.tables.table.table import Table


async def say(table: Table, seat: int | None, name: str, text: str) -> None:
    async with table.locked():
        require_room_for_a_note(table)
        await table.commit((), notes=[Said(table.services.time.now(), seat, name, text)])
        line = table.notes.chat[-1]
        table.followers.tell(lambda audience: line if table.notes.hears(audience, line) else None)


async def mute(table: Table, seat: int, other: int, on: bool) -> None:
    """It is never refused for lack of room, so that nobody can make themselves heard by filling the table's notes."""
    async with table.locked():
        if other == seat or other not in table.seats:
            raise Refused("bad_seat", "Name the seat of another player.")
        if on != ((seat, other) in table.notes.mutes):
            await table.commit((), notes=[Muted(seat, other, on)])


def require_room_for_a_note(table: Table) -> None:
    if table.notes.count >= (most := table.services.limits.notes_a_game):
        raise Refused("too_large", f"This table has had its {most} lines of chat and other notes.")
