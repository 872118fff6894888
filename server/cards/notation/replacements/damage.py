"""615: preventing damage, and 614.1a: changing how much is dealt."""

import re
from collections.abc import Iterator
from typing import ClassVar

from events import vocabulary as ev
from events.values import Bindings
from server.cards.notation.objects.damage_sources import ChosenSource, ToBeChosen
from server.cards.notation.objects.groups import any_member, each_of
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import any_that_is
from server.cards.notation.objects.references import THE_AFFECTED, Remembered
from server.cards.notation.triggers.damage import DAMAGE_KINDS
from server.cards.notation.words.english import figure
from server.rules.actions.damage import PreventionWithRider, prevent
from server.rules.actions.life import gain_life
from server.rules.core.context import Context
from server.rules.core.model.abilities import Replacement, Shield
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Effect, Intent, Number, Selector, Target
from server.rules.core.model.words import Words, spelled
from server.rules.core.proposals import Damage
from server.rules.core.questions import Play
from server.rules.effects.lasting import AFFECTED, rebind, start_effect


class WhichDamage(Node, frozen=True):
    combat: bool | None = None
    to: Selector | None = None
    by: Filter | None = None

    def covers(self, ctx: Context, damage: Damage) -> bool:
        return (
            self.combat in (None, damage.combat)
            and (self.by is None or self.by.matches(ctx, damage.source))
            and (self.to is None or damage.target in self.to.select(ctx))
        )

    def describe(self, words: Words) -> str:
        to = "" if self.to is None else f" to {self.to.describe(words)}"
        by = "" if self.by is None else any_that_is(self.by, words)
        if self.by is not None and by.startswith(("a ", "an")) and not isinstance(self.by, ChosenSource):
            by = self.by.phrase(words, plural=True)
        return f"{DAMAGE_KINDS[self.combat]} that would be dealt{to}{' by ' * bool(by)}{by}"

    def one_event(self, words: Words) -> str:
        """As in "a source would deal damage to you"."""
        by = "a source" if self.by is None else any_that_is(self.by, words)
        to = "" if self.to is None else f" to {any_member(self.to, words)}"
        return f"{by} would deal {DAMAGE_KINDS[self.combat]}{to}"


class Prevent(Replacement, frozen=True):
    """All of it, or up to `most` each time."""

    watches: ClassVar[type] = Damage
    commutes: ClassVar[bool] = True
    damage: WhichDamage
    most: int | None = None

    def applies(self, ctx: Context, proposal: Damage) -> bool:
        return self.damage.covers(ctx, proposal)

    def amend(self, ctx: Context, proposal: Damage) -> None:
        prevent(ctx.game, proposal, min(proposal.amount, self.most or proposal.amount))

    def describe(self, words: Words) -> str:
        if self.most is None:
            return f"Prevent all {self.damage.describe(words)}."
        return f"If {self.damage.one_event(words)}, prevent {self.most} of that damage."


class PreventCombatDamage(Replacement, frozen=True):
    watches: ClassVar[type] = Damage
    commutes: ClassVar[bool] = True

    def applies(self, ctx: Context, proposal: Damage) -> bool:
        return proposal.combat

    def amend(self, ctx: Context, proposal: Damage) -> None:
        prevent(ctx.game, proposal, proposal.amount)

    def describe(self, words: Words) -> str:
        return "Prevent all combat damage that would be dealt."


class PreventNext(Shield, frozen=True):
    """A shield on `THE_AFFECTED` that wears down. It is for use in a `Lasting`."""

    watches: ClassVar[type] = Damage
    amount: Number

    def left(self, ctx: Context) -> int:
        left = ctx.values.get("left")
        return left if isinstance(left, int) else ctx.count(self.amount)

    def _share(self, ctx: Context, proposal: Damage) -> int:
        assert ctx.ongoing is not None
        return min(proposal.shielded.get(ctx.ongoing.id, proposal.amount), proposal.amount, self.left(ctx))

    def applies(self, ctx: Context, proposal: Damage) -> bool:
        return proposal.target in THE_AFFECTED.select(ctx) and self._share(ctx, proposal) > 0

    def amend(self, ctx: Context, proposal: Damage) -> None:
        game, shield, left, used = ctx.game, ctx.ongoing, self.left(ctx), self._share(ctx, proposal)
        assert shield is not None
        if not prevent(game, proposal, used):
            return
        if used == left:
            game.emit(ev.EffectEnded(shield.id))
        else:
            rebind(game, shield, {"left": left - used})

    def describe(self, words: Words) -> str:
        amount = figure(self.amount, words)
        return f"Prevent the next {amount} damage that would be dealt to {THE_AFFECTED.describe(words)}."


