"""106.6, 609.4b: what mana can be spent on, what it then does, and spending it as though it were other mana."""

from typing import Final

from server.cards.notation.effects.binding import WhenYouDo
from server.cards.notation.effects.lasting import modify
from server.cards.notation.effects.linked_choices import OfChosenColor, OfChosenType
from server.cards.notation.effects.stack import CopySpell
from server.cards.notation.objects.damage_sources import ANY_SOURCE
from server.cards.notation.objects.filters import THIS, Color, Kind, Type
from server.cards.notation.objects.matching import AllOf, AnyOf, Filter, Not
from server.cards.notation.objects.qualities import ColorCount, Named, OwnedBy, WithKeyword
from server.cards.notation.objects.references import EACH_PLAYER, THAT_SPELL, YOU, You
from server.cards.notation.statics.modifications import Grant
from server.cards.notation.statics.prohibitions import CastFrom, WithXInCost
from server.cards.notation.statics.spending import (
    IfSpentOn,
    NoManaPays,
    NotForGeneric,
    NotToCast,
    OnlyOnX,
    OnlyToActivate,
    OnlyToCast,
    SpendAsAny,
)
from server.cards.oracle.checks.last_checks import finish
from server.cards.oracle.grammar.effects.mana import amend_this_mana
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Scope, named, require
from server.rules.core.model.abilities import Ability, Keyword, Triggered
from server.rules.effects.durations import Duration

# What these say of a spell does not depend on what is announced for it.
_PRINTED: Final = (
    *(AllOf, AnyOf, Not, Kind, Type, Color, ColorCount, OfChosenColor, OfChosenType),
    *(CastFrom, Named, OwnedBy, WithKeyword, WithXInCost, You),
)


@rule("paid_spell", "[a|an] <group> [from <:exile|your graveyard>]")
def paid_spell(s: Scope, group: Group, origin: str | None) -> Filter:
    filter = group.filter(s)
    require(group.zone == "stack" and all(isinstance(each, _PRINTED) for each in filter.walk()), "it is no plain spell")
    own = not any(isinstance(each, OfChosenColor | OfChosenType) for each in filter.walk()) or len(s.steps) == 1
    require(own, "the choice would be forgotten")
    if origin == "your graveyard":
        return filter & OwnedBy(YOU) & CastFrom(("graveyard",))
    return filter & CastFrom(("exile",)) if origin else filter


rule("paid_spells", "<paid_spell> (or|and) <paid_spell>")(lambda _, first, second: first | second)
same("paid_spells", "<paid_spell>")
rule("activating", "activate (abilities|an ability) [of [a|an] <ability_sources>]")(
    lambda _, sources: OnlyToActivate(sources or ANY_SOURCE)
)
same("spending", "<activating>")
rule("spending", "cast <paid_spells> [or [to] <activating>]")(lambda _, spells, or_else: OnlyToCast(spells, or_else))
rule("spending", "<activating> or [to] cast <paid_spells>")(lambda _, or_else, spells: OnlyToCast(spells, or_else))
rule("spending", "cast <paid_spells> , and that spell can't be countered")(
    lambda _, spells: OnlyToCast(spells, uncounterable=True)
)
rule("sentence", "spend this mana only to <spending>")(lambda s, only: amend_this_mana(s, restriction=only))
rule("sentence", "(this mana can't be spent|you can't spend this mana) to cast <paid_spells>")(
    lambda s, spells: amend_this_mana(s, restriction=NotToCast(spells))
)
rule("sentence", "this mana can't be spent to pay generic mana costs")(
    lambda s: amend_this_mana(s, restriction=NotForGeneric())
)
same("if_spent", "if (that|this) mana is spent (on|to cast) <paid_spells> ,")
rule("sentence", "<if_spent> that spell can't be countered")(
    lambda s, spells: amend_this_mana(s, restriction=IfSpentOn(spells))
)


@rule("sentence", "<if_spent> it gains <granted> [<duration>]")
def spell_gains(s: Scope, spells: Filter, abilities: tuple[Ability, ...], until: Duration | None) -> None:
    require(all(isinstance(each, Keyword) and not each.parts for each in abilities), "it may work as the spell enters")
    amend_this_mana(s, restriction=IfSpentOn(spells, modify(THAT_SPELL, Grant(abilities), until=until or "")))


@rule("sentence", "when (that mana is spent|you spend this mana) to cast <paid_spells> , <&statement>")
def when_spent(s: Scope, spells: Filter, statement: Phrase) -> None:
    inner = Scope.of(s.traits, granted=s.granted)
    inner.mention(named(THAT_SPELL, "spell", zone="stack"))
    ability = finish(inner, Triggered(statement.read(inner), WhenYouDo()))
    amend_this_mana(s, restriction=IfSpentOn(spells, ability))


meanings("static", {"you can't spend mana to cast this spell": (NoManaPays(),)})
for _kind in ("color", "type"):
    meanings("as_any", {f"(may|can) spend mana (as though it were mana of|of) any {_kind}": _kind == "type"})
meanings("spenders", {"you": YOU, "players": EACH_PLAYER})
rule("static", "<spenders> <as_any>")(lambda _, who, any_type: (SpendAsAny(any_type, who),))
rule("static", "you <as_any> to cast <paid_spells>")(lambda _, any_type, them: (SpendAsAny(any_type, spells=them),))
rule("static", "you <as_any> to (activate abilities of|pay the activation costs of) <ability_sources>")(
    lambda _, any_type, sources: (SpendAsAny(any_type, sources=sources),)
)


rule(
    "sentence",
    "when (that mana is spent|you spend this mana) to cast <paid_spells>"
    " , copy that spell and you may choose new targets for the copy",
)(
    lambda s, spells: amend_this_mana(
        s, restriction=IfSpentOn(spells, Triggered(CopySpell(THAT_SPELL, 1, YOU, retarget=True), WhenYouDo()))
    )
)


rule("static", "you <as_any> to pay the activation costs of <self> 's abilities")(
    lambda _, any_type, itself: (SpendAsAny(any_type, sources=THIS),)
)


rule("sentence", "spend this mana only on costs that contain {X}")(lambda s: amend_this_mana(s, restriction=OnlyOnX()))
