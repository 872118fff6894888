"""What an event's organiser and its players ask for."""

import asyncio
import multiprocessing
from collections.abc import AsyncIterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Final

from events.fairness import commitment_to
from events.log import Deck, Judge, derived_token, hash_token, new_secret
from events.views import JUDGE
from server.rules.projector.projector import Refused
from server.tables.registry import Registry
from server.tables.requests.exports import replay_pieces
from server.tables.requests.judges import assign
from server.tables.tournaments import rounds
from server.tables.tournaments.director import Director
from server.tables.tournaments.event_log import EventLog
from server.tournaments import archive, entries
from server.tournaments.allowed import match_at, require_next_round
from server.tournaments.pairing import next_round
from server.tournaments.results import MatchResult, Reason, leader
from server.tournaments.state import Tournament

# The matching holds the interpreter's lock, so for more players than this a thread would stall every game.
_MOST_FOR_A_THREAD: Final = 64


async def create(director: Director, organiser: Judge, token: str, terms: entries.EventTerms) -> EventLog:
    """Its id follows from the token and the name, so the same request gives the same event."""
    new = EventLog(director.services, derived_token(token.encode(), "event", terms.name)[:20])
    new.secret = new_secret()
    await new.append(entries.Opened(terms, commitment_to(new.secret), organiser.name, organiser.token_hash))
    log = await director.find(new.event)
    if log.state.terms != terms or log.state.finished:
        raise Refused("event_exists", "You have made another event of that name. Choose a new one.")
    return log


async def register(log: EventLog, name: str, deck: Deck, entropy: str, key: str, consents: bool) -> str:
    """Gives the player's token, which is also that of each of their seats. The same `key` gives the same token."""
    token = derived_token(log.secret, "player", key)
    entry = entries.Registered(name.strip(), hash_token(token), deck, entropy, consents)
    await log.change(lambda state: None if state.player_with(entry.token_hash) else entry)
    return token


async def consent(director: Director, log: EventLog, player: str, consents: bool) -> None:
    entry = entries.ConsentChanged(player, consents)
    await log.change(lambda state: None if state.consents(player) == consents else entry)
    director.casters.check(log.event, log.state)


async def start_round(director: Director, log: EventLog, number: int) -> None:
    async def pair(state: Tournament) -> entries.Paired | None:
        if number == len(state.rounds):
            return None
        if number != len(state.rounds) + 1:
            raise Refused("not_now", f"The next round is round {len(state.rounds) + 1}.")
        require_next_round(state)
        if len(state.players) <= _MOST_FOR_A_THREAD:
            return await asyncio.to_thread(next_round, state, log.secret)
        return await asyncio.to_thread(_pair_in_a_process, state, log.secret)

    await director.tend(log)
    await log.change(pair)
    await director.tend(log)


def _pair_in_a_process(state: Tournament, secret: bytes) -> entries.Paired:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(next_round, state, secret).result()


async def extend(log: EventLog, milliseconds: int) -> None:
    def decide(state: Tournament) -> entries.Extended:
        ends_at = state.deadlines(state.rounds[-1])[1] if state.rounds else None
        if ends_at is not None and log.services.time.now() >= ends_at:
            raise Refused("not_now", "Time has been called.")
        return entries.Extended(milliseconds)

    await log.change(decide)


async def correct(
    log: EventLog, round: int, table: int, wins: Sequence[int], draws: int, absent: Sequence[int], reason: str
) -> None:
    """With no games given, the one player who is not `absent` wins by default."""
    seats, needed = range(len(match_at(log.state, round, table).players)), log.state.terms.table.best_of // 2 + 1
    present = [seat for seat in seats if seat not in absent]
    if not (wins or absent or draws):
        raise Refused("bad_result", "Give the games that each player won, the drawn games, or who is absent.")
    wins = tuple(wins or (needed * (present == [seat]) for seat in seats))
    if max(wins) > needed or wins.count(needed) > 1:
        raise Refused("bad_result", f"A match here ends when one player has won {needed}.")
    if (winner := leader(wins)) in absent:
        raise Refused("bad_result", "A player who is absent cannot win.")
    why: Reason = "no-show" if absent else "drawn" if winner is None else "awarded"
    result = MatchResult(why, wins, draws, winner, tuple(sorted(set(absent))))
    await log.change(lambda _: entries.Corrected(round, table, result, reason))


async def add_judge(log: EventLog, judge: Judge) -> None:
    entry = entries.JudgeAdded(judge.name, judge.token_hash)
    await log.change(lambda state: None if judge.token_hash in state.judges else entry)
    tables = [(number, len(each.matches)) for number, each in enumerate(log.state.rounds, 1)]
    games = [log.first_game(number, table + 1) for number, count in tables for table in range(count)]
    await assign(log.services, judge.token_hash, games)


async def finish(director: Director, log: EventLog, *, early: bool) -> None:
    async def decide(state: Tournament) -> entries.Finished | None:
        if state.finished:
            return None
        if not (early or state.played_out):
            raise Refused("not_now", "This event has more to play. To end it with no winner, finish it early.")
        games = [
            game
            for number in range(1, len(state.rounds) + 1)
            for match in (
                await log.services.log.read(partial(rounds.read_matches, name=log.round_name(number)))
            ).values()
            for game in match
        ]
        if all(each.over for each in state.rounds) and any(game.ending is None for game in games):
            raise Refused("not_now", "A table is still being closed. Try again in a moment.")
        return entries.Finished(state.winner, log.secret, tuple(game.game for game in games))

    await director.tend(log)
    await log.change(decide)


async def archive_pieces(log: EventLog, registry: Registry) -> AsyncIterator[str]:
    if (finished := log.state.finished) is None:
        raise Refused("not_finished", "The archive holds the secret and every deck, so it is kept until the end.")
    [(_, _, key, signature)], after = await log.page(log.chain.seq - 1), 0
    header = archive.Header("rebound-event", 1, log.event, log.chain.seq, key or "", signature or "")
    yield archive.header_line(header).decode()
    while page := await log.page(after):
        yield archive.log_lines(each.sealed for each in page).decode()
        after += len(page)
    for game in finished.games:
        yield archive.record_mark(game).decode()
        async for piece in replay_pieces(await registry.peek(game), JUDGE):
            yield piece
