"""101.2: what players can't do. A `ban` is what follows "can't": given the players, it makes the abilities."""

from collections.abc import Callable
from typing import Final

from msgspec.structs import astuple

from events.values import Zone
from server.cards.notation.costs.casting_terms import CastOnlyIf
from server.cards.notation.costs.cost_changes import TheyCost
from server.cards.notation.effects.binding import DefinedX, Picked
from server.cards.notation.effects.lasting import Lasting, LastingWith
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.effects.stack import AimedAt
from server.cards.notation.objects.damage_sources import ANY_SOURCE, SourceIn
from server.cards.notation.objects.filters import FROM_YOUR_HAND, PLANESWALKER, SPELL, ControlledBy
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import NamedLike
from server.cards.notation.objects.references import (
    EACH_ONE,
    EACH_PLAYER,
    OPPONENTS,
    SELF,
    THAT_PLAYER,
    YOU,
    Host,
    Players,
    Remembered,
)
from server.cards.notation.objects.targets import Targeting
from server.cards.notation.statics.modifications import Restrict
from server.cards.notation.statics.prohibitions import (
    CantActivate,
    CantActivateLoyalty,
    CantCast,
    CantCastMore,
    CantPlayLands,
    CantSearch,
    CastFrom,
    CastsOnlyAsSorcery,
    CastsOnlyFromHand,
    OnlyOnOwnTurn,
    OpponentsCantCause,
    WithXInCost,
)
from server.cards.notation.statics.uncounterable import MakeUncounterable, NextSpellUncounterable, SpellsUncounterable
from server.cards.notation.values.amounts import AnnouncedX
from server.cards.notation.values.conditions import Untrue
from server.cards.notation.values.timing import AmongYourFirstTurns
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.kinds import Kind, all_of
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.grammar.statics.continuous import checked
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.rewriting import shape, swapping
from server.cards.oracle.parser.scope import Referent, Scope, named_player, require
from server.rules.core.model.abilities import Ability, Continuous
from server.rules.core.model.parts import Condition, Effect, Selector, Target
from server.rules.effects.durations import Duration
from server.rules.stack.resolving import UNCOUNTERABLE

Ban = Callable[[Selector], tuple[Ability, ...]]

meanings("casters", {"(players|each player)": EACH_PLAYER, "you": YOU})
meanings("casters", {"(your opponents|opponents|each opponent|other players)": OPPONENTS})


def _both(first: Ban, second: Ban) -> Ban:
    return lambda who: first(who) + second(who)


same("bans", "<ban>")
rule("bans", "<ban> or <ban>")(lambda _, first, second: _both(first, second))


def _spells(s: Scope, group: Group) -> Filter:
    """Whether a spell may be cast is settled before its targets are."""
    filter = group.filter(s)
    require(group.zone == "stack", "it is no spell")
    require(not any(isinstance(each, ControlledBy) for each in filter.children()), "nobody controls it yet")
    require(not any(isinstance(each, Targeting | AimedAt) for each in filter.walk()), "it may depend on a later choice")
    return filter


meanings("origin", {"(graveyards|a graveyard)": "graveyard", "libraries": "library", "exile": "exile"})
rule("origins", "<origin> [or <origin>]")(lambda _, *zones: tuple(filter(None, zones)))
rule("suffix", "with {X} in (its|their) mana cost(s)", weak=True)(lambda _: WithXInCost())


@rule("ban", "cast <group> [from <origins>]")
def casting(s: Scope, group: Group, origins: tuple[Zone, ...] | None) -> Ban:
    require(group.plural, "numbers disagree")
    spells = _spells(s, group) & CastFrom(origins) if origins else _spells(s, group)
    return lambda who: (CantCast(who, spells),)


@rule("ban", "cast more than <spelled> <group> each turn")
def casting_more(s: Scope, most: int, group: Group) -> Ban:
    spells = _spells(s, group)
    return lambda who: (CantCastMore(who, spells, most),)


