"""613.1b, 701.12: gaining and exchanging control."""

from server.cards.notation.effects.control import ExchangeControl, GainControl
from server.cards.notation.effects.lasting import Modify
from server.cards.notation.objects.references import YOU, Together
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.statics.modifications import UnderYourControl
from server.cards.oracle.grammar.effects.lasting import lasting
from server.cards.oracle.grammar.statics.continuous import continuous
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Effect
from server.rules.effects.durations import Duration


@rule("action", "gain(s) control of <objects> [<duration>]")
def gain_control(s: Scope, thing: Referent, until: Duration | None) -> Effect:
    effect = lasting(s, thing, (UnderYourControl(),), until)
    assert isinstance(effect, Modify)
    require(s.actor is YOU or effect.until in ("", "end_of_turn"), "it is unclear whose duration it is")
    return GainControl(effect.subject, effect.effect, effect.until, s.actor)


rule("continuous", "you control <host>")(lambda s, thing: continuous(s, thing, (UnderYourControl(),)))


@rule("action", "exchange control of <objects>")
def exchange_control(s: Scope, pair: Referent) -> Effect:
    both = pair.permanent
    halves = both.selectors if isinstance(both, Together) else ()
    two = len(halves) == 2 and not any(each.plural for each in halves)
    require(two or (isinstance(both, Targeted) and both.count == 2), "an exchange takes two")
    require(s.until is None, "an exchange has a duration")
    return ExchangeControl(both)
