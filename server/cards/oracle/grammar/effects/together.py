"""Moves that take in more than one thing at once."""

from msgspec.structs import replace

from server.cards.notation.effects.binding import Keeping, Naming, Picking
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.together import EachPuts, NamedLike
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import EACH_ONE, Together
from server.cards.oracle.grammar.objects.groups import Head
from server.cards.oracle.grammar.objects.kinds import Noun
from server.cards.oracle.grammar.sentences.clauses import is_third_person, with_picks
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, named, named_player, require
from server.rules.core.model.parts import Effect


@rule("plain_clause", "<players> <&action>", weak=True)
def each_puts(s: Scope, who: Referent, action: Phrase) -> Effect:
    require(is_third_person(action), "a verb does not agree with its subject")
    each, targets = s.mention(named_player(EACH_ONE)), s.targets
    with s.acting(EACH_ONE):
        effect = with_picks(s, action.read(s))
    s.forget(each)
    choice = None
    if isinstance(effect, Picking):
        choice, effect = replace(effect, effect=Naming(effect.picked)), effect.effect
    if not isinstance(effect, Keeping) or not isinstance(effect.effect, Put) or s.targets != targets:
        raise Unreadable("the players would have to act at once")
    return EachPuts(who.known, effect.effect, choice)


@rule("movable", "<targets> and all other <head> with the same name as that <noun>")
def with_namesakes(s: Scope, thing: Referent, head: Head, noun: Noun) -> Referent:
    group = head.group
    require(s.that(noun.word) is thing and group.plural and group.zone == "battlefield", "it is no one permanent")
    both = Together((thing.permanent, Each(group.plain & NamedLike(thing.known))))
    return s.mention(named(both, *group.nouns, plural=True))
