"""707.10d: "copy that spell for each other creature that the spell could target"."""

from server.cards.notation.effects.spells.copies_for_targets import CopyForEachTarget
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.kinds import Noun
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.parts import Effect


@rule(
    "action",
    "(copy|copies) (that|the) spell for each other <group> [that] (the|that) spell could target ."
    " each copy targets a different one of those <noun>",
)
def copy_for_each(s: Scope, group: Group, _: Noun) -> Effect:
    require(group.zone == "battlefield" and not group.other and not group.plural, "they are no permanents")
    return CopyForEachTarget(s.that("spell").known, group.each(s), s.actor)
