"""Adding mana, and triggered mana abilities."""

from itertools import combinations_with_replacement
from typing import Final

from msgspec.structs import replace

from server.cards.notation.effects.choosing import OfChosenColor, OfChosenType
from server.cards.notation.effects.mana import (
    AddMana,
    AnyOfMana,
    ColorAmong,
    Combination,
    Fixed,
    OfTheChosenColor,
    Repeated,
)
from server.cards.notation.effects.sequencing import parts_of, steps
from server.cards.notation.objects.filters import YOURS, Color, Kind, Type
from server.cards.notation.objects.matching import AllOf, AnyOf, Filter, Not
from server.cards.notation.objects.qualities import ColorCount, Is
from server.cards.notation.objects.references import YOU, Host
from server.cards.notation.statics.mana_rules import CouldProduce, NotToCast, OnlyToCast, WhenTappedForMana
from server.cards.oracle.grammar.effects.choosing import own_choice
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.sentences.sentences import take_back
from server.cards.oracle.grammar.values.numbers import that_much
from server.cards.oracle.parser.patterns import listing, meanings, rule, same
from server.cards.oracle.parser.rewriting import swapping
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.abilities import Ability
from server.rules.core.model.mana_abilities import Mana, ManaRestriction
from server.rules.core.model.parts import Effect, Number
from server.rules.mana.solver import COLORS

# What these say of a spell does not depend on what is announced for it.
_PRINTED: Final = (AllOf, AnyOf, Not, Kind, Type, Color, ColorCount, OfChosenColor, OfChosenType)


@rule("mana", "<#mana>")
def fixed_mana(s: Scope, symbols: str) -> str:
    mana = symbols.replace("{", "").replace("}", "")
    require(set(mana) <= set("WUBRGC"), "that is no kind of mana")
    return mana


def repeated(mana: Mana, count: Number) -> Mana:
    if isinstance(mana, Fixed) and isinstance(count, int):
        return Fixed(tuple(each * count for each in mana.outputs))
    return mana if count == 1 else Repeated(mana, count)


meanings("one_kind_of_mana", {"of any one color": Fixed(tuple(COLORS))})
same("mana_count", "<spelled>", "<x>")
rule("mana_count", "that much")(that_much)
rule("mana_option", "<mana>")(lambda _, mana: Fixed((mana,)))
meanings("mana_option", {"one mana of any color": Fixed(tuple(COLORS))})
rule("mana_option", "<mana_count> mana <one_kind_of_mana>")(lambda _, count, mana: repeated(mana, count))
rule("mana_option", "<mana_count> <mana>")(lambda _, count, mana: repeated(Fixed((mana,)), count))
rule("mana_choice", "an amount of <mana> equal to <amount>")(lambda _, mana, count: repeated(Fixed((mana,)), count))
rule("mana_choice", "an amount of mana <one_kind_of_mana> equal to <amount>")(lambda _, mana, n: repeated(mana, n))
same("mana_choice", "<mana_option>")
listing("mana_options", "mana_option", "or")
listing("mana_types", "mana", "and/or")
meanings("mana_types", {"colors": tuple(COLORS)})


@rule("one_kind_of_mana", "of the chosen color")
def of_the_chosen_color(s: Scope) -> Mana:
    own_choice(s)
    return OfTheChosenColor()


@rule("mana_choice", "<mana_options>")
def any_of_mana(s: Scope, kinds: tuple[Mana, ...]) -> Mana:
    fixed = [kind for kind in kinds if isinstance(kind, Fixed)]
    return Fixed(sum((kind.outputs for kind in fixed), ())) if len(fixed) == len(kinds) else AnyOfMana(kinds)


@rule("mana_choice", "<mana_count> mana in any combination of <mana_types>")
def combination(s: Scope, count: Number, types: tuple[str, ...]) -> Mana:
    return Combination(Fixed(types), count)


@rule("mana_choice", "one mana of any color among <group>")
def color_among(s: Scope, group: Group) -> Mana:
    require(group.zone in ("battlefield", "graveyard"), "it looks at hidden cards")
    return ColorAmong(group.each(s))


@rule("mana_choice", "one mana of any <:color|type> that <a_group> could produce")
def could_produce(s: Scope, what: str, group: Group) -> Mana:
    require(group.zone == "battlefield", "it is no permanent")
    return CouldProduce(group.each(s), COLORS + "C" * (what == "type"))


@rule("action", "add(s) <mana_choice>")
def add(s: Scope, mana: Mana) -> Effect:
    require(s.actor is YOU or (isinstance(mana, Fixed) and len(mana.outputs) == 1), "another player would choose")
    return AddMana(mana, s.actor)


def _amend_this_mana(s: Scope, *, kept: bool = False, restriction: ManaRestriction | None = None) -> None:
    *before, last = parts_of(take_back(s))
    adds = [node for step in (*before, last) for node in step.walk() if isinstance(node, AddMana)]
    require(len(adds) == 1 and adds[0] in last.walk(), '"this mana" stands for nothing')
    require(not adds[0].kept and adds[0].restriction is None, "mana cannot be both kept and restricted")
    amended = swapping(adds[0], replace(adds[0], kept=kept, restriction=restriction))(last)
    s.steps += (steps(*before, amended),)


rule("sentence", "until end of turn , you don't lose this mana as steps and phases end")(
    lambda s: _amend_this_mana(s, kept=True)
)
rule("sentence", "spend this mana only to cast <paid_spells>")(
    lambda s, spells: _amend_this_mana(s, restriction=OnlyToCast(spells))
)
rule("sentence", "this mana can't be spent to cast <paid_spells>")(
    lambda s, spells: _amend_this_mana(s, restriction=NotToCast(spells))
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
