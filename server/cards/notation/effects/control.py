"""Control of permanents, and what keeps them tapped, idle or out of reach."""

from typing import ClassVar, Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bound
from server.cards.notation.effects.lasting import Modify, duration_words
from server.cards.notation.objects.groups import all_of
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import THE_AFFECTED
from server.cards.notation.statics.modifications import UnderYourControl
from server.cards.notation.words.english import agreeing, possessive, told_to
from server.rules.core.context import Context
from server.rules.core.model.abilities import Activated, Continuous
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.mana_abilities import ManaAbility
from server.rules.core.model.node import Words
from server.rules.core.model.object_rules import Held, ObjectRule
from server.rules.core.model.parts import Effect, Intent, Selector
from server.rules.core.model.rule_changes import UntapsWithOthers
from server.rules.core.questions import Play
from server.rules.effects.lasting import AFFECTED, start_effect

_CONTROL: Final = Continuous(THE_AFFECTED, (UnderYourControl(),))


class ModifyFor(Modify, frozen=True):
    """An effect in which "you" is `player`. Its modifications may measure nothing else."""

    player: Selector

    def run(self, ctx: Context) -> Play[None]:
        affected = tuple(each.id for each in ctx.objects(self.subject))
        for seat in ctx.players(self.player) if affected else ():
            theirs = Context(ctx.game, ctx.source, seat)
            theirs.itself = ctx.itself
            start_effect(theirs, self.effect, self.until, {AFFECTED: affected})
        yield from ()

    def describe(self, words: Words) -> str:
        subject = self.subject.describe(words)
        rest = (self.changes(words) + self.duration(words)).replace("your", possessive(self.player, words), 1)
        return f"{subject} {rest.replace('your', 'their')}"


class GainControl(ModifyFor, frozen=True):
    def describe(self, words: Words) -> str:
        gains = told_to(self.player, "gain", words)
        return f"{gains} control of {all_of(self.subject, words)}{duration_words(self.until, words)}"


class ExchangeControl(Effect, frozen=True):
    """701.12a-b: it happens whole or not at all."""

    intent: ClassVar[Intent] = "harm"
    pair: Selector
    control: Continuous = _CONTROL

    def apply(self, ctx: Context) -> None:
        pair = ctx.permanents(self.pair)
        seats = [each.controller for each in reversed(pair)]
        if len(pair) == len(set(seats)) == 2:
            for each, seat in zip(pair, seats, strict=True):
                start_effect(Context(ctx.game, ctx.source, seat), self.control, "", {AFFECTED: (each.id,)})

    def describe(self, words: Words) -> str:
        return f"exchange control of {self.pair.describe(words)}"


class RemoveFromCombat(Effect, frozen=True):
    """506.4."""

    subject: Selector

    def apply(self, ctx: Context) -> None:
        combat = ctx.game.state.combat
        for each in ctx.permanents(self.subject):
            if each.id in combat.attacks or any(block.blocker == each.id for block in combat.blocks):
                ctx.game.emit(ev.RemovedFromCombat(each.id))

    def describe(self, words: Words) -> str:
        return f"remove {self.subject.describe(words)} from combat"


class StaysTappedForYou(ObjectRule, frozen=True):
    def keeps_tapped(self, held: Held) -> bool:
        return held.ctx.game.state.active == held.ctx.controller

    def predicate(self, words: Words, plural: bool) -> str:
        return agreeing("don't", plural) + " untap during your untap step"


class UntapWithOthers(UntapsWithOthers, frozen=True):
    subject: Selector

    def permanents(self, ctx: Context) -> list[GameObject]:
        return ctx.permanents(self.subject)

    def describe(self, words: Words) -> str:
        return f"Untap {all_of(self.subject, words)} during each other player's untap step."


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

    def forbids_targeting(self, held: Held, by: Context) -> bool:
        if self.opponents_only and by.controller == held.ctx.controller:
            return False
        return self.sources is None or self.sources.matches(held.ctx, by.source)

    def predicate(self, words: Words, plural: bool) -> str:
        sources = "" if self.sources is None else f" from {self.sources.describe(words)} sources"
        whose = " your opponents control" * self.opponents_only
        return f"can't be the {'targets' if plural else 'target'} of spells or abilities{whose}{sources}"

    @property
    def intent(self) -> Intent:
        return "help"
