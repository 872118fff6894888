"""500.5: mana that is not lost."""

from server.cards.notation.statics.unspent_mana import KeepsMana, LostManaTurnsColorless
from server.cards.oracle.parser.patterns import meanings, rule

rule("static", "<:you|players> don't lose unspent [<color>] mana as steps and phases end")(
    lambda _, who, color: (KeepsMana(who.lower() == "players", color),)
)
meanings(
    "static", {"if you would lose unspent mana , that mana becomes colorless instead": (LostManaTurnsColorless(),)}
)
