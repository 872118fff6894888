"""`playable`: what may be played or cast, and from where, as in "cast Dragon spells from your graveyard"."""

from __future__ import annotations

import dataclasses
from typing import NamedTuple

from events.values import Zone
from server.cards.notation.effects.binding import Picked
from server.cards.notation.effects.exile import ExiledWithThis
from server.cards.notation.effects.piles import Remaining, TopCards, Within
from server.cards.notation.effects.stack import AimedAt
from server.cards.notation.objects.filters import CARD, LAND, SPELL
from server.cards.notation.objects.groups import ANY_NUMBER, Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.origins import GraveyardEnd
from server.cards.notation.objects.references import FOUND, YOU, Remembered, Together
from server.cards.notation.objects.targets import Targeting
from server.cards.oracle.grammar.effects.exile import all_exiled_with
from server.cards.oracle.grammar.objects.groups import Group, Some
from server.cards.oracle.grammar.objects.kinds import all_of
from server.cards.oracle.grammar.values.this_way import Deed, recalled
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.rewriting import shape
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Number, Selector


class Origin(NamedTuple):
    """Cards are `known` if they are particular ones, and not whatever is in a place."""

    cards: Selector
    zone: Zone | None
    known: bool = False


class Playable(NamedTuple):
    """Up to `times` of the cards. `thing` is what stood for them, if the text named the cards themselves."""

    origin: Origin
    spells: Filter | None
    lands: Filter | None = None
    times: Number = ANY_NUMBER
    thing: Referent | None = None
    face: int | None = None


@rule("cast_origin", "from <zone>")
def from_a_zone(s: Scope, place: tuple[Zone, Selector]) -> Origin:
    zone, whose = place
    require(zone == "graveyard" or (zone == "hand" and whose is YOU), "it is not open to the player")
    return Origin(Each(CARD, zone, whose), zone)


meanings(
    "cast_origin",
    {
        "from the top of your library": Origin(TopCards(YOU), "library"),
        "from the top of your graveyard": Origin(GraveyardEnd(CARD, "graveyard", YOU), "graveyard"),
        "from your hand or [your] graveyard": Origin(
            Together((Each(CARD, "hand", YOU), Each(CARD, "graveyard", YOU))), "hand"
        ),
    },
)


@rule("cast_origin", "from among <those>")
def from_among(s: Scope, cards: Referent) -> Origin:
    require(cards.zone in ("exile", "graveyard", "library", "hand"), "they are no cards")
    return Origin(cards.now, cards.zone, not isinstance(cards.now, ExiledWithThis))


rule("cast_origin", "from among those exiled cards")(
    lambda s: Origin(s.that("card", plural=True).within("exile"), "exile", True)
)


@rule("exiled_ones", "[the] <group> <exiled_with_this>")
def linked_cards(s: Scope, group: Group, _: None) -> Origin:
    return Origin(all_exiled_with(s, group, None).now, "exile")


@rule("exiled_ones", "[the] <group> <done> this way", weak=True)
def cards_done(s: Scope, group: Group, deed: Deed) -> Origin:
    zones: dict[str, Zone] = {"exiled": "exile", "milled": "graveyard", "revealed": "library"}
    require(group.plural and group.zone is None and deed.verb in zones, "they are no cards")
    cards = recalled(s, deed).now
    if group.other:
        picks = {node for step in s.steps for node in step.walk() if isinstance(node, Picked)}
        require(len(picks) == 1, 'it is unclear what "other" leaves out')
        cards = Remaining(cards, picks.pop().name)
    return Origin(Within(group.plain, zones[deed.verb], these=cards), zones[deed.verb], True)


same("cast_origin", "from among <exiled_ones>")


@rule("cast_origin", "from among <group>")
def from_among_some(s: Scope, group: Group) -> Origin:
    require(group.plural and group.zone == "graveyard", "they are not open to the player")
    return Origin(group.each(s), "graveyard")


@rule("castable", "<group>")
def any_spells(s: Scope, group: Group) -> tuple[Filter, Number]:
    require(group.plural, "numbers disagree")
    return some_spells(s, Some(group, ANY_NUMBER, True))


