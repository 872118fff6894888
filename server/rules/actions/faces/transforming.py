"""701.27, 712.9: turning a double-faced permanent over."""

from events import vocabulary as ev
from events.state import GameObject
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.abilities import Ability
from server.rules.core.model.copying import ONE_FACE
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words, sentence
from server.rules.core.questions import Play
from server.rules.effects.copy_layers import set_layers
from server.rules.layers.copiable import DOUBLE_FACED


class AsItTransforms(Ability, frozen=True):
    """712.20: it happens as the permanent turns to this face."""

    effect: Effect

    def describe(self, words: Words) -> str:
        return sentence(f"as {words.itself} turns to this face, {self.effect.describe(words)}")


def transform(game: Game, permanent: GameObject) -> Play[None]:
    face = permanent.own.face
    if {"daybound", "nightbound"}.isdisjoint(game.traits(permanent).keywords):  # 702.145b, 702.145e
        turn_over(game, permanent)
    for part in game.traits(permanent).parts if permanent.own.face != face else ():
        if isinstance(part, AsItTransforms) and not game.correcting:
            yield from part.effect.run(Context(game, permanent, permanent.controller))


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
