"""702.62: cards that gain suspend, and cards that are suspended."""

from __future__ import annotations

from server.cards.keywords.suspend import GAINED_SUSPEND, TIME
from server.cards.notation.effects.lasting import modify
from server.cards.notation.effects.piles import Within
from server.cards.notation.objects.filters import CARD, WithCounters
from server.cards.notation.objects.qualities import WithKeyword
from server.cards.notation.objects.references import SELF
from server.cards.notation.statics.modifications import grant
from server.cards.notation.values.conditions import Matches
from server.cards.oracle.grammar.values.this_way import Deed, recalled
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, named, require
from server.rules.core.model.parts import Condition, Effect, Selector


def _gains_suspend(cards: Selector) -> Effect:
    return modify(cards, grant(GAINED_SUSPEND), until="")


rule("effect", "<that> gains suspend")(lambda _, card: _gains_suspend(card.within("exile")))


@rule("clause", "if <that> doesn't have suspend , it gains suspend")
def if_it_lacks_it(s: Scope, card: Referent) -> Effect:
    return _gains_suspend(Within(CARD & ~WithKeyword("suspend"), "exile", these=card.within("exile")))


@rule(
    "effect",
    "each card <done> this way that doesn't have suspend gains suspend",
    "cards <done> this way that don't have suspend gain suspend",
)
def those_that_lack_it(s: Scope, deed: Deed) -> Effect:
    require(deed.verb == "exiled", "they are not in exile")
    return _gains_suspend(Within(CARD & ~WithKeyword("suspend"), "exile", these=recalled(s, deed).now))


@rule("fact", "this card is suspended")
def is_suspended(s: Scope) -> Condition:
    """702.62b."""
    require(s.itself.current is SELF and not s.granted, "it is not this card")
    s.zone = "exile"
    s.update(s.itself, named(SELF, "card", zone="exile"))
    return Matches(SELF, WithCounters(TIME) & WithKeyword("suspend"))
