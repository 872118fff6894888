"""115.9: descriptions of a spell by what it targets."""

from events.state import GameObject
from server.cards.notation.objects.matching import Filter, Suffix
from server.cards.notation.triggers.zones_and_steps import any_that_is
from server.rules.core.context import Context
from server.rules.core.model.node import Words


class Targeting(Suffix, frozen=True):
    """A target that has left the battlefield is ignored. With `only`, no other may have been chosen."""

    permanent: Filter
    only: bool = False

    def matches(self, ctx: Context, each: GameObject) -> bool:
        targets = set() if each.choices is None else set(sum(each.choices.targets, ()))
        if self.only and len(targets) != 1:
            return False
        return any(one.id in targets and self.permanent.matches(ctx, one) for one in ctx.game.permanents())

    def describe(self, words: Words) -> str:
        return f"that targets {'only ' * self.only}{any_that_is(self.permanent, words)}"
