"""Keywords that change how a card is cast, or that work from a hand or graveyard."""

from collections.abc import Callable
from typing import Final

from server.cards.keywords.adventure import AFTERMATH
from server.cards.keywords.alternative_costs import awaken, cleave, emerge, impending, surge
from server.cards.keywords.bestow import bestow
from server.cards.keywords.buyback import buyback
from server.cards.keywords.casualty import CONSPIRE, DEMONSTRATE, casualty
from server.cards.keywords.cipher import CIPHER, PARADIGM
from server.cards.keywords.craft import craft
from server.cards.keywords.cycling import CycledX, Cycles, CyclesThis, cycling, reinforce, transmute, typecycling
from server.cards.keywords.dash import blitz, dash, evoke, warp
from server.cards.keywords.embalm import embalm, eternalize, scavenge
from server.cards.keywords.encore import encore
from server.cards.keywords.escalate import escalate
from server.cards.keywords.flashback import JUMP_START, MAYHEM, RETRACE, disturb, escape, flashback, harmonize, mayhem
from server.cards.keywords.forecast import forecast
from server.cards.keywords.gift import PROMISED, gift
from server.cards.keywords.kicker import BARGAIN, entwine, kicker, multikicker, one_of_two_kickers, teamwork
from server.cards.keywords.levels import STATION, level_up
from server.cards.keywords.madness import madness
from server.cards.keywords.miracle import miracle
from server.cards.keywords.ninjutsu import ninjutsu, sneak, web_slinging
from server.cards.keywords.offspring import offspring, squad
from server.cards.keywords.overload import overload
from server.cards.keywords.plot import plot
from server.cards.keywords.predefined_tokens import FOOD, TREASURE
from server.cards.keywords.prowl import prowl
from server.cards.keywords.recover import recover
from server.cards.keywords.spectacle import spectacle
from server.cards.keywords.splice import splice
from server.cards.keywords.split_second import SPLIT_SECOND
from server.cards.keywords.storm import GRAVESTORM, STORM, replicate
from server.cards.keywords.suspend import suspend
from server.cards.keywords.undaunted import COMPLEATED, UNDAUNTED
from server.cards.keywords.unearth import unearth
from server.cards.notation.building import token
from server.cards.notation.costs.cost_changes import ThisCosts
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.filters import ARTIFACT, BASIC_LAND, LAND, YOURS, Subtype
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import SELF
from server.cards.notation.values.amounts import Count, X
from server.cards.notation.values.costs_paid import Paid
from server.cards.oracle.checks.last_checks import finish
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.kinds import Kind
from server.cards.oracle.grammar.triggers.triggers import mention_player
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.abilities import Ability, Keyword
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Effect, Selector, Trigger
from server.rules.core.model.words import Words

_PRICED: Final[dict[str, Callable[[Cost], Keyword]]] = {
    build.__name__.replace("_", "-"): build
    for build in (
        *(bestow, blitz, buyback, cycling, dash, disturb, embalm, encore, entwine),
        *(escape, eternalize, evoke, flashback, kicker, madness, multikicker),
        *(ninjutsu, plot, replicate, scavenge, sneak, spectacle, transmute, unearth, warp, web_slinging),
        *(cleave, emerge, escalate, harmonize, mayhem, miracle, offspring, prowl, squad, surge),
    )
} | {"level up": level_up}
# These would lose X on the way, or ask for it more than once.
_WITHOUT_X: Final = ("escalate", "multikicker", "plot", "replicate", "squad")

rule("keyword_cost", "<#mana>")(lambda _, mana: Cost(mana))


@rule("keyword_cost", "— <cost>")
def spelled_out(s: Scope, price: Cost) -> Cost:
    own = price.tap or price.loyalty is not None or any(part.spends_source for part in price.parts)
    # 107.3a: its X is that of the mana cost, which only a spell's own text then uses.
    fixed = X not in price.walk() or (s.is_spell and "{X}" in s.traits.mana_cost)
    require(not own and not s.targets and fixed, "a keyword cannot have that cost")
    return price


@rule("keyword", f"<:{'|'.join(_PRICED)}> <keyword_cost>")
def with_a_cost(s: Scope, name: str, price: Cost) -> Keyword:
    require(name not in _WITHOUT_X or not price.has_x, "X is not announced")
    # With mana beside them, every way to pick would be tried before a number of times is found too dear.
    repeatable = price.only_mana or (not (price.tap or price.mana) and all(part.picks for part in price.parts))
    require(name not in ("multikicker", "replicate", "squad") or repeatable, "it cannot be paid any number of times")
    require(name != "flashback" or s.is_spell, "only an instant or sorcery can be flashed back")
    return _PRICED[name](price)


