"""Spells whose cost, or whose way to be cast, no other card has."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import ClassVar, Final

from events.state import GameObject
from server.cards.notation.building import spell
from server.cards.notation.costs.card_costs import DiscardCost, DiscardHandCost
from server.cards.notation.costs.casting_terms import AlsoPay, PayInstead, PayInsteadIf
from server.cards.notation.costs.costs import cost, payers_objects
from server.cards.notation.costs.threshold_costs import CollectEvidence
from server.cards.notation.effects.choices.search import Sought, search
from server.cards.notation.effects.linked_choices import choose_word
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CARD, CREATURE, Subtype
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import Measuring
from server.cards.notation.values.amounts import X
from server.cards.notation.words.english import indefinite
from server.cards.one_offs.index import one_off
from server.rules.actions.keyword_actions import note_action
from server.rules.actions.library import reveal, shuffle
from server.rules.actions.zone_changes import move, move_all
from server.rules.core.context import NO_CHOICES, Context
from server.rules.core.model.abilities import Scope
from server.rules.core.model.costs import Cost, CostPart
from server.rules.core.model.parts import Condition, Effect
from server.rules.core.model.rule_changes import FREE, Adjustment, CostChange
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.core.subtypes import CREATURE_TYPES
from server.rules.effects.revealed import keep_revealed
from server.rules.layers.mana_value import mana_value

one_off(
    "Foil",
    "e4630b2174ce",
    PayInstead(cost(DiscardCost(Subtype("Island") & CARD), DiscardCost(CARD))),
)


class _NoSpellYet(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        return ctx.controller not in ctx.game.state.memory.have_cast

    def describe(self, words: Words) -> str:
        return "you have cast no spell in this game"


one_off("Once Upon a Time", "f8cfe8cd7f58", PayInsteadIf(FREE, only_if=_NoSpellYet()))


class _CreatureSpellCountered(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        state = ctx.game.state
        yours = {spell for seat, spell in state.memory.this_turn.spells if seat == ctx.controller}
        pairs = ((state.find(it), state.find(cause)) for it, cause in state.memory.this_turn.countered if it in yours)
        return any(it and by and by.controller != ctx.controller and CREATURE.matches(ctx, it) for it, by in pairs)

    def describe(self, words: Words) -> str:
        return "an opponent's spell or ability has countered a creature spell that you cast this turn"


one_off("Summoning Trap", "b6025b2eeabe", PayInsteadIf(Cost("{0}"), only_if=_CreatureSpellCountered()))


class _SacrificeEverything(CostPart, frozen=True):
    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        yield from move_all(ctx.game, ctx.game.permanents(ctx.controller), "graveyard", "sacrifice")

    def describe(self, words: Words) -> str:
        return "sacrifice each permanent that you control"


one_off("Kaervek's Spite", "32c19e4af1dc", AlsoPay(cost(_SacrificeEverything(), DiscardHandCost())))


class _EvidenceForTargets(CostChange, frozen=True):
    @property
    def scope(self) -> Scope:
        return "itself"

    @property
    def by_targets(self) -> bool:
        return True

    @property
    def adjusts(self) -> bool:
        return True

    def change(self, ctx: Context, spell: GameObject) -> int:
        return 0

    def adjustment(self, ctx: Context, spell: GameObject) -> Adjustment:
        targets = set(sum((spell.choices or NO_CHOICES).targets, ()))
        total = sum(mana_value(ctx.game, each) for each in ctx.game.permanents() if each.id in targets)
        return Adjustment(cost(CollectEvidence(total)))

    def describe(self, words: Words) -> str:
        return "To cast this spell, also collect as much evidence as its targets have mana value between them."


one_off("Urgent Necropsy", "3f5380c8b828", _EvidenceForTargets())


def _shared_types(ctx: Context, creatures: Sequence[GameObject]) -> list[str]:
    return sorted(CREATURE_TYPES.intersection(*(ctx.game.traits(each).subtypes for each in creatures)))


class _BeholdTwoOfAType(CostPart, frozen=True):
    """701.4a. The type is named once the two are known, from those that they share."""

    picks: ClassVar[bool] = True
    verb: ClassVar[str] = "behold"

    @property
    def hidden(self) -> bool:
        return True

    def candidates(self, ctx: Context) -> list[GameObject]:
        there = (*payers_objects(ctx, "battlefield"), *payers_objects(ctx, "hand"))
        return [each for each in there if CREATURE.matches(ctx, each)]

    def bounds(self, ctx: Context) -> tuple[int, int]:
        return 2, 2

    def ways(self, ctx: Context, among: Sequence[GameObject]) -> Iterable[tuple[GameObject, ...]]:
        return (pair for pair in combinations(among, 2) if _shared_types(ctx, pair))

    def objection(self, ctx: Context, picked: Sequence[GameObject]) -> str | None:
        return None if _shared_types(ctx, picked) else "Those share no creature type."

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        shown = [each for each in picked if each.zone == "hand"]
        reveal(ctx.game, shown)
        keep_revealed(ctx, shown)
        for each in picked:
            if each.zone == "battlefield":
                note_action(ctx.game, ctx.controller, "choose", each.id)
        ctx.values[_BEHELD] = yield from choose_word(ctx, "creature type", among=_shared_types(ctx, picked))

    def describe(self, words: Words) -> str:
        return "behold two creatures of one creature type"


_BEHELD: Final = "type beheld"


class _Reunite(Effect, frozen=True):
    wanted: Filter

    def run(self, ctx: Context) -> Play[None]:
        game, seat = ctx.game, ctx.controller
        found = yield from search(ctx, seat, seat, Sought(self.wanted))
        reveal(game, found)
        for card in found:
            enters = ctx.values.get(_BEHELD) in game.traits(card).subtypes
            yield from move(game, [Move(card, "battlefield" if enters else "hand", "put")])
        shuffle(game, seat)

    def describe(self, words: Words) -> str:
        return (
            f"search your library for {indefinite(self.wanted.phrase(words))} and reveal it. It goes onto the"
            " battlefield if it has the type that was beheld, and otherwise into your hand. Then shuffle"
        )


one_off(
    "Celestial Reunion",
    "d2b73cda3f89 ec7a08e05180",
    AlsoPay(cost(_BeholdTwoOfAType()), "additional"),
    spell(_Reunite(CREATURE & CARD & Measuring("mana value", Limit("<=", X)))),
)
