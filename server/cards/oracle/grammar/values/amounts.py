"""`term` is a number that the game gives, and `countable` what can follow "for each"."""

from dataclasses import replace
from typing import Final

from server.cards.notation.objects.filters import ATTACKED_THIS_TURN, CARD, ControlledBy
from server.cards.notation.objects.qualities import Besides
from server.cards.notation.values.amounts import Count, CountersOn, HandSize, LifeOf, ManaValueOf, PowerOf, ToughnessOf
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.objects import blur
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Number, Target

_MEASURES: Final = {"power": PowerOf, "toughness": ToughnessOf, "mana value": ManaValueOf}


@rule("term", "<&object's> <:power|toughness|mana value>")
def measure_of_its(s: Scope, phrase: Phrase, measure: str) -> Number:
    """After "if its power is greater than this creature's power", the next "its" could be either."""
    latest = s.latest
    thing: Referent = phrase.read(s)
    number = measure_of(s, thing, measure)
    if thing is s.itself and latest not in (None, thing):
        blur(s)
    return number


def measure_of(s: Scope, thing: Referent, measure: str) -> Number:
    require(not thing.plural, "several objects have no one number")
    others = any(each is not thing and not each.is_player for each in s.mentions)
    measurable = "creature" in thing.nouns or "Vehicle" in thing.nouns
    require(thing is not s.itself or measurable or not others, '"its" may stand for something named before')
    card = thing.before
    if measure == "mana value" and card and card.zone == "graveyard" and isinstance(card.current, Target):
        # That of the card, whatever it entered as and even if it did not enter.
        return ManaValueOf(card.known)
    return _MEASURES[measure](thing.known)


rule("term", "the <:power|toughness|mana value> of <object>")(lambda s, measure, thing: measure_of(s, thing, measure))
rule("term", "<player's> life total")(lambda _, who: LifeOf(one(who)))


@rule("term", "the number of <group>")
@rule("countable", "<group>")
def counting(s: Scope, group: Group) -> Number:
    """What was counted can be "those creatures" in the next sentence, unless something else already is."""
    number = number_of(s, group)
    if isinstance(number, Count) and group.zone == "battlefield" and not any(each.plural for each in s.mentions):
        s.mentions = (replace(group.referent(number.group, plural=True), by_pronoun=False), *s.mentions)
    return number


def number_of(s: Scope, group: Group) -> Number:
    among = group.each(s)
    each_its_own = any(isinstance(node, Besides) and node.these.plural for node in among.walk())
    require(not each_its_own, '"other" may leave out a different object for each')
    still_here = any(isinstance(node, ControlledBy) for node in among.walk())
    require(still_here or ATTACKED_THIS_TURN not in among.walk(), "those that have left would not be counted")
    if among.zone == "hand":
        require(among.filter is CARD, "it counts hidden cards")
        return HandSize(among.whose)
    require(among.zone != "library" or among.filter is CARD, "it counts hidden cards")
    return Count(among)


@rule("term", "the number of <counter> counters on <object>")
@rule("countable", "<counter> counter on <object>")
def counters_on(s: Scope, counter: str, thing: Referent) -> Number:
    require(not thing.plural, "several objects have no one number")
    return CountersOn(thing.known, counter)


# 306.5c
rule("term", "<self> 's loyalty")(lambda _, itself: CountersOn(itself.known, "loyalty"))
