"""406.3: exiling cards face down, and leave to look at them."""

import dataclasses

from server.cards.notation.effects.faces.turning import IsFaceDown, LookAtFaces, LooksAtWhatItExiles
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.piles import TopCards, Unseen, Within
from server.cards.notation.objects.filters import CARD
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import Remembered
from server.cards.oracle.grammar.effects.moves import choosing, moved
from server.cards.oracle.grammar.effects.piles import pile_of
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.kinds import all_of
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.abilities import Ability
from server.rules.core.model.parts import Effect, Number


@rule("action", "exile(s) <top_cards> face down")
def exile_unseen(s: Scope, cards: Referent) -> Effect:
    effect = Put(cards.now, "exile", face_down=True)
    return pile_of(s, effect, "exile", plural=cards.plural, verb="exiled", seen=False)


@rule("action", "exile(s) <movable> face down [<with_counters>]")
def exile_face_down(s: Scope, thing: Referent, counters: tuple[str, Number] | None) -> Effect:
    require(not isinstance(thing.current, TopCards), "nobody has seen them")
    whole_library = isinstance(thing.current, Each) and not isinstance(thing.current, Within)
    looked = isinstance(thing.known, Unseen) or (thing.zone == "library" and not whole_library)
    counter, count = counters or ("", 0)
    put = Put(thing.now, "exile", counter=counter, counters=count, face_down=True, seen_by=s.actor if looked else None)
    effect = moved(s, thing, put, "exile", "exiled")
    # It has no characteristics there, so words that ask about it mean more than the rules would do.
    if isinstance((cards := s.mentions[-1]).current, Remembered):
        s.update(cards, dataclasses.replace(cards, known=Unseen(cards.current.name, cards.current.phrase)))
    return choosing(s, effect, "exile")


@rule("action", "look at (<that>|<those>)")
def look_at_exiled(s: Scope, cards: Referent) -> Effect:
    return LookAtFaces(cards.within("exile"))


rule("clause", "you may look at (<that>|<those>) for as long as (it remains|they remain) exiled")(look_at_exiled)


@rule("static", "you may look at cards <exiled_with_this>")
def looks_at_what_it_exiles(s: Scope, _: None) -> tuple[Ability, ...]:
    require(not s.granted, "no ability is linked to it")
    return (LooksAtWhatItExiles(),)


@rule("group", "face-up exiled <:card|cards> [<suffixes>]")
def face_up_in_exile(s: Scope, noun: str, suffixes: tuple[Filter, ...] | None) -> Group:
    filter = all_of(IsFaceDown(False), CARD, *(suffixes or ()))
    return Group(filter, frozenset({"card"}), noun == "cards", "exile")
