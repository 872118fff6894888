"""Players and targets that chance or an opponent picks, and what holds through another player's turn."""

from server.cards.notation.combat.other_players import (
    OpponentsTarget,
    RandomTarget,
    must_attack_next_turn,
    spares_you_next_turn,
)
from server.cards.notation.objects.filters import CREATURE, PLANESWALKER, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import EACH_PLAYER, OPPONENTS
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, named, named_player, require
from server.rules.core.model.parts import Effect


@rule("other_player", "target opponent chosen at random")
def random_opponent(s: Scope) -> Referent:
    return s.mention(named_player(s.target(RandomTarget(None, OPPONENTS))))


@rule("targets", "target <group> of an opponent 's choice [<:you don't control>]")
def left_to_an_opponent(s: Scope, group: Group, not_yours: str | None) -> Referent:
    require(not group.plural and not group.joined and group.zone == "battlefield", "it is not one permanent")
    among = Each(group.filter(s) & ~YOURS) if not_yours else group.each(s)
    return s.mention(group.referent(s.target(OpponentsTarget(among)), plural=False))


@rule("any_target", "any target of an opponent 's choice")
def any_left_to_an_opponent(s: Scope) -> Referent:
    target = s.target(OpponentsTarget(Each(CREATURE | PLANESWALKER), EACH_PLAYER))
    return s.mention(named(target, "permanent", "player", "creature", "planeswalker"))


@rule("effect", "<other_player> can't attack you or permanents you control during their next turn")
def spares_you(s: Scope, who: Referent) -> Effect:
    return spares_you_next_turn(one(who))


@rule(
    "effect",
    "during <other_player> 's next turn ,"
    " (creatures that player controls attack|each creature that player controls attacks) [<:you>] if able",
)
def taunts(s: Scope, who: Referent, you: str | None) -> Effect:
    return must_attack_next_turn(one(who), you=bool(you))
