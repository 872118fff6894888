"""613.2, 707.4: giving a permanent other layers over its own card, and taking away those that have ended."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from events import vocabulary as ev
from events.state import GameObject
from events.values import Copiable
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.effects.last_known import keep_entry_type
from server.rules.effects.linked_choices import set_choices_aside, take_choices_back
from server.rules.layers.copiable import FLIPPED, copiable_values, with_values, worked_out

Reason = Literal["copy", "ended", "text", "mutate", "meld", "flip", "turned"]


def set_layers(
    game: Game, permanent: GameObject, layers: Sequence[Copiable], reason: Reason, *, entering: bool = False
) -> None:
    if not entering and permanent.zone == "battlefield":
        keep_entry_type(game, permanent)
    # 613.1c: text changes after all of layer 1.
    layers = sorted(layers, key=lambda each: each.how == "text")
    values = worked_out(game, layers, face_down=permanent.is_face_down, flipped=FLIPPED.is_on(permanent))
    game.describe(values.definition)
    name = game.definition(values.definition).faces[values.face].traits.name
    game.emit(ev.CopiableChanged(permanent.id, name, reason, values, tuple(layers) * (len(layers) > 1), game.cause))


def add_copy_layer(game: Game, permanent: GameObject, layer: Copiable) -> None:
    """One that never ends leaves nothing of the copy effects before it."""
    kept = [each for each in permanent.layers if each.how != "copy" or layer.effect is not None]
    set_choices_aside(game, permanent, None if layer.effect is None else _top_copy(permanent.layers))
    set_layers(game, permanent, (*kept, layer), "copy")


def _top_copy(layers: Sequence[Copiable]) -> int:
    """The id of the copy effect that shows, or 0 for what the permanent is for good."""
    return next((each.effect or 0 for each in reversed(layers) if each.how == "copy"), 0)


def text_layer(game: Game, each: GameObject) -> tuple[Copiable, ...]:
    """612.6: the one that an object with these copiable values has now, if any."""
    ability = game.face(each).takes_text
    models = [] if ability is None else Context(game, each, each.controller).objects(ability.model)
    if ability is None or not models:
        return ()
    return (replace(copiable_values(game, models[0], [game.catalogue.key(ability.exceptions)]), how="text"),)


def update_layers(game: Game) -> None:
    state, shifting = game.state, game.caches.shifting
    shifting.intersection_update(state.objects)
    for permanent in game.in_zone(sorted(shifting)):
        had = permanent.layers
        copies = [each for each in had if each.how != "text"]
        kept = [each for each in copies if each.effect is None or each.effect in state.effects]
        values = worked_out(game, kept, face_down=permanent.is_face_down, flipped=FLIPPED.is_on(permanent))
        if (layers := (*kept, *text_layer(game, with_values(game, permanent, values)))) != had:
            if _top_copy(layers) != _top_copy(had):
                take_choices_back(game, permanent, _top_copy(layers))
            set_layers(game, permanent, layers, "text" if kept == copies else "ended")
