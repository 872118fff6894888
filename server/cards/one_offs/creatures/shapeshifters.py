"""Creatures that take on what other cards are."""

from collections.abc import Sequence
from typing import ClassVar

from server.cards.keywords.embalm import EMBALMED
from server.cards.notation.building import activated, static, when
from server.cards.notation.costs.costs import ExileCost
from server.cards.notation.effects.faces.copies import BecomeCopy
from server.cards.notation.effects.hand import Discard, DrawCards
from server.cards.notation.objects.filters import ARTIFACT, CREATURE, OTHER, THIS, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import TOKEN
from server.cards.notation.objects.references import EACH_PLAYER, SELF
from server.cards.notation.replacements.entering_as_copy import EntersAsCopy
from server.cards.notation.statics.modifications import grant
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.values.conditions import Untrue
from server.cards.notation.values.costs_paid import EXILED
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword, Triggered
from server.rules.core.model.copying import TakesText
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Amount, Condition, ReadsGraveyardOrder, Selector
from server.rules.core.model.words import Words, sentence
from server.rules.effects.last_known import base_power


class _TopOfGraveyard(Selector, ReadsGraveyardOrder, frozen=True):
    """Only if it is a creature card."""

    def select(self, ctx: Context) -> Sequence[int]:
        cards = [
            each for each in ctx.game.in_zone(ctx.game.state.players[ctx.controller].graveyard) if each.kind == "card"
        ]
        return [top.id for top in cards[-1:] if CREATURE.matches(ctx, top)]

    def describe(self, words: Words) -> str:
        return "any creature card that lies on top of your graveyard"


class _HasFullText(TakesText, frozen=True):
    def describe(self, words: Words) -> str:
        also = self.exceptions.predicates(words, plural=False)
        return sentence(f"{words.itself} takes all the text of {self.model.describe(words)}, and then also {also}")


one_off(
    "Volrath's Shapeshifter",
    "669ebb658833",
    _HasFullText(_TopOfGraveyard(), static(SELF, grant(activated("{2}", Discard())))),
)


class _BasePower(Amount, frozen=True):
    asks_base_power: ClassVar[bool] = True

    def value(self, ctx: Context) -> int:
        return base_power(ctx.game, ctx.source)

    def describe(self, words: Words) -> str:
        return "its base power"


def _draws_by_base_power() -> Triggered:
    return when(DealsDamage(THIS, True, EACH_PLAYER), DrawCards(_BasePower()))


one_off("Curie, Emergent Intelligence", "185c24e9af93", _draws_by_base_power())
one_off(
    "Curie, Emergent Intelligence",
    "5b271c83a32d",
    activated(
        Cost("{1}{U}", parts=(ExileCost(OTHER & ~TOKEN & ARTIFACT & CREATURE & YOURS),)),
        BecomeCopy(SELF, EXILED, static(SELF, grant(_draws_by_base_power()))),
    ),
)


class _WasEmbalmed(Condition, frozen=True):
    """702.128b: it is the token that an embalm ability is creating."""

    def holds(self, ctx: Context) -> bool:
        state = ctx.game.state
        resolving = state.objects.get(ctx.game.cause or 0)
        ability = resolving and resolving.link and ctx.game.catalogue.ability(resolving.link.ability)
        keywords = (each for each in ctx.game.face(ctx.source).abilities if isinstance(each, Keyword))
        return ctx.source.kind == "token" and any(each.name == "embalm" and ability in each.parts for each in keywords)

    def describe(self, words: Words) -> str:
        return "it was embalmed"

    def denial(self, words: Words) -> str:
        return "it wasn't embalmed"


one_off(
    "Vizier of Many Faces",
    "aefa0d11b092",
    EntersAsCopy(Each(CREATURE), only_if=Untrue(_WasEmbalmed())),
    EntersAsCopy(Each(CREATURE), EMBALMED, only_if=_WasEmbalmed()),
)
