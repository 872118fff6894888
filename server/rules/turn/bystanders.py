"""What a player in a pod is spared on others' turns. It follows from public facts alone."""

from events.state import GameObject
from events.values import Stops, is_player
from server.rules.core.game import Game


def is_bystander(game: Game, seat: int, stops: Stops) -> bool:
    """Whether it is another's turn in a pod, and neither an attack nor a target concerns this player."""
    state = game.state
    if state.seats < 3 or stops.in_pods == "everything" or state.active == seat or not game.variant.spares_bystanders:
        return False
    attacked = any(attack.defender == seat for attack in state.combat.attacks.values())
    aimed_at = any(_concerns(game, state.objects[each], seat) for each in state.stack)
    return len(game.apnap()) > 2 and not attacked and not aimed_at


def stops_on_empty_stack(game: Game, seat: int, stops: Stops) -> bool:
    """Of others' end steps, only the last before their own turn is a stop."""
    step = game.state.step
    return step in stops.others and (step != "end" or game.apnap(game.state.active + 1)[0] == seat)


def _concerns(game: Game, each: GameObject, seat: int) -> bool:
    targets = (target for group in each.choices.targets for target in group) if each.choices else ()
    return any(_holder(game, target) == seat for target in targets) and each.controller != seat


def _holder(game: Game, entity: int) -> int | None:
    if is_player(entity):
        return entity
    found = game.state.find(entity)
    return None if found is None else found.controller
