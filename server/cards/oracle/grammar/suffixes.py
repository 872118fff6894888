"""`suffix`: what can follow a noun to narrow it, as in "you control" and "with power 2 or less"."""

from server.cards.notation.filters import ATTACKED_THIS_TURN, OPPOSING, OTHER, YOURS, ControlledBy, Filter, WithCounters
from server.cards.notation.limits import Limit
from server.cards.notation.qualities import Measuring, Named, OwnedBy, WithKeyword
from server.cards.notation.references import OPPONENTS, YOU
from server.cards.oracle.grammar.players import one
from server.cards.oracle.patterns import meanings, rule
from server.cards.oracle.scope import Referent, Scope, require

meanings("suffix", {"you control": YOURS, "you don't control": ~YOURS})
meanings("suffix", {"(an opponent controls|your opponents control)": OPPOSING})
meanings("suffix", {"you own": OwnedBy(YOU), "you don't own": ~OwnedBy(YOU), "an opponent owns": OwnedBy(OPPONENTS)})
meanings("suffix", {"that attacked this turn": ATTACKED_THIS_TURN})


@rule("suffix", "<other_player> control(s)")
def controlled_by(s: Scope, who: Referent) -> Filter:
    return ControlledBy(one(who))


rule("suffix", "with <:power|toughness|mana value> <limit>")(lambda _, measure, limit: Measuring(measure, limit))
rule("suffix", "with <:power|toughness|mana value> <figure>")(
    lambda _, what, number: Measuring(what, Limit("==", number))
)
rule("suffix", "with <keyword_name>")(lambda _, name: WithKeyword(name))
rule("suffix", "without <keyword_name>")(lambda _, name: ~WithKeyword(name))
rule("suffix", "with (a|an) <counter> counter on (it|them)", "with <counter> counters on them")(
    lambda _, name: WithCounters(name)
)
rule("suffix", "that ('s|is|are) <adjective>")(lambda _, adjective: adjective)
rule("suffix", "other than <self>")(lambda _, itself: OTHER)


@rule("suffix", "named ~")
def named_like_this(s: Scope) -> Filter:
    require(not s.granted, "it names another card")
    return Named(s.traits.name)
