"""`sentences`: instructions, one after another. A `sentence` may amend the one before it."""

from collections.abc import Callable

from msgspec.structs import replace

from server.cards.notation.effects.binding import (
    DefinedX,
    Defining,
    Keeping,
    Later,
    Picked,
    Picking,
    Reflexive,
    WhenYouDo,
)
from server.cards.notation.effects.choices.search import Find
from server.cards.notation.effects.doable import Doable, can_be_doable
from server.cards.notation.effects.hand import Discard
from server.cards.notation.effects.library import DigUntil, Shuffle
from server.cards.notation.effects.optional import Attempt, May, MayPay
from server.cards.notation.effects.piles import LookAt, Remaining, Reveal
from server.cards.notation.effects.players.in_turn import ONE_OF_THEM
from server.cards.notation.effects.sacrificing import Sacrifice
from server.cards.notation.effects.sequencing import If, OneOf, Steps, parts_of, steps
from server.cards.notation.objects.references import EACH_PLAYER, FOUND, Remembered
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.triggers.steps import BeginningOfNext
from server.cards.notation.values.amounts import X
from server.cards.notation.values.history import FallenAura
from server.cards.oracle.grammar.objects.players import THE_CONTROLLER
from server.cards.oracle.grammar.sentences.clauses import conditional
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.rewriting import Rewriter, swapping
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, require
from server.rules.core.model.abilities import Ability, Triggered, targets_in
from server.rules.core.model.card import Card
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Effect, Selector, Target, Trigger
from server.rules.effects.lasting import AFFECTED

same("statement", "<clauses>")


@rule("statement", "<clauses> <where>")
def defining_x(s: Scope, effect: Effect, defined: DefinedX) -> Effect:
    """X is fixed just before the first step that uses it."""
    parts = parts_of(effect)
    first = next((place for place, part in enumerate(parts) if X in part.walk(stop_at=Card)), None)
    if first is None or any(X in step.walk() for step in s.steps):
        raise Unreadable("X is defined in the wrong place")
    using = s.rewrite(swapping(X, defined), steps(*parts[first:]))
    require(not any(isinstance(node, Picked) for node in defined.walk()), "X is about something not yet chosen")
    return steps(*parts[:first], Defining(using, defined))


@rule("statement", "<clauses> <where> , (then|and) <clauses>")
def defining_x_midway(s: Scope, effect: Effect, defined: DefinedX, rest: Effect) -> Effect:
    return steps(defining_x(s, effect, defined), rest)


@rule("statement", "if <&condition> , <&statement>")
def if_so(s: Scope, phrase: Phrase, statement: Phrase) -> Effect:
    by_pronoun = phrase.first_word in ("it", "its", "that")
    require(not (by_pronoun and s.asked_about), "it is unclear what a second condition is about")
    condition = phrase.read(s)
    since, subject = len(s.targets), s.latest
    effect = statement.read(s)
    s.asked_about = subject if by_pronoun and s.latest is not subject else None
    return conditional(s, condition, effect, since)


@rule("sentence", "[then] <statement>")
def instruct(s: Scope, effect: Effect) -> None:
    inside = _inside_last_branch(s, effect) if len(s.steps) > s.paragraph_begins else None
    s.steps = (*s.steps, effect) if inside is None else (*s.steps[:-1], inside)


