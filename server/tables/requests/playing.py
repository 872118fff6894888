"""A seat's inputs to its game. One that closes a decision is charged to the seat's clock."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from events import vocabulary as ev
from events.batches import SealedBatch, Signed
from events.statements import answering
from events.values import Decision
from events.vocabulary import Event
from server.cards.imported.errors import CardDataError
from server.cards.imported.naming import NoSuchName, pick_for_name
from server.cards.imported.store import imported_cards
from server.rules.projector.projector import Projector, Refused
from server.rules.turn.priority import PASS
from server.rules.turn.shortcuts import ACCEPT
from server.tables.storage.game_log import history
from server.tables.table import stalling
from server.tables.table.signatures import Claim
from server.tables.table.table import Table

# Whoever has thought for this many milliseconds will not notice a beat. A program that answers at once would.
_UNHURRIED: Final = 500
_MOST_EVENTS_A_ROUND: Final = 5000
_BATCHES_AT_A_TIME: Final = 10


async def answer(
    table: Table, seat: int, decision: int, choice: Sequence[str], *, review: bool = False, claim: Claim | None = None
) -> None:
    """Answers that arrive together are all read, then all played, then all sealed, which suits a processor's cache."""
    services, arrived = table.services, table.services.time.steady()
    services.spare_time.note_an_answer()
    if arrived - table.last_moved >= _UNHURRIED:
        await services.beat.wait()

    def move() -> tuple[list[Event], Signed | None]:
        rules = table.projector
        picks = _with_names_looked_up(rules.state.decision, seat, choice)
        signed = claim and claim.on(answering(decision, picks, review))
        spent = _charge(table, seat, decision, picks, arrived)
        return [*spent, *rules.answer(seat, decision, picks, review=review)], signed

    async with table.locked():
        events, signed = await table.workload.run(move)
        await table.commit(events, signed=signed)


async def choice_as_logged(table: Table, seat: int, choice: Sequence[str]) -> Sequence[str]:
    async with table.locked():
        return await table.workload.run(partial(_with_names_looked_up, table.projector.state.decision, seat, choice))


def _with_names_looked_up(asked: Decision | None, seat: int, choice: Sequence[str]) -> Sequence[str]:
    """201.4. The rules believe what comes with a name, so that is never the client's word."""
    if asked is None or (asked.kind, asked.seat, len(choice)) != ("card_name", seat, 1):
        return choice
    if any(option.id == choice[0] for option in asked.options):
        return choice
    try:
        with imported_cards() as imported:
            return [pick_for_name(imported, choice[0])]
    except (NoSuchName, CardDataError) as error:
        raise Refused("illegal_choice", str(error)) from None


async def cancel(table: Table, seat: int, decision: int, signed: Signed | None = None) -> None:
    async with table.locked():
        asked, turn, now = table.projector.state.decision, table.projector.state.turn, table.services.time.steady()
        # A cancel moves nothing on and needs no opponent, so a player could fill the log with them alone.
        if not table.cancels.allows((seat, turn), now):
            raise Refused("rate_limited", f"In one turn a seat may cancel {table.cancels.most} times a minute.")

        def move() -> list[Event]:
            spent = _charge(table, seat, decision, asked.default, now) if asked and asked.cancellable else []
            return [*spent, *table.projector.cancel(seat, decision)]

        await table.commit(await table.workload.run(move), signed=signed)


async def pass_turn(table: Table, seat: int, decision: int, signed: Signed | None = None) -> None:
    async with table.locked():
        asked, now = table.projector.state.decision, table.services.time.steady()
        spent = _charge(table, seat, decision, asked.default, now) if asked and asked.kind == "priority" else []
        events = await table.workload.run(lambda: table.projector.pass_turn(seat, decision))
        await table.commit([*spent, *events], signed=signed)


async def repeat(table: Table, seat: int, decision: int, since: int, times: int, signed: Signed | None = None) -> None:
    arrived, rules = table.services.time.steady(), table.projector
    count_aside(table, seat)
    async with table.locked():
        recent = await _recent_events(table)

        def propose() -> list[Event]:
            proposed, shown = rules.proposal(seat, decision, since, times, recent)
            stalling.require_room(table, seat, shown, times)
            return [*_charge(table, seat, decision, [PASS.id], arrived), *rules.propose(proposed)]

        await table.commit(await table.workload.run(propose), signed=signed)


async def _recent_events(table: Table) -> list[Event]:
    """The end of the log, as far back as a round of a loop can begin. A table keeps none of it in memory."""
    events: list[Event] = []
    through = table.followers.last.seq
    while through and len(events) < _MOST_EVENTS_A_ROUND and ev.TurnBegan not in map(type, events):
        after = max(0, through - _BATCHES_AT_A_TIME)
        pages = [page async for page in history(table.services, table.game, after, through)]
        events[:0] = await table.workload.run(partial(_events_of, pages))
        through = after
    return events


def _events_of(pages: list[list[SealedBatch]]) -> list[Event]:
    return [event for page in pages for batch in page for event in batch.open().events]


async def shorten(table: Table, seat: int, decision: int, after: int, signed: Signed | None = None) -> None:
    def cut(rules: Projector) -> list[Event]:
        noted = rules.shorten(seat, decision, after)
        return [
            *noted,
            *_charge(table, seat, decision, [ACCEPT.id], arrived),
            *rules.answer(seat, decision, [ACCEPT.id]),
        ]

    arrived = table.services.time.steady()
    await act(table, cut, signed)


async def act(table: Table, move: Callable[[Projector], list[Event]], signed: Signed | None = None) -> None:
    async with table.locked():
        await table.commit(await table.workload.run(lambda: move(table.projector)), signed=signed)


def count_aside(table: Table, seat: int) -> None:
    """For all that a player can repeat without moving the game on, each of which is written to disk."""
    if not table.asides.allows(seat, table.services.time.steady()):
        raise Refused("rate_limited", f"A seat may send {table.asides.most} such messages a minute. Try again shortly.")


def _charge(table: Table, seat: int, decision: int, choice: Sequence[str], now: int) -> list[Event]:
    """Nothing is charged for a choice that will be refused, since a refusal changes nothing."""
    ending = table.match_score.summary.ending
    if ending is not None and ending.reason == "too_long":
        raise Refused("game_too_long", "This game was ended for having more events than the server allows.")
    charge = table.timer.charge(now)
    if charge is None:
        return []
    table.projector.check_answer(seat, decision, choice)
    return table.projector.note(charge)