@rule("castable", "<some>")
def some_spells(s: Scope, some: Some) -> tuple[Filter, Number]:
    require(some.group.zone == "stack" and not some.group.other and (some.up_to or some.number == 1), "it is no spell")
    return (SPELL if shape(some.group.plain) == shape(SPELL) else some.group.plain), some.number


@rule("castable", "<group> and <group>", weak=True)
def two_sorts(s: Scope, first: Group, second: Group) -> tuple[Filter, Number]:
    return any_spells(s, first)[0] | any_spells(s, second)[0], ANY_NUMBER


@rule("playable", "cast <castable> <cast_origin> [<suffixes>]")
def spells_from(s: Scope, what: tuple[Filter, Number], origin: Origin, more: tuple[Filter, ...] | None) -> Playable:
    require(
        not more or type(origin.cards) is not Each or origin.cards.filter is CARD, "it is unclear what is described"
    )
    spells = all_of(what[0], *(more or ()))
    # 601.3e: it is settled before the targets are.
    require(not any(isinstance(each, Targeting | AimedAt) for each in spells.walk()), "it depends on a later choice")
    return Playable(origin, spells, times=what[1])


def _lands(group: Group) -> Filter:
    require("land" in group.nouns and group.zone == "battlefield" and not group.other, "it is no land")
    return group.plain


@rule("playable", "play <group> <cast_origin>")
def lands_from(s: Scope, group: Group, origin: Origin) -> Playable:
    require(group.plural, "numbers disagree")
    return Playable(origin, SPELL, LAND) if group.plain is CARD else Playable(origin, None, _lands(group))


rule("playable", "play a land <cast_origin>")(lambda _, origin: Playable(origin, None, LAND, 1))
rule("playable", "play <exiled_ones>")(lambda _, origin: Playable(origin, SPELL, LAND))
rule("playable", "play (a card|one) <cast_origin>")(lambda _, origin: Playable(origin, SPELL, LAND, 1))


@rule("playable", "play <group> and cast <castable> <cast_origin>")
def lands_and_spells(s: Scope, lands: Group, what: tuple[Filter, Number], origin: Origin) -> Playable:
    require(lands.plural and what[1] == ANY_NUMBER, "numbers disagree")
    return spells_from(s, what, origin, None)._replace(lands=_lands(lands))


@rule("playable", "play a land [<cast_origin>] or cast <castable> <cast_origin>")
def land_or_spell(s: Scope, first: Origin | None, what: tuple[Filter, Number], origin: Origin) -> Playable:
    require(what[1] == 1 and (first is None or shape(first.cards) == shape(origin.cards)), "they are two permissions")
    return spells_from(s, what, origin, None)._replace(lands=LAND)


@rule("playable", "<:play|cast> [<:one of|up to one of|any number of>] <object>", weak=True)
def these_cards(s: Scope, verb: str, number: str | None, thing: Referent) -> Playable:
    require(not isinstance(thing.now, Each) and (thing.plural or not number), "the cards would have to be looked for")
    origin = from_among(s, thing)
    # It is checked as it is cast, so a target stays one card.
    times = 1 if number in ("one of", "up to one of") else ANY_NUMBER
    return Playable(origin, SPELL, LAND if verb == "play" else None, times, thing)


@rule("playable", "<:play|cast> <single> from <:your graveyard|exile> [<:as an Adventure>]", weak=True)
def that_card_from(s: Scope, verb: str, thing: Referent, place: str, adventure: str | None) -> Playable:
    require(thing.zone == place.removeprefix("your "), "it is not there")
    return these_cards(s, verb, None, thing)._replace(face=1 if adventure else None)


@rule("that", "the exiled nonland card")
def the_card_found(s: Scope) -> Referent:
    card = s.that("card")
    require(card.known is FOUND and card.zone == "exile", "no such card was exiled")
    return card


def note_cast(s: Scope, playable: Playable) -> None:
    """A card that may have been cast is gone, unless the text goes on to say that it was not."""
    thing = playable.thing
    if thing is not None and not thing.plural:
        s.update(thing, dataclasses.replace(thing, current=None, moved_in=len(s.steps), before=thing))
    # What is left of a pile is now "the rest".
    s.mentions = tuple(
        dataclasses.replace(each, current=Remaining(each.current))
        if "rest" in each.nouns and isinstance(each.current, Remembered)
        else each
        for each in s.mentions
    )
