"""107.3f, 118.12: paying an X of one's choice during a resolution, and payments that any player may make."""

from server.cards.notation.effects.choices.paying_x import PAID_X, JoinForces, MayPayX
from server.cards.notation.effects.optional import Unless
from server.cards.notation.objects.references import ANY_PLAYER
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Effect


@rule("option", "you may pay <#mana>")
def may_pay_x(s: Scope, symbols: str) -> Effect:
    of_its_spell = "{X}" in s.traits.mana_cost and s.zone != "graveyard"  # 107.3m
    require("{X}" in symbols and s.x is None and not s.announces_x and not of_its_spell, "X is defined")
    s.x = PAID_X
    return MayPayX(Cost(symbols))


@rule(
    "sentence",
    "starting with you , each player may pay any amount of mana ."
    " <&clauses> , where X is the total amount of mana paid this way",
)
def join_forces(s: Scope, clauses: Phrase) -> None:
    require(s.x is None and not s.announces_x, "X is defined twice")
    s.x = PAID_X
    effect = clauses.read(s)
    s.steps += (JoinForces(), effect)


@rule("clause", "<&plain_clause> unless any player <&mana_payment>")
def unless_any_player_pays(s: Scope, clause: Phrase, payment: Phrase) -> Effect:
    effect = clause.read(s)
    with s.before_moves(len(s.steps)), s.paying():
        return Unless(effect, ANY_PLAYER, payment.read(s))
