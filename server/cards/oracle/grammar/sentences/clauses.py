"""`clauses`: who does what, joined by "and" and "then".

An `action` is a verb phrase, done by `scope.actor`. An `effect` is a whole clause whose subject is no player.
"""

from collections.abc import Callable, Iterator
from typing import Final

from msgspec.structs import replace

from server.cards.notation.effects.binding import DefinedX, Keeping, Later, Picked, Picking
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.lasting import Modify
from server.cards.notation.effects.moves import Destroy, Put
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.effects.sequencing import ForEachPlayer, If, OneOf, Steps, parts_of, steps
from server.cards.notation.effects.tapping import Tap, Untap
from server.cards.notation.objects.references import EACH_ONE, Host, WhoControl
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.values.amounts import AnnouncedX, times
from server.cards.notation.values.conditions import Untrue
from server.cards.notation.values.costs_paid import Paid
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.players import THE_CONTROLLER
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule, same
from server.cards.oracle.parser.rewriting import swapping
from server.cards.oracle.parser.scope import Referent, Scope, named_player, require
from server.rules.core.model.abilities import Ability
from server.rules.core.model.costs import CostPart
from server.rules.core.model.parts import Condition, Effect, Number, Selector, Target
from server.rules.effects.durations import Duration

_JOINS: Final = "<:and|, and|, then|then|,|, and then>"


def is_third_person(phrase: Phrase) -> bool:
    return phrase.first_word.endswith("s") and not phrase.first_word.endswith("ss")


_PICKED_TO: Final = {AddCounters: "counters", Destroy: "destroy", Tap: "tap", Untap: "untap"}


def with_picks(s: Scope, effect: Effect) -> Effect:
    """Makes the choices that the effect's objects need, just before it."""
    verb = _PICKED_TO.get(type(effect), "choose")
    for picked in reversed(s.picks):
        assert isinstance(picked, Picked | Effect)
        effect = Picking(picked, effect, verb) if isinstance(picked, Picked) else steps(picked, effect)
    s.picks = ()
    return effect


def join(s: Scope, first: Effect, how: str, rest: Effect) -> Effect:
    last, following = parts_of(first)[-1], parts_of(rest)[0]
    timeless = any(isinstance(each, Modify) and not each.until for each in last.walk(stop_at=Ability))
    timed = any(isinstance(each, Modify) and each.until for each in rest.walk(stop_at=Ability))
    require(not (timeless and timed), "it is unclear what a duration belongs to")
    if "then" not in how:
        require(not isinstance(following, If | Later), "it is unclear what a condition or a time belongs to")
        shared = s.scaled is core_of(parts_of(rest)[-1]) and core_of(last).scales and not _is_scaled(last)
        require(not shared, 'it is unclear what "for each" belongs to')
    return steps(first, rest)


def _act(s: Scope, action: Phrase, *, third_person: bool) -> Effect:
    require(is_third_person(action) == third_person, "a verb does not agree with its subject")
    with s.acting(s.actor):
        return with_picks(s, action.read(s))


rule("actions", "<&deed>")(lambda s, action: _act(s, action, third_person=is_third_person(action)))


@rule("actions", f"<&deed> {_JOINS} <&actions>")
def actions(s: Scope, action: Phrase, how: str, rest: Phrase) -> Effect:
    first = _act(s, action, third_person=is_third_person(rest))
    return join(s, first, how, rest.read(s))


@rule("actions", "<&deed> or <&deed>", weak=True)
def either(s: Scope, first: Phrase, second: Phrase) -> Effect:
    before = s.mentions
    one_way = _act(s, first, third_person=is_third_person(second))
    s.mentions = before
    other_way = _act(s, second, third_person=is_third_person(first))
    s.mentions = before
    return OneOf((one_way, other_way), s.actor)


def core_of(effect: Effect) -> Effect:
    return core_of(effect.effect) if isinstance(effect, Keeping | Picking) else effect


def _is_scaled(effect: Effect) -> bool:
    core = core_of(effect)
    return bool(core.scales) and not isinstance(getattr(core, core.scales), int | AnnouncedX | DefinedX)


def scale(s: Scope, effect: Effect, amount: Number) -> Effect:
    core = core_of(effect)
    require(core.scales and not _is_scaled(core), '"for each" has nothing to multiply')
    s.scaled = replace(core, **{core.scales: times(getattr(core, core.scales), amount)})
    return s.rewrite(swapping(core, s.scaled), effect)


same("deed", "<action>")
rule("deed", "<action> for each <countable>")(scale)


def by_player(s: Scope, who: Referent, build: Callable[[], Effect]) -> Effect:
    """Reads what a player does. Of several players, each does it."""
    if not who.plural:
        with s.acting(who.known):
            return build()
    each = s.mention(named_player(EACH_ONE))
    with s.acting(EACH_ONE):
        effect = build()
    s.forget(each)
    # What one of them moved or chose is not what they all did.
    s.mentions = tuple(each for each in s.mentions if each is s.itself or isinstance(each.current, Target | Host))
    return steps(*(_for_all(s, who.known, part) for part in parts_of(effect)))


