"""700.2: "Choose one —" and its bullets."""

from server.cards.notation.effects.modes import AllAtOnce
from server.cards.notation.effects.moves import to_hand
from server.cards.notation.objects.groups import ANY_NUMBER, in_your_graveyard
from server.cards.notation.objects.targets import Targeted
from server.cards.oracle.grammar.sentences.sentences import instruct
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.parts import Effect, Modal

meanings("mode_count", {"one": (1, 1), "two": (2, 2), "three": (3, 3), "one or both": (1, 2), "up to one": (0, 1)})
meanings("mode_count", {"one or more": (1, ANY_NUMBER), "up to two": (0, 2)})


@rule("mode", "• [<ability_word>] <&instructions>")
def mode(s: Scope, _: None, instructions: Phrase) -> Effect:
    """No mode knows what another names."""
    before = s.mentions, s.itself, s.x, s.that_much, s.dealer
    effect: Effect = instructions.read(s)
    s.mentions, s.itself, s.x, s.that_much, s.dealer = before
    return effect


rule("modes", "<mode> [<modes>]")(lambda _, first, rest: (first, *(rest or ())))


@rule("modal", "choose <mode_count> — <&modes>")
def modal(s: Scope, count: tuple[int, int], phrase: Phrase) -> Effect:
    require(not s.steps, "modes follow other instructions")
    modes = phrase.read(s)
    return Modal(modes, count[0], min(count[1], len(modes)))


same("body", "<instructions>", "<modal>")
rule("spell_line", "<modal>")(instruct)


@rule("modal", "choose <mode_count> . return those cards from your graveyard to your hand . <&named_modes>")
def modes_that_name(s: Scope, count: tuple[int, int], phrase: Phrase) -> Effect:
    """Each mode only names a target, and one instruction moves them all."""
    require(not s.steps, "modes follow other instructions")
    modes = tuple(to_hand(s.target(Targeted(in_your_graveyard(each)))) for each in phrase.read(s))
    return AllAtOnce(modes, count[0], min(count[1], len(modes)))


rule("named_modes", "• target <kind> card . [<named_modes>]")(lambda _, kind, rest: (kind.filter, *(rest or ())))
