"""Tables whose seats are reserved: the later games of a match, a rematch, and an organiser's tables.

Each game has a secret of its own, so its players say that they are ready, with new entropy, after seeing its
commitment. They enter the log together, which keeps each in the same seat.
"""

from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial

from msgspec.structs import replace

from events.log import Deck, Seat, new_game_id
from events.log.notes import Absent, Muted
from events.values import Terms
from server.rules.projector.projector import Refused
from server.tables.storage.blocks import blocks_at
from server.tables.storage.creating import Plan, open_table, sit
from server.tables.table.signatures import signed_for
from server.tables.table.table import Table


async def ready(
    table: Table, number: int, deck: Deck | None, entropy: str, key: str | None = None, signature: str | None = None
) -> None:
    """Until the game starts, a player may say so again, with another deck. Whoever does gives the seat its key."""
    async with table.locked():
        seat = replace(table.seats[number], deck=deck_to_play(table, number, deck), entropy=entropy, status="ready")
        seat = signed_for(table, seat, key, signature)
        # An organiser may pair those who would not sit down together.
        blocks = await blocks_at(table.services, (table.seats | {number: seat}).values())
        await table.commit((), [seat], [Muted(*pair, True) for pair in sorted(blocks - table.notes.mutes)])


def deck_to_play(table: Table, number: int, deck: Deck | None) -> Deck:
    """With no deck, the player keeps the last one."""
    seat = table.seats[number]
    if table.projector.state.over:
        raise Refused("game_over", "This game is over.")
    if seat.status == "taken":
        raise Refused("already_seated", "Your deck is in this game already.")
    if deck is None:
        if seat.deck is None:
            raise Refused("bad_deck", "Send a deck: this is your first game at this table.")
        return seat.deck
    if table.notes.event is not None and table.terms.number == 1:
        if seat.deck is None or _parts(deck) != _parts(seat.deck):
            raise Refused("bad_deck", "A match starts with the deck that you registered. Get ready without one.")
        return seat.deck
    if seat.deck is not None and table.terms.number > 1:
        _require_same_cards(seat.deck, deck)
    return deck


def may_start(table: Table) -> bool:
    state, ready = table.projector.state, sum(seat.status == "ready" for seat in table.seats.values())
    return not state.on_hold and (ready == state.seats or table.sideboarding_left() == 0)


async def start(table: Table, absent: tuple[int, ...] = ()) -> None:
    """A larger table need not wait for seats that are `absent`: they sit down and concede."""
    if table.terms.judged and not absent:
        # The game before may be another node's, which cannot say that a judge was called there.
        await table.reread_match_score()
        if not may_start(table):
            return
    seats = [replace(seat, status="taken") for _, seat in sorted(table.seats.items())]
    events = await table.services.workers.run(lambda: [each for seat in seats for each in sit(table.projector, seat)])
    for number in absent:
        events += await table.services.workers.run(partial(table.projector.concede, number))
    await table.commit(events, seats, [Absent(absent)] if absent else [])


async def open_next(table: Table) -> None:
    state = table.projector.state
    # 103.1: the loser chooses who starts, and after a draw whoever chose before.
    chooser = 1 - state.winners[0] if len(state.winners) == 1 else state.chooser
    terms = replace(table.terms, number=table.terms.number + 1, chooser=chooser)
    await _open_following(table, terms, _holders(table))


async def rematch(table: Table, recheck_bot: Callable[[Seat], Awaitable[Seat]]) -> None:
    """Opens a table for the same players, unless one of them has already."""
    async with table.locked():
        if not table.match_score.after.over:
            raise Refused("not_finished", "A rematch can be asked for in the last game of a match, once it is over.")
        if not table.projector.started:
            raise Refused("not_started", "This game was never played. Make a new table.")
        if table.match_score.summary.pairing is not None:
            raise Refused("no_rematch", "An organiser's table has no rematch. Make a new table.")
        if table.match_score.next is None:
            if await blocks_at(table.services, table.seats.values()):
                raise Refused("blocked", "One of the players has blocked another, so there is no rematch.")
            holders = [seat if seat.bot is None else await recheck_bot(seat) for seat in _holders(table)]
            await _open_following(table, replace(table.terms, match=None, number=1, chooser=None), holders)


def _holders(table: Table) -> list[Seat]:
    state = table.projector.state
    return [
        replace(
            seat,
            deck=seat.deck or Deck(state.players[number].deck, state.players[number].sideboard),
            entropy="",
            signature="",
            status="reserved" if seat.bot is None else "ready",
        )
        for number, seat in sorted(table.seats.items())
    ]


async def _open_following(table: Table, terms: Terms, holders: list[Seat]) -> None:
    state = table.projector.state
    pairing = table.match_score.summary.pairing
    # Version 1 did not log whether `auto_pass` was chosen, so after one of its games it counts as left out.
    auto_pass = None if state.auto_pass and state.blind is not False else state.auto_pass
    plan = Plan(
        state.seats, state.format, auto_pass, terms, holders, None, table.game, pairing, table.notes.for_the_next_game()
    )
    await open_table(table.services, new_game_id(), plan)
    await table.reread_match_score()


def _require_same_cards(registered: Deck, offered: Deck) -> None:
    """100.4: between games, cards move only between the deck and the sideboard."""
    had, has = _cards(registered), _cards(offered)
    changes = [f"{name} ({has[name]}, not {had[name]})" for name in sorted(had | has) if had[name] != has[name]]
    if changes:
        raise Refused("bad_deck", f"Deck and sideboard together must stay the same in a match: {'; '.join(changes)}.")


def _cards(deck: Deck) -> Counter[str]:
    return Counter(entry.name for entry in (*deck.main, *deck.sideboard) for _ in range(entry.count))


def _parts(deck: Deck) -> tuple[Counter[str], Counter[str]]:
    return _cards(Deck(deck.main)), _cards(Deck(deck.sideboard))
