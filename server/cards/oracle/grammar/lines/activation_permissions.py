"""602.2, 602.5: who may activate an ability, and from where."""

from typing import Literal

from msgspec.structs import replace

from events.values import COMBAT_STEPS
from server.cards.notation.objects.references import SELF
from server.cards.notation.values.conditions import Untrue
from server.cards.notation.values.timing import During
from server.cards.oracle.grammar.lines.abilities import Limits
from server.cards.oracle.grammar.lines.mana_abilities import as_mana_ability
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope, Unreadable, require
from server.rules.core.model.abilities import Ability, Activated, Keyword


@rule(
    "ability",
    "<activated> <:any player|only your opponents> may activate this ability [(but|and) <activation_limits>] .",
)
def open_to_others(s: Scope, ability: Activated, who: str, limits: Limits | None) -> tuple[Ability, ...]:
    """ "You" is then the player who activates it."""
    parts = ability.cost.parts
    require(not ability.cost.tap and not any(part.spends_source for part in parts), "they cannot pay")
    require(ability.zone == "battlefield" and ability.only_if is None, "it is unclear where they would find it")
    limited = ability if limits is None else replace(ability, **limits._asdict())
    activators: Literal["any player", "only your opponents"] = (
        "any player" if who == "any player" else "only your opponents"
    )
    return (as_mana_ability(replace(limited, activators=activators)),)


@rule("ability", "<activated> activate only if this card is in your graveyard .")
def from_the_graveyard(s: Scope, ability: Activated) -> tuple[Ability, ...]:
    """113.6b."""
    require(not s.granted and not ability.cost.tap and SELF not in ability.walk(), "it is no permanent there")
    return (as_mana_ability(replace(ability, zone="graveyard")),)


@rule("ability", "<activated> you can't activate this ability during combat .")
def not_during_combat(s: Scope, ability: Activated) -> tuple[Ability, ...]:
    require(ability.only_if is None, "it has two conditions")
    return (as_mana_ability(replace(ability, only_if=Untrue(During(COMBAT_STEPS)))),)


rule("ability", "<activated> activate only as an instant .")(lambda _, it: (as_mana_ability(it, as_instant=True),))


@rule("line", "<keyword> . activate only once each turn .")
def keyword_once_a_turn(s: Scope, keyword: Keyword) -> tuple[Ability, ...]:
    (ability, *others) = keyword.parts or (None,)
    if others or not isinstance(ability, Activated):
        raise Unreadable("it is no activated ability")
    limited = replace(ability, once_a_turn=True)
    return (replace(keyword, parts=(limited,), detail=f"{keyword.detail} (only once each turn)"),)
