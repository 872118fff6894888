"""A sentence that happens "instead" of the one before it."""

import dataclasses
from collections import Counter

from msgspec.structs import replace

from server.cards.notation.effects.binding import Defining, Keeping, Later, Picked, Picking
from server.cards.notation.effects.choices.search import Find
from server.cards.notation.effects.damage import AtOnce
from server.cards.notation.effects.faces.token_copies import CreateCopy
from server.cards.notation.effects.lasting import Modify
from server.cards.notation.effects.moves import Destroy, Put, PutTogether
from server.cards.notation.effects.optional import Attempt, May, MayPay, Unless
from server.cards.notation.effects.piles import Remaining
from server.cards.notation.effects.sequencing import If, Steps, parts_of
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.references import Together
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.values.conditions import Untrue
from server.cards.notation.values.costs_paid import Paid
from server.cards.oracle.grammar.effects.piles import keep_rest, left_over
from server.cards.oracle.grammar.sentences.clauses import core_of
from server.cards.oracle.grammar.sentences.sentences import take_back
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.rewriting import Rewriter
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, require
from server.rules.core.model.abilities import Ability
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Condition, Effect, Number, Target


@rule("sentence", "if <&condition> , (instead <&statement>|<&statement> instead)")
def instead(s: Scope, condition: Phrase, statement: Phrase) -> None:
    since = len(s.targets)
    with s.before_moves(len(s.steps) - 1):
        holds = condition.read(s)
        effect = _in_its_place(s, statement)
    _replace_last(s, holds, effect, since)


@rule("sentence", "<&statement> instead if <&condition>")
def instead_if(s: Scope, statement: Phrase, condition: Phrase) -> None:
    since = len(s.targets)
    with s.before_moves(len(s.steps) - 1):
        effect = _in_its_place(s, statement)
    with s.before_moves(len(s.steps) - 1):
        holds = condition.read(s)
    _replace_last(s, holds, effect, since)


def _picks(effect: Effect) -> set[str]:
    return {each.name for each in effect.walk() if isinstance(each, Picked)}


def _in_its_place(s: Scope, statement: Phrase) -> Effect:
    """What the sentence before took from a pile is still there. Afterwards "the rest" is what neither took."""
    pile = next((each for each in s.mentions if "rest" in each.nouns), None)
    taken = _picks(s.steps[-1]) if s.steps else set()
    if pile is None or not isinstance(pile.current, Remaining) or pile.current.taken not in taken:
        return statement.read(s)  # type: ignore[no-any-return]
    _, zone, seen = left_over(s)
    whole = pile.current.pile
    require(not isinstance(whole, Remaining) or whole.taken not in taken, "it took from them twice")
    keep_rest(s, whole, zone, seen=seen)
    effect: Effect = statement.read(s)
    if any("rest" in each.nouns for each in s.mentions):
        keep_rest(s, Remaining(left_over(s)[0], pile.current.taken), zone, seen=seen)
    return effect


def _replace_last(s: Scope, condition: Condition, effect: Effect, since: int) -> None:
    old = take_back(s)
    require(len(s.targets) == since, "the targets would depend on a condition")
    offered = effect.on_its_own if type(effect) is May and not isinstance(old, May) else None
    new = offered or effect
    require(_stands_in_for(new, old) or _is_all_there_is(s, new, old), 'it is unclear what "instead" replaces')
    if offered is not None:
        effect = replace(effect, otherwise=old)
    shared = None
    if isinstance(old, Keeping) and isinstance(effect, Keeping) and {type(old.effect), type(effect.effect)} == {Find}:
        old, shared = Keeping(old, effect.name), effect.name
    s.steps += (If(condition, effect, old, replaces=True),)
    # Which of the two ran is not known, so neither can what they made or moved be, unless both keep it by one name.
    s.mentions = tuple(
        each
        if each.moved_in is None or getattr(each.current, "name", "") == shared
        else dataclasses.replace(each, current=None)
        for each in s.mentions
    )


def _is_all_there_is(s: Scope, new: Effect, old: Effect) -> bool:
    """The old one did just one thing, and no earlier sentence did anything like the new one."""
    if isinstance(old, May) and old.on_its_own is not None:
        optional = any(isinstance(each, Picked) and each.up_to for each in new.walk())
        return optional and _stands_in_for(new, old.effect)
    earlier = {kind for step in s.steps for kind in _kinds(step)}
    simple = len(_kinds(old)) == 1 and not any(
        isinstance(each, If | Attempt | MayPay | Later) for each in (*old.walk(Ability), *new.walk(Ability))
    )
    # "It deals damage to that creature instead" could be meant of only one of several things that were affected.
    several = any(isinstance(each, AtOnce | PutTogether | Together) for each in old.walk(Ability))
    return simple and not several and earlier.isdisjoint(_kinds(new))


@rule("action", "create(s) <count> of those tokens")
def more_of_those_tokens(s: Scope, count: Number) -> Effect:
    last = core_of(s.steps[-1]) if s.steps and s.replacing else None
    if not isinstance(last, CreateTokens | CreateCopy) or last.who is not s.actor:
        raise Unreadable("no tokens were made")
    return replace(last, count=count)


@rule("that", "that target")
def that_target(s: Scope) -> Referent:
    aimed = [each for each in s.mentions if isinstance(each.known, Target) and not each.plural]
    require(len(aimed) == len(s.targets) == 1, '"that target" stands for nothing')
    return s.mention(aimed[0])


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
