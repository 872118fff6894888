"""700.2: "Choose one —" and its bullets."""

import re
from typing import Final

from msgspec.structs import replace

from server.cards.notation.effects.choices.modes import AllAtOnce, Modes
from server.cards.notation.effects.moves import to_hand
from server.cards.notation.objects.groups import ANY_NUMBER, in_your_graveyard
from server.cards.notation.objects.targets import Targeted
from server.cards.oracle.grammar.lines.abilities import activated_ability
from server.cards.oracle.grammar.sentences.sentences import instruct
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.abilities import Activated
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Condition, Effect, Modal
from server.rules.stack.modes import RandomMode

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


meanings("mode_count", {"any number": (0, ANY_NUMBER), "up to three": (0, 3), "up to four": (0, 4)})
meanings("other_mode_count", {"both": (2, 2)})
same("other_mode_count", "<mode_count>")
_AGAIN: Final = ". you may choose the same mode more than once ."


def _modes(s: Scope, count: tuple[int, int], phrase: Phrase) -> Modes:
    require(not s.steps, "modes follow other instructions")
    modes = phrase.read(s)
    return Modes(modes, count[0], min(count[1], len(modes)))


@rule("modal", f"choose <mode_count> {_AGAIN} <&modes>")
def repeated_modes(s: Scope, count: tuple[int, int], phrase: Phrase) -> Effect:
    require(count[1] != ANY_NUMBER, "there is no end to them")
    return _divides_once(replace(_modes(s, count, phrase), most=count[1], repeats=True))


def _divides_once(modes: Modes) -> Modes:
    divides = any(isinstance(each, Targeted) and each.dividing is not None for each in modes.walk())
    require(not divides, "it could divide more than one amount")
    return modes


@rule("modal", "choose <mode_count> that hasn't been chosen [<:this turn>] — <&modes>")
def new_modes(s: Scope, count: tuple[int, int], this_turn: str | None, phrase: Phrase) -> Effect:
    require(s.zone == "battlefield" and not s.granted, "what was chosen could not be remembered")
    return replace(_modes(s, count, phrase), only_once="this turn" if this_turn else "ever")


@rule(
    "modal",
    "choose <mode_count> . if <condition> [as you cast this spell] , [<:you may>] choose <other_mode_count> instead ."
    " <&modes>",
)
def other_count(
    s: Scope, count: tuple[int, int], condition: Condition, may: str | None, other: tuple[int, int], phrase: Phrase
) -> Effect:
    require(not s.targets and not s.picks, "it makes a choice")
    require(not may or other[0] <= count[1] + 1, "some numbers between are not allowed")
    modes = _modes(s, count, phrase)
    least = min(count[0], other[0]) if may else other[0]
    return replace(modes, other_count_if=condition, other_count=(least, min(other[1], len(modes.modes))))


@rule("priced_mode", "(+|•) <#symbols> — <&instructions>")
def priced_mode(s: Scope, price: str, instructions: Phrase) -> tuple[str, Effect]:
    return price, mode(s, None, instructions)


rule("priced_mode", "<#symbols> — <&instructions>")(priced_mode)
rule("priced_modes", "<priced_mode> [<priced_modes>]")(lambda _, first, rest: (first, *(rest or ())))


@rule("modal", "<:spree|tiered> <&priced_modes>")
def modes_with_costs(s: Scope, keyword: str, phrase: Phrase) -> Effect:
    """702.172a, 702.183a."""
    require(not s.steps and s.is_spell, "modes follow other instructions")
    prices, modes = zip(*phrase.read(s), strict=True)
    require(all(re.fullmatch(r"(\{(\d{1,2}|[WUBRGC])\})+", each) for each in prices), "a mode has no such cost")
    return Modes(modes, 1, len(modes) if keyword == "spree" else 1, tuple(map(Cost, prices)))


@rule("modal", f"choose up to <spelled> {{P}} worth of modes {_AGAIN} <&priced_modes>")
def modes_with_weights(s: Scope, most: int, phrase: Phrase) -> Effect:
    """700.2i."""
    require(not s.steps and most <= 5, "modes follow other instructions")
    prints, modes = zip(*phrase.read(s), strict=True)
    require(not "".join(prints).replace("{P}", ""), "a mode has no weight")
    return _divides_once(Modes(modes, 0, most, weights=tuple(each.count("{P}") for each in prints), repeats=True))


same("body", "<instructions>", "<modal>")
rule("spell_line", "<modal>")(instruct)


@rule("modal", "choose <mode_count> . return those cards from your graveyard to your hand . <&named_modes>")
def modes_that_name(s: Scope, count: tuple[int, int], phrase: Phrase) -> Effect:
    """Each mode only names a target, and one instruction moves them all."""
    require(not s.steps, "modes follow other instructions")
    modes = tuple(to_hand(s.target(Targeted(in_your_graveyard(each)))) for each in phrase.read(s))
    return AllAtOnce(modes, count[0], min(count[1], len(modes)))


rule("named_modes", "• target <kind> card . [<named_modes>]")(lambda _, kind, rest: (kind.filter, *(rest or ())))


@rule("activated", "<cost> : choose <mode_count> . activate <&activation_limits> . <&modes>", weak=True)
def limited_modes(s: Scope, price: Cost, count: tuple[int, int], limits: Phrase, modes: Phrase) -> Activated:
    return activated_ability(s, price, modal(s, count, modes), limits)


@rule("modal", "choose one at random — <&modes>", weak=True)
def random_mode(s: Scope, phrase: Phrase) -> Effect:
    require(not s.steps and not s.is_spell, "it could be taken back once the mode is known")
    return RandomMode(phrase.read(s))
