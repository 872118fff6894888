"""`rebound round`: an organiser's commands. They go through a running server, which may be on another machine."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from server.cli.common import JsonOption, fail
from server.cli.deck import AllowOption, BanOption, FormatOption
from server.cli.files import read_text
from server.cli.site_urls import Site, site_of

if TYPE_CHECKING:
    from server.client import Client, Round

_LOCAL: Final = "http://127.0.0.1:8000"

NameArgument = Annotated[str, typer.Argument(metavar="NAME", help='The round\'s name, as "Friday round 1".')]
ServerOption = Annotated[
    str, typer.Option(envvar="REBOUND_PUBLIC_URL", metavar="URL", help="The server, as the players reach it.")
]
TokenOption = Annotated[
    str,
    typer.Option("--token", envvar="REBOUND_JUDGE_TOKEN", metavar="TOKEN", help="From `rebound judge issue`."),
]


def register(app: typer.Typer) -> None:
    group = typer.Typer(no_args_is_help=True, help="Make a round's tables, and follow its results and judge calls.")
    group.command()(create)
    group.command()(show)
    app.add_typer(group, name="round")


def create(
    name: NameArgument,
    file: Annotated[Path, typer.Argument(metavar="FILE", readable=False, help='A line for each table: "Ann, Bob".')],
    token: TokenOption,
    server: ServerOption = _LOCAL,
    format: FormatOption = "constructed",
    allow: AllowOption = None,
    ban: BanOption = None,
    best_of: Annotated[int, typer.Option(metavar="N", help="1, 3 or 5. Larger tables play one game.")] = 3,
    bank: Annotated[int, typer.Option(metavar="MINUTES", min=0, help="Each player's, a game. 0 is no clock.")] = 25,
    free: Annotated[int, typer.Option(metavar="SECONDS", min=0, help="Of each decision, not charged.")] = 5,
    idle: Annotated[int, typer.Option(metavar="MINUTES", min=1, help="The most that one decision may take.")] = 5,
    delay: Annotated[int, typer.Option(metavar="SECONDS", min=0, max=3600, help="Holds spectators back.")] = 0,
    listed: Annotated[bool, typer.Option("--listed", help="Show the tables in the lobby.")] = False,
    judge: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Another judge for this round. Once for each.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Make a judged table for each pairing, and print each seat's link. Run it again to get the same links."""
    from server.cli.round.pairings import MOST_CHARACTERS, BadPairings, read_pairings
    from server.cli.round.printing import print_links
    from server.client import Clock

    site = site_of(server, "--server")
    try:
        pairings = read_pairings(read_text(file, MOST_CHARACTERS, "a round's pairings"))
    except BadPairings as error:
        fail(f"{file}: {error}")
    clock = Clock(bank * 60_000, free * 1000, idle * 60_000) if bank else None
    games = best_of if all(len(players) == 2 for players in pairings) else 1

    async def make(client: "Client") -> "Round":
        made = await client.judging.create_round(
            token,
            name,
            pairings,
            format,
            listed=listed,
            clock=clock,
            delay=delay * 1000,
            best_of=games,
            allow=allow or (),
            ban=ban or (),
        )
        for each in judge or ():
            await client.judging.add_judge(token, each, round=name)
        return made

    print_links(_ask(site, make), site, as_json)


def show(name: NameArgument, token: TokenOption, server: ServerOption = _LOCAL, as_json: JsonOption = False) -> None:
    """List a round's results and its open judge calls."""
    from server.cli.round.printing import print_results

    print_results(_ask(site_of(server, "--server"), lambda client: client.judging.show_round(token, name)), as_json)


def _ask(site: Site, question: Callable[["Client"], Awaitable["Round"]]) -> "Round":
    import asyncio

    from server.client import ServerError, ServerMisbehaved, connect

    async def ask() -> "Round":
        async with connect(site.websocket, patience=0) as client:
            return await question(client)

    try:
        return asyncio.run(ask())
    except (ServerError, ServerMisbehaved) as error:
        fail(f"{site.url}: {error}")
    except UnicodeError:
        fail("The name, the token or the address is not valid text.")
