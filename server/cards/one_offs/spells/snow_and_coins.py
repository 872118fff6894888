"""Spells about snow and coins whose wording is their own."""

from events.state import GameObject
from server.cards.keywords.coins_and_dice import FlipCoins, FlipWas
from server.cards.keywords.overload import OVERLOAD
from server.cards.notation.building import spell
from server.cards.notation.effects.binding import Naming
from server.cards.notation.effects.lasting import modify
from server.cards.notation.effects.moves import Destroy
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.effects.stack import CounterIt, MayRetarget
from server.cards.notation.objects.filters import LAND
from server.cards.notation.objects.groups import Each, spells
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.objects.qualities import Among
from server.cards.notation.objects.references import IT
from server.cards.notation.objects.targets import Targeted, target
from server.cards.notation.statics.mana_rules import CouldProduce
from server.cards.notation.statics.modifications import UnderYourControl
from server.cards.notation.values.conditions import Untrue
from server.cards.notation.values.costs_paid import Paid
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.words import Words

_COLORLESS = CouldProduce(Each(Among(IT)), "C")


class _SnowOrColorless(Suffix, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        snow = "Snow" in ctx.game.traits(each).supertypes
        return snow or bool(_COLORLESS.options(ctx.with_values({IT.name: (each.id,)})))

    def describe(self, words: Words) -> str:
        return "that is snow or could make {C}"


_ICY = Each(LAND & _SnowOrColorless())
_PLAINLY = Untrue(Paid(OVERLOAD))
one_off("Break the Ice", "69d6078aeeb4", spell(If(_PLAINLY, Destroy(Targeted(_ICY, only_if=_PLAINLY)), Destroy(_ICY))))

_SPELL = target(spells())
_STEAL = steps(modify(_SPELL, UnderYourControl(), until=""), MayRetarget(_SPELL))
one_off(
    "Invert Polarity", "965ea27c40ec", spell(Naming(_SPELL), FlipCoins(), If(FlipWas("won"), _STEAL, CounterIt(_SPELL)))
)
