"""701.3: attaching what is chosen, or to what is chosen, and unattaching."""

import dataclasses

from server.cards.notation.effects.changing.attachments import (
    BecomesUnattached,
    CanCarry,
    EnchantedByYours,
    EquipsOnly,
    LeavesAttached,
    Unattach,
)
from server.cards.notation.effects.permanents import Attach
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import Subtype
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import Among, Besides, Is
from server.cards.notation.objects.references import IT, IT_BEFORE, YOU, Remembered
from server.cards.notation.objects.relations import AttachedTo
from server.cards.notation.statics.modifications import Restrict
from server.cards.notation.statics.types_and_colors import AddTypes
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.triggers.combined import While
from server.cards.notation.values.amounts import Count
from server.cards.notation.values.conditions import Compares
from server.cards.oracle.grammar.objects.groups import Group, Some
from server.cards.oracle.grammar.objects.objects import picked
from server.cards.oracle.grammar.objects.suffixes import attached_to, attached_to_some
from server.cards.oracle.grammar.triggers.triggers import Triggers
from server.cards.oracle.grammar.values.conditions import Quantity
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, named, require
from server.rules.actions.prohibitions import UNSACRIFICEABLE
from server.rules.core.model.abilities import Ability
from server.rules.core.model.parts import Condition, Effect, Modification


def _is_attachment(thing: Referent) -> bool:
    return not thing.nouns.isdisjoint({"Aura", "Equipment"})


@rule("action", "attach <picked> to <&object>")
def attach_chosen(s: Scope, thing: Referent, phrase: Phrase) -> Effect:
    s.forget(thing)
    host = phrase.read(s)
    require(_is_attachment(thing) and not host.plural, "that cannot be attached")
    return Attach(thing.permanent, host.permanent)


@rule("action", "attach <object> to <a_group>")
def attach_to_chosen(s: Scope, thing: Referent, group: Group) -> Effect:
    require(_is_attachment(thing) and not thing.plural and group.zone == "battlefield", "that cannot be attached")
    require(not group.other, 'it is unclear what "other" leaves out')
    require(not any("sacrificed this way" in each.nouns for each in s.mentions), '"if you do" may be about both')
    host = picked(s, Some(dataclasses.replace(group, plain=group.plain & CanCarry(thing.permanent))), None)
    return Attach(thing.permanent, host.permanent)


@rule("action", "unattach <object>")
def unattach(s: Scope, thing: Referent) -> Effect:
    require("Equipment" in thing.nouns, "it is no Equipment")
    return Unattach(thing.permanent)


@rule("action", "unattach all Equipment from <object>")
def unattach_from(s: Scope, host: Referent) -> Effect:
    return Unattach(Each(Subtype("Equipment") & AttachedTo(host.permanent)))


@rule("event", "<&self> becomes unattached from a permanent")
def becomes_unattached(s: Scope, _: Phrase) -> Triggers:
    s.mention(named(Remembered(IT.name, "that permanent"), "permanent"))
    return BecomesUnattached(), LeavesAttached()


@rule("fact", "<quantity> (is|are) attached to <single>")
def are_attached(s: Scope, quantity: Quantity, host: Referent) -> Condition:
    return Compares(Count(Each(quantity.group.filter(s) & attached_to(s, host))), quantity.limit)


@rule("event", "<host> and at least <spelled> <group> attack")
def host_attacks_in_company(s: Scope, host: Referent, count: int, group: Group) -> Triggers:
    require(group.other and group.zone == "battlefield", "it might count itself")
    company = Each(group.plain & Is("attacking") & Besides(host.known))
    return (While(Attacks(Among(host.known)), Compares(Count(company), Limit(">=", count))),)


meanings("predicate", {UNSACRIFICEABLE: (Restrict(UNSACRIFICEABLE),)})


@rule("suffix", "attached to <group>", weak=True)
def attached_to_several(s: Scope, group: Group) -> Filter:
    require(group.plural and not group.other, "numbers disagree")
    return attached_to_some(s, group)


@rule("suffix", "that (was|were) attached to <that>", weak=True)
def was_attached(s: Scope, host: Referent) -> Filter:
    require(host.known is IT_BEFORE, "it may not have left")
    return AttachedTo(host.known)


meanings("suffix", {"attached to you": AttachedTo(YOU)})
meanings("suffix", {"(that's|that are) enchanted by (an Aura|Auras) you control": EnchantedByYours()})


@rule("static", "<self> can be attached only to <a_group>")
def attaches_only_to(s: Scope, _: Referent, group: Group) -> tuple[Ability, ...]:
    require("Equipment" in s.traits.subtypes and group.zone == "battlefield", "it is no Equipment")
    return (EquipsOnly(group.filter(s)),)


@rule("predicate", "(is|are) [an] Equipment in addition to (its|their) other types")
def becomes_equipment(s: Scope) -> tuple[Modification, ...]:
    return (AddTypes((), ("Equipment",)),)
