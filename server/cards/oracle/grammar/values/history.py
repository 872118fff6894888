"""Facts, amounts and descriptions about this turn."""

from collections.abc import Callable
from typing import Final, Literal, NamedTuple

from events.values import Zone
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import ATTACKED_THIS_TURN, CARD, LAND, OTHER, PERMANENT, YOURS
from server.cards.notation.objects.matching import AllOf, Filter, Not
from server.cards.notation.objects.qualities import OwnedBy
from server.cards.notation.objects.references import EACH_ONE, SELF, YOU, Players
from server.cards.notation.objects.relations import DamagedThisTurn, EnteredThisTurn
from server.cards.notation.objects.targets import Targeting
from server.cards.notation.values.amounts import Count
from server.cards.notation.values.conditions import Both, Compares, Either, Matches, Untrue
from server.cards.notation.values.history import (
    CardsThisTurn,
    DamageThisTurn,
    EnteredUnder,
    ForSomeSeat,
    Gone,
    GoneThisTurn,
    LifeThisTurn,
    SpellsThisTurn,
    ThisWay,
    WasCast,
    YouAttacked,
)
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.triggers.triggers import remembers
from server.cards.oracle.grammar.values.conditions import Quantity
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Condition, Number, Selector

_SOME: Final = Limit(">=", 1)


def _about(who: Selector, condition: Callable[[Selector], Condition]) -> Condition:
    if not isinstance(who, Players):
        return condition(who)
    return ForSomeSeat(who, condition(EACH_ONE))


def _gone(s: Scope, group: Group, how: Gone, control: str | None = None) -> Number:
    require(group.zone == "battlefield" and remembers(group.plain), "it asks about an object that has left")
    return GoneThisTurn(group.filter(s) & YOURS if control else group.filter(s), how)


@rule("fact", "<quantity> <:died|left the battlefield> [<:under your control>] this turn")
def some_are_gone(s: Scope, quantity: Quantity, how: Gone, control: str | None) -> Condition:
    return Compares(_gone(s, quantity.group, how, control), quantity.limit)


rule("countable", "<group> that <:died> [<:under your control>] this turn")(_gone)
rule("term", "the number of <group> that <:died> [<:under your control>] this turn")(_gone)
rule("fact", "(you|you've) sacrificed <quantity> this turn")(
    lambda s, quantity: some_are_gone(s, quantity, "were sacrificed", "yours")
)


@rule(
    "fact",
    "you had <quantity> enter the battlefield under your control this turn",
    "<quantity> entered [the battlefield] under your control this turn",
)
def some_entered(s: Scope, quantity: Quantity) -> Condition:
    # The rules remember only whether each entered as a land.
    terms = {each for each in quantity.group.plain.walk() if not isinstance(each, AllOf | Not)}
    require(terms <= {LAND, PERMANENT} and not quantity.group.other, "they may have changed since they entered")
    land = not any(isinstance(each, Not) for each in quantity.group.plain.walk()) if LAND in terms else None
    return Compares(EnteredUnder(quantity.group.plain, YOU, land), quantity.limit)


meanings("fact", {"(you|you've) attacked [with a creature] this turn": YouAttacked()})
meanings("fact", {"you didn't attack with a creature this turn": Untrue(YouAttacked())})

same("has_done", "<someone> [(has|have)]")
meanings("has_done", {"you've": YOU})


@rule("fact", "<has_done> <:gained|lost> [<limit>] life this turn")
def life_changed(s: Scope, who: Selector, verb: Literal["gained", "lost"], limit: Limit | None) -> Condition:
    return _about(who, lambda player: Compares(LifeThisTurn(player, verb), limit or _SOME))


@rule("fact", "(you|you've) gained <:or|and> lost life this turn")
def life_went_both_ways(s: Scope, word: str) -> Condition:
    return (Either if word == "or" else Both)(life_changed(s, YOU, "gained", None), life_changed(s, YOU, "lost", None))


rule("term", "the amount of life (you|you've) <:gained|lost> this turn")(lambda _, verb: LifeThisTurn(YOU, verb))
meanings("did_to_cards", {"(drew|drawn)": "draw", "discarded": "discard"})
rule("fact", "<has_done> <did_to_cards> <hand_size> this turn")(
    lambda _, who, reason, limit: _about(who, lambda player: Compares(CardsThisTurn(player, reason), limit))
)
rule("countable", "card (you|you've) <did_to_cards> this turn")(lambda _, reason: CardsThisTurn(YOU, reason))
rule("term", "the number of cards (you|you've) <did_to_cards> this turn")(lambda _, reason: CardsThisTurn(YOU, reason))
rule("fact", "<someone> (was|were) dealt damage this turn")(
    lambda _, who: _about(who, lambda player: Compares(DamageThisTurn(player), _SOME))
)


def _spells(s: Scope, group: Group) -> Filter:
    require(group.zone == "stack", "they are no spells")
    require(not group.other or s.zone == "stack", 'it is unclear what "another" leaves out')
    require(not any(isinstance(each, Targeting) for each in group.plain.walk()), "the targets may be gone")
    return OTHER & group.plain if group.other else group.plain


@rule("fact", "<has_done> cast <quantity> this turn")
def has_cast(s: Scope, who: Selector, quantity: Quantity) -> Condition:
    spells = _spells(s, quantity.group)
    return _about(who, lambda player: Compares(SpellsThisTurn(player, spells), quantity.limit))


rule("fact", "you haven't cast <a_group> this turn")(lambda s, group: has_cast(s, YOU, Quantity(group, Limit("==", 0))))
rule("countable", "<group> you've cast this turn")(lambda s, group: SpellsThisTurn(YOU, _spells(s, group)))
rule("term", "the number of <group> you've cast this turn")(lambda s, group: SpellsThisTurn(YOU, _spells(s, group)))

meanings("done_this_turn", {"entered [the battlefield] this turn": EnteredThisTurn()})
meanings("done_this_turn", {"(was|were) dealt damage this turn": DamagedThisTurn()})
rule("fact", "<single> <done_this_turn>")(lambda _, thing, filter: Matches(thing.known, filter))
rule("fact", "<single> attacked this turn")(lambda _, thing: Matches(thing.known, ATTACKED_THIS_TURN))
rule("fact", "<single> didn't attack this turn")(lambda _, thing: Untrue(Matches(thing.known, ATTACKED_THIS_TURN)))


@rule("fact", "you cast <single> [from your <:hand|graveyard>]")
def you_cast_it(s: Scope, thing: Referent, zone: Zone | None) -> Condition:
    require(thing.known is SELF, "it asks about another object")
    return WasCast(zone)


class Deed(NamedTuple):
    """The verb that an earlier step went by, the zone that it must have led to, and whether that must be `yours`."""

    verb: str
    zone: str = ""
    yours: bool = False


_TO_YOUR_HAND: Final = Deed("put", "hand", yours=True)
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
    require("by you" in recalled(s, deed).nouns, "another player did it")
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
