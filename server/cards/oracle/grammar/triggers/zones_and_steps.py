"""Triggers about entering and leaving the battlefield."""

from events.values import Step
from server.cards.notation.objects.filters import THIS
from server.cards.notation.objects.qualities import Among, Is, OwnedBy, Status
from server.cards.notation.objects.references import EACH_PLAYER, IT, OPPONENTS, SELF, YOU, ControllerOf
from server.cards.notation.triggers.combined import While
from server.cards.notation.triggers.zones_and_steps import (
    BeginningOf,
    BeginningOfNext,
    BeginningOfSecondMain,
    Dies,
    Enters,
    Leaves,
)
from server.cards.notation.values.conditions import Matches
from server.cards.oracle.grammar.triggers.triggers import (
    Happening,
    Subject,
    Triggers,
    mention_departed,
    mention_player,
    mention_subject,
)
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope
from server.rules.core.model.parts import Selector


def enters(s: Scope, subject: Subject) -> Triggers:
    mention_subject(s, subject)
    # 107.3m
    s.announces_x = s.announces_x or (subject.filter is THIS and "{X}" in s.traits.mana_cost)
    return (Enters(subject.filter),)


def dies(s: Scope, subject: Subject) -> Triggers:
    mention_departed(s, subject, "graveyard")
    return (Dies(subject.filter),)


def dies_into(whose: Selector) -> Happening:
    def happening(s: Scope, subject: Subject) -> Triggers:
        mention_departed(s, subject, "graveyard")
        return (Dies((Among(SELF) if subject.filter is THIS else subject.filter) & OwnedBy(whose)),)

    return happening


def leaves(s: Scope, subject: Subject) -> Triggers:
    mention_departed(s, subject, None)
    return (Leaves(subject.filter),)


meanings("happening", {"enter(s)": enters, "leave(s) the battlefield": leaves})
meanings("happening", {"(die(s)|(is|are) put into a graveyard from the battlefield)": dies})
meanings("happening", {"(is|are) put into your graveyard from the battlefield": dies_into(YOU)})
meanings("happening", {"(is|are) put into an opponent's graveyard from the battlefield": dies_into(OPPONENTS)})


@rule("event", "<subject> enters <:tapped|untapped>")
def enters_so(s: Scope, subject: Subject, status: Status) -> Triggers:
    return (While(enters(s, subject)[0], Matches(IT, Is(status))),)


meanings("step", {"upkeep": "upkeep", "draw step": "draw", "end step": "end"})
meanings("step", {"(first|precombat) main phase": "main1", "postcombat main phase": "main2"})
meanings("whose_step", {"your": YOU, "(each|the)": EACH_PLAYER})
meanings("whose_step", {"each (opponent's|other player's)": OPPONENTS})


@rule("trigger", "at the beginning of <whose_step> <step>")
def beginning_of(s: Scope, whose: Selector, step: Step) -> Triggers:
    mention_player(s, whose)
    return (BeginningOf(step, whose),)


@rule("trigger", "at the beginning of each player's <step>")
def beginning_of_a_players(s: Scope, step: Step) -> Triggers:
    mention_player(s, EACH_PLAYER)
    return (BeginningOf(step, EACH_PLAYER, of_a_player=True),)


rule("trigger", "at the beginning of combat on each player's turn")(lambda s: beginning_of_a_players(s, "begin_combat"))
rule("trigger", "at the beginning of combat on <whose_step> turn")(lambda s, who: beginning_of(s, who, "begin_combat"))
meanings("trigger", {"at the beginning of each combat": (BeginningOf("begin_combat", EACH_PLAYER),)})
meanings("trigger", {"at the beginning of each of your postcombat main phases": (BeginningOf("main2"),)})
meanings("trigger", {"at the beginning of your second main phase": (BeginningOfSecondMain("main2"),)})


@rule("trigger", "at the beginning of the <step> of <host> 's controller")
def beginning_of_hosts(s: Scope, step: Step, host: Referent) -> Triggers:
    return beginning_of(s, ControllerOf(host.known), step)


# No effect here adds an upkeep, so the next one is in the next turn.
meanings("next_time", {"at the beginning of the next turn's upkeep": BeginningOfNext("upkeep", EACH_PLAYER)})
meanings("trigger", {"at end of combat": (BeginningOf("end_combat", EACH_PLAYER),)})
meanings("trigger", {"at end of combat on your turn": (BeginningOf("end_combat"),)})
