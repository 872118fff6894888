"""Table talk among players and judges."""

from typing import Final

from msgspec.structs import replace

from events.log import Store
from events.log.notes import Muted, Said
from server.rules.projector.projector import Refused
from server.tables.storage.notes import Notes
from server.tables.table.table import Table

_MOST_CARRIED: Final = 50


async def say(table: Table, seat: int | None, name: str, text: str) -> None:
    async with table.locked():
        require_room_for_a_note(table)
        player = table.seats[seat].player if seat in table.seats else None
        await _add_line(table, Said(table.services.time.now(), seat, name, text, player=player))


async def carry_over(table: Table) -> None:
    """Repeats what was said since the end of the game before, since the players move on one at a time."""
    previous = table.match_score.summary.previous
    if previous is None or table.projector.state.over:
        return
    lines = await table.services.log.read(lambda store: _said_after_the_end(store, previous))
    if len(lines) > table.notes.lines_carried:
        async with table.locked():
            for said in lines[table.notes.lines_carried :]:
                await _add_line(table, replace(said, carried=True))


def _said_after_the_end(store: Store, game: str) -> list[Said]:
    summary = store.summary(game)
    if summary is None or summary.ending is None:
        return []
    lines = (note for note in store.notes(game) if isinstance(note, Said) and not note.carried)
    return [said for said in lines if said.time >= summary.ending.time][:_MOST_CARRIED]


async def _add_line(table: Table, said: Said) -> None:
    await table.commit((), notes=[said])
    if said.text:
        line = table.notes.chat[-1]
        table.followers.tell(lambda audience: line if table.notes.hears(audience, line) else None)


async def forget_erased(table: Table) -> None:
    async with table.locked():
        table.notes.chat = Notes(await table.services.log.read(lambda store: store.notes(table.game))).chat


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
