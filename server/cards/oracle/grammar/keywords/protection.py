"""Protection, "hexproof from" and landwalk."""

from msgspec.structs import replace

from server.cards.keywords.evasion import landwalk
from server.cards.keywords.protection import (
    EVERYTHING,
    ColoredSpell,
    ProtectionFromAColor,
    ProtectionFromTheChosenColor,
    ProtectionFromTheChosenType,
    SparingAuras,
    hexproof_from,
    protection,
)
from server.cards.notation.objects.damage_sources import SourceIn
from server.cards.notation.objects.filters import SPELL, Color, Subtype, Supertype
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import ColorCount, Measuring
from server.cards.notation.statics.modifications import Grant
from server.cards.oracle.grammar.effects.linked_choices import own_choice
from server.cards.oracle.grammar.keywords.plain import plain_keywords
from server.cards.oracle.grammar.objects.kinds import Kind, alternatives
from server.cards.oracle.grammar.statics.modifications import Modifications
from server.cards.oracle.parser.patterns import listing, meanings, rule, same
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.abilities import Ability, Continuous

rule("from_quality", "from <color>")(lambda _, letter: Color(letter))
meanings("from_quality", {f"from {word}": ColorCount(word) for word in ("colorless", "monocolored", "multicolored")})
meanings("from_quality", {"from (each color|all colors)": ~ColorCount("colorless"), "from everything": EVERYTHING})
rule("from_quality", "from mana value <limit>")(lambda _, limit: Measuring("mana value", limit))


@rule("from_quality", "from <kind>")
def from_kind(s: Scope, kind: Kind) -> Filter:
    require(kind.nouns[-1].plural and kind.nouns[-1].word != "permanent", "that is no quality")
    return kind.filter


meanings("from_quality", {"from spells that are one or more colors": ColoredSpell()})


@rule("from_quality", "from <kinds_or> spells", "from <kinds_and> spells")
def from_spells(s: Scope, kinds: tuple[Kind, ...]) -> Filter:
    return SourceIn(alternatives(kinds) & SPELL, "stack")


listing("from_quality_list", "from_quality", "and")
same("from_qualities", "<from_quality_list>")
rule("from_qualities", "<from_quality>")(lambda _, quality: (quality,))
rule("keyword", "protection <from_qualities>")(lambda _, qualities: protection(*qualities))
rule("keyword", "hexproof <from_qualities>")(lambda _, qualities: hexproof_from(*qualities))
meanings("predicate", {"gain(s) protection from the color of your choice": (ProtectionFromAColor(),)})


@rule("predicate", "(gain(s)|has|have) protection from the chosen color")
def from_the_chosen_color(s: Scope) -> Modifications:
    own_choice(s)
    return (ProtectionFromTheChosenColor(),)


rule("predicate", "gain(s) protection <from_quality> or from the color of your choice")(
    lambda _, quality: (ProtectionFromAColor(or_else=protection(quality)),)
)


@rule("predicate", "(gain(s)|has|have) protection from the chosen card type")
def from_the_chosen_type(s: Scope) -> Modifications:
    own_choice(s)
    return (ProtectionFromTheChosenType(),)


@rule("static", "<continuous> . this effect doesn't remove <:this Aura|Auras>")
def sparing_auras(s: Scope, ability: Continuous, which: str) -> tuple[Ability, ...]:
    *others, last = ability.modifications
    granted = isinstance(last, Grant) and all(getattr(each, "name", "") == "protection" for each in last.abilities)
    require(granted or isinstance(last, ProtectionFromTheChosenColor), "it gives no protection")
    return (replace(ability, modifications=(*others, SparingAuras(last, which.lower() != "auras"))),)


for _land in ("Plains", "Island", "Swamp", "Mountain", "Forest", "Desert"):
    _name = f"{_land.lower()}walk"
    plain_keywords(landwalk(_name, Subtype(_land)), landwalk(f"snow {_name}", Supertype("Snow") & Subtype(_land)))
plain_keywords(landwalk("nonbasic landwalk", ~Supertype("Basic")))
plain_keywords(*(landwalk(f"{each.lower()} landwalk", Supertype(each)) for each in ("Legendary", "Snow")))
