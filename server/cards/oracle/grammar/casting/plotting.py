"""702.170c: cards that become plotted."""

from __future__ import annotations

from server.cards.keywords.plot import BecomesPlotted, IsPlotted, PlottingCostsLess
from server.cards.notation.objects.references import SELF
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope, named
from server.rules.core.model.parts import Trigger

rule("effect", "<object> become(s) plotted")(lambda _, cards: BecomesPlotted(cards.within("exile")))


@rule("event", "this card becomes plotted")
def is_plotted(s: Scope) -> tuple[Trigger, ...]:
    s.zone = "exile"
    s.update(s.itself, named(SELF, "card", zone="exile"))
    return (IsPlotted(),)


rule("static", "plotting cards from your hand costs <generic> less")(lambda _, less: (PlottingCostsLess(less),))
