"""508.1c-d, 508.7: whom a creature must attack or can't, and changing what it attacks."""

from typing import ClassVar

from events import vocabulary as ev
from events.values import Attack, Bound
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import You
from server.rules.actions.card_types.battles import attackable
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.model.object_rules import Held, ObjectRule
from server.rules.core.model.parts import Effect, Intent, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.durations import this_combat


class MustAttack(ObjectRule, frozen=True):
    """One requirement, which an attack on any of `whom` obeys."""

    whom: Selector

    def measure(self, ctx: Context) -> Bound:
        return tuple(self.whom.select(ctx))

    def attack_requirements(self, held: Held, attack: Attack) -> int:
        return attack.target in held.ids

    def predicate(self, words: Words, plural: bool) -> str:
        return f"must attack {self.whom.describe(words)} if able"


class MustSpare(ObjectRule, frozen=True):
    """It can't attack those players, nor their permanents that fit `also`."""

    whom: Selector
    also: Filter | None = None

    def measure(self, ctx: Context) -> Bound:
        return tuple(self.whom.select(ctx))

    def forbids_attack(self, held: Held, attack: Attack) -> bool:
        game = held.ctx.game
        if (permanent := game.state.objects.get(attack.target or 0)) is None:
            return attack.target in held.ids
        return self.also is not None and permanent.controller in held.ids and self.also.matches(held.ctx, permanent)

    def predicate(self, words: Words, plural: bool) -> str:
        they = "you" if isinstance(self.whom, You) else "they"
        also = "" if self.also is None else f" or {self.also.phrase(words, plural=True)} {they} control"
        return f"can't attack {self.whom.describe(words)}{also}"


class SparesItsOwner(ObjectRule, frozen=True):
    or_planeswalkers: bool

    def forbids_attack(self, held: Held, attack: Attack) -> bool:
        objects = held.ctx.game.state.objects
        attacked = objects.get(attack.target or 0)
        covered = attacked is None or (self.or_planeswalkers and "Planeswalker" in attacked.traits.types)
        return covered and attack.defender == objects[attack.attacker].owner

    def predicate(self, words: Words, plural: bool) -> str:
        return "can't attack its owner" + " or their planeswalkers" * self.or_planeswalkers


class AttacksNobodyTwice(ObjectRule, frozen=True):
    def forbids_attack(self, held: Held, attack: Attack) -> bool:
        return (attack.attacker, attack.target) in held.ctx.game.state.memory.this_turn.players_attacked

    def predicate(self, words: Words, plural: bool) -> str:
        return "can't attack the same player twice in a turn"


class AttacksInALaterCombat(ObjectRule, frozen=True):
    """For the duration `next_combat`, which may begin during a combat that it is not about."""

    def measure(self, ctx: Context) -> Bound:
        return this_combat(ctx.game)

    def attack_requirements(self, held: Held, attack: Attack) -> int:
        return held.measured != this_combat(held.ctx.game)

    def predicate(self, words: Words, plural: bool) -> str:
        return "must attack if able"


class Reselect(Effect, frozen=True):
    """508.7."""

    intent: ClassVar[Intent] = "harm"
    subject: Selector

    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        for creature in ctx.permanents(self.subject):
            ask: Ask[int] = Ask(
                game, ctx.controller, "choose", ctx.source, f"choose what {creature.traits.name} attacks"
            )
            for each in (defenders := attackable(game)):
                ask.add_entity("attack", each, each)
            for target in (yield from ask.pick(1, 1)):
                if (old := game.state.combat.attacks.get(creature.id)) is not None and old.target != target:
                    game.emit(ev.AttackReselected(Attack(creature.id, target, defenders[target])))

    def describe(self, words: Words) -> str:
        return f"choose anew what {self.subject.describe(words)} is attacking"
