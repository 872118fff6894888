"""115.7, 115.9: abilities as targets, "spell or permanent", and changing a target."""

from typing import Final

from server.cards.notation.effects.sequencing import Steps
from server.cards.notation.effects.spells.targets import (
    ChangeTarget,
    CounteredSource,
    FromSource,
    SpellsOr,
    WithOneTarget,
)
from server.cards.notation.effects.stack import AbilityOfKind, AimedAt, CounterIt
from server.cards.notation.objects.filters import ABILITY, OPPOSING, SPELL, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.targets import Targeted
from server.cards.oracle.grammar.objects.groups import Group, Head
from server.cards.oracle.grammar.objects.kinds import all_of, any_of
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import listing, meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, named, require
from server.rules.core.model.parts import Effect

_ACTIVATED: Final = AbilityOfKind("activated")
_TRIGGERED: Final = AbilityOfKind("triggered")

meanings("ability_kind", {"activated ability": _ACTIVATED, "triggered ability": _TRIGGERED})
same("stack_kind", "<ability_kind>")


@rule("stack_kind", "<head>")
def spell_kind(s: Scope, head: Head) -> Filter:
    require(head.group.zone == "stack" and not head.group.plural, "it is no spell")
    return head.group.plain


listing("stack_kinds", "stack_kind", "or")
meanings("with_abilities", {"activated or triggered ability": ABILITY, "spell or ability": SPELL | ABILITY})
same("with_abilities", "<ability_kind>")


@rule("with_abilities", "<stack_kinds>")
def spells_and_abilities(s: Scope, kinds: tuple[Filter, ...]) -> Filter:
    require(_ACTIVATED in kinds or _TRIGGERED in kinds, "none of them is an ability")
    return SPELL | ABILITY if kinds == (SPELL, _ACTIVATED, _TRIGGERED) else any_of(*kinds)


meanings("on_stack", {"you control": YOURS, "you don't control": ~YOURS, "an opponent controls": OPPOSING})
meanings("on_stack", {"with a single target": WithOneTarget()})
meanings("suffix", {"with a single target": WithOneTarget()})
rule("on_stack", "that targets <aimed_at>")(lambda _, among: AimedAt(among))
rule("on_stack", "from (a|an) <adjective> source")(lambda _, quality: FromSource(quality))
rule("on_stack", "from (a|an) <kind> source")(lambda _, kind: FromSource(kind.filter))


@rule("targets", "[<:up to one>] target <with_abilities> [<on_stack>] [<on_stack>]")
def target_ability(s: Scope, up_to: str | None, kind: Filter, *suffixes: Filter | None) -> Referent:
    require(not (isinstance(suffixes[0], AimedAt) and suffixes[1]), "it belongs to what is targeted")
    target = s.target(Targeted(Each(all_of(kind, *filter(None, suffixes)), "stack"), up_to=up_to is not None))
    return s.mention(named(target, "ability", *["spell"] * (SPELL in kind.walk()), zone="stack"))


@rule(
    "targets",
    "[<:up to one>] target spell or <head> [<suffixes>]",
    "[<:up to one>] target <head> or spell [<suffixes>]",
)
def spell_or_permanent(s: Scope, up_to: str | None, head: Head, suffixes: tuple[Filter, ...] | None) -> Referent:
    group, shared = head.group, suffixes or ()
    require(group.zone == "battlefield" and not group.plural, "it is no permanent")
    among = SpellsOr(all_of(SPELL, *shared), "stack", others=Each(all_of(group.plain, *shared)))
    return s.mention(named(s.target(Targeted(among, up_to=up_to is not None)), "spell", *group.nouns, zone="stack"))


rule("that", "the chosen spell")(lambda s: s.that("spell"))
rule("that", "that ability")(lambda s: s.that("ability"))


@rule("action", "change <:the|a> target of <object> [to <self>]")
def change_target(s: Scope, article: str, spell: Referent, to: Referent | None) -> Effect:
    single = any(isinstance(each, WithOneTarget) for each in spell.known.walk())
    require(single or (article == "a" and to is not None), "it may have several targets")
    return ChangeTarget(spell.within("stack"), None if to is None else to.permanent)


@rule("sentence", "if (an ability of <a_group>|<a_group> 's ability) is countered this way , <&statement>")
def source_of_the_countered(s: Scope, group: Group, statement: Phrase) -> None:
    last = s.steps[-1] if s.steps else None
    if not isinstance(last, CounterIt) or group.zone != "battlefield":
        raise Unreadable("no ability was countered")
    source = CounteredSource(last.subject, group.filter(s))
    s.mention(named(source, "permanent", *group.nouns))
    effect = statement.read(s)
    require(not isinstance(effect, Steps) and source in effect.walk(), "it is about more than that permanent")
    s.steps += (effect,)
