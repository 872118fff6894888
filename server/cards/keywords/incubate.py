"""701.53: incubate."""

from typing import ClassVar, Final

from msgspec.structs import replace

from server.cards.notation.building import activated, face
from server.cards.notation.effects.counters import PLUS_ONE
from server.cards.notation.effects.permanents import TransformThis
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.words.english import figure, told_to
from server.rules.core.context import Context
from server.rules.core.model.card import Card
from server.rules.core.model.parts import Number
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move

INCUBATOR: Final = Card(
    "Incubator",
    (
        face("Incubator", "", "Artifact — Incubator", activated("{2}", TransformThis())),
        face("Phyrexian", "", "Artifact Creature — Phyrexian", "0/0"),
    ),
    "transform",
)


class Incubate(CreateTokens, frozen=True):
    scales: ClassVar[str] = ""
    counters: Number = 1

    def proposed(self, ctx: Context) -> list[Move]:
        count = ctx.count(self.counters)
        return [replace(each, counters={PLUS_ONE: count}) for each in super().proposed(ctx)]

    def describe(self, words: Words) -> str:
        return f"{told_to(self.who, 'incubate', words)} {figure(self.counters, words)}"
