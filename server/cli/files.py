"""The user's files: none is read without a bound, and none is written over with less than it holds."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, TextIO

import typer

from server.cli.common import fail
from server.settings import cards_path, default_db, signing_key_path

ForceOption = Annotated[bool, typer.Option("--force", help="Replace a file, even if what it holds is then lost.")]


@contextmanager
def opened(file: Path) -> Iterator[TextIO]:
    """`-` is standard input."""
    try:
        with open(sys.stdin.fileno() if str(file) == "-" else file, encoding="utf-8-sig") as text:
            yield text
    except OSError as error:
        fail(f"{file}: {error.strerror}.")
    except UnicodeDecodeError:
        fail(f"{file} is not UTF-8 text. Save it as UTF-8.")


def read_text(file: Path, most_characters: int, what: str) -> str:
    with opened(file) as text:
        content = text.read(most_characters + 1)
    if len(content) > most_characters:
        fail(f"{file} is not {what}: it has over {most_characters:,} characters, which is the limit.")
    return content


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        fail(f"Could not write to {folder}: {error.strerror}.")


def save_replay(
    file: Path, lines: Iterable[bytes], *, force: bool, owner_only: bool = False, log: Path | str | None = None
) -> None:
    """Without `force`, it replaces only the same game, or the start of it. The server's own data is never replaced."""
    from replays.writing import write_lines

    content = b"".join(lines)
    try:
        if file.resolve() in _servers_files(log):
            fail(f"{file} is the server's own data. Name another file.")
        if not force and file.is_file() and file.stat().st_size and not _loses_nothing(content, file):
            fail(f"{file} exists, and what it holds would be lost. Save elsewhere, or add --force to replace it.")
        write_lines(file, [content], owner_only=owner_only)
    except OSError as error:
        fail(f"{file} cannot be written: {error.strerror}.")


def _servers_files(log: Path | str | None) -> set[Path]:
    logs = [each.resolve() for each in (default_db(), log) if isinstance(each, Path)]
    beside = {Path(f"{each}{end}") for each in logs for end in ("", "-wal", "-shm")}
    return {signing_key_path().resolve(), cards_path().resolve(), *beside}


def _loses_nothing(content: bytes, file: Path) -> bool:
    from replays import ReplayError
    from replays.reading import ReplayFile
    from server.scenarios.records import GAME_PREFIX

    try:
        old, new = ReplayFile.read(file), ReplayFile(content)
    except ReplayError:
        return False
    # No two runs of a scenario give the same game, and its own file can give another.
    if all(each.header.game.startswith(GAME_PREFIX) for each in (old, new)):
        return True
    return [line.text for line in old.lines] == [line.text for line in new.lines[: len(old.lines)]]
