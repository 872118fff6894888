"""One socket's session: whose it is, and the game that it follows."""

from collections.abc import Container
from typing import Final, NamedTuple

from events.log import Judge
from events.log.moderation import Party
from events.views import Audience
from server.net.catching_up import missed
from server.net.identity import SocketIdentity
from server.net.mirror import MirrorSubscription
from server.net.outbox import Outbox
from server.net.quotas import Quotas
from server.net.uploads import Uploads
from server.protocol.replies import Error, encode_reply
from server.protocol.requests.fields import Proof
from server.rules.projector.projector import Refused
from server.tables.hosting.sanctions import Sanction
from server.tables.hosting.services import Services
from server.tables.lobby import LobbyFeed
from server.tables.registry import Registry
from server.tables.requests.following import Subscription
from server.tables.requests.seating import Credential, seat_of
from server.tables.table.signatures import Claim
from server.tables.table.table import Table
from server.tables.tournaments.director import Director

_OUT_OF_OFFICE: Final = Error("revoked", "The operator has revoked this judge's token.")


class Shared(NamedTuple):
    """What all the sockets of one server share."""

    services: Services
    registry: Registry
    quotas: Quotas
    lobby: LobbyFeed
    uploads: Uploads
    director: Director


class Session:
    def __init__(self, shared: Shared, address: str, outbox: Outbox, identity: SocketIdentity) -> None:
        self.services, self._registry, self._quotas, self._lobby, self.uploads, self.director = shared
        self.outbox, self.address, self.identity = outbox, address, identity
        self.judge: Judge | None = None
        self.reads_as: Credential | None = None
        # A judge's calls change without an event's `seq`, so this is what the socket was last told beside the report.
        self.told_judge: object = None
        self._subscription: Subscription | MirrorSubscription | None = None

    @property
    def following(self) -> bool:
        return self._subscription is not None

    def take_table(self) -> None:
        self._quotas.take_table(self.address)

    def take_seat(self, game: str) -> None:
        self._quotas.take_seat(self.address, game)

    def take_lookup(self) -> None:
        self._quotas.take_lookup(self.address)

    def take_review(self) -> None:
        self._quotas.take_review(self.address)

    def take_file(self) -> None:
        self._quotas.take_file(self.address)

    def take_report(self) -> None:
        self._quotas.take_report(self.address)

    def take_block(self) -> None:
        self._quotas.take_block(self.address)

    async def claim(self, table: Table, seat: int, proof: Proof | None) -> Claim:
        return await self.identity.claim(table, seat, proof, self._quotas)

    def require_free_of(self, kind: Sanction) -> None:
        """Against its address, its key, or the key of the seat that it plays."""
        sanctions, now, following = self.services.sanctions, self.services.time.now(), self._subscription
        sanctions.require_none(kind, now, self.identity.player, self.address)
        if isinstance(following, Subscription) and following.audience.seat in following.table.seats:
            sanctions.require_none(kind, now, following.table.seats[following.audience.seat].player)

    def leave_if_banned(self) -> None:
        try:
            self.require_free_of("ban")
        except Refused as ban:
            self.outbox.dismiss(Error(ban.code, str(ban)))

    def follow_lobby(self) -> None:
        self.require_free()
        self._lobby.subscribe(self.outbox.send)

    def leave_lobby(self) -> bool:
        return self._lobby.unsubscribe(self.outbox.send)

    async def find(self, game: str) -> Table:
        self.require_free()
        return await self._registry.get(game)

    async def load(self, game: str) -> Table:
        return await self._registry.get(game)

    async def peek(self, game: str) -> Table:
        return await self._registry.peek(game)

    async def tell_the_next_game(self, table: Table) -> None:
        """That the calls for a judge have changed, since one about a game holds up the next."""
        if (following := table.match_score.next) is not None:
            await self._registry.refresh(following.game)

    async def table_to_read(self) -> Table:
        subscription = self.require_following()
        return subscription.table if isinstance(subscription, Subscription) else await self.peek(subscription.game)

    async def catch_up(self, subscription: Subscription | MirrorSubscription, after: int) -> None:
        self._subscription = subscription
        if isinstance(subscription, Subscription) and (number := subscription.audience.seat) is not None:
            seat = subscription.table.seats[number]
            subscription.table.visitors[number] = Party(
                number, seat.name, seat.player or self.identity.player, self.address
            )
        self.leave_lobby()
        async for page in missed(self.services, subscription.game, subscription.audience, after, subscription.seq):
            await self.outbox.send_paced(page)
        for reply in subscription.greeting:
            await self.outbox.send_paced(encode_reply(reply))
        self.outbox.reply(subscription.synced())
        self.outbox.release()

    def stop_following(self) -> None:
        self.leave_lobby()
        if self._subscription is not None:
            self._subscription.cancel()
        self._subscription = None
        self.director.casters.forget(self.outbox.dismiss)
        self.outbox.hold()

    def check_office(self, in_office: Container[bytes]) -> None:
        if self.judge is not None and self.judge.token_hash not in in_office:
            self.outbox.dismiss(_OUT_OF_OFFICE)

    def audience(self) -> Audience:
        return self.require_following().audience

    def subscription(self) -> Subscription:
        """For a player or a judge, who is always served by the game's owner."""
        subscription = self.require_following()
        assert isinstance(subscription, Subscription)
        return subscription

    def seated(self) -> tuple[Table, int]:
        if (seat := self.audience().seat) is None:
            raise Refused("not_seated", "Only a player can do that.")
        return self.subscription().table, seat

    def entitled(self) -> tuple[Table, int]:
        """The seat whose views it may have. A reader's token is checked each time, as a seat can change hands."""
        if self.reads_as is None:
            return self.seated()
        table = self.subscription().table
        return table, seat_of(table, self.reads_as)

    def require_following(self) -> Subscription | MirrorSubscription:
        if self._subscription is None:
            raise Refused("not_following", "Join, resume or watch a game first.")
        return self._subscription

    def require_free(self) -> None:
        if self._subscription is not None:
            raise Refused("already_following", "A socket follows one game. Open another socket.")
