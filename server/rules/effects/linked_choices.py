"""607.2d: a color, type or name that was chosen for an ability, or as a permanent entered."""

from typing import Final, Literal, get_args

from events.values import Bindings
from server.rules.core.context import Context
from server.rules.core.marks import Mark

Choice = Literal["color", "creature type", "basic land type", "land type", "parity", "card type", "card name", "side"]

# An ability binds its own choice under the name of the mark.
CHOSEN: Final[dict[Choice, Mark[str]]] = {kind: Mark(f"chosen {kind}", str) for kind in get_args(Choice)}
_NAMES: Final = frozenset(mark.name for mark in CHOSEN.values())


def chosen(ctx: Context, kind: Choice) -> str | None:
    """The word, such as "green" or "Elf". None if no choice was made."""
    word = ctx.values.get(CHOSEN[kind].name) or CHOSEN[kind].get(ctx.source)
    return word if isinstance(word, str) else None


def choices_made(ctx: Context) -> Bindings:
    """Those of the ability itself, which a lasting effect must remember."""
    return {name: word for name, word in ctx.values.items() if name in _NAMES}
