"""722.3: a prepared permanent, and the copy of its prepare spell that waits in exile."""

from typing import Final

from events import vocabulary as ev
from events.state import GameObject
from server.rules.core.game import Game
from server.rules.core.marks import Mark

SPELL_FACE: Final = 1
PREPARED: Final = Mark("prepared", int)
_PREPARED_BY: Final = Mark[tuple[int, ...]]("prepared by", tuple)


def prepare(game: Game, permanent: GameObject) -> None:
    if not PREPARED.is_on(permanent) and game.definition(permanent.definition).layout == "prepare":
        PREPARED.set(game, permanent.id, 1)
        copy_prepare_spell(game, permanent)


def copy_prepare_spell(game: Game, permanent: GameObject) -> None:
    card, copy = game.definition(permanent.definition), game.next_id
    if card.layout == "prepare":
        name = card.faces[SPELL_FACE].traits.name
        game.emit(ev.SpellPrepared(copy, name, permanent.definition, SPELL_FACE, game.controller(permanent)))
        _PREPARED_BY.set(game, copy, (permanent.id,))


def preparer(game: Game, copy: GameObject) -> GameObject | None:
    """The permanent that keeps the copy in exile, if it still does."""
    permanent = game.state.objects.get((_PREPARED_BY.get(copy) or (0,))[0])
    return permanent if permanent is not None and PREPARED.is_on(permanent) else None
