"""`rebound scenario`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from server.cli.common import CHECK_FAILED, UNUSABLE_INPUT, JsonOption, complain, fail, print_json, printable
from server.cli.files import ForceOption, save_replay

if TYPE_CHECKING:
    from server.cards.imported.store import ImportedCards
    from server.scenarios import Outcome, Scenario


def register(app: typer.Typer) -> None:
    app.command()(scenario)


def scenario(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="YAML files, or folders of them.")],
    only: Annotated[str, typer.Option(metavar="TEXT", help="Run only the scenarios whose title has this text.")] = "",
    story: Annotated[bool, typer.Option("--story", help="Tell what happened in each scenario.")] = False,
    replay: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the one scenario as a replay.")] = None,
    force: ForceOption = False,
    as_json: JsonOption = False,
) -> None:
    """Set up boards, play scripts on them and check what follows."""
    from server.cards.imported.errors import CardDataError
    from server.cards.imported.store import imported_cards
    from server.scenarios import records, run

    try:
        with imported_cards() as imported:
            scenarios = [each for each in _read(files, imported) if only.casefold() in each.title.casefold()]
    except CardDataError as error:
        fail(str(error))
    if not scenarios:
        fail(f'no scenario has "{only}" in its title.')
    if replay is not None and len(scenarios) > 1:
        fail(f"--replay saves one scenario, and there are {len(scenarios)}. Pick one with --only.")
    results, failed = [], 0
    for each in scenarios:
        outcome = run(each)
        failed += outcome.failure is not None
        told = list(records.story(outcome)) if story else []
        if as_json:
            results.append(_result(outcome) | ({"story": told} if story else {}))
        else:
            print(printable("\n      ".join((outcome.report(), *told))))
        if replay is not None:
            _save(outcome, replay, force=force)
    if as_json:
        print_json({"ok": not failed, "passed": len(scenarios) - failed, "failed": failed, "scenarios": results})
    else:
        print(f"{len(scenarios) - failed} passed, {failed} failed")
    if failed:
        raise typer.Exit(CHECK_FAILED)


def _read(paths: list[Path], imported: "ImportedCards") -> list["Scenario"]:
    """Names every unusable file, before any scenario runs."""
    from server.cards.imported.card_finder import ImportedText
    from server.scenarios import UnusableScenario, read_file

    scenarios, usable = [], True
    for path in paths:
        files = sorted([*path.rglob("*.yaml"), *path.rglob("*.yml")]) if path.is_dir() else [path]
        if not files:
            fail(f"{path}: there is no .yaml file in this folder.")
        for file in files:
            try:
                scenarios += read_file(file, ImportedText(imported))
            except UnusableScenario as error:
                unknown_card = "no supported card is named" in str(error)
                complain(f"{error} {imported.advice * unknown_card}".rstrip())
                usable = False
    if not usable:
        raise typer.Exit(UNUSABLE_INPUT)
    return scenarios


def _result(outcome: "Outcome") -> dict[str, object]:
    failure = outcome.failure
    details = None if failure is None else {key: value for key, value in failure._asdict().items() if key != "error"}
    return {"file": outcome.scenario.source, "title": outcome.scenario.title, "ok": not failure, "failure": details}


def _save(outcome: "Outcome", path: Path, *, force: bool) -> None:
    from events.signing import SigningKey
    from server.scenarios.records import replay_lines
    from server.settings import signing_key_path

    save_replay(path, replay_lines(outcome, SigningKey.load_or_create(signing_key_path())), force=force)
