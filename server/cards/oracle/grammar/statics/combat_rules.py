"""508.1c-d, 509.1b-c: who can and who must attack or block, and "defending player"."""

from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CREATURE
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import Measuring
from server.cards.notation.objects.references import IT, SELF, Host, Together
from server.cards.notation.statics.combat_rules import (
    AttacksAPlayer,
    AttacksOnlyIf,
    AttacksYou,
    BlockedByNumber,
    BlockedIfAble,
    BlocksIfAble,
    BlocksMore,
    BlocksOnlyIf,
    CantAttackYou,
    CantBlockThose,
    DefendingPlayer,
    Evades,
    Goaded,
    Lures,
    TowardsAttacker,
    goad,
)
from server.cards.notation.statics.modifications import Restrict
from server.cards.notation.values.amounts import PowerOf
from server.cards.notation.values.conditions import Untrue
from server.cards.oracle.grammar.effects.lasting import lasting
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.statics.continuous import about_defender, continuous
from server.cards.oracle.grammar.statics.modifications import Modifications
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, named_player, require
from server.rules.combat.attacking import CANT_ATTACK, CANT_ATTACK_ALONE, IGNORES_DEFENDER, MUST_ATTACK
from server.rules.combat.blocking import CANT_BLOCK, CANT_BLOCK_ALONE, UNBLOCKABLE
from server.rules.combat.combat_damage import ASSIGNS_NO_DAMAGE, STRIKES_WITH_TOUGHNESS
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.parts import Condition, Effect
from server.rules.effects.durations import Duration


@rule("other_player", "[the] defending player")
def defending_player(s: Scope) -> Referent:
    """508.5: it takes an attacking creature to tell which player that is."""
    others = [
        each.known for each in s.mentions if each.known is IT or (isinstance(each.known, Host) and not each.is_player)
    ]
    own = [SELF] if s.itself in s.mentions and s.itself.current is SELF and not s.is_spell else []
    can_attack = not s.itself.nouns.isdisjoint({"creature", "Vehicle", "land", "Spacecraft"})
    require(others or (own and can_attack), "it is unclear who the defending player is")
    return s.mention(named_player(DefendingPlayer(Together((*others, *own)))))


@rule("fighters", "<group>")
def fighters(s: Scope, group: Group) -> Filter:
    require(group.zone == "battlefield" and group.plural, "those are no creatures in combat")
    return group.filter(s)


@rule("fighters", "<fighters_kind> (or|and/or) [by] <fighters>", weak=True)
def either_fighters(s: Scope, first: Filter, second: Filter) -> Filter:
    return first | second


rule("fighters_kind", "<group>")(fighters)


def _timed(before: str, after: str, *modifications: object) -> None:
    """A predicate that has its duration, if any, in the middle."""
    meanings("predicate", {f"{before} {after}": modifications})
    rule("predicates_for", f"{before} <duration> {after}")(lambda _, until: (modifications, until))


