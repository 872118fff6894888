"""400.7g: cards and spells that are given flashback, escape, retrace or emerge."""

from __future__ import annotations

from typing import Final, NamedTuple

from server.cards.notation.casting.given_keywords import gain_keyword, have_keyword
from server.cards.notation.casting.permissions import MayCastFor
from server.cards.notation.casting.terms import CastTerms, FlashedBack
from server.cards.notation.costs.card_costs import DiscardCost
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.offsetting_costs import SacrificeToOffset
from server.cards.notation.objects.filters import CARD, CREATURE, INSTANT, LAND, SORCERY, SPELL, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.oracle.grammar.casting.terms import paying
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, require
from server.rules.core.model.abilities import Ability
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words

_ITS_COST: Final = "is equal to (its|that card's|the card's) mana cost"


class Granted(NamedTuple):
    terms: CastTerms
    spells: Filter = SPELL


def _flashback(price: Cost | None) -> Granted:
    """702.34a."""
    terms = CastTerms(price, "flashback", and_mana=price is None, riders=(FlashedBack(),))
    return Granted(terms, (INSTANT | SORCERY) & SPELL)


@rule("way", "<:flashback|escape|retrace> [<#mana>]")
def way(s: Scope, name: str, mana: str | None) -> tuple[str, Cost | None]:
    require(mana is None or (name == "flashback" and "X" not in mana), "it cannot have that cost")
    return name, None if mana is None else Cost(mana)


@rule("way_cost", f". the <:flashback|escape> cost {_ITS_COST} [plus <&payment>]")
def way_cost(s: Scope, name: str, more: Phrase | None) -> tuple[str, Cost | None]:
    return name, None if more is None else paying(s, more)


def _granted(given: tuple[str, Cost | None], told: tuple[str, Cost | None] | None) -> Granted:
    name, price = given
    require((told is None) == (price is not None or name == "retrace"), "its cost is given twice, or not at all")
    require(told is None or (told[0] == name and (name == "escape" or told[1] is None)), "it is another cost")
    if name == "retrace":
        return Granted(CastTerms(keyword=name, extra=cost(DiscardCost(LAND & CARD))))
    return _flashback(price) if name == "flashback" else Granted(CastTerms(told and told[1], name, and_mana=True))


@rule("static", "<everything> (has|have) <way> [<way_cost>]")
def cards_have(
    s: Scope, cards: Referent, given: tuple[str, Cost | None], told: tuple[str, Cost | None] | None
) -> tuple[Ability, ...]:
    among, (terms, spells) = cards.within("graveyard"), _granted(given, told)
    if not isinstance(among, Each) or not among.is_yours(Words("")):
        raise Unreadable("they may be another player's")
    return have_keyword(among, terms, spells)


@rule("clause", "<object> gain(s) <way> until end of turn [<way_cost>]")
def cards_gain(
    s: Scope, cards: Referent, given: tuple[str, Cost | None], told: tuple[str, Cost | None] | None
) -> Effect:
    among, (terms, spells) = cards.within("graveyard"), _granted(given, told)
    return gain_keyword(among, terms, spells, for_owner=not among.is_yours(Words("")))


@rule("static", f"[each] <cast_spells> (has|have) emerge . the emerge cost {_ITS_COST}")
def spells_have_emerge(s: Scope, spells: Filter) -> tuple[Ability, ...]:
    require(YOURS in spells.walk(), "they may be another player's")
    return (MayCastFor(spells, CastTerms(cost(SacrificeToOffset(CREATURE, 1, "mana value")), "emerge", and_mana=True)),)
