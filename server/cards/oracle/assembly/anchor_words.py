"""614.12c: "choose Khans or Dragons", and the line that applies for each of the two."""

import re
from collections.abc import Sequence
from typing import Final

from server.cards.notation.effects.linked_choices import Choose, ChooseAsItEnters
from server.cards.notation.replacements.as_it_enters import ChoseSide
from server.cards.oracle.assembly.level_bands import Band
from server.rules.core.model.abilities import Ability

_CHOICE: Final = re.compile(r"As this enchantment enters, choose ([A-Z]\w+) or ([A-Z]\w+)\. • (.+) • (.+)")


def split_sides(lines: Sequence[str]) -> tuple[list[str], tuple[Ability, ...], list[Band]]:
    """The lines that always apply, the ability that makes the choice, and a band for each word."""
    found = next(filter(None, map(_CHOICE.fullmatch, lines)), None)
    if found is None:
        return list(lines), (), []
    words, texts = found.groups()[:2], found.groups()[2:]
    bands = [
        Band(ChoseSide(word), (), [text.removeprefix(f"{word} — ")]) for word, text in zip(words, texts, strict=True)
    ]
    return [line for line in lines if line != found[0]], (ChooseAsItEnters(Choose("side", among=words)),), bands
