"""701.21: sacrificing, and what follows for the players who can't."""

from collections.abc import Callable
from dataclasses import replace

from server.cards.notation.effects.binding import Keeping
from server.cards.notation.effects.hand import Discard
from server.cards.notation.effects.sacrificing import ForThoseWhoCant, Sacrifice, SacrificeIt
from server.cards.notation.effects.sequencing import parts_of, steps
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import EACH_ONE, SACRIFICED, Players
from server.cards.oracle.grammar.effects.moves import counting, made, moved
from server.cards.oracle.grammar.objects.groups import Some
from server.cards.oracle.grammar.objects.kinds import all_of
from server.cards.oracle.grammar.sentences.clauses import by_player
from server.cards.oracle.grammar.sentences.sentences import take_back
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, named_player, require
from server.rules.core.model.parts import Effect


@rule("action", "sacrifice(s) <object>")
def sacrifice_it(s: Scope, thing: Referent) -> Effect:
    return moved(s, thing, SacrificeIt(thing.permanent, s.actor), "graveyard", "sacrificed")


@rule("action", "sacrifice(s) <some> [of (their|your) choice]")
def sacrifice_some(s: Scope, some: Some) -> Effect:
    require(some.group.zone == "battlefield", "it is no permanent")
    effect = Sacrifice(some.group.filter(s), s.actor, some.number, some.up_to)
    kept = counting(s, made(s, effect, zone="graveyard", verb="sacrificed"), some.up_to)
    s.forget(s.mentions[-1])
    s.mention(Referent(SACRIFICED, None, some.group.nouns, "graveyard", some.number != 1))
    return kept


@rule("action", "sacrifice(s) <some> of their choice <suffixes>")
def sacrifice_narrowed(s: Scope, some: Some, suffixes: tuple[Filter, ...]) -> Effect:
    require(len(some.group.nouns - {"permanent"}) == 1, "it is unclear what a suffix belongs to")
    return sacrifice_some(s, some._replace(group=replace(some.group, plain=all_of(some.group.plain, *suffixes))))


@rule("sentence", "for each <:opponent|player> who can't , <&statement>")
def for_each_who_cant(s: Scope, noun: str, statement: Phrase) -> None:
    _when_unable(s, noun, lambda: statement.read(s))


@rule("sentence", "each <:opponent|player> who can't <&actions>")
def each_who_cant(s: Scope, noun: str, actions: Phrase) -> None:
    _when_unable(s, noun, lambda: by_player(s, named_player(EACH_ONE), lambda: actions.read(s)))


def _when_unable(s: Scope, noun: str, read: Callable[[], Effect]) -> None:
    *before, demand = parts_of(take_back(s))
    demand = demand.effect if isinstance(demand, Keeping) else demand
    if not isinstance(demand, Discard | Sacrifice) or not isinstance(demand.who, Players) or demand.who.noun != noun:
        raise Unreadable("it is unclear what they can't do")
    require(isinstance(demand, Sacrifice) or demand.filter is None, "it depends on hidden cards")
    mentions, targets = s.mentions, s.targets
    s.mention(named_player(EACH_ONE))
    otherwise = read()
    at_once = any(isinstance(node, Effect) and node.simultaneous for node in otherwise.walk())
    whole = otherwise.effect if isinstance(otherwise, Keeping) else otherwise
    together = isinstance(whole, Discard | Sacrifice) and whole.who is EACH_ONE
    require(s.targets == targets and (together or not at_once), "the players would have to act at once")
    s.mentions = mentions
    s.steps += (steps(*before, ForThoseWhoCant(demand, otherwise)),)
