"""A seat's inputs to its game. One that closes a decision is charged to the seat's clock."""

from collections.abc import Callable, Sequence
from typing import Final

from events.log.notes import Note
from events.vocabulary import Event
from server.rules.projector.projector import Projector, Refused
from server.tables.table.table import Table

# Whoever has thought for this many milliseconds will not notice a beat. A program that answers at once would.
_UNHURRIED: Final = 500


async def answer(table: Table, seat: int, decision: int, choice: Sequence[str]) -> None:
    """Answers that arrive together are all read, then all played, then all sealed, which suits a processor's cache."""
    services, arrived = table.services, table.services.time.steady()
    services.spare_time.note_an_answer()
    if arrived - table.last_moved >= _UNHURRIED:
        await services.beat.wait()
    await act(
        table, lambda rules: [*_charge(table, seat, decision, choice, arrived), *rules.answer(seat, decision, choice)]
    )


async def cancel(table: Table, seat: int, decision: int) -> None:
    async with table.locked():
        asked, turn, now = table.projector.state.decision, table.projector.state.turn, table.services.time.steady()
        # A cancel moves nothing on and needs no opponent, so a player could fill the log with them alone.
        if not table.cancels.allows((seat, turn), now):
            raise Refused("rate_limited", f"In one turn a seat may cancel {table.cancels.most} times a minute.")

        def move() -> list[Event]:
            spent = _charge(table, seat, decision, asked.default, now) if asked and asked.cancellable else []
            return [*spent, *table.projector.cancel(seat, decision)]

        await table.commit(await table.services.workers.run(move))


async def pass_turn(table: Table, seat: int, decision: int) -> None:
    async with table.locked():
        asked, now = table.projector.state.decision, table.services.time.steady()
        spent = _charge(table, seat, decision, asked.default, now) if asked and asked.kind == "priority" else []
        events = await table.services.workers.run(lambda: table.projector.pass_turn(seat, decision))
        await table.commit([*spent, *events])


async def act(table: Table, move: Callable[[Projector], list[Event]], notes: Sequence[Note] = ()) -> None:
    async with table.locked():
        await table.commit(await table.services.workers.run(lambda: move(table.projector)), notes=notes)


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
