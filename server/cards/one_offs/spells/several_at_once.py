"""Instants and sorceries that act on several things at once, or on one thing in several ways."""

from typing import Final

from events.state import GameObject
from server.cards.keywords.phasing import PhaseOut
from server.cards.notation.building import choose_one, spell, token
from server.cards.notation.effects.binding import Naming, Picked, Picking
from server.cards.notation.effects.choices.modes import Modes
from server.cards.notation.effects.counters import AddCounters, EnergyPaid, PayAnyEnergy
from server.cards.notation.effects.damage import DAMAGE_DEALT, AtOnce, DealDamage, Fight
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.effects.library import Mill
from server.cards.notation.effects.life import GainsLife
from server.cards.notation.effects.linked_choices import Choose
from server.cards.notation.effects.moves import Destroy, exile, to_hand
from server.cards.notation.effects.piles import Reveal, Within
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.effects.tapping import Tap
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    ARTIFACT,
    CARD,
    CREATURE,
    ENCHANTMENT,
    LAND,
    PERMANENT,
    PLANESWALKER,
    YOURS,
    ControlledBy,
    Subtype,
)
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.objects.qualities import WithKeyword
from server.cards.notation.objects.references import MOVED, SELF, Together
from server.cards.notation.objects.targets import any_target, target, target_opponent, target_player
from server.cards.notation.statics.chosen import TheChosenType
from server.cards.notation.statics.stats import Boost
from server.cards.notation.values.amounts import PowerOf, X
from server.cards.notation.values.conditions import Both, Compares
from server.cards.notation.values.costs_paid import Paid
from server.cards.notation.values.earlier import YOUR_MAIN_PHASE
from server.cards.notation.values.history import WasCast
from server.cards.notation.values.mana_spent import ManaSpentOn
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.core.subtypes import LAND_TYPES
from server.rules.effects.linked_choices import chosen
from server.rules.effects.triggers import settle


class _OfTheFirstType(Suffix, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return chosen(ctx, "land type") in ctx.game.traits(each).subtypes

    def describe(self, words: Words) -> str:
        return "of the first type"


_mirage = steps(
    Choose("land type", among=tuple(sorted(LAND_TYPES))),
    Choose("basic land type"),
    until_end_of_turn(Each(LAND & _OfTheFirstType()), TheChosenType()),
)
one_off(
    "Vision Charm",
    "04e549e17fbc",
    spell(
        choose_one(
            Mill(4, target_player()),
            told(
                "until end of turn, all lands of a type that you choose are of a basic land type that you choose",
                _mirage,
            ),
            PhaseOut(target(ARTIFACT)),
        )
    ),
)

_modes = (
    PhaseOut(target(PERMANENT)),
    DrawCards(1, target_player()),
    exile(Each(CARD, "graveyard", target_player())),
    DealDamage(2, any_target()),
    Destroy(target(ARTIFACT | ENCHANTMENT)),
)
one_off("Unite the Coalition", "dd17f79dffab", spell(Modes(_modes, 5, 5, repeats=True)))


class _Drain(Effect, frozen=True):
    damage: DealDamage

    def run(self, ctx: Context) -> Play[None]:
        game, victim = ctx.game, self.damage.to
        limits = [game.state.players[seat].life for seat in ctx.players(victim)]
        for each in ctx.permanents(victim):
            limits += [each.counters.get("loyalty", 0)] * PLANESWALKER.matches(ctx, each)
            limits += [game.traits(each).toughness] * CREATURE.matches(ctx, each)
        yield from self.damage.run(ctx)
        settle(game)
        yield from GainsLife(min([DAMAGE_DEALT.value(ctx), *limits])).run(ctx)

    def describe(self, words: Words) -> str:
        gain = "You gain as much life as it dealt, up to the life, loyalty or toughness that the target had"
        return f"{self.damage.describe(words)}. {gain}"


one_off("Drain Life", "46cf47c283f2", spell(_Drain(DealDamage(X, any_target()))))

_red, _green = (Compares(ManaSpentOn(SELF, color, 1), Limit(">=", 1)) for color in "RG")
_all, _low, _high = (
    DealDamage(3, Each(each))
    for each in (CREATURE, CREATURE & ~WithKeyword("flying"), CREATURE & WithKeyword("flying"))
)
one_off(
    "Firespout",
    "f9bcd1aa6764",
    spell(
        told(
            "~ deals 3 damage to each creature that the mana spent on it reaches: {R} those without flying, and {G} "
            "those with flying",
            If(_red, If(_green, _all, _low), If(_green, _high)),
        )
    ),
)

_bomb, _struck = target(CREATURE & YOURS), any_target(another=True)
_blast = DealDamage(PowerOf(_bomb), _struck, _bomb)
_BLAST: Final = "target creature you control deals as much damage as its power to any other target"
one_off("Burn Together", "41012d9abf3e", spell(told(f"{_BLAST}, and is then sacrificed", _blast, SacrificeIt(_bomb))))
one_off(
    "Self-Destruct",
    "c6baa1cefc8c",
    spell(told(f"{_BLAST} and to itself", AtOnce((_blast, DealDamage(PowerOf(_bomb), _bomb, _bomb))))),
)

_mine, _other = target(CREATURE & YOURS), target(CREATURE & ~YOURS)
one_off(
    "Tail Swipe",
    "88f989390c96",
    spell(
        Naming(Together((_mine, _other))),
        If(Both(WasCast(), YOUR_MAIN_PHASE), until_end_of_turn(_mine, Boost(1, 1))),
        Fight(_mine, _other),
    ),
)


class _TapThese(Tap, frozen=True):
    def apply(self, ctx: Context) -> None:
        MOVED.bind(ctx, (each for each in ctx.permanents(self.subject) if not each.tapped))
        super().apply(ctx)


_stunned = Picked("stunned", Within(CREATURE), EnergyPaid(), True)
one_off(
    "Suppression Ray",
    "4d4aa866ab79",
    spell(
        _TapThese(Each(CREATURE & ControlledBy(target_player()))),
        PayAnyEnergy(),
        told(
            "put a stun counter on each of up to that many creatures that this tapped",
            Picking(_stunned, AddCounters(_stunned, "stun")),
        ),
    ),
)


_foe, _wrecked = target_opponent(), (ARTIFACT | CREATURE) & CARD
_held, _buried = Picked("held", Each(_wrecked, "hand", _foe)), Picked("buried", Each(_wrecked, "graveyard", _foe))
one_off(
    "Dreams of Steel and Oil",
    "e4465c72763a",
    spell(
        Reveal(Each(CARD, "hand", _foe)),
        Picking(_held, Picking(_buried, exile(Together((_held, _buried))), "exile"), "exile"),
    ),
)

_thought = ~CREATURE & ~LAND & CARD
one_off(
    "Thought Distortion",
    "240c936814ee",
    spell(
        Reveal(Each(CARD, "hand", _foe)),
        exile(Together((Each(_thought, "hand", _foe), Each(_thought, "graveyard", _foe)))),
    ),
)

_turtle = token("W", "Creature — Ninja Turtle Spirit", "1/1")
one_off(
    "The Last Ronin's Technique",
    "3330fded5367",
    spell(If(Paid("sneak"), CreateTokens(_turtle, 3, tapped=True, attacking=True), CreateTokens(_turtle, 3))),
)

_of_the_deep = Subtype("Kraken") | Subtype("Leviathan") | Subtype("Octopus") | Subtype("Serpent")
one_off("Whelming Wave", "344974986259", spell(to_hand(Each(~_of_the_deep & CREATURE))))
