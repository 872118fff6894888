"""Filling a log with recorded games, far faster than they could be played into it."""

import time
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import Final, NamedTuple

from benchmarks.harness.processes import SIGNING_KEY
from benchmarks.harness.recording import Recording
from events import vocabulary as ev
from events.batches import Chain
from events.log import Append, Ending, Opening, Seat, hash_token, new_game_id, open_store

# Games take turns to be written, so that each is spread through the log as it is after real play.
_BATCHES_A_TURN: Final = 4


class Stored(NamedTuple):
    game: str
    seq: int


def token_of(seat: int) -> str:
    return f"token-of-seat-{seat}"


def opening_of(recording: Recording) -> Opening:
    return Opening(time.time_ns() // 1_000_000, recording.table.seats, recording.table.format, recording.secret)


def stock(place: Path | str, recordings: Sequence[Recording]) -> list[Stored]:
    stored = [Stored(new_game_id(), len(each.batches)) for each in recordings]
    games = [_appends(each.game, recording) for each, recording in zip(stored, recordings, strict=True)]
    with open_store(place, "serve") as store:
        for turn in zip_longest(*games):
            for refusal in store.append([each for each in turn if each is not None]):
                if refusal is not None:
                    raise refusal
    return stored


def _appends(game: str, recording: Recording) -> Iterator[Append]:
    opening, chain = opening_of(recording), Chain(game, recording.secret)
    seats = tuple(Seat(seat, f"Player {seat + 1}", hash_token(token_of(seat))) for seat in range(opening.seats))
    for first in range(0, len(recording.batches), _BATCHES_A_TURN):
        batches, ending = recording.batches[first : first + _BATCHES_A_TURN], None
        sealed = tuple(chain.seal(events, opening.time) for events in batches)
        if isinstance(end := batches[-1][-1], ev.GameEnded):
            signature = SIGNING_KEY.sign("record", game, chain.seq, chain.head)
            ending = Ending(opening.time, 0, end.winners, end.reason, SIGNING_KEY.public, signature)
        yield Append(game, sealed, None if first else opening, () if first else seats, ending, time=opening.time)
