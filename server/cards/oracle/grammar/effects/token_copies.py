"""707, 701.36: tokens that are copies, and populating."""

from typing import Final

from server.cards.notation.building import static
from server.cards.notation.effects.token_copies import CreateCopy, Populate
from server.cards.notation.objects.references import SELF, YOU
from server.cards.notation.statics.modifications import Grant
from server.cards.notation.statics.types_and_colors import AddTypes, RemoveSupertype
from server.cards.oracle.grammar.effects.moves import made
from server.cards.oracle.grammar.lines.abilities import parts
from server.cards.oracle.parser.patterns import listing, meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.abilities import Ability, Continuous
from server.rules.core.model.parts import Effect, Modification, Number
from server.rules.core.subtypes import CREATURE_TYPES

_IT_IS: Final = "(it's|it is|they're|the token is)"
meanings(
    "token_exception",
    {"(it isn't|it's not|the token isn't|the token is not|they're not) legendary": RemoveSupertype("Legendary")},
)


@rule("token_exception", "(it has|they have|the token has) <granted>")
def also_has(s: Scope, abilities: tuple[Ability, ...]) -> Modification:
    static_ones = (part for each in abilities for part in parts(each) if isinstance(part, Continuous))
    require(not any(static_ones), "the layers would not apply a static ability that comes from an exception")
    return Grant(abilities)


@rule("token_exception", f"{_IT_IS} (a|an) [<subtype_words>] [<type_words>] in addition to its other types")
def also_types(s: Scope, subtypes: tuple[str, ...] | None, types: tuple[str, ...] | None) -> Modification:
    require(
        set(types or ()) <= {"Artifact", "Enchantment"} and CREATURE_TYPES.issuperset(subtypes or ()), "it needs more"
    )
    return AddTypes(types or (), subtypes or ())


rule("token_exceptions", "<token_exception>")(lambda _, only: (only,))
listing("token_exceptions", "token_exception", "and")


@rule(
    "action",
    "create(s) <count> [<:tapped|tapped and attacking>] token(s) that ('s|are) (a copy|copies) of <object>"
    " [, except <token_exceptions>]",
)
def create_copy(
    s: Scope, count: Number, state: str | None, original: Referent, exceptions: tuple[Modification, ...] | None
) -> Effect:
    require(not original.plural and original.zone != "stack", "it is no single permanent or card")
    changes = static(SELF, *exceptions) if exceptions else None
    effect = CreateCopy(original.known, changes, count, s.actor, state is not None, state == "tapped and attacking")
    return made(s, effect, "token", "permanent", *original.nouns & {"creature", "artifact"}, plural=count != 1)


@rule("action", "populate")
def populate(s: Scope) -> Effect:
    require(s.actor is YOU, "only you can do that")
    return made(s, Populate(), "token", "creature", "permanent")
