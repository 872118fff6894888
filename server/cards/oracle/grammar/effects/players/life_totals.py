"""119.5: setting a life total."""

from functools import partial

from server.cards.notation.effects.players.life_totals import ExtremeLife, SetsLife, WithTheMostLife
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.references import EACH_ONE, YOU
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.values.amounts import LifeOf, times
from server.cards.notation.values.conditions import Compares
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.grammar.triggers.triggers import plainly
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, named_player
from server.rules.core.model.parts import Effect

same("new_total", "[equal to] (<figure>|<amount>)")
rule("effect", "<player's> life total becomes <new_total>")(lambda _, who, amount: SetsLife(amount, one(who)))


@rule("effect", "<players> 's life total becomes <&new_total>")
def each_total(s: Scope, who: Referent, amount: Phrase) -> Effect:
    each = s.mention(named_player(EACH_ONE))
    effect = SetsLife(amount.read(s), who.known)
    s.forget(each)
    return effect


@rule("action", "double <player's> life total")
def double_life(s: Scope, who: Referent) -> Effect:
    """701.10d."""
    return SetsLife(times(2, LifeOf(one(who))), who.known)


rule("term", "the <:highest|lowest> life total among all players")(lambda _, end: ExtremeLife(end))


meanings(
    "fact",
    {"you have the most life or are tied for most life": Compares(LifeOf(YOU), Limit("==", ExtremeLife("highest")))},
)
meanings(
    "happening",
    {"attacks the player with the most life or tied for most life": plainly(partial(Attacks, whom=WithTheMostLife()))},
)
