"""119.7, 614.1a: gaining no life, or more."""

from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.objects.references import EACH_PLAYER, OPPONENTS, YOU
from server.cards.notation.replacements.life_and_draws import CannotGainLife, DoubleYourLifeGain, GainMoreLife
from server.cards.oracle.parser.patterns import meanings, rule

meanings("lifeless", {"players": EACH_PLAYER, "your opponents": OPPONENTS, "you": YOU})
rule("static", "<lifeless> can't gain life")(lambda _, who: (CannotGainLife(who),))
rule("effect", "<lifeless> can't gain life this turn")(lambda _, who: Lasting(CannotGainLife(who), "end_of_turn"))
meanings("static", {"if you would gain life , you gain twice that much life instead": (DoubleYourLifeGain(),)})
rule("static", "if you would gain life , you gain that much life plus <#number> instead")(
    lambda _, more: (GainMoreLife(int(more)),)
)
