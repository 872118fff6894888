"""602.2b, 118.9: other prices for activated abilities, cycling among them."""

from collections.abc import Hashable
from typing import Final

from events.state import GameObject
from server.cards.keywords.attachments import equip
from server.cards.keywords.cycling import CYCLE, Cycles, CyclesThis
from server.cards.notation.building import activated, when
from server.cards.notation.costs.ability_costs import AbilitiesCost, ActivatedAs, ability_of
from server.cards.notation.costs.card_costs import DiscardSelf
from server.cards.notation.costs.costs import TAP, cost
from server.cards.notation.effects.binding import Later
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.life import LosesLife
from server.cards.notation.effects.moves import Put, exile, to_hand
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.stack import AbilityOfKind, AimedAt
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    CREATURE,
    INSTANT,
    PLANESWALKER,
    SORCERY,
    YOURS,
    AttackedThisTurn,
    Subtype,
)
from server.cards.notation.objects.groups import Each, in_your_graveyard
from server.cards.notation.objects.matching import Filter, Suffix, fits
from server.cards.notation.objects.references import EACH_PLAYER, MOVED, SELF, YOU
from server.cards.notation.objects.targets import target
from server.cards.notation.triggers.status import BecomesTarget
from server.cards.notation.triggers.steps import BeginningOf, BeginningOfNext
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import Count, HandSize
from server.cards.notation.values.conditions import Compares, Matches, TurnOf, Untrue
from server.cards.notation.words.counting import Counting
from server.cards.one_offs.index import one_off
from server.rules.core.context import NO_CHOICES, Context
from server.rules.core.model.abilities import Activated, Keyword, Triggered
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Condition, Trigger
from server.rules.core.model.rule_changes import AbilityCosts, CostChange
from server.rules.core.model.words import Words
from server.rules.effects.triggers import TriggeredOnceATurn
from server.rules.stack.activating import ActivationOffer, ExtraLoyaltyUse


def _uses_this_turn(ctx: Context, keyword: str) -> int:
    game, uses = ctx.game, 0
    for source, key in game.state.memory.this_turn.activations:
        if (found := game.state.find(source)) is not None and found.controller == ctx.controller:
            keywords = (each for each in game.face(found).abilities if isinstance(each, Keyword))
            uses += any(each.name == keyword and game.catalogue.ability(key) in each.parts for each in keywords)
    return uses


class _TimesCycled(Counting, frozen=True):
    def value(self, ctx: Context) -> int:
        return ctx.game.state.memory.this_turn.actions.count((ctx.controller, CYCLE))

    def things(self, words: Words, plural: bool) -> str:
        return f"card{'s' * plural} that you cycled this turn"


