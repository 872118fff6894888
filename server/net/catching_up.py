"""The batches that a follower has missed. Those who catch up together share the work of reading them."""

from collections.abc import AsyncIterator, Hashable
from functools import partial
from typing import Final
from weakref import WeakValueDictionary

from events.batches import SealedBatch
from events.log.store import PAGE_BATCHES
from events.views import Audience
from server.net.parcels import Parcel
from server.tables.audience.frames import missed_frame
from server.tables.hosting.services import Services
from server.tables.storage.game_log import read_page


class _Page(Parcel):
    __slots__ = ("last",)
    last: int


# A page is kept for as long as any socket is being sent it.
_PAGES: Final[WeakValueDictionary[Hashable, _Page]] = WeakValueDictionary()


async def missed(services: Services, game: str, audience: Audience, after: int, through: int) -> AsyncIterator[Parcel]:
    turns = services.queues[game, audience]

    def page_of(batches: list[SealedBatch]) -> _Page:
        page = _Page((missed_frame(batch, audience) for batch in batches), turns)
        page.last = batches[-1].seq
        return page

    while after < through:
        # Pages end at round numbers, so that those who began at different batches come to share them.
        limit = min(PAGE_BATCHES - after % PAGE_BATCHES, through - after)
        async with turns:
            if (page := _PAGES.get(key := (turns, after, limit))) is None:
                batches = await read_page(services, game, after, limit)
                page = _PAGES[key] = await services.workers.run(partial(page_of, batches))
        yield page
        after = page.last
