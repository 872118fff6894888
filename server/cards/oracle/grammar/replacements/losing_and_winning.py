"""104.3: "you can't lose the game and your opponents can't win the game"."""

from server.cards.notation.objects.references import OPPONENTS, YOU
from server.cards.notation.replacements.losing_and_winning import CannotLose, CannotWin, OutlivesNoLife
from server.cards.oracle.grammar.statics.prohibitions import for_a_while
from server.cards.oracle.parser.patterns import meanings, rule

meanings(
    "unending",
    {
        "you can't lose the game": CannotLose(YOU),
        "your opponents can't lose the game": CannotLose(OPPONENTS),
        "you can't win the game": CannotWin(YOU),
        "your opponents can't win the game": CannotWin(OPPONENTS),
    },
)
rule("static", "<unending> [and <unending>]")(lambda _, first, second: (first,) if second is None else (first, second))
rule("effect", "<unending> <duration>")(lambda s, ability, until: for_a_while(s, (ability,), until))
meanings("static", {"you don't lose the game for having 0 or less life": (OutlivesNoLife(),)})