meanings("ban", {"cast spells from anywhere other than (their|your) hand(s)": lambda who: (CastsOnlyFromHand(who),)})
meanings("ban", {"search libraries": lambda who: (CantSearch(who),), "play lands": lambda who: (CantPlayLands(who),)})
meanings("ban", {"play lands from graveyards": lambda who: (CantPlayLands(who, origin="graveyard"),)})


@rule("ban", "play lands or cast spells from your hand")
def playing_from_hand(s: Scope) -> Ban:
    return lambda who: (CantPlayLands(who, origin="hand"), CantCast(who, SPELL & FROM_YOUR_HAND))


@rule("ability_sources", "<group>")
def permanents(s: Scope, group: Group) -> Filter:
    """109.2: "creatures" are on the battlefield."""
    require(group.zone == "battlefield", "they are no permanents")
    return SourceIn(group.filter(s), "battlefield")


@rule("ability_sources", "[<kind>] source(s) [<suffixes>]")
def sources(s: Scope, kind: Kind | None, suffixes: tuple[Filter, ...] | None) -> Filter:
    return all_of(*([kind.filter] if kind else []), ANY_SOURCE, *(suffixes or ()))


@rule("ban", "activate abilities [of <ability_sources>] [<:that aren't mana abilities>]")
def activating(s: Scope, sources: Filter | None, spares_mana: str | None) -> Ban:
    return lambda who: (CantActivate(who, sources, bool(spares_mana)),)


@rule("static", "activated abilities of sources <suffixes> can't be activated [<:unless they're mana abilities>]")
def sources_barred(s: Scope, suffixes: tuple[Filter, ...], spares_mana: str | None) -> tuple[Ability, ...]:
    return (CantActivate(EACH_PLAYER, sources(s, None, suffixes), bool(spares_mana)),)


@rule("ban", "<:attack|block> with <group>")
def fighting(s: Scope, verb: str, group: Group) -> Ban:
    require(group.zone == "battlefield" and group.plural and s.until is None, "they are no permanents")
    filter = group.filter(s)
    return lambda who: (checked(Continuous(Each(filter & ControlledBy(who)), (Restrict(f"can't {verb}"),))),)


def _for(s: Scope, who: Selector, bans: Phrase) -> tuple[Ability, ...]:
    """Where they are several, "that player" is each in turn."""
    each = s.mention(named_player(EACH_ONE if isinstance(who, Players) else who))
    abilities: tuple[Ability, ...] = bans.read(s)(who)
    s.forget(each)
    require(all(isinstance(a, CantCast) or EACH_ONE not in a.walk() for a in abilities), "it is unclear who is meant")
    return abilities


rule("static", "<casters> can't <&bans>")(_for)
rule("static", "enchanted player can't <&bans>")(lambda s, bans: _for(s, Host("enchanted player"), bans))
rule("static", "<casters> can cast spells only any time they could cast a sorcery")(
    lambda _, who: (CastsOnlyAsSorcery(who),)
)
rule("static", "<casters> can cast spells only during (your|their) [own] turn(s)")(lambda _, who: (OnlyOnOwnTurn(who),))
rule("static", "<casters> can cast no more than <spelled> <group> each turn")(
    lambda s, who, most, group: casting_more(s, most, group)(who)
)
rule("static", "<group> can't be cast")(lambda s, group: casting(s, group, None)(EACH_PLAYER))


@rule("static", "each player who has cast <a_group> this turn can't cast additional <group>")
def no_more_of_a_kind(s: Scope, first: Group, later: Group) -> tuple[Ability, ...]:
    require(shape(first.plain) == shape(later.plain), "they are two kinds of spell")
    return casting_more(s, 1, later)(EACH_PLAYER)


_THEIRS: Final = "spells and abilities your opponents control can't cause"
meanings("static", {f"{_THEIRS} you to sacrifice permanents": (OpponentsCantCause("sacrifice"),)})
meanings("static", {f"{_THEIRS} their controller to search their library": (OpponentsCantCause("search own"),)})


