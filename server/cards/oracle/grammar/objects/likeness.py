"""Suffixes and heads about what an object is, has or shares with another, and how its numbers compare."""

import dataclasses
import re

from server.cards.notation.objects.comparisons import Limit, Relation
from server.cards.notation.objects.filters import OPPOSING, OTHER, YOURS, WithCounters
from server.cards.notation.objects.likeness import (
    OUTLAW,
    Lopsided,
    OfColors,
    Parity,
    Quality,
    Shares,
    Sized,
    ThatIs,
    TotalSize,
    WithStackedAbility,
    WithSymbol,
)
from server.cards.notation.objects.matching import Filter, Not
from server.cards.notation.objects.qualities import Besides, Is, Measure, Measuring, OwnedBy, WithKeyword
from server.cards.notation.objects.references import OPPONENTS, YOU
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.values.conditions import Matches
from server.cards.oracle.grammar.effects.linked_choices import of_the_chosen
from server.cards.oracle.grammar.effects.moves import ASIDE
from server.cards.oracle.grammar.objects.groups import Group, Head, bare_head
from server.cards.oracle.grammar.objects.kinds import Kind, Noun
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.grammar.objects.suffixes import in_passing, measuring
from server.cards.oracle.grammar.values.amounts import measure_of
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.mana_symbols import COLORS
from server.rules.core.model.parts import Condition, Selector

meanings("noun", {"outlaw": Noun("outlaw", OUTLAW), "outlaws": Noun("outlaw", OUTLAW, True)})
meanings("quality", {"non-outlaw": ~OUTLAW})
meanings("colorful", {"one or more colors": OfColors(), "all colors": OfColors(COLORS)})
rule("colorful", "both <color> and <color>")(lambda _, first, second: OfColors(first + second))
same("suffix", "that ('s|is|are) <colorful>")
same("description", "<colorful>")


@rule("quality", "<#stats>")
def sized(s: Scope, text: str) -> Filter:
    require(re.fullmatch(r"\d+/\d+", text), "it is no size")
    return Sized(*map(int, text.split("/")))


@rule("any_kind", "[a|an] <head>")
def any_kind(s: Scope, head: Head) -> Filter:
    return head.group.plain


rule("any_kind", "(a|an) <kind> or (a|an) <kind>")(lambda _, first, second: first.filter | second.filter)
rule("description", "(a|an) <kind> or (a|an) <kind>", weak=True)(lambda _, one, other: one.filter | other.filter)


@rule("suffix", "that ('s|is|are) <any_kind>")
def that_is(_: Scope, kind: Filter) -> Filter:
    statuses = [each.status for each in kind.walk() if isinstance(each, Is)]
    require("blocking" not in statuses[:-1], '"blocking" may be said of the creature that follows')
    return ThatIs(kind)


rule("suffix", "(that (isn't|aren't|'s not)|other than|except for) <any_kind>")(lambda _, kind: ThatIs(kind, True))
rule("suffix", "except for <self>")(lambda *_: OTHER)
rule("suffix", "other than <host>")(lambda _, host: Besides(host.known))
rule("suffix", "that (isn't|aren't) of the chosen <:color|type>")(lambda s, what: ~of_the_chosen(s, what))

rule("suffix", "<other_player> own(s)")(lambda _, who: OwnedBy(one(who)))
meanings("suffix", {"you control but don't own": YOURS & ~OwnedBy(YOU), "your opponents own": OwnedBy(OPPONENTS)})
meanings("suffix", {"you (both own and control|own and control)": YOURS & OwnedBy(YOU)})
meanings(
    "suffix",
    {"you own or control": OwnedBy(YOU) | YOURS, "(that your opponents control|each opponent controls)": OPPOSING},
)

same("shared_quality", "<:color|card type|creature type|land type|permanent type>")
rule("model", "<&single>")(lambda s, phrase: in_passing(s, phrase).known)


@rule("model", "<a_group>")
def any_model(s: Scope, group: Group) -> Selector:
    require(group.zone in ("battlefield", "graveyard") and not group.other, "it is unclear what it is compared with")
    return group.each(s)


