"""Groups that go by what was done before: the cards exiled with it, some of "those", and what convoked it."""

import dataclasses

from server.cards.notation.effects.binding import Picked, Picking
from server.cards.notation.effects.exile import ExiledWithThis
from server.cards.notation.effects.piles import LookAt, StillExiled, Within
from server.cards.notation.effects.sequencing import If
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CARD
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.linked_groups import Attacked, ControllerControls, Convoked, ThisEmblem
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import SELF
from server.cards.notation.values.amounts import Count
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.whereabouts import StillThere
from server.cards.oracle.grammar.effects.exile import exile_until
from server.cards.oracle.grammar.effects.hand import whole_zone
from server.cards.oracle.grammar.effects.moves import choosing
from server.cards.oracle.grammar.effects.piles import some_of_pile
from server.cards.oracle.grammar.objects.groups import Group, Some
from server.cards.oracle.grammar.objects.kinds import Noun, all_of
from server.cards.oracle.grammar.objects.objects import the_same
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.grammar.objects.suffixes import in_passing
from server.cards.oracle.grammar.replacements.would import hurt_this_way
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule, same
from server.cards.oracle.parser.scope import Referent, Scope, named, require
from server.rules.core.model.parts import Condition, Effect


@rule("exiled_cards", "<group> <exiled_with_this>")
def exiled_cards(s: Scope, group: Group, _: None = None) -> Each:
    require(group.zone is None and not group.other, "they are no cards")
    require(not s.granted and not s.is_spell, "no ability is linked to it")
    return StillExiled(group.plain, "exile", these=ExiledWithThis())


same("public_group", "<exiled_cards>")
rule("term", "the number of <exiled_cards>")(lambda _, cards: Count(cards))
rule("countable", "<exiled_cards>")(lambda _, cards: Count(cards))
rule("fact", "there (is|are) <quantity> <exiled_with_this>", "<quantity> (is|are) <exiled_with_this>")(
    lambda s, quantity, _: Compares(Count(exiled_cards(s, quantity.group)), quantity.limit)
)
rule("fact", "there are <exiled_cards>")(lambda _, cards: Compares(Count(cards), Limit(">=", 1)))


@rule("object", "each of those <noun> <suffixes>", weak=True)
def some_of_those(s: Scope, noun: Noun, suffixes: tuple[Filter, ...]) -> Referent:
    things = the_same(s, s.that(noun.word, plural=True))
    some = Within(all_of(noun.filter, *suffixes), these=things.permanent)
    return s.mention(named(some, *things.nouns, plural=True))


@rule("suffix", "that convoked <&single>")
def convoked(s: Scope, phrase: Phrase) -> Filter:
    require(in_passing(s, phrase).known is SELF and not s.granted, "it asks about another spell")
    return Convoked()


@rule("suffix", "whose controller controls <a_group>")
def whose_controller_controls(s: Scope, group: Group) -> Filter:
    require(group.zone == "battlefield" and not group.other, "only permanents are controlled")
    return ControllerControls(group.plain)


@rule("recipient", "the player or planeswalker (it's|<&single> is) attacking")
def what_it_attacks(s: Scope, phrase: Phrase | None = None) -> Referent:
    attacker = s.pronoun() if phrase is None else in_passing(s, phrase)
    require("creature" in attacker.nouns and attacker.zone == "battlefield", "it attacks nothing")
    return named(Attacked(attacker.known), "player", "permanent", "planeswalker")


@rule("dealer", "this emblem")
def this_emblem(s: Scope) -> Referent:
    require(s.granted, "it is no emblem")
    return named(ThisEmblem(), "emblem", zone="command")


@rule("from_pile", "<some> <of_the_pile> <suffixes>", weak=True)
def narrowed_afterwards(s: Scope, some: Some, how: str, suffixes: tuple[Filter, ...]) -> Referent:
    group = dataclasses.replace(some.group, plain=all_of(some.group.plain, *suffixes))
    return some_of_pile(s, some._replace(group=group), how)


@rule("action", "exile(s) <from_pile> until <self> leaves the battlefield", weak=True)
def exile_one_until(s: Scope, cards: Referent, itself: Referent) -> Effect:
    return choosing(s, exile_until(s, cards, itself), "exile")


rule("whole_zone", "all the cards from <zone_owner> <:graveyard>")(whole_zone)


@rule("action", "look at a card at random in <player's> hand", weak=True)
def glimpse(s: Scope, whose: Referent) -> Effect:
    card = Picked(s.new_name("").name, Each(CARD, "hand", one(whose)), at_random=True)
    return Picking(card, LookAt(card, s.actor))


@rule("sentence", "if you (don't|didn't) put <&that> (onto the battlefield|into your hand) , <&statement>", weak=True)
def if_it_stayed(s: Scope, phrase: Phrase, statement: Phrase) -> None:
    with s.before_moves(len(s.steps) - 1):
        card = phrase.read(s)
        effect = statement.read(s)
    require(card.zone in ("library", "graveyard") and not isinstance(card.current, Picked), "nothing was to be put")
    s.steps += (If(StillThere(card.now, card.zone or "library"), effect),)


@rule("fact", "<a_group> is dealt damage this way", weak=True)
def was_damaged(s: Scope, group: Group) -> Condition:
    return Compares(Count(Each(hurt_this_way(s, group))), Limit(">=", 1))
