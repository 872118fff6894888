"""Gaining control, not untapping, and what can't be activated or targeted."""

from typing import Final

from server.cards.notation.effects.control import (
    CantBeActivated,
    ExchangeControl,
    GainControl,
    ModifyFor,
    RemoveFromCombat,
    StaysTappedForYou,
    UntapWithOthers,
    Untargetable,
)
from server.cards.notation.effects.lasting import Modify
from server.cards.notation.effects.permanents import Tap, Untap
from server.cards.notation.effects.sequencing import OneOf
from server.cards.notation.effects.untapping import StaysTapped
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import THE_AFFECTED, YOU, ControllerOf, Together
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.statics.modifications import Restrict, UnderYourControl
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.grammar.statics.continuous import Modifications, continuous, lasting
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.abilities import Ability, Continuous
from server.rules.core.model.parts import Effect
from server.rules.effects.lasting import Duration
from server.rules.turn.untapping import MAY_STAY_TAPPED, STAYS_TAPPED

_NO_UNTAP: Final = "(doesn't|don't) untap during"
_CONTROLLER: Final = "(its|their) (controller 's|controllers ')"


@rule("action", "gain(s) control of <objects> [<duration>]")
def gain_control(s: Scope, thing: Referent, until: Duration | None) -> Effect:
    effect = lasting(s, thing, (UnderYourControl(),), until)
    assert isinstance(effect, Modify)
    require(s.actor is YOU or effect.until in ("", "end_of_turn"), "it is unclear whose duration it is")
    return GainControl(effect.subject, effect.effect, effect.until, s.actor)


rule("continuous", "you control <host>")(lambda s, thing: continuous(s, thing, (UnderYourControl(),)))


@rule("action", "exchange control of <objects>")
def exchange_control(s: Scope, pair: Referent) -> Effect:
    both = pair.permanent
    halves = both.selectors if isinstance(both, Together) else ()
    two = len(halves) == 2 and not any(each.plural for each in halves)
    require(two or (isinstance(both, Targeted) and both.count == 2), "an exchange takes two")
    require(s.until is None, "an exchange has a duration")
    return ExchangeControl(both)


meanings("predicate", {f"{_NO_UNTAP} {_CONTROLLER} untap step(s)": (StaysTapped(),)})
meanings("predicate", {f"{_NO_UNTAP} your untap step": (StaysTappedForYou(),)})
meanings("predicates_for", {f"{_NO_UNTAP} {_CONTROLLER} next untap step(s)": ((Restrict(STAYS_TAPPED),), "next_untap")})
meanings("predicates_for", {f"{_NO_UNTAP} your next untap step": ((StaysTappedForYou(),), "your_next_untap")})


@rule("effect", f"<object> {_NO_UNTAP} <other_player> 's next untap step")
def stays_tapped_for(s: Scope, thing: Referent, who: Referent) -> Effect:
    require(not isinstance(thing.permanent, Each) and s.until is None, "the group would have to be remembered")
    require(not isinstance(who.known, ControllerOf), "it waits for whoever controls it then")
    return ModifyFor(thing.permanent, Continuous(THE_AFFECTED, (StaysTappedForYou(),)), "your_next_untap", one(who))


@rule("continuous", "you may choose not to untap <self> during your untap step")
def may_stay_tapped(s: Scope, thing: Referent) -> Continuous:
    return continuous(s, thing, (Restrict(MAY_STAY_TAPPED),))


@rule("static", "untap <object> during each other player 's untap step")
def untaps_with_others(s: Scope, thing: Referent) -> tuple[Ability, ...]:
    return (UntapWithOthers(thing.permanent),)


@rule("action", "tap or untap <objects>")
def tap_or_untap(s: Scope, thing: Referent) -> Effect:
    require(not thing.plural, "each would need a choice of its own")
    return OneOf((Tap(thing.permanent), Untap(thing.permanent)), s.actor)


rule("action", "remove <object> from combat")(lambda _, thing: RemoveFromCombat(thing.permanent))

meanings("barred", {"can't be activated": (CantBeActivated(),)})
meanings("barred", {"can't be activated unless they're mana abilities": (CantBeActivated(spares_mana=True),)})
rule("predicates", "<predicate> [,] and its activated abilities <barred>")(lambda _, first, barred: first + barred)
same("having_abilities", "<object's> activated abilities", "activated abilities of <object>")


@rule("continuous", "<having_abilities> <barred>")
def cant_be_activated(s: Scope, thing: Referent, barred: Modifications) -> Continuous:
    return continuous(s, thing, barred)


rule("effect", "<having_abilities> <barred> <duration>")(lasting)

_NO_TARGET: Final = "can't be the target(s) of spells or abilities"
meanings(
    "predicate", {_NO_TARGET: (Untargetable(False),), f"{_NO_TARGET} your opponents control": (Untargetable(True),)}
)
