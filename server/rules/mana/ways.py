"""605: the ways in which one mana ability can be used now, each with the mana that it makes."""

from itertools import product
from typing import NamedTuple

from events.state import GameObject
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.abilities import Activated
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.mana_abilities import ManaAbility, ManaBonus


class ManaWay(NamedTuple):
    """`bonus` is what triggered mana abilities add. With no `output`, the mana is settled once the cost is paid."""

    source: GameObject
    ability: ManaAbility
    output: str
    bonus: str = ""

    @property
    def spends_source(self) -> bool:
        return bool(self.ability.cost.parts)

    @property
    def mana(self) -> str:
        return self.output + self.bonus


def ability_number(traits: Characteristics, ability: Activated | ManaAbility) -> int:
    """Its place, from 1, among the object's activated abilities."""
    return [each for each in traits.parts if isinstance(each, Activated | ManaAbility)].index(ability) + 1


def is_automatic(way: ManaWay) -> bool:
    return way.ability.automatic and bool(way.output)


def ways_of(ctx: Context, ability: ManaAbility) -> list[ManaWay]:
    game, source, mana = ctx.game, ctx.source, ability.outputs
    if ability.only_if is not None and not ability.only_if.holds(ctx):
        return []
    used = ability.once_a_turn and game.catalogue.uses(game.state.memory.this_turn.activations, source.id, ability)
    if used and used >= game.traits(source).parts.count(ability):
        return []
    if ability.automatic and not all(part.payable(ctx) for part in ability.cost.parts):
        return []
    if isinstance(mana, tuple):
        outputs, unsettled = mana, False
    elif ability.cost.parts or ability.cost.has_x:
        outputs, unsettled = (), True
    else:
        outputs = tuple(filter(None, mana.options(ctx)))
        # 605.1a: it is a mana ability even while it would add none.
        unsettled = not outputs or (mana.mixes and any(len(each) > 1 for each in outputs))
    ways = [ManaWay(source, ability, each, bonus) for each in outputs for bonus in bonuses(game, source, ability, each)]
    return ways + [ManaWay(source, ability, "")] * unsettled


def bonuses(game: Game, source: GameObject, ability: ManaAbility, made: str) -> list[str]:
    """106.12a: what the triggered mana abilities can add between them."""
    standing = game.standing(ManaBonus) if ability.cost.tap and made else ()
    spent = any(part.spends_source for part in ability.cost.parts)
    totals = [""]
    for bonus, ctx in standing:
        if options := bonus.options(ctx, source, made, spent):
            totals = list(dict.fromkeys("".join(sorted(total + more)) for total, more in product(totals, options)))
    return totals
