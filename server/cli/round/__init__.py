"""`rebound round`: an organiser's commands. They go through a running server, which may be on another machine."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from server.cli.common import JsonOption, fail
from server.cli.deck import AllowOption, BanOption, FormatOption
from server.cli.files import read_text
from server.cli.round.asking import (
    LOCAL,
    BankOption,
    BestOfOption,
    ByHandOption,
    DelayOption,
    FreeOption,
    IdleOption,
    ListedOption,
    ServerOption,
    TokenOption,
    ask,
)
from server.cli.site_urls import site_of

if TYPE_CHECKING:
    from server.client import Client, Round

NameArgument = Annotated[str, typer.Argument(metavar="NAME", help='The round\'s name, as "Friday round 1".')]


def register(app: typer.Typer) -> None:
    group = typer.Typer(no_args_is_help=True, help="Make a round's tables, and follow its results and judge calls.")
    group.command()(create)
    group.command()(show)
    app.add_typer(group, name="round")


def create(
    name: NameArgument,
    file: Annotated[Path, typer.Argument(metavar="FILE", readable=False, help='A line for each table: "Ann, Bob".')],
    token: TokenOption,
    server: ServerOption = LOCAL,
    format: FormatOption = "constructed",
    allow: AllowOption = None,
    ban: BanOption = None,
    best_of: BestOfOption = 3,
    bank: BankOption = 25,
    free: FreeOption = 5,
    idle: IdleOption = 5,
    delay: DelayOption = 0,
    listed: ListedOption = False,
    by_hand: ByHandOption = False,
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
            by_hand=by_hand,
        )
        for each in judge or ():
            await client.judging.add_judge(token, each, round=name)
        return made

    print_links(ask(site, make), site, as_json)


def show(name: NameArgument, token: TokenOption, server: ServerOption = LOCAL, as_json: JsonOption = False) -> None:
    """List a round's results and its open judge calls."""
    from server.cli.round.printing import print_results

    print_results(ask(site_of(server, "--server"), lambda client: client.judging.show_round(token, name)), as_json)
