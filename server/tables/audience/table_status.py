"""The `table` message: what a follower needs to know that is not in the game's events."""

from typing import TYPE_CHECKING, Final

from msgspec.structs import replace

from events.log import Deck
from events.values import names_only
from events.views import Audience
from server.protocol.replies import ReservedSeat, TableStatus
from server.tables.audience.followers import DELAYED, Follower
from server.tables.table.matches import sideboarding_left

if TYPE_CHECKING:
    from server.tables.table.table import Table

NOTHING_TO_SAY: Final = TableStatus()


class Bulletin:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._posted: dict[Audience, TableStatus] = {}
        self.judges: dict[Follower, str] = {}

    def post(self) -> None:
        """Tells each audience for which something has changed."""
        self._table.gallery.tell(self._news_for)

    def current(self, audience: Audience) -> TableStatus:
        status = self._posted[audience] = self._status_for(audience)
        return replace(status, starts_in=sideboarding_left(self._table)) if status.reserved else status

    def _news_for(self, audience: Audience) -> TableStatus | None:
        return None if self._status_for(audience) == self._posted.get(audience) else self.current(audience)

    def _status_for(self, audience: Audience) -> TableStatus:
        table, standing = self._table, self._table.standing
        sees_the_end = table.gallery.horizon(audience).seq == table.gallery.last.seq
        waiting = {number: seat for number, seat in sorted(table.seats.items()) if seat.status != "taken"}
        own = None if audience.seat is None else waiting.get(audience.seat)
        deck = None if own is None else own.deck
        calls = table.notebook.open_calls(table.game)
        return TableStatus(
            reserved=tuple(ReservedSeat(seat.number, seat.name, seat.status) for seat in waiting.values()),
            deck=None if deck is None else Deck(names_only(deck.main), names_only(deck.sideboard)),
            match=None if table.terms.best_of == 1 else standing.after if sees_the_end else standing.before,
            next=standing.next if sees_the_end else None,
            judges=() if audience in DELAYED else tuple(sorted(set(self.judges.values()))),
            muted=tuple(sorted(other for seat, other in table.notebook.mutes if seat == audience.seat)),
            calls=tuple(call for call in calls if audience.role == "judge" or call.seat == audience.seat),
        )
