"""Puts one kind of effect out of action, while the cards that have it can still be cast, targeted and described."""

from contextlib import contextmanager
from functools import cache
from inspect import getattr_static

import pytest
from msgspec.structs import astuple, force_setattr

from events import vocabulary as ev
from server.cards.keywords.escalate import Escalates
from server.cards.notation.effects.choices.modes import Modes
from server.cards.notation.statics.modifications import Grant
from server.rules.core import catalogue, excepted_faces
from server.rules.core.game import Game
from server.rules.core.model.abilities import Ability, Replacement
from server.rules.core.model.copying import Borrowing, KeepsThisAbility
from server.rules.core.model.costs import CostPart, EitherCost
from server.rules.core.model.mana_abilities import Mana, ManaRestriction
from server.rules.core.model.object_rules import Held, ObjectRule
from server.rules.core.model.parts import Effect, Modification, Trigger
from server.rules.core.model.rule_changes import CostChange, EndsWithMoves
from server.rules.layers import continuous_effect
from server.rules.stack.splicing import Spliced
from server.scenarios.errors import StepFailed

FAMILIES = (Effect, Modification, Trigger, CostPart, Mana, Ability)


def nothing(*_):
    return None


def no_steps(*_):
    yield from ()


def no_mana(*_):
    yield from ()
    return ""


def reached(*_):
    raise StepFailed("it was reached")


# What each family does in place of its work.
IDLE = {
    Effect: {"run": no_steps, "apply": nothing},
    Modification: {"modify": nothing},
    Borrowing: {"abilities": lambda *_: ()},
    CostPart: {
        "pay": no_steps,
        "generic": lambda *_: 0,
        "payable": lambda *_: True,
        "sole_mana": lambda *_: "",
        "notes_mana": property(lambda _: False),
    },
    Mana: {"options": lambda *_: (), "choose": no_mana},
    Ability: {"slots": property(lambda _: ())},
    Replacement: {"applies": lambda *_: False},
    CostChange: {"change": lambda *_: 0},
    EndsWithMoves: {"moves": lambda *_: []},
    ManaRestriction: {"allows": lambda *_: True, "suits": lambda *_: True, "spent_on_ability": nothing},
    Spliced: {"added": property(lambda _: ())},
}


@contextmanager
def disabled(kind):
    """Kinds that derive from it go on working."""
    is_empty = issubclass(kind, Effect) and kind.apply.__code__.co_code == nothing.__code__.co_code
    with pytest.MonkeyPatch.context() as patch:
        for family, members in IDLE.items():
            for name, idle in members.items() if issubclass(kind, family) else ():
                patch.setattr(kind, name, IdleFor(kind, idle, getattr_static(kind, name)))
        if is_empty:
            # Doing nothing cannot be missed, so it is enough that a scenario comes to it.
            patch.setattr(kind, "run", reached)
        if issubclass(kind, ObjectRule):
            patch.setattr(
                continuous_effect, "Held", lambda rule, *rest: Held(ObjectRule() if type(rule) is kind else rule, *rest)
            )
        if kind is KeepsThisAbility:
            patch.setattr(excepted_faces, "_holder", lambda *_: [])
        if issubclass(kind, Trigger):
            patch.setattr(Game, "emit", never_triggering(kind, Game.emit))
        if kind.__bases__ == (Ability,):
            patch.setattr(Game, "emit", never_starting(kind, Game.emit))
        # Cards keep what they work out, so these games get copies that no other test will see.
        keyed = catalogue.keyed.__wrapped__
        patch.setattr(catalogue, "keyed", cache(lambda card: without(kind, keyed(card), card.name)))
        yield


class IdleFor:
    """A method or property that is `idle` for nodes of exactly that kind."""

    def __init__(self, kind, idle, working):
        self.kind, self.idle, self.working = kind, idle, working

    def __get__(self, node, owner):
        member = self.idle if type(node) is self.kind else self.working
        return member.__get__(node, owner) if hasattr(member, "__get__") else member


def never_triggering(kind, emit):
    def emit_the_rest(game, event):
        if isinstance(event, ev.AbilityTriggered):
            ability = game.catalogue.ability(event.trigger.link.ability)
            if kind in map(type, ability.trigger.walk()):
                return
        emit(game, event)

    return emit_the_rest


def never_starting(kind, emit):
    def emit_the_rest(game, event):
        link = event.effect.link if isinstance(event, ev.EffectStarted) else None
        if link is None or type(game.catalogue.ability(link.ability)) is not kind:
            emit(game, event)

    return emit_the_rest


def without(kind, keyed, name):
    """The rules find some abilities and costs by their class alone, so those are taken off the card."""
    for node in list(keyed[name].walk()) if issubclass(kind, Ability | EitherCost) else ():
        for field, value in zip(node.__struct_fields__, astuple(node), strict=True):
            # A grant of nothing could not be described.
            if isinstance(node, Grant) and isinstance(value, tuple) and set(map(type, value)) == {kind}:
                continue
            if isinstance(value, tuple) and kind in map(type, value):
                force_setattr(node, field, tuple(each for each in value if type(each) is not kind))
        if kind is Escalates and isinstance(node, Modes):
            force_setattr(node, "escalate", None)  # The compiler has put its cost there.
        if type(node) is kind:
            # The compiler may have put its effect into another ability, as it does with a gift.
            for effect in (each for each in node.children() if isinstance(each, Effect)):
                vars(effect)["run"] = no_steps
    return keyed
