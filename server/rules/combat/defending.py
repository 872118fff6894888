"""508.5: who the defending player is for a creature, even once it has left combat."""

from typing import Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import COMBAT_STEPS
from server.rules.game import Game

_ATTACKED: Final = "attacked"


def defender_of(game: Game, creature: GameObject) -> int | None:
    state = game.state
    if attack := state.combat.attacks.get(creature.id):
        return attack.defender
    if state.step not in COMBAT_STEPS:
        return None
    if state.seats == 2:
        return 1 - state.active
    marked = creature.marks.get(_ATTACKED)
    return marked[0] if isinstance(marked, tuple) else None


def note_defenders(game: Game) -> None:
    """Among several opponents, a spell or ability that waits may outlast the attack that it will ask about."""
    state = game.state
    if state.seats > 2 and (state.triggered or state.stack):
        for attack in state.combat.attacks.values():
            if _ATTACKED not in state.objects[attack.attacker].marks:
                game.emit(ev.MarkChanged(attack.attacker, _ATTACKED, (attack.defender,)))


def forget_defenders(game: Game) -> None:
    if game.state.seats > 2:
        for each in game.permanents():
            if _ATTACKED in each.marks:
                game.emit(ev.MarkChanged(each.id, _ATTACKED, None))
