"""603.2b: triggers at the beginning of a step or phase."""

from events.values import Step
from server.cards.notation.objects.references import EACH_PLAYER, OPPONENTS, YOU, ControllerOf
from server.cards.notation.triggers.steps import (
    BeginningInNextTurn,
    BeginningOf,
    BeginningOfSecondMain,
)
from server.cards.oracle.grammar.triggers.triggers import Triggers, mention_player
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope
from server.rules.core.model.parts import Selector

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


meanings("next_time", {"at the beginning of the next turn's upkeep": BeginningInNextTurn("upkeep", EACH_PLAYER)})
meanings("trigger", {"at end of combat": (BeginningOf("end_combat", EACH_PLAYER),)})
meanings("trigger", {"at end of combat on your turn": (BeginningOf("end_combat"),)})
