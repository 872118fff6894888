"""614.1a: "if EVENT, OUTCOME", as a static ability or for a time. An `outcome` is a function of its event."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from typing import Final

from msgspec.structs import replace

from server.cards.notation.effects.binding import DefinedX, Keeping, Picked, Picking
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.library_position import PutInLibrary
from server.cards.notation.effects.moves import Put, ShuffleIn
from server.cards.notation.effects.optional import May, MayPay
from server.cards.notation.effects.sequencing import parts_of, steps
from server.cards.notation.objects.damage_sources import ChosenSource, TheSource, ToBeChosen
from server.cards.notation.objects.filters import THIS
from server.cards.notation.objects.qualities import TOKEN
from server.cards.notation.objects.references import THE_AFFECTED, YOU, ControllerOf, Host, OwnerOf, Remembered
from server.cards.notation.replacements.damage import Redirect, WhichDamage
from server.cards.notation.replacements.for_a_time import ReplaceFor
from server.cards.notation.replacements.instead import Instead, Reroute, ThisInstead
from server.cards.notation.replacements.regeneration import Regenerate
from server.cards.notation.replacements.tokens import WouldCreate
from server.cards.notation.replacements.would import (
    ITS_OBJECT,
    ITS_PLAYER,
    ITS_SOURCE,
    Would,
    WouldGetCounters,
    WouldMove,
)
from server.cards.notation.values.amounts import THAT_MUCH, X
from server.cards.oracle.grammar.effects.optional import may
from server.cards.oracle.grammar.objects.players import THE_CONTROLLER
from server.cards.oracle.grammar.replacements.would import Expected, that_would_leave
from server.cards.oracle.grammar.sentences.sentences import instruct
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule, same
from server.cards.oracle.parser.rewriting import Rewriter, swapping
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, named, require
from server.rules.core.model.abilities import Ability, Replacement
from server.rules.core.model.card import Card
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Amount, Effect, Number, Target
from server.rules.effects.durations import Duration

# It also gets the sentences that follow, if they are part of it.
Outcome = Callable[[Scope, Expected, Phrase | None], Replacement]
_OF_THE_EVENT: Final = (ITS_OBJECT.name, ITS_PLAYER.name, ITS_SOURCE.name)
# The zone of this mention keeps it from being taken for an object.
PREVENTION: Final = named(ITS_OBJECT, "prevention", zone="command", by_pronoun=False)


def is_of(expected: Expected, kind: type[Would]) -> bool:
    return any(isinstance(each, kind) for each in expected.event.walk())


@contextmanager
def at_the_event(s: Scope, about: tuple[Referent, ...], that_much: Number | None) -> Iterator[Scope]:
    """For words that apply only when the event comes, and that know nothing of the steps around them."""
    inner = copy(s)
    inner.mentions += about
    inner.steps, inner.paragraph_begins, inner.that_much, inner.until, inner.dealer = (), 0, that_much, None, None
    yield inner
    require(not inner.picks and inner.zone == s.zone, "a choice is never made")
    s.names, s.targets = inner.names, inner.targets


def replacement(s: Scope, expected: Expected, outcome: Outcome, more: Phrase | None = None) -> Replacement:
    has_amount = expected.stuff.endswith(("cards", "life", "damage", "counters", "tokens"))
    with at_the_event(s, expected.about, THAT_MUCH if has_amount else None) as inner:
        return outcome(inner, expected, more)


def _elsewhere(effect: Effect, subject: Referent) -> Reroute | None:
    name, core = (effect.name, effect.effect) if isinstance(effect, Keeping) else ("", effect)
    if getattr(core, "subject", None) is not subject.current:
        return None
    if isinstance(core, Put) and core.zone != "battlefield":
        return Reroute(core.zone, core.counter, core.counters, name=name)
    if isinstance(core, PutInLibrary) and len(core.depths) == 1:
        return Reroute("library", depth=core.depths[0])
    return Reroute("library", shuffles=True) if isinstance(core, ShuffleIn) else None


def _instead(s: Scope, expected: Expected, *, prevents: bool = False, optional: bool = False) -> Instead:
    """Of the steps that have been read."""
    parts = [part for step in s.steps for part in parts_of(step)]
    if len(parts) == 1 and type(may := parts[0]) is May and may.who is YOU and not (prevents or optional):
        assert isinstance(may, May)
        require(may.otherwise is None, "it is unclear what happens if it is declined")
        optional, parts = True, [*parts_of(may.effect), *([may.then] if may.then else ())]
    require(prevents or not parts or not isinstance(parts[0], May | MayPay), 'it is unclear what "may" covers')
    subject, elsewhere = expected.subject, None
    if subject is not None and parts and (elsewhere := _elsewhere(parts[0], subject)):
        del parts[0]
    effect = steps(*parts) if parts else None
    nodes = list(effect.walk(stop_at=Ability)) if effect else []
    dealers = (each.by for each in nodes if isinstance(each, DealDamage))
    require(ITS_SOURCE not in dealers, "it would no longer be the same damage")
    require(not any(isinstance(each, Regenerate) for each in nodes), "it would be too late for a shield")
    if subject is not None:
        moves_it = any(isinstance(each, Keeping) and _elsewhere(each, subject) for each in nodes)
        require(not moves_it, "it would have left by then")
        may_be_a_spell = any(isinstance(each, WouldMove) and not each.origins for each in expected.event.walk())
        require(elsewhere or not may_be_a_spell, "a spell would stay on the stack")
        require(not optional or subject.zone == "battlefield", "the question would tell of a hidden card")
    if elsewhere and not any(isinstance(each, Remembered) and each.name == elsewhere.name for each in nodes):
        elsewhere = replace(elsewhere, name="")
    require(
        not is_of(expected, WouldCreate) or getattr(expected.event, "filter", None) is TOKEN, "some tokens are left"
    )
    require(not is_of(expected, WouldGetCounters), "a permanent that is entering cannot be acted on")
    kind = ThisInstead if any(getattr(each, "filter", None) is THIS for each in expected.event.walk()) else Instead
    return kind(expected.event, effect, elsewhere, prevents, optional)


def acting_so(statement: Phrase | None, *, prevents: bool = False, optional: bool = False, skips: str = "") -> Outcome:
    def outcome(s: Scope, expected: Expected, more: Phrase | None) -> Replacement:
        require(not prevents or expected.stuff == "damage", "there is no damage to prevent")
        require(skips in ("", expected.stuff), "there is no such thing to skip")
        s.mentions += (PREVENTION,) * prevents
        if statement is not None:
            instruct(s, statement.read(s))
        if more is not None:
            require(not optional, 'it is unclear what "may" covers')
            more.read(s)
        return _instead(s, expected, prevents=prevents, optional=optional)

    return outcome


rule("outcome", "instead <&statement>", "<&statement> instead", weak=True)(lambda _, does: acting_so(does))
rule("outcome", "<&statement> instead of putting it anywhere else")(lambda _, does: acting_so(does))
rule("may_instead", "you may instead <&actions>")(lambda s, actions: may(s, THE_CONTROLLER, actions))
rule("outcome", "<&may_instead>")(lambda _, does: acting_so(does))
rule("outcome", "prevent that damage [(and|,|, then) <&statement>]")(lambda _, does: acting_so(does, prevents=True))
same("skipping", "skip(s) that <:draw|turn|step>", "gain(s) no <:life>")
rule("outcome", "instead [you|that player] <skipping> [and <&statement>]")(
    lambda _, it, does: acting_so(does, skips=it)
)
rule("outcome", "[you|that player] <skipping> instead")(lambda _, it: acting_so(None, skips=it))
rule("outcome", "(you may <skipping> instead|instead you may <skipping>) [. if you do , <&statement>]")(
    lambda _, it, does: acting_so(does, optional=True, skips=it)
)


@rule("outcome", "reveal <&single> and <&statement> instead")
def revealing(_: Scope, card: Phrase, statement: Phrase) -> Outcome:
    def outcome(s: Scope, expected: Expected, more: Phrase | None) -> Replacement:
        require(card.read(s) is expected.subject, "it reveals something else")
        ability = acting_so(statement)(s, expected, more)
        if not isinstance(ability, Instead) or ability.elsewhere is None or not ability.elsewhere.shuffles:
            raise Unreadable("it is not shuffled away")
        return replace(ability, elsewhere=replace(ability.elsewhere, reveals=True))

    return outcome


rule("sequel", "<sentence> [. <sequel>]")(lambda *_: None)


@rule("static", "if <would> , <outcome> [. <&sequel>]")
def always(s: Scope, expected: Expected, outcome: Outcome, more: Phrase | None) -> tuple[Ability, ...]:
    return standing((replacement(s, expected, outcome, more),))


def standing(abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    unchosen = any(isinstance(node, ToBeChosen) for each in abilities for node in each.walk())
    require(not unchosen, "a choice is never made")
    return abilities


def for_a_while(s: Scope, ability: Ability, until: Duration) -> Effect:
    """Particular objects and X are fixed as it begins. A description covers whatever fits it later (611.2c)."""
    require(ability.slots, "it works only on its own card")
    events = (each for each in ability.children() if isinstance(each, Would))
    varying = (each for event in events for each in event.walk(stop_at=Target) if each is not THAT_MUCH)
    require(not any(isinstance(each, ControllerOf | OwnerOf | Amount) for each in varying), "it may change meanwhile")
    nodes = list(ability.walk(stop_at=Card))
    own = {*_OF_THE_EVENT, *(each.name for each in nodes if isinstance(each, Keeping | Reroute))}
    own |= {each.picked.name for each in nodes if isinstance(each, Picking)}
    fixed = dict.fromkeys(
        each
        for each in _outermost(ability)
        if isinstance(each, Target | Host) or (isinstance(each, Picked | Remembered) and each.name not in own)
    )
    require(len(fixed) <= 2, "too much would have to be remembered")
    keeps = tuple(zip(fixed, map(s.new_name, ("the one chosen", "the other one")), strict=False))
    names: dict[Node, Node] = {**dict(keeps), X: DefinedX("announced X", X)}
    return ReplaceFor(keeps, _swapped(ability, names), until)


def _outermost(node: Node) -> Iterator[Node]:
    """What a target is described by, and what a nested ability remembers, are their own business."""
    for child in node.children():
        yield child
        if not isinstance(child, Target | Ability | Card):
            yield from _outermost(child)


def _swapped(ability: Ability, names: dict[Node, Node]) -> Ability:
    # Targets go first, since one that has X in its description would be rebuilt.
    without_targets = Rewriter(lambda node: names.get(node, node) if node is not X else node)(ability)
    return swapping(X, names[X])(without_targets)


def _lasting(s: Scope, expected: Expected, outcome: Outcome, until: Duration, *, once: bool = False) -> Effect:
    ability, subject = replacement(s, expected, outcome), expected.subject
    if once:
        if not isinstance(ability, Instead | Redirect):
            raise Unreadable("it cannot be used up")
        by = next((each.by for each in expected.event.walk() if isinstance(each, WhichDamage)), None)
        require(by is None or isinstance(by, ChosenSource | TheSource), "several sources may deal damage at once")
        require(subject is None or subject.known is not ITS_OBJECT, "several objects may move at once")
        ability = replace(ability, once=True)
    if subject is None or subject.known is ITS_OBJECT or not isinstance(ability, Instead) or ability.effect:
        require(until, "it needs a duration")
        return for_a_while(s, ability, until)
    # One that is about a single permanent ends with it.
    return Lasting(swapping(subject.now, THE_AFFECTED)(ability), until, subject.now, False)


@rule("statement", "if <would> <duration> , <outcome>")
@rule("clause", "if <would> <duration> , <outcome>", weak=True)
def for_a_time(s: Scope, expected: Expected, until: Duration, outcome: Outcome) -> Effect:
    return _lasting(s, expected, outcome, until)


rule("statement", "<duration> , if <would> , <outcome>")(lambda s, until, it, outcome: _lasting(s, it, outcome, until))
rule("statement", "the next time <would> <duration> , <outcome>")(
    lambda s, expected, until, outcome: _lasting(s, expected, outcome, until, once=True)
)


@rule("statement", "if <single> would leave the battlefield , <outcome>")
def from_now_on(s: Scope, thing: Referent, outcome: Outcome) -> Effect:
    return _lasting(s, that_would_leave(s, thing, None), outcome, "")
