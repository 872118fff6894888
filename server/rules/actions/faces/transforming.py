"""701.27, 712.9: turning a double-faced permanent over."""

from events import vocabulary as ev
from events.state import GameObject
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.abilities import Ability
from server.rules.core.model.copying import ONE_FACE
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words, sentence
from server.rules.effects.copy_layers import set_layers
from server.rules.layers.copiable import DOUBLE_FACED


class AsItTransforms(Ability, frozen=True):
    """712.20: it happens as the permanent turns to this face. The effect can ask nothing."""

    effect: Effect

    def describe(self, words: Words) -> str:
        return sentence(f"as {words.itself} turns to this face, {self.effect.describe(words)}")


def transform(game: Game, permanent: GameObject) -> None:
    if {"daybound", "nightbound"}.isdisjoint(game.traits(permanent).keywords):  # 702.145b, 702.145e
        turn_over(game, permanent)


def turn_over(game: Game, permanent: GameObject) -> None:
    """It is the permanent's own card that turns, whatever that copies."""
    own = permanent.own
    card = game.definition(own.definition)
    if permanent.face_down is not None or card.layout not in DOUBLE_FACED or ONE_FACE in own.exceptions:
        return
    if card.faces[1 - own.face].characteristics.is_permanent:  # 712.10
        game.emit(ev.Transformed(permanent.id, 1 - own.face, game.next_id, game.cause))
        if permanent.copiable:
            set_layers(game, permanent, permanent.copiable, "turned")
        for part in game.traits(permanent).parts:
            if isinstance(part, AsItTransforms) and not game.correcting:
                part.effect.apply(Context(game, permanent, permanent.controller))
