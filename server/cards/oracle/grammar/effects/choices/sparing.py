"""Choosing some permanents, and then destroying or sacrificing "the rest"."""

from server.cards.notation.effects.binding import Picked
from server.cards.notation.effects.choices.sparing import PickForEachPlayer, WithinTotal, all_but
from server.cards.notation.effects.moves import Destroy
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.objects.filters import CREATURE, ControlledBy
from server.cards.notation.objects.groups import ANY_NUMBER, Each
from server.cards.notation.objects.joint_limits import Jointly
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import EACH_ONE, EACH_PLAYER, YOU
from server.cards.oracle.grammar.objects.groups import Group, Some
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Effect


def _permanents(s: Scope, some: Some) -> Filter:
    require(some.group.zone == "battlefield" and not some.group.other, "they are no permanents")
    return some.group.filter(s)


@rule("statement", "choose <some> (.|, then) destroy the rest", weak=True)
def spare_some(s: Scope, some: Some) -> Effect:
    kind = _permanents(s, some)
    picked = Picked(s.new_name("").name, Each(kind), some.number, some.up_to)
    return steps(PickForEachPlayer(YOU, picked), Destroy(all_but(kind, picked)))


def each_spares(s: Scope, who: Referent, some: Some, destroyed: bool, limit: Jointly | None = None) -> Effect:
    kind = _permanents(s, some)
    among = Each(kind & ControlledBy(EACH_ONE))
    picked = Picked(s.new_name("").name, among, some.number, some.up_to, EACH_ONE, jointly=limit)
    rest = all_but(kind if who.known is EACH_PLAYER else kind & ControlledBy(who.known), picked)
    return steps(PickForEachPlayer(who.known, picked), Destroy(rest) if destroyed else SacrificeIt(rest, who.known))


@rule(
    "statement",
    "<players> chooses any number of creatures they control with total power <#number> or less ,"
    " then sacrifices all other creatures they control",
)
def each_spares_a_total(s: Scope, who: Referent, most: str) -> Effect:
    creatures = Some(Group(CREATURE, frozenset({"creature"}), True), ANY_NUMBER, True)
    return each_spares(s, who, creatures, False, WithinTotal("power", int(most)))


rule("statement", "<players> chooses <some> they control . destroy the rest")(
    lambda s, who, some: each_spares(s, who, some, True)
)
