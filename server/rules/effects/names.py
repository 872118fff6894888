"""201.2: the names that effects compare, which are not always the name that is shown."""

from events.state import GameObject
from server.rules.core.game import Game
from server.rules.core.model.copying import NAMELESS


def names_of(game: Game, each: GameObject) -> frozenset[str]:
    name, card = game.traits(each).name, game.definition(each.definition)
    if each.definition in NAMELESS and name == card.faces[0].traits.name:
        return frozenset()  # 406.3a, 708.2a
    if card.layout == "token" and name == " ".join(card.faces[0].traits.subtypes):
        return frozenset({f"{name} Token"})  # 111.4
    return frozenset(name.split(" // "))  # 709.4a
