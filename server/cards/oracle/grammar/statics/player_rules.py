"""613.11: casting as though with flash, and playing with a hand revealed."""

from server.cards.notation.costs.ability_costs import ActivatedAs
from server.cards.notation.objects.matching import Filter, Suffix
from server.cards.notation.objects.references import EACH_PLAYER, OPPONENTS, YOU
from server.cards.notation.statics.player_rules import (
    ActivateAtAnyTime,
    AnyoneCastsAsThoughFlash,
    CastAsThoughFlash,
    PlaysRevealed,
)
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.abilities import Ability


def _known_beforehand(s: Scope, group: Group) -> Filter:
    """Whether a spell may be cast is settled before its targets and its X are."""
    filter = group.filter(s)
    require(group.zone == "stack" and group.plural, "it is no spell")
    require(not any(isinstance(each, Suffix) for each in filter.walk()), "it may depend on a later choice")
    return filter


@rule("static", "you may cast <group> as though they had flash")
def with_flash(s: Scope, group: Group) -> tuple[Ability, ...]:
    return (CastAsThoughFlash(_known_beforehand(s, group)),)


rule("static", "you may cast <group> and <group> as though they had flash", weak=True)(
    lambda s, some, others: with_flash(s, some) + with_flash(s, others)
)
rule("static", "any player may cast <group> as though they had flash")(
    lambda s, group: (AnyoneCastsAsThoughFlash(_known_beforehand(s, group)),)
)
meanings(
    "static",
    {"you may activate equip abilities any time you could cast an instant": (ActivateAtAnyTime(ActivatedAs("equip")),)},
)
meanings("hands_shown", {"your opponents": OPPONENTS, "players": EACH_PLAYER})
rule("static", "<hands_shown> play with their hands revealed")(lambda _, who: (PlaysRevealed(who),))
meanings("static", {"play with your hand revealed": (PlaysRevealed(YOU),)})
