"""202.3: mana value, where it is not just the total of a mana cost."""

from events.state import GameObject
from server.rules.core.game import Game
from server.rules.core.mana_symbols import parse_mana


def copies_a_back_face(game: Game, each: GameObject) -> bool:
    """202.3b-c: such a copy takes no mana value from the front face."""
    if each.copiable:
        top = next(layer for layer in reversed(each.copiable) if layer.how != "under")
        is_copy = top.how == "copy" or top.token
    else:
        is_copy = each.kind in ("token", "copy")
    return is_copy and game.face(each).mana_value is not None


def mana_value(game: Game, each: GameObject) -> int:
    """202.3e: X counts only on the stack."""
    if copies_a_back_face(game, each):
        return 0
    traits = game.traits(each)
    x = each.choices.x if each.zone == "stack" and each.choices else None
    return traits.mana_value + parse_mana(traits.mana_cost).x * (x or 0)
