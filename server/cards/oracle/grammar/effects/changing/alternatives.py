"""Ways to word a change: one of two boosts, a legendary form, and what several cards are as they enter."""

from server.cards.notation.effects.sequencing import OneOf
from server.cards.notation.statics.stats import Boost
from server.cards.oracle.grammar.effects.changing.entering import enter_with
from server.cards.oracle.grammar.effects.lasting import lasting
from server.cards.oracle.grammar.statics.types_and_colors import Form, becomes_as_well, becomes_in_color_as_well, form
from server.cards.oracle.grammar.values.numbers import stats
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope
from server.rules.core.model.parts import Effect
from server.rules.effects.durations import Duration


@rule("effect", "<object> gets <#stats> or <#stats> [<duration>]", weak=True)
def either_boost(s: Scope, thing: Referent, first: str, second: str, until: Duration | None) -> Effect:
    return OneOf(tuple(lasting(s, thing, (Boost(*stats(s, each)),), until) for each in (first, second)))


rule("form", "(a|an) legendary <#stats> [<new_colors>] <nouns> [with <form_with>]", weak=True)(
    lambda s, numbers, colors, nouns, rest: form(s, numbers, "legendary", colors, nouns, rest)
)


@rule("sentence", "they're <form> in addition to their other [<:colors and>] types", weak=True)
def they_enter_changed(s: Scope, new: Form, colors: str | None) -> None:
    changes = (becomes_in_color_as_well if colors else becomes_as_well)(s, new)
    enter_with(s, s.pronoun(plural=True), changes)
