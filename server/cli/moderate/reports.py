"""Listing and closing players' reports."""

from typing import Annotated

import msgspec
import typer

from events.log.moderation import Party
from server.cli.columns import print_line, print_rows
from server.cli.common import DbOption, JsonOption, fail, print_json
from server.cli.moderate.acting import ReasonOption, checked_reason, date, existing_log, log_act


def list_reports(
    closed: Annotated[bool, typer.Option("--all", help="Closed ones too.")] = False,
    db: DbOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the open reports, oldest first."""
    with existing_log(db) as store:
        log_act(store, "list_reports")
        reports = [each for each in store.moderation.reports() if closed or each.closed is None]
    if as_json:
        print_json({"reports": msgspec.to_builtins(reports)})
        return
    for report in reports:
        print_line(f"Report {report.id}, {date(report.time)} UTC{'' if report.closed is None else ', closed'}")
        parties = [("about", _named(report.accused)), ("from", _named(report.reporter))]
        print_rows([*parties, ("game", report.game), ("says", report.text)])
    print_line("`rebound moderate chat GAME` shows what was said." if reports else "There are no reports.")


def close(
    report: Annotated[str, typer.Argument(metavar="REPORT", help="Its id, as `rebound moderate reports` lists it.")],
    reason: ReasonOption,
    db: DbOption = None,
    as_json: JsonOption = False,
) -> None:
    """Close a report, which lets its game be removed."""
    reason = checked_reason(reason)
    with existing_log(db) as store:
        found = next((each for each in store.moderation.reports() if each.id == report and each.closed is None), None)
        if found is None:
            fail(f"No open report has the id {report}. `rebound moderate reports` lists them.")
        act = log_act(store, "close_report", report, reason, games=[found.game])
        store.moderation.close_report(report, act.time)
    if as_json:
        print_json(msgspec.structs.asdict(act))
    else:
        print_line(f"Report {report} is closed.")


def _named(party: Party) -> str:
    """The name comes last, since its player chose it."""
    key = "a guest" if party.player is None else f"key {party.player}"
    return f"seat {party.seat}, {key}, address {party.address or 'unknown'}: {party.name}"
