"""What every description needs: the state of its writing, numbers as words, lists and sentences."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

# What a granted ability calls the object that has it.
GRANTEE: Final = "this permanent"

_NUMBERS: Final = """
    no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty
""".split()


class Words:
    """What `describe` needs to know while it writes one ability."""

    def __init__(self, itself: str) -> None:
        self.itself = itself
        # This and `introduced` hold nodes.
        self.mentioned: set[object] = set()
        self.affected: str | None = None
        self.within_sentence = False
        # The targets among objects, and whatever else an "it" could be taken for.
        self.introduced: list[object] = []
        # For each name that is bound, whether its cards are sure to be your own.
        self.yours: dict[str, bool] = {}
        self.zone = ""

    def work_from(self, zone: str) -> None:
        if zone in ("graveyard", "hand"):
            self.zone, self.itself = zone, "this card"
        elif zone == "stack":
            self.itself = "this spell"

    def with_zone(self, text: str) -> str:
        """Adds where the ability works (113.6), unless the text has told it."""
        telling: tuple[str, ...] = (f"this card from your {self.zone}", f"this card is in your {self.zone}")
        telling += ("discard this card", "you cycle this card")
        told = not self.zone or any(phrase in text.lower() for phrase in telling)
        return text if told else f"{text} This works from your {self.zone}."


def spelled(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def conjoined(phrases: Sequence[str], conjunction: str = "and") -> str:
    """Joins phrases that may have commas of their own, or end with a quoted sentence."""
    *first, last = phrases
    first = [phrase[:-2] + '"' if phrase.endswith('."') else phrase for phrase in first]
    comma = "," * (len(first) > 1 or any(", " in phrase for phrase in first))
    return f"{', '.join(first)}{comma} {conjunction} {last}" if first else last


def sentence(text: str) -> str:
    text = text[:1].upper() + text[1:]
    return text if text.endswith((".", '."')) else text + "."
