"""Amounts and facts that sum up a group, or compare players."""

from collections.abc import Callable
from typing import Literal

from server.cards.notation.objects.comparisons import Limit, Relation
from server.cards.notation.objects.filters import CARD, CREATURE, YOURS, ControlledBy
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Measure
from server.cards.notation.objects.references import YOU
from server.cards.notation.objects.relations import Extreme
from server.cards.notation.values.amounts import Count, HandSize, LifeOf
from server.cards.notation.values.conditions import Compares, YouControl
from server.cards.notation.values.measures import Devotion, Half, Kinds, PoisonOf, Summary, Variety
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.values.conditions import about
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.parts import Condition, Number, Selector


@rule("public_group", "<group>")
def public_group(s: Scope, group: Group) -> Each:
    require(group.plural and group.zone not in ("hand", "library"), "it looks at hidden cards")
    return group.each(s)


meanings("measure", {"power": "power", "toughness": "toughness", "mana value": "mana value"})


@rule("term", "the <:greatest|total|least> <measure> (among|of) <public_group>")
def summary(s: Scope, how: Literal["greatest", "total", "least"], measure: Measure, among: Each) -> Number:
    # 208.3, and a star in a graveyard is no number that the layers work out.
    require(measure == "mana value" or among.zone == "battlefield", "they may have no such number")
    return Summary(how, measure, among)


@rule("fact", "<public_group> have total <measure> <limit>")
def have_total(s: Scope, among: Each, measure: Measure, limit: Limit) -> Condition:
    return Compares(summary(s, "total", measure, among), limit)


meanings("variety", {"card type(s)": "card types", "basic land type(s)": "basic land types", "color(s)": "colors"})
meanings("variety", {"(different mana values|mana values)": "different mana values"})
rule("countable", "<variety> among <public_group>")(lambda _, variety, among: Kinds(variety, among))
rule("term", "the number of <variety> among <public_group>")(lambda _, variety, among: Kinds(variety, among))


@rule("fact", "there are <limit> <variety> among <public_group>")
def there_are_kinds(s: Scope, limit: Limit, variety: Variety, among: Each) -> Condition:
    return Compares(Kinds(variety, among), limit)


@rule("fact", "you control <limit> creatures with different powers")
def coven(s: Scope, limit: Limit) -> Condition:
    return Compares(Kinds("different powers", Each(CREATURE & YOURS)), limit)


rule("term", "your devotion to <color> [and <color>]")(lambda _, first, second: Devotion(first + (second or "")))
rule("amount", "half <term> , rounded <:up|down>")(lambda _, amount, way: Half(amount, way == "up"))


def _compared(who: Selector, word: str, than: Selector, number: Callable[[Selector], Number]) -> Condition:
    require((who is YOU) != (than is YOU), "it is unclear who is compared")
    relation: Relation = ">" if word == "more" else "<"
    if who is YOU:
        return about(than, lambda player: Compares(number(YOU), Limit(relation, number(player))))
    return about(who, lambda player: Compares(number(player), Limit(relation, number(YOU))))


rule("fact", "<someone> (has|have) <:more|less> life than <someone>")(
    lambda _, who, word, than: _compared(who, word, than, LifeOf)
)
rule("fact", "<someone> (has|have) <:more|fewer> cards in hand than <someone>")(
    lambda _, who, word, than: _compared(who, word, than, HandSize)
)


@rule("fact", "<someone> control(s) <:more|fewer> <public_group> than <someone>")
def controls_more(s: Scope, who: Selector, word: str, among: Each, than: Selector) -> Condition:
    require(among.zone == "battlefield", "only permanents are controlled")
    return _compared(who, word, than, lambda player: Count(Each(among.filter & ControlledBy(player))))


@rule("fact", "<someone> (has|have) <limit> poison counters")
def poisoned(s: Scope, who: Selector, limit: Limit) -> Condition:
    return about(who, lambda player: Compares(PoisonOf(player), limit))


rule("fact", "<someone> has <limit> cards in their graveyard")(
    lambda _, who, limit: about(who, lambda player: Compares(Count(Each(CARD, "graveyard", player)), limit))
)


@rule("fact", "you control the <group> with the greatest <measure> or tied for the greatest <measure>")
def controls_the_greatest(s: Scope, group: Group, measure: Measure, again: Measure) -> Condition:
    require(group.zone == "battlefield" and measure == again, "it compares two things")
    require(measure == "mana value" or "creature" in group.nouns, "only creatures have that")
    return YouControl(group.plain & Extreme("greatest", measure, group.each(s)))
