"""603.2d, 614.17: abilities that don't trigger, that trigger an additional time, or that see others trigger."""

from collections.abc import Sequence
from typing import Final

from events.vocabulary import Event
from server.cards.notation.objects.groups import any_member
from server.cards.notation.triggers.players import Draws
from server.cards.notation.triggers.zone_changes import Dies, Enters, Leaves, PutIntoGraveyard
from server.cards.notation.words.english import listed
from server.rules.core.context import Context
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Selector, Trigger
from server.rules.core.model.words import Words
from server.rules.effects.triggers import Onlooker, TriggerChange

# One zone change is several things at once, such as a sacrifice and a death, and each causes its own triggers.
_SET_OFF: Final[dict[type[Trigger], tuple[type[Trigger], ...]]] = {
    Dies: (Dies, Leaves, PutIntoGraveyard),
    Draws: (Draws,),
    Enters: (Enters,),
}


class Cause(Node, frozen=True):
    """An event that fits one of these trigger conditions."""

    conditions: tuple[Trigger, ...]

    def sets_off(self, ctx: Context, ability: Triggered, events: Sequence[Event]) -> bool:
        return any(
            type(event) in each.watches and _can_set_off(each, ability.trigger) and list(each.occurrences(ctx, event))
            for event in events
            for each in self.conditions
        )

    def describe(self, words: Words) -> str:
        return " or ".join(each.describe(words).partition(" ")[2] for each in self.conditions)


def _can_set_off(cause: Trigger, condition: Trigger) -> bool:
    kinds = _SET_OFF.get(type(cause))
    return kinds is None or any(isinstance(each, kinds) for each in condition.walk())


def _is_ability_of(ctx: Context, holders: Selector, owner: Context) -> bool:
    """A delayed trigger is no ability of the object that created it."""
    return owner.ongoing is None and holders.includes(ctx, owner.source)


class NoTriggers(TriggerChange, frozen=True):
    cause: Cause
    holders: Selector | None = None

    def suppresses(self, ctx: Context, ability: Triggered, owner: Context, event: Event) -> bool:
        covered = self.holders is None or _is_ability_of(ctx, self.holders, owner)
        return covered and self.cause.sets_off(ctx, ability, (event,))

    def describe(self, words: Words) -> str:
        whose = "" if self.holders is None else f" of {any_member(self.holders, words)}"
        return f"No ability{whose} triggers because {self.cause.describe(words)}."


class TriggersAgain(TriggerChange, frozen=True):
    holders: tuple[Selector, ...]
    cause: Cause | None = None

    def repeats(self, ctx: Context, ability: Triggered, owner: Context, events: Sequence[Event]) -> bool:
        covered = any(_is_ability_of(ctx, each, owner) for each in self.holders)
        return covered and (self.cause is None or self.cause.sets_off(ctx, ability, events))

    def describe(self, words: Words) -> str:
        whose = listed([any_member(each, words) for each in self.holders], "or")
        because = "" if self.cause is None else f" because {self.cause.describe(words)}"
        return f"If an ability of {whose} triggers{because}, it triggers an additional time."


class CausesATrigger(Onlooker, frozen=True):
    cause: Cause

    def notices(self, ctx: Context, ability: Triggered, events: Sequence[Event]) -> bool:
        return self.cause.sets_off(ctx, ability, events)

    def describe(self, words: Words) -> str:
        return f"whenever an ability triggers because {self.cause.describe(words)}"
