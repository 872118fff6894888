"""603.2d, 614.17: `cause` is an event as it stands before "causes an ability to trigger"."""

from collections.abc import Callable
from typing import Final

from msgspec.structs import replace

from server.cards.notation.objects.filters import YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import EACH_PLAYER, IT, SELF, YOU
from server.cards.notation.objects.relations import AttachedTo
from server.cards.notation.replacements.triggering import Cause, CausesATrigger, NoTriggers, TriggersAgain
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.players import Casts, Copies, Draws
from server.cards.notation.triggers.zone_changes import Dies, Enters
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.triggers.triggers import Triggers, remembers
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Scope, named, require
from server.rules.core.model.parts import Selector, Trigger

Doing = tuple[Callable[[Filter], Trigger], ...]

meanings(
    "doing",
    {
        "entering [the battlefield]": (Enters,),
        "dying": (Dies,),
        "entering [the battlefield] or dying": (Enters, Dies),
        "attacking": (Attacks,),
        "dealing combat damage to a player": (lambda filter: DealsDamage(filter, True, EACH_PLAYER),),
    },
)


@rule("cause", "<a_group> <doing>")
@rule("causes", "<group> <doing>")
def permanents_doing(s: Scope, group: Group, doing: Doing) -> Cause:
    require(group.zone == "battlefield" and remembers(group.plain), "they are no permanents")
    return Cause(tuple(kind(group.filter(s)) for kind in doing))


rule("cause", "<anyone> drawing a card")(lambda _, who: Cause((Draws(who),)))


@rule("cause", "you casting or copying <a_group>")
def casting_or_copying(s: Scope, group: Group) -> Cause:
    require(group.zone == "stack", "it is no spell")
    return Cause((Casts(group.plain), Copies(YOU, group.plain)))


@rule("holder", "<a_group>")
def any_holder(s: Scope, group: Group) -> Selector:
    require(remembers(group.plain), "it may ask about an object that has left")
    return group.each(s)


rule("holder", "<self>")(lambda _, itself: itself.known)
rule("holder", "<a_group> attached to (it|~)", weak=True)(lambda s, group: Each(group.filter(s) & AttachedTo(SELF)))
rule("holders", "<holder>")(lambda _, holder: (holder,))


@rule("holders", "<holder> or <holder>", weak=True)
def either_holder(s: Scope, first: Selector, second: Selector) -> tuple[Selector, ...]:
    """In "a Shaman or another Wizard you control", you control both."""
    if isinstance(first, Each) and YOURS in second.walk() and YOURS not in first.walk():
        first = replace(first, filter=first.filter & YOURS)
    return first, second


_AGAIN: Final = "(it|that ability) triggers an additional time"
rule("static", f"if (a triggered|an) ability of <holders> triggers , {_AGAIN}")(
    lambda _, holders: (TriggersAgain(holders),)
)
rule("static", f"if <cause> causes a triggered ability of <holders> to trigger , {_AGAIN}")(
    lambda _, cause, holders: (TriggersAgain(holders, cause),)
)
rule("static", "<causes> don't cause abilities [of <group>] to trigger")(
    lambda s, cause, group: (NoTriggers(cause, group and any_holder(s, group)),)
)


@rule("event", "<cause> causes a triggered ability to trigger")
def causes_a_trigger(s: Scope, cause: Cause) -> Triggers:
    s.mention(named(replace(IT, phrase="that ability"), "ability", zone="stack"))
    return (CausesATrigger(cause),)


rule("that", "that ability", weak=True)(lambda s: s.that("ability"))
