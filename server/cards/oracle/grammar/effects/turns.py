"""500.7-8, 614.10: extra turns and combats, skipping, hand size (402.2) and land plays (305.2)."""

from typing import Final

from server.cards.notation.effects.binding import Later
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.turns import (
    AddCombat,
    MaximumHand,
    MoreLands,
    Owe,
    SkipNextTurn,
    SkipYourStep,
    TakeExtraTurn,
)
from server.cards.notation.objects.references import EACH_PLAYER, OPPONENTS, YOU
from server.cards.notation.triggers.steps import BeginningOfNext
from server.cards.oracle.grammar.sentences.sentences import delayed
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.rewriting import swapping
from server.cards.oracle.parser.scope import Scope, Unreadable, require
from server.rules.core.model.abilities import Ability, Replacement
from server.rules.core.model.parts import Effect, Number, Selector
from server.rules.core.model.rule_changes import RuleEffect

meanings("skippable", {f"{step} step": step for step in ("untap", "upkeep", "draw")} | {"combat phase": "begin_combat"})
meanings("fixed_count", {"(a|an)": 1})
same("fixed_count", "<spelled>")


@rule("action", "take(s) <fixed_count> extra turn(s) after this one")
def take_turns(s: Scope, count: int) -> Effect:
    return Owe(TakeExtraTurn(), s.actor, count)


def _skip(s: Scope, whose: str, skip: Ability, count: Number | None = None) -> Effect:
    require((whose == "your") == (s.actor is YOU), "it is another player's")
    return Owe(skip, s.actor, count or 1)


rule("action", "skip(s) <:your|their> next [<spelled>|<x>] turn(s)")(
    lambda s, whose, n: _skip(s, whose, SkipNextTurn(), n)
)
rule("action", "skip(s) <:your|their> next <skippable>")(
    lambda s, whose, step: _skip(s, whose, SkipYourStep(step, True))
)
rule("static", "skip your <skippable>")(lambda _, step: (SkipYourStep(step, False),))

_ANOTHER_COMBAT: Final = "there is an additional combat phase"
meanings(
    "effect", {f"(after this [combat] phase , {_ANOTHER_COMBAT}|{_ANOTHER_COMBAT} after this phase)": AddCombat(False)}
)
meanings("effect", {f"after this main phase , {_ANOTHER_COMBAT} followed by an additional main phase": AddCombat(True)})

meanings("whose_limit", {"your": YOU, "each opponent 's": OPPONENTS, "each player 's": EACH_PLAYER})
meanings("static", {"you have no maximum hand size": (MaximumHand(YOU, "is", None),)})
meanings("static", {"players have no maximum hand size": (MaximumHand(EACH_PLAYER, "is", None),)})
rule("effect", "you have no maximum hand size for the rest of the game")(
    lambda _: Lasting(MaximumHand(YOU, "is", None), "")
)


@rule("static", "<whose_limit> maximum hand size is [<:increased|reduced> by] <spelled>")
def hand_size(s: Scope, who: Selector, change: str | None, number: int) -> tuple[Ability, ...]:
    return (MaximumHand(who, "changes by" if change else "is", -number if change == "reduced" else number),)


same("more_lands", "may play [up to] <fixed_count> additional land(s)")
rule("static", "you <more_lands> on each of your turns")(lambda _, count: (MoreLands(YOU, count),))
rule("static", "each player <more_lands> (on|during) each of their turns")(lambda _, n: (MoreLands(EACH_PLAYER, n),))
rule("effect", "you <more_lands> this turn")(lambda _, count: Lasting(MoreLands(YOU, count), "end_of_turn"))


def _in_that_turn(s: Scope, effect: Effect) -> None:
    owed = [each for step in s.steps[-1:] for each in step.walk() if isinstance(each, Owe)]
    if len(owed) != 1 or not isinstance(turn := owed[0].ability, TakeExtraTurn) or owed[0].who is not YOU:
        raise Unreadable('"that turn" stands for nothing')
    s.rewrite(swapping(turn, TakeExtraTurn((*turn.terms, effect))), None)


@rule("sentence", "at the beginning of that turn 's end step , <&statement>")
def at_its_end(s: Scope, statement: Phrase) -> None:
    s.mentions = ()
    _in_that_turn(s, Later(*delayed(s, BeginningOfNext("end"), statement), "end_of_turn"))


@rule("sentence", "during that turn , <static>")
def during_it(s: Scope, abilities: tuple[Ability, ...]) -> None:
    for each in abilities:
        require(isinstance(each, RuleEffect | Replacement), "it is no rule")
        _in_that_turn(s, Lasting(each, "end_of_turn"))


rule("sentence", "skip the untap step of that turn")(lambda s: _in_that_turn(s, Owe(SkipYourStep("untap", True))))
