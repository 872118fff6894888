"""A short cut for most cards in most hands: one face and one cost, with no effect that bears on casting them.

It offers just what `ways_to_cast` would, which the tests check by playing with and without it.
"""

from typing import Final

from events.state import GameObject
from server.rules.core.game import Game
from server.rules.core.model.card import Face
from server.rules.core.model.mana_abilities import ManaFlexibility
from server.rules.core.model.rule_changes import CastRestriction, CostChange, CostOffer, FlashPermission, Permit
from server.rules.core.questions import Play
from server.rules.mana.solver import plan_payment
from server.rules.mana.sources import ManaSources, mana_sources
from server.rules.stack.casting import Way, ways_to_cast
from server.rules.stack.proposing import hands_are_counted

_MEDDLERS: Final = frozenset({CastRestriction, CostChange, CostOffer, FlashPermission, ManaFlexibility})


def plain_sources(game: Game, seat: int) -> ManaSources | None:
    """None if the short cut is closed to this player."""
    player = game.state.players[seat]
    if (player.marks and player.mana) or not _MEDDLERS.isdisjoint(game.headings()):
        return None
    sources = mana_sources(game, seat)
    return None if sources.restricted or sources.intricate or hands_are_counted(game, seat) else sources


def can_cast_plainly(game: Game, card: GameObject, face: Face, sources: ManaSources) -> bool:
    assert face.cost is not None
    if plan_payment(face.cost.mana_cost, 0, 0, game.state.players[card.owner].mana, sources.outputs, ()) is None:
        return False
    return face.spell is None or Way(game, card.owner, card, 0, face.cost, "").has_targets()


def cast_plainly(game: Game, card: GameObject) -> Play[GameObject]:
    return next(ways_to_cast(game, card.owner, Permit(card, lands=True))).cast()
