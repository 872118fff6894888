"""701.23: searching a library."""

import dataclasses

from server.cards.notation.effects.search import Find
from server.cards.notation.objects.filters import CARD
from server.cards.oracle.grammar.effects.piles import pile_of
from server.cards.oracle.grammar.objects.groups import Group, Some
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.parser.patterns import rule, same
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Effect

same("sought", "<some>")


@rule("sought", "<a_group> or <a_group>")
def either_card(s: Scope, first: Group, second: Group) -> Some:
    require(first.zone is second.zone is None and not second.other, "it is no card")
    return Some(dataclasses.replace(first, plain=first.plain | second.plain, nouns=first.nouns & second.nouns))


@rule("action", "(search|searches) <player's> library for <sought>")
def search(s: Scope, whose: Referent, some: Some) -> Effect:
    group, count, up_to = some
    require(group.zone is None and not group.other, "it is no card")
    # 701.23b, 701.23d
    effect = Find(group.plain, count, group.plain is CARD and not up_to, s.actor, one(whose))
    kept = pile_of(s, effect, "library", plural=count != 1, seen=False)
    found = s.mentions[-1]
    s.update(found, dataclasses.replace(found, nouns=group.nouns))
    return kept


rule("that", "the card")(lambda s: s.that("card"))
