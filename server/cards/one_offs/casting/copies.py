"""707.10: cards that copy spells and abilities on terms of their own."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import product
from typing import ClassVar, Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bindings
from events.vocabulary import Event
from server.cards.keywords.evergreen import HASTE
from server.cards.keywords.stages import Worded
from server.cards.notation.building import spell, static, when
from server.cards.notation.costs.ability_costs import LoyaltyAbility
from server.cards.notation.costs.casting_terms import AlsoPay
from server.cards.notation.costs.costs import TAP, cost
from server.cards.notation.costs.permanent_costs import SacrificeCost, SacrificeSelf
from server.cards.notation.effects.faces.copies import exception_keys
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import Modify, modify
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.effects.sequencing import If
from server.cards.notation.effects.spells.copies_for_targets import (
    CopyForEachTarget,
    copy_at,
    could_target,
    lone_target,
)
from server.cards.notation.effects.spells.targets import NextTime
from server.cards.notation.effects.stack import AbilityOfKind, AimedAt, CopySpell, put_copies
from server.cards.notation.objects.cast_from import CastOutOf
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    ABILITY,
    ARTIFACT,
    CREATURE,
    INSTANT,
    LAND,
    OPPOSING,
    PERMANENT,
    SORCERY,
    SPELL,
    THIS,
    YOURS,
    Supertype,
)
from server.cards.notation.objects.groups import Each, any_member, spells
from server.cards.notation.objects.matching import Filter, Suffix, fits
from server.cards.notation.objects.qualities import WithKeyword
from server.cards.notation.objects.references import (
    EACH_PLAYER,
    IT,
    SACRIFICED,
    SELF,
    THAT_SPELL,
    YOU,
    Remembered,
    Together,
)
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.prohibitions import WithXInCost
from server.cards.notation.statics.stats import SetStats
from server.cards.notation.statics.types_and_colors import AddTypes
from server.cards.notation.triggers.deeds import Activates
from server.cards.notation.triggers.once_each_turn import OnceEachTurn, TheOneTime, UnlessDone
from server.cards.notation.triggers.players import Casts, CastsNth
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import HowMany
from server.cards.notation.values.conditions import Compares, Matches
from server.cards.notation.values.costs_paid import Paid
from server.cards.notation.values.history import WasCast
from server.cards.notation.words.counting import Counting
from server.cards.notation.words.english import indefinite
from server.cards.one_offs.casting.selectors import THEM
from server.cards.one_offs.index import one_off
from server.rules.core.asking import pick_objects
from server.rules.core.context import NO_CHOICES, Context
from server.rules.core.game import Game
from server.rules.core.model.abilities import Activated, Continuous, Triggered
from server.rules.core.model.costs import Cost
from server.rules.core.model.mana_abilities import ManaAbility
from server.rules.core.model.parts import Condition, Effect, Selector, Trigger
from server.rules.core.model.rule_changes import FREE
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class _SacrificeSome(SacrificeCost, frozen=True):
    def bounds(self, ctx: Context) -> tuple[int, int]:
        return 1, max(1, len(self.candidates(ctx)))

    def describe(self, words: Words) -> str:
        return f"sacrifice one or more {self.filter.phrase(words, plural=True)}"


class _SacrificedForIt(Counting, frozen=True):
    def value(self, ctx: Context) -> int:
        paid = ctx.source.link.values.get(SACRIFICED.name) if ctx.source.link else None
        return len(paid) if isinstance(paid, tuple) else 0

    def things(self, words: Words, plural: bool) -> str:
        return f"creature{'s' * plural} sacrificed for it"


one_off(
    "Plumb the Forbidden",
    "4977bb15a2fd",
    AlsoPay(cost(_SacrificeSome(CREATURE)), "additional"),
    Triggered(CopySpell(SELF, _SacrificedForIt(), retarget=False), Casts(THIS), Paid("additional"), "stack"),
)
_own = target(spells((INSTANT | SORCERY) & YOURS))
one_off(
    "Increasing Vengeance",
    "a652b08d3672",
    spell(If(Matches(SELF, CastOutOf("graveyard")), CopySpell(_own, 2), CopySpell(_own))),
)
_ANYTHING: Final = Together((EACH_PLAYER, Each(PERMANENT)))
one_off(
    "Shiko and Narset, Unified",
    "7b15f8b9dc43",
    when(CastsNth(SPELL, nth=2), If(Matches(THAT_SPELL, AimedAt(_ANYTHING)), CopySpell(THAT_SPELL), DrawCards())),
)


class _CopyAndChange(Effect, frozen=True):
    copying: CopySpell
    change: Modify

    def run(self, ctx: Context) -> Play[None]:
        game, first = ctx.game, ctx.game.next_id
        yield from self.copying.run(ctx)
        made = (each for each in game.in_zone(game.state.stack) if each.id >= first and each.kind == "copy")
        THEM.bind(ctx, [each for each in made if game.traits(each).is_permanent])
        yield from self.change.run(ctx)

    def describe(self, words: Words) -> str:
        return f"{self.copying.describe(words)}. A copy of a permanent spell {self.change.changes(words)}"


_fleeting = grant(HASTE, when(BeginningOf("end", EACH_PLAYER), SacrificeIt(SELF)))
one_off(
    "Nalfeshnee",
    "f3c5266efb98",
    when(
        Casts(SPELL & CastOutOf("exile")),
        _CopyAndChange(CopySpell(THAT_SPELL), modify(Remembered(THEM.name), _fleeting, until="")),
    ),
)


class _AimedOnlyAt(Suffix, frozen=True):
    among: Selector

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return lone_target(each) in self.among.select(ctx)

    def describe(self, words: Words) -> str:
        return f"whose only target is {any_member(self.among, words)}"


_lone = target(Each((SPELL | ABILITY) & _AimedOnlyAt(_ANYTHING), "stack"))
one_off(
    "Radiant Performer", "d4a529702cfe", when(Enters(), CopyForEachTarget(_lone, _ANYTHING), only_if=WasCast("hand"))
)


class _CouldTargetElsewhere(Selector, frozen=True):
    """The nonland permanents of the other opponents that the spell could target."""

    def select(self, ctx: Context) -> Sequence[int]:
        game = ctx.game
        for cast in ctx.known(THAT_SPELL):
            hit = game.state.find(lone_target(cast) or 0)
            others = (each for each in ctx.objects(Each(~LAND & OPPOSING)) if hit and each.controller != hit.controller)
            return could_target(game, cast, [each.id for each in others])
        return ()

    def describe(self, words: Words) -> str:
        return "nonland permanents of another opponent that it could target"


class _CopyAtOneOf(Effect, frozen=True):
    among: Selector

    def run(self, ctx: Context) -> Play[None]:
        chosen = yield from pick_objects(
            ctx.game, ctx.controller, "choose", partial(ctx.objects, self.among), ctx.source
        )
        for cast, each in product(ctx.known(THAT_SPELL), chosen):
            yield from copy_at(ctx, cast, ctx.controller, [each.id])

    def describe(self, words: Words) -> str:
        return "copy that spell, with one of those as the target"


_elsewhere = _CouldTargetElsewhere()
one_off(
    "Exterminator Magmarch",
    "e54a6009ad50",
    when(
        Casts((INSTANT | SORCERY) & SPELL & _AimedOnlyAt(Each(~LAND & PERMANENT & OPPOSING))),
        _CopyAtOneOf(_elsewhere),
        only_if=Worded(
            Compares(HowMany(_elsewhere), Limit(">=", 1)), "it could target a nonland permanent of another opponent"
        ),
    ),
)


class _CastsOrActivates(Trigger, frozen=True):
    """Binds the spell or ability as `IT`."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.SpellCast, ev.AbilityActivated)
    spells: Filter
    abilities: Filter

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        if isinstance(event, ev.SpellCast):
            return Casts(self.spells).occurrences(ctx, event)
        assert isinstance(event, ev.AbilityActivated)
        return Activates(YOU).occurrences(ctx, event) if fits(ctx, self.abilities, event.object) else ()

    def describe(self, words: Words) -> str:
        spell, ability = indefinite(self.spells.phrase(words)), indefinite(self.abilities.phrase(words))
        return f"whenever you cast {spell} or activate {ability}"


