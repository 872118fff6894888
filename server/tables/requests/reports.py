"""A player's report of another to the operator. The game and its chat go with it, by the game's id."""

from events.log import derived_token
from events.log.moderation import Party, Report
from server.rules.projector.projector import Refused
from server.tables.table.table import Table


async def report(table: Table, seat: int, address: str, other: int, text: str) -> str:
    """Gives its id. The same report, sent again, is stored once."""
    own, held, visitor = table.seats[seat], table.seats.get(other), table.visitors.get(other)
    # One who has left a table before its start can be reported until another takes the seat.
    accused = visitor if visitor or held is None else Party(other, held.name, held.player, None)
    if other == seat or accused is None or (held is not None and held.bot is not None):
        raise Refused("bad_seat", "Name the seat of another person.")
    made = Report(
        derived_token(table.keys.secret, "report", seat, own.name, other, accused.name, text)[:12],
        table.services.time.now(),
        table.game,
        Party(seat, own.name, own.player, address),
        accused,
        text,
    )
    await table.services.log.write(lambda store: store.moderation.add_report(made))
    return made.id
