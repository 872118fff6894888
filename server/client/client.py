import logging
import secrets
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Final
from urllib.parse import parse_qsl, urlsplit

from events import Batch, Decision
from events.values import Clock
from server.client.by_hand import ByHand
from server.client.errors import ServerError
from server.client.identity import Identity
from server.client.judging import Judging
from server.client.passing import Passing
from server.client.player import Player
from server.client.session import Following, Session
from server.client.tournaments import Events
from server.client.values import HostedBot, Invitation, Receipt, card_names, refusals
from server.protocol import replies

if TYPE_CHECKING:
    from server.bots import Bot

_LOGGER: Final = logging.getLogger("server.client")


@asynccontextmanager
async def connect(
    url: str,
    on_batch: Callable[[Batch], object] | None = None,
    *,
    on_chat: Callable[[replies.Chat], object] | None = None,
    patience: float = 60,
    wait: bool = False,
    identity: Identity | None = None,
) -> AsyncIterator["Client"]:
    """Opens a socket to a `ws://…/ws` address. If it is lost, the client reconnects for up to `patience` seconds.

    With `wait`, it is as patient for the first connection. Without an `identity`, it plays as a guest.
    """
    session = Session(url, patience, on_batch, on_chat, identity)
    await (session.persist(session.open) if wait else session.open())
    try:
        yield Client(session)
    finally:
        await session.connection.close()


