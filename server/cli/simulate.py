"""`rebound simulate`."""

import sys
import time
from dataclasses import asdict, dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from server.cli.common import CHECK_FAILED, JsonOption, complain, fail, print_json, printable
from server.cli.deck import FormatOption, read_decklist
from server.cli.files import ForceOption, save_replay

if TYPE_CHECKING:
    from events import Event
    from server.bots import Bot
    from server.simulation import Entrant, SimulatedGame

# The virtual clock moves this many milliseconds with each batch.
_TICK: Final = 1000


@dataclass
class _Totals:
    wins: list[int]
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
        typer.Option(metavar="KIND", help="random (the default), greedy or module:Class. Once, or once for each seat."),
    ] = None,
    format: FormatOption = "freeform",
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Save a replay file of each game here.")] = None,
    force: ForceOption = False,
    as_json: JsonOption = False,
) -> None:
    """Play bots against each other, with no network."""
    from server.cards import CATALOGUE
    from server.rules.projector.projector import SEATS
    from server.simulation import SimulatedGame

    if len(decks) not in SEATS:
        fail(f"Give {SEATS[0]} to {SEATS[-1]} decks, one for each seat.")
    kinds = bot or ["random"]
    if len(kinds) not in (1, len(decks)):
        fail(f"Give --bot once, or once for each of the {len(decks)} seats.")
    kinds = kinds * (len(decks) // len(kinds))
    entrants = [_entrant(deck, kind, format) for deck, kind in zip(decks, kinds, strict=True)]

    totals = _Totals([0] * len(decks))
    for number in range(games):
        game = SimulatedGame(CATALOGUE, entrants, seed, number, format=format)
        batches = _play(game, totals, keep=out is not None)
        if out is not None:
            _save(out, game, batches, force=force)
    totals.cpu_seconds = round(totals.cpu_seconds, 4)
    if as_json:
        print_json(asdict(totals))
    else:
        _show(totals, decks, kinds)
    if totals.errors:
        raise typer.Exit(CHECK_FAILED)


def _entrant(name: str, kind: str, format: str) -> "Entrant":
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
    return Entrant(report.main, _bot(kind), sideboard)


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


def _play(game: "SimulatedGame", totals: _Totals, *, keep: bool) -> list[list["Event"]]:
    kept = []
    started = time.process_time()
    try:
        for batch in game.batches():
            totals.events += len(batch)
            if keep:
                kept.append(batch)
    except Exception as error:
        # A fault in one game, or in a bot, must not lose the rest of the run.
        totals.errors += 1
        complain(f"{game.name} stopped on turn {game.state.turn}: {type(error).__name__}: {error}")
    totals.cpu_seconds += time.process_time() - started
    state = game.state
    totals.games += 1
    totals.turns += state.turn
    totals.decisions += state.memory.decisions
    totals.draws += state.over and not state.winners
    for seat in state.winners:
        totals.wins[seat] += 1
    return kept


def _save(folder: Path, game: "SimulatedGame", batches: list[list["Event"]], *, force: bool) -> None:
    from events.batches import Chain
    from events.signing import SigningKey
    from replays.writing import record_lines
    from server.settings import signing_key_path

    if not batches:
        return
    chain = Chain(game.name, game.secret)
    sealed = [chain.seal(batch, place * _TICK) for place, batch in enumerate(batches)]
    lines = record_lines(game.name, sealed, game.secret, SigningKey.load_or_create(signing_key_path()))
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        fail(f"Could not write to {folder}: {error.strerror}.")
    save_replay(folder / f"{game.name}.jsonl", lines, force=force)


def _show(totals: _Totals, decks: list[str], kinds: list[str]) -> None:
    for seat, (deck, kind, wins) in enumerate(zip(decks, kinds, totals.wins, strict=True)):
        print(printable(f"Seat {seat}, {kind} with {deck}: won {wins} of {totals.games}"))
    print(f"{totals.draws} drawn, {totals.errors} stopped by an error")
    print(f"{totals.turns:,} turns, {totals.decisions:,} decisions, {totals.events:,} events")
    print(f"{totals.cpu_seconds:.2f} CPU-seconds")
