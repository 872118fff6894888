from collections.abc import Sequence

from events import Change
from events.values import Clock
from server.client.session import Following, Session
from server.client.values import card_names, refusals
from server.protocol.replies import Round


class Judging:
    """What a judge's token allows. Each act returns once the view shows it."""

    def __init__(self, session: Session) -> None:
        self._session = session

    async def follow(self, game: str, token: str) -> None:
        """Follows a judged game with nothing hidden, and catches up."""
        await self._session.start_following(Following("judge", game, token))

    async def pause(self) -> None:
        await self._session.do("pause")

    async def unpause(self) -> None:
        await self._session.do("unpause")

    async def add_time(self, seat: int, milliseconds: int) -> None:
        await self._session.do("add_time", seat=seat, milliseconds=milliseconds)

    async def record_ruling(self, text: str) -> None:
        await self._session.do("record_ruling", text=text)

    async def close_call(self, seat: int) -> None:
        await self._session.do("close_call", seat=seat)

    async def award(self, winners: Sequence[int], text: str = "") -> None:
        """With no winners, the game is a draw."""
        await self._session.do("award", winners=list(winners), text=text)

    async def rewind(self, seq: int) -> None:
        """Takes the game back to the last priority up to the end of batch `seq`."""
        await self._session.do("rewind", seq=seq)

    async def correct(self, change: Change, text: str) -> None:
        """Sets the game right, for the reason `text`. Nothing triggers, and nothing replaces it."""
        await self._session.do("correct", change=change, text=text)

    async def create_round(
        self,
        token: str,
        name: str,
        pairings: Sequence[Sequence[str]],
        format: str = "freeform",
        *,
        auto_pass: bool | None = None,
        listed: bool = False,
        clock: Clock | None = None,
        delay: int = 0,
        best_of: int = 1,
        allow: Sequence[str] = (),
        ban: Sequence[str] = (),
        guests: bool = True,
        spectators: bool = True,
        by_hand: bool = False,
    ) -> Round:
        """Makes a judged table for each list of names, and gives each seat's token."""
        return await self._session.ask(
            Round,
            "create_round",
            token=token,
            name=name,
            pairings=[list(players) for players in pairings],
            format=format,
            listed=listed,
            clock=clock,
            delay=delay,
            best_of=best_of,
            allow=card_names(allow),
            ban=card_names(ban),
            **refusals(guests, spectators),
            **({"by_hand": True} if by_hand else {}),
            **({} if auto_pass is None else {"auto_pass": auto_pass}),
        )

    async def show_round(self, token: str, name: str) -> Round:
        return await self._session.ask(Round, "show_round", token=token, name=name)

    async def add_judge(self, token: str, judge: str, *, game: str | None = None, round: str | None = None) -> None:
        """Lets the judge of that name judge a game or a round that the token covers."""
        await self._session.do("add_judge", token=token, judge=judge, game=game, round=round)