def for_a_while(
    s: Scope, abilities: tuple[Ability, ...], until: Duration | None, about: Selector | None = None
) -> Effect:
    """It remembers the ability's own choices, the players that it is `about`, and what a name is compared with."""
    duration = until or s.until
    require(duration and not (until and s.until), "it needs one duration")
    models = {node.model for each in abilities for node in each.walk() if isinstance(node, NamedLike)}
    kept = [(each, s.new_name("it")) for each in models if isinstance(each, Target | Remembered)]
    require(len(kept) <= 1, "a rule would have to remember several things")
    for model, name in kept:
        abilities = swapping(model, name)(abilities)
    known = (THAT_PLAYER, EACH_ONE, *(name for _, name in kept))
    nodes = (node for each in abilities for node in each.walk() if node not in known)
    forgotten = Target | Remembered | Picked | AnnouncedX | DefinedX
    require(not any(isinstance(node, forgotten) for node in nodes), "a rule would have to remember something")
    effects = [Lasting(each, duration or "", about, good_for_it=about is None) for each in abilities]
    if kept:
        return steps(*(LastingWith(*astuple(each), model=kept[0][0], name=kept[0][1].name) for each in effects))
    return steps(*effects)


rule("effect", "<casters> can't <&bans> [<duration>]")(lambda s, who, bans, t: for_a_while(s, _for(s, who, bans), t))


@rule("effect", "<other_player> can't <bans> [<duration>]")
def one_player_cant(s: Scope, who: Referent, bans: Ban, until: Duration | None) -> Effect:
    return for_a_while(s, bans(THAT_PLAYER), until, one(who))


@rule("effect", "<group> can't be countered <duration>")
def uncounterable_for_a_while(s: Scope, group: Group, until: Duration) -> Effect:
    require(group.zone == "stack" and group.plural, "it is no spell")
    return for_a_while(s, (Continuous(group.each(s), (Restrict(UNCOUNTERABLE),)),), until)


@rule("static", "if <condition> , this spell can't be countered")
def uncounterable_if(s: Scope, condition: Condition) -> tuple[Ability, ...]:
    s.announces_x = "{X}" in s.traits.mana_cost
    return (checked(Continuous(SELF, (Restrict(UNCOUNTERABLE),), condition, "stack")),)


@rule("effect", "the next <group> you cast this turn can't be countered")
def next_uncounterable(s: Scope, group: Group) -> Effect:
    require(group.zone == "stack" and not group.plural, "it is no spell")
    return for_a_while(s, (NextSpellUncounterable(group.filter(s)),), "end_of_turn")


meanings("ban", {"activate planeswalkers ' loyalty abilities": lambda who: (CantActivateLoyalty(who, PLANESWALKER),)})
meanings("ban", {"cast additional spells": lambda who: (CantCast(who, SPELL),)})
rule("fact", "it's your first , second , or third turn of the game", weak=True)(lambda _: AmongYourFirstTurns(3))
meanings(
    "static",
    {
        "you can't cast ~ during your first , second , or third turns of the game": (
            CastOnlyIf(Untrue(AmongYourFirstTurns(3))),
        )
    },
)


@rule("effect", "<group> can't be cast [and <group> can't be played] [<duration>]")
def none_cast(s: Scope, spells: Group, lands: Group | None, until: Duration | None) -> Effect:
    require(lands is None or "land" in lands.nouns, "they are no lands")
    played = (CantPlayLands(EACH_PLAYER, lands.filter(s)),) if lands else ()
    return for_a_while(s, (*casting(s, spells, None)(EACH_PLAYER), *played), until)


@rule("effect", "<group> you cast this turn can't be countered")
def later_uncounterable(s: Scope, group: Group) -> Effect:
    require(group.zone == "stack" and group.plural, "it is no spell")
    return for_a_while(s, (SpellsUncounterable(group.filter(s)),), "end_of_turn")


rule("effect", "<targets> can't be countered")(lambda _, spell: MakeUncounterable(spell.within("stack")))


@rule("static", "<they_cost> and can't be countered")
def cheaper_and_uncounterable(s: Scope, change: TheyCost) -> tuple[Ability, ...]:
    return change, checked(Continuous(Each(change.filter, "stack"), (Restrict(UNCOUNTERABLE),)))
