"""608.2c: "repeat this process". The process is all that the ability has said so far."""

from typing import Literal

from server.cards.notation.effects.optional import May
from server.cards.notation.effects.repeating.processes import Again, TwoShare
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.values.this_way import Deed, this_way
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Scope
from server.rules.core.model.parts import Condition

meanings("action", {"repeat this process": Again(), "repeat this process once": Again(1)})
rule("action", "repeat this process (<spelled>|<x>) more times")(lambda _, times: Again(times))
meanings("option", {"you may repeat this process (any number of times|as many times as you choose)": May(Again())})


@rule("fact", "two <group> that share a <:color|card type> were <done> this way")
def two_share(s: Scope, group: Group, quality: Literal["color", "card type"], deed: Deed) -> Condition:
    return TwoShare(this_way(s, group, deed), quality)
