"""602.5, 613.11: rules that keep an object's abilities from being activated, or the object from being targeted."""

from typing import Literal

from events.values import Bound, is_player
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.rules.core.context import Context
from server.rules.core.model.abilities import Activated
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.mana_abilities import ManaAbility
from server.rules.core.model.object_rules import Held, ObjectRule
from server.rules.core.model.parts import Intent
from server.rules.core.model.rule_changes import TargetRestriction
from server.rules.core.model.words import Words, sentence
from server.rules.stack.targeting import HEXPROOF_IGNORED, is_a_spell


class CantBeActivated(ObjectRule, frozen=True):
    """602.5. The object keeps the abilities, but they are not among the `parts` that are at work."""

    spares_mana: bool = False

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        barred = Activated if self.spares_mana else (Activated, ManaAbility)
        traits.parts = tuple(each for each in traits.parts if not isinstance(each, barred))
        traits.mana_abilities = tuple(each for each in traits.mana_abilities if each in traits.parts)

    def predicate(self, words: Words, plural: bool) -> str:
        return (
            f"can't have {'their' if plural else 'its'} abilities activated"
            + ", other than mana abilities" * self.spares_mana
        )


class Untargetable(ObjectRule, frozen=True):
    """By the sources that fit, or by any. `opponents` are those of the effect's controller."""

    opponents_only: bool
    sources: Filter | None = None
    only: Literal["", "spells", "abilities"] = ""

    def forbids_targeting(self, held: Held, by: Context) -> bool:
        if self.opponents_only and by.controller == held.ctx.controller:
            return False
        if self.only and is_a_spell(by) != (self.only == "spells"):
            return False
        return self.sources is None or self.sources.matches(held.ctx, by.source)

    def predicate(self, words: Words, plural: bool) -> str:
        sources = (
            "" if self.sources is None else f" from {self.sources.describe(words).removesuffix(' source')} sources"
        )
        whose = " your opponents control" * self.opponents_only
        return (
            f"can't be the {'targets' if plural else 'target'} of {self.only or 'spells or abilities'}{whose}{sources}"
        )

    @property
    def intent(self) -> Intent:
        return "help"


class HexproofFrom(Untargetable, frozen=True):
    """702.11d: the rule that the keyword puts on its own permanent."""

    def forbids_targeting(self, held: Held, by: Context) -> bool:
        ignored = HEXPROOF_IGNORED in by.game.traits(held.ctx.source).restrictions
        return not ignored and super().forbids_targeting(held, by)


class UntargetableIn(TargetRestriction, frozen=True):
    cards: Each

    def forbids(self, ctx: Context, entity: int, by: Context) -> bool:
        return not is_player(entity) and self.cards.includes(ctx, ctx.game.state.objects[entity])

    def describe(self, words: Words) -> str:
        return sentence(f"{self.cards.phrase(words, plural=True)} can't be targeted")
