"""The rules' CPU for a turn and a permanent, with 20 permanents and with 200."""

import time
from collections.abc import Iterator
from itertools import chain
from typing import Final

from benchmarks.harness.figures import Figure
from benchmarks.harness.recording import Recording, staged
from benchmarks.harness.scaling import at_both_scales
from benchmarks.harness.sizes import Sizes
from server.bots.random_bot import RandomBot
from server.cards import CATALOGUE
from server.rules.chance import Chance
from server.rules.projector import Projector, Refused
from server.rules.recovery import recover
from server.scenarios.schema import Placed, Seat

_TURNS: Final = 4
_ENDLESS_LIFE: Final = 1_000_000
# With an Aura, a player's ten: lands, a plain creature, static abilities, and triggers that the spells set off.
_BOARD: Final = (
    *("Mountain", "Mountain", "Forest", "Forest", "Grizzly Bears"),
    *("Glorious Anthem", "Kird Ape", "Soul Warden", "Seeker of the Way"),
)
_SPELLS: Final = ("Gray Ogre", "Lightning Bolt", "Llanowar Elves")


def run(sizes: Sizes) -> Iterator[Figure]:
    yield from at_both_scales(
        sizes.rounds,
        "µs a turn and permanent",
        lambda scale: f"{20 * scale} permanents",
        lambda scale: _cost(scale, sizes.crowded_games * 10 // scale),
    )


def _cost(scale: int, games: int) -> float:
    """Creatures die in combat, so each turn counts for the permanents that it began with."""
    start, seconds, permanent_turns = _start(scale), 0.0, 0
    for seed in range(games):
        projector = recover(CATALOGUE, Chance(start.secret), chain.from_iterable(start.batches))[0]
        state, bot, began = projector.state, RandomBot(seed), time.process_time()
        while (turn := state.turn) <= _TURNS:
            permanent_turns += len(state.battlefield)
            while state.turn == turn:
                _move(projector, bot)
        seconds += time.process_time() - began
    return 1e6 * seconds / permanent_turns


def _start(scale: int) -> Recording:
    def seat(first_bear: int) -> Seat:
        auras = [Placed(card="Rancor", attached_to=f"Grizzly Bears#{first_bear + each}") for each in range(scale)]
        return Seat(life=_ENDLESS_LIFE, battlefield=[*_BOARD * scale, *auras], hand=[*_SPELLS], library=[*_SPELLS])

    return staged({"A": seat(1), "B": seat(1 + scale)})


def _move(projector: Projector, bot: RandomBot) -> None:
    if (decision := projector.state.decision) is None:
        projector.proceed()
        return
    try:
        projector.answer(decision.seat, decision.id, bot.choose(projector.state, decision) or ())
    except Refused:
        projector.answer(decision.seat, decision.id, decision.default)
