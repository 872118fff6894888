"""Whoever is on one socket, and the game that they follow."""

from collections.abc import Container
from typing import Final, NamedTuple

from events.log import Judge
from events.views import Audience
from server.net.mirror import Vantage
from server.net.outbox import Outbox
from server.net.quotas import Quotas
from server.protocol.replies import Error, encode_reply
from server.rules.projector.projector import Refused
from server.tables.audience.frames import missed_frame
from server.tables.hosting.services import House
from server.tables.lobby import LobbyFeed
from server.tables.registry import Registry
from server.tables.requests.following import Place
from server.tables.storage.game_log import history
from server.tables.table.table import Table

_OUT_OF_OFFICE: Final = Error("revoked", "The operator has revoked this judge's token.")


class Premises(NamedTuple):
    """What all the sockets of one server share."""

    house: House
    registry: Registry
    quotas: Quotas
    lobby: LobbyFeed


class Visitor:
    def __init__(self, premises: Premises, address: str, outbox: Outbox) -> None:
        self.house, self._registry, self._quotas, self._lobby = premises
        self.outbox, self.address = outbox, address
        self.judge: Judge | None = None
        self._place: Place | Vantage | None = None

    @property
    def following(self) -> bool:
        return self._place is not None

    def take_table(self) -> None:
        self._quotas.take_table(self.address)

    def take_seat(self, game: str) -> None:
        self._quotas.take_seat(self.address, game)

    def take_lookup(self) -> None:
        self._quotas.take_lookup(self.address)

    def take_review(self) -> None:
        self._quotas.take_review(self.address)

    def follow_lobby(self) -> None:
        self._require_free()
        self._lobby.subscribe(self.outbox.send)

    def leave_lobby(self) -> bool:
        return self._lobby.unsubscribe(self.outbox.send)

    async def find(self, game: str) -> Table:
        self._require_free()
        return await self._registry.get(game)

    async def load(self, game: str) -> Table:
        return await self._registry.get(game)

    async def peek(self, game: str) -> Table:
        return await self._registry.peek(game)

    async def table_to_read(self) -> Table:
        place = self.require_following()
        return place.table if isinstance(place, Place) else await self.peek(place.game)

    async def catch_up(self, place: Place | Vantage, after: int) -> None:
        self._place = place
        self.leave_lobby()
        async for page in history(self.house, place.game, after, place.seq):
            for batch in page:
                await self.outbox.send_paced(missed_frame(batch, place.audience))
        for reply in place.greeting:
            await self.outbox.send_paced(encode_reply(reply))
        self.outbox.reply(place.synced())
        self.outbox.release()

    def stop_following(self) -> None:
        self.leave_lobby()
        if self._place is not None:
            self._place.give_up()
        self._place = None
        self.outbox.hold()

    def check_office(self, in_office: Container[bytes]) -> None:
        if self.judge is not None and self.judge.token_hash not in in_office:
            self.outbox.dismiss(_OUT_OF_OFFICE)

    def audience(self) -> Audience:
        return self.require_following().audience

    def place(self) -> Place:
        """For a player or a judge, who is always served by the game's owner."""
        place = self.require_following()
        assert isinstance(place, Place)
        return place

    def seated(self) -> tuple[Table, int]:
        if (seat := self.audience().seat) is None:
            raise Refused("not_seated", "Only a player can do that.")
        return self.place().table, seat

    def require_following(self) -> Place | Vantage:
        if self._place is None:
            raise Refused("not_following", "Join, resume or watch a game first.")
        return self._place

    def _require_free(self) -> None:
        if self._place is not None:
            raise Refused("already_following", "A socket follows one game. Open another socket.")
