"""What an event does unasked: it makes its tables, keeps its deadlines, and takes in its results.

Every server of a cluster does all of it. Each step can be repeated, and a table is left to the server that owns it.
"""

import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Final

from msgspec.structs import replace

from events.log import Damaged, GameSummary, LogError, Pairing, Seat
from events.log.matches import score_of
from events.log.notes import InEvent
from events.log.store import SharedStore
from server.rules.projector.projector import Refused
from server.tables.hosting.cluster import Elsewhere
from server.tables.hosting.services import Services
from server.tables.registry import Registry
from server.tables.storage.creating import Plan
from server.tables.table import time_limit
from server.tables.table.table import Unavailable
from server.tables.tournaments import absences, rounds
from server.tables.tournaments.event_log import EventLog
from server.tables.tournaments.streaming import Casters
from server.tournaments import entries
from server.tournaments.state import Tournament

TEND_EVERY: Final = 2000
_FINISHED_IN_MEMORY: Final = 4

logger = logging.getLogger("rebound")


class Director:
    def __init__(self, services: Services, registry: Registry) -> None:
        self.services, self.registry, self.casters = services, registry, Casters()
        self._logs: dict[str, EventLog] = {}
        # The rounds that have all their results, and no game that is still open.
        self._settled: dict[str, set[int]] = {}
        self._cut_off_at: int | None = None

    async def find(self, event: str) -> EventLog:
        """All who ask at once share one reading of the log. The last that was asked for is the last in `_logs`."""
        log = self._logs.pop(event) if event in self._logs else EventLog(self.services, event)
        self._logs[event] = log
        try:
            await log.refresh()
        finally:
            if not log.chain.seq:
                self._logs.pop(event, None)
        return log

    async def start(self) -> None:
        """Before any player is let in. Unless another server has been running, the events have stood still."""
        if await self.services.log.read(lambda store: isinstance(store, SharedStore) and store.leases.any_running()):
            return
        for event in await self.services.log.read(lambda store: store.tournaments.unfinished()):
            with suppress(Refused, Damaged):
                log = await self.find(event)
                await _make_up_for_outage(log, await _last_sign_of_life(log))

    def cut_off(self) -> None:
        """This server has lost its lease."""
        self._cut_off_at = self._cut_off_at or self.services.time.now()

    async def run(self) -> None:
        while True:
            await self.services.time.sleep(TEND_EVERY)
            try:
                await self.tend_all()
            except LogError as error:
                logger.error("Events cannot be run just now.", extra={"error": str(error)})

    async def watch_casters(self) -> None:
        """Apart from the tending, since a revocation on another node must not wait for a large round's tables."""
        while True:
            await self.services.time.sleep(TEND_EVERY)
            for event in self.casters.events:
                with suppress(Refused, LogError):
                    self.casters.check(event, (await self.find(event)).state)

    async def tend_all(self) -> None:
        if self.services.cluster and not self.services.cluster.leased:
            return
        unfinished = await self.services.log.read(lambda store: store.tournaments.unfinished())
        for event in [each for each in self._logs if each not in unfinished][:-_FINISHED_IN_MEMORY]:
            del self._logs[event]
        self._settled = {event: done for event, done in self._settled.items() if event in unfinished}
        since, self._cut_off_at = self._cut_off_at, None
        for event, seq in unfinished.items():
            try:
                log = self._logs.get(event)
                log = log if log and log.chain.seq == seq else await self.find(event)
                if since is not None:
                    await _make_up_for_outage(log, since)
                await self.tend(log)
            except (Refused, LogError) as error:
                logger.error("An event cannot be run just now.", extra={"event": event, "error": str(error)})
            except Exception:
                logger.exception("Running an event failed, and will be tried again.", extra={"event": event})

    async def tend(self, log: EventLog) -> None:
        async with log.tending:
            await self._tend(log)

    async def _tend(self, log: EventLog) -> None:
        settled = self._settled.setdefault(log.event, set())
        for number, round in enumerate(log.state.rounds, 1):
            if number in settled:
                continue
            if not round.seated:
                await _open_tables(log, number)
            matches = await self.services.log.read(partial(rounds.read_matches, name=log.round_name(number)))
            for table, games in matches.items():
                with suppress(Elsewhere, Unavailable, Refused):
                    await self._tend_match(log, number, table, games)
            if round.over and all(score_of(games).over for games in matches.values()):
                settled.add(number)

    async def _tend_match(self, log: EventLog, number: int, table: int, games: Sequence[GameSummary]) -> None:
        state, now, last = log.state, self.services.time.now(), games[-1]
        round = state.rounds[number - 1]
        match = round.matches[table - 1]
        dropped = [seat for seat, player in enumerate(match.players) if player in state.dropped]
        if last.ending is not None and score_of(games).over:
            # A result is news of a game like any other, so it waits for the delay.
            played = any(seat.status == "taken" for seat in games[0].seating)
            if match.result is None and now >= last.ending.time + (last.terms.delay if played else 0):
                read = partial(rounds.read_result, games=games, knockout=round.knockout)
                result = await self.services.log.read(read)
                if result.reason == "no-show" and set(dropped) >= set(result.absent):
                    result = replace(result, reason="forfeit")
                report = entries.Reported(number, table, result, tuple(each.game for each in games))
                await log.change(lambda _: report)
            return
        no_show_at, ends_at = state.deadlines(round)
        late = no_show_at is not None and now >= no_show_at and last.status == "waiting" and len(games) == 1
        if last.ending is not None:
            # Loading it opens the next game, if a crash came between the two.
            await self.registry.get(last.game)
        elif match.result is not None:
            await absences.close(await self.registry.get(last.game))
        else:
            if dropped or late:
                await absences.go_on_without(await self.registry.get(last.game), dropped, wait_is_over=late)
            if ends_at is not None and now >= ends_at:
                await time_limit.call(await self.registry.get(last.game), knockout=round.knockout)


