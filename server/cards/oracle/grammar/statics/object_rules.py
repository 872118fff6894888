"""602.5, 613.11: "can't be activated" and "can't be the target"."""

from typing import Final

from msgspec.structs import replace

from server.cards.keywords.ward import WARD_IGNORED
from server.cards.notation.objects.filters import YOURS, Subtype
from server.cards.notation.objects.matching import Filter
from server.cards.notation.statics.modifications import Restrict
from server.cards.notation.statics.object_rules import CantBeActivated, Untargetable, UntargetableIn
from server.cards.oracle.grammar.effects.lasting import lasting
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.kinds import all_of
from server.cards.oracle.grammar.statics.continuous import checked, continuous
from server.cards.oracle.grammar.statics.modifications import Modifications
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.rewriting import shape
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.actions.tapping import ABILITIES_HASTENED
from server.rules.core.model.abilities import Ability, Continuous
from server.rules.stack.activating import LOYALTY_AT_ANY_TIME, LOYALTY_TWICE
from server.rules.stack.targeting import HEXPROOF_IGNORED

_NO_TARGET: Final = "can't be the target(s) of spells or abilities"

meanings("barred", {"can't be activated": (CantBeActivated(),)})
meanings("barred", {"can't be activated unless they're mana abilities": (CantBeActivated(spares_mana=True),)})
rule("predicates", "<predicate> [,] and its activated abilities <barred>")(lambda _, first, barred: first + barred)
same("having_abilities", "<object's> activated abilities", "activated abilities of <object>")


@rule("continuous", "<having_abilities> <barred>")
def cant_be_activated(s: Scope, thing: Referent, barred: Modifications) -> Continuous:
    return continuous(s, thing, barred)


rule("effect", "<having_abilities> <barred> <duration>")(lasting)
meanings(
    "predicate", {_NO_TARGET: (Untargetable(False),), f"{_NO_TARGET} your opponents control": (Untargetable(True),)}
)


@rule("predicate", "can't be the target(s) of [<adjectives>] spells [<:your opponents control>]")
def no_target_of_spells(s: Scope, qualities: tuple[Filter, ...] | None, theirs: str | None) -> Modifications:
    return (Untargetable(bool(theirs), all_of(*qualities) if qualities else None, "spells"),)


meanings(
    "predicate", {"can't be the target(s) of abilities your opponents control": (Untargetable(True, only="abilities"),)}
)


@rule(
    "predicate",
    "can't be the target(s) of <adjectives> spells [<:your opponents control>]"
    " or abilities from <adjectives> sources [<:your opponents control>]",
)
def no_target_of_sources(
    s: Scope, spells: tuple[Filter, ...], theirs: str | None, sources: tuple[Filter, ...], also: str | None
) -> Modifications:
    require((shape(spells), theirs) == (shape(sources), also), "spells and abilities are told apart")
    return (Untargetable(bool(theirs), all_of(*spells)),)


@rule("static", f"<group> {_NO_TARGET}")
def no_targets_in_graveyards(s: Scope, group: Group) -> tuple[Ability, ...]:
    require(group.zone == "graveyard" and group.plural, "they are in no graveyard")
    return (UntargetableIn(group.each(s)),)


meanings(
    "predicate",
    {"can be the target(s) of spells and abilities as though they didn't have hexproof": (Restrict(HEXPROOF_IGNORED),)},
)


@rule("static", "<continuous> . ward abilities of those creatures don't trigger")
def without_ward(s: Scope, ability: Continuous) -> tuple[Ability, ...]:
    return (replace(ability, modifications=(*ability.modifications, Restrict(WARD_IGNORED))),)


@rule("continuous", "you may activate abilities of <group> as though those creatures had haste")
def as_though_haste(s: Scope, group: Group) -> Continuous:
    require(YOURS in group.plain.walk() and group.zone == "battlefield", "they may be another player's")
    return checked(Continuous(group.each(s), (Restrict(ABILITIES_HASTENED),)))


@rule(
    "continuous",
    "you may activate (<object's> loyalty abilities|loyalty abilities of <object>) [on any player's turn]"
    " any time you could cast an instant",
)
def loyalty_at_any_time(s: Scope, thing: Referent) -> Continuous:
    return continuous(s, thing, (Restrict(LOYALTY_AT_ANY_TIME),))


@rule("continuous", "you may activate the loyalty abilities of <object> twice each turn rather than only once")
def loyalty_twice(s: Scope, thing: Referent) -> Continuous:
    return continuous(s, thing, (Restrict(LOYALTY_TWICE),))


meanings("predicate", {"can't be the target(s) of Aura spells": (Untargetable(False, Subtype("Aura"), "spells"),)})
rule("predicate", "can't be the target(s) of abilities from <kind> sources")(
    lambda _, kind: (Untargetable(False, kind.filter, "abilities"),)
)
