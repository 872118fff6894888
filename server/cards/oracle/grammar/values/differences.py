"""Differences, and numbers of players."""

from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import OPPOSING
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import OPPONENTS
from server.cards.notation.values.amounts import Count
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.differences import Difference, PlayersWho
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.parts import Condition

rule("amount", "(<term>|<number>) minus <term>", "(<term>|<spelled>) minus <number>", weak=True)(
    lambda _, first, second: Difference(first, second)
)
rule("countable", "opponent who lost life this turn", weak=True)(lambda _: PlayersWho(OPPONENTS, lost_life=True))
rule("fact", "you have <limit> opponents", weak=True)(lambda _, limit: Compares(PlayersWho(OPPONENTS), limit))


@rule("fact", "your opponents control <limit> <group>", weak=True)
def between_them_control(s: Scope, limit: Limit, group: Group) -> Condition:
    require(group.zone == "battlefield", "only permanents are controlled")
    return Compares(Count(Each(group.filter(s) & OPPOSING)), limit)


rule("countable", "opponent you have", weak=True)(lambda _: PlayersWho(OPPONENTS))
