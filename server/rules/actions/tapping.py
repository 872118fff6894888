"""701.26: tapping and untapping, and whether a permanent can pay {T} (302.6)."""

from collections.abc import Sequence
from typing import Final

from events import vocabulary as ev
from events.state import GameObject
from server.rules.actions.counters import remove_counters
from server.rules.core.game import Game
from server.rules.effects.durations import note_lapse

ABILITIES_HASTENED: Final = "can have its abilities activated as though it had haste"


def tap(game: Game, permanents: Sequence[GameObject], *, to_attack: bool = False) -> None:
    if ids := tuple(each.id for each in permanents if not each.tapped and game.exists(each)):
        game.emit(ev.Tapped(ids, game.cause, to_attack))


def untap(game: Game, permanents: Sequence[GameObject]) -> None:
    tapped = [each for each in permanents if each.tapped]
    freed = [each for each in tapped if "stun" not in each.counters]
    for each in tapped:
        if "stun" in each.counters:
            remove_counters(game, each.id, "stun", 1, "122.1d")
    if freed:
        game.emit(ev.Untapped(tuple(each.id for each in freed), game.cause))
        for each in freed if game.state.stack else ():
            note_lapse(game, each)


def can_pay_tap(game: Game, permanent: GameObject) -> bool:
    if is_ready(game, permanent):
        return True
    return not permanent.tapped and ABILITIES_HASTENED in game.traits(permanent).restrictions


def is_ready(game: Game, permanent: GameObject) -> bool:
    """302.6: whether it is untapped, and no creature that has only just come."""
    if permanent.tapped or permanent.zone != "battlefield":
        return False
    if not permanent.summoning_sick:
        return True
    traits = game.traits(permanent)
    return "Creature" not in traits.types or "haste" in traits.keywords