class _FirstPowerUp(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        return TurnOf(YOU).holds(ctx) and not _uses_this_turn(ctx, "power-up")

    def describe(self, words: Words) -> str:
        return "it is your turn and you have used none in it"


class _ForNothing(ActivationOffer, frozen=True):
    """702.29a: discarding the card is no part of a cycling cost."""

    keyword: str
    condition: Condition

    def offer(self, ctx: Context, proposed: GameObject, usual: Cost) -> Cost | None:
        if proposed.controller != ctx.controller or not ActivatedAs(self.keyword).matches(ctx, proposed):
            return None
        kept = tuple(part for part in usual.parts if self.keyword == "cycling" and isinstance(part, DiscardSelf))
        return Cost("{0}", parts=kept) if self.condition.holds(ctx) else None

    def describe(self, words: Words) -> str:
        return f"You may pay {{0}} in place of a {self.keyword} cost if {self.condition.describe(words)}."


one_off("Advancing the Spirit", "a1650e7d18a9", _ForNothing("power-up", _FirstPowerUp()))
one_off("Gavi, Nest Warden", "8b7b51554c41", _ForNothing("cycling", Compares(_TimesCycled(), Limit("==", 0))))
one_off("New Perspectives", "f04449b5ad60", _ForNothing("cycling", Compares(HandSize(YOU), Limit(">=", 7))))


class _WithCycling(Suffix, frozen=True):
    """702.29f."""

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return any(name.endswith("cycling") for name in ctx.game.traits(each).keywords)

    def describe(self, words: Words) -> str:
        return "with any kind of cycling"


one_off(
    "Spellpyre Phoenix",
    "1741155ad1d2 80403d30df72",
    when(Enters(), May(to_hand(target(in_your_graveyard((INSTANT | SORCERY) & _WithCycling()))))),
    Triggered(to_hand(SELF), BeginningOf("end", EACH_PLAYER), Compares(_TimesCycled(), Limit(">=", 2)), "graveyard"),
)


def _drift(trigger: Trigger) -> Triggered:
    return when(
        trigger,
        May(exile(target(CREATURE)), Later((), when(BeginningOfNext("end", EACH_PLAYER), Put(MOVED, "battlefield")))),
    )


one_off("Astral Drift", "08cbb4c496dc", _drift(CyclesThis()), _drift(Cycles(YOU)))


class _Boast(Filter, frozen=True):
    """702.142a: the compiler writes it as an ability with just these limits."""

    def matches(self, ctx: Context, each: GameObject) -> bool:
        ability = ability_of(ctx.game, each)
        limit = ability.only_if if isinstance(ability, Activated) and ability.once_a_turn else None
        return isinstance(limit, Matches) and isinstance(limit.filter, AttackedThisTurn)

    def describe(self, words: Words) -> str:
        return "boast ability"


one_off(
    "Dragonkin Berserker",
    "b10339dc2c43",
    AbilitiesCost(Count(Each(Subtype("Dragon") & YOURS)), -1, filter=_Boast() & YOURS),
)


class _CheaperByPower(CostChange, frozen=True):
    ability: Activated

    @property
    def slots(self) -> tuple[Hashable, ...]:
        return (AbilityCosts,)

    @property
    def by_targets(self) -> bool:
        return True

    def change(self, ctx: Context, spell: GameObject) -> int:
        if spell.source != ctx.source.id or ability_of(ctx.game, spell) is not self.ability:
            return 0
        aimed = filter(None, map(ctx.game.state.find, sum((spell.choices or NO_CHOICES).targets, ())))
        return -sum(max(0, ctx.game.traits(each).power) for each in aimed)

    def describe(self, words: Words) -> str:
        return "That costs {1} less for each point of its target's power."


_equip = equip("{10}")
assert isinstance(_equip.parts[0], Activated)
one_off("Belt of Giant Strength", "fe6b5257ffed", _equip, _CheaperByPower(_equip.parts[0]))


class _NoneAimedAtYours(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        own_ability = AbilityOfKind("activated") & YOURS
        history = ctx.game.state.memory.this_turn.targeted
        earlier = any(fits(ctx, CREATURE & YOURS, aimed) and fits(ctx, own_ability, by) for aimed, by in history)
        return TurnOf(YOU).holds(ctx) and not earlier

    def describe(self, words: Words) -> str:
        return "it is the first such in your turn"


_YOUR_CREATURE: Final = CREATURE & YOURS
one_off(
    "Professor Hojo",
    "df57d221fe91 4ef2148bd543",
    AbilitiesCost(2, -1, _NoneAimedAtYours(), filter=ActivatedAs() & YOURS & AimedAt(Each(_YOUR_CREATURE))),
    TriggeredOnceATurn(DrawCards(1), BecomesTarget(_YOUR_CREATURE, AbilityOfKind("activated"))),
)


class _UsedLoyalty(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        history = ctx.game.state.memory.this_turn.activations
        used = (ctx.game.catalogue.ability(key) for source, key in history if fits(ctx, PLANESWALKER & YOURS, source))
        return any(isinstance(each, Activated) and each.cost.loyalty is not None for each in used)

    def describe(self, words: Words) -> str:
        return "you used a planeswalker's loyalty ability this turn"

    def denial(self, words: Words) -> str:
        return "you used no planeswalker's loyalty ability this turn"


class _OneMoreLoyaltyAbility(ExtraLoyaltyUse, frozen=True):
    def describe(self, words: Words) -> str:
        return "You may use one more loyalty ability of each of your planeswalkers."


one_off(
    "The Chain Veil",
    "6fb3a6ded7bd 68ee75ab5030",
    when(BeginningOf("end"), LosesLife(2), only_if=Untrue(_UsedLoyalty())),
    activated(cost("{4}", TAP), Lasting(_OneMoreLoyaltyAbility(), "end_of_turn")),
)
