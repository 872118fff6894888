"""106: kinds of mana to add, and adding it."""

from itertools import combinations

from msgspec.structs import replace

from server.cards.notation.effects.exile import ExiledWithThis
from server.cards.notation.effects.mana import (
    AddMana,
    AnyOfMana,
    ByDevotion,
    ColorAmong,
    Combination,
    EachColorAmong,
    Fixed,
    LoseMana,
    OfTheChosenColor,
    OneAndMore,
    Repeated,
)
from server.cards.notation.effects.piles import Within
from server.cards.notation.effects.sequencing import parts_of, steps
from server.cards.notation.objects.filters import CARD
from server.cards.notation.objects.references import YOU
from server.cards.notation.triggers.steps import BeginningOfAMain, BeginningOfNext
from server.cards.oracle.grammar.effects.linked_choices import own_choice
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.sentences.sentences import take_back
from server.cards.oracle.grammar.values.numbers import that_much
from server.cards.oracle.parser.patterns import listing, meanings, rule, same
from server.cards.oracle.parser.rewriting import swapping
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.mana_symbols import COLORS
from server.rules.core.model.mana_abilities import Mana, ManaRestriction
from server.rules.core.model.parts import Effect, Number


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


@rule("mana_choice", "one mana of any of the exiled (card 's|cards ') colors")
def color_of_the_exiled(s: Scope) -> Mana:
    require(not s.granted and not s.is_spell, "no ability is linked to it")
    return ColorAmong(Within(CARD, "exile", these=ExiledWithThis()))


@rule("statement", "for each color among <group> , add one mana of that color")
def each_color_among(s: Scope, group: Group) -> Effect:
    require(group.zone == "battlefield", "they are no permanents")
    return AddMana(EachColorAmong(group.each(s)))


@rule("statement", "choose a color . add an amount of mana of that color equal to your devotion to that color")
def by_devotion(s: Scope) -> Effect:
    return AddMana(ByDevotion())


@rule("statement", "choose a color . add one mana of that color for each <countable>")
@rule("statement", "choose a color . add an amount of mana of that color equal to <amount>", weak=True)
def of_a_color_for_each(s: Scope, count: Number) -> Effect:
    return AddMana(repeated(Fixed(tuple(COLORS)), count))


meanings("mana_option", {"two mana of different colors": Fixed(tuple(map("".join, combinations(COLORS, 2))))})
listing("mana_list", "mana", "and")
rule("mana_choice", "<mana_list>")(lambda _, all_of_it: Fixed(("".join(all_of_it),)))
rule("action", "lose(s) all unspent mana")(lambda s: LoseMana(s.actor))


@rule("action", "add(s) <mana_choice>")
def add(s: Scope, mana: Mana) -> Effect:
    require(s.actor is YOU or isinstance(mana, Fixed), "another player would choose")
    return AddMana(mana, s.actor)


def amend_this_mana(s: Scope, *, kept: bool = False, restriction: ManaRestriction | None = None) -> None:
    *before, last = parts_of(take_back(s))
    adds = [node for step in (*before, last) for node in step.walk() if isinstance(node, AddMana)]
    require(len(adds) == 1 and adds[0] in last.walk(), '"this mana" stands for nothing')
    require(not adds[0].kept and adds[0].restriction is None, "mana cannot be both kept and restricted")
    require(not kept or "Snow" not in s.traits.supertypes, "mana that is kept would not stay snow mana")
    amended = swapping(adds[0], replace(adds[0], kept=kept, restriction=restriction))(last)
    s.steps += (steps(*before, amended),)


rule("sentence", "until end of turn , you don't lose this mana as steps and phases end")(
    lambda s: amend_this_mana(s, kept=True)
)


rule("next_time", "at the beginning of your next main phase", weak=True)(lambda _: BeginningOfAMain("main1", next=True))
rule("next_time", "at the beginning of your next (first|precombat) main phase", weak=True)(
    lambda _: BeginningOfNext("main1")
)


@rule("action", "add <mana> , then add an additional <mana> for each <countable>")
def and_more_for_each(s: Scope, first: str, more: str, count: Number) -> Effect:
    require(first == more and s.actor is YOU, "they are two kinds of mana")
    return AddMana(OneAndMore(Fixed((first,)), count))
