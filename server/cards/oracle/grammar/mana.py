"""605: mana abilities."""

from server.cards.oracle.patterns import listing, rule
from server.cards.oracle.scope import Scope, require
from server.rules.mana import COLORS
from server.rules.model.abilities import Ability
from server.rules.model.costs import Cost
from server.rules.model.mana_abilities import ManaAbility


@rule("mana", "<#mana>")
def fixed_mana(s: Scope, symbols: str) -> str:
    mana = symbols.replace("{", "").replace("}", "")
    require(set(mana) <= set("WUBRGC"), "that is no kind of mana")
    return mana


rule("mana_choice", "<mana>")(lambda _, mana: (mana,))
listing("mana_choice", "mana", "or")
rule("mana_choice", "<spelled> mana of any [one] color")(lambda _, count: tuple(color * count for color in COLORS))


@rule("ability", "<cost> : add <mana_choice> .")
def mana_ability(s: Scope, cost: Cost, outputs: tuple[str, ...]) -> tuple[Ability, ...]:
    require(cost.loyalty is None and not s.announces_x and s.zone == "battlefield", "it is no plain mana ability")
    return (ManaAbility(outputs, cost),)
