"""`--jobs`: the same work for many items, on several cores."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from itertools import islice
from typing import Annotated, Final, TypeVar

import typer

from server.cli.common import CHECK_FAILED, fail

T = TypeVar("T")
R = TypeVar("R")

JobsOption = Annotated[
    int, typer.Option("-j", "--jobs", min=0, max=256, metavar="N", help="How many processes. 0 is one for each core.")
]
# For each process: enough that one long game keeps no other idle, and few enough to hold in memory.
_AHEAD: Final = 8


def in_order(work: Callable[[T], R], items: Sequence[T], jobs: int) -> Iterator[R]:
    from server.processes import cores, process_pool

    count = min(jobs or cores(), len(items))
    if count <= 1:
        yield from map(work, items)
        return
    pool = process_pool(count)
    submitted = (pool.submit(work, item) for item in items)
    try:
        waiting = deque(islice(submitted, count * _AHEAD))
        while waiting:
            yield waiting.popleft().result()
            waiting += islice(submitted, 1)
    except BrokenExecutor:
        fail("A worker process died. Run it again without --jobs to see why.", CHECK_FAILED)
    finally:
        pool.shutdown(cancel_futures=True)
