"""What an organiser's commands share. They go through a running server, which may be on another machine."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Annotated, Final, TypeVar

import typer

from server.cli.common import fail
from server.cli.site_urls import Site

if TYPE_CHECKING:
    from server.client import Client

T = TypeVar("T")

LOCAL: Final = "http://127.0.0.1:8000"

ServerOption = Annotated[
    str, typer.Option(envvar="REBOUND_PUBLIC_URL", metavar="URL", help="The server, as the players reach it.")
]
TokenOption = Annotated[
    str,
    typer.Option("--token", envvar="REBOUND_JUDGE_TOKEN", metavar="TOKEN", help="From `rebound judge issue`."),
]
BestOfOption = Annotated[int, typer.Option(metavar="N", help="1, 3 or 5. Larger tables play one game.")]
BankOption = Annotated[int, typer.Option(metavar="MINUTES", min=0, help="Each player's, a game. 0 is no clock.")]
FreeOption = Annotated[int, typer.Option(metavar="SECONDS", min=0, help="Of each decision, not charged.")]
IdleOption = Annotated[int, typer.Option(metavar="MINUTES", min=1, help="The most that one decision may take.")]
DelayOption = Annotated[int, typer.Option(metavar="SECONDS", min=0, max=3600, help="Holds spectators back.")]
ListedOption = Annotated[bool, typer.Option("--listed", help="Show the tables in the lobby.")]
ByHandOption = Annotated[bool, typer.Option("--by-hand", help="Let unsupported cards be played by hand.")]


def ask(site: Site, question: Callable[["Client"], Awaitable[T]]) -> T:
    import asyncio

    from server.client import ServerError, ServerMisbehaved, connect

    async def answer() -> T:
        async with connect(site.websocket, patience=0) as client:
            return await question(client)

    try:
        return asyncio.run(answer())
    except (ServerError, ServerMisbehaved) as error:
        fail(f"{site.url}: {error}")
    except UnicodeError:
        fail("The name, the token or the address is not valid text.")
