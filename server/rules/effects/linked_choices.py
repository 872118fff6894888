"""607.2d: a color, type or name that was chosen for an ability, or as a permanent entered."""

from typing import Final, Literal, get_args

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bindings, Bound
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.marks import Mark

Choice = Literal["color", "creature type", "basic land type", "land type", "parity", "card type", "card name", "side"]

# An ability binds its own choice under the name of the mark.
CHOSEN: Final[dict[Choice, Mark[str]]] = {kind: Mark(f"chosen {kind}", str) for kind in get_args(Choice)}
# How the names of marks begin. A chosen player or creature is a choice too.
_CHOICE: Final = "chosen "
_ASIDE: Final = "set aside"
_NAMES: Final = frozenset(mark.name for mark in CHOSEN.values())


def chosen(ctx: Context, kind: Choice) -> str | None:
    """The word, such as "green" or "Elf". None if no choice was made."""
    word = ctx.values.get(CHOSEN[kind].name) or CHOSEN[kind].get(ctx.source)
    return word if isinstance(word, str) else None


def choices_made(ctx: Context) -> Bindings:
    """Those of the ability itself, which a lasting effect must remember."""
    return {name: word for name, word in ctx.values.items() if name in _NAMES}


def set_choices_aside(game: Game, permanent: GameObject, beneath: int | None) -> None:
    """707.7: a new copy has made no choices. Those of the layer `beneath` are kept for when it shows again."""
    for name, value in _marks_on(permanent, _CHOICE):
        game.emit(ev.MarkChanged(permanent.id, name, None, game.cause))
        if beneath is not None:
            game.emit(ev.MarkChanged(permanent.id, f"{_ASIDE} {beneath} {name}", value))
    for name, _ in _marks_on(permanent, _ASIDE) if beneath is None else ():
        game.emit(ev.MarkChanged(permanent.id, name, None))


def take_choices_back(game: Game, permanent: GameObject, layer: int) -> None:
    for name, _ in _marks_on(permanent, _CHOICE):
        game.emit(ev.MarkChanged(permanent.id, name, None))
    for name, value in _marks_on(permanent, prefix := f"{_ASIDE} {layer} "):
        game.emit(ev.MarkChanged(permanent.id, name, None))
        game.emit(ev.MarkChanged(permanent.id, name.removeprefix(prefix), value))


def _marks_on(permanent: GameObject, prefix: str) -> list[tuple[str, Bound]]:
    return [(name, permanent.marks[name]) for name in sorted(permanent.marks) if name.startswith(prefix)]
