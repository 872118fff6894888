"""614.1a: `would` is the event that a replacement effect waits for. That of damage is in `damage`."""

from copy import copy
from typing import NamedTuple

from events.values import Step, Zone
from server.cards.notation.effects.counters import ENERGY
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.damage_sources import HurtByThis
from server.cards.notation.objects.filters import CARD, THIS, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import TOKEN, Among
from server.cards.notation.objects.references import EACH_PLAYER, OPPONENTS, SELF, YOU, Players
from server.cards.notation.replacements.tokens import WouldCreate
from server.cards.notation.replacements.would import (
    ITS_OBJECT,
    ITS_PLAYER,
    Only,
    PastTheDrawForTheTurn,
    PlayerWould,
    Would,
    WouldBeginExtraTurn,
    WouldBeginStep,
    WouldEnter,
    WouldGetCounters,
    WouldMove,
)
from server.cards.notation.values.amounts import THAT_MUCH, Count
from server.cards.notation.values.conditions import Both, Compares, TurnOf
from server.cards.notation.values.timing import During
from server.cards.notation.words.english import indefinite
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, named, named_player, require
from server.rules.core.model.parts import Condition, Selector


class Expected(NamedTuple):
    """An event, and the things that the words after it can be `about`. One that moves something has that `subject`.

    `verb` and `stuff` are the words by which a sentence changes its amount, as in "gain twice that much life".
    """

    event: Would
    about: tuple[Referent, ...] = ()
    subject: Referent | None = None
    verb: str = ""
    stuff: str = ""
    who: Selector | None = None


def the_player(who: Selector) -> tuple[Referent, ...]:
    return (named_player(ITS_PLAYER),) if isinstance(who, Players) else ()


def _by(who: Selector, event: Would, verb: str, stuff: str) -> Expected:
    return Expected(event, the_player(who), None, verb, stuff, who)


meanings(
    "player_deed",
    {
        "draw a card": ("draw a card", "draw"),
        "draw one or more cards": ("draw cards", "cards"),
        "gain life": ("gain life", "life"),
        "lose life": ("lose life", "life"),
        "mill one or more cards": ("mill cards", "cards"),
        "search (a|your|their) library": ("search a library", "search"),
        "lose the game": ("lose the game", "loss"),
        "begin (a|your|their) turn": ("begin a turn", "turn"),
    },
)


@rule("plain_would", "<someone> would <player_deed>")
def player_would(s: Scope, who: Selector, deed: tuple[str, str]) -> Expected:
    return _by(who, PlayerWould(who, deed[0]), deed[0].split()[0], deed[1])


@rule("plain_would", "<someone> would draw <spelled> or more cards", weak=True)
def would_draw_several(s: Scope, who: Selector, least: int) -> Expected:
    return _by(who, Only(PlayerWould(who, "draw cards"), Compares(THAT_MUCH, Limit(">=", least))), "draw", "cards")


@rule(
    "plain_would", "<someone> would draw a card except the first one (you|they) draw in each of (your|their) draw steps"
)
def would_draw_another(s: Scope, who: Selector) -> Expected:
    return _by(who, Only(PlayerWould(who, "draw a card"), PastTheDrawForTheTurn()), "draw", "draw")


@rule("plain_would", "<someone> would begin (your|their) <skippable>")
def would_begin_step(s: Scope, who: Selector, step: Step) -> Expected:
    deed = "begin a combat phase" if step == "begin_combat" else f"begin {indefinite(step)} step"
    return _by(who, WouldBeginStep(who, deed, step), "begin", "step")


rule("plain_would", "<someone> would begin an extra turn")(
    lambda _, who: _by(who, WouldBeginExtraTurn(who, "begin an extra turn"), "begin", "turn")
)


def _moving(event: Would, zone: Zone, *nouns: str, who: Selector = YOU) -> Expected:
    subject = named(ITS_OBJECT, "card", *nouns, zone=zone)
    return Expected(event, (*the_player(who), subject), subject)


rule("plain_would", "<someone> would discard a card")(
    lambda _, who: _moving(WouldMove(CARD, ("hand",), whose=who, reason="discard"), "hand", who=who)
)


@rule("doomed", "<a_group>")
def any_permanent(s: Scope, group: Group) -> Filter:
    require(group.zone == "battlefield", "only a permanent dies")
    return group.filter(s)


@rule("doomed", "<a_group> dealt damage by <self> [<:this turn>]", weak=True)
def hurt_by_this(s: Scope, group: Group, itself: Referent, this_turn: str | None) -> Filter:
    require(this_turn or s.is_spell, "it may have been damaged in another turn")
    return any_permanent(s, group) & HurtByThis()


