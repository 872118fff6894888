"""`rebound archive`."""

from pathlib import Path
from typing import Annotated
from urllib.parse import quote

import typer

from events.log import Damaged, GameSummary, Store, open_store
from events.log.damage import whole_batches
from events.signing import sync_folder
from server.cli.columns import print_line, print_rows
from server.cli.common import CHECK_FAILED, DbOption, JsonOption, complain, fail, log_place, print_json
from server.cli.moderate.acting import existing_log, log_act, now, span_of


def archive(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", readable=False, help="It is made if it is absent.")],
    older_than: Annotated[str, typer.Option(metavar="TIME", help="Since the game ended, such as 90d or 1y.")],
    remove: Annotated[bool, typer.Option("--remove", help="Then delete them from the log, with their chat.")] = False,
    db: DbOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write old finished games to a folder as replay files, and verify each. A running server need not stop."""
    from replays.telling.phrases import counted
    from server.tables.storage.retention import old_groups

    ended_by = now() - span_of(older_than, "--older-than")
    archived: list[str] = []
    removed: list[str] = []
    kept: dict[str, str] = {}
    problems: list[str] = []
    unreadable: list[Damaged] = []
    with existing_log(db) if remove else open_store(log_place(db), "read") as store:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            sync_folder(folder.parent)
            for group in old_groups(store, ended_by, unreadable):
                faults = {each.game: _archive(store, each, folder) for each in group.old}
                archived += [game for game, fault in faults.items() if fault is None]
                problems += filter(None, faults.values())
                if not (remove and faults):
                    continue
                sync_folder(folder)
                cause = "an archive did not verify" if any(faults.values()) else group.held
                if cause is None and store.remove(list(faults), group.notes):
                    removed += log_act(store, "remove", reason=f"Archived in {folder.resolve()}", games=faults).games
                else:
                    kept |= dict.fromkeys(faults, cause or "it is in use")
        except OSError as error:
            fail(f"Cannot archive in {folder}: {error.strerror}. {counted(len(removed), 'game')} had been removed.")
        if removed:
            store.scrub()
    problems += map(str, unreadable)
    for problem in problems:
        complain(problem)
    if as_json:
        print_json({"ok": not problems, "archived": archived, "removed": removed, "kept": kept, "problems": problems})
    else:
        outcome = f"Removed {len(removed):,} from the log." if remove else "Nothing is removed without --remove."
        print_line(f"{folder} has {counted(len(archived), 'old game')}, each read back and verified. {outcome}")
        print_rows((game, f"is kept, since {cause}.") for game, cause in kept.items())
    if problems:
        raise typer.Exit(CHECK_FAILED)


def _archive(store: Store, summary: GameSummary, folder: Path) -> str | None:
    """What is wrong, unless the folder now has the game byte for byte, and no check of it fails."""
    from msgspec import DecodeError

    from replays import ReplayError
    from replays.reading import ReplayFile
    from replays.writing import record_lines, write_lines
    from server.cards import CATALOGUE
    from server.judging.verifying import verify

    game, keys = summary.game, store.keys(summary.game)
    path = folder / f"{quote(game, safe='')}.jsonl.gz"
    if keys is None or summary.ending is None:
        return f"Game {game} has just been removed by another command."
    try:
        lines = list(record_lines(game, list(whole_batches(store, summary)), keys.secret, summary.ending))
        if not path.exists():
            write_lines(path, lines, owner_only=True)
        written, stored = ReplayFile.read(path), ReplayFile(b"".join(lines))
        if (written.header, written.lines) != (stored.header, stored.lines):
            return f"{path} is not game {game} as the log has it. Move that file away."
        findings = verify(written, CATALOGUE, key=summary.ending.public_key).findings
    except (Damaged, ReplayError, DecodeError) as error:
        return f"{path}: {error}"
    failures = (f"{path} fails {check}: {each.detail}" for check, each in findings.items() if each.status == "failed")
    return next(failures, None)
