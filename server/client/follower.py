from collections.abc import AsyncIterator, Mapping, Sequence
from typing import Any, Literal

from events import Decision, GameState
from server.client.session import Following, Session
from server.client.values import card_names
from server.protocol import replies


class Follower:
    """The part of a client that needs no seat."""

    def __init__(self, session: Session) -> None:
        self._session = session

    @property
    def game(self) -> str | None:
        return None if self._session.following is None else self._session.following.game

    @property
    def token(self) -> str | None:
        return None if self._session.following is None else self._session.following.token

    @property
    def view(self) -> GameState:
        """The game as this client may see it."""
        return self._session.seen.view

    @property
    def hashes(self) -> Mapping[int, str]:
        """The hash of every batch seen, by seq."""
        return self._session.seen.hashes

    @property
    def table(self) -> replies.TableStatus:
        """What is not in the game's events: reserved seats, the match's score, the judges who are present."""
        return self._session.seen.table

    @property
    def clock(self) -> replies.ClockReading | None:
        """The running clock, as it stood when the last batch was sent."""
        return self._session.seen.clock

    @property
    def chat(self) -> Sequence[replies.Chat]:
        return self._session.seen.chat

    async def lobby(self) -> AsyncIterator[Sequence[replies.Listing]]:
        """The public tables, now and whenever they change."""
        connection = None

        async def attempt() -> replies.Lobby:
            nonlocal connection
            if connection is not self._session.connection:
                connection = self._session.connection
                await connection.send("lobby")
            return await self._session.next(replies.Lobby)

        while True:
            yield (await self._session.persist(attempt)).tables

    async def look(self, game: str) -> replies.Listing:
        """A table's terms and players, to be seen before joining it."""
        return await self._session.ask(replies.Listing, "look", game=game)

    async def check_deck(
        self,
        deck: str,
        format: str = "freeform",
        *,
        best_of: int = 1,
        allow: Sequence[str] = (),
        ban: Sequence[str] = (),
        by_hand: bool = False,
    ) -> replies.DeckChecked:
        """Reads a decklist as a table with these terms would."""
        return await self._session.ask(
            replies.DeckChecked,
            "check_deck",
            deck=deck,
            format=format,
            best_of=best_of,
            allow=card_names(allow),
            ban=card_names(ban),
            **({"by_hand": True} if by_hand else {}),
        )

    async def watch(self, game: str, token: str | None = None) -> None:
        """Follows a game as a spectator, or with a caster's token as its caster, and catches up."""
        await self._session.start_following(Following("watch", game, token))

    async def read(self, game: str, token: str | None = None, *, seat: int | None = None) -> None:
        """Follows as a spectator who may export and review what a seat may, and leaves the seat to whoever has it."""
        await self._session.start_following(Following("read", game, token, seat))

    async def reconnect(self) -> None:
        """Opens a new socket now, and goes on from the last batch seen."""
        await self._session.reconnect()

    async def wait(self) -> Decision | None:
        """Follows the game until this seat can answer a decision, or gives None once it is over."""
        await self._session.until(lambda: self.view.over or (self._session.seen.asked and not self.view.on_hold))
        return self.view.decision

    async def next_game(self) -> bool:
        """Waits for this game to end, and moves to the next of its match or to its rematch. False if there is none."""
        session = self._session
        await session.until(lambda: self.view.over)
        await session.until(lambda: self.table.match is None or self.table.match.over or self.table.next)
        following, upcoming = session.following, self.table.next
        if following is None or upcoming is None:
            return False
        # A caster's token is for one game.
        token = None if following.message == "watch" else following.token
        session.forget()
        session.following, session.seen.commitment = (
            Following(following.message, upcoming.game, token, following.seat),
            upcoming.commitment,
        )
        await session.persist(session.reconnect)
        return True

    async def export(self, view: Literal["public", "seat", "caster", "record"], seat: int | None = None) -> bytes:
        """A replay file. The whole `record`, or any `seat`, is for a judge, and for players once the match is over."""

        async def attempt() -> bytes:
            await self._session.connection.send("export", view=view, seat=seat)
            pieces = [await self._session.next(replies.Exported)]
            while not pieces[-1].last:
                pieces.append(await self._session.next(replies.Exported))
            return "".join(piece.text for piece in pieces).encode()

        return await self._session.persist(attempt)

    async def verify(self) -> replies.Verified:
        """The server's own check of the whole record. To trust no server, export it for `rebound verify`."""
        return await self._session.ask(replies.Verified, "verify")

    async def explain(self, card: str) -> replies.Explained:
        """What happened to each copy of a card, as far as this client may know."""
        return await self._session.ask(replies.Explained, "explain", card=card)

    async def fork(self, seq: int, *, reshuffle: bool = False, bots: Sequence[int] = ()) -> replies.Forked:
        """Makes a new game from the last grant of priority up to batch `seq` of this finished one."""
        terms: dict[str, Any] = {"seq": seq, "reshuffle": reshuffle} | ({"bots": list(bots)} if bots else {})
        return await self._session.ask(replies.Forked, "fork", repeatable=False, **terms)
