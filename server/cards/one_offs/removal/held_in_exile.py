"""607.2a, 610.3: permanents that exile cards, and come back to them."""

from collections.abc import Iterable, Sequence
from typing import Final

from events.state import GameObject
from events.values import Bound
from server.cards.keywords.coins_and_dice import RESULT, FlipCoins, FlipWas, RollDice
from server.cards.notation.building import activated, static, when
from server.cards.notation.casting.permissions import MayPlayFrom
from server.cards.notation.casting.terms import CastTerms, ExiledAfterwards
from server.cards.notation.costs.costs import TAP, cost
from server.cards.notation.costs.mana_costs import Delved
from server.cards.notation.costs.permanent_costs import SACRIFICE_THIS, SacrificeCost
from server.cards.notation.effects.binding import Keeping, Later, Picked, Picking
from server.cards.notation.effects.exile import ExiledWithThis
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.moves import Put, exile, to_hand
from server.cards.notation.effects.optional import Attempt, May
from server.cards.notation.effects.piles import Within
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    CARD,
    CREATURE,
    INSTANT,
    OPPOSING,
    OTHER,
    PERMANENT,
    SORCERY,
    Subtype,
)
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import Among, Measuring, OwnedBy
from server.cards.notation.objects.references import EACH_PLAYER, IT, MOVED, SELF, THE_AFFECTED, YOU, Remembered
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.stats import Boost, SetStats
from server.cards.notation.statics.types_and_colors import SetCreatureTypes, TypeChange
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Dies, Enters, Leaves
from server.cards.notation.values.amounts import Count, PowerOf, ToughnessOf
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.measures import Summary
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.context import Context
from server.rules.core.marks import Mark
from server.rules.core.model.characteristics import EVERY_CREATURE_TYPE, Characteristics
from server.rules.core.model.parts import Amount, Effect, Selector
from server.rules.core.model.rule_changes import FREE
from server.rules.core.model.words import Words, sentence
from server.rules.core.proposals import Move
from server.rules.core.subtypes import CREATURE_TYPES


class _CreaturesAndFallen(Each, frozen=True):
    """Also the creature cards in graveyards."""

    fallen: Each = Each(CREATURE & CARD, "graveyard")

    def scan(self, ctx: Context) -> Iterable[int]:
        return [*super().scan(ctx), *self.fallen.scan(ctx)]

    def includes(self, ctx: Context, each: GameObject) -> bool:
        return super().includes(ctx, each) or self.fallen.includes(ctx, each)

    def phrase(self, words: Words, *, plural: bool = False) -> str:
        return f"{super().phrase(words, plural=plural)} or {self.fallen.phrase(words, plural=plural)}"


one_off(
    "Angel of Serenity",
    "b93a7df55ddd",
    when(Enters(), May(exile(target(_CreaturesAndFallen(OTHER & CREATURE), count=3, up_to=True)))),
)


def _exiled(filter: Filter = CARD) -> Within:
    return Within(filter, "exile", these=ExiledWithThis())


class _LastCreatureExiled(Selector, frozen=True):
    cards: Each = _exiled(CREATURE & CARD)

    def select(self, ctx: Context) -> Sequence[int]:
        return sorted(self.cards.select(ctx))[-1:]

    def describe(self, words: Words) -> str:
        return f"the last creature card exiled with {words.itself}"


class _TypesOf(TypeChange, frozen=True):
    card: Selector

    def measure(self, ctx: Context) -> Bound:
        return ",".join(each for card in ctx.objects(self.card) for each in ctx.game.traits(card).subtypes)

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        kinds = (each for each in str(measured).split(",") if each in CREATURE_TYPES or each == EVERY_CREATURE_TYPE)
        SetCreatureTypes(tuple(dict.fromkeys(("Shapeshifter", *kinds)))).modify(traits, 0)

    def predicate(self, words: Words, plural: bool) -> str:
        return f"is a Shapeshifter with the creature types of {self.card.describe(words)}"


