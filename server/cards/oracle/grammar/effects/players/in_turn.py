"""101.4: what several players each do, where it takes more than one plain effect for them all."""

from collections.abc import Callable
from dataclasses import replace

from msgspec import structs

from events.values import HIDDEN_ZONES
from server.cards.notation.effects.binding import Picked
from server.cards.notation.effects.choices.search import Find
from server.cards.notation.effects.hand import Discard
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.piles import Unseen
from server.cards.notation.effects.players.in_turn import (
    ONE_OF_THEM,
    InTurn,
    MostDiscarded,
    OpponentsOf,
    Takers,
    Theirs,
    ThoseWho,
    TookTheOffer,
    can_be_in_turn,
)
from server.cards.notation.effects.players.offers import VillainousChoice
from server.cards.notation.effects.sacrificing import Sacrifice
from server.cards.notation.effects.sequencing import parts_of
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.references import EACH_PLAYER, OPPONENTS, YOU, Players, Remembered, Together
from server.cards.notation.values.amounts import Count
from server.cards.notation.values.conditions import Compares, Untrue
from server.cards.notation.values.this_way import ThisWay
from server.cards.oracle.grammar.effects.moves import ASIDE
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.grammar.sentences.clauses import core_of, is_third_person
from server.cards.oracle.grammar.values.this_way import Deed, recalled, this_way
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule, same
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, named, named_player, require
from server.rules.core.model.parts import Condition, Effect, Number, Target

same("several", "<players>", "<target_players>")


@rule("pair", "you and <other_player> each")
def you_and_another(s: Scope, other: Referent) -> Referent:
    return named_player(Together((YOU, one(other))), plural=True)


@rule("chosen_players", "each of <other_player> 's opponents")
def their_opponents(s: Scope, who: Referent) -> Referent:
    return named_player(OpponentsOf(one(who)), plural=True)


@rule("chosen_players", "each player other than <other_player>")
def all_but_one(s: Scope, who: Referent) -> Referent:
    return named_player(OpponentsOf(one(who)), plural=True)


def in_turn(s: Scope, who: Referent, build: Callable[[], Effect]) -> Effect:
    require(s.actor is YOU and not any(each.known is ONE_OF_THEM for each in s.mentions), "they are within each other")
    before, targets, itself = s.mentions, s.targets, s.itself
    s.mention(named_player(ONE_OF_THEM))
    with s.acting(ONE_OF_THEM):
        effect = build()
    require(s.targets == targets and s.itself is itself, "each would need a target or a source of their own")
    require(can_be_in_turn(effect), "the players would have to act at once")
    made = (each for each in s.mentions if each not in before and not each.is_player and "rest" not in each.nouns)
    kept = (each for each in s.mentions if each in before)
    s.mentions, s.that_much = (*kept, *filter(None, map(_of_them_all, made))), None
    return InTurn(who.known, effect)


def _of_them_all(thing: Referent) -> Referent | None:
    if thing.zone == ASIDE:
        return replace(thing, nouns=thing.nouns | {"by each"})
    if thing.zone in HIDDEN_ZONES or not isinstance(thing.current, Remembered | Picked):
        # It stays, so that a pronoun does not pass it by for something older.
        return replace(thing, known=Unseen("all of theirs"), current=None, plural=True)
    together = Remembered(thing.current.name, "them")
    return replace(thing, known=together, current=together, plural=True, before=None)


@rule("plain_clause", "<several> <&actions>", weak=True)
@rule("plain_clause", "(<pair>|<chosen_players>) <&actions>")
def each_does(s: Scope, who: Referent, actions: Phrase) -> Effect:
    singular = not isinstance(who.known, Target | Together)
    require(is_third_person(actions) == singular, "a verb does not agree with its subject")
    return in_turn(s, who, lambda: actions.read(s))


@rule("option", "<several> may <&actions>", weak=True)
@rule("option", "(<pair>|<chosen_players>) may <&actions>")
def each_may(s: Scope, who: Referent, actions: Phrase) -> Effect:
    require(not is_third_person(actions), "a verb does not agree with its subject")
    return in_turn(s, who, lambda: May(actions.read(s), who=s.actor))


