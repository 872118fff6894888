"""701.23: searching a library."""

import dataclasses

from msgspec.structs import astuple

from events.values import Zone
from server.cards.notation.effects.choices.search import Find, FindIn, SearchedTheLibrary, WasIn
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.sequencing import OneOf
from server.cards.notation.objects.filters import CARD
from server.cards.notation.objects.groups import ANY_NUMBER
from server.cards.notation.values.amounts import Count
from server.cards.notation.values.this_way import ThisWay
from server.cards.oracle.grammar.effects.choices.together import Joint, one_of_each
from server.cards.oracle.grammar.effects.moves import Destination, counting
from server.cards.oracle.grammar.effects.piles import pile_of
from server.cards.oracle.grammar.objects.groups import Group, Some
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.grammar.sentences.sentences import defining_x_midway, has_done
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import listing, meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Condition, Effect, Number

rule("sought", "<some>")(lambda _, some: Joint(some))
same("sought", "<joint>")
rule("sought", "<one_and_one>")(lambda _, groups: one_of_each(groups))
meanings("sought", {"any card": Joint(Some(Group(CARD, frozenset({"card"}), plural=False, zone=None)))})


def _either(first: Group, second: Group) -> Group:
    require(first.zone is second.zone is None and not second.other, "it is no card")
    return dataclasses.replace(first, plain=first.plain | second.plain, nouns=first.nouns & second.nouns)


rule("sought", "<a_group> or <a_group>")(lambda _, first, second: Joint(Some(_either(first, second))))


@rule("sought", "<some> and/or <group>")
def mixed_cards(s: Scope, some: Some, others: Group) -> Joint:
    require(some.group.plural and others.plural, "numbers disagree")
    return Joint(some._replace(group=_either(some.group, others)))


def _find(s: Scope, whose: Referent, sought: Joint) -> Find:
    (group, count, up_to), jointly = sought
    require(group.zone is None and not group.other, "it is no card")
    # 701.23b, 701.23d
    return Find(group.plain, count, group.plain is CARD and not (up_to or jointly), s.actor, one(whose), jointly)


def _finding(s: Scope, effect: Find, group: Group) -> Effect:
    kept = pile_of(s, effect, "library", plural=effect.count != 1, seen=False)
    found = s.mentions[-1]
    s.update(found, dataclasses.replace(found, nouns=group.nouns))
    return counting(s, kept, effect.count == ANY_NUMBER and s.that_much is None)


@rule("action", "(search|searches) <player's> library for <sought>")
def search(s: Scope, whose: Referent, sought: Joint) -> Effect:
    return _finding(s, _find(s, whose, sought), sought.some.group)


same("searchable", "<:library|graveyard|hand>")
listing("zones_and", "searchable", "and")
listing("zones_or", "searchable", "and/or")
rule("searched", "<zones_and>")(lambda _, zones: (zones, False))
rule("searched", "<zones_or>")(lambda _, zones: (zones, True))
meanings("searched", {"graveyard , hand and/or library": (("graveyard", "hand", "library"), True)})
Searched = tuple[tuple[Zone, ...], bool]


@rule("action", "(search|searches) <player's> <searched> for <sought>")
def search_zones(s: Scope, whose: Referent, searched: Searched, sought: Joint, every: bool = False) -> Effect:
    (zones, any_of_them), plain = searched, _find(s, whose, sought)
    require("library" in zones, "no library is searched")
    bound_to = not (any_of_them or plain.must or sought.some.up_to)
    require(not bound_to, "a card in the graveyard would have to be found")
    effect = FindIn(*astuple(plain), zones=zones, any_of_them=any_of_them, every=every)
    return _finding(s, effect, sought.some.group)


@rule("action", "(search|searches) <player's> <searched> for all <group>")
def search_for_all(s: Scope, whose: Referent, searched: Searched, group: Group) -> Effect:
    require(group.plain is not CARD, "they would all have to be found")
    return search_zones(s, whose, searched, Joint(Some(group, ANY_NUMBER, True)), every=True)


@rule("fact", "(you|they) (search|searched) (your|their) library this way")
def searched_the_library(s: Scope) -> Condition:
    require(has_done(s, FindIn), "nothing was searched")
    return SearchedTheLibrary()


@rule("countable", "card exiled from their hand this way")
def exiled_from_hand(s: Scope) -> Number:
    notes = [each for each in s.mentions if each.nouns >= {"exiled this way", "from library"}]
    require(len(notes) == 1 and has_done(s, FindIn), 'it is unclear what "this way" stands for')
    return Count(ThisWay(CARD & WasIn("hand"), these=notes[0].now, verb="exiled", as_they_were=True))


@rule("destination", "into your hand or graveyard")
def hand_or_graveyard(_: Scope) -> Destination:
    def send(s: Scope, card: Referent) -> Effect:
        require(not card.plural and not s.picks, "each card would need a choice of its own")
        s.update(card, dataclasses.replace(card, current=None))
        return OneOf((Put(card.within("library"), "hand"), Put(card.now, "graveyard")), s.actor)

    return send


@rule("statement", "<clauses> <&where> , <&clauses>", weak=True)
def defining_x_in_passing(s: Scope, effect: Effect, where: Phrase, rest: Phrase) -> Effect:
    """What X is defined by is not what "them" goes on to mean."""
    before = s.mentions
    defined, s.mentions = where.read(s), before
    return defining_x_midway(s, effect, defined, rest.read(s))


rule("that", "the card")(lambda s: s.that("card"))


@rule("sought", "<a_group> , <a_group> , or <a_group>")
def one_of_three(s: Scope, first: Group, second: Group, third: Group) -> Joint:
    return Joint(Some(_either(_either(first, second), third)))


rule("sought", "a number of <group> equal to <amount>", weak=True)(lambda _, group, count: Joint(Some(group, count)))
