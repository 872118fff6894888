"""702.140: mutate. The mutating spell is a second face of the card, which differs only in having a target."""

from collections.abc import Iterable
from typing import ClassVar, Final

from msgspec.structs import replace

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bindings
from events.vocabulary import Event
from server.cards.keywords.priced import priced
from server.cards.notation.costs.casting_terms import PayInstead
from server.cards.notation.objects.filters import CREATURE, Subtype
from server.cards.notation.objects.matching import Filter, Suffix
from server.cards.notation.objects.targets import target
from server.cards.notation.triggers.triggers import if_matches, whenever
from server.cards.notation.words.counting import Counting
from server.rules.actions.faces.merging import merge
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.marks import Mark
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.card import Face
from server.rules.core.model.copying import Merging
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Effect, Intent, Selector, Trigger
from server.rules.core.model.words import Words
from server.rules.core.questions import Play

MUTATE: Final = "mutate"
_MUTATIONS: Final = Mark("mutations", int)


class _OfTheSameOwner(Suffix, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.owner == ctx.source.owner

    def describe(self, words: Words) -> str:
        return "that has the same owner"


class _Merge(Effect, frozen=True):
    intent: ClassVar[Intent] = "help"
    host: Selector

    def run(self, ctx: Context) -> Play[None]:
        game, spell = ctx.game, ctx.source
        for host in ctx.permanents(self.host):
            ask: Ask[bool] = Ask(game, ctx.controller, "choose", spell, "choose the card that lies on top")
            ask.add_entity("top", spell.id, True)
            ask.add_entity("top", host.id, False)
            on_top = yield from ask.pick(1, 1)
            if game.exists(spell) and game.exists(host):
                _MUTATIONS.set(game, host.id, (_MUTATIONS.get(host) or 0) + 1)
                merge(game, spell, host, on_top=on_top[0])

    def describe(self, words: Words) -> str:
        return f"merge this spell with {self.host.describe(words)}"


class Mutates(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.CopiableChanged,)
    filter: Filter

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        assert isinstance(event, ev.CopiableChanged)
        return if_matches(ctx, self.filter, event.object, event.object) if event.reason == MUTATE else ()

    def describe(self, words: Words) -> str:
        return whenever(self.filter, "mutates", words)


class TimesMutated(Counting, frozen=True):
    def value(self, ctx: Context) -> int:
        return _MUTATIONS.get(ctx.source) or 0

    def things(self, words: Words, plural: bool) -> str:
        return f"time{'s' * plural} {words.itself} has mutated"


def mutate(price: Cost) -> Keyword:
    return priced(MUTATE, price, PayInstead(price, MUTATE, face=1))


def mutating(face: Face) -> Face:
    host = target(~Subtype("Human") & CREATURE & _OfTheSameOwner())
    return replace(face, abilities=(Merging(_Merge(host)), *face.abilities))
