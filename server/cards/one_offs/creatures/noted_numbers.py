"""Permanents that settle on a number as they enter (614.12a), for another of their abilities (607.2d)."""

from typing import Final

from events.state import GameObject
from server.cards.notation.building import token, when
from server.cards.notation.costs.open_amounts import X_PAID, MayPayAnyLife
from server.cards.notation.effects.binding import DefinedX, Defining
from server.cards.notation.effects.choices.numbers import THE_NUMBER, PickNumber
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.life import LosesLife
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CREATURE, SPELL
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.objects.qualities import Measure, Measuring
from server.cards.notation.objects.references import EACH_PLAYER, OPPONENTS, THE_PLAYER
from server.cards.notation.statics.prohibitions import CantCast
from server.cards.notation.triggers.players import Casts
from server.cards.notation.words.english import listed
from server.cards.one_offs.index import one_off
from server.rules.core.asking import MOST_LISTED
from server.rules.core.context import Context
from server.rules.core.marks import Mark
from server.rules.core.model.abilities import Activated
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Amount
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.replacement import AsThisEnters

_NUMBER: Final = Mark("chosen number", int)
_LIFE_PAID: Final = Mark("chosen life payment", int)


class _ChooseANumber(AsThisEnters, frozen=True):
    least: int = 0
    most: int = MOST_LISTED

    def replace(self, ctx: Context, proposal: Move) -> Play[None]:
        yield from PickNumber(self.least, self.most).run(ctx)
        proposal.marks[_NUMBER.name] = THE_NUMBER.value(ctx)

    def describe(self, words: Words) -> str:
        limits = f" between {self.least} and {self.most}" * (self.most < MOST_LISTED)
        return f"As {words.itself} enters, choose a number{limits}."


class _WithTheNumber(Suffix, frozen=True):
    measures: tuple[Measure, ...]

    def matches(self, ctx: Context, each: GameObject) -> bool:
        number = _NUMBER.get(ctx.source)
        return number is not None and any(Measuring(it, Limit("==", number)).matches(ctx, each) for it in self.measures)

    def describe(self, words: Words) -> str:
        return f"with {listed(self.measures, 'or')} equal to the chosen number"


one_off(
    "Sanctum Prelate",
    "0aaf19c86bc5 7b3c04fb1032",
    _ChooseANumber(),
    CantCast(EACH_PLAYER, ~CREATURE & SPELL & _WithTheNumber(("mana value",))),
)
one_off(
    "Talion, the Kindly Lord",
    "c26254036d05 4f9551fa9b30",
    _ChooseANumber(1, 10),
    when(
        Casts(SPELL & _WithTheNumber(("mana value", "power", "toughness")), OPPONENTS),
        LosesLife(2, THE_PLAYER),
        DrawCards(),
    ),
)


class _PayAnyLife(AsThisEnters, frozen=True):
    def replace(self, ctx: Context, proposal: Move) -> Play[None]:
        yield from MayPayAnyLife().run(ctx)
        proposal.marks[_LIFE_PAID.name] = X_PAID.value(ctx)

    def describe(self, words: Words) -> str:
        return f"As {words.itself} enters, pay any amount of life."


class _LifePaid(Amount, frozen=True):
    def value(self, ctx: Context) -> int:
        return _LIFE_PAID.get(ctx.source) or 0

    def describe(self, words: Words) -> str:
        return f"the life paid as {words.itself} entered"


_paid = DefinedX("life paid", _LifePaid())
one_off(
    "Phyrexian Processor",
    "57dab348286d ac08348e4f21",
    _PayAnyLife(),
    Activated(
        Defining(CreateTokens(token("B", "Creature — Phyrexian Minion", "0/0"), size=(_paid, _paid)), _paid),
        Cost("{4}", tap=True),
    ),
)
