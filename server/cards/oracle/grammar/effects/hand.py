"""121, 701.9: drawing and discarding, and taking cards from whole hands and graveyards."""

from dataclasses import replace

from events.values import Zone
from server.cards.notation.effects.hand import Discard, DrawCards, ShortOf
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.piles import Within
from server.cards.notation.effects.sequencing import OneOf
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CARD
from server.cards.notation.objects.groups import ANY_NUMBER, Each
from server.cards.notation.objects.qualities import OwnedBy
from server.cards.notation.objects.references import EACH_PLAYER, OPPONENTS, YOU, Together
from server.cards.notation.values.amounts import Count, HandSize, Plus
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.measures import Half
from server.cards.oracle.grammar.effects.moves import Destination, counting, made
from server.cards.oracle.grammar.effects.piles import discard_these, pick
from server.cards.oracle.grammar.objects.groups import Group, Some
from server.cards.oracle.grammar.objects.objects import picked, targets, together
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.grammar.sentences.sentences import later
from server.cards.oracle.parser.patterns import listing, meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, named, require
from server.rules.core.model.abilities import Ability, Triggered
from server.rules.core.model.parts import Effect, Number, Selector, Trigger

same("cards", "<count> card(s)", "(cards|a number of cards) equal to <amount>")
rule("action", "draw(s) <cards>")(lambda s, count: DrawCards(count, s.actor))


@rule("optional_draw", "<player> may draw up to <spelled> cards")
def up_to(s: Scope, who: Referent, most: int) -> Effect:
    player = one(who)
    return May(OneOf(tuple(DrawCards(count, player) for count in range(1, most + 1)), player), who=player)


same("option", "<optional_draw>")
# The number is picked only then.
rule("option", "<&optional_draw> <next_time>")(later)


def _discarding(s: Scope, effect: Discard) -> Effect:
    kept = made(s, effect, "card", zone="graveyard", plural=effect.count != 1, verb="discarded")
    return counting(s, kept, effect.up_to or effect.count == ANY_NUMBER)


@rule("action", "discard(s) <cards> [<:at random>]")
def discard(s: Scope, count: Number, at_random: str | None) -> Effect:
    return _discarding(s, Discard(count, s.actor, at_random=at_random is not None))


@rule("action", "discard(s) <some>")
def discard_some(s: Scope, some: Some) -> Effect:
    group, count, up_to = some
    require(group.zone is None and not group.other and (up_to or group.plain is not CARD), "it is no such discard")
    return _discarding(s, Discard(count, s.actor, filter=None if group.plain is CARD else group.plain, up_to=up_to))


@rule("action", "discard(s) [all the cards in] (your|their) hand")
def discard_hand(s: Scope) -> Effect:
    return _discarding(s, Discard(ANY_NUMBER, s.actor))


rule("action", "discard(s) (<single>|<those>|<from_pile>)")(discard_these)


rule("zone_owner", "<player's>", "<players> 's", "<target_players> '")(lambda _, who: who.known)
meanings("zone_owner", {"all": EACH_PLAYER, "(your opponents'|all opponents')": OPPONENTS})


@rule("whole_zone", "[(all|the) cards (from|in)] <zone_owner> <:hand>")
@rule("whole_zone", "<zone_owner> <:graveyard|graveyards>")
def whole_zone(s: Scope, whose: Selector, noun: str) -> Referent:
    zone: Zone = "hand" if noun == "hand" else "graveyard"
    return named(Each(CARD, zone, whose), "card", zone=zone, plural=True)


@rule("whole_zone", "<zone_owner> hand and graveyard")
def hand_and_graveyard(s: Scope, whose: Selector) -> Referent:
    return named(Within(CARD, "hand", these=_hand_and_graveyard(whose)), "card", zone="hand", plural=True)


def _hand_and_graveyard(whose: Selector) -> Selector:
    return Together((Each(CARD, "hand", whose), Each(CARD, "graveyard", whose)))