def _inside_last_branch(s: Scope, effect: Effect) -> Effect | None:
    """In "If you do, tap target creature. It loses flying", the condition also covers the second sentence."""
    *before, last = parts_of(s.steps[-1])
    if not isinstance(last, If | Attempt | MayPay) or (isinstance(last, If) and (last.replaces or last.trailing)):
        return None
    field = "then" if last.otherwise is None else "otherwise"
    branch: Effect | None = getattr(last, field)
    outside = _names(*s.steps[:-1], *before, *(each for each in last.children() if each is not branch))
    uses = _names(effect)
    if branch is None:
        searches = any(isinstance(each, Find) for each in last.walk())
        require(not (searches and isinstance(effect, Shuffle)), 'it is unclear whether "may" covers the shuffle')
        targets = {each for each in uses - _names(*s.steps[:-1], *before) if isinstance(each, Target)}
        require(not targets & outside, 'it is unclear whether "may" covers the next sentence')
        return None
    if uses & (_names(branch) - outside):
        return steps(*before, replace(last, **{field: steps(branch, effect)}))
    # Cards that were looked at before the condition are tidied away whether or not it holds.
    earlier = [node for step in (*s.steps[:-1], *before) for node in step.walk(stop_at=Ability)]
    tidies = isinstance(effect, Shuffle) or any(isinstance(each, Remaining) for each in effect.walk())
    looked = any(isinstance(each, Find | LookAt | Reveal | DigUntil) for each in earlier)
    apart = isinstance(parts_of(effect)[0], If) or (tidies and looked)
    require(apart, "it is unclear whether a condition covers the next sentence")
    return None


def _names(*nodes: Node) -> set[object]:
    """The targets and bindings that these use or make. Each lasting effect has an `AFFECTED` of its own."""
    inner = [each for node in nodes for each in node.walk(stop_at=Card)]
    names = (each.name for each in inner if isinstance(each, Keeping | Remembered | Picked))
    found = (FOUND.name for each in inner if isinstance(each, DigUntil))
    return {*names, *found, *(each for each in inner if isinstance(each, Target))} - {AFFECTED, ONE_OF_THEM.name}


def has_done(s: Scope, kind: type[Effect]) -> bool:
    return any(isinstance(each, kind) for step in s.steps for each in step.walk(stop_at=Ability))


def take_back(s: Scope) -> Effect:
    """The sentence before, for one that amends it."""
    require(s.steps, "nothing comes before it")
    last, s.steps = s.steps[-1], s.steps[:-1]
    return last


def _amend_last(effect: Effect, amend: Callable[[Effect], Effect]) -> Effect:
    """Reaches the last thing that was done, also inside an "if"."""
    if isinstance(effect, Steps):
        return steps(*effect.effects[:-1], _amend_last(effect.effects[-1], amend))
    if isinstance(effect, Defining) and isinstance(parts_of(effect.effect)[-1], Attempt | MayPay):
        return replace(effect, effect=_amend_last(effect.effect, amend))
    if isinstance(effect, If) and effect.otherwise is None:
        return replace(effect, then=_amend_last(effect.then, amend))
    return amend(effect)


def _following(field: str, following: Effect, who: Referent) -> Callable[[Effect], Effect]:
    def amend(action: Effect) -> Effect:
        if not isinstance(action, Attempt | MayPay):
            action = Attempt(action, who=who.known)
        if isinstance(action, Attempt):
            if not _says_if_possible(action.effect):
                action = replace(action, effect=_made_to_say(action.effect))
            require(_says_if_possible(action.effect), "the rules cannot tell whether it was done")
        require(getattr(action, field) is None and action.who is who.known, "it follows the wrong action")
        return replace(action, **{field: following})

    return amend


def _made_to_say(effect: Effect) -> Effect:
    if isinstance(effect, Keeping | Defining):
        return replace(effect, effect=_made_to_say(effect.effect))
    return Doable(effect) if can_be_doable(effect) else effect


def _says_if_possible(effect: Effect) -> bool:
    if isinstance(effect, Keeping | Defining):
        return _says_if_possible(effect.effect)
    if isinstance(effect, OneOf):
        return all(map(_says_if_possible, effect.effects))
    if isinstance(effect, Steps):
        first, *rest = effect.effects
        return _says_if_possible(first) and not any(isinstance(each, Sacrifice | Discard | Picking) for each in rest)
    return type(effect).possible is not Effect.possible


@rule("sentence", "if <player> (do|does) , <statement>")
def if_you_do(s: Scope, who: Referent, effect: Effect) -> None:
    amended = _amend_last(take_back(s), _following("then", effect, who))
    s.steps += (amended,)


