"""605: the ways in which one mana ability can be used now, each with the mana that it makes."""

from itertools import product
from typing import Final, NamedTuple

from events.state import GameObject
from server.rules.actions.prohibitions import may_activate
from server.rules.core.ceilings import MOST_MANA_AT_ONCE, Shares
from server.rules.core.context import Context
from server.rules.core.game import PROPOSED, Game
from server.rules.core.mana_symbols import COLORS, SNOW, ManaCost
from server.rules.core.model.abilities import Activated
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.mana_abilities import ManaAbility, ManaBonus, ManaFlexibility, ManaReplacement

# The name under which a spell that is being cast knows that mana of any "color" or "type" can be spent on it.
ANY_MANA: Final = "any mana"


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


def uses_left(game: Game, source: GameObject, ability: ManaAbility) -> int:
    """602.5c: each instance of an ability for once each turn has a use of its own."""
    used = game.catalogue.uses(game.state.memory.this_turn.activations, source.id, ability)
    return max(1, game.traits(source).parts.count(ability)) - used


def ways_of(ctx: Context, ability: ManaAbility) -> list[ManaWay]:
    game, source, mana = ctx.game, ctx.source, ability.outputs
    if not may_activate(game, ctx.controller, source, ability):
        return []
    if ability.only_if is not None and not ability.only_if.holds(ctx):
        return []
    if ability.once_a_turn and uses_left(game, source, ability) < 1:
        return []
    if ability.automatic and not all(part.payable(ctx) for part in ability.cost.parts):
        return []
    if isinstance(mana, tuple):
        outputs, unsettled = mana, False
    elif ability.cost.parts or ability.cost.has_x or mana.acts_first:
        outputs, unsettled = (), True
    else:
        outputs = tuple(filter(None, mana.options(ctx)))
        # 605.1a: it is a mana ability even while it would add none.
        unsettled = not outputs or (mana.mixes and any(len(each) > 1 for each in outputs))
    outputs = produced(game, source, outputs) if ability.cost.tap else outputs
    ways = [ManaWay(source, ability, each, bonus) for each in outputs for bonus in bonuses(game, source, ability, each)]
    return ways + [ManaWay(source, ability, "")] * unsettled


def bonuses(game: Game, source: GameObject, ability: ManaAbility, made: str) -> dict[str, Shares]:
    """106.12a: what the triggered mana abilities can add between them, each with what their sources then make."""
    standing = [each for each in game.standing(ManaBonus) if ability.cost.tap or each[0].any_ability] if made else ()
    spent = any(part.spends_source for part in ability.cost.parts)
    totals: dict[str, Shares] = {"": ()}
    for bonus, ctx in standing:
        if options := bonus.options(ctx, source, made, spent):
            pairs = product(totals.items(), options)
            totals = {"".join(sorted(total + more)): (*shares, (ctx.source, more)) for (total, shares), more in pairs}
    return totals


def bonus_shares(game: Game, way: ManaWay) -> Shares:
    """106.3: the mana of a triggered ability is made by that ability's source."""
    if not way.bonus:
        return ()
    return bonuses(game, way.source, way.ability, way.output).get(way.bonus, ((None, way.bonus),))


def produced(game: Game, source: GameObject, outputs: tuple[str, ...]) -> tuple[str, ...]:
    """106.12b, 616.1: what tapping it for one of these can come to, with the replacement effects in any order."""
    if not (standing := game.standing(ManaReplacement)):
        return outputs
    results: dict[str, None] = {}
    # Like effects have like results, so each order of them is not tried.
    waiting = {(made, frozenset(range(len(standing)))): None for made in outputs if made}
    while waiting:
        steps: dict[tuple[str, frozenset[int]], None] = {}
        for made, left in waiting:
            changes = {standing[n][0].instead(standing[n][1], source, made): n for n in sorted(left)}
            following = {(new[:MOST_MANA_AT_ONCE], left - {n}): None for new, n in changes.items() if new is not None}
            steps |= following
            results |= {} if following else {made: None}
        waiting = steps
    return tuple(results)


def as_payable(ctx: Context, mana: ManaCost) -> ManaCost:
    """609.4b: each symbol, with the other mana that may pay it after a bar. Convoke ignores those."""
    standing, leave = (
        ctx.game.standing(ManaFlexibility),
        ctx.values.get(ANY_MANA) if ctx.source.id == PROPOSED else None,
    )
    effects = [each for each, owner in standing if each.covers(owner, ctx)] if standing else ()
    if not (effects or leave):
        return mana
    others = f"C{COLORS}" if leave else max((each.stand_ins for each in effects), key=len)
    any_type = leave == "type" or any(each.any_type for each in effects)

    def widened(symbols: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(each if each == SNOW or (each == "C" and not any_type) else f"{each}|{others}" for each in symbols)

    return mana._replace(pips=widened(mana.pips), or_two=widened(mana.or_two), or_life=widened(mana.or_life))
