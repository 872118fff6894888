"""The end of a round's time, by the tournament rules: five more turns, and no new game."""

from events import vocabulary as ev
from events.log.notes import TimeCalled
from server.tables.table.table import Table
from server.tournaments.results import leader
from server.tournaments.scoring import EXTRA_TURNS, TIME_IS_CALLED


async def call(table: Table, *, knockout: bool) -> None:
    async with table.locked():
        state = table.projector.state
        if state.over or table.notes.time_called:
            return
        if state.started:
            ruling = table.projector.note(ev.RulingRecorded(TIME_IS_CALLED))
            await table.commit(ruling, notes=[TimeCalled(state.turn + EXTRA_TURNS, knockout)])
        else:
            await table.commit((), notes=[TimeCalled(0, knockout)])


def is_due(table: Table) -> bool:
    called, state = table.notes.time_called, table.projector.state
    if called is None or state.over or state.on_hold:
        return False
    if _life_decides(table):
        return state.turn > called.last_turn and _highest_life(table) is not None
    return state.turn > called.last_turn or not state.started


async def enforce(table: Table) -> None:
    if not is_due(table):
        return
    if _life_decides(table) and (seat := _highest_life(table)) is not None:
        await table.commit(table.projector.award([seat], "Time is up, and the highest life wins."))
    else:
        await table.commit(table.projector.abandon("time"))


def _life_decides(table: Table) -> bool:
    """A knockout needs a winner. If life is level too, the game goes on until it is not."""
    called = table.notes.time_called
    return called is not None and called.knockout and leader(table.match_score.before.wins) is None


def _highest_life(table: Table) -> int | None:
    playing = [player for player in table.projector.state.players if player.playing]
    place = leader(tuple(player.life for player in playing)) if playing else None
    return None if place is None else playing[place].seat