_last, _eaten = _LastCreatureExiled(), _exiled(CREATURE & CARD)
one_off(
    "Duplicant",
    "5fcad81468e5",
    static(
        SELF,
        _TypesOf(_last),
        SetStats(PowerOf(_last), ToughnessOf(_last)),
        as_long_as=Compares(Count(_eaten), Limit(">=", 1)),
    ),
)
one_off(
    "Phyrexian Ingester",
    "f2e795b404cf",
    static(SELF, Boost(Summary("total", "power", _eaten), Summary("total", "toughness", _eaten))),
)

_URN_COUNT: Final = Mark("cards exiled", int)


class _CountExiled(Effect, frozen=True):
    def apply(self, ctx: Context) -> None:
        if ctx.game.exists(ctx.source) and (cards := len(ctx.bound(MOVED.name))):
            _URN_COUNT.set(ctx.game, ctx.source.id, _EverExiled().value(ctx) + cards)

    def describe(self, words: Words) -> str:
        return "count it"


class _EverExiled(Amount, frozen=True):
    def value(self, ctx: Context) -> int:
        return _URN_COUNT.get(ctx.source) or 0

    def describe(self, words: Words) -> str:
        return f"the number of cards ever exiled with {words.itself}"


one_off(
    "Colfenor's Urn",
    "04d4fe7a9fda 74685f3238fc",
    when(
        Dies(CREATURE & OwnedBy(YOU) & Measuring("toughness", Limit(">=", 4))),
        May(told("exile it", exile(IT), _CountExiled())),
    ),
    when(
        BeginningOf("end", EACH_PLAYER),
        Attempt(SacrificeIt(SELF), Put(ExiledWithThis(), "battlefield")),
        only_if=Compares(_EverExiled(), Limit(">=", 3)),
    ),
)
one_off("Trove Warden", "8348852bc023", when(Dies(), Put(_exiled(PERMANENT & CARD), "battlefield")))

_fished = Picked("fished", _exiled(), RESULT, up_to=True)
one_off(
    "Bag of Devouring",
    "6d7a4977916b",
    activated(cost("{3}", TAP, SACRIFICE_THIS), RollDice(10), Picking(_fished, to_hand(_fished), "take")),
)

_escapee = Picked("escapee", _exiled(), at_random=True)
one_off(
    "Negative Zone Portal",
    "129dbabb9ddc",
    when(
        BeginningOf("upkeep"),
        FlipCoins(),
        If(FlipWas("lost"), steps(SacrificeIt(SELF), Picking(_escapee, to_hand(_escapee)))),
        only_if=Compares(Count(_eaten), Limit(">=", 4)),
    ),
)


class _ToTheBottomAfterwards(ExiledAfterwards, frozen=True):
    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.destination, proposal.bottom = "library", True

    def describe(self, words: Words) -> str:
        return sentence(f"{THE_AFFECTED.describe(words)} goes under its owner's library in place of a graveyard")


_recalled = MayPlayFrom(THE_AFFECTED, terms=CastTerms(FREE, "free", riders=(_ToTheBottomAfterwards(),)))
one_off(
    "Quintorius, Loremaster",
    "d96f1b59e205",
    activated(
        cost("{1}{R}{W}", TAP, SacrificeCost(Subtype("Spirit"))), Lasting(_recalled, "end_of_turn", target(_exiled()))
    ),
)


_delved = Picked("foraged", Within((INSTANT | SORCERY) & CARD, "exile", these=Delved()))
one_off("Ethereal Forager", "41e5bffb71ca", when(Attacks(), May(Picking(_delved, to_hand(_delved), "take"))))

_rival, _marked, _waiting = (
    target(CREATURE & OPPOSING),
    Remembered("marked", "that creature"),
    Remembered("waiting", "this card"),
)
one_off(
    "Lucius the Eternal",
    "557903958ab0",
    when(
        Dies(),
        Keeping(exile(IT), _waiting.name),
        Later(((_rival, _marked),), when(Leaves(Among(_marked)), Put(_waiting, "battlefield"))),
    ),
)
