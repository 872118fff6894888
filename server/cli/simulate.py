"""`rebound simulate`."""

import sys
from dataclasses import asdict, dataclass
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from server.cli.common import CHECK_FAILED, JsonOption, complain, fail, print_json, printable
from server.cli.deck import FormatOption, read_decklist
from server.cli.files import ForceOption, make_folder, save_replay
from server.cli.jobs import JobsOption, in_order

if TYPE_CHECKING:
    from server.bots import Bot
    from server.simulation import Entrant
    from server.simulation.runs import Played


@dataclass
class _Totals:
    wins: list[int]
    illegal_answers: list[int]
    games: int = 0
    draws: int = 0
    turns: int = 0
    decisions: int = 0
    events: int = 0
    errors: int = 0
    cpu_seconds: float = 0.0


def register(app: typer.Typer) -> None:
    app.command()(simulate)


def simulate(
    decks: Annotated[list[str], typer.Argument(metavar="DECK DECK…", help="Decklist files, or starter decks by name.")],
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many to play.")] = 1,
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed gives the same games.")] = 0,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="KIND", help="random (default), greedy, search or module:Class. Once, or for each seat."),
    ] = None,
    format: FormatOption = "freeform",
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Save a replay file of each game here.")] = None,
    jobs: JobsOption = 1,
    force: ForceOption = False,
    as_json: JsonOption = False,
) -> None:
    """Play bots against each other, with no network."""
    from events.signing import SigningKey
    from server.rules.projector.projector import SEATS
    from server.settings import signing_key_path
    from server.simulation.runs import Run, play

    if len(decks) not in SEATS:
        fail(f"Give {SEATS[0]} to {SEATS[-1]} decks, one for each seat.")
    kinds = bot or ["random"]
    if len(kinds) not in (1, len(decks)):
        fail(f"Give --bot once, or once for each of the {len(decks)} seats.")
    kinds = kinds * (len(decks) // len(kinds))
    entrants = [_entrant(seat, *each, format) for seat, each in enumerate(zip(decks, kinds, strict=True))]
    if out is not None:
        make_folder(out)
        SigningKey.load_or_create(signing_key_path())

    totals, told = _Totals([0] * len(decks), [0] * len(decks)), set[object]()
    run = Run(entrants, seed, format, None if out is None else signing_key_path())
    for game in in_order(partial(play, run), range(games), jobs):
        _count(game, totals, told)
        if out is not None and game.record:
            save_replay(out / f"{game.name}.jsonl", [game.record], force=force)
    totals.cpu_seconds = round(totals.cpu_seconds, 4)
    if as_json:
        print_json(asdict(totals))
    else:
        _show(totals, decks, kinds)
    if totals.errors or any(totals.illegal_answers):
        raise typer.Exit(CHECK_FAILED)


def _entrant(seat: int, name: str, kind: str, format: str) -> "Entrant":
    from server.cards.decklists import check_deck
    from server.cards.starters import ALL_STARTERS
    from server.simulation import Entrant

    path = Path(name)
    if not path.exists() and name != "-" and name.lower() not in ALL_STARTERS:
        fail(f"{name} is neither a file nor a starter deck ({', '.join(ALL_STARTERS)}).")
    report = check_deck(read_decklist(path) if path.exists() or name == "-" else ALL_STARTERS[name.lower()], format)
    if report.problems:
        fail("\n".join([f"{name} cannot be played:", *map(str, report.problems)]))
    for note in report.notes:
        complain(f"{name}: {note}")
    sideboard = [entry for entry in report.sideboard if entry.name not in report.benched]
    bot, deck = _bot(kind), printable(" ".join(path.stem.split())).encode(errors="replace").decode()
    return Entrant(report.main, bot, sideboard, f"{bot.__name__} {seat + 1} with {deck}")


def _bot(kind: str) -> type["Bot"]:
    from server.bots import BOTS, Bot

    if kind.lower() in BOTS:
        return BOTS[kind.lower()]
    module, _, name = kind.partition(":")
    if not module or not name:
        fail(f"--bot takes {', '.join(BOTS)} or module:Class, not {kind}.")
    # An installed command, unlike `python`, does not look in the current folder.
    sys.path.append(str(Path.cwd()))
    try:
        found = getattr(import_module(module), name)
    except Exception as error:
        fail(f"Could not load the bot {kind}: {type(error).__name__}: {error}")
    if not (isinstance(found, type) and issubclass(found, Bot)):
        fail(f"{kind} is not a subclass of server.bots.Bot.")
    return found


def _count(game: "Played", totals: _Totals, told: set[object]) -> None:
    """Each traceback, and each seat's illegal answer to each kind of decision, is shown once."""
    totals.games += 1
    totals.turns += game.turns
    totals.decisions += game.decisions
    totals.events += game.events
    totals.cpu_seconds += game.cpu_seconds
    totals.draws += game.winners == ()
    for seat in game.winners or ():
        totals.wins[seat] += 1
    for each in game.illegal:
        totals.illegal_answers[each.seat] += 1
        if (each.seat, each.kind) not in told:
            told.add((each.seat, each.kind))
            answered = f"seat {each.seat} answered {each.answer} to a `{each.kind}` decision on turn {each.turn}"
            complain(f"{game.name}: {answered}, which is illegal. {each.reason}")
    if game.error:
        totals.errors += 1
        trace = "" if game.traceback in told else f"\nTraceback (most recent call last):\n{game.traceback}{game.error}"
        told.add(game.traceback)
        complain(f"{game.name} stopped on turn {game.turns}: {game.error}{trace}")


def _show(totals: _Totals, decks: list[str], kinds: list[str]) -> None:
    for seat, (deck, kind, wins) in enumerate(zip(decks, kinds, totals.wins, strict=True)):
        illegal = f", and gave {count:,} illegal answers" if (count := totals.illegal_answers[seat]) else ""
        print(printable(f"Seat {seat}, {kind} with {deck}: won {wins} of {totals.games}{illegal}"))
    print(f"{totals.draws} drawn, {totals.errors} stopped by an error")
    print(f"{totals.turns:,} turns, {totals.decisions:,} decisions, {totals.events:,} events")
    print(f"{totals.cpu_seconds:.2f} CPU-seconds")
