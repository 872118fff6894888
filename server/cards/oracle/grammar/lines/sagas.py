"""714.2: chapter abilities."""

from server.cards.oracle.checks.last_checks import finish
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Scope, require
from server.rules.actions.card_types.sagas import Chapter
from server.rules.core.model.abilities import Ability, Triggered
from server.rules.core.model.parts import Effect

meanings("chapter", {numeral: number for number, numeral in enumerate(("I", "II", "III", "IV", "V", "VI"), 1)})
rule("chapters", "<chapter> [, <chapters>]")(lambda _, first, rest: (first, *(rest or ())))


@rule("line", "<chapters> — <body>")
def chapter_ability(s: Scope, numbers: tuple[int, ...], effect: Effect) -> tuple[Ability, ...]:
    require("Saga" in s.traits.subtypes and not s.granted, "only a Saga has chapters")
    return (finish(s, Triggered(effect, Chapter(numbers))),)
