"""701: the keyword actions of single sets, such as the bendings, discover and incubate, and phasing out."""

from dataclasses import replace

from server.cards.keywords.bending import Airbend, earthbend, firebending
from server.cards.keywords.deeds import CommitsCrime, CommittedCrime, Expends, PartySize
from server.cards.keywords.discover import Discover
from server.cards.keywords.endure import endure
from server.cards.keywords.incubate import INCUBATOR, Incubate
from server.cards.keywords.named_actions import YouAct
from server.cards.keywords.phasing import (
    PHASING,
    PhaseOut,
    PhaseOutWhileHere,
    PhasesIn,
    PhasesOut,
    phase_out_while_here,
)
from server.cards.keywords.roles import ROLES, CreateRole
from server.cards.keywords.stages import Designate
from server.cards.keywords.suspect import SUSPECTED, Suspect, detain
from server.cards.notation.effects.permanents import Transform
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CARD, LAND, PERMANENT, YOURS, Subtype
from server.cards.notation.objects.references import SELF, YOU
from server.cards.notation.objects.targets import target
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.earlier import CardsMovedThisTurn
from server.cards.oracle.grammar.keywords.plain import plain_keywords
from server.cards.oracle.grammar.objects.kinds import Noun, any_of
from server.cards.oracle.grammar.sentences.sentences import take_back
from server.cards.oracle.grammar.triggers.triggers import Triggers, mention_player, plainly
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, named, require
from server.rules.core.model.card import Card
from server.rules.core.model.parts import Effect, Number, Selector


@rule("action", "earthbend <figure>")
def earthbending(s: Scope, count: Number) -> Effect:
    land = s.target(target(LAND & YOURS))
    s.mention(named(land, "land", "permanent", by_pronoun=False))
    return earthbend(land, count)


@rule("action", "airbend <object>")
def airbend(s: Scope, thing: Referent) -> Effect:
    effect = Airbend(thing.within("battlefield", "stack"))
    s.update(thing, replace(thing, current=None))
    return effect


rule("keyword", "firebending <#number>")(lambda _, count: firebending(int(count)))
rule("keyword", "firebending X , where X is <amount>")(lambda _, count: firebending(count))
meanings("event", {f"you {verb}": (YouAct(verb, f"you {verb}"),) for verb in ("earthbend", "airbend", "firebend")})

rule("action", "discover <figure>")(lambda _, most: Discover(most))
meanings("event", {"you discover": (YouAct("discover", "you discover"),)})


@rule("action", "incubate(s) <figure>")
def incubate(s: Scope, count: Number) -> Effect:
    return Incubate(INCUBATOR, who=s.actor, counters=count)


rule("action", "incubate <figure> twice")(lambda s, count: steps(incubate(s, count), incubate(s, count)))

meanings("role", {each.name: each for each in ROLES})


@rule("action", "create(s) a <role> Role token attached to <object>")
def create_role(s: Scope, role: Card, host: Referent) -> Effect:
    return CreateRole(role, who=s.actor, host=host.permanent)


plain_keywords(PHASING)
rule("effect", "<object> phase(s) out")(lambda _, thing: PhaseOut(thing.permanent))
rule("effect", "<object> phase(s) out until <self> leaves the battlefield")(
    lambda _, thing, __: phase_out_while_here(thing.permanent, taps=False)
)


@rule("sentence", "tap that creature as it phases in this way")
def tapped_as_it_returns(s: Scope) -> None:
    last = take_back(s)
    if not isinstance(last, PhaseOutWhileHere):
        raise Unreadable("nothing has phased out")
    s.steps += (phase_out_while_here(last.subject, taps=True),)


meanings("happening", {"phase(s) in": plainly(PhasesIn), "phase(s) out": plainly(PhasesOut)})


meanings(
    "countable",
    {"creature in your party": PartySize(), "time you descended this turn": CardsMovedThisTurn(PERMANENT & CARD, YOU)},
)
meanings("term", {"the number of creatures in your party": PartySize()})
meanings(
    "fact",
    {
        "you have a full party": Compares(PartySize(), Limit("==", 4)),
        "(you|you've) committed a crime this turn": CommittedCrime(),
    },
)
rule("event", "you expend <#number>")(lambda _, amount: (Expends(int(amount)),))


@rule("event", "<anyone> commit(s) a crime")
def commits_crime(s: Scope, who: Selector) -> Triggers:
    mention_player(s, who)
    return (CommitsCrime(who),)


rule("action", "detain <object>")(lambda _, thing: detain(thing.permanent))
rule("action", "suspect <objects>")(lambda _, thing: Suspect(thing.permanent))
rule("effect", "<object> ('s|is|are) no longer suspected")(
    lambda _, thing: Designate(thing.permanent, SUSPECTED.word, away=True)
)
meanings("quality", {"suspected": SUSPECTED})


@rule("effect", "<single> endures <figure>")
def endures(s: Scope, thing: Referent, count: Number) -> Effect:
    require(thing.zone == "battlefield" or thing.known is SELF, "it is no permanent")
    return endure(thing.known, count)


@rule("action", "transform <objects>", weak=True)
def transform_others(s: Scope, thing: Referent) -> Effect:
    require(thing.permanent is not SELF, "it may have transformed since")
    return Transform(thing.permanent)


_OUTLAW = any_of(*map(Subtype, ("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock")))  # 700.12
rule("noun", "<:outlaw|outlaws>", weak=True)(lambda _, word: Noun("outlaw", _OUTLAW, word == "outlaws"))
