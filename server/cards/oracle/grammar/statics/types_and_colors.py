"""205.1: "becomes a 4/4 green Dragon artifact creature", "is an Island"."""

from typing import Final, NamedTuple

from server.cards.notation.effects.binding import DefinedX
from server.cards.notation.statics.stats import StatsFromManaValue
from server.cards.notation.statics.types_and_colors import (
    AddColors,
    AddSupertype,
    AddTypes,
    ChosenBasicLandType,
    ColorOfYourChoice,
    EveryCreatureType,
    SetColors,
    SetCreatureTypes,
    SetLandTypes,
    SetTypes,
    StopsBeingCreature,
)
from server.cards.oracle.grammar.effects.lasting import lasting
from server.cards.oracle.grammar.objects.kinds import Noun
from server.cards.oracle.grammar.sentences.sentences import defining_x
from server.cards.oracle.grammar.statics.continuous import continuous
from server.cards.oracle.grammar.statics.modifications import Modifications, gains
from server.cards.oracle.grammar.statics.stats import base_stats
from server.cards.oracle.parser.patterns import listing, meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.mana_symbols import COLORS
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.characteristics import BASIC_LAND_MANA, PERMANENT_TYPES
from server.rules.core.model.parts import Effect, Modification
from server.rules.core.subtypes import CREATURE_TYPES
from server.rules.effects.durations import Duration

_IS: Final = "(is|are|'s|become(s))"
_AS_WELL: Final = "in addition to (its|their) other"
_STILL: Final = "(it 's still (a|an)|they're still) <noun>"


class Form(NamedTuple):
    """What something becomes. `rest` are its numbers and abilities."""

    colors: str | None
    subtypes: tuple[str, ...]
    types: tuple[str, ...]
    rest: Modifications


meanings("new_colors", {"colorless": "", "all colors": "".join(COLORS)})
same("new_colors", "<color>")
listing("new_color_list", "color", "and")
rule("new_colors", "<new_color_list>")(lambda _, colors: "".join(each for each in COLORS if each in colors))

same("form_with", "<base_stats>")
rule("form_with", "<granted>")(gains)
rule("form_with", "<base_stats> (and|, and) <granted>")(lambda s, base, abilities: base + gains(s, abilities))
rule("form_with", "<granted> (and|, and) <base_stats>")(lambda s, abilities, base: base + gains(s, abilities))
meanings("form_with", {"[base] power and toughness each equal to its mana value": (StatsFromManaValue(),)})
rule("form_with", "<granted> and all creature types")(lambda s, abilities: (*gains(s, abilities), EveryCreatureType()))
meanings("form_with", {"all creature types": (EveryCreatureType(),)})


@rule("form", "[a|an] [<#stats>] [<:legendary>] [<new_colors>] <nouns> [with <form_with>]")
def form(
    s: Scope,
    numbers: str | None,
    legendary: str | None,
    colors: str | None,
    nouns: tuple[Noun, ...],
    rest: Modifications | None,
) -> Form:
    subtypes = tuple(each.word for each in nouns if each.word[0].isupper())
    types = tuple(each.word.title() for each in nouns if each.word[0].islower())
    require(PERMANENT_TYPES.issuperset(types) and "Planeswalker" not in types, "it cannot become that")
    require(all(each in CREATURE_TYPES or each in BASIC_LAND_MANA for each in subtypes), "it cannot become that")
    rest = (*(base_stats(s, numbers) if numbers else ()), *(rest or ()))
    return Form(colors, subtypes, types, (*([AddSupertype("Legendary")] if legendary else ()), *rest))


def _colored(new: Form) -> Modifications:
    return () if new.colors is None else (SetColors(new.colors),)


