"""Drawing cards, where it matters how many were drawn, or by whom."""

from collections.abc import Sequence
from typing import Final

from events.state import GameObject
from server.cards.keywords.predefined_tokens import TREASURE
from server.cards.notation.building import activated, spell, token, when
from server.cards.notation.costs.costs import TAP, cost
from server.cards.notation.costs.permanent_costs import ReturnCost, SacrificeCost
from server.cards.notation.effects.binding import Picked, Picking
from server.cards.notation.effects.choices.numbers import ask_number
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.hand import Discard, DrawCards
from server.cards.notation.effects.life import GainsLife, LosesLife
from server.cards.notation.effects.moves import Put, exile
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.players.counted_draws import DRAWERS, DRAWN, NotingDraws
from server.cards.notation.effects.players.in_turn import ONE_OF_THEM, InTurn, ThoseWho, TookTheOffer
from server.cards.notation.effects.players.naming_players import PickSides
from server.cards.notation.effects.repeating.for_each import ForEach
from server.cards.notation.effects.sequencing import If
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CARD, CREATURE, LAND, OTHER, YOURS, Subtype
from server.cards.notation.objects.groups import ANY_NUMBER, Each
from server.cards.notation.objects.matching import AnyOf
from server.cards.notation.objects.qualities import Besides
from server.cards.notation.objects.references import (
    EACH_PLAYER,
    IT,
    OPPONENTS,
    SACRIFICED,
    SELF,
    YOU,
    ControllerOf,
    Remembered,
    Together,
)
from server.cards.notation.objects.targets import target_opponent
from server.cards.notation.statics.combat_rules import DefendingPlayer
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.triggers.status import GetsCounters
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Dies, Enters
from server.cards.notation.values.amounts import HandSize, HowMany, PowerOf, ToughnessOf
from server.cards.notation.values.conditions import Compares, Matches, Untrue
from server.cards.notation.values.tallies import Minus
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.actions.library import draw
from server.rules.core.asking import ask_may
from server.rules.core.context import Context
from server.rules.core.model.characteristics import BASIC_LAND_MANA
from server.rules.core.model.parts import Condition, Effect, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.core.subtypes import LAND_TYPES
from server.rules.effects.triggers import settle

one_off(
    "Cut a Deal",
    "4fc99a3a2615",
    spell(NotingDraws(DrawCards(1, OPPONENTS)), told("draw a card for each who did", DrawCards(HowMany(DRAWERS)))),
)
one_off(
    "Ancient Excavation",
    "fd3c5026e197",
    spell(NotingDraws(DrawCards(HandSize(YOU))), told("discard as many cards as you drew", Discard(DRAWN))),
)
one_off(
    "Kwain, Itinerant Meddler",
    "f04cbab31c20",
    activated(
        TAP, NotingDraws(InTurn(EACH_PLAYER, May(DrawCards(1, ONE_OF_THEM), who=ONE_OF_THEM))), GainsLife(1, DRAWERS)
    ),
)

_recruit = Picked("recruit", Each(CREATURE & CARD, "hand", YOU))
one_off(
    "Mr. Foxglove",
    "4c05fdf5a9f9",
    when(
        Attacks(),
        NotingDraws(DrawCards(Minus(HandSize(DefendingPlayer(SELF)), HandSize(YOU)))),
        told(
            "if you drew none, you may put a creature card from your hand onto the battlefield",
            If(Compares(DRAWN, Limit("==", 0)), May(Picking(_recruit, Put(_recruit, "battlefield"), "battlefield"))),
        ),
    ),
)

one_off(
    "Felothar the Steadfast",
    "20e115a3b737",
    activated(
        cost("{3}", TAP, SacrificeCost(OTHER & CREATURE)),
        DrawCards(ToughnessOf(SACRIFICED)),
        Discard(PowerOf(SACRIFICED)),
    ),
)
one_off("Lifeblood Hydra", "8483aa0c2c42", when(Dies(), GainsLife(PowerOf(SELF)), DrawCards(PowerOf(SELF))))
one_off(
    "Blood for the Blood God!",
    "c5bb8f6dc857",
    spell(Discard(ANY_NUMBER), DrawCards(8), DealDamage(8, OPPONENTS), exile(SELF)),
)
one_off(
    "Auntie Ool, Cursewretch",
    "4415f1dd5ca9",
    when(GetsCounters(CREATURE, "-1/-1"), If(Matches(IT, YOURS), DrawCards(1), LosesLife(1, ControllerOf(IT)))),
)


