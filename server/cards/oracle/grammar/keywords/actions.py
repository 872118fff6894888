"""701: support, adapt, monstrosity, bolster, proliferate, amass, learn, explore and connive."""

import dataclasses

from server.cards.keywords.amass import amass
from server.cards.keywords.counter_actions import Adapt, BecomesMonstrous, Bolster, Monstrosity, Monstrous, Proliferate
from server.cards.keywords.explore import Connive, Explore
from server.cards.keywords.learn import Learn
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.objects.filters import CREATURE, OTHER
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import SELF
from server.cards.notation.objects.targets import Targeted
from server.cards.oracle.grammar.effects.moves import made
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.cards.oracle.parser.tokens import SINGULARS
from server.rules.core.model.parts import Effect, Number, Selector


@rule("action", "support <figure>")
def support(s: Scope, count: Number) -> Effect:
    """701.41a."""
    among = Each(CREATURE if s.is_spell else OTHER & CREATURE)
    return AddCounters(s.target(Targeted(among, None, count, up_to=True)), PLUS_ONE)


@rule("action", "<:adapt|monstrosity> <figure>")
def grow(s: Scope, how: str, count: Number) -> Effect:
    require(s.itself.permanent is SELF, "it is no permanent")
    return Adapt(count) if how == "adapt" else Monstrosity(count)


rule("action", "bolster <figure>")(lambda _, count: Bolster(count))
rule("action", "proliferate")(lambda _: Proliferate())
rule("action", "proliferate twice")(lambda _: steps(Proliferate(), Proliferate()))
meanings("description", {"monstrous": Monstrous()})
rule("trigger", "when <self> becomes monstrous")(lambda *_: (BecomesMonstrous(),))


@rule("action", "(amass|amasses) <#subtypes> <figure>")
def amassing(s: Scope, plural: str, count: Number) -> Effect:
    effect = made(s, amass(SINGULARS.get(plural, plural), count, s.actor), "Army")
    s.update(s.mentions[-1], dataclasses.replace(s.mentions[-1], by_pronoun=False))
    return effect


rule("that", "the (amassed Army|Army you amassed)")(lambda s: s.that("Army"))

rule("action", "learn")(lambda _: Learn())
rule("effect", "<object> explores")(lambda _, thing: Explore(_performer(thing)))
rule("effect", "<object> connives [<figure>]")(lambda _, thing, count: Connive(_performer(thing), count or 1))


def _performer(thing: Referent) -> Selector:
    require(thing.zone == "battlefield", "it is no permanent")
    return thing.known
