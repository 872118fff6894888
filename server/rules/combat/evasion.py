"""509.1b: whether one creature can block another."""

from typing import Final

from events.state import GameObject
from server.rules.actions.attaching import is_protected_from
from server.rules.core.game import Game
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.rule_changes import BlockRestriction

UNBLOCKABLE: Final = "can't be blocked"


def can_block(game: Game, blocker: GameObject, attacker: GameObject) -> bool:
    attacking, blocking = game.traits(attacker), game.traits(blocker)
    if UNBLOCKABLE in attacking.restrictions or _evades(attacking, blocking):
        return False
    return not (
        is_protected_from(game, attacker, blocker)
        or any(held.rule.forbids_blocker(held, blocker) for held in attacking.rules)
        or any(held.rule.forbids_blocking(held, attacker) for held in blocking.rules)
        or any(ability.forbids(ctx, blocker, attacker) for ability, ctx in game.standing(BlockRestriction))
    )


def _evades(attacker: Characteristics, blocker: Characteristics) -> bool:
    has, artifact = attacker.keywords, "Artifact" in blocker.types
    return (
        ("flying" in has and blocker.keywords.isdisjoint(("flying", "reach")))  # 702.9b
        or ("shadow" in has) != ("shadow" in blocker.keywords)  # 702.28b
        or ("horsemanship" in has and "horsemanship" not in blocker.keywords)  # 702.31b
        or ("fear" in has and not artifact and "B" not in blocker.colors)  # 702.36b
        or ("intimidate" in has and not artifact and set(attacker.colors).isdisjoint(blocker.colors))  # 702.13b
        or ("skulk" in has and blocker.power > attacker.power)  # 702.118b
    )
