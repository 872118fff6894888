"""Bots play real lists, and each game is audited: `python -m tests.real_games modern --games 500`."""

import traceback
from random import Random
from typing import Annotated

import typer

from benchmarks.harness.real_decks import decklists, playable, real_cards
from server.bots import BOTS
from server.cards import CATALOGUE
from server.judging.verifying import verify
from server.simulation import Entrant, SimulatedGame
from tests.replays.recording import Recording


def table(format, lists, seed):
    """Every other game has a random bot, which makes plays that the greedy one never would."""
    dice = Random(seed)
    decks = playable(format, dict(dice.sample(sorted(lists.items()), len(lists))))
    seated = [next(decks) for _ in range(4 if format == "commander" else 2)]
    kinds = ["random" if seed % 2 and seat == 0 else "greedy" for seat in range(len(seated))]
    entrants = [
        Entrant(deck.report.main, BOTS[kind], deck.report.sideboard) for deck, kind in zip(seated, kinds, strict=True)
    ]
    return [deck.name for deck in seated], SimulatedGame(CATALOGUE, entrants, seed, format=format)


def fault_in(game):
    try:
        verdict = verify(Recording(list(game.batches()), game.name, game.secret).file(), CATALOGUE)
    except Exception:
        return traceback.format_exc(-6)
    if game.state.over and verdict.ok and verdict.complete:
        return None
    return "\n".join(f"{check}: {each.detail}" for check, each in verdict.findings.items() if each.status != "passed")


def real_games(
    format: str,
    games: int = 100,
    first: Annotated[int, typer.Option(help="The seed of the first game.")] = 0,
):
    with real_cards():
        lists, faults = decklists(format), 0
        for seed in range(first, first + games):
            names, game = table(format, lists, seed)
            if fault := fault_in(game):
                faults += 1
                print(f"Seed {seed}, turn {game.state.turn}, {' v '.join(names)}:\n{fault}", flush=True)
    print(f"{format}: {faults} of {games} games had a fault.")
    raise typer.Exit(bool(faults))


if __name__ == "__main__":
    typer.run(real_games)
