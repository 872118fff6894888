"""701.15: "goaded creature", and goading for longer than a turn."""

from server.cards.notation.effects.lasting import modify
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.effects.tapping import Tap, Untap
from server.cards.notation.multiplayer.goad import IsGoaded, NoLongerGoaded
from server.cards.notation.statics.combat_rules import Goaded, goad
from server.cards.oracle.parser.patterns import meanings, rule

meanings("quality", {"goaded": IsGoaded()})
rule("effect", "<object> (is|are|'s) goaded for the rest of the game")(
    lambda _, thing: modify(thing.permanent, Goaded(), until="")
)
rule("effect", "<object> (is|are) no longer goaded")(lambda _, thing: NoLongerGoaded(thing.permanent))
rule("action", "<:tap|untap> and goad <object>")(
    lambda _, verb, thing: steps((Tap if verb == "tap" else Untap)(thing.permanent), goad(thing.permanent))
)
