"""Creatures with a cost of their own kind, or with something to do from an opening hand."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from events.state import GameObject
from events.values import Option
from server.cards.keywords.flashback import escape
from server.cards.keywords.power_up import power_up
from server.cards.notation.building import activated, when
from server.cards.notation.casting.opening_hands import MayRevealAtStart
from server.cards.notation.costs.card_costs import ExileFromGraveyard
from server.cards.notation.costs.cost_changes import NotBeingCast, ThisCosts
from server.cards.notation.costs.costs import TAP, cost
from server.cards.notation.costs.permanent_costs import TapCost
from server.cards.notation.effects.binding import Keeping, Picked, Picking
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.life import LIFE_LOST, GainsLife, LosesLife
from server.cards.notation.effects.moves import Put, exile
from server.cards.notation.effects.optional import May, Unless
from server.cards.notation.effects.sequencing import If
from server.cards.notation.effects.stack import CounterIt, MayCastFree
from server.cards.notation.effects.turns import Owe, TakeExtraTurn
from server.cards.notation.objects.damage_sources import ANY_SOURCE
from server.cards.notation.objects.filters import CARD, CREATURE, INSTANT, LAND, SORCERY, SPELL, THIS, YOURS
from server.cards.notation.objects.groups import ANY_NUMBER, Each, in_your_graveyard
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.objects.references import (
    EACH_PLAYER,
    IT,
    OPPONENTS,
    SELF,
    THAT_PLAYER,
    THAT_SPELL,
    THE_PLAYER,
    YOU,
    ControllerOf,
    Remembered,
)
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.players import Casts
from server.cards.notation.triggers.steps import BeginningOfNext
from server.cards.notation.values.amounts import Count
from server.cards.notation.values.conditions import Matches, TurnOf
from server.cards.one_offs.index import one_off
from server.rules.actions.library import reveal, top_cards
from server.rules.actions.zone_changes import move_all
from server.rules.core.asking import ask_objects
from server.rules.core.context import Context
from server.rules.core.model.abilities import Ability, Keyword
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Effect
from server.rules.core.model.rule_changes import ActivationRestriction
from server.rules.core.model.words import Words
from server.rules.core.questions import Play

one_off(
    "Chancellor of the Annex",
    "734b9ef8ef3a",
    MayRevealAtStart(
        when(Casts(SPELL, THAT_PLAYER), Unless(CounterIt(THAT_SPELL), THE_PLAYER, Cost("{1}"))), for_each_opponent=True
    ),
)
one_off(
    "Chancellor of the Dross",
    "8de9ec489bc8",
    MayRevealAtStart(when(BeginningOfNext("upkeep", EACH_PLAYER), LosesLife(3, OPPONENTS), GainsLife(LIFE_LOST))),
)


class _SpellOrAdventurer(Suffix, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        faces = ctx.game.definition(each.definition).faces
        return (INSTANT | SORCERY).matches(ctx, each) or any("Adventure" in face.traits.subtypes for face in faces)

    def describe(self, words: Words) -> str:
        return "with an Adventure, or of the type instant or sorcery,"


one_off(
    "Hearth Elemental",
    "4ab17288ed5b",
    ThisCosts(Count(in_your_graveyard(_SpellOrAdventurer() & NotBeingCast())), -1),
)


def _card_types(ctx: Context, cards: Iterable[GameObject]) -> set[str]:
    return {name for card in cards for name in ctx.game.traits(card).types}


class _ExileCardTypes(ExileFromGraveyard, frozen=True):
    """Any number of cards that have `count` card types between them."""

    def bounds(self, ctx: Context) -> tuple[int, int]:
        return 1, ANY_NUMBER

    def ways(self, ctx: Context, among: Sequence[GameObject]) -> Iterator[tuple[GameObject, ...]]:
        picked: list[GameObject] = []
        for card in sorted(among, key=lambda each: (each.zone != "graveyard", -len(_card_types(ctx, [each])))):
            if _card_types(ctx, [card]) - _card_types(ctx, picked):
                picked.append(card)
            if self.objection(ctx, picked) is None:
                yield tuple(picked)
                return

    def objection(self, ctx: Context, picked: Sequence[GameObject]) -> str | None:
        found = len(_card_types(ctx, picked))
        return (
            None if found >= ctx.count(self.count) else f"Those have {found} card types, and {self.count} are needed."
        )

    def describe(self, words: Words) -> str:
        return f"exile other cards from your graveyard that have {self.count} or more card types between them"


one_off("Nethergoyf", "62cdcb3b260e", escape(cost("{2}{B}", _ExileCardTypes(CARD, 4))))


class _RevealToDeploy(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        game, seat = ctx.game, ctx.controller
        ask, player = ask_objects(game, seat, "reveal", game.hand(seat), ctx.source), game.state.players[seat]
        for top in top_cards(game, seat, 1):
            known = player.seen_top or player.revealed_top
            ask.add(Option("top", "reveal", card=known, text="the top card of your library"), top)
        for card in (yield from ask.pick(1, 1, always=True)):
            reveal(game, [card])
            if CREATURE.matches(ctx, card):
                yield from move_all(game, [card], "battlefield", "put")

    def describe(self, words: Words) -> str:
        return "reveal your library's top card or one in your hand, and put it onto the battlefield if it is a creature"


one_off(
    "Eladamri, Korvecdal",
    "e641e013ef3a",
    activated(cost("{G}", TAP, TapCost(CREATURE & YOURS, 2)), _RevealToDeploy(), only_if=TurnOf(YOU)),
)

_LOST: Final = Picked("n1", Each(CARD, "hand", ControllerOf(IT)), who=ControllerOf(IT), at_random=True)
_EXILED: Final = Remembered("n2")
one_off(
    "Rona, Tolarian Obliterator",
    "6705fd9a23f6",
    when(
        DealsDamage(ANY_SOURCE, objects=THIS),
        Picking(_LOST, Keeping(exile(_LOST), _EXILED.name)),
        If(Matches(_EXILED, LAND), May(Put(_EXILED, "battlefield", yours=True)), MayCastFree(_EXILED)),
    ),
)


class _NoPowerUps(ActivationRestriction, frozen=True):
    def forbids(self, ctx: Context, seat: int, source: GameObject, ability: Ability) -> bool:
        keywords = (each for each in ctx.game.traits(source).abilities if isinstance(each, Keyword))
        return any(each.name == "power-up" and ability in each.parts for each in keywords)

    def describe(self, words: Words) -> str:
        return "No power-up ability can be activated."


one_off(
    "Kang the Conqueror",
    "6c034387ee71",
    power_up(
        activated(
            "{5}{U}{U}{U}",
            AddCounters(SELF, "+1/+1", 1),
            Owe(TakeExtraTurn((Lasting(_NoPowerUps(), "end_of_turn"),)), YOU, 1),
        )
    ),
)