class PreventAndMore(PreventionWithRider, frozen=True):
    """It may be used up by preventing damage `once`, and may give its controller as much life."""

    watches: ClassVar[type] = Damage
    damage: WhichDamage
    once: bool = False
    gains_life: bool = False

    def applies(self, ctx: Context, proposal: Damage) -> bool:
        return self.damage.covers(ctx, proposal)

    def amend(self, ctx: Context, proposal: Damage) -> None:
        assert ctx.ongoing is not None
        proposal.shielded[ctx.ongoing.id] = prevent(ctx.game, proposal, proposal.amount)

    def afterwards(self, ctx: Context, prevented: int) -> Play[None]:
        assert ctx.ongoing is not None
        if prevented and self.once:
            ctx.game.emit(ev.EffectEnded(ctx.ongoing.id))
        if self.gains_life:
            yield from gain_life(ctx.game, ctx.controller, prevented)

    def describe(self, words: Words) -> str:
        rider = ", and you gain that much life" * self.gains_life
        if self.once:
            return f"The next time {self.damage.one_event(words)}, prevent that damage{rider}."
        return f"Prevent all {self.damage.describe(words)}{rider}."


class PreventThisTurn(Effect, frozen=True):
    """What each of `keeps` selects now is known to the ability by its name."""

    keeps: tuple[tuple[Selector, Remembered], ...]
    ability: Prevent | PreventAndMore

    def children(self) -> Iterator[Node]:
        yield from (node for pair in self.keeps for node in pair)
        yield self.ability

    def run(self, ctx: Context) -> Play[None]:
        values: Bindings = {name.name: tuple(selector.select(ctx)) for selector, name in self.keeps}
        if isinstance(by := self.ability.damage.by, ToBeChosen):
            values |= yield from by.choose(ctx)
        start_effect(ctx, self.ability, "end_of_turn", values)

    def aim(self, ctx: Context, target: Target) -> tuple[Intent, int | None]:
        shielded = any(selector is target and name is self.ability.damage.to for selector, name in self.keeps)
        return "help" if shielded else "harm", None

    def describe(self, words: Words) -> str:
        text = self.ability.describe(words).removesuffix(".")
        for selector, name in self.keeps:
            text = text.replace(name.phrase, selector.describe(words), 1)
        return re.sub(r"(?=, prevent |, and you gain )|$", " this turn", text[0].lower() + text[1:], count=1)


class RaiseShields(Effect, frozen=True):
    """615.11: each gets a shield of its own."""

    intent: ClassVar[Intent] = "help"
    to: Selector
    shield: PreventNext

    def apply(self, ctx: Context) -> None:
        amount = ctx.count(self.shield.amount)
        for each in (*ctx.players(self.to), *(each.id for each in ctx.permanents(self.to))) if amount else ():
            start_effect(ctx, self.shield, "end_of_turn", {AFFECTED: (each,), "left": amount})

    def describe(self, words: Words) -> str:
        amount = figure(self.shield.amount, words)
        return f"prevent the next {amount} damage that would be dealt to {each_of(self.to, words)} this turn"


class Amplify(Replacement, frozen=True):
    watches: ClassVar[type] = Damage
    damage: WhichDamage
    factor: int = 1
    more: int = 0

    def applies(self, ctx: Context, proposal: Damage) -> bool:
        return self.damage.covers(ctx, proposal)

    def amend(self, ctx: Context, proposal: Damage) -> None:
        proposal.amount = proposal.amount * self.factor + self.more

    def describe(self, words: Words) -> str:
        times = "double" if self.factor == 2 else f"{spelled(self.factor)} times"
        amount = f"that much damage plus {self.more}" if self.more else f"{times} that damage"
        return f"If {self.damage.one_event(words)}, it deals {amount} instead."


class DoubleDamage(Replacement, frozen=True):
    watches: ClassVar[type] = Damage

    def applies(self, ctx: Context, proposal: Damage) -> bool:
        return True

    def amend(self, ctx: Context, proposal: Damage) -> None:
        proposal.amount *= 2

    def describe(self, words: Words) -> str:
        return "If a source would deal damage, it deals double that damage instead."
