"""Which of the players at a table have blocked each other."""

from collections.abc import Collection

from events.log import Seat
from server.tables.hosting.services import Services


async def blocks_at(services: Services, seats: Collection[Seat]) -> set[tuple[int, int]]:
    """Each is a seat, and another whose player it blocks. Guests cost no reading of the log."""
    keyed = [(seat.number, seat.player) for seat in seats if seat.key]
    if len(keyed) < 2:
        return set()
    players = [player for _, player in keyed if player]
    blocks = await services.log.read(lambda store: store.moderation.blocks_among(players))
    return {(seat, other) for seat, one in keyed for other, another in keyed if (one, another) in blocks}
