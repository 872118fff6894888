"""614.1a, 614.16: outcomes that change how much: of life, cards, damage, counters or tokens."""

from server.cards.notation.effects.counters import ENERGY
from server.cards.notation.objects.references import YOU
from server.cards.notation.replacements.damage import WhichDamage
from server.cards.notation.replacements.instead import Resize
from server.cards.notation.replacements.tokens import OtherTokens, WouldCreate
from server.cards.notation.values.amounts import THAT_MUCH, Plus, Times, X, times
from server.cards.notation.values.measures import Half
from server.cards.oracle.grammar.effects.tokens import tokens
from server.cards.oracle.grammar.replacements.instead import Outcome
from server.cards.oracle.grammar.replacements.would import Expected
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.rewriting import swapping
from server.cards.oracle.parser.scope import Scope, Unreadable, require
from server.rules.core.model.abilities import Replacement
from server.rules.core.model.parts import Number
from server.rules.core.model.words import Words

Resized = tuple[Number, str]

meanings("multiple", {"(twice|double)": 2, "(triple|three times)": 3})
same("stuff", "<:life|cards|damage>")
rule("stuff", "<counter> counters")(lambda _, counter: f"{counter} counters")
meanings("stuff", {"of (those|each of those kinds of) counters": "counters", "{E}": f"{ENERGY} counters"})
meanings("stuff", {"of those tokens": "tokens"})
rule("surplus", "plus <number>")(lambda _, more: more)
rule("surplus", "minus <number>")(lambda _, less: times(-1, less))
rule("resized", "<multiple> that [many|much] <stuff>")(lambda _, factor, stuff: (times(factor, THAT_MUCH), stuff))
rule("resized", "that (many|much) <stuff> <surplus>")(lambda _, stuff, more: (Plus(THAT_MUCH, more), stuff))
rule("resized", "that (many|much) <surplus> <stuff>")(lambda _, more, stuff: (Plus(THAT_MUCH, more), stuff))
rule("resized", "half that [many|much] <stuff> , rounded <:up|down> [,]")(
    lambda _, stuff, way: (Half(THAT_MUCH, way == "up"), stuff)
)
rule("resized", "<#number> damage")(lambda _, amount: (int(amount), "damage"))
rule("resized", "damage equal to <amount>")(lambda _, amount: (amount, "damage"))
meanings(
    "the_same",
    {
        "(to|on) (it|that (permanent or player|player or permanent|player|creature|permanent))": None,
        "on that (permanent or player|player or permanent) ,": None,
    },
)
rule("the_same", "to <:you|equipped creature|enchanted creature>")(lambda _, whom: whom)
meanings("resizer", {"you": "you", "(they|that player)": "they", "(it|that (source|creature|spell))": "it"})
same("resizing", "<:gain|gains|lose|loses|draw|draws|mill|mills|deals|get|gets|put|puts|create|creates>")


def _resize(
    doer: str | None, verb: str, phrase: Phrase, whom: str | None = None, *, where: Phrase | None = None
) -> Outcome:
    def outcome(s: Scope, expected: Expected, more: Phrase | None) -> Replacement:
        amount, stuff = phrase.read(s)
        if where is not None:
            amount = swapping(X, where.read(s).amount)(amount)
        anyone = doer == "it" if expected.who is None or doer == "it" else (doer != "they") == (expected.who is YOU)
        require(verb.removesuffix("s") == expected.verb and anyone and more is None, "something else happens")
        require(
            stuff == expected.stuff.strip() or (stuff == "counters" and expected.stuff.endswith(stuff)),
            "it is of another kind",
        )
        to = [each.to for each in expected.event.walk() if isinstance(each, WhichDamage)]
        require(whom is None or [each and each.describe(Words("")) for each in to] == [whom], "it is dealt to another")
        if not isinstance(expected.event, WouldCreate):
            return Resize(expected.event, amount)
        if not isinstance(amount, Times) or not isinstance(amount.factor, int):
            raise Unreadable("it is unclear which tokens are added")
        return OtherTokens(expected.event, amount.factor)

    return outcome


rule("resized_deed", "[<resizer>] <resizing> <&resized> [<the_same>]")(lambda _, *parts: parts)
rule("outcome", "<resized_deed> instead [<&where>]", "instead <resized_deed> [<&where>]")(
    lambda _, parts, where: _resize(*parts, where=where)
)
rule("outcome", "<&resized> are put <the_same> instead")(lambda _, amount, whom: _resize("it", "put", amount, whom))
rule("outcome", "<&resized> are created instead")(lambda _, amount: _resize("it", "create", amount))

rule("more_tokens", "<tokens>")(lambda _, kind: kind)
rule("more_tokens", "an additional <token>")(lambda s, kind: tokens(s, 1, None, kind, None))


def _other_tokens(kept: int, phrase: Phrase) -> Outcome:
    def outcome(s: Scope, expected: Expected, more: Phrase | None) -> Replacement:
        if not isinstance(expected.event, WouldCreate) or more is not None:
            raise Unreadable("no tokens are created")
        return OtherTokens(expected.event, kept, (phrase.read(s),))

    return outcome


rule(
    "outcome", "those tokens plus <&more_tokens> are created instead", "instead create those tokens plus <&more_tokens>"
)(lambda _, others: _other_tokens(1, others))
rule("outcome", "<&tokens> are created instead")(lambda _, others: _other_tokens(0, others))
