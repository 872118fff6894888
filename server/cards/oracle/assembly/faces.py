"""One face of a card: its type line and numbers, and its lines of text as abilities."""

import re
from collections.abc import Iterable, Sequence
from functools import reduce
from typing import Final

from msgspec.structs import replace

from events.values import OracleFace, Traits
from server.cards.keywords.overload import OVERLOAD
from server.cards.keywords.read_ahead import READ_AHEAD, reading_ahead
from server.cards.keywords.siege import DEFEAT
from server.cards.notation.costs.casting_terms import CastOnlyIf
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.objects.filters import CREATURE, PLANESWALKER, Subtype, Supertype
from server.cards.notation.replacements.entering import EntersWithCounters
from server.cards.notation.statics.stats import DefineOneStat, DefineStats
from server.cards.notation.values.amounts import X
from server.cards.notation.values.conditions import YouControl
from server.cards.one_offs.index import OneOff, with_one_offs
from server.cards.oracle.assembly.anchor_words import split_sides
from server.cards.oracle.assembly.backup import backed_up
from server.cards.oracle.assembly.level_bands import banded, split_bands
from server.cards.oracle.assembly.lines import lines_of
from server.cards.oracle.assembly.linked_abilities import cleaved, has_keyword, link_exiles, linked, overloaded
from server.cards.oracle.checks.last_checks import finish
from server.cards.oracle.grammar import load_grammar
from server.cards.oracle.parser.reading import Stuck, read
from server.cards.oracle.parser.scope import Scope, Unreadable
from server.cards.oracle.unsupported import Unsupported
from server.rules.actions.card_types.battles import EntersWithDefense
from server.rules.actions.card_types.sagas import EntersWithLore
from server.rules.core.mana_symbols import COLORS, parse_mana
from server.rules.core.model.abilities import Ability, Enchant, Spell
from server.rules.core.model.card import Face
from server.rules.core.model.casting_terms import AdditionalCost
from server.rules.core.model.costs import CostPart
from server.rules.core.model.parts import Modal

_SUPERTYPES: Final = ("Basic", "Legendary", "Snow", "World")
_TYPES: Final = (
    "Artifact",
    "Battle",
    "Creature",
    "Enchantment",
    "Instant",
    "Kindred",
    "Land",
    "Planeswalker",
    "Sorcery",
)
# The rules give these a meaning of their own, which nothing here carries out.
_UNSUPPORTED_SUBTYPES: Final = frozenset({"Attraction", "Contraption"})
_NUMBER: Final = re.compile(r"-?\d{1,4}", re.ASCII)
_NEEDS_A_LEGEND: Final = CastOnlyIf(YouControl(Supertype("Legendary") & (CREATURE | PLANESWALKER)))  # 205.4e


def compile_face(face: OracleFace) -> Face:
    traits = traits_of(face)
    lines, bands = split_bands(traits, lines_of(face))
    lines, choice, sides = split_sides(lines)
    # 702.103b: its text also speaks of it as an Aura.
    bestows = any(line.startswith("Bestow") for line in lines)
    abilities = abilities_of(replace(traits, subtypes=(*traits.subtypes, "Aura")) if bestows else traits, lines)
    abilities += choice
    for band in (*bands, *sides):
        abilities += banded(band, abilities_of(traits, band.lines))
    abilities = backed_up(abilities)
    if has_keyword(abilities, READ_AHEAD):
        abilities = reading_ahead(abilities)
    elif "Saga" in traits.subtypes:
        abilities = (EntersWithLore(), *abilities)
    if _has_x_loyalty(face):
        abilities = (EntersWithCounters("loyalty", X), *abilities)
    if "Battle" in traits.types:
        abilities = (*_of_a_battle(face, traits), *abilities)
    if "Legendary" in traits.supertypes and Scope.of(traits).is_spell:
        abilities = (_NEEDS_A_LEGEND, *abilities)
    if has_keyword(abilities, "station"):
        traits = replace(traits, power=None, toughness=None)  # 721.2c
    compiled = linked(Face(traits, link_exiles(abilities)))
    if "*" in f"{face.power}{face.toughness}" and not any(
        isinstance(n, DefineStats | DefineOneStat) for n in compiled.walk()
    ):
        raise Unsupported("a power or toughness that the text does not define")
    if "Aura" in traits.subtypes and not isinstance(compiled.spell, Enchant):
        raise Unsupported("an Aura with no enchant ability")
    paid_with = (each for cost in compiled.walk() if isinstance(cost, CostPart) for each in cost.walk())
    if missing := _UNSUPPORTED_SUBTYPES & {each.name for each in paid_with if isinstance(each, Subtype)}:
        raise Unsupported(f"a cost that takes the type {min(missing)}")
    return compiled


def _of_a_battle(face: OracleFace, traits: Traits) -> tuple[Ability, ...]:
    if (defense := _number(face.defense)) is None:
        raise Unsupported("a battle that was imported without its defense", reason="import the cards again")
    if traits.subtypes != ("Siege",):
        raise Unsupported("a battle that is no Siege")
    return EntersWithDefense(defense), DEFEAT


