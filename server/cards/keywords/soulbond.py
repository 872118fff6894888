"""702.95: soulbond. Each creature of a pair has a mark that names the other, and a lasting effect watches over them."""

from collections.abc import Sequence
from typing import ClassVar, Final

from events import vocabulary as ev
from events.state import GameObject
from server.cards.notation.building import when
from server.cards.notation.effects.optional import May
from server.cards.notation.objects.filters import CREATURE, OTHER, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Adjective
from server.cards.notation.objects.references import IT, SELF, THE_AFFECTED
from server.cards.notation.triggers.zone_changes import Enters
from server.rules.core.asking import pick_objects
from server.rules.core.context import Context
from server.rules.core.keys import built_alike
from server.rules.core.marks import Mark
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.parts import Condition, Effect, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.lasting import AFFECTED, start_effect
from server.rules.effects.state_triggers import AnyTime

_PARTNER: Final = Mark[tuple[int, ...]]("paired with", tuple)


class Paired(Adjective, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return _PARTNER.is_on(each)

    def describe(self, words: Words) -> str:
        return "paired"


class ThePair(Selector, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def select(self, ctx: Context) -> Sequence[int]:
        return [each for partner in _PARTNER.get(ctx.source) or () for each in (ctx.source.id, partner)]

    @property
    def plural(self) -> bool:
        return True

    def describe(self, words: Words) -> str:
        return "both creatures"


class _Bond(AnyTime, frozen=True):
    """702.95e. It outlasts the pair until neither is phased out, since only then can both marks be taken off."""

    def enforce(self, ctx: Context) -> None:
        game, pair = ctx.game, THE_AFFECTED.select(ctx)
        bound = [each for each in ctx.permanents(THE_AFFECTED) if (_PARTNER.get(each) or (0,))[0] in pair]
        if len(bound) == 2 and all((CREATURE & YOURS).matches(ctx, each) for each in bound):
            return
        for each in bound:
            _PARTNER.set(game, each.id, None)
        if (
            ctx.ongoing is not None
            and ctx.ongoing.id in game.state.effects
            and game.state.phased_out.keys().isdisjoint(pair)
        ):
            game.emit(ev.EffectEnded(ctx.ongoing.id))

    def describe(self, words: Words) -> str:
        return "They are paired for as long as both are creatures that you control."


def _free(ctx: Context, among: Selector) -> list[GameObject]:
    return [each for each in ctx.permanents(among) if (CREATURE & YOURS & ~Paired()).matches(ctx, each)]


class _CanPair(Condition, frozen=True):
    others: Selector

    def holds(self, ctx: Context) -> bool:
        return bool(_free(ctx, SELF) and _free(ctx, self.others))

    def describe(self, words: Words) -> str:
        return "both are yours and unpaired"


class _Pair(Effect, frozen=True):
    others: Selector
    bond: _Bond = _Bond()

    def run(self, ctx: Context) -> Play[None]:
        game, source = ctx.game, ctx.source
        for other in (yield from pick_objects(game, ctx.controller, "pair", lambda: _free(ctx, self.others), source)):
            if _free(ctx, SELF):
                _PARTNER.set(game, source.id, (other.id,))
                _PARTNER.set(game, other.id, (source.id,))
                start_effect(ctx, self.bond, "", {AFFECTED: (source.id, other.id)})

    def describe(self, words: Words) -> str:
        partner = "it" if built_alike(self.others, IT) else "another unpaired creature you control"
        return f"pair {words.itself} with {partner}"


_OTHERS: Final = Each(OTHER & CREATURE & YOURS)
SOULBOND: Final = Keyword(
    "soulbond",
    (
        when(Enters(), May(_Pair(_OTHERS)), only_if=_CanPair(_OTHERS)),
        when(Enters(_OTHERS.filter), May(_Pair(IT)), only_if=_CanPair(IT)),
    ),
)
