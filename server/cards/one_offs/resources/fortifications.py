"""301.6, 702.67: a Fortification, which is attached to a land."""

from collections.abc import Iterable
from typing import Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bindings
from events.vocabulary import Event
from server.cards.keywords.predefined_tokens import JUNK
from server.cards.notation.building import activated, when
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters
from server.cards.notation.effects.permanents import AttachTo
from server.cards.notation.effects.sequencing import If
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.filters import CREATURE, LAND, YOURS
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.objects.qualities import Among
from server.cards.notation.objects.references import EACH_PLAYER, Host
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.mana_rules import TappedForMana
from server.cards.notation.values.conditions import Matches
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.words import Words

_MADE: Final = "mana made"


class _FortifiedLandMakesMana(TappedForMana, frozen=True):
    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        made = event.mana if isinstance(event, ev.ManaAdded) else ""
        return [values | {_MADE: made} for values in super().occurrences(ctx, event)]

    def describe(self, words: Words) -> str:
        return "whenever fortified land is tapped for mana"


class _OfThatManasColor(Suffix, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return not set(ctx.game.traits(each).colors).isdisjoint(str(ctx.values.get(_MADE, "")))

    def describe(self, words: Words) -> str:
        return "of a color of that mana"


_camper = target(CREATURE & YOURS)
one_off(
    "C.A.M.P.",
    "9af4325bb5ed 1e4fb072cd36",
    when(
        _FortifiedLandMakesMana(Among(Host("fortified land")), EACH_PLAYER),
        AddCounters(_camper, PLUS_ONE),
        If(Matches(_camper, CREATURE & _OfThatManasColor()), CreateTokens(JUNK)),
    ),
    Keyword("fortify", (activated("{3}", AttachTo(target(LAND & YOURS)), as_sorcery=True),), "{3}"),
)