@rule("sentence", "if <player> <:don't|doesn't|can't> , <&statement>")
def if_you_dont(s: Scope, who: Referent, verb: str, statement: Phrase) -> None:
    with s.before_moves(len(s.steps) - 1):
        effect = statement.read(s)
    last = take_back(s)
    require(verb != "can't" or not isinstance(parts_of(last)[-1], May | MayPay), "it may have been declined")
    require(not isinstance(parts_of(last)[-1], If), "it is unclear what happens if the condition does not hold")
    s.steps += (_amend_last(last, _following("otherwise", effect, who)),)


@rule("sentences", "when you do , <&body>")
def when_you_do(s: Scope, body: Phrase) -> None:
    """The rest of the paragraph is the reflexive trigger."""
    require(body.first_word != "if", 'an "if" straight after the trigger is an intervening one')
    before, s.steps, s.paragraph_begins = s.steps, (), 0
    keeps, ability = delayed(s, WhenYouDo(), body)
    s.steps = before
    if_you_do(s, THE_CONTROLLER, Reflexive(keeps, ability))


@rule("sentence", "otherwise , <&statement>")
def otherwise(s: Scope, statement: Phrase) -> None:
    with s.before_moves(len(s.steps) - 1):
        effect = statement.read(s)
    last = take_back(s)
    if not isinstance(last, Attempt | MayPay | If) or last.then is None or last.otherwise is not None:
        raise Unreadable('"otherwise" follows no condition')
    require(not isinstance(last.then, Attempt | MayPay), 'it is unclear what "otherwise" follows')
    s.steps += (replace(last, otherwise=effect),)


def delayed(s: Scope, trigger: Trigger, statement: Phrase) -> tuple[tuple[tuple[Selector, Remembered], ...], Triggered]:
    """Reads a statement as an ability of its own, which is told what the targets so far were."""
    outer, mentions, itself = s.targets, s.mentions, s.itself
    effect: Effect = statement.read(s)
    require(X not in effect.walk(stop_at=Card) or s.is_spell, "X would be forgotten")
    names = {
        target: s.new_name(("them" if target.plural else "it") if target.objects else "that player")
        for target in outer
        if isinstance(target, Targeted)
    }
    keeps: tuple[tuple[Selector, Remembered], ...]
    keeps = tuple((target, name) for target, name in names.items() if target in effect.walk())
    # The move by which a fallen Aura is found is forgotten when the turn ends.
    auras = dict.fromkeys(node for node in effect.walk() if isinstance(node, FallenAura))
    keeps += tuple((aura, s.new_name("this card")) for aura in auras)
    kept: dict[Node, Node] = dict(keeps)
    s.targets, s.mentions, s.itself = outer, mentions, itself
    return keeps, Triggered(Rewriter(lambda node: kept.get(node, node))(effect), trigger)


meanings(
    "next_time",
    {
        "at the beginning of the next end step": BeginningOfNext("end", EACH_PLAYER),
        "at the beginning of your next end step": BeginningOfNext("end"),
        "at the beginning of your next upkeep": BeginningOfNext("upkeep"),
        "at the beginning of the next upkeep": BeginningOfNext("upkeep", EACH_PLAYER),
        "at end of combat": BeginningOfNext("end_combat", EACH_PLAYER),
    },
)


@rule("statement", "<next_time> , <&statement>")
def at_a_later_time(s: Scope, trigger: Trigger, statement: Phrase) -> Effect:
    effect = Later(*delayed(s, trigger, statement))
    # A later pronoun might stand for something of either time.
    s.mentions = ()
    return effect


@rule("clause", "<&plain_clause> <next_time>")
def later(s: Scope, clause: Phrase, trigger: Trigger) -> Effect:
    keeps, ability = delayed(s, trigger, clause)
    require(not targets_in(ability.effect), "it is unclear when the target is chosen")
    require(not isinstance(ability.effect, Steps), "it is unclear what the time belongs to")
    return Later(keeps, ability)


rule("sentences", "<sentence> . [<sentences>]")(lambda *_: None)


@rule("instructions", "<sentences>")
def instructions(s: Scope, _: None) -> Effect:
    effect, s.steps = steps(*s.steps), ()
    return effect


rule("spell_line", "[<ability_word>] <sentences>")(lambda *_: None)
