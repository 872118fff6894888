"""707.4, 707.9: "becomes a copy", and the `exceptions` that any copy effect can have."""

from typing import Final, NamedTuple

from server.cards.keywords.changeling import CHANGELING
from server.cards.notation.building import static
from server.cards.notation.effects.faces.copies import BecomeCopy, ExtraCounters, SetName
from server.cards.notation.objects.filters import Other
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Besides
from server.cards.notation.objects.references import SELF
from server.cards.notation.statics.modifications import Grant
from server.cards.notation.statics.types_and_colors import AddSupertype, AddTypes, RemoveSupertype
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.objects import blur
from server.cards.oracle.grammar.statics.modifications import gains
from server.cards.oracle.grammar.statics.stats import base_stats
from server.cards.oracle.grammar.statics.types_and_colors import (
    becomes,
    becomes_as_well,
    becomes_in_color_as_well,
    form,
)
from server.cards.oracle.parser.patterns import listing, meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.copying import KeepsThisAbility
from server.rules.core.model.parts import Amount, Effect, Modification, Number, Selector
from server.rules.core.subtypes import LAND_TYPES
from server.rules.effects.durations import Duration

_IS: Final = "(it's|it is|he's|she's|they're|the token is|is)"
_HAS: Final = "(it has|he has|she has|they have|the token has|has)"
_AS_WELL: Final = "in addition to (its|his|her|their) other"

Parts = tuple[Modification | ExtraCounters, ...]


class Exceptions(NamedTuple):
    changes: Continuous | None = None
    extras: tuple[ExtraCounters, ...] = ()


meanings(
    "copy_exception",
    {
        f"({_IS} not|(it|the token) isn't|those creatures aren't) legendary": (RemoveSupertype("Legendary"),),
        f"{_IS} legendary [{_AS_WELL} types]": (AddSupertype("Legendary"),),
        f"{_HAS} changeling": (Grant((CHANGELING,)),),
        f"{_HAS} this ability": (KeepsThisAbility(),),
    },
)
rule("copy_exception", f"{_HAS} <granted>")(gains)
rule("copy_exception", f"{_HAS} (<granted> and this ability|this ability and <granted>)")(
    lambda s, abilities: (*gains(s, abilities), KeepsThisAbility())
)
rule("copy_exception", f"{_IS} <#stats>")(base_stats)
rule("copy_exception", f"{_IS} <form>")(becomes)
rule("copy_exception", f"{_IS} <form> {_AS_WELL} [creature] types")(becomes_as_well)
rule("copy_exception", f"{_IS} a legendary <#stats> <nouns> {_AS_WELL} types")(
    lambda s, size, nouns: becomes_as_well(s, form(s, size, "legendary", None, nouns, None))
)
rule("copy_exception", f"{_IS} <form> {_AS_WELL} colors and types")(becomes_in_color_as_well)


@rule("copy_exception", f"{_IS} (a|an) <#subtype> {_AS_WELL} types")
def another_land_type(s: Scope, subtype: str) -> Parts:
    require(subtype in LAND_TYPES, "it cannot become that")
    return (AddTypes((), (subtype,)),)


@rule("copy_exception", "(its|his|her) name is ~")
def keeps_its_name(s: Scope) -> Parts:
    require(not s.granted, "it names another card")
    return (SetName(s.traits.name),)


@rule("copy_exception", "it enters with <count> additional <counter> counter(s) on it [if it's (a|an) <card_type>]")
def extra_counters(s: Scope, count: Number, counter: str, only_for: str | None) -> Parts:
    return (ExtraCounters(counter, count, (only_for or "").title()),)


rule("copy_exceptions", "<copy_exception>")(lambda _, only: (only,))
listing("copy_exceptions", "copy_exception", "and")
rule("copy_exceptions", "<copy_exception> , and <copy_exception>")(lambda _, *both: both)


@rule("exceptions", "[,] except <copy_exceptions>")
def exceptions(s: Scope, groups: tuple[Parts, ...]) -> Exceptions:
    changes = [each for group in groups for each in group if isinstance(each, Modification)]
    varying = any(isinstance(node, Amount) for each in changes for node in each.children())
    require(not varying, "an exception would have to remember a number")
    extras = tuple(each for group in groups for each in group if isinstance(each, ExtraCounters))
    return Exceptions(static(SELF, *changes) if changes else None, extras)


def only_characteristics(given: Exceptions | None) -> Continuous | None:
    changes, extras = given or Exceptions()
    require(not extras, "it does not enter")
    return changes


@rule("effect", "<objects> [each] become(s) (a copy|copies) of <movable> [<duration>] [<exceptions>]")
def become_copy(
    s: Scope, thing: Referent, original: Referent, until: Duration | None, given: Exceptions | None
) -> Effect:
    require(until is None or s.until is None, "it has two durations")
    require(not original.plural and original.zone != "stack", "it is no single permanent or card")
    require(original is not thing, "it would copy itself")
    others = any(isinstance(each, Other | Besides) for each in thing.now.walk()) and isinstance(thing.now, Each)
    require(not others, 'it is unclear what "other" leaves out')
    return _becoming(s, thing.permanent, original, until, given)


@rule("effect", "each other <group> becomes a copy of <object> [<duration>] [<exceptions>]")
def others_become_copies(
    s: Scope, group: Group, original: Referent, until: Duration | None, given: Exceptions | None
) -> Effect:
    require(group.zone == original.zone == "battlefield" and not (group.plural or original.plural), "numbers disagree")
    require(until is None or s.until is None, "it has two durations")
    return _becoming(s, Each(group.plain & Besides(original.known)), original, until, given)


def _becoming(
    s: Scope, subject: Selector, original: Referent, until: Duration | None, given: Exceptions | None
) -> Effect:
    # A later "it" could be either of the two.
    blur(s)
    return BecomeCopy(subject, original.known, only_characteristics(given), until or s.until or "")
