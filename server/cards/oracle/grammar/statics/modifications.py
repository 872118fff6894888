"""613: `predicates` are what a continuous effect does to its objects. Gaining and losing abilities are here."""

from server.cards.notation.statics.modifications import Grant, LoseAllAbilities, LoseKeywords
from server.cards.oracle.parser.patterns import listing, meanings, rule, same
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.abilities import Ability, Continuous
from server.rules.core.model.parts import Layer, Modification

Modifications = tuple[Modification, ...]

same("predicates", "<predicate>")
listing("predicate_list", "predicate", "and")
rule("predicates", "<predicate_list>")(lambda _, groups: sum(groups, ()))


@rule("predicate", "(gain(s)|has|have) <granted>")
def gains(s: Scope, abilities: tuple[Ability, ...]) -> Modifications:
    # 604.3a
    defining = any(isinstance(each, Continuous) and Layer.DEFINE_STATS in each.layers for each in abilities)
    require(not defining, "a granted ability defines no characteristic")
    return (Grant(abilities),)


meanings("predicate", {"lose(s) all abilities": (LoseAllAbilities(),)})
rule("predicate", "lose(s) <keyword_name>")(lambda _, name: (LoseKeywords((name,)),))
listing("keyword_names", "keyword_name", "and")
rule("predicate", "lose(s) <keyword_names>")(lambda _, names: (LoseKeywords(names),))


def removal_first(modifications: Modifications) -> Modifications:
    """An effect that gives abilities and takes all away leaves those that it gives."""
    return tuple(sorted(modifications, key=lambda each: not isinstance(each, LoseAllAbilities)))


meanings("predicate", {"lose(s) all other abilities": (LoseAllAbilities(),)})
