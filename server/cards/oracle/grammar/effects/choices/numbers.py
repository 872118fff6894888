"""107.1c: "choose a number between 0 and 10"."""

from server.cards.notation.effects.choices.numbers import THE_NUMBER, PickNumber
from server.cards.oracle.grammar.sentences.sentences import has_done
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.asking import MOST_LISTED
from server.rules.core.model.parts import Number


@rule("sentence", "choose a number between <#number> and <#number>", weak=True)
def choose_a_number(s: Scope, least: str, most: str) -> None:
    require(int(least) < int(most) <= MOST_LISTED, "there are too many numbers, or too few")
    s.that_much = THE_NUMBER
    s.steps += (PickNumber(int(least), int(most)),)


@rule("term", "the chosen number", weak=True)
def the_chosen_number(s: Scope) -> Number:
    require(has_done(s, PickNumber), "no number was chosen")
    return THE_NUMBER
