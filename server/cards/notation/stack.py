"""Effects on spells and abilities: countering, copying, changing targets, and casting during a resolution."""

from typing import ClassVar

from events import vocabulary as ev
from events.state import GameObject
from events.values import HIDDEN_ZONES
from server.cards.notation.english import indefinite
from server.cards.notation.groups import Each
from server.rules.context import NO_CHOICES, Context
from server.rules.model.node import Words
from server.rules.model.parts import Effect, Intent, Selector
from server.rules.model.rule_effects import Permit
from server.rules.offers import offer_cast
from server.rules.questions import Play, ask_may
from server.rules.resolving import counter, on_stack
from server.rules.retargeting import choose_new_targets
from server.rules.targeting import Groups


class CounterIt(Effect, frozen=True):
    intent: ClassVar[Intent] = "harm"
    subject: Selector

    def run(self, ctx: Context) -> Play[None]:
        for each in ctx.objects(self.subject):
            yield from counter(ctx.game, each)

    def describe(self, words: Words) -> str:
        return f"counter {self.subject.describe(words)}"


def _may_retarget(ctx: Context, spell: GameObject, *, of_copy: bool) -> Play[Groups]:
    ability, its = on_stack(ctx.game, spell)
    old = its.choices.targets
    if ability is None or not any(old):
        return old
    text = f"choose new targets for {'the copy of ' * of_copy}{spell.traits.name}"
    if not (yield from ask_may(ctx.game, ctx.controller, ctx.source, text)):
        return old
    its.controller = ctx.controller
    if of_copy:
        its.itself = None
    return (yield from choose_new_targets(its, ability))


class CopySpell(Effect, frozen=True):
    """707.10, 707.10c."""

    subject: Selector

    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        for spell in ctx.known(self.subject):
            targets = yield from _may_retarget(ctx, spell, of_copy=True)
            game.emit(ev.SpellCopied(game.next_id, spell.id, spell.traits.name, ctx.controller, targets, game.cause))

    def describe(self, words: Words) -> str:
        return f"copy {self.subject.describe(words)}. You may give the copy new targets"


class MayRetarget(Effect, frozen=True):
    subject: Selector

    def run(self, ctx: Context) -> Play[None]:
        for spell in ctx.objects(self.subject):
            old = (spell.choices or NO_CHOICES).targets
            new = yield from _may_retarget(ctx, spell, of_copy=False)
            if new != old:
                ctx.game.emit(ev.TargetsChanged(spell.id, new, old, ctx.game.cause))

    def describe(self, words: Words) -> str:
        return f"you may give {self.subject.describe(words)} new targets"


class MayCastFree(Effect, frozen=True):
    """608.2g: one of the cards, or `any_number` of them, one at a time."""

    cards: Selector
    any_number: bool = False

    def run(self, ctx: Context) -> Play[None]:
        hidden = isinstance(self.cards, Each) and self.cards.zone in HIDDEN_ZONES
        while True:
            permits = [Permit.free(card) for card in ctx.objects(self.cards)]
            spell = yield from offer_cast(ctx, ctx.controller, permits, hidden=hidden)
            if spell is None or not self.any_number:
                return

    def describe(self, words: Words) -> str:
        if self.any_number:
            return "you may cast any number of the cards found without paying their mana costs"
        cards = self.cards
        what = indefinite(cards.phrase(words)) if isinstance(cards, Each) else cards.describe(words)
        return f"you may cast {what} without paying its mana cost"
