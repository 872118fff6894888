"""Reading a game from the log into memory."""

import logging
from functools import lru_cache, partial
from sys import intern
from typing import Final, NamedTuple, TypeVar, cast

from events.batches import SealedBatch
from events.log import Damaged, Keys, Seat, Store
from events.log.damage import check_end
from events.state import GameState
from events.values import PrintedCard, Traits
from events.vocabulary import Event
from server.limits import Limits
from server.rules.core.catalogue import Catalogue
from server.rules.core.chance import Chance
from server.rules.projector.anchors import AnchoredLog
from server.rules.projector.projector import Projector, Refused
from server.rules.projector.recovery import recover
from server.tables.hosting.services import Services
from server.tables.hosting.workers import Workload
from server.tables.storage.broadcast_delay import BroadcastDelay
from server.tables.storage.game_log import GameLog, history, line_bytes, room_taken
from server.tables.storage.match_score import MatchScore, read_match_score
from server.tables.storage.notes import Notes
from server.tables.storage.repeats import Repeats

Shared = TypeVar("Shared", PrintedCard, Traits)

_VALUES_KEPT: Final = 8192

logger = logging.getLogger("rebound")


class Loaded(NamedTuple):
    """A game whose `events` are all in the log, up to `last`."""

    keys: Keys
    match_score: MatchScore
    seats: list[Seat]
    notes: Notes
    projector: Projector
    last: SealedBatch
    events: int
    delay: BroadcastDelay
    game_log: GameLog
    repeats: Repeats


def unknown_game() -> Refused:
    return Refused("unknown_game", "There is no such game on this server.")


async def load(services: Services, game: str, epoch: int | None) -> Loaded:
    """With no `epoch`, the game is not this server's, and nothing is written."""
    try:
        return await _load(services, game, epoch)
    except Damaged as damage:
        if services.cluster and epoch:
            # So that every node can say why, where one that asked its owner could not.
            await services.cluster.release({game: epoch})
        raise refusal_for(damage) from None


def refusal_for(damage: Damaged) -> Refused:
    """The operator is told too."""
    logger.error("A game is damaged.", extra={"game": damage.game, "error": str(damage)})
    return Refused("damaged_game", str(damage))


async def _load(services: Services, game: str, epoch: int | None) -> Loaded:
    keys, match_score, seats, notes, last = await services.log.read(lambda store: _all_but_history(store, game))
    # Recovery needs only the last anchor and what followed, so the rest is folded away as each page arrives.
    log, repeats, events, file_bytes = AnchoredLog(), Repeats(), 0, 0
    delay = BroadcastDelay(match_score.summary.terms.delay, last)
    async for page in history(services, game):
        events += await services.workers.run(partial(_fold, page, log, repeats, delay, services.limits))
        last, file_bytes = page[-1], file_bytes + sum(map(line_bytes, page))
        delay.skip_to(services.time.now())
    check_end(match_score.summary, keys.secret, last)
    # The table does not inherit this, since compiling its cards makes any game look heavy.
    workload = Workload(services.workers, len(log.anchor.battlefield))
    projector, news = await workload.run(partial(_recover_compactly, services.catalogue, Chance(keys.secret), log))
    game_log = GameLog(services, game, keys.secret, last, epoch or 0, file_bytes)
    if news and epoch is not None:
        (last,), time = await game_log.commit([news], projector.state.turn)
        repeats.follow(news, room_taken(line_bytes(last), services.limits))
        delay.hold(last, time, log.anchor.started)
        delay.skip_to(time)
        match_score = await services.log.read(lambda store: read_match_score(store, game))
    if not (projector.started or projector.state.over):
        for seat in seats:
            if seat.status == "taken" and seat.deck is not None:
                projector.hold_deck(seat.number, seat.deck.main, seat.deck.sideboard)
    return Loaded(keys, match_score, seats, notes, projector, last, events + len(news), delay, game_log, repeats)


def _fold(page: list[SealedBatch], log: AnchoredLog, repeats: Repeats, delay: BroadcastDelay, limits: Limits) -> int:
    """Tells how many events it had."""
    events = 0
    for sealed in page:
        batch = sealed.open()
        events += len(batch.events)
        log.extend(batch.events)
        repeats.follow(batch.events, room_taken(line_bytes(sealed), limits))
        delay.hold(sealed, batch.time, log.anchor.started)
    return events


def _recover_compactly(catalogue: Catalogue, chance: Chance, log: AnchoredLog) -> tuple[Projector, list[Event]]:
    projector, news = recover(catalogue, chance, log)
    compact(projector.state)
    return projector, news


def _all_but_history(store: Store, game: str) -> tuple[Keys, MatchScore, list[Seat], Notes, SealedBatch]:
    """Of the batches, only the first."""
    if (keys := store.keys(game)) is None:
        raise unknown_game()
    if not (first := store.batches(game, limit=1)):
        raise Damaged(game, "its batches are missing")
    return keys, read_match_score(store, game), store.seats(game), Notes(store.notes(game)), first[0]


def compact(state: GameState) -> None:
    """Swaps frozen values for equal ones that other objects and games hold already. The state stays equal.

    One that was read from the log has its own copy of every name and trait, which is most of its memory.
    """
    for key, printed in state.cards.items():
        state.cards[key] = _shared(printed)
    for each in (*state.objects.values(), *state.memory.last_known.values()):
        each.card, each.definition, each.traits = intern(each.card), intern(each.definition), _shared(each.traits)


def _shared(value: Shared) -> Shared:
    return cast(Shared, _first_equal_to(value))


@lru_cache(maxsize=_VALUES_KEPT)
def _first_equal_to(value: PrintedCard | Traits) -> PrintedCard | Traits:
    return value
