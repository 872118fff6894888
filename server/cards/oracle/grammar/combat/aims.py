"""508.1c-d, 508.7: whom a creature must attack or can't, and changing what it attacks."""

from server.cards.notation.combat.aims import (
    AttacksInALaterCombat,
    AttacksNobodyTwice,
    MustAttack,
    MustSpare,
    Reselect,
    SparesItsOwner,
)
from server.cards.notation.effects.binding import Naming
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.objects.filters import CREATURE, PERMANENT, YOURS
from server.cards.notation.objects.qualities import WithKeyword
from server.cards.notation.objects.references import YOU
from server.cards.notation.objects.targets import target_opponent
from server.cards.notation.statics.combat_rules import BlocksIfAble, BlocksMore, CantBlockThose
from server.cards.notation.statics.modifications import Restrict
from server.cards.oracle.grammar.effects.lasting import lasting
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, named_player
from server.rules.combat.attacking import MUST_ATTACK
from server.rules.core.model.parts import Effect
from server.rules.effects.durations import Duration

rule("predicates_for", "attack(s) <other_player> <duration> if able")(
    lambda _, who, until: ((MustAttack(one(who)),), until)
)
rule("predicate", "attack(s) <other_player> each combat if able")(lambda _, who: (MustAttack(one(who)),))
meanings(
    "predicates_for",
    {"attacks during its controller 's next combat phase if able": ((AttacksInALaterCombat(),), "next_combat")},
)
meanings(
    "predicate",
    {
        "can't attack you or (a permanent|permanents) you control": (MustSpare(YOU, PERMANENT),),
        "can't attack a player it has already attacked this turn": (AttacksNobodyTwice(),),
    },
)
rule("suffix", "without <keyword_name> or <keyword_name>")(lambda _, a, b: ~(WithKeyword(a) | WithKeyword(b)))


@rule("action", "reselect which (player or permanent|player or planeswalker) <one_attacker> is attacking")
def reselect(s: Scope, creature: Referent) -> Effect:
    return Reselect(creature.permanent)


@rule("effect", "<targets> attacks target opponent <duration> if able")
def attacks_a_target(s: Scope, creature: Referent, until: Duration) -> Effect:
    """The opponent is named on its own, since the targets within a continuous effect are not chosen."""
    who = s.mention(named_player(s.target(target_opponent()))).known
    return steps(Naming(creature.known), Naming(who), lasting(s, creature, (MustAttack(who),), until))


meanings(
    "predicate",
    {
        "can't attack you or block creatures you control": (MustSpare(YOU), CantBlockThose(CREATURE & YOURS)),
        "can't attack its owner": (SparesItsOwner(False),),
        "can't attack its owner or planeswalkers its owner controls": (SparesItsOwner(True),),
    },
)
rule("predicate", "can block (an additional <spelled>|up to <spelled> additional) creatures [each combat]")(
    lambda _, count: (BlocksMore(count),)
)
rule("predicates_for", "attacks or blocks <duration> if able")(
    lambda _, until: ((Restrict(MUST_ATTACK), BlocksIfAble()), until)
)
