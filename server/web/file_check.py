"""Verifying a file that anyone may have sent.

The rules would run whatever cards it holds, so they run in a process of their own, which yields to the server and can
be killed. This module is that process's program too.
"""

import asyncio
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Final

from replays import ReplayError
from replays.reading import ReplayFile
from server.cards import CATALOGUE
from server.judging import verifying
from server.protocol.replies import encode_reply
from server.rules.projector.projector import Refused
from server.web.reviews import unusable, verified

_MOST_MEMORY: Final = 2**30
_UNUSABLE: Final = 2


async def verify_apart(content: bytes, seconds: float) -> bytes:
    """Gives the `verified` frame."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", __name__, str(int(seconds) + 1)),
        cwd=Path(__file__).parents[2],
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,
    )
    try:
        with suppress(TimeoutError):
            output, _ = await asyncio.wait_for(process.communicate(content), seconds)
            if process.returncode == 0:
                return output
            if process.returncode == _UNUSABLE:
                raise Refused("bad_review", output.decode())
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
    raise Refused("bad_review", "The server could not finish checking this file. Run `rebound verify` on it yourself.")


def _confine(seconds: int) -> None:
    """The limit on processor time holds even if the server has died."""
    if sys.platform != "win32":
        import resource

        os.nice(10)
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
        if sys.platform == "linux":
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))


def _main() -> None:
    _confine(int(sys.argv[1]))
    try:
        verdict = verifying.verify(ReplayFile(sys.stdin.buffer.read()), CATALOGUE)
    except ReplayError as error:
        sys.stdout.buffer.write(str(unusable(error)).encode())
        sys.exit(_UNUSABLE)
    sys.stdout.buffer.write(encode_reply(verified(verdict)))


if __name__ == "__main__":
    _main()