@rule("predicate", f"{_IS} <form>")
def becomes(s: Scope, new: Form) -> Modifications:
    """205.1a, and 205.1b for an "artifact creature"."""
    lands = tuple(each for each in new.subtypes if each in BASIC_LAND_MANA)
    creatures = tuple(each for each in new.subtypes if each in CREATURE_TYPES)
    changes: list[Modification] = []
    if new.types:
        changes.append(AddTypes(new.types) if new.types == ("Artifact", "Creature") else SetTypes(new.types))
    changes += [SetLandTypes(lands)] if lands else []
    changes += [SetCreatureTypes(creatures)] if creatures else []
    return (*changes, *_colored(new), *new.rest)


@rule("predicate", f"{_IS} <form> {_AS_WELL} [creature|land] types")
def becomes_as_well(s: Scope, new: Form) -> Modifications:
    """205.1b."""
    return (AddTypes(new.types, new.subtypes), *_colored(new), *new.rest)


@rule("predicate", f"{_IS} <form> {_AS_WELL} colors and types")
def becomes_in_color_as_well(s: Scope, new: Form) -> Modifications:
    require(new.colors, "it adds no color")
    return (AddTypes(new.types, new.subtypes), AddColors(new.colors or ""), *new.rest)


rule("predicate", f"{_IS} <form> that ('s|are) still [a|an] <noun>")(lambda s, new, _: becomes_as_well(s, new))
rule("predicate", f"{_IS} <new_colors>")(lambda _, colors: (SetColors(colors),))
rule("predicate", f"{_IS} <color> {_AS_WELL} colors")(lambda _, color: (AddColors(color),))
rule("predicate", f"{_IS} <:legendary|snow>")(lambda _, word: (AddSupertype(word.title()),))
meanings(
    "predicate",
    {
        "become(s) the color of your choice": (ColorOfYourChoice(),),
        "become(s) the basic land type of your choice": (ChosenBasicLandType(False),),
        f"become(s) the basic land type of your choice {_AS_WELL} types": (ChosenBasicLandType(True),),
        "((is|are) every creature type|gain(s) all creature types)": (EveryCreatureType(),),
        "isn't a creature": (StopsBeingCreature(),),
        "lose(s) all creature types": (SetCreatureTypes(()),),
    },
)


@rule("effect", f"<objects> [each] become(s) <form> [<duration>] . {_STILL}")
def still(s: Scope, thing: Referent, new: Form, until: Duration | None, _: Noun) -> Effect:
    return lasting(s, thing, becomes_as_well(s, new), until)


@rule("effect", f"<objects> [each] become(s) <form> and <predicates> [<duration>] . {_STILL}")
def still_and(s: Scope, thing: Referent, new: Form, more: Modifications, until: Duration | None, _: Noun) -> Effect:
    return lasting(s, thing, becomes_as_well(s, new) + more, until)


@rule("continuous", f"<object> (is|are) <form> . {_STILL}")
def is_still(s: Scope, thing: Referent, new: Form, _: Noun) -> Continuous:
    return continuous(s, thing, becomes_as_well(s, new))


meanings("predicate", {f"{_IS} every basic land type {_AS_WELL} types": (AddTypes((), tuple(BASIC_LAND_MANA)),)})


@rule("predicate", f"{_IS} [a|an] <:Food|Foods|Clue|Clues|Treasure|Treasures> [<:artifact|artifacts>] {_AS_WELL} types")
def becomes_an_artifact_type(s: Scope, subtype: str, artifact: str | None) -> Modifications:
    """205.3d: the subtype takes only where the card type does."""
    return (AddTypes(("Artifact",) * bool(artifact), (subtype.removesuffix("s"),)),)


@rule("statement", f"<objects> [each] become(s) <form> [<duration>] <where> . {_STILL}")
def still_where(s: Scope, thing: Referent, new: Form, until: Duration | None, x: DefinedX, noun: Noun) -> Effect:
    return defining_x(s, still(s, thing, new, until, noun), x)


rule("statement", f"<duration> , <objects> [each] become(s) <form> <where> . {_STILL}")(
    lambda s, until, thing, new, x, noun: still_where(s, thing, new, until, x, noun)
)
