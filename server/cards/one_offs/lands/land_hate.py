"""Permanents that change what lands can do, or how they are played."""

from events.values import Bound
from server.cards.keywords.dredge import dredge
from server.cards.notation.building import static, taps_for, when
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.linked_choices import ChooseAsItEnters, ChooseName, WithChosenName
from server.cards.notation.effects.moves import Destroy
from server.cards.notation.effects.sequencing import If
from server.cards.notation.effects.turns import MoreLands
from server.cards.notation.objects.filters import CARD, LAND, OPPOSING, YOURS
from server.cards.notation.objects.groups import ANY_NUMBER, Each
from server.cards.notation.objects.references import OPPONENTS, YOU
from server.cards.notation.statics.modifications import LoseAllAbilities, grant
from server.cards.notation.statics.object_rules import Untargetable, UntargetableIn
from server.cards.notation.statics.prohibitions import CantPlayLands
from server.cards.notation.statics.types_and_colors import TypeChange
from server.cards.notation.triggers.deeds import PlaysLand
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.costs_paid import Paid
from server.cards.notation.words.english import agreeing
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.mana_abilities import ManaAbility, ManaBonus
from server.rules.core.model.parts import Condition
from server.rules.core.model.words import Words, sentence
from server.rules.core.subtypes import LAND_TYPES


class _LoseLandTypes(TypeChange, frozen=True):
    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.subtypes = tuple(each for each in traits.subtypes if each not in LAND_TYPES)

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('lose', plural)} all land types"


one_off(
    "Alpine Moon",
    "b68984598f5f eb2e205bddf3",
    ChooseAsItEnters(ChooseName(among=("Land",), barred=("Basic Land",))),
    static(Each(LAND & OPPOSING & WithChosenName()), _LoseLandTypes(), LoseAllAbilities(), grant(taps_for(*"WUBRG"))),
)


class _KeepOnlyManaAbilities(LoseAllAbilities, frozen=True):
    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.set_abilities(tuple(each for each in traits.abilities if isinstance(each, ManaAbility | ManaBonus)))

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{super().predicate(words, plural)} except mana abilities"


one_off("Blood Sun", "9ded0a3fea43", static(Each(LAND), _KeepOnlyManaAbilities()))


class _SafeFromOpponents(UntargetableIn, frozen=True):
    def forbids(self, ctx: Context, entity: int, by: Context) -> bool:
        return by.controller != ctx.controller and super().forbids(ctx, entity, by)

    def describe(self, words: Words) -> str:
        return sentence(f"{self.cards.phrase(words, plural=True)} can't be targeted by your opponents")


one_off(
    "Tomik, Distinguished Advokist",
    "7d167b01973d 7fd207735cdd",
    static(Each(LAND), Untargetable(True)),
    _SafeFromOpponents(Each(LAND & CARD, "graveyard")),
    CantPlayLands(OPPONENTS, origin="graveyard"),
)


class _AnyNumberOfLands(MoreLands, frozen=True):
    def describe(self, words: Words) -> str:
        return "You may play any number of lands on each of your turns."


class _NotTheFirstLand(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        return ctx.game.state.players[ctx.controller].lands_played > 1

    def describe(self, words: Words) -> str:
        return "it wasn't the first land you played this turn"


one_off(
    "Fastbond",
    "c800f38f1c76 7715434b54ad",
    _AnyNumberOfLands(YOU, ANY_NUMBER),
    when(PlaysLand(YOU, LAND), DealDamage(1, YOU), only_if=_NotTheFirstLand()),
)
one_off(
    "Desolation Angel",
    "73f1644cdfc0",
    when(Enters(), If(Paid("kicker"), Destroy(Each(LAND)), Destroy(Each(LAND & YOURS)))),
)
one_off("The Necrobloom", "dbe3311dd84f", static(Each(LAND & CARD, "graveyard", YOU), grant(dredge(2))))
