"""506.2, 508.3: who attacks whom, as a description and as an event."""

from server.cards.notation.combat.attackers import (
    AttackedYouLastTurn,
    OpponentAttacking,
    OtherOpponents,
    TappedNotToAttack,
)
from server.cards.notation.combat.other_players import DoesTheSame
from server.cards.notation.multiplayer.attacked_players import PlayerAttacks, Side
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Is
from server.cards.notation.objects.references import EACH_PLAYER, THE_PLAYER
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.triggers.combined import While
from server.cards.notation.values.amounts import THAT_MUCH, Count
from server.cards.notation.values.conditions import Compares
from server.cards.oracle.grammar.multiplayer.attacked_players import attacked_one
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.grammar.triggers.damage import damages_player
from server.cards.oracle.grammar.triggers.deeds import cursed
from server.cards.oracle.grammar.triggers.triggers import (
    Happening,
    Subject,
    Triggers,
    any_that_fits,
    happens,
    mention_player,
    plainly,
)
from server.cards.oracle.grammar.values.players import Claim
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, named_player, require
from server.rules.core.model.parts import Selector, Target

meanings("adjective", {"nonattacking": ~Is("attacking")})
rule("fact", "<other_player> attacked you during their last turn")(lambda _, who: AttackedYouLastTurn(one(who)))


@rule("players", "each other opponent")
def other_opponents(s: Scope) -> Referent:
    besides = attacked_one(s)
    require(besides is THE_PLAYER or isinstance(besides, Target), "it is unclear who is left out")
    return named_player(OtherOpponents(besides), plural=True)


@rule("event", "enchanted player is attacked")
def is_attacked(s: Scope) -> Triggers:
    """508.3b."""
    mention_player(s, EACH_PLAYER)
    return (PlayerAttacks(EACH_PLAYER, Side(cursed(s))),)


@rule("sentence", "each opponent attacking that player does the same")
def attackers_too(s: Scope) -> None:
    require(len(s.steps) == 1 and not s.targets, "it is unclear what they do")
    s.steps += (DoesTheSame(OpponentAttacking(attacked_one(s)), s.steps[0]),)


@rule("event", "you attack with <self> and <a_group>")
def attack_together(s: Scope, _: Referent, group: Group) -> Triggers:
    require(group.other, "it might count itself")
    company = Each(any_that_fits(s, group).filter & Is("attacking"))
    return (While(Attacks(), Compares(Count(company), Limit(">=", 1))),)


def _if_they(happening: Happening, claim: Claim) -> Happening:
    def narrowed(s: Scope, subject: Subject) -> Triggers:
        return tuple(While(each, claim(THE_PLAYER)) for each in happening(s, subject))

    return narrowed


rule("happening", "deals <damage_kind> to <anyone> who <claim>")(
    lambda s, combat, who, claim: _if_they(damages_player(s, combat, who), claim)
)


@rule("damaging", "deals <limit> <damage_kind> to <anyone>")
def deals_so_much(s: Scope, limit: Limit, combat: bool | None, who: Selector) -> Happening:
    return _if_they(damages_player(s, combat, who), lambda _: Compares(THAT_MUCH, limit))


@rule("trigger", "whenever <subject> becomes tapped , if it isn't being declared as an attacker")
def tapped_otherwise(s: Scope, subject: Subject) -> Triggers:
    return happens(s, subject, plainly(TappedNotToAttack))
