"""701.12g: exchanging life totals."""

from typing import Literal

from server.cards.notation.effects.lasting import modify
from server.cards.notation.effects.players.life_exchanges import FORMER_LIFE, ExchangeLife, ExchangeLifeWithStat
from server.cards.notation.objects.references import EACH_PLAYER, YOU, Together
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.statics.stats import SetOneStat
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope
from server.rules.core.model.parts import Effect

rule("action", "exchange life totals with <other_player>")(lambda _, who: ExchangeLife(Together((YOU, one(who)))))
rule("effect", "two target players exchange life totals")(
    lambda s: ExchangeLife(s.target(Targeted(None, EACH_PLAYER, 2)))
)


@rule("action", "exchange <player's> life total with <self> 's <:power|toughness>")
def with_a_stat(s: Scope, who: Referent, itself: Referent, stat: Literal["power", "toughness"]) -> Effect:
    return ExchangeLifeWithStat(one(who), stat, modify(itself.permanent, SetOneStat(stat, FORMER_LIFE), until=""))