meanings(
    "keyword", {each.name: each for each in (AFTERMATH, BARGAIN, JUMP_START, RETRACE, SPLIT_SECOND, STATION, STORM)}
)
meanings("keyword_name", {name: name for name in ("level up", "flashback", "madness", "disturb", "unearth")})
rule("keyword", "teamwork <#number>")(lambda _, power: teamwork(int(power)))
rule("keyword", "suspend <#number> — <#mana>")(lambda _, turns, mana: suspend(int(turns), mana))
rule("keyword", "reinforce <#number> — <#mana>")(lambda _, counters, mana: reinforce(int(counters), mana))
rule("keyword", "splice onto Arcane <upkeep_cost>")(lambda _, price: splice(price))
meanings("keyword", {each.name: each for each in (CONSPIRE, DEMONSTRATE, MAYHEM, PARADIGM)})
rule("keyword", "casualty <#number>")(lambda _, power: casualty(int(power)))
rule("keyword", "awaken <#number> — <#mana>")(lambda _, counters, mana: awaken(int(counters), Cost(mana)))
rule("keyword", "impending <#number> — <#mana>")(lambda _, turns, mana: impending(int(turns), Cost(mana)))
rule("keyword", "emerge from <kind> <#mana>")(lambda _, kind, mana: emerge(Cost(mana), kind.filter))
meanings("keyword", {each.name: each for each in (CIPHER, COMPLEATED, GRAVESTORM, UNDAUNTED)})
rule("keyword", "recover <upkeep_cost>")(lambda _, price: recover(price))


@rule("line", "forecast — <cost> , reveal this (card|creature) from your hand : <&body>")
def forecasts(s: Scope, price: Cost, body: Phrase) -> tuple[Ability, ...]:
    s.zone = "hand"
    effect = body.read(s)
    require(not price.tap and SELF not in effect.walk(stop_at=Ability), "it names a card that is hidden")
    return (finish(s, forecast(price, effect)),)


@rule("keywords", "kicker <#mana> and/or <#mana>")
def two_kickers(s: Scope, first: str, second: str) -> tuple[Keyword, ...]:
    return one_of_two_kickers(first), one_of_two_kickers(second)


@rule("paid", "<single> was kicked with its <#mana> kicker")
def kicked_with(s: Scope, thing: Referent, mana: str) -> Paid:
    """702.33f."""
    require(thing.known is SELF, "it asks how another spell was cast")
    return Paid(f"kicker {mana}")


meanings("cost_name", {name: name for name in ("emerge", "mayhem", "prowl", "surge")})
rule("keyword", "overload <keyword_cost>")(lambda _, price: overload(price))

_CYCLED: Final[dict[str, Filter]] = {
    **{f"{name}cycling": Subtype(name) for name in "Plains Island Swamp Mountain Forest Sliver Wizard".split()},
    "basic landcycling": BASIC_LAND,
    "artifact landcycling": ARTIFACT & LAND,
}
rule("keyword", f"<:{'|'.join(_CYCLED)}> <keyword_cost>")(
    lambda _, name, price: typecycling(name.lower(), _CYCLED[name], price)
)


@rule("keyword", "affinity for <group>")
def affinity(s: Scope, group: Group) -> Keyword:
    """702.41."""
    require(group.plural and group.zone == "battlefield" and not group.other, "it counts no permanents")
    fewer = ThisCosts(Count(Each(group.plain & YOURS)), -1)
    return Keyword("affinity", (fewer,), f"for {group.plain.phrase(Words(''), plural=True)}")


@rule("keyword", "craft with [<spelled>] <kind> <#mana>")
def craft_with(s: Scope, count: int | None, kind: Kind, mana: str) -> Keyword:
    require(kind.nouns[-1].plural == (count is not None), "numbers disagree")
    return craft(kind.filter, count or 1, mana)


_GIFTS: Final[dict[str, Effect]] = {
    "a card": DrawCards(1, PROMISED),
    "a Food": CreateTokens(FOOD, 1, PROMISED),
    "a Treasure": CreateTokens(TREASURE, 1, PROMISED),
    "a tapped Fish": CreateTokens(token("U", "Creature — Fish", "1/1"), 1, PROMISED, tapped=True),
    "an Octopus": CreateTokens(token("U", "Creature — Octopus", "8/8"), 1, PROMISED),
}
rule("keyword", f"gift <:{'|'.join(_GIFTS)}>")(lambda s, what: gift(what, _GIFTS[what], on_a_permanent=not s.is_spell))


@rule("event", "you cycle (this card|~)")
def cycle_this(s: Scope) -> tuple[Trigger, ...]:
    s.zone = "graveyard"
    s.update(s.itself, Referent(SELF, None, s.itself.nouns - {"spell", "permanent"} | {"card"}, "graveyard"))
    return (CyclesThis(),)


@rule("event", "you cycle (this card|~)", weak=True)
def cycle_this_for_x(s: Scope) -> tuple[Trigger, ...]:
    s.x = CycledX()
    return cycle_this(s)


@rule("event", "<anyone> cycle(s) (a|another) card")
def cycles(s: Scope, who: Selector) -> tuple[Trigger, ...]:
    mention_player(s, who)
    return (Cycles(who),)
