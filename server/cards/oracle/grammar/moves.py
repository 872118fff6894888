"""Moving objects between zones."""

from events.values import HIDDEN_ZONES, Zone
from server.cards.notation.binding import Keeping
from server.cards.notation.groups import Each
from server.cards.notation.moves import Destroy, Put, Sacrifice, SacrificeIt, exile, to_hand
from server.cards.notation.references import SACRIFICED, YOU
from server.cards.notation.stack import CounterIt
from server.cards.oracle.grammar.groups import Some
from server.cards.oracle.patterns import rule
from server.cards.oracle.scope import Referent, Scope, require
from server.rules.model.parts import Effect


def moved(s: Scope, thing: Referent, effect: Effect, zone: Zone) -> Effect:
    """From here on, `thing` stands for what it became. `effect` must bind that as `MOVED`."""
    name = s.new_name("them" if thing.plural else "it")
    # A description no longer finds what has left, and a card that nobody saw before is known by what it is now.
    unknown = zone == "battlefield" or isinstance(thing.known, Each) or thing.zone in HIDDEN_ZONES
    nouns = thing.nouns | {"permanent" if zone == "battlefield" else "card"}
    current = None if zone == "library" else name
    s.update(
        thing, Referent(name if unknown else thing.known, current, nouns, zone, thing.plural, True, len(s.steps), thing)
    )
    return Keeping(effect, name.name)


def made(s: Scope, effect: Effect, *nouns: str, zone: Zone = "battlefield", plural: bool = False) -> Effect:
    """Mentions new objects, which `effect` must bind as `MOVED`."""
    name = s.new_name("them" if plural else "it")
    s.mention(Referent(name, name, frozenset(nouns), zone, plural, moved_in=len(s.steps)))
    return Keeping(effect, name.name)


rule("action", "destroy <objects>")(lambda s, thing: moved(s, thing, Destroy(thing.permanent), "graveyard"))
rule("action", "exile(s) <objects>")(lambda s, thing: moved(s, thing, exile(thing.now), "exile"))
rule("action", "counter <object>")(lambda _, thing: CounterIt(thing.within("stack")))


@rule("action", "sacrifice(s) <object>")
def sacrifice_it(s: Scope, thing: Referent) -> Effect:
    return moved(s, thing, SacrificeIt(thing.permanent, s.actor), "graveyard")


@rule("action", "sacrifice(s) <some> [of (their|your) choice]")
def sacrifice_some(s: Scope, some: Some) -> Effect:
    require(not some.up_to and some.group.zone == "battlefield", "the number is not fixed")
    effect = Sacrifice(some.group.filter(s), s.actor, some.number)
    s.mention(Referent(SACRIFICED, None, some.group.nouns, "graveyard", some.number != 1))
    return effect


@rule("action", "(return(s)|put(s)) <objects> (to|into) (its owner's|their owner's|their owners') hand(s)")
def to_owners_hand(s: Scope, thing: Referent) -> Effect:
    return moved(s, thing, to_hand(thing.now), "hand")


@rule("action", "(return(s)|put(s)) <objects> (to|into) your hand")
def to_your_hand(s: Scope, thing: Referent) -> Effect:
    require(thing.zone != "battlefield", "it may not be yours")
    return to_owners_hand(s, thing)


@rule(
    "action",
    "(return(s)|put(s)) <objects> (to|onto) the battlefield [<:tapped>]"
    " [under <:your|its owner's|their owner's|their owners'> control]",
)
def to_battlefield(s: Scope, thing: Referent, tapped: str | None, control: str | None) -> Effect:
    require(thing.zone != "battlefield", "it is there already")
    # 110.2a
    yours = control == "your" or (control is None and s.actor is YOU)
    return moved(s, thing, Put(thing.now, "battlefield", yours, tapped is not None), "battlefield")
