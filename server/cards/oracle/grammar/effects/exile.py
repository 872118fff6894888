"""607.2a, 610.3: exile until a source leaves, "the exiled card", and leave to play such cards for a time."""

from functools import reduce
from operator import and_

from server.cards.notation.effects.exile import ComeBack, ExiledWithThis, ExileWhileHere, MayPlay
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.piles import Within
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CARD
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import SELF
from server.cards.notation.values.amounts import Count
from server.cards.notation.values.conditions import Compares
from server.cards.oracle.grammar.effects.moves import moved
from server.cards.oracle.grammar.effects.piles import pick
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, named, require
from server.rules.core.model.parts import Condition, Effect
from server.rules.effects.durations import Duration


@rule("action", "exile(s) <objects> until <self> leaves the battlefield")
def exile_until(s: Scope, thing: Referent, itself: Referent) -> Effect:
    require(itself.permanent is SELF and thing.zone in ("battlefield", "hand"), "it could not come back")
    effect = ExileWhileHere(thing.now, ComeBack("hand" if thing.zone == "hand" else "battlefield"))
    return moved(s, thing, effect, "exile", "exiled")


def _linked(s: Scope) -> ExiledWithThis:
    require(not s.granted and not s.is_spell, "no ability is linked to it")
    return ExiledWithThis()


def _exiled(s: Scope, *, plural: bool) -> Referent:
    """What this ability exiled, if it did, and else what the linked one did."""
    own = [each for each in s.mentions if each.zone == "exile" and each is not s.itself]
    if not own:
        return s.mention(named(_linked(s), "card", zone="exile", plural=plural))
    require(len(own) == 1 and own[0].plural == plural, "it is unclear which exiled cards are meant")
    return s.mention(own[0])


rule("that", "the exiled card")(lambda s: _exiled(s, plural=False))
rule("those", "the exiled cards")(lambda s: _exiled(s, plural=True))
meanings("exiled_with_this", {"exiled with (~|this (creature|artifact|enchantment|land|permanent|Aura))": None})


@rule("exiled_with_this", "exiled with it")
def exiled_with_it(s: Scope) -> None:
    require(s.pronoun() is s.itself, "it is another object's")


@rule("movable", "(all|each|the) <group> <exiled_with_this>")
def all_exiled_with(s: Scope, group: Group, _: None) -> Referent:
    require(group.zone is None and not group.other, "it is no card")
    return s.mention(named(Within(group.plain, "exile", these=_linked(s)), *group.nouns, zone="exile", plural=True))


rule("movable", "<some> <exiled_with_this>")(lambda s, some, _: pick(s, some, _linked(s), "exile"))


@rule("fact", "(<that>|any of <those>) (remains|remain|is still) exiled")
def remains_exiled(s: Scope, cards: Referent) -> Condition:
    return Compares(Count(Within(CARD, "exile", these=cards.within("exile"))), Limit(">=", 1))


same("play_time", "<duration>")
meanings("play_time", {"for as long as (it remains|they remain|that card remains) exiled": ""})
_FREE = "<:without paying its mana cost|without paying their mana costs>"


@rule("clause", f"you may <:play|cast> <object> [<play_time>] [{_FREE}]")
def may_play(s: Scope, verb: str, cards: Referent, until: Duration | None, free: str | None) -> Effect:
    require((until is None) != (s.until is None), "it needs one duration")
    lasting = s.until if until is None else until
    assert lasting is not None
    require(not isinstance(cards.now, Each), "the cards would have to be looked for anew")
    return Lasting(MayPlay(verb == "play", free is not None), lasting, cards.within("exile", "graveyard"))


rule("clause", f"you may <:play|cast> <object> {_FREE} <play_time>")(
    lambda s, verb, cards, free, until: may_play(s, verb, cards, until, free)
)


@rule("group", "exiled <:card|cards> <suffixes>", weak=True)
def any_exiled(s: Scope, noun: str, suffixes: tuple[Filter, ...]) -> Group:
    return Group(reduce(and_, suffixes, CARD), frozenset({"card"}), noun == "cards", "exile")
