"""605.1b, 106.7, 106.12: tapping for mana, with what it triggers or produces instead."""

from itertools import combinations_with_replacement

from server.cards.notation.effects.mana import Combination, Fixed, Repeated
from server.cards.notation.objects.filters import YOURS
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import Is
from server.cards.notation.objects.references import EACH_PLAYER, Host
from server.cards.notation.statics.mana_rules import (
    CouldProduce,
    MoreOfAType,
    MoreOfTheChosenColor,
    ProducesInstead,
    ProducesMore,
    TappedForMana,
    WhenTappedForMana,
)
from server.cards.oracle.grammar.effects.linked_choices import own_choice
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.statics.prohibitions import for_a_while
from server.cards.oracle.grammar.triggers.triggers import Subject, Triggers, mention_player, mention_subject
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.mana_symbols import COLORS
from server.rules.core.model.abilities import Ability
from server.rules.core.model.mana_abilities import Mana
from server.rules.core.model.parts import Effect, Selector


@rule("mana_choice", "one mana of any <:color|type> that <a_group> could produce")
def could_produce(s: Scope, what: str, group: Group) -> Mana:
    require(group.zone == "battlefield", "it is no permanent")
    return CouldProduce(group.each(s), COLORS + "C" * (what == "type"))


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


rule("tapping_for", "<mana_source> is tapped for", "a player taps <mana_source> for")(lambda _, source: source)
rule("tapping_for", "you tap <mana_source> for")(lambda _, it: it if YOURS in it.walk() else it & YOURS)
meanings("type_only", {"instead of any other type": True, "instead of any other type and amount": False})


same("other_mana", "<mana>")
meanings("other_mana", {"colorless mana": "C"})
same("static", "<other_mana_instead>")
rule("statement", "until end of turn , <other_mana_instead>")(lambda s, it: for_a_while(s, it, "end_of_turn"))


@rule("other_mana_instead", "if <tapping_for> [<spelled> or more] mana , it produces <other_mana> <type_only>")
def produces_instead(s: Scope, sources: Filter, least: int | None, mana: str, same_amount: bool) -> tuple[Ability, ...]:
    return (ProducesInstead(sources, mana, least or 1, same_amount),)


rule("static", "if <tapping_for> mana , it produces <times> as much of that mana instead")(
    lambda _, sources, times: (ProducesMore(sources, times),)
)


@rule("event", "<anyone> tap(s) <subject> for mana")
def taps_for_mana(s: Scope, who: Selector, subject: Subject) -> Triggers:
    mention_subject(s, subject)
    mention_player(s, who)
    return (TappedForMana(subject.filter, who),)


rule("event", "<subject> is tapped for mana")(lambda s, subject: taps_for_mana(s, EACH_PLAYER, subject))


@rule("statement", "until end of turn , whenever <tapped_for_mana> <extra_mana>")
def triggered_mana_this_turn(s: Scope, subject: Host | Filter, mana: Mana | None) -> Effect:
    return for_a_while(s, triggered_mana(s, subject, mana), "end_of_turn")


same("extra_mana", "<mana_option>")
rule("extra_mana", "an additional <mana> for each <countable>")(lambda _, mana, count: Repeated(Fixed((mana,)), count))


@rule(
    "static",
    "whenever <tapping_for> mana of the chosen color , (its controller adds|add) an additional one mana of that color",
)
def more_of_the_chosen_color(s: Scope, sources: Filter) -> tuple[Ability, ...]:
    own_choice(s)
    return (MoreOfTheChosenColor(sources),)


@rule("static", "whenever <tapping_for> <mana> , (its controller adds|add) an additional <mana>")
def more_of_a_type(s: Scope, sources: Filter, made: str, more: str) -> tuple[Ability, ...]:
    require(made == more and len(made) == 1, "they are two kinds of mana")
    return (MoreOfAType(sources, more),)
