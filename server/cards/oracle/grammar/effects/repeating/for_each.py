"""608.2f: "for each X, ACTION"."""

import dataclasses
from typing import Final

from msgspec.structs import replace

from events.values import HIDDEN_ZONES
from server.cards.notation.effects.binding import DefinedX, Defining, Keeping, Picking
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.damage import DealDamage, Fight
from server.cards.notation.effects.faces.token_copies import CreateCopy
from server.cards.notation.effects.lasting import Modify
from server.cards.notation.effects.library_position import PutInLibrary
from server.cards.notation.effects.life import GainsLife
from server.cards.notation.effects.moves import Destroy, Put
from server.cards.notation.effects.repeating.for_each import (
    ForEach,
    OneForEachPlayer,
    OneMoreOfEachKind,
    Repeat,
    SeatFromYou,
    action_of,
)
from server.cards.notation.effects.sacrificing import Sacrifice, SacrificeIt
from server.cards.notation.effects.sequencing import MakesMoves, parts_of, steps
from server.cards.notation.effects.stack import CounterIt
from server.cards.notation.effects.tapping import Tap
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.filters import PERMANENT
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import EACH_PLAYER, OPPONENTS, Remembered
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.statics.stats import Boost
from server.cards.notation.values.amounts import Count, times
from server.cards.notation.values.players import HowManyPlayers
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.objects import blur
from server.cards.oracle.grammar.sentences.clauses import core_of, scale
from server.cards.oracle.grammar.values.this_way import Deed, this_way
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.rewriting import swapping
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, named_player, require
from server.rules.core.ceilings import MOST_SEATS
from server.rules.core.model.abilities import Ability
from server.rules.core.model.parts import Effect, Number, Target

# Several of these would have to be one event, which taking them in turn is not.
_AT_ONCE: Final = (Put, PutInLibrary, Destroy, Sacrifice, SacrificeIt, MakesMoves, CreateCopy, DealDamage, Fight)


def _does_any(effect: Effect, *kinds: type[Effect]) -> bool:
    return any(isinstance(each, kinds) for each in effect.walk(stop_at=Ability))


def _multiplies(effect: Effect) -> bool:
    core = core_of(effect)
    return bool(core.scales) and isinstance(getattr(core, core.scales), int) and not _does_any(effect, Picking)


def _as_several(thing: Referent) -> Referent:
    """What one pass would make is "them"."""
    if thing.moved_in is None or not isinstance(thing.current, Remembered):
        return thing
    them = replace(thing.current, phrase="them")
    return dataclasses.replace(thing, known=them, current=them, plural=True)


def repeated(s: Scope, count: Number, clauses: Phrase) -> Effect:
    before, targets = s.mentions, s.targets
    # A pronoun inside could stand for each of the things that are counted.
    s.mentions = tuple(each for each in before if each.is_player or "permanent" in each.nouns)
    blur(s)
    hidden = s.mentions
    effect: Effect = clauses.read(s)
    require(s.targets == targets, "each would need its own target")
    s.mentions = (*before, *(each for each in s.mentions if each not in hidden and each not in before))
    parts = parts_of(effect)
    if len(parts) == 1 and _multiplies(effect):
        s.mentions = tuple(each if each in before else _as_several(each) for each in s.mentions)
        return scale(s, effect, count)
    s.mentions = before
    if all(map(_multiplies, parts)):
        fixed = DefinedX(s.new_name("X").name, count)
        return Defining(steps(*(scale(s, part, fixed) for part in parts)), fixed)
    if isinstance(effect, Modify) and all(type(each) is Boost for each in effect.effect.modifications):
        (boost,) = effect.effect.modifications
        assert isinstance(boost, Boost)
        return swapping(boost, Boost(times(boost.power, count), times(boost.toughness, count)))(effect)
    require(not _does_any(effect, *_AT_ONCE, GainsLife, AddCounters), "it would have to happen at once")
    return Repeat(count, effect)


@rule("statement", "for each <&countable> , <&clauses>", weak=True)
def for_each_counted(s: Scope, countable: Phrase, clauses: Phrase) -> Effect:
    before = s.mentions
    count = countable.read(s)
    require(not _points_back(clauses) or not isinstance(count, Count), "it may be about each of them")
    s.mentions = tuple(each for each in s.mentions if each in before or not each.plural)
    return repeated(s, count, clauses)


