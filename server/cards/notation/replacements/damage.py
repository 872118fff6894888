"""615, 614.9: preventing damage, and redirecting it."""

from typing import Any, ClassVar

from events import vocabulary as ev
from events.values import Bindings
from server.cards.notation.effects.sequencing import clause
from server.cards.notation.objects.damage_sources import ChosenSource
from server.cards.notation.objects.groups import any_member, each_of
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import any_that_is
from server.cards.notation.objects.references import THE_AFFECTED, Together
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.replacements.instead import PREVENTED, Waiting, then_do
from server.cards.notation.replacements.would import ITS_SOURCE, Would
from server.cards.notation.triggers.damage import DAMAGE_KINDS
from server.cards.notation.words.english import figure, listed
from server.rules.actions.damage import Unpreventable, can_be_damaged, prevent, redirect
from server.rules.core.context import Context
from server.rules.core.model.abilities import Shield
from server.rules.core.model.parts import Amount, Effect, Intent, Number, Selector
from server.rules.core.model.words import Words, sentence
from server.rules.core.proposals import Damage, Proposal
from server.rules.effects.lasting import AFFECTED, rebind, start_effect
from server.rules.effects.replacement import tell_applied


class Shared(Together, frozen=True):
    """You and things of yours, which one shield covers between them."""

    def describe(self, words: Words) -> str:
        return listed([each.describe(words) for each in self.selectors], "and/or")


class WhichDamage(Would, frozen=True):
    combat: bool | None = None
    to: Selector | None = None
    by: Filter | None = None

    @property
    def watches(self) -> type[Proposal]:
        return Damage

    def bindings(self, proposal: Damage) -> Bindings:
        return super().bindings(proposal) | {ITS_SOURCE.name: (proposal.source.id,)}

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


class Prevent(Waiting, frozen=True):
    """All of it, or up to `most` each time, which may go by `THAT_MUCH`."""

    most: Number | None = None

    @property
    def commutes(self) -> bool:
        return not isinstance(self.most, Amount)

    def amend(self, ctx: Context, proposal: Damage) -> None:
        most = proposal.amount if self.most is None else self.event.context(ctx, proposal).count(self.most)
        prevent(ctx.game, proposal, min(proposal.amount, most))

    def describe(self, words: Words) -> str:
        if self.most is None and isinstance(self.event, WhichDamage):
            return f"Prevent all {self.event.describe(words)}."
        event, most = self.event.one_event(words), "all" if self.most is None else figure(self.most, words)
        most = most.replace("that much plus -", "all but ")
        return f"If {event}, prevent {f'{most} of that damage' if most.count(' ') < 3 else f'damage equal to {most}'}."


class CantBePrevented(Unpreventable, frozen=True):
    damage: WhichDamage

    def covers(self, ctx: Context, damage: Damage) -> bool:
        return self.damage.covers(ctx, damage)

    def describe(self, words: Words) -> str:
        return sentence(f"{self.damage.describe(words).removesuffix(' that would be dealt')} can't be prevented")


def _recipient(ctx: Context, event: Would, to: Selector, proposal: Damage) -> int | None:
    """614.9: nothing is redirected to what is gone, or can no longer be dealt damage."""
    return next((each for each in to.select(event.context(ctx, proposal)) if can_be_damaged(ctx.game, each)), None)


class Redirect(Waiting, frozen=True):
    to: Selector
    once: bool = False

    def applies(self, ctx: Context, proposal: Any) -> bool:
        return self.event.covers(ctx, proposal) and _recipient(ctx, self.event, self.to, proposal) is not None

    def amend(self, ctx: Context, proposal: Damage) -> None:
        recipient = _recipient(ctx, self.event, self.to, proposal)
        assert recipient is not None
        tell_applied(ctx, proposal)
        redirect(proposal, recipient, proposal.amount)
        if self.once:
            proposal.sequels += (then_do(self, None, ctx, {}, once=True),)

    def describe(self, words: Words) -> str:
        event = f"{'The next time' if self.once else 'If'} {self.event.one_event(words)}"
        return f"{event}, that damage is dealt to {self.to.describe(words)} instead."


class PreventNext(Shield, frozen=True):
    """A lasting shield that wears down. It prevents damage, and `then` does more, or has it dealt `to` another."""

    watches: ClassVar[type] = Damage
    amount: Number
    damage: WhichDamage = WhichDamage(to=THE_AFFECTED)
    to: Selector | None = None
    then: Effect | None = None

    @property
    def prevents(self) -> bool:
        return self.to is None

    def left(self, ctx: Context) -> int:
        left = ctx.values.get("left")
        return left if isinstance(left, int) else ctx.count(self.amount)

    def _share(self, ctx: Context, proposal: Damage) -> int:
        assert ctx.ongoing is not None
        return min(proposal.shielded.get(ctx.ongoing.id, proposal.amount), proposal.amount, self.left(ctx))

    def applies(self, ctx: Context, proposal: Damage) -> bool:
        if not self.damage.covers(ctx, proposal) or self._share(ctx, proposal) <= 0:
            return False
        return self.to is None or _recipient(ctx, self.damage, self.to, proposal) is not None

    def amend(self, ctx: Context, proposal: Damage) -> None:
        game, shield, left, used = ctx.game, ctx.ongoing, self.left(ctx), self._share(ctx, proposal)
        assert shield is not None
        if self.to is not None and (recipient := _recipient(ctx, self.damage, self.to, proposal)) is not None:
            tell_applied(ctx, proposal)
            redirect(proposal, recipient, used)
        elif not prevent(game, proposal, used):
            return
        if self.then is not None:
            proposal.sequels += (
                then_do(self, self.then, ctx, self.damage.bindings(proposal) | {PREVENTED.name: used}),
            )
        if used == left:
            game.emit(ev.EffectEnded(shield.id))
        else:
            rebind(game, shield, {"left": left - used})

    def rider(self, words: Words) -> str:
        return "" if self.then is None else f", and {clause(self.then, words)}"

    def describe(self, words: Words) -> str:
        damage = f"next {figure(self.amount, words)} {self.damage.describe(words)}"
        if self.to is None:
            return sentence(f"prevent the {damage}{self.rider(words)}")
        return f"The {damage} is dealt to {self.to.describe(words)} instead."


class RaiseShields(Effect, frozen=True):
    """615.11: each gets a shield of its own."""

    intent: ClassVar[Intent] = "help"
    to: Selector
    shield: PreventNext

    def apply(self, ctx: Context) -> None:
        amount = ctx.count(self.shield.amount)
        for each in (*ctx.players(self.to), *(each.id for each in ctx.permanents(self.to))) if amount else ():
            left = ctx.shares.get(each, 0) if self._divides else amount
            start_effect(ctx, self.shield, "end_of_turn", {AFFECTED: (each,), "left": left})

    @property
    def _divides(self) -> bool:
        return isinstance(self.to, Targeted) and self.to.dividing is not None

    def describe(self, words: Words) -> str:
        amount = figure(self.shield.amount, words)
        if self._divides:
            return f"prevent the next {amount} damage to {self.to.describe(words)} this turn, divided as you choose"
        damage = f"the next {amount} damage that would be dealt to {each_of(self.to, words)} this turn"
        return f"prevent {damage}{self.shield.rider(words)}"
