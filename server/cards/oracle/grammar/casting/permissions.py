"""601.3: "you may cast" and "you may play", for good or for a time, and seeing the top of a library."""

from __future__ import annotations

from typing import Final, NamedTuple

from msgspec.structs import astuple, replace

from server.cards.notation.casting.permissions import (
    InYourNextTurn,
    MayCastFor,
    MayPlayFrom,
    SeesTop,
    UntilTheNext,
    Uses,
)
from server.cards.notation.casting.terms import AS_USUAL, CastTerms
from server.cards.notation.effects.binding import DefinedX, Picked
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.objects.filters import LAND, SPELL, Type
from server.cards.notation.objects.groups import ANY_NUMBER
from server.cards.notation.objects.matching import Filter, Suffix
from server.cards.notation.objects.references import EACH_PLAYER, SELF, THE_AFFECTED, YOU, OwnerOf, Remembered
from server.cards.notation.statics.player_rules import CastAsThoughFlash
from server.cards.notation.values.amounts import AnnouncedX, ThatMuch
from server.cards.notation.values.conditions import TurnOf
from server.cards.notation.words.english import indefinite
from server.cards.oracle.grammar.casting.playable import Origin, Playable
from server.cards.oracle.grammar.casting.terms import Rider, paying, with_rider
from server.cards.oracle.grammar.objects.kinds import all_of
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.rewriting import swapping
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.abilities import Ability, AsLongAs
from server.rules.core.model.characteristics import PERMANENT_TYPES
from server.rules.core.model.parts import Condition, Effect, Number, Target
from server.rules.effects.durations import Duration

Abilities = tuple[Ability, ...]

meanings("static", {"you may look at the top card of your library any time": (SeesTop(False),)})
meanings("static", {"play with the top card of your library revealed": (SeesTop(True),)})
meanings("static", {"players play with the top card of their libraries revealed": (SeesTop(True, EACH_PLAYER),)})


@rule("clause", "you may look at the top card of your library any time")
def looks_for_a_time(s: Scope) -> Effect:
    require(s.until, "it needs a duration")
    return Lasting(SeesTop(False), s.until or "")


class Often(NamedTuple):
    uses: Uses
    only_if: Condition | None = None


meanings("how_often", {"once each turn ,": Often("once each turn")})
meanings("how_often", {"once during each of your turns ,": Often("once each turn", TurnOf(YOU))})


@rule("permission", "[<how_often>] you may <playable> [<terms>]")
def standing(s: Scope, often: Often | None, playable: Playable, terms: CastTerms | None) -> MayPlayFrom:
    origin = playable.origin
    require(not origin.known and playable.times == (1 if often else ANY_NUMBER), "it is no standing permission")
    uses, only_if = often or Often("")
    return MayPlayFrom(origin.cards, playable.spells, playable.lands, terms or AS_USUAL, uses, only_if)


@rule("static", "<permission> [. <rider>]")
def permission(s: Scope, ability: Ability, rider: Rider | None) -> Abilities:
    return (ability if rider is None else swapping(*with_rider(ability, rider))(ability),)


@rule(
    "permission",
    "you may cast <self> from your graveyard [<terms>] [using its <:bestow|blitz|mutate|warp> ability]"
    " [(if|as long as) <condition>]",
)
def itself_from_the_graveyard(
    s: Scope, itself: Referent, terms: CastTerms | None, only_with: str | None, only_if: Condition | None
) -> MayPlayFrom:
    require(not s.granted and not s.targets, "it is not this card")
    return MayPlayFrom(SELF, terms=terms or AS_USUAL, only_if=only_if, only_with=only_with or "", zone="graveyard")


@rule("permission", "as long as <condition> , you may cast <self> from your graveyard [<terms>]")
def while_it_holds(s: Scope, only_if: Condition, itself: Referent, terms: CastTerms | None) -> MayPlayFrom:
    return itself_from_the_graveyard(s, itself, terms, None, only_if)


@rule("static", "you may cast <self> from [<:your graveyard or from>] exile")
def itself_from_exile(s: Scope, itself: Referent, graveyard: str | None) -> Abilities:
    both = (itself_from_the_graveyard(s, itself, None, None, None), MayPlayFrom(SELF, zone="exile"))
    return both if graveyard else both[1:]


def _offer(often: Often | None, ability: MayCastFor, times: Number) -> Abilities:
    require(times == (1 if often else ANY_NUMBER) and ability.terms.cost is not None, "it offers no other cost")
    offer = replace(ability, uses=often.uses if often else "")
    return (AsLongAs(offer, often.only_if) if often and often.only_if else offer,)


@rule("static", "[<how_often>] <:you|any player> may cast <castable> <terms>", weak=True)
def from_anywhere(s: Scope, often: Often | None, who: str, what: tuple[Filter, Number], terms: CastTerms) -> Abilities:
    return _offer(often, MayCastFor(what[0], terms, YOU if who == "you" else EACH_PLAYER), what[1])


