"""113.11: "lose flying and can't have or gain flying"."""

from server.cards.notation.statics.barred_abilities import CantHave
from server.cards.oracle.grammar.statics.modifications import Modifications
from server.cards.oracle.parser.patterns import listing, rule, same
from server.cards.oracle.parser.scope import Scope, require

listing("keyword_names_or", "keyword_name", "or")
rule("barred", "<keyword_name>")(lambda _, name: (name,))
same("barred", "<keyword_names>", "<keyword_names_or>")


@rule("predicate", "lose(s) <barred> and can't have [or gain] <barred>")
def cant_have(s: Scope, lost: tuple[str, ...], barred: tuple[str, ...]) -> Modifications:
    require(lost == barred, "they are other keywords")
    return (CantHave(barred),)
