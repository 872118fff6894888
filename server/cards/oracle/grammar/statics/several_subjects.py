"""One static ability for several subjects, the legend rule, and a life total that can't change."""

from typing import Final

from server.cards.notation.effects.binding import DefinedX
from server.cards.notation.effects.turns import MaximumHand
from server.cards.notation.objects.filters import PERMANENT, Supertype
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import YOU
from server.cards.notation.replacements.life_and_draws import CannotGainLife, CannotLoseLife
from server.cards.notation.statics.modifications import Restrict
from server.cards.oracle.grammar.objects.objects import together
from server.cards.oracle.grammar.statics.continuous import continuous, continuous_x
from server.cards.oracle.grammar.statics.modifications import Modifications
from server.cards.oracle.grammar.statics.prohibitions import for_a_while
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope
from server.rules.core.model.abilities import Ability, Continuous
from server.rules.turn.state_based import IGNORES_LEGEND_RULE


@rule("continuous", "<self> and (<host>|<everything>) [each] <predicates> [<where>]", weak=True)
def itself_and_others(
    s: Scope, itself: Referent, others: Referent, modifications: Modifications, x: DefinedX | None
) -> Continuous:
    both = together(s, (itself, others))
    return continuous(s, both, modifications) if x is None else continuous_x(s, both, modifications, x)


@rule("static", "the “ legend rule . ” doesn't apply [to <everything>]")
def no_legend_rule(s: Scope, things: Referent | None) -> tuple[Ability, ...]:
    subject = Each(Supertype("Legendary") & PERMANENT) if things is None else things.permanent
    return (Continuous(subject, (Restrict(IGNORES_LEGEND_RULE),)),)


FIXED_LIFE: Final = (CannotGainLife(YOU), CannotLoseLife())
meanings("static", {"your life total can't change": FIXED_LIFE})
rule("effect", "your life total can't change [<duration>]")(lambda s, until: for_a_while(s, FIXED_LIFE, until))
rule("effect", "you have no maximum hand size <duration>", weak=True)(
    lambda s, until: for_a_while(s, (MaximumHand(YOU, "is", None),), until)
)