def _their_part(s: Scope, group: Group, deed: Deed) -> ThisWay:
    note, all_of_it = recalled(s, deed), this_way(s, group, deed)
    assert isinstance(note.current, Remembered)
    require(s.actor is ONE_OF_THEM or "by each" in note.nouns, "it is unclear who did it")
    return structs.replace(all_of_it, these=Theirs(note.current.name))


@rule("countable", "<group> they <done> this way")
@rule("term", "the number of <group> they <done> this way")
def they_did(s: Scope, group: Group, deed: Deed) -> Number:
    require(s.actor is ONE_OF_THEM, "it is unclear who did it")
    return Count(_their_part(s, group, deed))


@rule("movable", "all <group> they <:exiled> this way")
def all_they_exiled(s: Scope, group: Group, verb: str) -> Referent:
    require(s.actor is ONE_OF_THEM, "it is unclear who did it")
    return named(_their_part(s, group, Deed(verb)), *group.nouns, zone="exile", plural=True)


@rule("countable", "opponent who (does|searches a library this way)")
def takers(s: Scope) -> Number:
    last = parts_of(s.steps[-1])[-1] if s.steps else None
    require(isinstance(last, InTurn) and isinstance(last.effect, May) and last.who is OPPONENTS, "nothing was offered")
    return Takers()


@rule("who_did", "who [<:didn't>] <did> <a_group> this way")
def who_did_so(s: Scope, denied: str | None, deed: Deed, group: Group) -> Condition:
    require("by each" in recalled(s, deed).nouns, "it is unclear who did it")
    return Compares(Count(_their_part(s, group, deed)), Limit("==", 0) if denied else Limit(">=", 1))


@rule("chosen_players", "<players> <who_did>")
def those_who_did(s: Scope, among: Referent, condition: Condition) -> Referent:
    return named_player(ThoseWho(among.known, condition), plural=True)


@rule(
    "sentence", "[then] each <:player|opponent> who <:does|doesn't|didn't|searched their library this way> <&actions>"
)
def those_who_took_it(s: Scope, noun: str, verb: str, actions: Phrase) -> None:
    last = parts_of(s.steps[-1])[-1] if s.steps else None
    if not (isinstance(last, InTurn) and isinstance(last.effect, May) and isinstance(last.who, Players)):
        raise Unreadable("nothing was offered to each of them")
    require(noun == "opponent" or not last.who.opponents_only or "n't" not in verb, "it was not offered to all of them")
    if verb.startswith("searched"):
        require(isinstance(core_of(parts_of(last.effect.effect)[0]), Find), "nobody was to search")
        verb, noun = "does", "player"
    among = OPPONENTS if noun == "opponent" else EACH_PLAYER
    who = ThoseWho(among, TookTheOffer() if verb == "does" else Untrue(TookTheOffer()))
    effect = each_does(s, named_player(who, plural=True), actions)
    s.steps += (effect,)


@rule("term", "the greatest number of cards a player discarded this way")
def most_discarded(s: Scope) -> Number:
    note = recalled(s, Deed("discarded"))
    require(s.actor is ONE_OF_THEM and isinstance(note.current, Remembered), "it is unclear who did it")
    return MostDiscarded()


@rule("clause", "<players> <&actions> unless they <&action>")
def each_unless(s: Scope, who: Referent, penalty: Phrase, way_out: Phrase) -> Effect:
    require(is_third_person(penalty) and not is_third_person(way_out), "a verb does not agree with its subject")

    def offer() -> Effect:
        otherwise, price = penalty.read(s), way_out.read(s)
        require(isinstance(core_of(price), Discard | Sacrifice) and not s.picks, "it is no such payment")
        return May(price, otherwise=otherwise, who=s.actor)

    return in_turn(s, who, offer)


@rule("statement", "(<other_player>|<players>) faces a villainous choice — <&clauses> , or <&clauses>")
def villainous_choice(s: Scope, who: Referent, *options: Phrase) -> Effect:
    before, targets, facing = s.mentions, s.targets, s.new_name("that player")
    effects = []
    for option in options:
        s.mentions = (*before, named_player(facing))
        effects.append(option.read(s))
    require(s.targets == targets, "the targets would depend on the choice")
    s.mentions = ()
    return VillainousChoice(who.known, facing.name, tuple(effects))
