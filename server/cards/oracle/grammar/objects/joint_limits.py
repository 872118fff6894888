"""601.2c: several targets, of which there must be at least one, or which must fit together."""

import dataclasses
from typing import Any, NamedTuple

from msgspec.structs import replace

from events.values import Zone
from server.cards.notation.objects.filters import OPPOSING
from server.cards.notation.objects.groups import ANY_NUMBER
from server.cards.notation.objects.joint_limits import AllAlike, AllDifferent, AllSharing, Jointly, TotalAtMost
from server.cards.notation.objects.references import EACH_PLAYER, OPPONENTS
from server.cards.notation.objects.targets import Targeted
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.objects import any_targets, targets
from server.cards.oracle.grammar.objects.players import target_a_player
from server.cards.oracle.grammar.values.numbers import that_much
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.rewriting import swapping
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Number, Selector


class JointGroup(NamedTuple):
    group: Group
    limit: Jointly


meanings(
    "jointly",
    {
        "controlled by the same player": AllAlike("controller"),
        "(controlled by different players|with different controllers)": AllDifferent("controller"),
        "with different mana values": AllDifferent("mana value"),
        "with equal toughness": AllAlike("toughness"),
        "with different powers": AllDifferent("power"),
    },
)
rule("jointly", "that share a <shared_quality>")(lambda _, quality: AllSharing(quality))
rule("jointly", "with total <measure> <figure> or less")(lambda _, measure, most: TotalAtMost(measure, most))


rule("joint_group", "<group> <jointly>")(lambda _, group, limit: JointGroup(group, limit))
rule("joint_group", "<group> controlled by the same opponent")(
    lambda _, group: JointGroup(dataclasses.replace(group, plain=group.plain & OPPOSING), AllAlike("controller"))
)


@rule("joint_group", "<group> <jointly> <place>")
def jointly_in(s: Scope, group: Group, limit: Jointly, place: tuple[Zone, Selector]) -> JointGroup:
    require(group.zone is None, f"that cannot be in the {place[0]}")
    return JointGroup(dataclasses.replace(group, zone=place[0], whose=place[1]), limit)


@rule("joint_group", "<group> (from|in) <:a single|an opponent's> graveyard")
def from_one_graveyard(s: Scope, group: Group, whose: str) -> JointGroup:
    return jointly_in(s, group, AllAlike("owner"), ("graveyard", EACH_PLAYER if whose == "a single" else OPPONENTS))


def _amended(s: Scope, things: Referent, **changes: Any) -> Referent:
    assert isinstance(things.known, Targeted)
    s.rewrite(swapping(things.known, replace(things.known, **changes)), None)
    return s.mentions[-1]


@rule("targets", "[each of] <how_many> [<:other>] target <joint_group>")
def joint_targets(s: Scope, how_many: tuple[Number, bool], other: str | None, among: JointGroup) -> Referent:
    group, limit = among
    require(how_many[0] != 1, "numbers disagree")
    things = targets(s, how_many, other, dataclasses.replace(group, whose=EACH_PLAYER))
    assert isinstance(things.known, Targeted) and things.known.objects is not None
    return _amended(s, things, jointly=limit, objects=replace(things.known.objects, whose=group.whose))


meanings("one_to", {"one or two": 2, "one , two , or three": 3, "one or more": ANY_NUMBER})
rule("targets", "[each of] <one_to> [<:other>] target <group>")(
    lambda s, most, other, group: _amended(s, targets(s, (most, True), other, group), at_least_one=True)
)
rule("any_target", "each of <one_to> targets")(
    lambda s, most: _amended(s, any_targets(s, (most, True), None), at_least_one=True)
)
rule("how_many", "up to that many")(lambda s: (that_much(s), True))


@rule("other_player", "up to one target <:player|opponent>")
def perhaps_a_player(s: Scope, noun: str) -> Referent:
    return _amended(s, target_a_player(s, noun), up_to=True)
