"""111, 707: how many tokens are created, and how they enter, where the text says so after naming them."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from server.cards.notation.effects.faces.token_copies import CreateCopy, Populate
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.oracle.grammar.effects.faces.token_copies import create_copy
from server.cards.oracle.grammar.sentences.clauses import core_of, scale
from server.cards.oracle.grammar.sentences.sentences import defining_x, take_back
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.rewriting import swapping
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.card import Card
from server.rules.core.model.parts import Effect, Number


@contextmanager
def _before_the_tokens(s: Scope) -> Iterator[None]:
    """Their number is worked out first, so "it" is never one of them."""
    after = s.mentions
    s.mentions = tuple(each for each in after if not ("token" in each.nouns and each.moved_in == len(s.steps)))
    require(s.mentions != after, "no token is created")
    yield
    s.mentions = after


@rule("deed", "<action> for each <&countable>", weak=True)
def tokens_for_each(s: Scope, effect: Effect, countable: Phrase) -> Effect:
    require(isinstance(core_of(effect), CreateTokens | CreateCopy), "no token is created")
    with _before_the_tokens(s):
        count = countable.read(s)
    return scale(s, effect, count)


@rule("statement", "<clauses> <&where>", weak=True)
def tokens_where(s: Scope, effect: Effect, where: Phrase) -> Effect:
    require(isinstance(core_of(effect), CreateTokens | CreateCopy), "no token is created")
    with _before_the_tokens(s):
        defined = where.read(s)
    return defining_x(s, effect, defined)


rule("that", "the token created this way")(lambda s: s.that("token"))
rule("those", "the tokens [created this way]", weak=True)(lambda s: s.that("token", plural=True))
rule(
    "action",
    "create(s) <count> token(s) that ('s|are) (a copy|copies) of <movable>"
    " and that ('s|are) tapped and attacking [<exceptions>]",
)(lambda s, count, original, given: create_copy(s, count, "tapped and attacking", original, given))


def _amend(s: Scope, kinds: tuple[type[Effect], ...], **fields: object) -> None:
    last = take_back(s)
    found = [node for node in last.walk(stop_at=Card) if isinstance(node, kinds)]
    require(len(found) == 1, "it is unclear what enters")
    amended = s.rewrite(swapping(found[0], replace(found[0], **fields)), last)
    s.steps += (amended,)


@rule("sentence", "(the token enters|(the|those) tokens enter) tapped and attacking", weak=True)
def enter_attacking(s: Scope) -> None:
    _amend(s, (CreateTokens, CreateCopy, Populate), tapped=True, attacking=True)


@rule("sentence", "each of them enters with <count> additional <counter> counter(s) on it", weak=True)
def enter_with_counters(s: Scope, count: Number, counter: str) -> None:
    puts = [node for step in s.steps[-1:] for node in step.walk() if isinstance(node, Put)]
    require(all(each.zone == "battlefield" and not each.counter for each in puts), "it is unclear what enters")
    _amend(s, (Put,), counter=counter, counters=count)
