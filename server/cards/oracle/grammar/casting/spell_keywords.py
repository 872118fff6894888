"""Keywords that other cards give to spells, and flash with a catch."""

from __future__ import annotations

from typing import Final

from server.cards.notation.building import static
from server.cards.notation.casting.spell_keywords import FirstOfTheTurn, NextSpellHas, OutOfTurn, SacrificedAtCleanup
from server.cards.notation.costs.casting_terms import FlashAtAPrice, FlashIf
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.objects.filters import YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import SELF, THE_AFFECTED, Remembered
from server.cards.notation.statics.modifications import grant
from server.cards.notation.values.costs_paid import HeldAsCast, NoteAsCast
from server.cards.oracle.grammar.costs.casting_terms import as_cast
from server.cards.oracle.grammar.costs.cost_changes import cast_spells
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.statics.continuous import checked
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.abilities import Ability, Continuous, Keyword, Triggered
from server.rules.core.model.casting_terms import PaysWith
from server.rules.core.model.parts import Amount, Condition, Effect, Target

# 702.2d, 702.15d, 702.80c, 702.90e: these work from any zone.
_OF_DAMAGE: Final = ("deathtouch", "lifelink", "wither", "infect")


def _triggers_as_cast(keyword: Keyword) -> bool:
    return bool(keyword.parts) and all(isinstance(each, Triggered) and each.zone == "stack" for each in keyword.parts)


@rule("static", "[each] <cast_spells> (has|have) <keyword>", weak=True)
def spells_gain(s: Scope, spells: Filter, keyword: Keyword) -> tuple[Ability, ...]:
    require(_triggers_as_cast(keyword) or keyword.name in _OF_DAMAGE, "the keyword would do nothing on a spell")
    return (checked(Continuous(Each(spells, "stack"), (grant(keyword),))),)


@rule("static", "the first <group> you cast [<as_cast>] each turn has <keyword>")
def first_spell_gains(
    s: Scope, group: Group, suffixes: tuple[Filter, ...] | None, keyword: Keyword
) -> tuple[Ability, ...]:
    require(_triggers_as_cast(keyword), "the keyword would do nothing on a spell")
    spells = cast_spells(s, group, YOURS, suffixes)
    return spells_gain(s, spells & FirstOfTheTurn(spells), keyword)


@rule("effect", "the next <group> you cast this turn has <keyword>")
def next_spell_gains(s: Scope, group: Group, keyword: Keyword) -> Effect:
    spells = cast_spells(s, group, YOURS, None)
    require(not any(isinstance(each, Target | Remembered | Amount) for each in spells.walk()), "it would be forgotten")
    pays = bool(keyword.parts) and all(isinstance(each, PaysWith) for each in keyword.parts)
    require(pays or _triggers_as_cast(keyword), "the keyword would do nothing on a spell")
    return Lasting(NextSpellHas(spells, keyword, None if pays else static(THE_AFFECTED, grant(keyword))), "end_of_turn")


@rule("static", "this spell has <keyword> as long as <condition>")
def has_at_times(s: Scope, keyword: Keyword, condition: Condition) -> tuple[Ability, ...]:
    if keyword.name == "flash":
        return (FlashIf(as_cast(s, condition)),)
    require(_triggers_as_cast(keyword), "the keyword would do nothing on a spell")
    return (checked(Continuous(SELF, (grant(keyword),), condition, "stack")),)


rule("static", "(if|as long as) <condition> , you may cast this spell as though it had flash")(
    lambda s, condition: (FlashIf(as_cast(s, condition)),)
)


@rule(
    "static",
    "you may cast this spell as though it had flash . if you cast it any time a sorcery couldn't have been cast ,"
    " the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step",
)
def flash_for_a_turn(s: Scope) -> tuple[Ability, ...]:
    note = NoteAsCast("out of turn", OutOfTurn())
    return FlashAtAPrice(), note, SacrificedAtCleanup(HeldAsCast(note))
