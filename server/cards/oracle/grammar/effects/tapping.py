"""701.26, 502.3: tapping, untapping and not untapping."""

from typing import Final

from server.cards.notation.effects.lasting import ModifyFor
from server.cards.notation.effects.sequencing import OneOf
from server.cards.notation.effects.tapping import StaysTapped, StaysTappedForYou, Tap, Untap, UntapWithOthers
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import THE_AFFECTED, ControllerOf
from server.cards.notation.statics.modifications import Restrict
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.grammar.statics.continuous import continuous
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.abilities import Ability, Continuous
from server.rules.core.model.parts import Effect
from server.rules.turn.untapping import MAY_STAY_TAPPED, STAYS_TAPPED

_NO_UNTAP: Final = "(doesn't|don't) untap during"
_CONTROLLER: Final = "(its|their) (controller 's|controllers ')"

rule("action", "tap(s) <objects>")(lambda _, thing: Tap(thing.permanent))
rule("action", "untap(s) <objects>")(lambda _, thing: Untap(thing.permanent))


@rule("action", "tap or untap <objects>")
def tap_or_untap(s: Scope, thing: Referent) -> Effect:
    require(not thing.plural, "each would need a choice of its own")
    return OneOf((Tap(thing.permanent), Untap(thing.permanent)), s.actor)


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
