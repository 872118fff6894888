"""Triggers about what a player does."""

from dataclasses import replace

from server.cards.notation.objects.filters import THIS
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import IT, IT_BEFORE, OPPONENTS, SELF, THAT_SPELL, THE_PLAYER, YOU
from server.cards.notation.objects.targets import Targeting
from server.cards.notation.triggers.combined import OncePer, OneOrMore, While
from server.cards.notation.triggers.players import (
    Casts,
    CastsNth,
    ChangesLife,
    Copies,
    Discards,
    Draws,
    Sacrifices,
    TakesAction,
)
from server.cards.notation.values.amounts import THAT_MUCH, HowMany
from server.cards.notation.values.conditions import TurnOf
from server.cards.notation.values.players import ACTIVE_PLAYER
from server.cards.notation.words.english import ORDINALS
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.triggers.combined import either
from server.cards.oracle.grammar.triggers.triggers import Subject, Triggers, mention_departed, mention_player
from server.cards.oracle.grammar.triggers.zone_changes import enters
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, named, named_player, require
from server.rules.core.model.parts import Number, Selector

meanings("nth", {word: number for number, word in enumerate(ORDINALS, 1)})


def _spell(s: Scope, who: Selector, group: Group) -> Filter:
    require(group.zone == "stack", "it is no spell")
    filter = group.filter(s)
    # In "a spell that targets this creature", "it" goes on to mean the creature.
    targets_itself = any(isinstance(each, Targeting) and each.permanent is THIS for each in filter.walk())
    mention_player(s, who)
    s.mention(replace(group.referent(THAT_SPELL, plural=False), by_pronoun=not targets_itself))
    return filter


@rule("suffix", "that targets [<:only>] <subject>")
def that_targets(s: Scope, only: str | None, subject: Subject) -> Filter:
    if subject.filter is THIS:
        s.mention(s.itself)
    return Targeting(subject.filter, only is not None)


@rule("event", "<anyone> cast(s) <a_group>")
def casts(s: Scope, who: Selector, group: Group) -> Triggers:
    return (Casts(_spell(s, who, group), who),)


@rule("event", "<anyone> cast(s) or (copy|copies) <a_group>")
def casts_or_copies(s: Scope, who: Selector, group: Group) -> Triggers:
    filter = _spell(s, who, group)
    return Casts(filter, who), Copies(who, filter)


@rule("event", "<anyone> cast(s) (your|their) <nth> <group> (each turn|in a turn)")
def casts_nth(s: Scope, who: Selector, nth: int, group: Group) -> Triggers:
    require(not any(isinstance(each, Targeting) for each in group.plain.walk()), "the targets may be gone")
    return (CastsNth(_spell(s, who, group), who, nth),)


@rule("event", "you cast your <nth> <group> during each opponent's turn")
def casts_nth_out_of_turn(s: Scope, nth: int, group: Group) -> Triggers:
    s.mention(named_player(ACTIVE_PLAYER))
    return (While(casts_nth(s, YOU, nth, group)[0], TurnOf(OPPONENTS)),)


@rule("event", "you cast this spell")
def cast_this(s: Scope) -> Triggers:
    s.zone, s.announces_x = "stack", "{X}" in s.traits.mana_cost
    s.update(s.itself, named(SELF, "spell", zone="stack"))
    return (Casts(THIS),)


@rule("event", "<anyone> draw(s) (a card|(your|their) <nth> card (each turn|in a turn))")
def draws(s: Scope, who: Selector, nth: int | None = None) -> Triggers:
    mention_player(s, who)
    return (Draws(who, nth),)


@rule("event", "<anyone> <:gain|gains|lose|loses> life")
def changes_life(s: Scope, who: Selector, verb: str) -> Triggers:
    mention_player(s, who)
    s.that_much = THAT_MUCH
    if verb.startswith("gain"):
        return (ChangesLife(who, "gain"),)
    # 120.4c: damage from several sources at once is one loss of life.
    return (OncePer(ChangesLife(who, "lose"), (THE_PLAYER.name,)),)


@rule("event", "<anyone> (discard(s)|cycle(s) or discard(s)) <a_group>")
def discards(s: Scope, who: Selector, group: Group) -> Triggers:
    # A permanent is never the card that is discarded, so "another" leaves nothing out.
    require(group.zone is None, "it is no card in a hand")
    mention_player(s, who)
    s.mention(Referent(IT_BEFORE, IT, group.nouns, "graveyard", group.plural))
    return (Discards(who, group.plain),)


@rule("event", "<anyone> discard(s) one or more <group>")
def discards_some(s: Scope, who: Selector, group: Group) -> Triggers:
    s.that_much = HowMany(IT_BEFORE)
    return (OneOrMore(discards(s, who, group)[0], (THE_PLAYER.name,)),)


@rule("event", "<anyone> sacrifice(s) <subject>")
def sacrifices(s: Scope, who: Selector, subject: Subject) -> Triggers:
    mention_departed(s, subject, "graveyard")
    mention_player(s, who)
    return (Sacrifices(who, subject.filter),)


@rule("event", "<anyone> sacrifice(s) <subjects>")
def sacrifices_some(s: Scope, who: Selector, subject: Subject) -> Triggers:
    s.that_much = HowMany(IT_BEFORE)
    return (OneOrMore(sacrifices(s, who, subject)[0], (THE_PLAYER.name,)),)


@rule("trigger", "when <&subject> enters and when you sacrifice it")
def enters_or_is_sacrificed(s: Scope, phrase: Phrase) -> Triggers:
    subject = phrase.read(s)
    require(subject.filter is THIS, "a pronoun stands for nothing")
    return either(s, lambda scope: enters(scope, subject), lambda scope: sacrifices(scope, YOU, subject))


@rule("event", "you <:scry|surveil|investigate>")
def takes_action(s: Scope, action: str) -> Triggers:
    return (TakesAction(YOU, action),)


meanings("event", {"you scry or surveil": (TakesAction(YOU, "scry"), TakesAction(YOU, "surveil"))})


@rule("event", "<anyone> (copy|copies) <a_group>")
def copies(s: Scope, who: Selector, group: Group) -> Triggers:
    return (Copies(who, _spell(s, who, group)),)


@rule("term", "the amount of life you gained", weak=True)
@rule("countable", "1 life you gained")
def life_gained(s: Scope) -> Number:
    require(s.that_much is THAT_MUCH, "no life was gained")
    return THAT_MUCH
