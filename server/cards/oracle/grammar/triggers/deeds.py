"""Triggers about playing lands, activating, creating, attaching, transforming, attacking a player and being hurt."""

import dataclasses
from functools import partial

from msgspec.structs import replace

from events.values import COMBAT_STEPS, Step
from server.cards.keywords.counter_actions import BecomesMonstrous
from server.cards.keywords.evolve import Evolves
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CARD, LAND, THIS, ControlledBy
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import Among
from server.cards.notation.objects.references import EACH_PLAYER, IT, OPPONENTS, SELF, THE_PLAYER, YOU, Host
from server.cards.notation.triggers.combat import Attacks, AttacksWith
from server.cards.notation.triggers.combined import OncePer, OneOrMore
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.deeds import (
    Activates,
    AttacksPlayer,
    BecomesAttached,
    CausedByAnOpponent,
    CreatesToken,
    GetsNthCounter,
    Performs,
    PlayerIsDamaged,
    PlaysLand,
    Shuffles,
)
from server.cards.notation.triggers.players import Casts, TakesAction
from server.cards.notation.triggers.steps import BeginningOf, BeginningOfNext
from server.cards.notation.triggers.zone_changes import Leaves
from server.cards.notation.values.amounts import THAT_MUCH, HowMany
from server.cards.notation.values.earlier import YOUR_MAIN_PHASE
from server.cards.notation.values.timing import During
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.triggers.combined import either, only_while
from server.cards.oracle.grammar.triggers.players import casts, changes_life, sacrifices
from server.cards.oracle.grammar.triggers.steps import beginning_of
from server.cards.oracle.grammar.triggers.triggers import (
    Happening,
    Subject,
    Triggers,
    any_that_fits,
    mention_both,
    mention_departed,
    mention_player,
    mention_subject,
    plainly,
)
from server.cards.oracle.grammar.triggers.zone_changes import dies_into
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, named, require
from server.rules.core.model.parts import Selector, Trigger


@rule("anyone", "enchanted (player|opponent)")
@rule("whose_step", "enchanted (player|opponent) 's")
def cursed(s: Scope) -> Selector:
    require("Aura" in s.itself.nouns, "it is attached to nothing")
    return Host("enchanted player")


meanings("anyone", {"(one of your opponents|another player)": OPPONENTS})
rule("happening", "attack(s) enchanted player")(lambda s: plainly(partial(Attacks, whom=cursed(s))))


@rule("event", "<anyone> play(s) <subject>")
def plays_a_land(s: Scope, who: Selector, subject: Subject) -> Triggers:
    require("land" in subject.nouns, "it is no land")
    mention_subject(s, subject)
    mention_player(s, who)
    return (PlaysLand(who, subject.filter),)


meanings("event", {"you play a card": (PlaysLand(YOU, LAND), Casts(CARD))})


@rule("event", "<anyone> play(s) <subject> or cast(s) <a_group>")
def plays_or_casts(s: Scope, who: Selector, land: Subject, spell: Group) -> Triggers:
    return either(s, lambda scope: plays_a_land(scope, who, land), lambda scope: casts(scope, who, spell))


@rule("event", "<anyone> cast(s) <a_group> <cast_whence>")
def casts_from(s: Scope, who: Selector, group: Group, origin: Filter) -> Triggers:
    return casts(s, who, dataclasses.replace(group, plain=group.plain & origin))


def _activates(s: Scope, who: Selector, source: Subject | None, *, loyalty: bool = False) -> Triggers:
    mention_player(s, who)
    s.mention(named(replace(IT, phrase="that ability"), "ability", zone="stack"))
    return (Activates(who, source and source.filter, loyalty),)


rule("event", "<anyone> activate(s) an ability [of <subject>] that isn't a mana ability")(_activates)
rule("trigger", "whenever <anyone> activate(s) an ability [of <subject>] , if it isn't a mana ability")(_activates)
rule("event", "<anyone> activate(s) a loyalty ability [of <subject>]")(partial(_activates, loyalty=True))


@rule("event", "<anyone> create(s) <subject>")
def creates(s: Scope, who: Selector, subject: Subject) -> Triggers:
    require("token" in subject.nouns, "it is no token")
    mention_subject(s, subject)
    mention_player(s, who)
    return (CreatesToken(who, subject.filter),)


@rule("event", "you create <subjects>")
def creates_some(s: Scope, subject: Subject) -> Triggers:
    s.that_much = HowMany(IT)
    return (OneOrMore(creates(s, YOU, subject)[0]),)


rule("event", "you create or sacrifice <subject>")(
    lambda s, it: either(s, lambda scope: creates(scope, YOU, it), lambda scope: sacrifices(scope, YOU, it))
)
meanings("event", {f"you {action}": (TakesAction(YOU, action),) for action in ("proliferate", "collect evidence")})


@rule("event", "<anyone> shuffle(s) (your|their) library")
def shuffles(s: Scope, who: Selector) -> Triggers:
    mention_player(s, who)
    return (Shuffles(who),)


@rule("event", "you gain or lose life")
def life_goes_either_way(s: Scope) -> Triggers:
    return (*changes_life(s, YOU, "gain"), *changes_life(s, YOU, "lose"))


