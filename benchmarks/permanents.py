"""The rules' CPU for a turn and a permanent, with 20 permanents and with 200."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from typing import Final

from benchmarks.harness.figures import Figure
from benchmarks.harness.recording import staged
from benchmarks.harness.scaling import at_both_scales
from benchmarks.harness.sizes import Sizes
from server.bots.random_bot import RandomBot
from server.cards import CATALOGUE
from server.rules.core.chance import Chance
from server.rules.projector.projector import Projector, Refused
from server.rules.projector.recovery import recover
from server.scenarios.schema import Placed, Seat

_TURNS: Final = 4
_ENDLESS_LIFE: Final = 1_000_000
_LANDS: Final = ("Mountain", "Mountain", "Forest", "Forest")
_SPELLS: Final = ("Gray Ogre", "Lightning Bolt", "Llanowar Elves")


def run(sizes: Sizes) -> Iterator[Figure]:
    for what, seat in (("", _with_boosts), (", with changes of type and control", _with_changes)):
        yield from at_both_scales(
            sizes.rounds,
            "µs a turn and permanent",
            partial(_label, what),
            partial(_cost, seat, sizes.crowded_games),
        )


def _label(what: str, scale: int) -> str:
    return f"{20 * scale}{what or ' permanents'}"


def _cost(seat: Callable[[int, int], list[Placed | str]], crowded_games: int, scale: int) -> float:
    """Creatures die in combat, so each turn counts for the permanents that it began with."""
    seats = {
        name: Seat(life=_ENDLESS_LIFE, battlefield=seat(number, scale), hand=[*_SPELLS], library=[*_SPELLS])
        for number, name in enumerate("AB")
    }
    start, games, seconds, permanent_turns = staged(seats), crowded_games * 10 // scale, 0.0, 0
    for seed in range(games):
        projector = recover(CATALOGUE, Chance(start.secret), chain.from_iterable(start.batches))[0]
        state, bot, began = projector.state, RandomBot(seed), time.process_time()
        while (turn := state.turn) <= _TURNS:
            permanent_turns += len(state.battlefield)
            while state.turn == turn:
                _move(projector, bot)
        seconds += time.process_time() - began
    return 1e6 * seconds / permanent_turns


def _with_boosts(seat: int, scale: int) -> list[Placed | str]:
    """A player's ten: lands, a plain creature with an Aura, static abilities, and triggers that the spells set off."""
    ten = [*_LANDS, "Grizzly Bears", "Glorious Anthem", "Kird Ape", "Soul Warden", "Seeker of the Way"]
    return [*ten * scale, *_on_bears("Rancor", seat, scale)]


def _with_changes(seat: int, scale: int) -> list[Placed | str]:
    """Each player has the other's Bears, and one more permanent makes every Sol Ring a creature."""
    ten = [*_LANDS, "Grizzly Bears", "Glorious Anthem", "Kird Ape", "Sol Ring", "Soul Warden"]
    march = ["March of the Machines"] * seat
    return [*ten * scale, *march, *_on_bears("Control Magic", 1 - seat, scale)]


def _on_bears(aura: str, of_seat: int, scale: int) -> list[Placed]:
    return [Placed(card=aura, attached_to=f"Grizzly Bears#{1 + of_seat * scale + each}") for each in range(scale)]


def _move(projector: Projector, bot: RandomBot) -> None:
    if (decision := projector.state.decision) is None:
        projector.proceed()
        return
    try:
        projector.answer(decision.seat, decision.id, bot.choose(projector.state, decision) or ())
    except Refused:
        projector.answer(decision.seat, decision.id, decision.default)