def traits_of(face: OracleFace) -> Traits:
    kinds, _, rest = face.type_line.replace("’", "'").replace("Tribal", "Kindred").partition("—")
    subtypes = tuple(re.findall(r"Time Lord|\S+", rest))
    odd = [each for each in kinds.split() if each not in _SUPERTYPES + _TYPES]
    if odd := odd + [each for each in subtypes if each in _UNSUPPORTED_SUBTYPES]:
        raise Unsupported(f"the type {odd[0]}")
    try:
        colors = parse_mana(face.mana_cost).colors + face.color_indicator
    except ValueError:
        raise Unsupported(f"the mana cost {face.mana_cost}") from None
    types = tuple(each for each in kinds.split() if each in _TYPES)
    power, toughness = _number(face.power), _number(face.toughness)
    loyalty = 0 if _has_x_loyalty(face) else _number(face.loyalty)
    # A back face may go on with the counters that its front had.
    lacks_loyalty = "Planeswalker" in types and loyalty is None and bool(face.mana_cost or not face.color_indicator)
    if not types or ("Creature" in types and None in (power, toughness)) or lacks_loyalty:
        raise Unsupported("a card that lacks its type, power, toughness or loyalty")
    supertypes = tuple(each for each in kinds.split() if each in _SUPERTYPES)
    colors = "".join(color for color in COLORS if color in colors)
    return Traits(face.name, face.mana_cost, colors, supertypes, types, subtypes, power, toughness, loyalty)


def _has_x_loyalty(face: OracleFace) -> bool:
    return face.loyalty == "X" and "{X}" in face.mana_cost


def _number(printed: str | None) -> int | None:
    if printed is None:
        return None
    if "*" in printed:
        return 0
    if not _NUMBER.fullmatch(printed):
        raise Unsupported(f"the printed number {printed}")
    return int(printed)


def abilities_of(traits: Traits, lines: Sequence[str]) -> tuple[Ability, ...]:
    """The lines of an instant or sorcery that are no ability of their own add up to what the spell does."""
    load_grammar()
    abilities: list[Ability] = []
    stuck: list[Stuck] = []
    spell, place, instructions = Scope.of(traits), None, []
    cleaves = any(line.startswith("Cleave") for line in lines)
    for line in with_one_offs(traits.name, lines):
        if isinstance(line, OneOff):
            abilities += line.abilities
            continue
        try:
            abilities += read("line", line, Scope.of(traits))[0]
        except Stuck as as_ability:
            if not spell.is_spell or line.startswith(("When ~", "When this card", "When you cycle", "{")):
                stuck.append(as_ability)
                continue
            try:
                spell = _read_on(spell, re.sub(r"[][]", "", line) if cleaves else line)
                instructions.append(line)
                place = len(abilities) if place is None else place
            except Stuck as as_instructions:
                stuck.append(as_ability if as_ability.parsed and not as_instructions.parsed else as_instructions)
    if stuck:
        # A line may fail only for want of one before it.
        stuck = [each for each in stuck if not each.parsed] or stuck
        raise Unsupported(*(each.clause for each in stuck), reason=stuck[0].reason)
    if place is not None:
        if any(isinstance(each, Spell) for each in abilities):
            raise Unsupported(instructions[0], reason="a one-off already says what the spell does")
        required = (each for each in abilities if isinstance(each, AdditionalCost) and each.keyword is None)
        spell.announces_x = any(each.cost.has_x for each in required)
        does = _spell(spell)
        if has_keyword(abilities, OVERLOAD):
            does = overloaded(does, _with_text_changed(traits, instructions, r"\b[Tt]arget\b", "each"))
        if cleaves:
            does = cleaved(does, _with_text_changed(traits, instructions, r" ?\[[^]]*\]", ""))
        abilities.insert(place, does)
    return tuple(abilities)


def _read_on(spell: Scope, line: str) -> Scope:
    spell.paragraph_begins = len(spell.steps)
    return read("spell_line", line, spell)[1]


def _with_text_changed(traits: Traits, lines: Iterable[str], old: str, new: str) -> Spell:
    """612."""
    try:
        return _spell(reduce(_read_on, filter(None, (re.sub(old, new, line) for line in lines)), Scope.of(traits)))
    except Stuck as stuck:
        raise Unsupported(stuck.clause, reason=stuck.reason) from None


def _spell(scope: Scope) -> Spell:
    scope.announces_x = scope.announces_x or "{X}" in scope.traits.mana_cost
    if len(scope.steps) > 1 and any(isinstance(step, Modal) for step in scope.steps):
        raise Unsupported("modes beside other instructions")
    try:
        return finish(scope, Spell(steps(*scope.steps)))
    except Unreadable as refusal:
        raise Unsupported(f"a spell in which {refusal}") from None