def _cost_of(game: Game, each: GameObject) -> Cost:
    ability = each.link and game.catalogue.ability(each.link.ability)
    return ability.cost if isinstance(ability, Activated) else FREE


class _ActivatedWithX(Suffix, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return bool(_cost_of(ctx.game, each).mana_cost.x)

    def describe(self, words: Words) -> str:
        return "with {X} in its cost"


_either = _CastsOrActivates((INSTANT | SORCERY) & SPELL, LoyaltyAbility())
one_off("Repeated Reverberation", "56d79c056d48", spell(NextTime((), when(_either, CopySpell(IT, 2)), "end_of_turn")))
_with_x = _CastsOrActivates(SPELL & WithXInCost(), AbilityOfKind("activated") & _ActivatedWithX())
one_off(
    "Magus Lucea Kane",
    "5411a69bd81c",
    ManaAbility(("CC",), TAP, NextTime((), when(_with_x, CopySpell(IT)), "end_of_turn"), by_hand=True),
)


class _TookASacrifice(Condition, frozen=True):
    """What was sacrificed for mana went towards another ability."""

    def holds(self, ctx: Context) -> bool:
        return any(
            (each.link is not None and each.link.values.get(SACRIFICED.name))
            or any(isinstance(part, SacrificeSelf) for part in _cost_of(ctx.game, each).parts)
            for each in ctx.known(IT)
        )

    def describe(self, words: Words) -> str:
        return "its cost took a sacrifice"


one_off(
    "Ashnod the Uncaring",
    "78b2cd0bea89",
    when(Activates(YOU, ARTIFACT | CREATURE), May(CopySpell(IT)), only_if=_TookASacrifice()),
)


class _CopyExcept(Effect, frozen=True):
    """707.9b: the exceptions are copiable values of the copy, and so of the token that it becomes."""

    exceptions: Continuous

    def run(self, ctx: Context) -> Play[None]:
        exceptions = tuple(exception_keys(ctx, self.exceptions))
        for each in ctx.known(THAT_SPELL):
            aim = (each.choices or NO_CHOICES).targets
            yield from put_copies(ctx, ctx.controller, each, [aim], retarget=False, exceptions=exceptions)

    def describe(self, words: Words) -> str:
        return "copy that spell, as a 1/1 that is also a Spirit"


_spirit = _CopyExcept(static(SELF, SetStats(1, 1), AddTypes((), ("Spirit",))))
one_off(
    "Donal, Herald of Wings",
    "9735de693e0c",
    when(
        UnlessDone(Casts(~Supertype("Legendary") & CREATURE & SPELL & WithKeyword("flying"))),
        OnceEachTurn(May(TheOneTime(_spirit))),
    ),
)
