"""120, 603.2: trigger conditions about damage. Each binds how much as `THAT_MUCH`."""

from collections.abc import Iterator
from typing import ClassVar, Final

from events import vocabulary as ev
from events.values import Bindings, is_player
from events.vocabulary import Event
from server.cards.notation.objects.filters import THIS
from server.cards.notation.objects.matching import Filter, fits
from server.cards.notation.objects.qualities import any_that_is
from server.cards.notation.objects.references import IT, OTHER_ONE, THE_PLAYER, any_one_of
from server.cards.notation.triggers.triggers import whenever
from server.cards.notation.values.amounts import ThatMuch
from server.rules.core.context import Context
from server.rules.core.model.parts import Selector, Trigger
from server.rules.core.model.words import Words

# By whether it must be combat damage, must not be, or may be either.
DAMAGE_KINDS: Final = {True: "combat damage", False: "noncombat damage", None: "damage"}


class DealsDamage(Trigger, frozen=True):
    """To one of `players`, bound as `THE_PLAYER`, or of `objects`, bound as `OTHER_ONE`. With neither, to anything."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.DamageDealt,)
    filter: Filter = THIS
    combat: bool | None = None
    players: Selector | None = None
    objects: Filter | None = None

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.DamageDealt)
        if self.combat not in (None, event.combat) or not fits(ctx, self.filter, event.source):
            return
        values: Bindings = {IT.name: (event.source,), ThatMuch.name: event.amount}
        if self.players is None and self.objects is None:
            yield values
        elif is_player(event.target):
            if self.players is not None and event.target in self.players.select(ctx):
                yield values | {THE_PLAYER.name: (event.target,)}
        elif self.objects is not None and fits(ctx, self.objects, event.target):
            yield values | {OTHER_ONE.name: (event.target,)}

    def describe(self, words: Words) -> str:
        victims = [] if self.players is None else [any_one_of(self.players, words)]
        victims += [] if self.objects is None else [any_that_is(self.objects, words)]
        to = f" to {' or '.join(victims)}" if victims else ""
        return whenever(self.filter, f"deals {DAMAGE_KINDS[self.combat]}{to}", words)


class DealsCombatDamageToAPlayer(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.DamageDealt,)

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.DamageDealt)
        if event.combat and event.source == ctx.source.id and is_player(event.target):
            yield {IT.name: (event.target,), ThatMuch.name: event.amount}

    def describe(self, words: Words) -> str:
        return f"whenever {words.itself} deals combat damage to a player"


class IsDealtDamage(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.DamageDealt,)
    filter: Filter = THIS
    combat: bool | None = None

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.DamageDealt)
        if self.combat in (None, event.combat) and fits(ctx, self.filter, event.target):
            yield {IT.name: (event.target,), ThatMuch.name: event.amount}

    def describe(self, words: Words) -> str:
        return whenever(self.filter, f"is dealt {DAMAGE_KINDS[self.combat]}", words)