async def _open_tables(log: EventLog, number: int) -> None:
    state, terms, name = log.state, log.state.terms, log.round_name(number)
    round, plans, games = state.rounds[number - 1], {}, list[str | None]()
    # The higher seed has the first seat, and chooses who starts.
    table_terms = replace(terms.table, chooser=0) if round.knockout else terms.table
    for table, match in enumerate(round.matches, 1):
        games.append(game := log.first_game(number, table) if len(match.players) > 1 else None)
        if game is not None:
            holders = [
                Seat(seat, each.player, each.token_hash, deck=each.deck, status="reserved")
                for seat, each in enumerate(state.players[player] for player in match.players)
            ]
            plan = Plan(len(holders), terms.format, terms.auto_pass, table_terms, holders)
            plans[game] = plan._replace(pairing=Pairing(name, table), notes=[InEvent(log.event)])
    await rounds.open_tables(log.services, name, plans, [*state.judges])
    await log.change(lambda _: None if round.seated else entries.TablesOpened(tuple(games)))


async def _last_sign_of_life(log: EventLog) -> int:
    matches = await log.services.log.read(partial(rounds.read_matches, name=log.round_name(len(log.state.rounds))))
    return max([log.chain.time, *(game.active for games in matches.values() for game in games)])


async def _make_up_for_outage(log: EventLog, since: int) -> None:
    """Downtime is charged to nobody. Another server may have made up for it already."""

    def decide(state: Tournament) -> entries.Extended | None:
        lost = log.services.time.now() - since
        for round in state.rounds[-1:]:
            _, ends_at = state.deadlines(round)
            running = round.seated and not round.over and (ends_at is None or since < ends_at)
            if running and round.extended_at <= since and lost > TEND_EVERY:
                return entries.Extended(lost)
        return None

    await log.change(decide)
