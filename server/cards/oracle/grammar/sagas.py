"""714.2: chapter abilities."""

from server.cards.oracle.finishing import finish
from server.cards.oracle.patterns import meanings, rule
from server.cards.oracle.scope import Scope, require
from server.rules.model.abilities import Ability, Triggered
from server.rules.model.parts import Effect
from server.rules.sagas import Chapter

meanings("chapter", {numeral: number for number, numeral in enumerate(("I", "II", "III", "IV", "V", "VI"), 1)})
rule("chapters", "<chapter> [, <chapters>]")(lambda _, first, rest: (first, *(rest or ())))


@rule("line", "<chapters> — <body>")
def chapter_ability(s: Scope, numbers: tuple[int, ...], effect: Effect) -> tuple[Ability, ...]:
    require("Saga" in s.traits.subtypes and not s.granted, "only a Saga has chapters")
    return (finish(s, Triggered(effect, Chapter(numbers))),)