@rule("doomed", "<a_group> dealt damage this way")
def hurt_this_way(s: Scope, group: Group) -> Filter:
    require(
        s.is_spell and s.dealer is not None and s.dealer.known is SELF, "the damage cannot be told from other damage"
    )
    return any_permanent(s, group) & HurtByThis()


meanings("departure", {"(die|be put into a graveyard [from the battlefield])": "graveyard"})
meanings("departure", {"leave the battlefield": None})


@rule("plain_would", "<doomed> would <departure>")
def any_would_leave(s: Scope, filter: Filter, to: Zone | None) -> Expected:
    return _moving(WouldMove(filter, ("battlefield",), to), "battlefield", "creature", "permanent")


@rule("plain_would", "<single> would <departure>")
def that_would_leave(s: Scope, thing: Referent, to: Zone | None) -> Expected:
    return Expected(WouldMove(Among(thing.permanent), ("battlefield",), to), (), thing)


@rule("plain_would", "<self> would be put into a graveyard from anywhere")
def this_would_be_buried(s: Scope, itself: Referent) -> Expected:
    return Expected(WouldMove(THIS), (), itself)


meanings("buried", {"a card or token": CARD | TOKEN, "a card you didn't control": CARD & ~YOURS})


@rule("buried", "<a_group>")
def any_card(s: Scope, group: Group) -> Filter:
    require(group.zone is None and not group.other, "it is no card")
    return group.plain


@rule("plain_would", "<buried> would be put into <zone> from anywhere")
def would_be_buried(s: Scope, filter: Filter, place: tuple[Zone, Selector]) -> Expected:
    require(place[0] == "graveyard", "it is no graveyard")
    return _moving(WouldMove(filter, whose=place[1]), "stack")


@rule("plain_would", "<a_group> would enter [the battlefield] [<:and it wasn't cast>]")
def would_enter(s: Scope, group: Group, uncast: str | None) -> Expected:
    require(group.zone == "battlefield", "it is no permanent")
    return _moving(WouldEnter(group.each(s), uncast is not None), "stack", *group.nouns)


rule("some_counters", "one or more [<counter>] counters")(lambda _, counter: counter or "")
meanings("some_counters", {"one or more {E}": ENERGY})


def _counters(event: WouldGetCounters, verb: str, who: Selector | None) -> Expected:
    return Expected(
        event, the_player(who) if who and verb == "get" else (), None, verb, f"{event.counter} counters", who
    )


rule("plain_would", "<some_counters> would be put on <shielded>")(
    lambda _, counter, on: _counters(WouldGetCounters(on, counter), "put", None)
)
rule("plain_would", "an effect would put <some_counters> on <shielded>")(
    lambda _, counter, on: _counters(WouldGetCounters(on, counter, by_effect=True), "put", None)
)
rule("plain_would", "<someone> would put <some_counters> on <shielded>")(
    lambda _, who, counter, on: _counters(WouldGetCounters(on, counter, who), "put", who)
)
rule("plain_would", "<someone> would get <some_counters>")(
    lambda _, who, counter: _counters(WouldGetCounters(who, counter), "get", who)
)
meanings("token_controller", {"under your control": YOU, "under an opponent's control": OPPONENTS})


@rule("plain_would", "one or more <group> would be created [<token_controller>]")
@rule("plain_would", "an effect would create one or more <group> [<token_controller>]")
def would_be_created(s: Scope, group: Group, who: Selector | None) -> Expected:
    require("token" in group.nouns and not group.other, "they are no tokens")
    return _by(who or EACH_PLAYER, WouldCreate(who or EACH_PLAYER, group.plain), "create", "tokens")


rule("plain_would", "<someone> would create one or more <group>")(lambda s, who, group: would_be_created(s, group, who))

same("would", "<plain_would>")
same("proviso", "while <condition>")
meanings("proviso", {"during your turn": TurnOf(YOU), "during your draw step": Both(TurnOf(YOU), During(("draw",)))})


@rule("would", "<plain_would> <&proviso>")
def provided(s: Scope, expected: Expected, proviso: Phrase) -> Expected:
    require(not isinstance(expected.event, WouldCreate), "the tokens would not be told apart")
    inner = copy(s)
    inner.mentions += expected.about
    return expected._replace(event=Only(expected.event, proviso.read(inner)))


@rule("fact", "<player's> library has no cards in it", weak=True)
def has_no_library(s: Scope, who: Referent) -> Condition:
    return Compares(Count(Each(CARD, "library", one(who))), Limit("==", 0))
