"""605.1b, 106.6, 106.7: triggered mana abilities, restrictions on mana, and the mana that permanents could produce."""

from itertools import combinations_with_replacement
from typing import Final

from server.cards.notation.effects.linked_choices import OfChosenColor, OfChosenType
from server.cards.notation.effects.mana import Combination, Fixed
from server.cards.notation.objects.filters import YOURS, Color, Kind, Type
from server.cards.notation.objects.matching import AllOf, AnyOf, Filter, Not
from server.cards.notation.objects.qualities import ColorCount, Is
from server.cards.notation.objects.references import Host
from server.cards.notation.statics.mana_rules import CouldProduce, NotToCast, OnlyToCast, WhenTappedForMana
from server.cards.oracle.grammar.effects.mana import amend_this_mana
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.mana_symbols import COLORS
from server.rules.core.model.abilities import Ability
from server.rules.core.model.mana_abilities import Mana

# What these say of a spell does not depend on what is announced for it.
_PRINTED: Final = (AllOf, AnyOf, Not, Kind, Type, Color, ColorCount, OfChosenColor, OfChosenType)


@rule("mana_choice", "one mana of any <:color|type> that <a_group> could produce")
def could_produce(s: Scope, what: str, group: Group) -> Mana:
    require(group.zone == "battlefield", "it is no permanent")
    return CouldProduce(group.each(s), COLORS + "C" * (what == "type"))


rule("sentence", "spend this mana only to cast <paid_spells>")(
    lambda s, spells: amend_this_mana(s, restriction=OnlyToCast(spells))
)
rule("sentence", "this mana can't be spent to cast <paid_spells>")(
    lambda s, spells: amend_this_mana(s, restriction=NotToCast(spells))
)
rule("paid_spells", "<paid_spell> (or|and) <paid_spell>")(lambda _, first, second: first | second)
same("paid_spells", "<paid_spell>")


@rule("paid_spell", "[a|an] <group>")
def paid_spell(s: Scope, group: Group) -> Filter:
    filter = group.filter(s)
    require(group.zone == "stack" and all(isinstance(each, _PRINTED) for each in filter.walk()), "it is no plain spell")
    own = not any(isinstance(each, OfChosenColor | OfChosenType) for each in filter.walk()) or len(s.steps) == 1
    require(own, "the choice would be forgotten")
    return filter


rule("tapped_for_mana", "<host> is tapped for mana , its controller adds")(lambda _, host: host.known)
rule("tapped_for_mana", "you tap <mana_source> for mana , add")(lambda _, source: source & YOURS)
same("tapped_for_mana", "<mana_source> is tapped for mana , its controller adds")
same("tapped_for_mana", "a player taps <mana_source> for mana , that player adds")
same("extra_mana", "an additional <mana_choice>")
meanings("extra_mana", {"one mana of any type that (land|permanent) produced": None})


@rule("mana_source", "<a_group>")
def mana_source(s: Scope, group: Group) -> Filter:
    filter = group.filter(s)
    require(group.zone == "battlefield" and not any(isinstance(each, Is) for each in filter.walk()), "it is no source")
    return filter


@rule("static", "whenever <tapped_for_mana> <extra_mana>")
def triggered_mana(s: Scope, subject: Host | Filter, mana: Mana | None) -> tuple[Ability, ...]:
    if isinstance(mana, Combination) and isinstance(mana.mana, Fixed) and isinstance(mana.count, int):
        mana = Fixed(tuple(map("".join, combinations_with_replacement(mana.mana.outputs, mana.count))))
    require(mana is None or not mana.mixes, "there are too many ways to add it")
    return (WhenTappedForMana(subject, mana),)