def _points_back(phrase: Phrase) -> bool:
    if phrase.rule.symbol in ("that", "object's") and phrase.first_word in ("it", "its", "that", "the"):
        return True
    inner = (each for each in phrase.children if isinstance(each, Phrase) and each.rule.symbol != "quoted")
    return any(map(_points_back, inner))


@rule("each_one", "<group>")
def each_that_fits(s: Scope, group: Group) -> Referent:
    require(not group.plural and group.zone not in HIDDEN_ZONES, "they are not all known")
    return group.referent(group.each(s), plural=True)


@rule("each_one", "<group> <done> this way")
def each_done(s: Scope, group: Group, deed: Deed) -> Referent:
    """They can be asked about, as they were."""
    require(not group.plural and deed.verb != "revealed", "they are not all known")
    return Referent(this_way(s, group, deed), None, group.nouns, group.zone or "exile", plural=True)


same("each_one", "of <those>", "of <targets>")
meanings(
    "each_one", {"player": named_player(EACH_PLAYER, plural=True), "opponent": named_player(OPPONENTS, plural=True)}
)


@rule("statement", "for each <each_one> , <&clauses>")
def for_each_one(s: Scope, things: Referent, clauses: Phrase) -> Effect:
    require(things.plural and things.zone not in HIDDEN_ZONES, "they are not all known")
    before, targets = s.mentions, s.targets
    name = s.new_name("that player" if things.is_player else "it")
    one = s.mention(Referent(name, name if things.current is things.known else None, things.nouns, things.zone))
    effect: Effect = clauses.read(s)
    uses = sum(node is name for node in effect.walk())
    require(uses, "it is about none of them")
    require(s.targets == targets, "each would need its own target")
    action = action_of(effect)
    only_acted_on = isinstance(action, Put | Destroy | SacrificeIt | CounterIt | Tap | CreateCopy) and (
        [each for each in action.children() if name in each.walk()] == [name]
    )
    at_once = only_acted_on or isinstance(action, MakesMoves | DealDamage)
    require(at_once or not _does_any(action, *_AT_ONCE), "it would have to happen at once")
    whole: Effect = ForEach(things.known, name, effect, only_acted_on)
    made = s.latest if isinstance(effect, Keeping) and isinstance(action, CreateTokens | CreateCopy) else None
    s.forget(one)
    s.mentions = before
    if made is None or not isinstance(effect, Keeping):
        blur(s)
        return whole
    them = Remembered(effect.name, "them")
    s.mention(dataclasses.replace(made, known=them, current=them, plural=True))
    return Keeping(ForEach(things.known, name, effect.effect, only_acted_on), effect.name)


@rule("statement", "for each <:opponent|player> , <&plain_clause>")
def a_target_for_each(s: Scope, noun: str, clause: Phrase) -> Effect:
    name, earlier = s.new_name("that player"), len(s.targets)
    player = s.mention(named_player(name))
    effect: Effect = clause.read(s)
    s.forget(player)
    aimed, *others = s.targets[earlier:] or (None,)
    if not isinstance(aimed, Targeted) or others or not aimed.up_to or aimed.count != 1 or name not in aimed.walk():
        raise Unreadable("it has no one target for each player")
    core = core_of(effect)
    acted_on = [getattr(core, field, None) for field in ("subject", "to", "original")]
    uses = sum(each is aimed for each in effect.walk()), sum(each is name for each in effect.walk(stop_at=Target))
    require(aimed in acted_on and uses == (1, 0), "it would have to tell the players apart")
    places = range(noun == "opponent", MOST_SEATS)
    targets = tuple(swapping(name, SeatFromYou(each))(aimed) for each in places)
    things = OneForEachPlayer(targets, noun)
    s.mentions = tuple(
        _as_several(dataclasses.replace(each, plural=True)) if each.known is aimed else each for each in s.mentions
    )
    effect = s.rewrite(swapping(aimed, things), effect)
    s.targets = (*s.targets[:earlier], *targets)
    return effect


rule("statement", "for each <:opponent|player> , <&clauses>", weak=True)(
    lambda s, noun, clauses: repeated(s, HowManyPlayers(OPPONENTS if noun == "opponent" else EACH_PLAYER), clauses)
)


rule(
    "statement",
    "for each kind of counter on target permanent or player ,"
    " give that permanent or player another counter of that kind",
)(lambda s: OneMoreOfEachKind(s.target(Targeted(Each(PERMANENT), EACH_PLAYER))))
