"""A live table's game as a replay file, in pieces that each fit a frame."""

from collections.abc import AsyncIterator, Iterator, Sequence
from functools import partial
from typing import Final

from events.batches import SealedBatch
from events.views import JUDGE, Audience
from replays.writing import record_lines, view_lines
from server.tables.storage.game_log import history
from server.tables.table.table import Table

# At four bytes a character, a piece is still under 64 KiB.
PIECE_CHARS: Final = 16_000


async def replay_pieces(table: Table, audience: Audience) -> AsyncIterator[str]:
    """The game as far as the audience may know it. The caller decides who may have the whole record."""
    last = table.followers.horizon(audience)
    services = table.services
    summary = await services.log.read(lambda store: store.summary(table.game))
    ending = None if summary is None else summary.ending

    def file_of(batches: Sequence[SealedBatch]) -> Iterator[bytes]:
        if audience == JUDGE:
            return record_lines(table.game, batches, table.keys.secret, ending)
        return view_lines(table.game, batches, audience)

    # A header speaks only of the last batch, so the file can be written a page at a time.
    yield next(file_of([last])).decode()
    async for page in history(services, table.game, through=last.seq):
        _header, *lines = await services.workers.run(partial(list[bytes], file_of(page)))
        text = b"".join(lines).decode()
        for start in range(0, len(text), PIECE_CHARS):
            yield text[start : start + PIECE_CHARS]
