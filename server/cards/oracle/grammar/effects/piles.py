"""701.20: looking at and revealing cards, and sharing them out.

A pile is the cards that one such step turns up. Beside it a mention keeps what is left of it, for "the rest".
"""

import dataclasses
from typing import Final

from msgspec import structs

from events.values import HIDDEN_ZONES, Zone
from server.cards.notation.effects.binding import Keeping, Naming, Picked
from server.cards.notation.effects.hand import DiscardThese, DrawThese
from server.cards.notation.effects.library import DigUntil
from server.cards.notation.effects.library_position import PutInLibrary
from server.cards.notation.effects.moves import exile
from server.cards.notation.effects.piles import (
    LookAt,
    NameType,
    OfNamedType,
    Remaining,
    Reveal,
    TopCards,
    Unseen,
    Within,
)
from server.cards.notation.effects.sequencing import OneOf, steps
from server.cards.notation.objects.filters import CARD
from server.cards.notation.objects.groups import ANY_NUMBER, Each
from server.cards.notation.objects.references import EACH_ONE, FOUND, Players, Remembered, Together
from server.cards.notation.values.amounts import Count
from server.cards.notation.values.measures import Half
from server.cards.oracle.grammar.effects.moves import ASIDE, choosing, made, moved
from server.cards.oracle.grammar.objects.groups import Group, Some
from server.cards.oracle.grammar.objects.objects import picked
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, named, require
from server.rules.core.model.parts import Effect, Number, Selector

_ANY_CARD: Final = Group(CARD, frozenset({"card"}), plural=False, zone=None)


def pile_of(s: Scope, effect: Effect, zone: Zone, *, plural: bool, verb: str = "", seen: bool = True) -> Effect:
    """`effect` must bind the cards as `MOVED`."""
    kept = made(s, effect, "card", zone=zone, plural=plural, verb=verb)
    cards = s.mentions[-1]
    if isinstance(cards.current, Remembered):
        if not seen:
            s.update(cards, dataclasses.replace(cards, known=Unseen(cards.current.name, cards.current.phrase)))
        keep_rest(s, cards.current, zone, seen=seen)
    if s.replacing or cards.current is None:
        # Later words could mean either of two piles.
        s.mentions = tuple(each for each in s.mentions if "rest" not in each.nouns)
    return kept


def keep_rest(s: Scope, rest: Selector, zone: Zone, *, seen: bool) -> None:
    nouns = frozenset({"rest", f"in {zone}", *["seen"] * seen})
    s.mentions = (
        Referent(rest, rest, nouns, ASIDE, by_pronoun=False),
        *(m for m in s.mentions if "rest" not in m.nouns),
    )


def left_over(s: Scope) -> tuple[Selector, Zone, bool]:
    """What is left of the latest pile, where it is, and whether everyone has seen it."""
    zones: tuple[Zone, ...] = ("library", "hand", "graveyard", "exile", "battlefield")
    for each in s.mentions:
        if "rest" in each.nouns:
            return each.now, next(zone for zone in zones if f"in {zone}" in each.nouns), "seen" in each.nouns
    raise Unreadable("no cards were looked at")


def pick(s: Scope, some: Some, these: Selector, zone: Zone, *, at_random: bool = False) -> Referent:
    group, count, up_to = some
    require(group.zone is None and not group.other, "it is no card")
    choice = Picked(s.new_name("").name, Within(group.plain, zone, these=these), count, up_to, s.actor, at_random)
    s.picks += (choice,)
    return s.mention(Referent(choice, choice, group.nouns, zone, count != 1))


@rule("top_cards", "the top [<spelled>|<x>] card(s) of <zone_owner> library")
def top_cards(s: Scope, count: Number | None, whose: Selector) -> Referent:
    plural = count is not None or isinstance(whose, Players)
    return named(TopCards(whose, count or 1), "card", "pile", zone="library", plural=plural)


rule("top_cards", "<that_many> cards from the top of <zone_owner> library")(top_cards)
rule("top_cards", "[a number of] cards from the top of <zone_owner> library equal to <amount>")(
    lambda s, whose, count: top_cards(s, count, whose)
)
same("showable", "<top_cards>", "<whole_zone>")
rule("showable", "<whole_zone> and <top_cards>")(
    lambda _, hand, top: named(Together((hand.within("hand"), top.now)), "card", zone="hand", plural=True)
)


@rule("action", "look(s) at <showable>")
def look(s: Scope, cards: Referent) -> Effect:
    effect = LookAt(cards.within("library", "hand"), s.actor)
    return pile_of(s, effect, cards.zone or "library", plural=cards.plural, seen=False)


@rule("action", "reveal(s) <showable>")
def reveal_pile(s: Scope, cards: Referent) -> Effect:
    effect = Reveal(cards.within("library", "hand"))
    return pile_of(s, effect, cards.zone or "library", plural=cards.plural, verb="revealed")