def _for_all(s: Scope, who: Selector, effect: Effect) -> Effect:
    core = effect.effect if isinstance(effect, Keeping) else effect
    uses = sum(node is EACH_ONE for node in core.walk())
    if getattr(core, "who", None) is EACH_ONE and (uses == 1 or core.simultaneous):
        return replace(core, who=who)
    at_once = (node for node in core.walk(stop_at=Ability) if isinstance(node, Effect) and node.simultaneous)
    moves = (node for node in core.walk(stop_at=Ability) if isinstance(node, Picking | Put | SacrificeIt | CostPart))
    require(next(at_once, None) is None and next(moves, None) is None, "the players would have to act at once")
    return ForEachPlayer(who, core)


@rule("plain_clause", "<&actions>")
def order(s: Scope, actions: Phrase) -> Effect:
    require(not is_third_person(actions), "a verb has no subject")
    return by_player(s, THE_CONTROLLER, lambda: actions.read(s))


@rule("plain_clause", "<&player> <&actions>")
def player_does(s: Scope, subject: Phrase, actions: Phrase) -> Effect:
    who = subject.read(s)
    singular = subject.first_word not in ("you", "they") and not (who.plural and isinstance(who.known, Target))
    require(is_third_person(actions) == singular, "a verb does not agree with its subject")
    return by_player(s, who, lambda: actions.read(s))


@rule("statement", "<players> who controls <a_group> <&action>")
def those_who_control(s: Scope, among: Referent, group: Group, action: Phrase) -> Effect:
    require(group.zone == "battlefield" and is_third_person(action), "only permanents are controlled")
    who = named_player(WhoControl(among.known, group.filter(s)), plural=True)
    effect = by_player(s, who, lambda: with_picks(s, action.read(s)))
    require(not isinstance(effect, Steps), "who they are could change between the steps")
    return effect


rule("plain_clause", "<effect>")(with_picks)
rule("plain_clause", "<effect> for each <countable>")(lambda s, effect, amount: with_picks(s, scale(s, effect, amount)))
same("clause", "<plain_clause>")


def conditional(s: Scope, condition: Condition, effect: Effect, since: int) -> If:
    """`since` is how many targets there were before it. Those that depend on an optional cost need it (601.2c)."""
    if isinstance(condition, Paid):
        for target in s.targets[since:]:
            assert isinstance(target, Targeted)
            effect = s.rewrite(swapping(target, replace(target, only_if=condition)), effect)
    elif any(isinstance(each, Paid) for each in condition.walk()):
        require(len(s.targets) == since, "a target depends on an optional cost")
    return If(condition, effect)


@rule("clause", "<&plain_clause> <:if|unless> <&condition>")
def on_condition(s: Scope, clause: Phrase, word: str, condition: Phrase) -> Effect:
    since = len(s.targets)
    effect = clause.read(s)
    # The condition is checked first, so it is about the objects as they still are.
    with s.before_moves(len(s.steps)):
        holds = condition.read(s)
    require(not any(isinstance(each, Picked) for each in holds.walk()), "it asks about something not yet chosen")
    return replace(conditional(s, holds if word == "if" else Untrue(holds), effect, since), trailing=True)


@rule("clause", "<duration> , <&clauses>")
def for_a_time(s: Scope, until: Duration, clauses: Phrase) -> Effect:
    s.until = until
    effect: Effect = clauses.read(s)
    s.until = None
    lasting = [each for each in effect.walk(stop_at=Ability) if getattr(each, "until", None) == until]
    require(lasting, "a duration belongs to nothing")
    return effect


same("clauses", "<clause>", "<option>")


def _opening(phrase: Phrase) -> Iterator[Phrase]:
    """The phrase, and those within it that begin where it does."""
    yield phrase
    if phrase.children and isinstance(first := phrase.children[0], Phrase) and first.first_word == phrase.first_word:
        yield from _opening(first)


@rule("clauses", f"<&clause> {_JOINS} <&clauses>")
def joined(s: Scope, first: Phrase, how: str, rest: Phrase) -> Effect:
    several = any(each.rule.symbol in ("target_players", "pair") for each in _opening(first))
    require(not (several and any(each.rule.build is order for each in _opening(rest))), "the verb is theirs too")
    return join(s, first.read(s), how, rest.read(s))


def orders_in_a_row(phrase: Phrase) -> bool:
    """Whether it is "do this, then do that"."""
    opening = list(_opening(phrase))
    joins = (slot.constant or "" for each in opening if each.rule.build is actions for slot in each.rule.slots)
    return any(each.rule.build is order for each in opening) and any("then" in how for how in joins)
