"""Descriptions by which cards are searched for."""

from dataclasses import replace

from server.cards.notation.effects.choices.sought import WithAnAdventure, WithBasicLandType, WithManaCost
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import NamedLike
from server.cards.notation.values.amounts import Count
from server.cards.notation.values.conditions import Both, Compares
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.parts import Condition

rule("suffix", "with mana cost <#mana> [or <#mana>]")(lambda _, *costs: WithManaCost(tuple(filter(None, costs))))
meanings("suffix", {"with a basic land type": WithBasicLandType(), "that has an Adventure": WithAnAdventure()})


@rule("suffix", "with that name", weak=True)
def named_like_that_card(s: Scope) -> Filter:
    cards = [each for each in s.mentions if "card" in each.nouns and each is not s.itself and not each.plural]
    require(len(cards) == 1, '"that name" stands for nothing')
    return NamedLike(cards[0].known)


@rule("fact", "there (is|'s|are) <a_group> and <a_group>")
def one_of_each_there(s: Scope, first: Group, second: Group) -> Condition:
    """The place that follows the second is that of both."""
    require(first.zone is None and second.zone == "graveyard", "they may be in different places")
    both = (replace(first, zone=second.zone, whose=second.whose), second)
    return Both(*(Compares(Count(group.each(s)), Limit(">=", 1)) for group in both))
