"""`rebound verify`."""

import re
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Final

import typer

from server.cli.columns import print_line, print_rows
from server.cli.common import CHECK_FAILED, INCOMPLETE, UNUSABLE_INPUT, JsonOption, fail, print_json, printable
from server.cli.files import read_text
from server.cli.jobs import JobsOption, in_order
from server.cli.replay_files import KeyOption, replay_files, unusable_as_json, using

if TYPE_CHECKING:
    from events.vocabulary import Event
    from replays.checks.finding import Finding
    from replays.checks.receipts import SignedReceipt
    from replays.layout import Header
    from server.judging.verifying import Verdict

_MOST_RECEIPT_CHARACTERS: Final = 10_000
_MOST_SEGMENTS_SHOWN: Final = 20
_OUTCOMES: Final = {"failed": CHECK_FAILED, "unusable": UNUSABLE_INPUT, "incomplete": INCOMPLETE, "verified": 0}


def register(app: typer.Typer) -> None:
    app.command()(verify)


def verify(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE…", help="Replay files, or folders of them.", readable=False)
    ],
    receipt: Annotated[
        list[str] | None, typer.Option(metavar="HASH", help="A hash that a player was shown. May be repeated.")
    ] = None,
    receipt_file: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="A signed receipt, as JSON. May be repeated.")
    ] = None,
    key: KeyOption = None,
    player: Annotated[
        list[str] | None,
        typer.Option(metavar="HEX", help="A player's key, or its fingerprint, that must have signed. May be repeated."),
    ] = None,
    parent: Annotated[
        Path | None, typer.Option(metavar="FILE", help="For a fork, its parent's record, to check where it began.")
    ] = None,
    jobs: JobsOption = 1,
    as_json: JsonOption = False,
) -> None:
    """Check a replay file's chain and signature, receipts, shuffles, signed answers and rules.

    Exits with 0 for VERIFIED, 1 for FAILED, 2 for a file that cannot be used, and 3 for INCOMPLETE.
    """
    from replays import open_replay
    from replays.reading import ReplayFile
    from server.cards import CATALOGUE
    from server.judging import verifying

    receipts: list[str | SignedReceipt] = [_hex("--receipt", each, 64) for each in receipt or ()]
    receipts += map(_signed_receipt, receipt_file or ())
    key = None if key is None else _hex("--key", key, 32, 64)
    players = [_hex("--player", each, 32, 64) for each in player or ()]
    file = files[0]
    if len(files) > 1 or file.is_dir():
        if receipts or parent:
            fail("A receipt or a parent belongs to one game, so give one file with it.")
        _verify_many(replay_files(files), key, players, jobs, as_json)
        return
    with using(parent or file, as_json):
        original = None if parent is None else open_replay(parent)
    with using(file, as_json):
        record = ReplayFile.read(file)
        verdict = verifying.verify(record, CATALOGUE, key=key, receipts=receipts, parent=original, players=players)
    header = record.header
    if as_json:
        print_json(_as_json(file, header, verdict))
    else:
        print_line(f"Game {header.game}, {'finished' if header.finished else 'unfinished'} at batch {header.seq}.")
        print_rows(((check, each.status, *_details(each)) for check, each in verdict.findings.items()), columns=3)
        _print_segments(verdict.findings["rules"])
        if verdict.by_hand.deeds:
            print_line("Done by hand:")
            print_rows((f"batch {each.seq}", each.text) for each in verdict.by_hand.deeds)
        if settling := _settling(file, verdict):
            print_line("To settle that with the release that played the game, run this in a clone of Rebound:")
            print(printable("\n".join(f"  {command}" for command in settling)))
        print_line(_conclusion(verdict))
    if not (verdict.ok and verdict.complete):
        raise typer.Exit(INCOMPLETE if verdict.ok else CHECK_FAILED)


def _settling(file: Path, verdict: "Verdict") -> list[str]:
    return [command for each in verdict.old_releases for command in each.commands(file.resolve())]


