from collections.abc import Sequence

from events.log.moderation import Blocked
from server.client.follower import Follower
from server.protocol import replies


class Player(Follower):
    """The part of a client that is about people. All but `report` need an identity."""

    async def my_games(self, most: int | None = None) -> Sequence[replies.MyGame]:
        """This key's seats: in unfinished games, and then in finished ones, newest first."""
        games: dict[tuple[str, int], replies.MyGame] = {}
        skip: int | None = 0
        while skip is not None and (most is None or len(games) < most):
            page: replies.MyGames = await self._session.ask(replies.MyGames, "my_games", skip=skip)
            games |= {(each.listing.game, each.seat): each for each in page.games}
            skip = page.skip
        return list(games.values())[:most]

    async def report(self, seat: int, text: str) -> str:
        """Tells the operator about the player in that seat of this game, and gives the report's id."""
        return (await self._session.ask(replies.Reported, "report", seat=seat, text=text)).report

    async def block(self, player: int | str, on: bool = True) -> None:
        """`player` is a seat of this game, or a key's fingerprint."""
        if isinstance(player, str):
            await self._session.ask(replies.Blocks, "block", player=player, on=on)
            return
        listing = await self.look(self.game or "")
        if (key := dict(enumerate(listing.keys)).get(player)) is None:
            raise ValueError(f"Seat {player} has no key to block. A guest can be muted and reported.")
        await self._session.ask(replies.Blocks, "block", player=key, name=listing.players[player], on=on)

    async def blocks(self) -> Sequence[Blocked]:
        return (await self._session.ask(replies.Blocks, "blocks")).blocked