@rule("action", "exile(s) <top_cards>")
def exile_pile(s: Scope, cards: Referent) -> Effect:
    return pile_of(s, exile(cards.now), "exile", plural=cards.plural, verb="exiled")


@rule("action", "reveal(s) (<that>|<those>|<from_pile>)")
def reveal_these(s: Scope, cards: Referent) -> Effect:
    """If the player may decline, only what was revealed can be asked about."""
    kept = made(s, Reveal(cards.within("library", "hand")), verb="revealed")
    shown = s.mentions[-1]
    s.forget(shown)
    s.update(cards, dataclasses.replace(cards, known=shown.known))
    if any("rest" in each.nouns and each.current is cards.current for each in s.mentions):
        keep_rest(s, cards.now, cards.zone or "library", seen=True)
    return choosing(s, kept, "reveal")


@rule("those", "the revealed cards")
def the_cards_shown(s: Scope) -> Referent:
    return _hidden(s.that("card", plural=True))


@rule("that", "the (revealed|chosen) card")
def the_card_shown(s: Scope) -> Referent:
    return _hidden(s.that("card"))


def _hidden(cards: Referent) -> Referent:
    require(cards.zone in HIDDEN_ZONES and cards.current is not None, "no card was shown")
    return cards


meanings("of_the_pile", {"from among (them|those cards)": "", "from it": "hand"})
meanings("of_the_pile", {"(from among the cards milled|milled) this way": "graveyard"})
meanings("of_the_pile", {"from among the milled cards": "graveyard"})
meanings("of_the_pile", {"revealed this way": "seen", "from among the revealed cards": "seen"})


def meant_pile(s: Scope, how: str) -> tuple[Selector, Zone, bool]:
    rest, zone, seen = left_over(s)
    require(how in ("", zone) or (how == "seen" and seen and zone in HIDDEN_ZONES), "it means other cards")
    # The card that ended a dig is no part of "the rest", but it is among the cards revealed.
    return rest.pile if isinstance(rest, Remaining) and rest.taken == FOUND.name else rest, zone, seen


@rule("from_pile", "<some> <of_the_pile>")
def some_of_pile(s: Scope, some: Some, how: str, at_random: str | None = None) -> Referent:
    rest, zone, seen = meant_pile(s, how)
    cards = pick(s, some, rest, zone, at_random=at_random is not None)
    assert isinstance(cards.known, Picked)
    keep_rest(s, Remaining(rest, cards.known.name), zone, seen=seen)
    return cards


@rule("from_pile", "<how_many> of (them|those cards) [<:at random>]")
def number_of_pile(s: Scope, how_many: tuple[Number, bool], at_random: str | None) -> Referent:
    return some_of_pile(s, Some(_ANY_CARD, *how_many), "", at_random)


rule("from_pile", "any number of (them|those cards)")(lambda s: number_of_pile(s, (ANY_NUMBER, True), None))
rule("from_pile", "one")(lambda s: number_of_pile(s, (1, False), None))


@rule("from_pile", "all <group> <of_the_pile>")
def all_of_pile(s: Scope, group: Group, how: str) -> Referent:
    rest, zone, seen = meant_pile(s, how)
    require(seen and group.zone is None and not group.other, "it looks at hidden cards")
    named_type = any(isinstance(node, NameType) for step in s.steps for node in step.walk())
    require(named_type == any(isinstance(node, OfNamedType) for node in group.plain.walk()), "it is another type")
    fitting = Within(group.plain, zone, these=rest)
    keep_rest(s, Remaining(rest, fitting=group.plain), zone, seen=seen)
    return s.mention(Referent(fitting, fitting, group.nouns, zone, True))


@rule(
    "movable",
    "the rest [of (the revealed cards|the cards [revealed this way]|those cards)]",
    "the other",
    "all other cards revealed this way",
)
def the_rest(s: Scope) -> Referent:
    rest, zone, _ = left_over(s)
    require(isinstance(rest, Remaining), "nothing was set apart")
    return named(rest, "card", zone=zone, plural=True)


@rule("action", "choose <:creature or land>")
def name_type(s: Scope, words: str) -> Effect:
    return OneOf(tuple(NameType(each.title()) for each in words.split(" or ")))


@rule("from_pile", "all cards of the chosen type <of_the_pile>")
def all_of_named_type(s: Scope, how: str) -> Referent:
    return all_of_pile(s, dataclasses.replace(_ANY_CARD, plain=OfNamedType() & CARD), how)


rule("from_pile", "<a_group> <of_the_pile> for each <countable>")(
    lambda s, group, how, count: some_of_pile(s, Some(group, count), how)
)


