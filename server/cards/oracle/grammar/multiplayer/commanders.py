"""903: "a commander", "your commander", its color identity, and how often it was cast."""

from dataclasses import replace
from typing import Final

from server.cards.keywords.protection import protection_from
from server.cards.notation.costs.costs import cost
from server.cards.notation.multiplayer.commanders import (
    COMMANDER,
    YOUR_COMMANDER,
    CommanderCasts,
    CommandersOf,
    EntersByItsCasts,
    IdentityColors,
    InCommandersIdentity,
    PayLifeByIdentity,
    ProtectionOutsideIdentity,
    TimesCast,
)
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CREATURE, PLANESWALKER, SPELL
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.likeness import Shares
from server.cards.notation.objects.qualities import Among
from server.cards.notation.objects.references import EACH_PLAYER, SELF, THAT_SPELL, YOU
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.replacements.entering import Manner, WillEnter
from server.cards.notation.statics.spending import IfSpentOn
from server.cards.notation.triggers.combat import AttacksWith
from server.cards.notation.values.measures import Summary
from server.cards.oracle.grammar.effects.mana import amend_this_mana
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.kinds import Noun
from server.cards.oracle.grammar.objects.players import one, that_player
from server.cards.oracle.grammar.triggers.players import casts
from server.cards.oracle.grammar.triggers.triggers import Triggers
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, named, require
from server.rules.core.mana_symbols import COLORS
from server.rules.core.model.parts import Number

YOURS_TO_LEAD: Final = Group(YOUR_COMMANDER, frozenset({"commander", "permanent"}), plural=False)
_AS_A_SPELL: Final = replace(YOURS_TO_LEAD, nouns=frozenset({"commander", "spell"}), zone="stack")
_FROM_THERE: Final = "from the command zone this game"

meanings("noun", {"commander": Noun("commander", COMMANDER), "commanders": Noun("commander", COMMANDER, True)})
meanings("quality", {"noncommander": ~COMMANDER})
# 903.3d: unless the words say otherwise, it is a permanent.
meanings("a_group", {"your commander": YOURS_TO_LEAD})
meanings("public_group", {"your commanders": CommandersOf()})
rule("event", "you cast your commander")(lambda s: casts(s, YOU, _AS_A_SPELL))
meanings("paid_spell", {"your commander": YOUR_COMMANDER & SPELL})
meanings(
    "paid_spell",
    {
        "a creature spell that shares a creature type with your commander": CREATURE
        & SPELL
        & Shares("creature type", CommandersOf())
    },
)


@rule("event", "you attack with [<self> and/or] your commander")
def attacks_with_it(s: Scope, itself: Referent | None) -> Triggers:
    return (AttacksWith(YOU, YOUR_COMMANDER if itself is None else Among(SELF) | YOUR_COMMANDER, Limit(">=", 1)),)


meanings("mana_option", {"one mana of any color in your commander's color identity": InCommandersIdentity()})
meanings(
    "mana_payment",
    {
        "pay life equal to the number of colors in your commanders' color identity": cost(
            PayLifeByIdentity(IdentityColors())
        )
    },
)

meanings("countable", {f"time you've cast (your|a) commander {_FROM_THERE}": CommanderCasts()})
meanings("term", {f"the number of times you've cast (your|a) commander {_FROM_THERE}": CommanderCasts()})
rule("countable", f"time they've cast (their|a) commander {_FROM_THERE}")(lambda s: CommanderCasts(one(that_player(s))))


@rule("term", f"the number of times <that> ('s|has) been cast {_FROM_THERE}")
def times_it_was_cast(s: Scope, thing: Referent) -> Number:
    require(thing.zone == "stack", "it is no spell")
    return TimesCast(thing.known)


@rule("term", "the greatest mana value of a commander <player> own(s) on the battlefield or in the command zone")
def greatest_at_hand(s: Scope, who: Referent) -> Number:
    return Summary("greatest", "mana value", CommandersOf(whose=one(who), at_hand=True))


@rule(
    "sentence",
    "if you spend this mana to cast your commander , it enters with a number of additional <counter> counters on it"
    f" equal to the number of times it 's been cast {_FROM_THERE}",
)
def grows_with_each_cast(s: Scope, counter: str) -> None:
    bonus = WillEnter(THAT_SPELL, EntersByItsCasts(Manner(counter=counter, count=TimesCast(THAT_SPELL))))
    amend_this_mana(s, restriction=IfSpentOn(YOUR_COMMANDER & SPELL, bonus))


rule("predicate", "(has|have) protection from each color that 's not in your commander's color identity")(
    lambda _: (ProtectionOutsideIdentity(tuple(map(protection_from, COLORS))),)
)


@rule("any_target", "any target that isn't a commander")
def any_but_a_commander(s: Scope) -> Referent:
    aimed = s.target(Targeted(Each((CREATURE | PLANESWALKER) & ~COMMANDER), EACH_PLAYER))
    return s.mention(named(aimed, "permanent", "player", "creature", "planeswalker"))
