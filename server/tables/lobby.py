"""The live list of public tables. It is read from the log, so it does not matter which games are in memory."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from msgspec.structs import replace

from events.log import Damaged, Deck, GameFilter, GameSummary, LogError, Store
from events.log.records import fingerprints
from server.protocol.replies import Listing, Lobby, MyGame, MyGames, Result, encode_reply
from server.protocol.requests.tables import LONGEST_DELAY
from server.tables.hosting.services import Services
from server.tables.storage.match_score import read_match_score
from server.tables.table.signatures import as_logged

_MOST_OF_EACH_KIND: Final = 100
_FINISHED_A_PAGE: Final = 20
_REST_SECONDS: Final = 0.25
_LOOK_AGAIN: Final = 5_000

logger = logging.getLogger("rebound")


class LobbyFeed:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._last_sent: dict[Callable[[bytes], None], bytes] = {}

    def subscribe(self, send: Callable[[bytes], None]) -> None:
        self._last_sent[send] = b""
        self._services.lobby_changed.set()

    def unsubscribe(self, send: Callable[[bytes], None]) -> bool:
        """Whether it was subscribed."""
        return self._last_sent.pop(send, None) is not None

    async def run(self) -> None:
        changed = self._services.lobby_changed
        while True:
            # The end of a delayed game falls due with no commit to announce it.
            alarm = self._services.time.call_later(_LOOK_AGAIN, changed.set)
            await changed.wait()
            alarm.cancel()
            changed.clear()
            if self._last_sent:
                try:
                    await self._publish()
                except LogError as error:
                    logger.error("The lobby cannot be listed.", extra={"error": str(error)})
                # However busy the server is, a client gets only a few lists a second.
                await asyncio.sleep(_REST_SECONDS)

    async def _publish(self) -> None:
        now = self._services.time.now()
        frame = await self._services.log.read(lambda store: encode_reply(Lobby(_public_tables(store, now))))
        for send, last in self._last_sent.items():
            if last != frame:
                self._last_sent[send] = frame
                send(frame)


def look_at(store: Store, game: str, now: int) -> Listing | None:
    """With the result, once spectators may know it."""
    summary = store.summary(game)
    return None if summary is None else _with_result(store, summary, now)


def games_of(store: Store, player: str, skip: int, now: int) -> MyGames:
    """For that player alone, who is held back by no delay."""
    own = GameFilter(fingerprint=player, limit=_MOST_OF_EACH_KIND)
    unfinished = [] if skip else [replace(own, status="playing"), replace(own, status="waiting")]
    finished = store.games(replace(own, status="finished", limit=_FINISHED_A_PAGE + 1, skip=skip), unreadable=[])
    summaries = [each for kind in unfinished for each in store.games(kind, unreadable=[])]
    games: list[MyGame] = []
    # A game may have moved on between two of those readings.
    for summary in {each.game: each for each in (*summaries, *finished[:_FINISHED_A_PAGE])}.values():
        with suppress(Damaged):
            shown = _with_result(store, summary, max(now, summary.active + summary.terms.delay))
            seats = [seat for seat in store.seats(summary.game) if seat.player == player]
            games += [MyGame(shown, seat.number, as_logged(seat.deck or Deck()), summary.active) for seat in seats]
    return MyGames(tuple(games), skip + _FINISHED_A_PAGE if len(finished) > _FINISHED_A_PAGE else None)


def _with_result(store: Store, summary: GameSummary, now: int) -> Listing:
    shown = listing(summary, now)
    if shown.status != "finished" or summary.ending is None:
        return shown
    score = read_match_score(store, summary.game)
    return replace(shown, result=Result(_is_full(summary), summary.ending.winners, score.after, score.next))


def listing(summary: GameSummary, now: int) -> Listing:
    """That a delayed game has ended is news like any other of it."""
    players: list[str | None] = [None] * summary.seats
    for seat in summary.seating:
        players[seat.number] = seat.name
    hidden = _is_full(summary) and summary.ending is not None and now < summary.ending.time + summary.terms.delay
    status = "playing" if hidden else summary.status
    joinable = status == "waiting" and all(seat.status == "taken" for seat in summary.seating)
    return Listing(
        summary.game,
        summary.created,
        summary.format,
        summary.commitment,
        summary.terms,
        tuple(players),
        status,
        joinable,
        keys=fingerprints(summary.seating, summary.seats),
    )


def _is_full(summary: GameSummary) -> bool:
    return sum(seat.status == "taken" for seat in summary.seating) == summary.seats


def _is_deserted(store: Store, summary: GameSummary) -> bool:
    """Everyone who came has left. Until anyone does, a table has one batch of its own and one for each seat."""
    try:
        return (summary.seq or 0) > 1 + len(summary.seating) and all(
            seat.bot is not None or seat.status == "free" for seat in store.seats(summary.game)
        )
    except Damaged:
        return True


def _public_tables(store: Store, now: int) -> tuple[Listing, ...]:
    def games(kind: GameFilter) -> list[GameSummary]:
        return store.games(kind, unreadable=[])

    waiting = games(GameFilter("waiting", listed=True, limit=_MOST_OF_EACH_KIND))
    summaries = [
        *(each for each in waiting if not _is_deserted(store, each)),
        *games(GameFilter("playing", listed=True, limit=_MOST_OF_EACH_KIND)),
        *games(GameFilter(listed=True, ended_since=now - LONGEST_DELAY, delayed=True, limit=_MOST_OF_EACH_KIND)),
    ]
    # A game that follows another would give away that one's end.
    due = {each.game: each for each in summaries if each.previous is None or each.created + each.terms.delay <= now}
    # In an order that does not tell which of the running games have in fact ended.
    listings = sorted((listing(each, now) for each in due.values()), key=lambda each: (-each.created, each.game))
    by_status = ([each for each in listings if each.status == status] for status in ("waiting", "playing"))
    return tuple(each for kind in by_status for each in kind[:_MOST_OF_EACH_KIND])
