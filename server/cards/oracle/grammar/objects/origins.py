"""Where an object came from, and how a spell, or a permanent's spell, was cast."""

from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.origins import CameFrom, CameThereBy, CastBy, CastFor, CastFrom, GraveyardEnd
from server.cards.notation.objects.qualities import OwnedBy
from server.cards.notation.objects.references import EACH_PLAYER, SELF, YOU
from server.cards.notation.values.conditions import Both, Matches
from server.cards.notation.values.earlier import YOUR_MAIN_PHASE
from server.cards.notation.values.history import WasCast
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Condition

meanings("owned_zone", {"your graveyard": ("graveyard", YOU), "a graveyard": ("graveyard", EACH_PLAYER)})
meanings("owned_zone", {"your library": ("library", YOU), "(a|their) library": ("library", EACH_PLAYER)})
meanings("owned_zone", {"your hand": ("hand", YOU), "exile": ("exile", EACH_PLAYER)})

rule("cast_whence", "from <owned_zone>")(lambda _, origin: CastFrom(*origin))
rule("cast_whence", "from their <:hand|graveyard>")(lambda _, zone: CastFrom(zone))
meanings("cast_whence", {"from anywhere other than your hand": CastFrom("hand", YOU, True)})
meanings("cast_whence", {"from anywhere other than their hand": CastFrom("hand", None, True)})
same("suffix", "cast <cast_whence>")
meanings("quality", {"kicked": CastFor(("kicker", "multikicker"))})

rule("fact", "<single> was cast <cast_whence>")(lambda _, thing, origin: Matches(thing.known, origin))
rule("fact", "<single> <:was|wasn't> cast")(
    lambda _, thing, verb: Matches(thing.known, CastBy(EACH_PLAYER) if verb == "was" else ~CastBy(EACH_PLAYER))
)
rule("fact", "<single> was cast for its <cost_name> cost")(lambda _, it, name: Matches(it.known, CastFor((name,))))
rule("fact", "<single> entered from <owned_zone>")(lambda _, thing, origin: Matches(thing.known, CameFrom(*origin)))


@rule("fact", "you cast <single> [<cast_whence>]", weak=True)
def you_cast_that(s: Scope, thing: Referent, origin: Filter | None) -> Condition:
    require(thing.zone in ("battlefield", "stack") and thing.moved_in is None, "it is no longer what was cast")
    if isinstance(origin, CastFrom) and origin.whose is YOU:
        return Both(Matches(thing.known, CastBy(YOU)), Matches(thing.known, origin))
    require(origin is None or thing.known is SELF, "it is unclear whose zone it is")
    return Matches(thing.known, CastBy(YOU)) if origin is None else Both(WasCast(), Matches(SELF, origin))


@rule("fact", "you cast <single> during your main phase")
def in_your_main_phase(s: Scope, thing: Referent) -> Condition:
    """A spell resolves in the phase in which it was cast, and so does the enters ability of its permanent."""
    require(thing.known is SELF and (s.is_spell or s.itself in s.mentions[:1]), "it asks about another spell")
    return Both(WasCast(), YOUR_MAIN_PHASE)


meanings("suffix", {"that (was|were) put there [from anywhere] this turn": CameFrom()})
meanings("suffix", {"that (was|were) put there from the battlefield this turn": CameFrom("battlefield")})
rule("suffix", "that (was|were) put there from <owned_zone> this turn")(lambda _, origin: CameFrom(*origin))


@rule("movable", "the <:top|bottom> <group> of <player's> graveyard")
def end_of_a_graveyard(s: Scope, end: str, group: Group, whose: Referent) -> Referent:
    require(group.zone is None and not group.plural and not group.other, "it is no single card")
    card = GraveyardEnd(group.plain, "graveyard", one(whose), end == "bottom")
    return s.mention(Referent(card, card, group.nouns, "graveyard"))


rule("cast_whence", "from <owned_zone> or from <owned_zone>")(lambda _, one, other: CastFrom(*one) | CastFrom(*other))
same("as_cast", "<suffixes>")
rule("as_cast", "<cast_whence> [<suffixes>]")(lambda _, origin, suffixes: (origin, *(suffixes or ())))
meanings("as_cast", {"but don't own": (~OwnedBy(YOU),)})
meanings("owned_zone", {"libraries": ("library", EACH_PLAYER)})
meanings("suffix", {"that (was|were) milled this turn": CameThereBy("mill")})
meanings("suffix", {"you've surveilled this turn": CameThereBy("surveil") & OwnedBy(YOU)})
