"""705, 706: coins, dice and results tables."""

from typing import Final

from msgspec.structs import replace

from server.cards.keywords.coins_and_dice import (
    OTHER_RESULT,
    RESULT,
    EndsFlip,
    FlipCoins,
    Flips,
    FlipsTwice,
    FlipWas,
    ResultsTable,
    RollDice,
    RollsDie,
    RollsOneMore,
    Row,
    Side,
)
from server.cards.notation.effects.sequencing import If, parts_of, steps
from server.cards.notation.objects.references import EACH_ONE, YOU, Remembered
from server.cards.notation.triggers.combined import OneOrMore
from server.cards.oracle.grammar.sentences.sentences import has_done
from server.cards.oracle.grammar.triggers.triggers import Triggers, mention_player
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.rewriting import Rewriter
from server.cards.oracle.parser.scope import Scope, named, require
from server.rules.core.model.abilities import Ability
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Effect, Number, Selector
from server.rules.core.model.words import Words

# It is among the mentions wherever the result is known, as it still is in a reflexive trigger.
_ROLL: Final = named(Remembered("roll"), "roll", by_pronoun=False)


def _tosser(s: Scope) -> Selector:
    require(s.actor is not EACH_ONE, "each player's result would have to be kept")
    return s.actor


rule("action", "flip(s) <count> coin(s)")(lambda s, count: FlipCoins(count, _tosser(s)))
rule("action", "flip a coin until you lose a flip")(lambda s: FlipCoins(None, _tosser(s)))


def _flipped(s: Scope, side: Side, *, many: bool) -> Side:
    flips = [node for step in s.steps for node in step.walk(stop_at=Ability) if isinstance(node, FlipCoins)]
    require(len(flips) == 1 and (many or flips[0].count == 1), "it is unclear which flip is meant")
    if side in ("won", "lost"):
        require(flips[0].who is YOU, "it is another player's flip")
        return side

    def uncalled(node: Node) -> Node:
        return replace(node, called=False) if isinstance(node, FlipCoins) else node

    s.rewrite(Rewriter(uncalled), None)
    return side


meanings("flip_outcome", {"you win the flip": "won", "you lose the flip": "lost"})
same("flip_outcome", "(it|the coin) comes up <:heads|tails>")


@rule("sentence", "if <flip_outcome> , <&statement>")
def on_the_flip(s: Scope, side: Side, statement: Phrase) -> None:
    """What the other outcome would have moved is still where it was."""
    _flipped(s, side, many=False)
    last = s.steps[-1]
    after_the_other = isinstance(last, If) and isinstance(last.condition, FlipWas)
    with s.before_moves(len(s.steps) - after_the_other):
        effect: Effect = statement.read(s)
    require("repeat" not in effect.describe(Words("")), "it is unclear what repeating depends on")
    s.steps += (If(FlipWas(side), effect),)


meanings("flips", {"flip(s) you (win|won)": "won", "flip(s) you (lose|lost)": "lost"})
same("flips", "coin(s) that (came|comes) up <:heads|tails>")
rule("countable", "<flips>")(lambda s, side: Flips(_flipped(s, side, many=True)))
rule("term", "the number of <flips>")(lambda s, side: Flips(_flipped(s, side, many=True)))


@rule("event", "<anyone> <:win|wins|lose|loses> a coin flip")
def ends_flip(s: Scope, who: Selector, verb: str) -> Triggers:
    mention_player(s, who)
    return (EndsFlip(who, verb.startswith("win")),)


meanings("static", {"if you would flip a coin , instead flip two coins and ignore one": (FlipsTwice(),)})

meanings("die", {f"d {sides}": sides for sides in (4, 6, 8, 10, 12, 20, 100)})
meanings("die", {f"{word}-sided (die|dice)": sides for word, sides in {"four": 4, "six": 6, "twenty": 20}.items()})


@rule("roll", "roll(s) <fixed_count> <die>")
def roll(s: Scope, count: int, sides: int) -> RollDice:
    require(not has_done(s, RollDice), "it is unclear which result is meant")
    s.mentions = (_ROLL, *s.mentions)
    return RollDice(sides, count, _tosser(s))


@rule("action", "<roll>")
def one_die(s: Scope, dice: RollDice) -> Effect:
    require(dice.count == 1, "each die may count by itself")
    return dice


rule("action", "<roll> and add <amount>")(lambda s, dice, plus: replace(one_die(s, dice), plus=plus))
rule("action", "<roll> and ignore the (lower|lowest) roll")(lambda _, dice: replace(dice, ignoring=1))


@rule("action", "<roll> and choose one result")
def choose_a_result(s: Scope, dice: RollDice) -> Effect:
    require(dice.count == 2, "there is more than one other result")
    return replace(dice, chooses=True)


@rule("term", "<:the result|that result|the roll|the other result>")
def result(s: Scope, words: str) -> Number:
    require(_ROLL in s.mentions, "no die was rolled")
    return OTHER_RESULT if "other" in words else RESULT


rule("span", "<#number>")(lambda _, only: (int(only), int(only)))
rule("span", "<#number> (—|-) <#number>")(lambda _, least, most: (int(least), int(most)))
rule("span", "<#number> +")(lambda _, least: (int(least), None))


@rule("row", "« <span> : <&instructions> »")
def row(s: Scope, span: tuple[int, int | None], instructions: Phrase) -> Row:
    """No row knows what another names. The roll stays in sight, so that a row can speak of the result."""
    before = s.steps, s.paragraph_begins, s.mentions, s.itself, s.x, s.that_much, s.dealer
    marker = RollDice(1)
    s.steps, s.paragraph_begins = (marker,), 1
    first, *rest = parts_of(instructions.read(s))
    require(first is marker and rest, "a row amends what comes before the table")
    s.steps, s.paragraph_begins, s.mentions, s.itself, s.x, s.that_much, s.dealer = before
    return Row(*span, steps(*rest))


rule("rows", "<row> [<rows>]")(lambda _, first, rest: (first, *(rest or ())))


@rule("sentences", "<rows>")
def results_table(s: Scope, rows: tuple[Row, ...]) -> None:
    """A roll that may not happen leaves no result, and so no row applies."""
    require(has_done(s, RollDice), "no die was rolled")
    s.steps += (ResultsTable(rows),)
    s.mentions = ()


meanings("event", {"you roll a die": (RollsDie(),), "you roll one or more dice": (OneOrMore(RollsDie()),)})
meanings(
    "static",
    {
        "if you would roll one or more dice , instead roll that many dice plus one and ignore the lowest roll": (
            RollsOneMore(),
        )
    },
)
