"""The organiser's commands."""

import re
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Annotated, Final

import typer

from server.cli.common import JsonOption, fail, print_json
from server.cli.deck import AllowOption, BanOption, FormatOption
from server.cli.round import asking
from server.cli.round.asking import LOCAL, ServerOption, TokenOption, ask
from server.cli.site_urls import site_of

if TYPE_CHECKING:
    from server.client import Client
    from server.client.tournaments import Events
    from server.protocol.replies import EventShown
    from server.tournaments.report import EventReport

_MINUTE: Final = 60_000


def _event_id(text: str) -> str:
    found = re.search(r"(?:event|overlay)=(\w+)", text)
    return found[1] if found else text.strip()


EventArgument = Annotated[str, typer.Argument(metavar="EVENT", callback=_event_id, help="Its id, or its link.")]
AnyToken = Annotated[
    str | None, typer.Option("--token", envvar="REBOUND_JUDGE_TOKEN", metavar="TOKEN", help="A judge's.")
]
TableArgument = Annotated[int, typer.Argument(metavar="TABLE", min=1)]


def create(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The same name and terms give the same event again.")],
    token: TokenOption,
    server: ServerOption = LOCAL,
    format: FormatOption = "constructed",
    allow: AllowOption = None,
    ban: BanOption = None,
    seats: Annotated[int | None, typer.Option(metavar="N", help="2, or 4 for pods, as in Commander.")] = None,
    best_of: asking.BestOfOption = 3,
    rounds: Annotated[int | None, typer.Option(metavar="N", help="Of Swiss. By default, by the field.")] = None,
    cut: Annotated[int | None, typer.Option(metavar="N", help="Into the knockout. By default, by the field.")] = None,
    minutes: Annotated[int, typer.Option(metavar="N", min=0, help="Of each round. 0 is no limit.")] = 50,
    wait: Annotated[int, typer.Option(metavar="MINUTES", min=1, help="Before a no-show loses.")] = 10,
    bank: asking.BankOption = 25,
    free: asking.FreeOption = 5,
    idle: asking.IdleOption = 5,
    delay: asking.DelayOption = 0,
    listed: asking.ListedOption = False,
    by_hand: asking.ByHandOption = False,
    open_lists: Annotated[bool, typer.Option("--open-lists", help="Show the decks from round 1.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Make an event, and print the link at which players register."""
    from server.client import Clock
    from server.protocol.requests.tournaments import usual_seats

    seats = seats or usual_seats(format)
    terms = {
        "format": format,
        "allow": allow or [],
        "ban": ban or [],
        "seats": seats,
        "best_of": best_of if seats == 2 else 1,
        "rounds": rounds,
        "cut": cut,
        "round_time": minutes * _MINUTE,
        "no_show_wait": wait * _MINUTE,
        "clock": Clock(bank * _MINUTE, free * 1000, idle * _MINUTE) if bank else None,
        "delay": delay * 1000,
        "listed": listed,
        "open_lists": open_lists,
        # An older server refuses a field that it does not know.
        **({"by_hand": True} if by_hand else {}),
    }
    made = ask(site_of(server, "--server"), lambda client: client.events.create(token, name, **terms))
    show(made.id, token, server, as_json)


def show(
    event: EventArgument, token: AnyToken = None, server: ServerOption = LOCAL, as_json: JsonOption = False
) -> None:
    """List the players, or the round's results and the standings."""
    from server.cli.event.printing import print_event

    site = site_of(server, "--server")
    print_event(ask(site, lambda client: client.events.show(event, token)), site, as_json)


def start(event: EventArgument, token: TokenOption, server: ServerOption = LOCAL, as_json: JsonOption = False) -> None:
    """Pair the next round, and make its tables."""
    _act(event, token, server, as_json, lambda events, now: events.start_round(event, token, len(now.rounds) + 1))


def extend(
    event: EventArgument,
    minutes: Annotated[int, typer.Argument(metavar="MINUTES", min=1)],
    token: TokenOption,
    server: ServerOption = LOCAL,
    as_json: JsonOption = False,
) -> None:
    """Give the round more time."""
    _act(event, token, server, as_json, lambda events, _: events.extend_round(event, token, minutes * _MINUTE))


def drop(
    event: EventArgument,
    player: Annotated[str, typer.Argument(metavar="PLAYER")],
    token: TokenOption,
    disqualify: Annotated[bool, typer.Option("--disqualify", help="Take them out of the standings too.")] = False,
    reason: Annotated[str, typer.Option(metavar="TEXT", help="For the log.")] = "",
    server: ServerOption = LOCAL,
    as_json: JsonOption = False,
) -> None:
    """Take a player out of the event. They forfeit any match in hand."""
    _act(
        event, token, server, as_json, lambda it, _: it.drop(event, token, player, disqualify=disqualify, reason=reason)
    )


def correct(
    event: EventArgument,
    table: TableArgument,
    token: TokenOption,
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Everyone sees it.")],
    round: Annotated[int | None, typer.Option(metavar="N", min=1, help="By default, the latest.")] = None,
    wins: Annotated[str, typer.Option(metavar="2-1", help="The games won, in the order that `show` lists.")] = "",
    draws: Annotated[int, typer.Option(metavar="N", min=0, help="The drawn games.")] = 0,
    no_show: Annotated[
        list[str] | None, typer.Option(metavar="PLAYER", help="Who did not come. Once for each.")
    ] = None,
    server: ServerOption = LOCAL,
    as_json: JsonOption = False,
) -> None:
    """Give a match its result, or put a wrong one right."""
    from server.tournaments.paper import as_registered

    if wins and not re.fullmatch(r"\d(-\d)+", wins):
        fail("--wins takes a number for each player, as 2-1.")

    def give(events: "Events", now: "EventReport") -> Awaitable[None]:
        number = round or len(now.rounds)
        players = [
            name
            for each in now.rounds[number - 1 : number]
            for at in each.matches[table - 1 : table]
            for name in at.players
        ]
        away = [as_registered(players, name) for name in no_show or ()]
        if strangers := [name for name in away if name not in players]:
            fail(f"{strangers[0]} is not at table {table} in round {number}.")
        games, absent = [int(each) for each in wins[::2]], [players.index(name) for name in away]
        return events.correct(event, token, number, table, reason, wins=games, draws=draws, absent=absent)

    _act(event, token, server, as_json, give)


def judge(
    event: EventArgument,
    name: Annotated[str, typer.Argument(metavar="NAME", help="As in `rebound judge list`.")],
    token: TokenOption,
    server: ServerOption = LOCAL,
    as_json: JsonOption = False,
) -> None:
    """Add a judge to every table of the event."""
    _act(event, token, server, as_json, lambda events, _: events.add_judge(event, token, name))


def feature(
    event: EventArgument,
    table: TableArgument,
    token: TokenOption,
    server: ServerOption = LOCAL,
    as_json: JsonOption = False,
) -> None:
    """Choose the table of this round that overlays follow."""
    _act(event, token, server, as_json, lambda events, _: events.feature(event, token, table))


def caster(
    event: EventArgument,
    token: TokenOption,
    revoke: Annotated[bool, typer.Option("--revoke", help="Issue no new link.")] = False,
    server: ServerOption = LOCAL,
    as_json: JsonOption = False,
) -> None:
    """Print the address of an overlay that shows hands. Any earlier one stops showing them."""
    site, link = site_of(server, "--server"), None
    if revoke:
        ask(site, lambda client: client.events.revoke_caster_token(event, token))
    else:
        issued = ask(site, lambda client: client.events.issue_caster_token(event, token))
        link = f"{site.url}/#overlay={event}&caster={issued}"
    if as_json:
        print_json({"link": link})
    else:
        print(link or "The caster's link is revoked.")


def finish(
    event: EventArgument,
    token: TokenOption,
    early: Annotated[bool, typer.Option("--early", help="End it with rounds left, and no winner.")] = False,
    server: ServerOption = LOCAL,
    as_json: JsonOption = False,
) -> None:
    """End the event for good: the lists are shown, and no result can be corrected."""
    _act(event, token, server, as_json, lambda events, _: events.finish(event, token, early=early))


def _act(
    event: str, token: str, server: str, as_json: bool, act: Callable[["Events", "EventReport"], Awaitable[None]]
) -> None:
    from server.cli.event.printing import print_event

    async def act_and_show(client: "Client") -> "EventShown":
        await act(client.events, (await client.events.show(event, token)).event)
        return await client.events.show(event, token)

    site = site_of(server, "--server")
    print_event(ask(site, act_and_show), site, as_json)


COMMANDS: Final[tuple[Callable[..., None], ...]] = (
    create,
    show,
    start,
    extend,
    drop,
    correct,
    judge,
    feature,
    caster,
    finish,
)
