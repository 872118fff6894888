"""A round as an organiser reads it."""

from urllib.parse import urlencode

import msgspec

from server.cli.columns import print_line, print_rows
from server.cli.common import print_json
from server.cli.site_urls import Site
from server.protocol.replies import Round, RoundSeat, RoundTable
from server.tournaments.results import MatchResult


def print_links(made: Round, site: Site, as_json: bool) -> None:
    links = [(table, seat, _link(site, table, seat)) for table in made.tables for seat in table.seats]
    if as_json:
        seats = [
            {"table": table.table, "game": table.games[0], "seat": seat.seat, "name": seat.name, "link": link}
            for table, seat, link in links
        ]
        print_json({"name": made.name, "seats": seats})
        return
    print_line(f"{made.name}: send each player their own link. Whoever has it plays that seat.")
    for table, seat, link in links:
        print_line(f"Table {table.table}, {seat.name}")
        # A link that is wrapped cannot be copied.
        print(f"  {link}")


def print_results(shown: Round, as_json: bool) -> None:
    if as_json:
        print_json({"name": shown.name, "tables": msgspec.to_builtins(shown.tables)})
        return
    rows = [
        (str(table.table), table.games[-1], "-".join(map(str, table.score.wins)), _players(table), _result(table))
        for table in shown.tables
    ]
    print_rows([("table", "game", "wins", "players", "result"), *rows], columns=5, indent=0)
    for table in shown.tables:
        for call in table.calls:
            about = f": {call.text}" if call.text else "."
            where = f"batch {call.seq}" + f" of game {call.game}" * (call.game != table.games[-1])
            print_line(f"Table {table.table}: {table.seats[call.seat].name} calls a judge at {where}{about}")


def _link(site: Site, table: RoundTable, seat: RoundSeat) -> str:
    """A browser never sends what follows the #, so the token is in no request and no proxy's log."""
    return f"{site.url}/#{urlencode({'game': table.games[0], 'token': seat.token, 'commitment': table.commitment})}"


def _players(table: RoundTable) -> str:
    return ", ".join(seat.name for seat in table.seats)


def _result(table: RoundTable) -> str:
    if table.result is not None:
        return result_in_words(table.result, [table.seats[seat].name for seat in table.score.winners])
    if awaited := [seat.name for seat in table.seats if seat.status == "reserved"]:
        return f"game {len(table.games)} waits for {', '.join(awaited)}"
    return f"playing game {len(table.games)}"


def result_in_words(result: MatchResult, winners: list[str]) -> str:
    outcome = f"{' and '.join(winners)} won" if winners else "no winner"
    drawn = f", {result.draws} drawn" if result.draws and result.reason != "drawn" else ""
    return outcome + drawn + ("" if result.reason == "played" else f" ({result.reason})")
