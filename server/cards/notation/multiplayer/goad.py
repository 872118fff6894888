"""701.15: asking whether a creature is goaded, and making it no longer so."""

from typing import ClassVar

from events import vocabulary as ev
from events.state import GameObject
from events.values import Attack
from server.cards.notation.objects.qualities import Is, Status
from server.cards.notation.statics.combat_rules import Goaded
from server.cards.notation.words.english import agreeing, as_subject
from server.rules.core.context import Context
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.object_rules import Held, ObjectRule
from server.rules.core.model.parts import Effect, Layer, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.effects.lasting import AFFECTED, affected_by, rebind
from server.rules.layers.ability_index import revive


class IsGoaded(Is, frozen=True):
    sight: ClassVar[Sight] = Sight.ANYTHING
    status: Status = "goaded"

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset({Layer.RULES})

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return ctx.game.exists(each) and any(isinstance(held.rule, Goaded) for held in ctx.game.traits(each).rules)


class NoLongerGoaded(Effect, frozen=True):
    """A static ability goes on goading."""

    subject: Selector

    def apply(self, ctx: Context) -> None:
        game, calmed = ctx.game, self.subject.select(ctx)
        for ability, its in list(revive(game, game.state.effects.values())):
            goads = isinstance(ability, Continuous) and all(isinstance(each, Goaded) for each in ability.modifications)
            if not goads or its.ongoing is None:
                continue
            rest = tuple(each for each in affected_by(its.ongoing) if each not in calmed)
            if rest == affected_by(its.ongoing):
                continue
            if rest:
                rebind(game, its.ongoing, {AFFECTED: rest}, rest)
            else:
                game.emit(ev.EffectEnded(its.ongoing.id))

    def describe(self, words: Words) -> str:
        return f"{as_subject(self.subject, words)} {agreeing('are', self.subject.plural)} no longer goaded"


class AttacksAnotherPlayer(ObjectRule, frozen=True):
    """Half of what a goad requires, for a creature that is not goaded by it."""

    def attack_requirements(self, held: Held, attack: Attack) -> int:
        return attack.target == attack.defender != held.ctx.controller

    def predicate(self, words: Words, plural: bool) -> str:
        return "must attack a player other than you if able"
