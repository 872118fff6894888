"""708, 710: face-down objects, turning them over, and flipping."""

import dataclasses

from msgspec.structs import replace

from server.cards.notation.effects.faces.hiding import FacedThisTurn
from server.cards.notation.effects.faces.turning import (
    CountersAsTurnedUp,
    Flip,
    IsFaceDown,
    LookAtFaces,
    TurnFaceDown,
    TurnFaceUp,
)
from server.cards.notation.effects.moves import Put
from server.cards.notation.objects.references import SELF
from server.cards.notation.statics.modifications import Restrict
from server.cards.oracle.grammar.statics.types_and_colors import Form, becomes
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.rewriting import swapping
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.actions.faces.face_down import STAYS_FACE_DOWN
from server.rules.core.model.abilities import Ability, Continuous
from server.rules.core.model.parts import Effect, Number

meanings("quality", {"face-down": IsFaceDown(), "face-up": IsFaceDown(False)})
meanings("description", {"face down": IsFaceDown(), "face up": IsFaceDown(False)})
meanings("entry_state", {"face down": {"face_down": True}})
meanings(
    "fact",
    {
        "(a permanent entered the battlefield face down|a face-down creature entered the battlefield)"
        " under your control this turn": FacedThisTurn("enter face down"),
        "you turned a permanent face up this turn": FacedThisTurn("turn face up"),
    },
)
meanings("predicate", {STAYS_FACE_DOWN: (Restrict(STAYS_FACE_DOWN),)})


@rule("action", "turn <movable> face up")
def turn_up(s: Scope, thing: Referent) -> Effect:
    effect = TurnFaceUp(thing.within("battlefield", "exile"))
    if thing.zone == "exile":
        s.update(thing, dataclasses.replace(thing, known=thing.now))
    return effect


rule("action", "turn <objects> face down")(lambda _, thing: TurnFaceDown(thing.permanent))


@rule("sentence", "(it's|they're) <form>")
def while_face_down(s: Scope, new: Form) -> None:
    """708.2."""
    last = (each for step in s.steps[-1:] for each in step.walk(stop_at=Ability))
    turning = [
        each
        for each in last
        if isinstance(each, TurnFaceDown) or (isinstance(each, Put) and each.face_down and each.zone == "battlefield")
    ]
    require(len(turning) == 1, "nothing has just been turned face down")
    s.rewrite(swapping(turning[0], replace(turning[0], listed=Continuous(SELF, becomes(s, new)))), None)


@rule("action", "look at <targets>")
def look_at_face(s: Scope, thing: Referent) -> Effect:
    require(any(isinstance(each, IsFaceDown) and each.down for each in thing.now.walk()), "it is not hidden")
    # What follows must not depend on what was seen.
    s.forget(thing)
    return LookAtFaces(thing.permanent)


@rule("static", "as <self> is turned face up , put <count> <counter> counter(s) on it")
def as_turned_up(s: Scope, _: Referent, count: Number, counter: str) -> tuple[Ability, ...]:
    return (CountersAsTurnedUp(counter, count),)


@rule("action", "flip <single>")
def flip(s: Scope, thing: Referent) -> Effect:
    require(thing.permanent is SELF, "it is another permanent")
    return Flip()
