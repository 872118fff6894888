"""608.2c: what an earlier step moved: "for each card exiled this way", "if a land card is revealed this way"."""

from dataclasses import replace
from typing import Final, NamedTuple

from events.values import Zone
from server.cards.notation.effects.choices.search import InTheOpen, WasIn
from server.cards.notation.effects.piles import Within
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CARD, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import OwnedBy
from server.cards.notation.objects.references import YOU, Remembered
from server.cards.notation.values.amounts import Count
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.this_way import ThisWay
from server.cards.oracle.grammar.effects.piles import pick
from server.cards.oracle.grammar.objects.groups import Group, Some
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, named, require
from server.rules.core.model.parts import Condition, Number, Selector


class Deed(NamedTuple):
    """The verb that an earlier step went by, the zone that it must have led to, and whether that must be `yours`."""

    verb: str
    zone: str = ""
    yours: bool = False


_TO_YOUR_HAND: Final = Deed("put", "hand", yours=True)
_WHERE_THEY_GO: Final[dict[str, Zone]] = {"exiled": "exile", "discarded": "graveyard"}
_STEMS: Final = {"destroy": "ed", "discard": "ed", "exile": "d", "mill": "ed", "reveal": "ed", "sacrifice": "d"}
meanings("done", {verb + ending: Deed(verb + ending) for verb, ending in _STEMS.items()})
meanings("done", {"returned": Deed("put"), "returned to its owner's hand": Deed("put", "hand")})
meanings("done", {"(returned to|put into) your hand": _TO_YOUR_HAND})
meanings("done", {"put onto the battlefield": Deed("put", "battlefield")})
meanings("done", {"put into (a|their) graveyard": Deed("put", "graveyard")})
meanings("done", {"put into your graveyard": Deed("put", "graveyard", yours=True)})
meanings("did", {f"{verb}({ending})": Deed(verb + ending) for verb, ending in _STEMS.items()})


def recalled(s: Scope, deed: Deed) -> Referent:
    nouns = {f"{deed.verb} this way", *([f"to {deed.zone}"] if deed.zone else [])}
    found = [each for each in s.mentions if each.nouns >= nouns]
    if not found and deed.zone == "graveyard":
        # To mill, discard or destroy is also to put into a graveyard.
        found = [each for each in s.mentions if "to graveyard" in each.nouns]
    require(len(found) == 1, 'it is unclear what "this way" stands for')
    return found[0]


def this_way(s: Scope, group: Group, deed: Deed) -> ThisWay:
    note = recalled(s, deed)
    require(group.zone in (None, "battlefield") and not group.other, "it is more than a description")
    were_permanents = deed.verb == "sacrificed" or "from battlefield" in note.nouns
    if group.zone == "battlefield":
        require(were_permanents or "to battlefield" in note.nouns, "they were no permanents")
    secret = "to hand" in note.nouns and "from library" in note.nouns
    require(not secret or group.plain is CARD, "it asks about hidden cards")
    # 608.2h
    as_they_were = (group.zone == "battlefield" and were_permanents) or note.nouns >= {"from graveyard", "to hand"}
    verb = "moved" if deed.verb == "put" else deed.verb
    # 400.3: a permanent that you control may be bound for another player's zone.
    filter = group.plain & OwnedBy(YOU) if deed.yours and were_permanents else group.plain
    return ThisWay(filter, these=note.now, verb=verb, as_they_were=as_they_were, arrived=deed.zone)


@rule("countable", "<group> [that (was|were)] <done> this way")
@rule("term", "the number of <group> [that (was|were)] <done> this way")
def number_done(s: Scope, group: Group, deed: Deed) -> Number:
    return Count(this_way(s, group, deed))


@rule("fact", "<a_group> (is|was) <done> this way")
def one_was_done(s: Scope, group: Group, deed: Deed) -> Condition:
    return Compares(number_done(s, group, deed), Limit(">=", 1))


@rule("fact", "you <did> <a_group> this way")
def you_did(s: Scope, deed: Deed, group: Group) -> Condition:
    nouns = recalled(s, deed).nouns
    require(
        "by you" in nouns or ("by each" in nouns and deed.verb in ("sacrificed", "discarded")), "another player did it"
    )
    if "by you" not in nouns:
        require(deed.verb == "discarded" or group.zone == "battlefield", "it is unclear whose it was")
        group = replace(group, plain=group.plain & (YOURS if deed.verb == "sacrificed" else OwnedBy(YOU)))
    return one_was_done(s, group, deed)


rule("fact", "(you put|you return|[you] returned) <a_group> (to|into) your hand this way")(
    lambda s, group: you_did(s, _TO_YOUR_HAND, group)
)


@rule("fact", "<limit> <group> (is|are|was|were) <done> this way")
def some_were_done(s: Scope, limit: Limit, group: Group, deed: Deed) -> Condition:
    return Compares(number_done(s, group, deed), limit)


@rule("that", "the <group> <done> this way")
def the_one_done(s: Scope, group: Group, deed: Deed) -> Referent:
    """It can be asked about. To act on it, the text has plainer words."""
    require(not group.plural, "numbers disagree")
    return Referent(this_way(s, group, deed), None, group.nouns, "exile")


@rule("public_group", "[the] <group> <done> this way")
def all_done(s: Scope, group: Group, deed: Deed) -> Each:
    require(group.plural, "numbers disagree")
    return this_way(s, group, deed)


@rule("those", "[all|the] <group> <:exiled|discarded> this way")
def those_done(s: Scope, group: Group, verb: str) -> Referent:
    note, zone = recalled(s, Deed(verb)), _WHERE_THEY_GO[verb]
    require(group.plural and group.zone is None and not group.other, "they are no cards")
    assert isinstance(note.current, Remembered)
    cards = Remembered(note.current.name, "those cards")
    fitting = (
        cards if group.plain is CARD and verb == "exiled" else Within(group.plain & WasIn(zone), zone, these=cards)
    )
    return s.mention(named(fitting, *group.nouns, zone=zone, plural=True))


meanings("done", {"put into graveyards": Deed("put", "graveyard")})


def _still_there(s: Scope, deed: Deed) -> tuple[Selector, Zone]:
    zone = "graveyard" if deed.zone == "graveyard" else _WHERE_THEY_GO.get(deed.verb)
    if zone is None:
        raise Unreadable("they cannot be found")
    return recalled(s, deed).now, zone


@rule("objects", "<some> <done> this way", weak=True)
def some_of_those_done(s: Scope, some: Some, deed: Deed) -> Referent:
    these, zone = _still_there(s, deed)
    there = some.group.plain & (InTheOpen() if deed.verb == "discarded" else WasIn(zone))
    return pick(
        s, some._replace(group=replace(some.group, plain=there & OwnedBy(YOU) if deed.yours else there)), these, zone
    )


@rule("that", "the <:discarded|milled> card", weak=True)
def the_card_done(s: Scope, verb: str) -> Referent:
    name = recalled(s, Deed(verb)).current
    cards = [each for each in s.mentions if each.current is name and each.zone == "graveyard" and not each.plural]
    require(len(cards) == 1, "it is no single card")
    return s.mention(cards[0])


rule("countable", "<group> you controlled that (was|were) <:destroyed> this way")(
    lambda s, group, verb: number_done(s, replace(group, plain=group.plain & YOURS), Deed(verb))
)


rule("fact", "you put <a_group> onto the battlefield this way", weak=True)(
    lambda s, group: you_did(s, Deed("put", "battlefield"), group)
)
