"""Reading a game from the log into memory."""

from functools import lru_cache
from sys import intern
from typing import Final, NamedTuple, TypeVar, cast

from events.batches import SealedBatch
from events.log import Keys, Seat, Store
from events.state import GameState
from events.values import PrintedCard, Traits
from server.rules.core.chance import Chance
from server.rules.projector.anchors import AnchoredLog
from server.rules.projector.projector import Projector, Refused
from server.rules.projector.recovery import recover
from server.tables.hosting.services import House
from server.tables.storage.broadcast_delay import Delay
from server.tables.storage.game_log import Ledger, history
from server.tables.storage.match_score import Standing, read_standing
from server.tables.storage.notes import Notebook


class Loaded(NamedTuple):
    """A game whose `events` are all in the log, up to `last`."""

    keys: Keys
    standing: Standing
    seats: list[Seat]
    notebook: Notebook
    projector: Projector
    last: SealedBatch
    events: int
    delay: Delay
    ledger: Ledger


def unknown_game() -> Refused:
    return Refused("unknown_game", "There is no such game on this server.")


async def load(house: House, game: str, epoch: int | None) -> Loaded:
    """With no `epoch`, the game is not this server's, and nothing is written."""
    keys, standing, seats, notebook, last = await house.log.read(lambda store: _all_but_history(store, game))
    # Recovery needs only the last anchor and what followed, so the rest is folded away as each page arrives.
    log, events = AnchoredLog(), 0
    delay = Delay(standing.summary.terms.delay, last)
    async for page in history(house, game):
        for last in page:
            batch = last.open()
            events += len(batch.events)
            log.extend(batch.events)
            delay.hold(last, batch.time, log.anchor.started)
        delay.skip_to(house.time.now())
    projector, news = recover(house.catalogue, Chance(keys.secret), log)
    compact(projector.state)
    ledger = Ledger(house, game, keys.secret, last, epoch or 0)
    if news and epoch is not None:
        (last,), time = await ledger.commit([news], projector.state.turn)
        delay.hold(last, time, log.anchor.started)
        delay.skip_to(time)
        standing = await house.log.read(lambda store: read_standing(store, game))
    if not (projector.started or projector.state.over):
        for seat in seats:
            if seat.status == "taken" and seat.deck is not None:
                projector.hold_deck(seat.number, seat.deck.main, seat.deck.sideboard)
    return Loaded(keys, standing, seats, notebook, projector, last, events + len(news), delay, ledger)


def _all_but_history(store: Store, game: str) -> tuple[Keys, Standing, list[Seat], Notebook, SealedBatch]:
    """Of the batches, only the first."""
    if (keys := store.keys(game)) is None:
        raise unknown_game()
    [first] = store.batches(game, limit=1)
    return keys, read_standing(store, game), store.seats(game), Notebook(store.notes(game)), first


Shared = TypeVar("Shared", PrintedCard, Traits)

_VALUES_KEPT: Final = 8192


def compact(state: GameState) -> None:
    """Swaps frozen values for equal ones that other objects and games hold already. The state stays equal."""
    for key, printed in state.cards.items():
        state.cards[key] = _shared(printed)
    for each in (*state.objects.values(), *state.memory.last_known.values()):
        each.card, each.definition, each.traits = intern(each.card), intern(each.definition), _shared(each.traits)


def _shared(value: Shared) -> Shared:
    return cast(Shared, _first_equal_to(value))


@lru_cache(maxsize=_VALUES_KEPT)
def _first_equal_to(value: PrintedCard | Traits) -> PrintedCard | Traits:
    return value
