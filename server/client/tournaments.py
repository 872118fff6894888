import asyncio
import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from typing import Literal, NamedTuple

from server.client.session import Session
from server.protocol.replies import DeckProblem, EventShown, EventToken, Exported
from server.tournaments.report import EventReport


class Registration(NamedTuple):
    """The `token` is the player's for the whole event, and for their seat in each of its games."""

    token: str
    notes: Sequence[DeckProblem]


class Events:
    """Tournaments. `token` is a player's or the organiser's, as the act needs."""

    def __init__(self, session: Session) -> None:
        self._session = session

    async def create(self, token: str, name: str, **terms: object) -> EventReport:
        """`terms` are the fields of the `create_event` message."""
        return (
            await self._session.ask(EventShown, "create_event", repeatable=True, token=token, name=name, **terms)
        ).event

    async def show(self, event: str, token: str | None = None) -> EventShown:
        return await self._session.ask(EventShown, "show_event", event=event, token=token)

    async def refresh(self, shown: EventShown, token: str | None = None) -> EventShown:
        """Gives `shown` itself, and fetches nothing, unless there is news. `token` is the one that it was shown to."""
        asked = {"event": shown.event.id, "token": token, "after": shown.seq}
        return await self._session.ask_for_news(EventShown, "show_event", **asked) or shown

    async def until(self, event: str, holds: Callable[[EventReport], object], every: float = 1) -> EventReport:
        """Looks at the event every so many seconds."""
        shown = await self.show(event)
        while not holds(shown.event):
            await asyncio.sleep(every)
            shown = await self.refresh(shown)
        return shown.event

    async def register(self, event: str, name: str, deck: str, *, consents: bool = False) -> Registration:
        chance = {"key": secrets.token_hex(16), "entropy": secrets.token_hex(16)}
        fields = {"event": event, "name": name, "deck": deck, "consents": consents, **chance}
        entered = await self._session.ask(EventToken, "register", repeatable=True, **fields)
        return Registration(entered.token, entered.notes)

    async def pairings(self, event: str, token: str, every: float = 1) -> AsyncIterator[str]:
        """The first game of each match that this player has to play, until they drop or the event is played out."""
        last, shown = None, await self.show(event, token)
        while shown.you and not shown.you.dropped:
            if shown.event.played_out or shown.event.finished:
                return
            matches = (match for each in shown.event.rounds[-1:] for match in each.matches if not match.result)
            game = next((game for each in matches if shown.you.name in each.players for game in each.games), last)
            if game is not None and game != last:
                yield (last := game)
            else:
                await asyncio.sleep(every)
            shown = await self.refresh(shown, token)

    async def consent(self, event: str, token: str, on: bool = True) -> None:
        await self._session.do("consent_to_stream", repeatable=True, event=event, token=token, on=on)

    async def drop(
        self, event: str, token: str, player: str | None = None, *, disqualify: bool = False, reason: str = ""
    ) -> None:
        await self._session.do("drop", event=event, token=token, player=player, disqualify=disqualify, reason=reason)

    async def start_round(self, event: str, token: str, round: int) -> None:
        await self._session.do("start_round", repeatable=True, event=event, token=token, round=round)

    async def extend_round(self, event: str, token: str, milliseconds: int) -> None:
        await self._session.do("extend_round", event=event, token=token, milliseconds=milliseconds)

    async def correct(
        self,
        event: str,
        token: str,
        round: int,
        table: int,
        reason: str,
        *,
        wins: Sequence[int] = (),
        draws: int = 0,
        absent: Sequence[int] = (),
    ) -> None:
        result = {"wins": list(wins), "draws": draws, "absent": list(absent), "reason": reason}
        place = {"event": event, "token": token, "round": round, "table": table}
        await self._session.do("correct_result", repeatable=True, **place, **result)

    async def add_judge(self, event: str, token: str, judge: str) -> None:
        await self._session.do("add_event_judge", repeatable=True, event=event, token=token, judge=judge)

    async def feature(self, event: str, token: str, table: int) -> None:
        await self._session.do("feature_table", repeatable=True, event=event, token=token, table=table)

    async def issue_caster_token(self, event: str, token: str) -> str:
        """It replaces any earlier one."""
        return (await self._session.ask(EventToken, "set_caster", event=event, token=token, on=True)).token

    async def revoke_caster_token(self, event: str, token: str) -> None:
        await self._session.do("set_caster", repeatable=True, event=event, token=token, on=False)

    async def finish(self, event: str, token: str, *, early: bool = False) -> None:
        await self._session.do("finish_event", repeatable=True, event=event, token=token, early=early)

    async def export(
        self, event: str, what: Literal["standings", "matches", "json", "archive"], token: str | None = None
    ) -> AsyncIterator[bytes]:
        """In pieces, since an archive can be large. A lost connection raises `unavailable`."""
        await self._session.connection.send("export_event", event=event, what=what, token=token)
        while not (piece := await self._session.next(Exported)).last:
            yield piece.text.encode()
