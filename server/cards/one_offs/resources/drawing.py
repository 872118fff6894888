"""Drawing cards, where it matters how many were drawn, or by whom."""

from collections.abc import Sequence
from typing import Final

from events.state import GameObject
from events.values import Bindings
from server.cards.keywords.clash import WIN_A_CLASH
from server.cards.keywords.evergreen import MENACE
from server.cards.keywords.gift import GIFT, PROMISED
from server.cards.keywords.predefined_tokens import TREASURE
from server.cards.notation.building import activated, spell, token, when
from server.cards.notation.casting.casting_now import CastsNow
from server.cards.notation.casting.terms import FOR_FREE
from server.cards.notation.costs.ability_costs import ability_of
from server.cards.notation.costs.costs import TAP, cost
from server.cards.notation.costs.permanent_costs import ReturnCost, SacrificeCost
from server.cards.notation.effects.binding import Picked, Picking
from server.cards.notation.effects.choices.numbers import ask_number
from server.cards.notation.effects.choices.paying_x import PAID_X, MayPayX, pay_x
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.hand import Discard, DrawCards
from server.cards.notation.effects.life import GainsLife, LosesLife
from server.cards.notation.effects.moves import Put, exile
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.players.in_turn import ONE_OF_THEM, InTurn, ThoseWho, TookTheOffer
from server.cards.notation.effects.players.naming_players import PickSides
from server.cards.notation.effects.repeating.for_each import ForEach
from server.cards.notation.effects.sequencing import ForEachPlayer, If, steps, two_sentences
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CARD, CREATURE, LAND, OTHER, SPELL, YOURS, Subtype
from server.cards.notation.objects.groups import ANY_NUMBER, Each
from server.cards.notation.objects.matching import AnyOf, Filter
from server.cards.notation.objects.qualities import Besides, Measuring
from server.cards.notation.objects.references import (
    EACH_ONE,
    EACH_PLAYER,
    IT,
    IT_BEFORE,
    OPPONENTS,
    SACRIFICED,
    SELF,
    YOU,
    ControllerOf,
    Remembered,
    Together,
)
from server.cards.notation.objects.relations import Extreme
from server.cards.notation.objects.targets import target_opponent
from server.cards.notation.statics.combat_rules import DefendingPlayer
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.triggers.players import ChangesLife
from server.cards.notation.triggers.status import GetsCounters
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Dies, Enters
from server.cards.notation.values.amounts import THAT_MUCH, HandSize, HowMany, PowerOf, Tally, ToughnessOf
from server.cards.notation.values.conditions import Compares, Matches, Untrue, YouControl
from server.cards.notation.values.history import LifeThisTurn
from server.cards.notation.values.tallies import Minus
from server.cards.notation.words.english import figure
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.actions.library import draw
from server.rules.core.asking import ask_may
from server.rules.core.context import NO_CHOICES, Context
from server.rules.core.game import Game
from server.rules.core.marks import Mark
from server.rules.core.model.characteristics import BASIC_LAND_MANA
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Condition, Effect, Number, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.core.subtypes import LAND_TYPES
from server.rules.effects.triggers import settle
from server.rules.effects.unlogged_triggers import RESOLVE, DepartureWatcher, Happening, OnHappening
from server.rules.layers.full import with_base_stats

_DRAWN: Final = Tally("cards drawn")
_DRAWERS: Final = Remembered("drawers", "those who drew")


class _NotingDraws(Effect, frozen=True):
    """121.6: a draw that is replaced or forbidden does not count."""

    effect: Effect

    def run(self, ctx: Context) -> Play[None]:
        state = ctx.game.state
        before = len(state.memory.this_turn.moves)
        yield from self.effect.run(ctx)
        cards = [state.find(old) for old, _, reason in state.memory.this_turn.moves[before:] if reason == "draw"]
        ctx.values[_DRAWN.name] = len(cards)
        ctx.values[_DRAWERS.name] = tuple(dict.fromkeys(card.owner for card in cards if card is not None))

    def describe(self, words: Words) -> str:
        return self.effect.describe(words)


one_off(
    "Cut a Deal",
    "4fc99a3a2615",
    spell(_NotingDraws(DrawCards(1, OPPONENTS)), told("draw a card for each who did", DrawCards(HowMany(_DRAWERS)))),
)
one_off(
    "Ancient Excavation",
    "fd3c5026e197",
    spell(_NotingDraws(DrawCards(HandSize(YOU))), told("discard as many cards as you drew", Discard(_DRAWN))),
)
one_off(
    "Kwain, Itinerant Meddler",
    "f04cbab31c20",
    activated(
        TAP, _NotingDraws(ForEachPlayer(EACH_PLAYER, May(DrawCards(1, EACH_ONE), who=EACH_ONE))), GainsLife(1, _DRAWERS)
    ),
)

