"""604, 611.3: `continuous` is a static ability that modifies objects, always or on a condition."""

import re
from typing import Final

from msgspec.structs import replace

from events.values import COMBAT_STEPS
from server.cards.keywords.cascade import CASCADE
from server.cards.keywords.storm import STORM
from server.cards.notation.effects.binding import DefinedX
from server.cards.notation.multiplayer.goad import IsGoaded
from server.cards.notation.objects.filters import YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import SELF, YOU
from server.cards.notation.statics.combat_rules import DefendingPlayer, Evasion
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.stats import StandingX
from server.cards.notation.values.amounts import X
from server.cards.notation.values.conditions import TurnOf, Untrue
from server.cards.notation.values.timing import During
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.statics.modifications import Modifications, removal_first
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.rewriting import swapping
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.combat.blocking import UNBLOCKABLE
from server.rules.core.model.abilities import Ability, Continuous
from server.rules.core.model.parts import Amount, Condition, Layer, Modification, Reader
from server.rules.core.model.words import Words

_ASKS_FOR_STATS: Final = re.compile(r"\b(power|toughness)\b")


def checked(ability: Continuous) -> Continuous:
    """613.1: an effect can go only by what the layers before its own have settled, or its own by 613.8."""
    first = min(ability.layers)
    choosing = (ability.subject, *([ability.as_long_as] if ability.as_long_as else ()))
    amounts = [each for modification in ability.modifications for each in modification.children()]
    asked = (*choosing, *(each for each in amounts if isinstance(each, Amount)))
    by_stats = any(_ASKS_FOR_STATS.search(each.describe(Words(""))) for each in asked)
    require(first is Layer.RULES or not by_stats, "it goes by a power or toughness that is not settled yet")
    readers = (node for each in choosing for node in each.walk() if isinstance(node, Reader))
    require(all(layer <= first for node in readers for layer in node.reads), "it goes by what is not settled yet")
    goaded = any(isinstance(node, IsGoaded) for each in choosing for node in each.walk())
    require(not goaded, "it goes by a rule that may not be settled yet")
    return ability


@rule("continuous", "<object> [each|also] <predicates>")
def continuous(s: Scope, thing: Referent, modifications: Modifications) -> Continuous:
    require(all(type(each).lock is Modification.lock for each in modifications), "a static ability makes no choice")
    return checked(Continuous(thing.permanent, removal_first(modifications)))


@rule("continuous", "<object> [each] <predicates> <where>")
def continuous_x(s: Scope, thing: Referent, modifications: Modifications, defined: DefinedX) -> Continuous:
    return checked(swapping(X, StandingX(defined.amount))(continuous(s, thing, modifications)))


rule("static", "<continuous>")(lambda _, ability: (ability,))
meanings("while", {"during your turn": TurnOf(YOU), "during turns other than yours": Untrue(TurnOf(YOU))})
meanings("while", {"during combat": During(COMBAT_STEPS)})
same("while", "as long as <condition>")


@rule("static", "<while> , <continuous>")
def as_long_as(s: Scope, condition: Condition, ability: Continuous) -> tuple[Ability, ...]:
    # 508.5: only a creature that is attacking has a defending player.
    evasive = all(isinstance(e, Evasion) or getattr(e, "restriction", "") == UNBLOCKABLE for e in ability.modifications)
    require(evasive or not about_defender(condition), "it is unclear who the defending player is")
    return (checked(replace(ability, as_long_as=condition)),)


def about_defender(condition: Condition) -> bool:
    return any(isinstance(each, DefendingPlayer) for each in condition.walk())


rule("static", "<continuous> <while>")(lambda s, ability, condition: as_long_as(s, condition, ability))


@rule("static", "<continuous> <:if|unless> <condition>", weak=True)
def on_condition(s: Scope, ability: Continuous, word: str, condition: Condition) -> tuple[Ability, ...]:
    require(len(ability.modifications) == 1, "it is unclear what a condition belongs to")
    return as_long_as(s, condition if word == "if" else Untrue(condition), ability)


@rule("static", "<continuous> <while> . otherwise , <continuous>")
def either_way(s: Scope, ability: Continuous, condition: Condition, otherwise: Continuous) -> tuple[Ability, ...]:
    return (*as_long_as(s, condition, ability), *as_long_as(s, Untrue(condition), otherwise))


@rule("static", "<continuous> . <while> , <continuous>")
def and_at_times(s: Scope, always: Continuous, condition: Condition, ability: Continuous) -> tuple[Ability, ...]:
    return (always, *as_long_as(s, condition, ability))


@rule("static", "<continuous> . <continuous> [<while>]")
def one_more(s: Scope, first: Continuous, second: Continuous, condition: Condition | None) -> tuple[Ability, ...]:
    return (first, second) if condition is None else and_at_times(s, first, condition, second)


@rule("static", "as long as (this card|~) is in your graveyard [and <condition>] , <continuous>")
def from_the_graveyard(s: Scope, condition: Condition | None, ability: Continuous) -> tuple[Ability, ...]:
    require(not s.granted and SELF not in ability.walk(stop_at=Ability), "it is no permanent there")
    return (checked(replace(ability, as_long_as=condition, zone="graveyard")),)


rule("static", "<continuous> , and <continuous>", weak=True)(lambda _, first, second: (first, second))


@rule("static", "<while> , <continuous> . <&continuous> <&while>", weak=True)
def each_at_times(s: Scope, first: Condition, one: Continuous, phrase: Phrase, second: Phrase) -> tuple[Ability, ...]:
    require(phrase.first_word != "it", "it is unclear whether a condition covers the next sentence")
    other = phrase.read(s)
    return (*as_long_as(s, first, one), *as_long_as(s, second.read(s), other))


@rule("static", "<group> you cast have <:storm|cascade>", weak=True)
def cast_with(s: Scope, group: Group, name: str) -> tuple[Ability, ...]:
    """Such a keyword does something only as its spell is cast, and so only for the player who casts it."""
    require(group.zone == "stack" and group.plural, "they are no spells")
    return (
        checked(Continuous(Each(group.filter(s) & YOURS, "stack"), (grant(STORM if name == "storm" else CASCADE),))),
    )
