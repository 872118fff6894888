"""701.15: "goaded creature", and goading for longer than a turn."""

from server.cards.notation.effects.lasting import Modify, modify
from server.cards.notation.effects.sequencing import parts_of, steps
from server.cards.notation.effects.tapping import Tap, Untap
from server.cards.notation.multiplayer.goad import AttacksAnotherPlayer, IsGoaded, NoLongerGoaded
from server.cards.notation.objects.filters import CREATURE
from server.cards.notation.objects.groups import Each
from server.cards.notation.statics.combat_rules import Goaded, goad
from server.cards.notation.values.amounts import Count
from server.cards.notation.values.this_way import ThisWay
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Scope, Unreadable

meanings("quality", {"goaded": IsGoaded()})
rule("effect", "<object> (is|are|'s) goaded for the rest of the game")(
    lambda _, thing: modify(thing.permanent, Goaded(), until="")
)
rule("effect", "<object> (is|are) no longer goaded")(lambda _, thing: NoLongerGoaded(thing.permanent))
rule("action", "<:tap|untap> and goad <object>")(
    lambda _, verb, thing: steps((Tap if verb == "tap" else Untap)(thing.permanent), goad(thing.permanent))
)
meanings("predicate", {"attack(s) a player other than you if able": (AttacksAnotherPlayer(),)})


@rule("public_group", "creatures goaded this way")
def goaded_this_way(s: Scope) -> Each:
    last = parts_of(s.steps[-1])[-1] if s.steps else None
    if not (isinstance(last, Modify) and any(isinstance(each, Goaded) for each in last.effect.modifications)):
        raise Unreadable("nothing was just goaded")
    return ThisWay(CREATURE, these=last.subject, verb="goaded")


rule("countable", "creature goaded this way")(lambda s: Count(goaded_this_way(s)))