_recruit = Picked("recruit", Each(CREATURE & CARD, "hand", YOU))
one_off(
    "Mr. Foxglove",
    "4c05fdf5a9f9",
    when(
        Attacks(),
        _NotingDraws(DrawCards(Minus(HandSize(DefendingPlayer(SELF)), HandSize(YOU)))),
        told(
            "if you drew none, you may put a creature card from your hand onto the battlefield",
            If(Compares(_DRAWN, Limit("==", 0)), May(Picking(_recruit, Put(_recruit, "battlefield"), "battlefield"))),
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
one_off(
    "High Score",
    "381f30b4441e",
    when(
        BeginningOf("end"),
        If(YouControl(CREATURE & Extreme("greatest", "power", Each(CREATURE))), DrawCards(1), trailing=True),
    ),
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


class _MayPayXUpTo(MayPayX, frozen=True, kw_only=True):
    most: Number

    def run(self, ctx: Context) -> Play[None]:
        x = yield from pay_x(ctx, self.cost, self.cost.as_instruction(ctx.words()), ctx.count(self.most))
        ctx.values[PAID_X.name] = x or 0
        if x is not None and self.then is not None:
            yield from self.then.run(ctx)

    def describe(self, words: Words) -> str:
        return two_sentences(super().describe(words), f"X is at most {figure(self.most, words)}")


one_off(
    "Well of Lost Dreams",
    "5045ee24e5f5",
    when(ChangesLife(YOU, "gain"), _MayPayXUpTo(Cost("{X}"), DrawCards(PAID_X), most=THAT_MUCH)),
)
_MARINE: Final = token("B", "Creature — Astartes Warrior", "2/2", MENACE)
one_off(
    "Mortarion, Daemon Primarch",
    "a603ce2f216d",
    when(BeginningOf("end"), _MayPayXUpTo(Cost("{X}"), CreateTokens(_MARINE, PAID_X), most=LifeThisTurn(YOU, "lost"))),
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


class _GivesAGift(Happening, frozen=True):
    """702.174c."""

    def concerns(self, ctx: Context, seat: int, values: Bindings) -> bool:
        return seat == ctx.controller and any(self._gives(ctx.game, each) for each in ctx.with_values(values).known(IT))

    def _gives(self, game: Game, resolving: GameObject) -> bool:
        if resolving.kind != "ability":
            return not game.traits(resolving).is_permanent and GIFT in (resolving.choices or NO_CHOICES).paid
        ability = ability_of(game, resolving)
        return ability is not None and any(type(node) is type(PROMISED) for node in ability.walk())

    def describe(self, words: Words) -> str:
        return "whenever you give a gift"


one_off("Jolly Gerbils", "xdb90b88a648c", OnHappening(DrawCards(1), _GivesAGift(RESOLVE)))
_from_hand = CastsNow(Each(CARD, "hand", YOU), SPELL & Measuring("mana value", Limit("<=", 8)), FOR_FREE, hidden=True)
one_off("Marvo, Deep Operative", "8a648ca62f8c", OnHappening(steps(DrawCards(1), _from_hand), Happening(WIN_A_CLASH)))

one_off(
    "Struggle for Project Purity",
    "b5ecb82c0529",
    when(
        BeginningOf("upkeep"),
        _NotingDraws(DrawCards(1, OPPONENTS)),
        told("draw as many cards as they drew", DrawCards(_DRAWN)),
    ),
)

_ALTERED: Final = Mark("left with other than its base power", int)


class _NotesAlteredPower(DepartureWatcher, frozen=True):
    """208.4b: a base power is no part of what the log keeps as last known."""

    filter: Filter

    def notice(self, ctx: Context, permanent: GameObject) -> None:
        game = ctx.game
        if (
            self.filter.matches(ctx, permanent)
            and game.traits(permanent).power != with_base_stats(game, permanent).power
        ):
            _ALTERED.note(game, permanent.id, 1)

    def describe(self, words: Words) -> str:
        return "That goes by how it last was on the battlefield."


class _WasAltered(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        return any(map(_ALTERED.is_on, ctx.known(IT_BEFORE)))

    def describe(self, words: Words) -> str:
        return "its power was not its base power"


_GHOULS: Final = (Subtype("Zombie") | Subtype("Mutant")) & YOURS
one_off(
    "Jason Bright, Glowing Prophet",
    "xd4ff27452882",
    when(Dies(_GHOULS), DrawCards(1), only_if=_WasAltered()),
    _NotesAlteredPower(CREATURE & _GHOULS),
)
