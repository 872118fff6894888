"""101.2: asking whether an effect says that a player can't."""

from typing import Final

from events.state import GameObject
from server.rules.core.game import Game
from server.rules.core.model.abilities import Ability
from server.rules.core.model.rule_changes import ActionRestriction, ActivationRestriction, LandRestriction


def may_activate(game: Game, seat: int, source: GameObject, ability: Ability) -> bool:
    return not any(rule.forbids(ctx, seat, source, ability) for rule, ctx in game.standing(ActivationRestriction))


def may_play_land(game: Game, seat: int, card: GameObject) -> bool:
    return not any(rule.forbids(ctx, seat, card) for rule, ctx in game.standing(LandRestriction))


def may_do(game: Game, seat: int, action: str) -> bool:
    return not any(rule.forbids(ctx, seat, action) for rule, ctx in game.standing(ActionRestriction))


UNSACRIFICEABLE: Final = "can't be sacrificed"


def can_be_sacrificed(game: Game, permanent: GameObject) -> bool:
    traits = game.traits(permanent)
    forbidden = any(held.rule.forbids_sacrifice_by(held, permanent.controller) for held in traits.rules)
    return not forbidden and UNSACRIFICEABLE not in traits.restrictions
