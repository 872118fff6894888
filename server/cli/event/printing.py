"""An event as its organiser reads it."""

import msgspec

from server.cli.columns import print_line, print_rows
from server.cli.common import print_json
from server.cli.event.paper import print_standings
from server.cli.round.printing import result_in_words
from server.cli.site_urls import Site
from server.protocol.replies import EventShown
from server.tournaments.results import Match


def print_event(shown: EventShown, site: Site, as_json: bool) -> None:
    event, link = shown.event, f"{site.url}/#event={shown.event.id}"
    if as_json:
        print_json({**msgspec.to_builtins(event), "link": link, "calls": msgspec.to_builtins(shown.calls)})
        return
    print_line(f"{event.terms.name} ({event.id}): {_stage(shown)}")
    print(f"  {link}")
    if not event.rounds:
        print_rows(([each.name] for each in event.players), columns=1)
        return
    rows = [
        (str(table), ", ".join(each.players), _result(each)) for table, each in enumerate(event.rounds[-1].matches, 1)
    ]
    print_rows([("table", "players", "result"), *rows], columns=3, indent=0)
    for call in shown.calls:
        print_line(f"Seat {call.seat} calls a judge in game {call.game}: {call.text}")
    print()
    print_standings(event.standings)


def _stage(shown: EventShown) -> str:
    event = shown.event
    if event.finished:
        return f"won by {event.winner}." if event.winner else "ended with no winner."
    if not event.rounds:
        return f"{len(event.players)} registered at this link."
    if event.played_out:
        return "played out. Check the results, and then finish it."
    last = event.rounds[-1]
    name = "a round of the knockout" if last.knockout else f"round {len(event.rounds)} of {event.swiss_rounds}"
    if all(match.result for match in last.matches):
        return f"{name} is over."
    return (
        f"{name}."
        if last.ends_at is None
        else f"{name}, with {max(0, last.ends_at - shown.now) // 60_000} minutes left."
    )


def _result(match: Match) -> str:
    if (result := match.result) is None:
        return "to come"
    if result.reason == "bye":
        return "bye"
    words = result_in_words(result, [] if result.winner is None else [match.players[result.winner]])
    return f"{'-'.join(map(str, result.wins))} {words}" + (f": {match.correction}" if match.correction else "")
