"""502.3: "can't untap more than"."""

from functools import partial

from server.cards.notation.objects.references import EACH_PLAYER, YOU
from server.cards.notation.statics.untap_limits import UntapsAtMost
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.abilities import Ability
from server.rules.core.model.parts import Selector


def _limit(who: Selector, _: Scope, most: int, group: Group) -> tuple[Ability, ...]:
    require(group.zone in (None, "battlefield") and not group.other, "they are no permanents")
    return (UntapsAtMost(most, who, group.plain),)


rule("static", "players can't untap more than <spelled> <group> during their untap steps")(partial(_limit, EACH_PLAYER))
rule("static", "you can't untap more than <spelled> <group> during your untap step")(partial(_limit, YOU))
