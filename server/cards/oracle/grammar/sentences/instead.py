"""A sentence that happens "instead" of the one before it."""

import dataclasses
from collections import Counter

from msgspec.structs import replace

from server.cards.notation.effects.binding import Defining, Keeping, Picking
from server.cards.notation.effects.lasting import Modify
from server.cards.notation.effects.moves import Destroy, Put
from server.cards.notation.effects.optional import Unless
from server.cards.notation.effects.sequencing import If, Steps, parts_of
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.values.conditions import Untrue
from server.cards.notation.values.costs_paid import Paid
from server.cards.oracle.grammar.sentences.sentences import take_back
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.rewriting import Rewriter
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Condition, Effect


@rule("sentence", "if <&condition> , (instead <&statement>|<&statement> instead)")
def instead(s: Scope, condition: Phrase, statement: Phrase) -> None:
    since = len(s.targets)
    with s.before_moves(len(s.steps) - 1):
        holds = condition.read(s)
        effect = statement.read(s)
    _replace_last(s, holds, effect, since)


@rule("sentence", "<&statement> instead if <&condition>")
def instead_if(s: Scope, statement: Phrase, condition: Phrase) -> None:
    since = len(s.targets)
    with s.before_moves(len(s.steps) - 1):
        effect = statement.read(s)
    with s.before_moves(len(s.steps) - 1):
        holds = condition.read(s)
    _replace_last(s, holds, effect, since)


def _replace_last(s: Scope, condition: Condition, effect: Effect, since: int) -> None:
    old = take_back(s)
    require(len(s.targets) == since, "the targets would depend on a condition")
    require(_stands_in_for(effect, old), 'it is unclear what "instead" replaces')
    s.steps += (If(condition, effect, old, replaces=True),)
    # Which of the two ran is not known, so neither can what they made or moved be.
    s.mentions = tuple(
        each if each.moved_in is None else dataclasses.replace(each, current=None) for each in s.mentions
    )


def _kinds(effect: Effect) -> list[object]:
    """What sort of thing each step does."""
    while isinstance(effect, Keeping | Defining | Picking):
        effect = effect.effect
    if isinstance(effect, Steps):
        return [kind for part in effect.effects for kind in _kinds(part)]
    if isinstance(effect, If) and effect.otherwise is None:
        return [(If, *_kinds(effect.then))]
    if isinstance(effect, Modify):
        return [type(modification) for modification in effect.effect.modifications]
    if isinstance(effect, Unless):
        return _kinds(effect.effect)
    return [Put if isinstance(effect, Destroy) else type(effect)]


def _stands_in_for(new: Effect, old: Effect) -> bool:
    """It must do every sort of thing that the old one did, or it may be meant to replace only a part."""
    return not Counter(_kinds(old)) - Counter(_kinds(new))


@rule("sentence", "if <paid> , (instead <&statement>|<&statement> instead)")
def other_targets_instead(s: Scope, paid: Paid, statement: Phrase) -> None:
    """601.2c: it has one set of targets or the other."""
    require(len(s.steps) == 1, 'it is unclear what "instead" replaces')
    old, before = take_back(s), s.targets
    s.mentions = (s.itself,)
    new = statement.read(s)
    require(before and len(s.targets) > len(before), "the targets stay the same")
    require(len(parts_of(old)) == 1, 'it is unclear what "instead" replaces')

    def only_if(node: Node) -> Node:
        if not isinstance(node, Targeted):
            return node
        require(node.only_if is None, "a target depends on two costs")
        return replace(node, only_if=Untrue(paid) if node in before else paid)

    effect = s.rewrite(Rewriter(only_if), If(paid, new, old))
    s.steps, s.mentions = (effect,), ()