class _IsTheStrongest(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        others = ctx.objects(Each(CREATURE & Besides(IT)))
        return all(ctx.game.traits(each).power < PowerOf(IT).value(ctx) for each in others)

    def describe(self, words: Words) -> str:
        return "it has more power than any other creature"


one_off(
    "Selvala, Heart of the Wilds",
    "e602f206ab37",
    when(
        Enters(OTHER & CREATURE),
        If(_IsTheStrongest(), May(DrawCards(1, ControllerOf(IT)), who=ControllerOf(IT)), trailing=True),
    ),
)


class _TradeSecrets(Effect, frozen=True):
    who: Selector

    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        for seat in ctx.players(self.who):
            while True:
                yield from draw(game, seat, 2)
                settle(game)
                yield from draw(
                    game,
                    ctx.controller,
                    (yield from ask_number(ctx, ctx.controller, range(5), "choose how many cards to draw")),
                )
                settle(game)
                if game.has_left(seat) or not (yield from ask_may(game, seat, ctx.source, "have it all happen again")):
                    break

    def describe(self, words: Words) -> str:
        return (
            f"{self.who.describe(words)} draws two cards, and you draw up to four. They may have this happen"
            " again as often as they like"
        )


one_off("Trade Secrets", "894ba3dfba22", spell(_TradeSecrets(target_opponent())))

_land = Picked("land", Each(LAND & CARD, "hand", ONE_OF_THEM), who=ONE_OF_THEM)
_drop = Picking(_land, Put(_land, "battlefield"), "battlefield")
one_off(
    "Kynaios and Tiro of Meletis",
    "7c662079022c",
    when(
        BeginningOf("end"),
        DrawCards(1),
        told(
            "each player may put a land card from their hand onto the battlefield. Each opponent who put"
            " none draws a card",
            InTurn(EACH_PLAYER, May(_drop, who=ONE_OF_THEM)),
            DrawCards(1, ThoseWho(OPPONENTS, Untrue(TookTheOffer()))),
        ),
    ),
)


def _with_you(side: str, effect: Effect) -> Effect:
    one = Remembered("friend")
    return ForEach(Remembered(side), one, InTurn(Together((YOU, one)), effect))


_CITIZEN: Final = token("WG", "Creature — Citizen", "1/1")
one_off(
    "Master of Ceremonies",
    "df98cc49072f",
    when(
        BeginningOf("upkeep"),
        PickSides(OPPONENTS, ("money", "friends", "secrets")),
        told(
            "you and each who chose money create a Treasure token, once for each of them",
            _with_you("money", CreateTokens(TREASURE, 1, ONE_OF_THEM)),
        ),
        told(
            "so too for friends, with a 1/1 green and white Citizen creature token",
            _with_you("friends", CreateTokens(_CITIZEN, 1, ONE_OF_THEM)),
        ),
        told("for secrets, you each draw a card", _with_you("secrets", DrawCards(1, ONE_OF_THEM))),
    ),
)


_RETURNED: Final = Remembered("returned land", "that land")


class _ReturnALand(ReturnCost, frozen=True):
    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        _RETURNED.bind(ctx, picked)
        return super().pay(ctx, picked)


_UNUSUAL_LAND: Final = AnyOf(tuple(map(Subtype, sorted(LAND_TYPES - BASIC_LAND_MANA.keys()))))
one_off(
    "Wonderscape Sage",
    "332c92aa7195",
    activated(
        cost(TAP, _ReturnALand(LAND & YOURS)),
        DrawCards(1),
        told(
            "discard a card, unless the land had a land type that is not basic",
            If(Untrue(Matches(_RETURNED, _UNUSUAL_LAND)), Discard(1)),
        ),
    ),
)