def _as_json(file: Path, header: "Header", verdict: "Verdict") -> dict[str, Any]:
    import msgspec

    from events.signing import fingerprint

    return {
        "ok": verdict.ok,
        "complete": verdict.complete,
        "first_bad_seq": verdict.first_bad_seq,
        "game": header.game,
        "seq": header.seq,
        "finished": header.finished,
        "fingerprint": header.key and fingerprint(header.key),
        "settle": _settling(file, verdict),
        "by_hand": msgspec.to_builtins(verdict.by_hand.deeds),
        "by_hand_cards": verdict.by_hand.cards,
        "checks": msgspec.to_builtins(verdict.findings, str_keys=True),
    }


def _verify_many(files: list[Path], key: str | None, players: list[str], jobs: int, as_json: bool) -> None:
    """The status is that of the worst: a failure, then a file that cannot be used, then what is incomplete."""
    found, counts = [], dict.fromkeys(_OUTCOMES, 0)
    for outcome, line, details in in_order(partial(_verify_one, key, players), files, jobs):
        counts[outcome] += 1
        if as_json:
            found.append(details)
        else:
            print_line(f"{details['file']}: {line}")
    status = next(status for outcome, status in _OUTCOMES.items() if counts[outcome])
    if as_json:
        print_json({"ok": status in (0, INCOMPLETE), "complete": not status, **counts, "games": found})
    else:
        print_line(", ".join(f"{count:,} {outcome}" for outcome, count in reversed(counts.items())) + ".")
    if status:
        raise typer.Exit(status)


def _verify_one(key: str | None, players: list[str], file: Path) -> tuple[str, str, dict[str, Any]]:
    from replays import ReplayError
    from replays.reading import ReplayFile
    from server.cards import CATALOGUE
    from server.judging import verifying

    try:
        record = ReplayFile.read(file)
        verdict = verifying.verify(record, CATALOGUE, key=key, players=players)
    except ReplayError as error:
        return "unusable", str(error), {"file": str(file), **unusable_as_json(error)}
    outcome = "failed" if not verdict.ok else "verified" if verdict.complete else "incomplete"
    return outcome, _conclusion(verdict), {"file": str(file), **_as_json(file, record.header, verdict)}


def _hex(option: str, text: str, *lengths: int) -> str:
    digits = "".join(text.split()).lower()
    if len(digits) not in lengths or not re.fullmatch("[0-9a-f]+", digits):
        fail(f"{option} takes {' or '.join(map(str, lengths))} hexadecimal digits, not {text[:80]!r}.")
    return digits


def _signed_receipt(path: Path) -> "SignedReceipt":
    import msgspec

    from replays.checks.receipts import SignedReceipt

    try:
        return msgspec.json.decode(read_text(path, _MOST_RECEIPT_CHARACTERS, "a receipt"), type=SignedReceipt)
    except (msgspec.DecodeError, RecursionError) as error:
        fail(f"{path} is not a receipt, which is JSON with game, seq, hash, key and signature ({error}).")


def _details(finding: "Finding") -> list[str]:
    lines = [finding.detail if finding.seq is None else f"Batch {finding.seq}. {finding.detail}"]
    if difference := finding.difference:
        lines += [f"record: {_shown(difference.recorded)}", f"rules:  {_shown(difference.expected)}"]
    return lines


def _print_segments(rules: "Finding") -> None:
    from replays.telling.phrases import listed

    if not rules.differing:
        return
    print_line("Segments that differ:")
    print_rows(
        (
            f"batch {each.seq}",
            f"With {listed(each.cards)}." if each.cards else "No card is named.",
            *([f"Changed: {change}" for change in each.changes] or [each.cause]),
        )
        for each in rules.differing[:_MOST_SEGMENTS_SHOWN]
    )
    if (more := len(rules.differing) - _MOST_SEGMENTS_SHOWN) > 0:
        print_line(f"--json lists {more:,} more.")


def _shown(event: "Event | None") -> str:
    import msgspec

    return "no event" if event is None else msgspec.json.encode(event).decode()


def _conclusion(verdict: "Verdict") -> str:
    from replays.telling.phrases import listed

    if not verdict.ok:
        return "FAILED." + (f" The first bad batch is {verdict.first_bad_seq}." if verdict.first_bad_seq else "")
    if verdict.complete:
        return "VERIFIED. Part of this game was played by hand." if verdict.by_hand.summary else "VERIFIED."
    return f"INCOMPLETE. Nothing failed, but {listed(verdict.unchecked)} could not be checked in full."
