"""607.2d: a color or type that was chosen for an ability, or as a permanent entered."""

from typing import Final, Literal

from server.rules.core.context import Context

Choice = Literal["color", "creature type", "basic land type"]

CHOSEN: Final = "chosen "


def chosen(ctx: Context, kind: Choice) -> str | None:
    """The word, such as "green" or "Elf". None if no choice was made."""
    word = ctx.values.get(CHOSEN + kind) or ctx.source.marks.get(CHOSEN + kind)
    return word if isinstance(word, str) else None
