"""The casters who watch an event's tables, for as long as their token stands and the players consent."""

from collections.abc import Callable
from typing import Final, NamedTuple

from events.log import hash_token
from server.protocol.replies import Error
from server.rules.projector.projector import Refused
from server.tables.table.table import Table
from server.tournaments.state import Tournament

_REVOKED: Final = Error("revoked", "The caster's token has been revoked, or a player has withdrawn their consent.")

Dismiss = Callable[[Error], None]


class _Cast(NamedTuple):
    event: str
    token_hash: bytes
    players: tuple[str, ...]

    def stands(self, state: Tournament) -> bool:
        return state.caster == self.token_hash and all(map(state.consents, self.players))


class Casters:
    def __init__(self) -> None:
        self._casts: dict[Dismiss, _Cast] = {}

    def admit(self, dismiss: Dismiss, event: str, state: Tournament, table: Table, token: str) -> bool:
        """False if it is not the event's token, but perhaps one that the players issued."""
        cast = _Cast(event, hash_token(token), tuple(seat.name for seat in table.seats.values()))
        if cast.token_hash != state.caster:
            return False
        if not cast.stands(state):
            raise Refused("no_consent", "A player at this table does not consent to a caster.")
        self._casts[dismiss] = cast
        return True

    @property
    def events(self) -> set[str]:
        return {cast.event for cast in self._casts.values()}

    def forget(self, dismiss: Dismiss) -> None:
        self._casts.pop(dismiss, None)

    def check(self, event: str, state: Tournament) -> None:
        for dismiss, cast in [*self._casts.items()]:
            if cast.event == event and not cast.stands(state):
                self.forget(dismiss)
                dismiss(_REVOKED)
