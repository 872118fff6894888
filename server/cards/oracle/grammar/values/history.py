"""Facts and amounts about this turn."""

from collections.abc import Callable
from typing import Final, Literal

from events.values import Zone
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import ATTACKED_THIS_TURN, OTHER, PERMANENT, YOURS, Subtype, Type
from server.cards.notation.objects.likeness import Outlaw
from server.cards.notation.objects.matching import AllOf, AnyOf, Filter, Not
from server.cards.notation.objects.qualities import TOKEN
from server.cards.notation.objects.references import EACH_ONE, OPPONENTS, SELF, YOU, Players
from server.cards.notation.objects.relations import DamagedThisTurn, EnteredThisTurn
from server.cards.notation.objects.targets import Targeting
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


def about_a_seat(who: Selector, condition: Callable[[Selector], Condition]) -> Condition:
    if not isinstance(who, Players):
        return condition(who)
    return ForSomeSeat(who, condition(EACH_ONE))


def gone(s: Scope, group: Group, how: Gone, control: str | None = None) -> Number:
    require(group.zone == "battlefield" and remembers(group.plain), "it asks about an object that has left")
    return GoneThisTurn(group.filter(s) & YOURS if control else group.filter(s), how)


@rule("fact", "<quantity> <:died|left the battlefield> [<:under your control>] this turn")
def some_are_gone(s: Scope, quantity: Quantity, how: Gone, control: str | None) -> Condition:
    return Compares(gone(s, quantity.group, how, control), quantity.limit)


rule("countable", "<group> that <:died> [<:under your control>] this turn")(gone)
rule("term", "the number of <group> that <:died> [<:under your control>] this turn")(gone)
rule("fact", "(you|you've) sacrificed <quantity> this turn")(
    lambda s, quantity: some_are_gone(s, quantity, "were sacrificed", "yours")
)


@rule(
    "fact",
    "you had <quantity> enter the battlefield under your control this turn",
    "<quantity> entered [the battlefield] under your control this turn",
)
def some_entered(s: Scope, quantity: Quantity) -> Condition:
    return Compares(entered(s, quantity.group), quantity.limit)


_ENTERED: Final = "(that entered [the battlefield]|you had enter the battlefield) under your control this turn"


@rule("countable", f"<group> {_ENTERED}")
@rule("term", f"the number of <group> {_ENTERED}")
def entered(s: Scope, group: Group, who: Selector = YOU) -> Number:
    # The rules remember only the types with which each entered.
    terms = (each for each in group.plain.walk() if not isinstance(each, AllOf | AnyOf | Not))
    remembered = all(each in (PERMANENT, TOKEN) or type(each) in (Type, Subtype, Outlaw) for each in terms)
    require(remembered and group.zone == "battlefield", "they may have changed since they entered")
    require(not group.other or not s.is_spell, 'it is unclear what "other" leaves out')
    return EnteredUnder(group.plain, who, group.other)


rule("fact", "<a_group> entered [the battlefield] under an opponent's control this turn")(
    lambda s, group: Compares(entered(s, group, OPPONENTS), _SOME)
)


meanings("fact", {"(you|you've) attacked [with a creature] this turn": YouAttacked()})
meanings("fact", {"you didn't attack with a creature this turn": Untrue(YouAttacked())})

same("has_done", "<someone> [(has|have)]")
meanings("has_done", {"you've": YOU})


@rule("fact", "<has_done> <:gained|lost> [<limit>] life this turn")
def life_changed(s: Scope, who: Selector, verb: Literal["gained", "lost"], limit: Limit | None) -> Condition:
    return about_a_seat(who, lambda player: Compares(LifeThisTurn(player, verb), limit or _SOME))


@rule("fact", "(you|you've) gained <:or|and> lost life this turn")
def life_went_both_ways(s: Scope, word: str) -> Condition:
    return (Either if word == "or" else Both)(life_changed(s, YOU, "gained", None), life_changed(s, YOU, "lost", None))


rule("term", "the amount of life (you|you've) <:gained|lost> this turn")(lambda _, verb: LifeThisTurn(YOU, verb))
meanings("did_to_cards", {"(drew|drawn)": "draw", "discarded": "discard"})
rule("fact", "<has_done> <did_to_cards> <hand_size> this turn")(
    lambda _, who, reason, limit: about_a_seat(who, lambda player: Compares(CardsThisTurn(player, reason), limit))
)
rule("countable", "card (you|you've) <did_to_cards> this turn")(lambda _, reason: CardsThisTurn(YOU, reason))
rule("term", "the number of cards (you|you've) <did_to_cards> this turn")(lambda _, reason: CardsThisTurn(YOU, reason))
rule("fact", "<someone> (was|were) dealt damage this turn")(
    lambda _, who: about_a_seat(who, lambda player: Compares(DamageThisTurn(player), _SOME))
)


def spells_cast(s: Scope, group: Group) -> Filter:
    require(group.zone == "stack", "they are no spells")
    require(not group.other or s.zone == "stack", 'it is unclear what "another" leaves out')
    require(not any(isinstance(each, Targeting) for each in group.plain.walk()), "the targets may be gone")
    return OTHER & group.plain if group.other else group.plain


@rule("fact", "<has_done> cast <quantity> this turn")
def has_cast(s: Scope, who: Selector, quantity: Quantity) -> Condition:
    spells = spells_cast(s, quantity.group)
    return about_a_seat(who, lambda player: Compares(SpellsThisTurn(player, spells), quantity.limit))


rule("fact", "you haven't cast <a_group> this turn")(lambda s, group: has_cast(s, YOU, Quantity(group, Limit("==", 0))))
rule("countable", "<group> you've cast this turn")(lambda s, group: SpellsThisTurn(YOU, spells_cast(s, group)))
rule("term", "the number of <group> you've cast this turn")(lambda s, group: SpellsThisTurn(YOU, spells_cast(s, group)))

meanings("done_this_turn", {"entered [the battlefield] this turn": EnteredThisTurn()})
meanings("done_this_turn", {"(was|were) dealt damage this turn": DamagedThisTurn()})
rule("fact", "<single> <done_this_turn>")(lambda _, thing, filter: Matches(thing.known, filter))
rule("fact", "<single> attacked this turn")(lambda _, thing: Matches(thing.known, ATTACKED_THIS_TURN))
rule("fact", "<single> didn't attack this turn")(lambda _, thing: Untrue(Matches(thing.known, ATTACKED_THIS_TURN)))


@rule("fact", "you cast <single> [from your <:hand|graveyard>]")
def you_cast_it(s: Scope, thing: Referent, zone: Zone | None) -> Condition:
    require(thing.known is SELF, "it asks about another object")
    return WasCast(zone)


rule("fact", "an opponent had <quantity> enter the battlefield under their control this turn")(
    lambda s, some: about_a_seat(OPPONENTS, lambda who: Compares(entered(s, some.group, who), some.limit))
)