same("movable", "<whole_zone>")


@rule("movable", "<some> from your hand (or|and/or) graveyard")
def from_either(s: Scope, some: Some) -> Referent:
    require(s.actor is YOU, "it picks among hidden cards")
    return pick(s, some, _hand_and_graveyard(YOU), "hand")


@rule("movable", "<some> at random <place>")
def at_random(s: Scope, some: Some, place: tuple[Zone, Selector]) -> Referent:
    require(some.group.zone is None and not some.up_to, "it is no fixed number of cards")
    return picked(s, some._replace(group=replace(some.group, zone=place[0], whose=place[1])), "at random")


@rule("movable", "(<that>|<those>) from <zone>")
def if_still_in(s: Scope, cards: Referent, place: tuple[Zone, Selector]) -> Referent:
    zone, whose = place
    there = Within(CARD & OwnedBy(whose), zone, these=cards.within(zone))
    return s.update(cards, replace(cards, current=there))


rule("action", "draw(s) <count> additional card(s)")(lambda s, count: DrawCards(count, s.actor))
rule("cards", "<that_many> cards plus <spelled>")(lambda _, count, more: Plus(count, more))
rule("whole_zone", "all the cards (from|in) <zone_owner> <:hand|graveyard>", weak=True)(whole_zone)


@rule("movable", "<picked> and <whole_zone>")
def with_a_whole_zone(s: Scope, thing: Referent, cards: Referent) -> Referent:
    require(thing.zone == "battlefield" and cards.zone == "graveyard", "it picks among hidden cards")
    s.forget(thing)
    return named(Together((thing.now, cards.now)), zone="battlefield", plural=True)


@rule("cards", "half (<player's> <:library>|the cards in <player's> <:hand>) , rounded <:up|down>")
def half_of(s: Scope, whose: Referent, zone: Zone, way: str) -> Number:
    return Half(HandSize(one(whose)) if zone == "hand" else Count(Each(CARD, zone, one(whose))), way == "up")


rule("card_target", "[<:up to one>] target <group>")(lambda _, up_to, group: (up_to is not None, group))
listing("card_targets", "card_target", "and")


@rule("movable", "<card_targets>", weak=True)
def targets_in_one_graveyard(s: Scope, listed: tuple[tuple[bool, Group], ...]) -> Referent:
    """The place that follows the last of them is that of all."""
    *first, (_, last) = listed
    require(last.zone == "graveyard" and last.whose is YOU, "they may be in different places")
    require(all(group.zone is None for _, group in first), "they are no cards")
    groups = ((up_to, replace(group, zone="graveyard", whose=YOU)) for up_to, group in listed)
    return together(s, tuple(targets(s, (1, up_to), None, group) for up_to, group in groups))


@rule("some", "<a_group> or <a_group>", weak=True)
def one_card_or_another(s: Scope, first: Group, second: Group) -> Some:
    require(first.zone is None and "card" in second.nouns and not (first.other or second.other), "they are no cards")
    return Some(replace(second, plain=first.plain | second.plain, nouns=first.nouns & second.nouns))


@rule("action", "put(s) <some> <destination> from (your|their) hand")
def put_from_hand(s: Scope, some: Some, send: Destination) -> Effect:
    require(some.group.zone is None, "it is no card")
    return send(s, picked(s, some._replace(group=replace(some.group, zone="hand", whose=s.actor)), None))


rule("cards", "half <x> cards , rounded <:up|down>")(lambda _, x, way: Half(x, way == "up"))


@rule("ability", "<trigger> , if you have fewer than <spelled> cards in hand , draw cards equal to the difference .")
def draw_up_to(s: Scope, triggers: tuple[Trigger, ...], size: int) -> tuple[Ability, ...]:
    too_few = Compares(HandSize(YOU), Limit("<", size))
    return tuple(Triggered(DrawCards(ShortOf(size)), trigger, too_few, s.zone) for trigger in triggers)
