"""700.8, 700.13 and 700.14: a party, crimes and expending, which are words of the rules."""

from collections.abc import Iterable
from itertools import combinations
from typing import ClassVar, Final

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.cards.notation.objects.filters import CREATURE, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.triggers.triggers import if_player, whenever_player
from server.cards.notation.words.counting import Counting
from server.rules.core.context import Context
from server.rules.core.model.parts import Condition, Selector, Trigger
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.mana.paying import MANA_SPENT

_CALLINGS: Final = ("Cleric", "Rogue", "Warrior", "Wizard")


class PartySize(Counting, frozen=True):
    sight: ClassVar[Sight] = Sight.BOARD
    among: Each = Each(CREATURE & YOURS)

    def value(self, ctx: Context) -> int:
        members = [set(ctx.game.traits(each).subtypes) for each in ctx.objects(self.among)]
        # 700.8b, by Hall's theorem: as many places stay empty as some set of callings is short of creatures.
        sets = (some for size in range(len(_CALLINGS) + 1) for some in combinations(_CALLINGS, size))
        return len(_CALLINGS) - max(len(some) - sum(not each.isdisjoint(some) for each in members) for some in sets)

    def things(self, words: Words, plural: bool) -> str:
        return f"creature{'s' * plural} in your party"


class CommitsCrime(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.SpellCast, ev.AbilityActivated, ev.TriggerStacked)
    who: Selector

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        assert isinstance(event, ev.SpellCast | ev.AbilityActivated | ev.TriggerStacked)
        state = ctx.game.state
        aimed = state.find(event.object or 0)
        if aimed is None or not set(state.aimed_at(event.choices)) - {aimed.controller}:
            return ()
        return if_player(ctx, self.who, aimed.controller)

    def describe(self, words: Words) -> str:
        return f"{whenever_player(self.who, 'commit', words)} a crime"


class CommittedCrime(Condition, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def holds(self, ctx: Context) -> bool:
        return any(seat == ctx.controller for seat, _ in ctx.game.state.memory.this_turn.aims)

    def describe(self, words: Words) -> str:
        return "you've committed a crime this turn"


class Expends(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.SpellCast,)
    amount: int

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        assert isinstance(event, ev.SpellCast)
        state, total = ctx.game.state, 0
        for spell in (state.find(each) for seat, each in state.memory.this_turn.spells if seat == ctx.controller):
            if spell is not None and spell.link is not None:
                total += len(str(spell.link.values.get(MANA_SPENT, "")))
                if total >= self.amount:
                    return [{}] if spell.id == event.object else ()
        return ()

    def describe(self, words: Words) -> str:
        return f"whenever you expend {self.amount}"
