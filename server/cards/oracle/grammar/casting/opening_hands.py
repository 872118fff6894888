"""103.6: "if this card is in your opening hand"."""

from __future__ import annotations

from server.cards.notation.casting.opening_hands import MayRevealAtStart
from server.cards.notation.objects.references import EACH_PLAYER, SELF
from server.cards.notation.statics.player_rules import MayBeginOnBattlefield
from server.cards.notation.triggers.steps import BeginningOfNext
from server.cards.oracle.checks.last_checks import finish
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.abilities import Ability, Triggered
from server.rules.core.model.parts import Effect, Trigger

meanings(
    "static",
    {
        "if (this card|~) is in your opening hand , you may begin the game with (it|him|her) on the battlefield": (
            MayBeginOnBattlefield(),
        )
    },
)
meanings(
    "first_time",
    {
        "the first upkeep": BeginningOfNext("upkeep", EACH_PLAYER),
        "your first upkeep": BeginningOfNext("upkeep"),
        "your first main phase [of the game]": BeginningOfNext("main1"),
    },
)


@rule(
    "ability", "you may reveal this card from your opening hand . if you do , at the beginning of <first_time> , <body>"
)
def reveal_at_start(s: Scope, trigger: Trigger, effect: Effect) -> tuple[Ability, ...]:
    require(not s.granted and SELF not in effect.walk(stop_at=Ability), "it names a card that may be hidden")
    return (finish(s, MayRevealAtStart(Triggered(effect, trigger))),)