meanings(
    "happening", {f"{action}s": plainly(partial(Performs, action=action)) for action in ("explore", "connive", "fight")}
)
meanings(
    "happening",
    {
        f"explores a {kind} card": plainly(partial(Performs, action=f"explore a {kind} card"))
        for kind in ("land", "nonland")
    },
)
meanings("happening", {"evolves": plainly(Evolves)})


@rule("event", "<anyone> (is|are) dealt <damage_kind>")
def is_damaged(s: Scope, who: Selector, combat: bool | None) -> Triggers:
    mention_player(s, who)
    s.that_much = THAT_MUCH
    return (OncePer(PlayerIsDamaged(who, combat), (THE_PLAYER.name,)),)


rule("event", "you're dealt <damage_kind>")(lambda s, combat: is_damaged(s, YOU, combat))


@rule("event", "<subjects> deal <damage_kind> to one or more <:players|opponents|of your opponents>")
def damage_some_players(s: Scope, subject: Subject, combat: bool | None, whom: str) -> Triggers:
    mention_subject(s, subject)
    return (OneOrMore(DealsDamage(subject.filter, combat, EACH_PLAYER if whom == "players" else OPPONENTS)),)


@rule("happening", "becomes attached to <subject>")
def becomes_attached(_: Scope, host: Subject) -> Happening:
    def happening(s: Scope, subject: Subject) -> Triggers:
        mention_both(s, subject, host)
        return (BecomesAttached(subject.filter, host.filter),)

    return happening


def _only_this(trigger: Trigger) -> Happening:
    def happening(s: Scope, subject: Subject) -> Triggers:
        require(subject.filter is THIS and not s.granted, "it is another permanent")
        mention_subject(s, subject)
        return (trigger,)

    return happening


meanings("happening", {"becomes monstrous": _only_this(BecomesMonstrous())})
rule("event", "the <nth> <counter> counter is put on <self>")(lambda _, nth, name, it: (GetsNthCounter(name, nth),))


@rule("event", "you attack <:a player|an opponent>")
def attack_a_player(s: Scope, _: str) -> Triggers:
    mention_player(s, OPPONENTS)
    return (AttacksPlayer(YOU, OPPONENTS),)


meanings("event", {"an opponent attacks you": (AttacksPlayer(OPPONENTS, YOU),)})


@rule("event", "<spelled> or more <group> attack")
def several_attack(s: Scope, least: int, group: Group) -> Triggers:
    require(least > 1, "it is the plainer trigger")
    subject = any_that_fits(s, group)._replace(plural=True)
    mention_subject(s, subject)
    s.that_much = HowMany(IT)
    return (AttacksWith(EACH_PLAYER, subject.filter, Limit(">=", least)),)


@rule("event", "a spell or ability an opponent controls destroys <subject>")
def destroyed_by_them(s: Scope, subject: Subject) -> Triggers:
    mention_departed(s, subject, None)
    mention_player(s, OPPONENTS)
    return (CausedByAnOpponent(Leaves(subject.filter), "destroy"),)


@rule(
    "event",
    "a spell or ability an opponent controls causes <subject> to be put into your graveyard from the battlefield",
)
def buried_by_them(s: Scope, subject: Subject) -> Triggers:
    return (CausedByAnOpponent(dies_into(YOU)(s, subject)[0]),)


@rule("subject", "<&self> or <host>")
def this_or_its_host(s: Scope, itself: Phrase, host: Referent) -> Subject:
    s.forget(host)
    return Subject(Among(SELF) | Among(host.known), host.nouns - {"host"})


@rule("subject", "<a_group> or <a_group>", weak=True)
def of_two_kinds(s: Scope, first: Group, second: Group) -> Subject:
    one, other = any_that_fits(s, first), any_that_fits(s, second)
    controlled = [any(isinstance(each, ControlledBy) for each in it.filter.walk()) for it in (one, other)]
    require(all(controlled), "it is unclear what a suffix belongs to")
    return Subject(one.filter | other.filter, one.nouns & other.nouns)


@rule("trigger", "(when|whenever) <&event> and <&trigger>", weak=True)
def and_at_a_time(s: Scope, event: Phrase, trigger: Phrase) -> Triggers:
    require(trigger.first_word == "at", "it is the plainer trigger")
    return either(s, event.read, trigger.read)


@rule("trigger", "at the beginning of <whose_step> <step> and <&trigger>")
def at_a_time_and(s: Scope, whose: Selector, step: Step, trigger: Phrase) -> Triggers:
    return either(s, lambda scope: beginning_of(scope, whose, step), trigger.read)


@rule("trigger", "(when|whenever) <&event> <&trigger_time> and <&trigger>")
def in_time_and(s: Scope, event: Phrase, time: Phrase, trigger: Phrase) -> Triggers:
    return either(s, lambda scope: only_while(scope, event.read(scope), time), trigger.read)


meanings("trigger", {"at the beginning of each of your main phases": (BeginningOf("main1"), BeginningOf("main2"))})
meanings("next_time", {"at the beginning of the next cleanup step": BeginningOfNext("cleanup", EACH_PLAYER)})
meanings("trigger_time", {"during combat": During(COMBAT_STEPS), "during your main phase": YOUR_MAIN_PHASE})
meanings("trigger_time", {"during the declare attackers step": During(("declare_attackers",))})
