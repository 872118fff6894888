"""701.12g: exchanging life totals."""
rule("action", "exchange life totals with <other_player>")(lambda _, who: ExchangeLife(Together((YOU, one(who)))))
rule("effect", "two target players exchange life totals")(lambda s: ExchangeLife(s.target(Targeted(None, EACH_PLAYER, 2))))
@rule("action", "exchange <player's> life total with <self> 's <:power|toughness>")
def with_a_stat(s: Scope, who: Referent, itself: Referent, stat: Literal["power", "toughness"]) -> Effect:
    return ExchangeLifeWithStat(one(who), stat, modify(itself.permanent, SetOneStat(stat, FORMER_LIFE), until=""))
