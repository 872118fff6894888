"""400.7: moving objects between zones. `movable` is what can be moved, and `destination` where to."""

from collections.abc import Callable
from typing import Final

from msgspec.structs import replace

from events.values import HIDDEN_ZONES, Zone
from server.cards.notation.effects.binding import Keeping, Picking
from server.cards.notation.effects.moves import (
    Destroy,
    Put,
    PutTogether,
    ShuffleIn,
    put_within,
)
from server.cards.notation.effects.piles import Unseen
from server.cards.notation.effects.sequencing import parts_of, steps
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import EACH_ONE, YOU, OwnerOf, Remembered
from server.cards.notation.values.amounts import HowMany
from server.cards.oracle.grammar.objects.players import that_player
from server.cards.oracle.grammar.sentences.clauses import with_picks
from server.cards.oracle.grammar.sentences.sentences import take_back
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.rewriting import swapping
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.abilities import Ability
from server.rules.core.model.parts import Effect, Number, Selector

# The zone of a mention that only keeps something for the grammar, and that no description can overlap.
ASIDE: Final[Zone] = "command"

Destination = Callable[[Scope, Referent], Effect]


def moved(s: Scope, thing: Referent, effect: Effect, zone: Zone, verb: str = "") -> Effect:
    """From here on, `thing` stands for what it became. `effect` must bind that as `MOVED`.

    `verb` is the word by which "... this way" finds it.
    """
    name = s.new_name("them" if thing.plural else "it")
    # A description no longer finds what has left, and a card that nobody saw before is known by what it is now.
    unknown = zone == "battlefield" or isinstance(thing.known, Each) or thing.zone in HIDDEN_ZONES
    nouns = thing.nouns - {"pile"} | {"permanent" if zone == "battlefield" else "card"}
    known, current = name if unknown else thing.known, None if zone == "library" else name
    if s.actor is EACH_ONE:
        known, current = Unseen(name.name), None
    else:
        _note(s, verb, name, zone, thing.zone)
    s.update(thing, Referent(known, current, nouns, zone, thing.plural, True, len(s.steps), thing))
    kept = Keeping(effect, name.name)
    if thing.zone != "library" and (isinstance(thing.current, Each) or getattr(thing.current, "up_to", False)):
        # A number that was already in the air may be the one meant.
        rival = s.that_much is not None and thing.zone != "hand"
        counting(s, kept, True)
        s.that_much = None if rival else s.that_much
    return kept


def counting(s: Scope, effect: Effect, varies: bool) -> Effect:
    """Where the text leaves the number open, it is what "that many" stands for next."""
    assert isinstance(effect, Keeping)
    if varies:
        s.that_much = None if s.actor is EACH_ONE else HowMany(Remembered(effect.name, "them"))
    return effect


def made(
    s: Scope, effect: Effect, *nouns: str, zone: Zone = "battlefield", plural: bool = False, verb: str = ""
) -> Effect:
    """Mentions new objects, which `effect` must bind as `MOVED`. What each of several players made is not kept."""
    name = s.new_name("them" if plural else "it")
    if s.actor is EACH_ONE:
        s.mention(Referent(Unseen(name.name), None, frozenset(nouns), zone, plural, moved_in=len(s.steps)))
    else:
        _note(s, verb, name, zone, None)
        s.mention(Referent(name, name, frozenset(nouns), zone, plural, moved_in=len(s.steps)))
    return Keeping(effect, name.name)


def _note(s: Scope, verb: str, name: Selector, zone: Zone, origin: Zone | None) -> None:
    if verb:
        nouns = frozenset({f"{verb} this way", f"to {zone}", f"from {origin}", *["by you"] * (s.actor is YOU)})
        s.mention(Referent(name, name, nouns, ASIDE, by_pronoun=False, moved_in=len(s.steps)))


def choosing(s: Scope, effect: Effect, verb: str) -> Effect:
    """Makes the choices that the effect needs, with a verb that tells the player what they are for."""
    effect = with_picks(s, effect)
    return replace(effect, verb=verb) if isinstance(effect, Picking) else effect


same("movable", "<objects>")
rule("action", "destroy(s) <objects>")(
    lambda s, thing: moved(s, thing, Destroy(thing.permanent), "graveyard", "destroyed")
)


@rule("action", "exile(s) <movable> [<with_counters>]")
def exile_it(s: Scope, thing: Referent, counters: tuple[str, Number] | None) -> Effect:
    counter, count = counters or ("", 0)
    return choosing(
        s, moved(s, thing, Put(thing.now, "exile", counter=counter, counters=count), "exile", "exiled"), "exile"
    )


rule("with_counters", "with <count> [additional] <counter> counter(s) on (it|them|each of them)")(
    lambda _, count, counter: (counter, count)
)

