"""701.6, 707.10, 115.7, 608.2g: countering, copying, what a spell targets, and casting during a resolution."""

import dataclasses

from msgspec.structs import replace

from events.values import Zone
from server.cards.notation.effects.stack import (
    AimedAt,
    CopySpell,
    CounterIt,
    CounterToTheBottom,
    MayCastFree,
    MayRetarget,
)
from server.cards.notation.objects.references import SELF, YOU, Together
from server.cards.notation.statics.modifications import Restrict
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.sentences.sentences import take_back
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.rewriting import swapping
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, require
from server.rules.core.model.abilities import Ability, Continuous
from server.rules.core.model.parts import Effect
from server.rules.stack.resolving import UNCOUNTERABLE

rule("aimed_at", "<a_group>")(lambda s, group: group.each(s))
rule("aimed_at", "<self>")(lambda _, itself: itself.known)
meanings("aimed_at", {"you": YOU})
rule("aimed_at", "you or <a_group>")(lambda s, group: Together((YOU, group.each(s))))
rule("suffix", "that target(s) <aimed_at>", weak=True)(lambda _, among: AimedAt(among))


@rule("action", "counter <object>")
def counter_it(s: Scope, thing: Referent) -> Effect:
    require("permanent" not in thing.nouns, "a permanent cannot be countered")
    return CounterIt(thing.within("stack"))


meanings("countered_to", {"exile it": "exile", "put it into its owner's hand": "hand"})
meanings("countered_to", {"put it on top of its owner's library": "library"})


def _amend(s: Scope, kind: type[Effect], **changes: object) -> None:
    """Changes the one effect of that kind in the sentence before."""
    found = [node for step in s.steps[-1:] for node in step.walk() if isinstance(node, kind)]
    require(len(found) == 1, "it is unclear what it refers to")
    s.rewrite(swapping(found[0], replace(found[0], **changes)), None)


@rule(
    "sentence",
    "if that spell is countered this way , <countered_to> instead of [putting it] into"
    " (its owner's|that player's) graveyard",
)
def countered_elsewhere(s: Scope, zone: Zone) -> None:
    _amend(s, CounterIt, to=zone)


@rule("static", "this spell can't be countered")
def uncounterable(s: Scope) -> tuple[Ability, ...]:
    return (Continuous(SELF, (Restrict(UNCOUNTERABLE),), zone="stack"),)


@rule("static", "<group> can't be countered")
def all_uncounterable(s: Scope, group: Group) -> tuple[Ability, ...]:
    require(group.zone == "stack" and group.plural, "it is no spell")
    return (Continuous(group.each(s), (Restrict(UNCOUNTERABLE),)),)


@rule("action", "(copy|copies) <object> [<:twice>]")
def copy_spell(s: Scope, spell: Referent, twice: str | None) -> CopySpell:
    on_stack = spell.zone == "stack" and not spell.nouns.isdisjoint({"spell", "ability"})
    require(on_stack and not spell.plural, "only a spell or an ability can be copied")
    # What follows may be about the copy, which nothing stands for.
    s.mentions = tuple(each for each in s.mentions if each.is_player)
    return CopySpell(spell.known, 2 if twice else 1, s.actor, retarget=False)


@rule("action", "(copy|copies) <object> and [you] may choose (a new target|new targets) for (that|the) copy")
def copy_and_aim(s: Scope, spell: Referent) -> Effect:
    return replace(copy_spell(s, spell, None), retarget=True)


@rule("sentence", "you may choose (a new target|new targets) for (the copy|that copy|the copies)")
def aim_the_copies(s: Scope) -> None:
    _amend(s, CopySpell, retarget=True)


rule("option", "you may choose new targets for <object>")(lambda _, spell: MayRetarget(spell.within("stack")))


@rule("option", "you may cast <object> without paying its mana cost")
def cast_now(s: Scope, card: Referent) -> Effect:
    """608.2g."""
    require(s.until is None and not card.plural, "it is no single cast during the resolution")
    effect = MayCastFree(card.within("exile", "graveyard"))
    s.update(card, dataclasses.replace(card, current=None))
    return effect


@rule(
    "sentence",
    "if that spell is countered this way , put it on the bottom of its owner's library instead of into"
    " that player's graveyard",
)
def countered_to_the_bottom(s: Scope) -> None:
    last = take_back(s)
    if type(last) is not CounterIt:
        raise Unreadable("it is unclear what it refers to")
    s.steps += (CounterToTheBottom(last.subject),)


rule("aimed_at", "<host>")(lambda _, host: host.known)
