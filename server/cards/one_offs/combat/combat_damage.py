"""Cards that go by the combat damage that players are dealt."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from events import vocabulary as ev
from events.state import GameObject
from events.values import COMBAT_STEPS, Bindings, Option, is_player
from events.vocabulary import Event
from server.cards.keywords.combat_bonuses import MELEE
from server.cards.keywords.evergreen import FIRST_STRIKE, TRAMPLE, VIGILANCE
from server.cards.keywords.predefined_tokens import TREASURE
from server.cards.notation.building import spell, when
from server.cards.notation.casting.casting_now import CastsNow, MayCast
from server.cards.notation.casting.terms import CastTerms, ExiledAfterwards
from server.cards.notation.combat.other_players import RandomTarget
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.permanent_costs import SacrificeSelf
from server.cards.notation.effects.binding import Choose, Keeping, Later, Picked, Picking
from server.cards.notation.effects.choices.modes import Modes
from server.cards.notation.effects.choices.search import Find
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import EachTime, until_end_of_turn
from server.cards.notation.effects.library import DigUntil, Mill, Shuffle
from server.cards.notation.effects.library_position import BOTTOM, PutInLibrary
from server.cards.notation.effects.life import LosesLife
from server.cards.notation.effects.moves import Put, exile, to_hand
from server.cards.notation.effects.optional import May, MayPay
from server.cards.notation.effects.piles import Remaining
from server.cards.notation.effects.sacrificing import Sacrifice
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.effects.stack import CopySpell
from server.cards.notation.effects.tapping import Untap
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.effects.turns import AddCombat
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    BASIC_LAND,
    CARD,
    CREATURE,
    INSTANT,
    LAND,
    PLANESWALKER,
    SORCERY,
    THIS,
    YOURS,
    Subtype,
)
from server.cards.notation.objects.groups import Each, in_your_graveyard
from server.cards.notation.objects.likeness import Shares
from server.cards.notation.objects.matching import Filter, Suffix
from server.cards.notation.objects.qualities import Among, NamedLike
from server.cards.notation.objects.references import (
    CHOSEN,
    EACH_PLAYER,
    FOUND,
    IT,
    OPPONENTS,
    SACRIFICED,
    THE_PLAYER,
    YOU,
    Remembered,
)
from server.cards.notation.objects.targets import target_opponent
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.stats import Boost
from server.cards.notation.triggers.combined import OneOrMore
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.deeds import Activates
from server.cards.notation.triggers.steps import BeginningOf, BeginningOfNext, BeginningOfSecondMain
from server.cards.notation.values.amounts import THAT_MUCH, Count
from server.cards.notation.values.conditions import Both, Compares, TurnOf
from server.cards.notation.values.history import LifeThisTurn
from server.cards.notation.values.this_way import ThisWay
from server.cards.notation.values.timing import During
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.parts import Amount, Condition, Effect, Selector, Trigger
from server.rules.core.model.rule_changes import FREE
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.core.subtypes import PLANESWALKER_TYPES
from server.rules.effects.last_known import base_power

_HITS_A_PLAYER = DealsDamage(THIS, True, EACH_PLAYER)


def _some_hit_a_player(filter: Filter) -> Trigger:
    return OneOrMore(DealsDamage(filter & YOURS, True, EACH_PLAYER), (THE_PLAYER.name,))


_seen = Remembered("seen", "them")
_heir = steps(
    Keeping(DigUntil(YOU, "reveal", CREATURE & CARD & Shares("creature type", SACRIFICED)), _seen.name),
    Put(FOUND, "battlefield", under=YOU),
    PutInLibrary(Remaining(_seen, FOUND.name), (BOTTOM,), YOU, "in a random order"),
)
one_off(
    "Descendants' Fury",
    "3509af328c54",
    when(_some_hit_a_player(CREATURE), May(told("sacrifice one of them", Sacrifice(Among(IT))), _heir)),
)

_creature_milled = Compares(Count(ThisWay(CREATURE & CARD, verb="milled")), Limit(">=", 1))
one_off(
    "Anowon, the Ruin Thief",
    "a6a96e51326d",
    when(_some_hit_a_player(Subtype("Rogue")), Mill(THAT_MUCH, THE_PLAYER), If(_creature_milled, DrawCards(1))),
)

one_off(
    "Mindblade Render",
    "fe77a124600c",
    when(OneOrMore(DealsDamage(Subtype("Warrior"), True, OPPONENTS)), DrawCards(1), LosesLife(1)),
)


class _AZombieHitAPlayer(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        hits = ctx.game.state.memory.this_turn.hits
        return any("Zombie" in Characteristics(traits, 0).subtypes for _, _, traits in hits)

    def describe(self, words: Words) -> str:
        return "a Zombie dealt combat damage to a player this turn"


_risen = Picked("risen", in_your_graveyard(CREATURE))
one_off(
    "Lost Monarch of Ifnir",
    "d02085d65554",
    when(BeginningOfSecondMain("main2"), Mill(3), May(Picking(_risen, to_hand(_risen))), only_if=_AZombieHitAPlayer()),
)


class _EverHitBy(Selector, frozen=True):
    name: str

    def select(self, ctx: Context) -> Sequence[int]:
        return [seat for seat in OPPONENTS.select(ctx) if (seat, self.name) in ctx.game.state.memory.hit_by]

    def describe(self, words: Words) -> str:
        return f"each opponent to whom a creature named {self.name} has ever dealt combat damage"


_GOLLUM = "Gollum, Obsessed Stalker"
one_off(_GOLLUM, "4391a315cc34", when(BeginningOf("end"), LosesLife(LifeThisTurn(YOU, "gained"), _EverHitBy(_GOLLUM))))


class _PlayersHit(Amount, frozen=True):
    def value(self, ctx: Context) -> int:
        dealt = ctx.game.state.memory.this_turn.dealers
        return len({target for _, _, target, _, combat in dealt if combat and is_player(target)})

    def describe(self, words: Words) -> str:
        return "the number of players who were dealt combat damage this turn"


class _AnyMainPhase(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.StepBegan,)

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        return [{}] if isinstance(event, ev.StepBegan) and event.step in ("main1", "main2") else ()

    def describe(self, words: Words) -> str:
        return "at the beginning of the next main phase"


one_off(
    "Vivien's Stampede",
    "e1cb3cb7f9c9 40b788f2af6f",
    spell(
        until_end_of_turn(Each(CREATURE & YOURS), grant(VIGILANCE, TRAMPLE, MELEE)),
        Later((), when(_AnyMainPhase(), DrawCards(_PlayersHit())), "end_of_turn"),
    ),
)

_mark, _robbed = target_opponent(), Remembered("robbed", "that player")
_loot = when(DealsDamage(CREATURE & YOURS, True, _robbed), CreateTokens(TREASURE, tapped=True))
_heist = (
    steps(Untap(Each(CREATURE & YOURS)), If(Both(TurnOf(YOU), During(COMBAT_STEPS)), AddCombat(False))),
    until_end_of_turn(Each(CREATURE & YOURS), Boost(1, 0), grant(FIRST_STRIKE)),
    EachTime(((_mark, _robbed),), _loot, "end_of_turn"),
)
one_off("Great Train Heist", "8959ee5f4834", spell(Modes(_heist, 1, 3, (cost("{2}{R}"), cost("{2}"), cost("{R}")))))

_lands = Remembered("lands", "them")
_transdimensional = steps(
    Choose(Each(LAND & YOURS)),
    Keeping(Find(BASIC_LAND & CARD & NamedLike(CHOSEN), 2), _lands.name),
    Put(_lands, "battlefield", tapped=True, under=YOU),
    Shuffle(YOU),
)
one_off(
    "Canoptek Wraith", "913263e1aece", when(_HITS_A_PLAYER, MayPay(cost("{3}", SacrificeSelf()), _transdimensional))
)

_TYPE = "planeswalker type"


class _ChooseAPlaneswalkerType(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        ask: Ask[str] = Ask(ctx.game, ctx.controller, "choose", ctx.source, f"choose a {_TYPE}")
        own = {name for each in ctx.game.permanents(ctx.controller) for name in each.traits.subtypes}
        for name in sorted(PLANESWALKER_TYPES, key=lambda name: (name not in own, name)):
            ask.add(Option(name, "choose", value=name, text=name), name)
        ctx.values[_TYPE] = name = yield from ask.one()
        ctx.game.emit(ev.ChoiceMade(ctx.controller, _TYPE, name, ctx.game.cause))

    def describe(self, words: Words) -> str:
        return f"choose a {_TYPE}"


class _OfThatType(Suffix, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return ctx.values.get(_TYPE) in ctx.game.traits(each).subtypes

    def describe(self, words: Words) -> str:
        return "of that type"


_echo = EachTime((), when(Activates(YOU, PLANESWALKER & _OfThatType()), CopySpell(IT)), "end_of_turn")
one_off("Leori, Sparktouched Hunter", "89bc8e1b0c2e", when(_HITS_A_PLAYER, _ChooseAPlaneswalkerType(), _echo))

_stored = Remembered("stored", "that card")
_relive = MayCast(CastsNow(_stored, terms=CastTerms(FREE, "free", riders=(ExiledAfterwards(),))))
one_off(
    "Power Pack",
    "6122a3733141",
    when(
        _HITS_A_PLAYER,
        Keeping(exile(RandomTarget(in_your_graveyard(INSTANT | SORCERY))), _stored.name),
        Later((), when(BeginningOfNext("upkeep"), _relive)),
    ),
)


class _AboveItsBasePower(Suffix, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return ctx.game.traits(each).power > base_power(ctx.game, each)

    def describe(self, words: Words) -> str:
        return "with more than base power"


one_off(
    "Kutzil, Malamet Exemplar", "6ab43c057c5b", when(_some_hit_a_player(CREATURE & _AboveItsBasePower()), DrawCards(1))
)