rule("suffix", "that share(s) (a|at least one) <shared_quality> with <model>")(lambda _, *both: Shares(*both))
rule("suffix", "that (doesn't|don't) share a <shared_quality> with <model>")(lambda _, *both: ~Shares(*both))


@rule("fact", "<single> shares a <shared_quality> with <model>")
def shares(s: Scope, thing: Referent, quality: Quality, models: Selector) -> Condition:
    require(thing.known is not models, "a word stands for the wrong object")
    return Matches(thing.known, Shares(quality, models))


rule("suffix", "each with <measure> <&limit>")(measuring)
rule("suffix", "with power or toughness <&limit>")(
    lambda s, limit: measuring(s, "power", limit) | measuring(s, "toughness", limit)
)
rule("suffix", "with total power and toughness <limit>")(lambda _, limit: TotalSize(limit))
meanings("suffix", {"with toughness greater than (its|their) power": Lopsided("toughness")})
meanings("suffix", {"with power greater than (its|their) toughness": Lopsided("power")})
rule("suffix", "with [an] <:odd|even> mana value(s)")(lambda _, word: Parity(word == "odd"))
meanings("suffix", {"with {X} in (its|their) mana cost(s)": WithSymbol("X")})
meanings("suffix", {"with an activated ability that isn't a mana ability": WithStackedAbility()})
meanings("comparative", {"lesser": "<", "greater": ">", "equal or lesser": "<=", "equal or greater": ">="})


@rule("suffix", "with <comparative> <measure> than <&single>")
def compared(s: Scope, relation: Relation, measure: Measure, phrase: Phrase) -> Filter:
    return Measuring(measure, Limit(relation, measure_of(s, in_passing(s, phrase), measure)))


rule("suffix", "with the same <measure> as <&single>")(lambda s, measure, phrase: compared(s, "==", measure, phrase))


@rule("suffix", "with <comparative> <measure>")
def compared_with_the_last(s: Scope, relation: Relation, measure: Measure) -> Filter:
    things = [each for each in s.mentions if not each.is_player and each.zone != ASIDE]
    require(len(things) == 1 and things[0].by_pronoun, "it is unclear what it is compared with")
    return Measuring(measure, Limit(relation, measure_of(s, things[0], measure)))


rule("suffix", "that (has|have) <keyword_name>")(lambda _, name: WithKeyword(name))
rule("suffix", "that (doesn't|don't) have <keyword_name>")(lambda _, name: ~WithKeyword(name))
rule("suffix", "that (doesn't|don't) have (a|an) <counter> counter on (it|them)")(lambda _, name: ~WithCounters(name))
rule("suffix", "with <counter> counters on it")(lambda _, name: WithCounters(name))
meanings("keyword_name", {name: name for name in ("toxic", "modular", "fading", "vanishing")})


@rule("head", "<kind> <:spell|card> or <kind> <:spell|card>")
def with_the_noun_twice(s: Scope, first: Kind, noun: str, second: Kind, again: str) -> Head:
    require(noun == again, "they are in different zones")
    words = {each.word for kind in (first, second) for each in kind.nouns}
    return bare_head((first.filter | second.filter,), noun, words)


@rule("head", "<quality> (or|and/or) <noun> <:card|cards|spell|spells>")
def quality_or_noun(s: Scope, quality: Filter, noun: Noun, last: str) -> Head:
    """ "A noncreature or Dragon spell"."""
    return bare_head((quality | noun.filter,), last)


@rule("that", "the <noun> <:you control|you don't control|an opponent controls>")
def by_its_controller(s: Scope, noun: Noun, whose: str) -> Referent:
    """It tells two targets apart by how they were described."""

    def fits(thing: Referent) -> bool:
        terms = list(thing.known.walk()) if isinstance(thing.known, Targeted) else []
        theirs = OPPOSING in terms or any(isinstance(each, Not) and each.filter is YOURS for each in terms)
        return (YOURS in terms and not theirs) if whose == "you control" else theirs

    found = [each for each in s.mentions if noun.word in each.nouns and not each.plural and fits(each)]
    require(len(found) == 1 and not noun.plural, f'"the {noun.word} {whose}" stands for nothing')
    return s.update(found[0], dataclasses.replace(found[0], by_pronoun=True))