class Client(Player):
    """Follows one game. It reads only while one of its methods is awaited, so await one at a time."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.passing, self.judging, self.events = Passing(session), Judging(session), Events(session)
        self.by_hand = ByHand(session)

    @property
    def seat(self) -> int | None:
        return self._session.seen.seat

    @property
    def prompt(self) -> str | None:
        """The question that this seat must answer, in words."""
        asked = self._session.seen.asked
        return None if asked is None else asked.prompt

    @property
    def labels(self) -> Mapping[str, str]:
        """The words for each option of that question, by id."""
        asked = self._session.seen.asked
        return {} if asked is None else {option.id: option.label for option in asked.options}

    async def create(
        self,
        seats: int = 2,
        format: str = "freeform",
        *,
        bots: Sequence[HostedBot] = (),
        auto_pass: bool | None = None,
        listed: bool = False,
        clock: Clock | None = None,
        delay: int = 0,
        best_of: int = 1,
        judge: str | None = None,
        allow: Sequence[str] = (),
        ban: Sequence[str] = (),
        guests: bool = True,
        spectators: bool = True,
        by_hand: bool = False,
    ) -> Invitation:
        """Makes a table, without sitting at it. `judge` is a judge's token. `allow` and `ban` name cards."""
        created = await self._session.ask(
            replies.Created,
            "create",
            seats=seats,
            format=format,
            bots=list(bots),
            listed=listed,
            clock=clock,
            delay=delay,
            best_of=best_of,
            judge=judge,
            allow=card_names(allow),
            ban=card_names(ban),
            **refusals(guests, spectators),
            **({"by_hand": True} if by_hand else {}),
            **({} if auto_pass is None else {"auto_pass": auto_pass}),
        )
        _warn_of(created.notes)
        return Invitation(created.game, created.invite, created.commitment)

    async def join(
        self, table: Invitation | replies.Listing, name: str, deck: str, *, entropy: str | None = None
    ) -> Sequence[replies.DeckProblem]:
        """Takes a seat, and checks that the log holds the commitment and this entropy. Gives the decklist's notes."""
        session, entropy = self._session, secrets.token_hex(16) if entropy is None else entropy
        invite = table.invite if isinstance(table, Invitation) else None
        key = secrets.token_hex(16)
        place = table.game, table.commitment, name
        joined = await session.sit(
            replies.Joined,
            "join",
            place,
            game=table.game,
            invite=invite,
            name=name,
            deck=deck,
            entropy=entropy,
            key=key,
        )
        seen = session.seen
        session.following = Following("resume", table.game, joined.token)
        seen.seat, seen.commitment, seen.entropy = joined.seat, table.commitment, entropy
        await session.until(lambda: seen.synced and seen.sits_with_own_entropy)
        _warn_of(joined.notes)
        return joined.notes

    async def resume(
        self, game: str, token: str | None = None, commitment: str | None = None, *, seat: int | None = None
    ) -> None:
        """Comes back to a seat, or to one that is reserved, and catches up. A seat of one's own key needs no token."""
        if self._session.following is None:
            self._session.seen.commitment = commitment
        await self._session.start_following(Following("resume", game, token, seat))

    async def resume_link(self, link: str) -> None:
        """The same, from the link that an organiser gave out. It goes on to the latest game of the match."""
        fields = dict(parse_qsl(urlsplit(link).fragment))
        if not fields.keys() >= {"game", "token"}:
            raise ValueError("A seat's link has its game and token after the #.")
        await self.resume(fields["game"], fields["token"], fields.get("commitment"))
        while self.view.over and await self.next_game():
            pass

    async def ready(self, deck: str | None = None, *, entropy: str | None = None) -> Sequence[replies.DeckProblem]:
        """Takes a reserved seat, with this decklist or else the last one, and gives the decklist's notes."""
        notes: Sequence[replies.DeckProblem] = ()
        entropy = secrets.token_hex(16) if entropy is None else entropy
        try:
            name = next((each.name for each in self.table.reserved if each.seat == self.seat), "")
            place = self.game or "", self.view.commitment, name
            notes = (await self._session.sit(replies.Readied, "ready", place, deck=deck, entropy=entropy)).notes
        except ServerError as error:
            # The game may have started while the connection was lost, with this message or without it.
            players = self.view.players
            if error.code != "already_seated" or not any(player.entropy == entropy for player in players):
                raise
        self._session.seen.promise_entropy(entropy)
        _warn_of(notes)
        return notes

    async def leave(self) -> None:
        """Gives up the seat before its game starts. The client can then follow another game."""
        await self._session.do("leave")
        self._session.forget()

    async def rematch(self) -> None:
        """Once the match is over, moves to a new table for the same players, at which each must be `ready`."""
        await self._session.do("rematch", repeatable=True)
        await self.next_game()

    async def answer(self, decision: Decision, choice: Sequence[str], *, review: bool = False) -> None:
        """Returns once the answer is in the log. With `review`, any payment that it leads to is shown first."""
        more = {"review": True} if review else {}
        await self._session.close_decision("answer", decision.id, choice=list(choice), **more)

    async def suggest_names(self, text: str) -> Sequence[str]:
        """Some card names that begin so. Any card's name answers a `card_name` decision."""
        return (await self._session.ask(replies.NamesSuggested, "suggest_names", text=text)).names

    async def cancel(self, decision: Decision) -> None:
        """Takes back the cast or activation that a cancellable decision belongs to."""
        await self._session.close_decision("cancel", decision.id)

    async def concede(self) -> None:
        await self._session.do("concede")

    async def offer_draw(self) -> None:
        """It is also the way to accept one."""
        await self._session.do("offer_draw")

    async def decline_draw(self) -> None:
        await self._session.do("decline_draw")

    async def call_judge(self, text: str = "", seq: int | None = None) -> None:
        await self._session.do("call_judge", text=text, seq=seq)

    async def say(self, text: str) -> None:
        await self._session.do("say", text=text)

    async def mute(self, seat: int, on: bool = True) -> None:
        await self._session.do("mute", repeatable=True, seat=seat, on=on)

    async def consent_to_caster(self, on: bool = True) -> None:
        await self._session.do("consent_to_caster", repeatable=True, on=on)

    async def caster_token(self) -> str:
        """Needs every player's consent, and replaces any earlier token."""
        return (await self._session.ask(replies.CasterToken, "caster_token")).token

    async def play(self, bot: "Bot") -> None:
        """Lets a bot answer until the game is over. Where its answer is illegal, the default is given instead."""
        refused = None
        while decision := await self._wait_agreeing():
            choice = decision.default if decision.id == refused else bot.choose(self.view, decision)
            try:
                await (self.cancel(decision) if choice is None else self.answer(decision, choice))
            except ServerError as error:
                if error.code in ("illegal_choice", "rate_limited") and decision.id != refused:
                    refused = decision.id
                # A concession, a timeout or a judge can overtake an answer on its way.
                elif error.code not in ("stale_decision", "game_over", "game_too_long", "paused"):
                    raise

    async def _wait_agreeing(self) -> Decision | None:
        """A bot agrees to every proposal."""
        answered = None
        while (proposal := await self.by_hand.next_proposal()) and proposal.id != answered:
            answered = proposal.id
            try:
                await self.by_hand.answer(proposal, agrees=True)
            except ServerError as error:
                if error.code not in ("not_now", "bad_change", "game_over", "rate_limited"):
                    raise
        return await self.wait()

    async def receipt(self) -> Receipt:
        """The server's signature on the latest batch, checked against the hash that this client was shown."""
        signed = await self._session.ask(replies.Receipt, "receipt")
        self._session.seen.check(signed, self.game or "")
        return Receipt(signed.game, signed.seq, signed.hash, signed.key, signed.signature)


def _warn_of(notes: Sequence[replies.DeckProblem]) -> None:
    for note in notes:
        _LOGGER.warning("Decklist%s: %s", "" if note.line is None else f", line {note.line}", note.message)
