"""Conditions and numbers about the mana that paid for a spell."""

from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.references import SELF
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.mana_spent import ArtifactManaSpent, ColorsSpentOn, ManaSpentOn, SnowSpent
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Condition, Number, Selector


@rule("spent_on", "spent to cast <single>")
def spent_on(s: Scope, thing: Referent) -> Selector:
    require(thing.zone == "stack" or thing.known is SELF, "it is no spell")
    return thing.known


@rule("fact", "<mana> was <spent_on>")
def was_spent(s: Scope, mana: str, spell: Selector) -> Condition:
    require(len(set(mana)) == 1, "it is of several types")
    return Compares(ManaSpentOn(spell, mana[0], len(mana)), Limit(">=", len(mana)))


@rule("fact", "<limit> [<color>] mana was <spent_on>")
def much_was_spent(s: Scope, limit: Limit, color: str | None, spell: Selector) -> Condition:
    enough = limit.number if isinstance(limit.number, int) else 0
    return Compares(ManaSpentOn(spell, color or "", enough), limit)


rule("fact", "no mana was <spent_on>")(lambda s, spell: much_was_spent(s, Limit("==", 0), None, spell))
rule("term", "the amount of mana <spent_on>")(lambda _, spell: ManaSpentOn(spell))
rule("term", "the number of colors of mana <spent_on>")(lambda _, spell: ColorsSpentOn(spell))
rule("countable", "color of mana <spent_on>")(lambda _, spell: ColorsSpentOn(spell))


rule("fact", "no colored mana was <spent_on>")(lambda _, spell: Compares(ColorsSpentOn(spell), Limit("==", 0)))
rule("fact", "<limit> colorless mana was <spent_on>")(lambda s, limit, spell: much_was_spent(s, limit, "C", spell))
rule("countable", "{S} spent to cast this spell")(lambda _: SnowSpent())
rule("term", "the amount of {S} spent to cast this spell")(lambda _: SnowSpent())
rule("fact", "{S} was spent to cast this spell")(lambda _: Compares(SnowSpent(), Limit(">=", 1)))


@rule("spent_on", "spent to cast it", weak=True)
def spent_on_this(s: Scope) -> Selector:
    """In "when you cast this spell", whatever was named since."""
    require(s.zone == "stack" and not s.is_spell, "it is no spell")
    return SELF


meanings("mana_maker", {"mana from (a Treasure|Treasures)": True, "mana from an artifact source": False})


@rule("countable", "<mana_maker> [that was] <spent_on>")
def artifact_mana(s: Scope, treasures: bool, spell: Selector) -> Number:
    return ArtifactManaSpent(spell, treasures)


rule("fact", "<mana_maker> was <spent_on>")(
    lambda s, treasures, spell: Compares(artifact_mana(s, treasures, spell), Limit(">=", 1))
)