meanings("predicate", {words: (Restrict(words),) for words in (CANT_ATTACK, CANT_BLOCK, UNBLOCKABLE)})
meanings("predicate", {words: (Restrict(words),) for words in (CANT_ATTACK_ALONE, CANT_BLOCK_ALONE)})
meanings(
    "predicate",
    {
        "can't attack or block": (Restrict(CANT_ATTACK), Restrict(CANT_BLOCK)),
        "can't block or be blocked": (Restrict(CANT_BLOCK), Restrict(UNBLOCKABLE)),
        "can't attack or block alone": (Restrict(CANT_ATTACK_ALONE), Restrict(CANT_BLOCK_ALONE)),
        "can't attack you": (CantAttackYou(False),),
        "can't attack you or planeswalkers you control": (CantAttackYou(True),),
        "(is|are) goaded": (Goaded(),),
        "can't be blocked by more than one creature": (BlockedByNumber(most=1),),
        "can block any number of creatures": (BlocksMore(None),),
        "can block an additional creature [each combat]": (BlocksMore(1),),
        "assign(s) combat damage equal to (its|their) toughness rather than (its|their) power": (
            Restrict(STRIKES_WITH_TOUGHNESS),
        ),
    },
)
_timed("can attack", "as though (it|they) didn't have defender", Restrict(IGNORES_DEFENDER))
_timed("must be blocked", "if able", BlockedIfAble())
_timed("must be blocked each combat", "if able", BlockedIfAble())
_timed("attack(s) each combat", "if able", Restrict(MUST_ATTACK))
_timed("attack(s) a player each combat", "if able", AttacksAPlayer())
_timed("block(s) each combat", "if able", BlocksIfAble())
_timed("attack(s) or block(s) each combat", "if able", Restrict(MUST_ATTACK), BlocksIfAble())
rule("predicates_for", "attack(s) <duration> if able")(lambda _, until: ((Restrict(MUST_ATTACK),), until))
rule("predicates_for", "attack(s) you <duration> if able")(lambda _, until: ((AttacksYou(),), until))
rule("predicates_for", "block(s) <duration> if able")(lambda _, until: ((BlocksIfAble(),), until))

rule("predicate", "can't be blocked by <fighters>")(lambda _, those: (Evades(those),))
rule("predicate", "can't block <fighters>")(lambda _, those: (CantBlockThose(those),))
rule("predicate", "can block only <fighters>")(lambda _, those: (CantBlockThose(those, only=True),))
rule("predicate", "can't block or be blocked by <fighters>")(lambda _, those: (CantBlockThose(those), Evades(those)))
rule("except_by", "except by <fighters>")(lambda _, those: (Evades(those, only=True),))
rule("except_by", "except by <spelled> or more creatures")(lambda _, least: (BlockedByNumber(least),))
same("predicate", "can't be blocked <except_by>")
rule("predicates_for", "can't be blocked <duration> <except_by>")(lambda _, until, rules: (rules, until))


@rule("predicate", "can't <:attack|block|attack or block> unless <condition>")
def only_if(s: Scope, what: str, condition: Condition) -> Modifications:
    blocking = "block" in what
    require(not (blocking and about_defender(condition)), "a blocker has no defending player")
    return (*[AttacksOnlyIf(condition)] * ("attack" in what), *[BlocksOnlyIf(condition)] * blocking)


rule("predicate", "can't attack if <condition>")(lambda _, condition: (AttacksOnlyIf(Untrue(condition)),))


@rule("one_attacker", "<single>", "<targets>")
def one_attacker(s: Scope, thing: Referent) -> Referent:
    require(not thing.plural, "it needs one attacker")
    return thing


rule("predicate", "can't block <one_attacker>")(lambda _, thing: (TowardsAttacker(thing.permanent, False),))
rule("predicates_for", "block(s) <one_attacker> <duration> if able")(
    lambda _, thing, until: ((TowardsAttacker(thing.permanent, True),), until)
)


@rule("continuous", "all <fighters> able to block <one_attacker> do so")
def lures(s: Scope, those: Filter, thing: Referent) -> Continuous:
    return continuous(s, thing, (Lures(those),))


@rule("effect", "all <fighters> able to block <one_attacker> <duration> do so")
def lures_for(s: Scope, those: Filter, thing: Referent, until: Duration) -> Effect:
    return lasting(s, thing, (Lures(those),), until)


@rule("continuous", "creatures with power <:less|greater> than <self> 's power can't block it")
def outclasses(s: Scope, relation: str, thing: Referent) -> Continuous:
    limit = Limit("<" if relation == "less" else ">", PowerOf(SELF))
    return continuous(s, thing, (Evades(CREATURE & Measuring("power", limit)),))


rule("action", "goad <objects>")(lambda _, thing: goad(thing.permanent))


meanings("predicate", {"assign(s) no combat damage": (Restrict(ASSIGNS_NO_DAMAGE),)})
