"""603.2: a player or a spell becomes a target."""

from collections.abc import Iterator
from typing import ClassVar

from events import vocabulary as ev
from events.values import Bindings, is_player
from events.vocabulary import Event
from server.cards.notation.objects.groups import Each, any_member
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import any_that_is
from server.cards.notation.objects.references import OTHER_ONE
from server.cards.notation.triggers.status import TARGETING, newly_targeted
from server.cards.notation.words.english import listed
from server.rules.core.context import Context
from server.rules.core.model.parts import Selector, Trigger
from server.rules.core.model.words import Words


class IsTargeted(Trigger, frozen=True):
    """Any of the `players`, or an object of one of the `groups`. Binds the spell or ability as `OTHER_ONE`."""

    watches: ClassVar[tuple[type[Event], ...]] = TARGETING
    awaits_targets: ClassVar[bool] = True
    players: Selector | None
    groups: tuple[Each, ...]
    by: Filter

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        state = ctx.game.state
        aimed = state.find(getattr(event, "object", None) or 0)
        if aimed is None or aimed.choices is None or not self.by.matches(ctx, aimed):
            return
        # 601.2c: it was still there when it was targeted, even if it has since paid a cost.
        find = state.find if isinstance(event, ev.SpellCast | ev.AbilityActivated) else state.objects.get
        for target in newly_targeted(aimed.choices, event):
            if is_player(target):
                fitting = self.players is not None and target in self.players.select(ctx)
            else:
                fitting = (each := find(target)) is not None and any(group.includes(ctx, each) for group in self.groups)
            if fitting:
                yield {OTHER_ONE.name: (aimed.id,)}

    def describe(self, words: Words) -> str:
        whom = [any_member(each, words) for each in (self.players, *self.groups) if each is not None]
        verb = "become" if whom == ["you"] else "becomes"
        return f"whenever {listed(whom, 'or')} {verb} the target of {any_that_is(self.by, words)}"