@rule("movable", "all cards revealed this way that weren't put onto the battlefield")
def not_put(s: Scope) -> Referent:
    rest, zone, _ = meant_pile(s, "seen")
    require(not any(isinstance(node, PutInLibrary) for step in s.steps for node in step.walk()), "some were put back")
    return named(rest, "card", zone=zone, plural=True)


@rule("action", "reveal(s) a card at random from (your|their) hand")
def reveal_at_random(s: Scope) -> Effect:
    return reveal_these(s, pick(s, Some(_ANY_CARD), Each(CARD, "hand", s.actor), "hand", at_random=True))


same("movable", "<from_pile>")
rule("action", "choose(s) <from_pile>")(lambda _, cards: Naming(cards.now))


@rule(
    "action",
    "<:reveal|reveals|exile|exiles> cards from the top of <player's> library until (you|they) (reveal|exile) <a_group>",
)
def dig(s: Scope, verb: str, whose: Referent, group: Group) -> Effect:
    require(group.zone is None and not group.other and s.actor is not EACH_ONE, "it is no single card")
    revealing = verb.startswith("reveal")
    zone: Zone = "library" if revealing else "exile"
    effect = DigUntil(one(whose), "reveal" if revealing else "exile", group.plain)
    kept = pile_of(s, effect, zone, plural=True, verb="revealed" if revealing else "exiled")
    keep_rest(s, Remaining(left_over(s)[0], FOUND.name), zone, seen=True)
    s.mention(Referent(FOUND, FOUND, group.nouns, zone))
    return kept


@rule("top_cards", "the top half of <player's> library , rounded <:up|down>")
def top_half(s: Scope, whose: Referent, way: str) -> Referent:
    return top_cards(s, Half(Count(Each(CARD, "library", one(whose))), way == "up"), whose.known)


def _revealing(s: Scope, cards: Referent) -> Effect:
    s.forget(cards)
    shown = pile_of(s, Reveal(cards.within("hand")), "hand", plural=cards.plural, verb="revealed")
    return choosing(s, shown, "reveal")


rule("action", "reveal(s) <picked>", weak=True)(_revealing)


@rule("action", "reveal(s) a number of cards from (your|their) hand equal to <amount>")
def reveal_so_many(s: Scope, count: Number) -> Effect:
    return _revealing(s, picked(s, Some(dataclasses.replace(_ANY_CARD, zone="hand", whose=s.actor), count), None))


@rule("action", "reveal(s) (your|their) hand and discard(s) all <group>")
def discard_all_that_fit(s: Scope, group: Group) -> Effect:
    require(group.zone is None and group.plural and not group.other, "they are no cards")
    cards = named(Each(group.plain, "hand", s.actor), *group.nouns, zone="hand", plural=True)
    discarding = moved(s, cards, DiscardThese(cards.now, s.actor), "graveyard", "discarded")
    return steps(Reveal(Each(CARD, "hand", s.actor)), discarding)


@rule(
    "action",
    "<:reveal|reveals|exile|exiles> cards from the top of <player's> library"
    " until (you|they) (reveal|exile) (<spelled>|<x>|<that_many>) <group>",
)
def dig_for_several(s: Scope, verb: str, whose: Referent, count: Number, group: Group) -> Effect:
    require(group.plural and count != 1, "numbers disagree")
    kept = dig(s, verb, whose, group)
    assert isinstance(kept, Keeping) and isinstance(kept.effect, DigUntil)
    them, found = Remembered(FOUND.name, "the cards found"), s.mentions[-1]
    s.update(found, dataclasses.replace(found, known=them, current=them, plural=True))
    return structs.replace(kept, effect=structs.replace(kept.effect, count=count))


rule("action", "<:reveal|reveals> cards from the top of <player's> library until <a_group> is revealed")(dig)


@rule("action", "draw(s) <cards> , then discard(s) one of them")
def discard_one_of_those_drawn(s: Scope, count: Number) -> Effect:
    drawn = pile_of(s, DrawThese(count, s.actor), "hand", plural=True, seen=False)
    return steps(drawn, choosing(s, discard_these(s, number_of_pile(s, (1, False), None)), "discard"))


def discard_these(s: Scope, cards: Referent) -> Effect:
    return moved(s, cards, DiscardThese(cards.within("hand"), s.actor), "graveyard", "discarded")


@rule("action", "draw(s) <cards> and reveal(s) (it|them)")
def draw_and_reveal(s: Scope, count: Number) -> Effect:
    drawn = pile_of(s, DrawThese(count, s.actor), "hand", plural=count != 1, verb="revealed")
    return steps(drawn, Reveal(s.mentions[-1].now))


rule("top_cards", "cards equal to <amount> from the top of <zone_owner> library", weak=True)(top_cards)
rule("top_cards", "a card from the top of <zone_owner> library", weak=True)(lambda s, whose: top_cards(s, None, whose))
