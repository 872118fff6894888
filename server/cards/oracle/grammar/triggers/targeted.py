"""Triggers about a player or a spell that becomes a target."""

from server.cards.notation.objects.filters import ABILITY, OPPOSING, PERMANENT, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import EACH_PLAYER, OTHER_ONE, YOU, ControllerOf, Remembered
from server.cards.notation.triggers.targeted import IsTargeted
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.triggers.triggers import Triggers
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Scope, named, named_player, require
from server.rules.core.model.parts import Selector

meanings("aimer", {"an ability you control": ABILITY & YOURS, "an ability an opponent controls": ABILITY & OPPOSING})
meanings("aimed_ones", {"you": (YOU, ()), "a player or permanent": (EACH_PLAYER, (Each(PERMANENT),))})
rule("aimed_ones", "you or <a_group>")(lambda s, group: (YOU, (group.each(s),)))


@rule("aimed_ones", "<a_group> or <a_group>")
def permanent_or_spell(s: Scope, first: Group, second: Group) -> tuple[None, tuple[Each, ...]]:
    require((first.zone, second.zone) == ("battlefield", "stack"), "it is no permanent or spell")
    return None, (first.each(s), second.each(s))


@rule("event", "<aimed_ones> become(s) the target of <aimer>")
def is_targeted(s: Scope, whom: tuple[Selector | None, tuple[Each, ...]], by: Filter) -> Triggers:
    aiming = Remembered(OTHER_ONE.name, "that spell or ability")
    if OPPOSING in by.walk():
        s.mention(named_player(ControllerOf(aiming)))
    s.mention(named(aiming, "spell", "ability", zone="stack"))
    return (IsTargeted(*whom, by),)