same("owner's", "<:its owner's|their owner's|their owners'|your|their|that player's|his owner's|her owner's>")


@rule("destination", "(to|into) <owner's> <:hand|hands|graveyard|graveyards>")
def to_owners(s: Scope, _: str, noun: str) -> Destination:
    """400.3: whatever it says, a card goes to its owner's."""
    zone: Zone = "hand" if noun.startswith("hand") else "graveyard"

    def send(s: Scope, thing: Referent) -> Effect:
        require(thing.zone != zone, "it is there already")
        effect = moved(s, thing, Put(thing.now, zone), zone, "put")
        taking = zone == "hand" and thing.zone != "battlefield"
        return choosing(s, effect, "take" if taking else "return" if zone == "hand" else "graveyard")

    return send


meanings("entry_state", {"tapped": {"tapped": True}, "tapped and attacking": {"tapped": True, "attacking": True}})
meanings("entry_state", {"transformed": {"transformed": True}})
meanings("entry_state", {"tapped and transformed": {"tapped": True, "transformed": True}})
meanings("entry_control", {"under your control": YOU})
meanings("entry_control", {"under (its owner's|their owner's|their owners'|his owner's|her owner's) control": "owner"})
rule("entry_control", "under (their|that player's) control")(lambda s: that_player(s).known)


@rule("destination", "(to|onto) the battlefield [<entry_state>] [<entry_control>] [<with_counters>]")
def to_battlefield(
    s: Scope, state: dict[str, bool] | None, control: Selector | str | None, counters: tuple[str, Number] | None
) -> Destination:
    def send(s: Scope, thing: Referent) -> Effect:
        require(thing.zone != "battlefield", "it is there already")
        # 110.2a
        under = None if isinstance(control, str) else control or s.actor
        counter, count = counters or ("", 0)
        put = Put(thing.now, "battlefield", counter=counter, counters=count, under=under)
        return choosing(s, moved(s, thing, replace(put, **state or {}), "battlefield", "put"), "battlefield")

    return send


rule("destination", "(to|onto) the battlefield <entry_control> <entry_state> [<with_counters>]")(
    lambda s, control, state, counters: to_battlefield(s, state, control, counters)
)


@rule("destination", "(to|onto) the battlefield [<entry_control>] attached to <object>")
def attached(s: Scope, control: Selector | str | None, host: Referent) -> Destination:
    require(not host.plural, "it has one host")

    def send(s: Scope, thing: Referent) -> Effect:
        require(
            thing.zone != "battlefield" and not thing.nouns.isdisjoint({"Aura", "Equipment"}), "it cannot be attached"
        )
        put = Put(
            thing.now,
            "battlefield",
            under=None if isinstance(control, str) else control or s.actor,
            host=host.permanent,
        )
        return choosing(s, moved(s, thing, put, "battlefield", "put"), "battlefield")

    return send


rule("sending", "<movable> <destination>")(lambda s, thing, send: send(s, thing))
same("sendings", "<sending>")


@rule("sendings", "<sending> (and|, and|,) <sendings>")
def sendings(_: Scope, first: Effect, rest: Effect) -> Effect:
    """They are one action, unless the later needs what the first has moved."""
    second, *others = parts_of(rest)
    later = second.parts if isinstance(second, PutTogether) else (second,)
    results = {each.name for each in first.walk() if isinstance(each, Keeping)}
    needs_it = any(isinstance(each, Remembered) and each.name in results for each in second.walk())
    if needs_it or not all(map(put_within, (first, *later))):
        return steps(first, rest)
    return steps(PutTogether((first, *later)), *others)


same("action", "(return(s)|put(s)) <sendings>")
rule("action", "(return(s)|put(s)) <destination> <movable>")(lambda s, send, thing: send(s, thing))


@rule("action", "shuffle(s) <movable> into <owner's> (library|libraries)")
def shuffle_into(s: Scope, thing: Referent, whose: str) -> Effect:
    """701.24c-d: a library that is named by its player is shuffled whatever becomes of the cards."""
    owners = OwnerOf(thing.now if thing.zone in HIDDEN_ZONES else thing.known)
    player = owners if "owner" in whose else YOU if whose == "your" else that_player(s).known
    return choosing(s, moved(s, thing, ShuffleIn(thing.now, player), "library", "shuffled"), "shuffle")


@rule(
    "sentence",
    "(it|they|that creature|those creatures) can't be regenerated",
    "(a creature|creatures|artifacts) destroyed this way can't be regenerated",
)
def no_regeneration(s: Scope) -> None:
    last = take_back(s)
    destroying = [node for node in last.walk(stop_at=Ability) if isinstance(node, Destroy)]
    require(len(destroying) == 1, "it is unclear what can't be regenerated")
    amended = s.rewrite(swapping(destroying[0], replace(destroying[0], regenerable=False)), last)
    s.steps += (amended,)