@rule("static", "[<how_often>] you may <&payment> rather than pay the mana cost for <castable> you cast [<as_cast>]")
def other_cost(
    s: Scope,
    often: Often | None,
    payment: Phrase,
    what: tuple[Filter, Number],
    suffixes: tuple[Filter, ...] | None,
) -> Abilities:
    spells = all_of(what[0], *(suffixes or ()))
    return _offer(often, MayCastFor(spells, CastTerms(paying(s, payment), "alternative")), what[1])


def for_a_time(s: Scope, who: Referent, playable: Playable, terms: CastTerms | None, until: Duration) -> Lasting:
    origin = playable.origin
    for_owner = isinstance(who.known, OwnerOf) and playable.thing is not None and not playable.thing.plural
    require(who.known is YOU or for_owner, "it is another player's permission")
    require(playable.times in (1, ANY_NUMBER), "its uses could not be counted")
    require(not origin.known or origin.zone in ("exile", "graveyard"), "the cards would be hidden")
    cards, uses = THE_AFFECTED if origin.known else origin.cards, playable.times == 1
    ability = MayPlayFrom(
        cards,
        playable.spells,
        playable.lands,
        terms or AS_USUAL,
        "once" if uses else "",
        None,
        for_owner,
        playable.face,
    )
    asked = (each for each in ability.walk() if each is not THE_AFFECTED)
    require(not any(isinstance(each, _FORGOTTEN) for each in asked), "it would have to remember something")
    return Lasting(ability, until, origin.cards if origin.known else None)


_FORGOTTEN: Final = (Target, Remembered, Picked, AnnouncedX, DefinedX, ThatMuch)


@rule("clause", "<player> may <playable> [<play_time>] [<terms>]")
def may_play_from(
    s: Scope, who: Referent, playable: Playable, until: Duration | None, terms: CastTerms | None
) -> Effect:
    require((until is None) != (s.until is None), "it needs one duration")
    require(until != "" or playable.origin.known, "it lasts as no cards do")
    return for_a_time(s, who, playable, terms, until or s.until or "")


rule("clause", "<player> may <playable> <terms> <play_time>")(
    lambda s, who, playable, terms, until: may_play_from(s, who, playable, until, terms)
)
rule(
    "clause",
    "for as long as (it remains|they remain|that card remains|those cards remain) exiled ,"
    " <player> may <playable> [<terms>]",
)(lambda s, who, playable, terms: may_play_from(s, who, playable, "", terms))


@rule("clause", "during your next turn , <player> may <playable>")
def in_your_next_turn(s: Scope, who: Referent, playable: Playable) -> Effect:
    effect = for_a_time(s, who, playable, None, "end_of_your_next_turn")
    return replace(effect, ability=replace(effect.ability, only_if=InYourNextTurn()))


@rule("clause", "<player> may <playable> until you exile another card with <self>")
def until_the_next(s: Scope, who: Referent, playable: Playable, itself: Referent) -> Effect:
    require(playable.origin.known, "it lasts as no cards do")
    return UntilTheNext(*astuple(for_a_time(s, who, playable, None, "")))


@rule("effect", "you may cast <castable> [<:this turn>] as though they had flash")
def flash_for_a_time(s: Scope, what: tuple[Filter, Number], this_turn: str | None) -> Effect:
    require(bool(this_turn) != bool(s.until) and what[1] == ANY_NUMBER, "it needs one duration")
    require(not any(isinstance(each, Suffix) for each in what[0].walk()), "it may depend on a later choice")
    return Lasting(CastAsThoughFlash(what[0]), s.until or "end_of_turn")


def _once_a_turn(origin: Origin, spells: Filter | None, slot: str) -> MayPlayFrom:
    require(not origin.known, "it is no standing permission")
    lands = None if spells else LAND
    return MayPlayFrom(origin.cards, spells, lands, uses="once each turn", only_if=TurnOf(YOU), slot=slot)


@rule("static", "during each of your turns , you may play a land and cast a spell <cast_origin>")
def a_land_and_a_spell(s: Scope, origin: Origin) -> Abilities:
    return _once_a_turn(origin, None, "as a land"), _once_a_turn(origin, SPELL, "as a spell")


@rule(
    "static",
    "during each of your turns , you may play a land and cast a permanent spell of each permanent type <cast_origin>",
)
def one_of_each_type(s: Scope, origin: Origin) -> Abilities:
    types = sorted(PERMANENT_TYPES - {"Land"})
    spells = (_once_a_turn(origin, Type(each) & SPELL, f"as {indefinite(each.lower())}") for each in types)
    return _once_a_turn(origin, None, "as a land"), *spells
