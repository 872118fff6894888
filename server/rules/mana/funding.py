"""601.2g: sets up a `search` for one cost, with what the rest of that cost leaves."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from events.state import GameObject
from server.rules.actions.life import payable_life
from server.rules.core.context import Context
from server.rules.core.model.costs import GONE, LIFE, TAPPED, Aid, Cost, Resource
from server.rules.core.model.mana_abilities import ManaAbility
from server.rules.mana.burials import left_to_mana
from server.rules.mana.payment import (
    Due,
    Payment,
    being_cast,
    bills_of,
    life_owed,
    paid_for,
)
from server.rules.mana.pool import lots
from server.rules.mana.search import Route, Search, Unit
from server.rules.mana.uses import HURT, Harm, Picks, Stock, Use, means_of, taken_by
from server.rules.mana.ways import ManaWay, is_automatic

# What an object that helps to pay is planned to make, where it can pay only generic mana.
GENERIC: Final = "1"
# And the ability by which it is planned to make it.
_HELP: Final = ManaAbility(())
_ANY_AMOUNT: Final = 1 << 60


class Funding:
    """The mana of one cost, once its `picks` and the `life` for its Phyrexian symbols are settled, by any abilities."""

    def __init__(self, ctx: Context, due: Due, picks: Picks, life: int) -> None:
        self._ctx, self._due, self._picks, self._life, self._spell = ctx, due, picks, life, being_cast(ctx)
        self._purpose = paid_for(ctx)
        self.means = means_of(ctx.game, ctx.controller)
        # 605.3c
        self.uses = [use for use in self.means.uses if (use.way.source.id, use.cost) != (ctx.source.id, due.cost)]
        self._to_bury = left_to_mana(ctx, due.cost, picks)
        self.stock = self._left_by_the_rest()

    def _left_by_the_rest(self) -> Stock:
        ctx, cost, stock = self._ctx, self._due.cost, dict(self.means.stock)
        owed = life_owed(ctx, cost, self._life)
        stock[LIFE] = max(0, payable_life(ctx.game, ctx.controller) - owed)
        stock[HURT] = stock[LIFE] if owed else _ANY_AMOUNT
        stock[GONE, ctx.itself or 0] = 0
        if cost.tap:
            stock[TAPPED, ctx.source.id] = 0
        if cost.tap or cost.loyalty is not None or any(part.automatic for part in cost.parts):
            stock[GONE, ctx.source.id] = 0
        for part in cost.parts:
            for resource, amount, there_is in part.claims(ctx):
                stock[resource] = stock.get(resource, there_is) - amount
        for part, picked in zip(cost.parts, self._picks, strict=False):
            for each in (each for each in picked if each.zone == "graveyard" or not part.from_graveyard):
                stock[taken_by(part, each)] = stock[GONE, each.id] = 0
        return stock

    def find(
        self,
        required: Sequence[Use] = (),
        *,
        harm: Harm = Harm.CARD,
        hurt: int = _ANY_AMOUNT,
        spare: Sequence[int] = (),
    ) -> Payment | None:
        """With what else is needed, if that does no more `harm` and `hurt`, and leaves the objects to `spare`."""
        stock = self.stock | {(GONE, each): 0 for each in spare} | {HURT: min(hurt, self.stock[HURT])}
        return self._payment(self._route([use for use in self.uses if use.harm <= harm], stock, required))

    def exactly(self, uses: Sequence[Use]) -> Payment | None:
        return self._payment(self._route((), self.stock, uses))

    def helped(
        self, aids: Sequence[Aid], candidates: Sequence[Sequence[GameObject]], to_bury: Sequence[GameObject] = ()
    ) -> Picks | None:
        ctx, stock, helps = self._ctx, dict(self.stock), list[Use]()
        for aid, among in zip(aids, candidates, strict=True):
            stock[aid, 0], cost = aid.bounds(ctx)[1], Cost(parts=(aid,))
            for each in sorted(among, key=lambda each: each.id in self.means.kinds):
                arrives = aid.from_graveyard and each.zone != "graveyard"
                taken: list[Resource] = [(aid, each.id)] if arrives else [taken_by(aid, each), (GONE, each.id)]
                claims = (*dict.fromkeys(taken, 1).items(), ((aid, 0), 1))
                types = GENERIC + aid.colors(ctx, each)
                helps.append(
                    Use("", ManaWay(each, _HELP, ""), cost, (types,), claims, picks=((each,),), kind=(aid, types))
                )
        route = self._route([*helps, *self.uses], stock, (), to_bury)
        if route is None:
            return None
        return tuple(tuple(use.way.source for use, _ in route.steps if aid in use.cost.parts) for aid in aids)

    def _route(
        self, uses: Sequence[Use], stock: Stock, required: Sequence[Use], to_bury: Sequence[GameObject] = ()
    ) -> Route | None:
        ctx, search = self._ctx, Search(self.means, uses, stock, self._allowed, [*self._to_bury, *to_bury])
        for_cost = lots(ctx.game, ctx.controller, self._purpose, self._due.cost)
        held = zip(for_cost, lots(ctx.game, ctx.controller, None), strict=True)
        takes_mana = not self._due.cost.manaless
        pool = [
            Unit(mana, lot.allowed and takes_mana, other.allowed, lot.pays_symbols and takes_mana, snow=lot.snow)
            for lot, other in held
            for mana in lot.mana
        ]
        announced = bills_of(ctx, self._due, self._picks, self._life)
        return next(filter(None, (search.route(bill, pool, required) for bill in announced)), None)

    def _allowed(self, use: Use) -> tuple[bool, bool, bool]:
        if self._due.cost.manaless and use.way.ability is not _HELP:
            return False, False, False
        if (restriction := use.way.ability.restriction) is None:
            return True, use.way.ability is not _HELP, False
        owner = Context(self._ctx.game, use.way.source, self._ctx.controller)
        for_cost = restriction.suits(self._due.cost) and restriction.allows(owner, self._purpose)
        return for_cost, restriction.suits(None) and restriction.allows(owner, None), restriction.pays_symbols

    def _payment(self, route: Route | None) -> Payment | None:
        if route is None:
            return None
        needed = Counter(each for use, _ in route.steps for each in {use.way.source.id, *(r[1] for r, _ in use.claims)})
        ways, steps = [], []
        for use, spent in route.steps:
            source = use.way.source.id
            if is_automatic(use.way) and (needed[source] == 1 or (GONE, source) not in dict(use.claims)):
                ways.append(use.way)
            else:
                steps.append((use, spent))
        cost, spell = self._due.cost, self._spell
        return Payment(
            cost,
            self._picks,
            tuple(ways),
            route.spent,
            self._life,
            tuple(steps),
            spell,
            snow=route.snow,
            symbols_only=route.symbols_only,
        )

    def uses_in(self, payment: Payment) -> list[Use]:
        known = {(use.way.source.id, use.way.ability, use.way.mana): use for use in self.means.uses}
        return [
            *(known[way.source.id, way.ability, way.mana] for way in payment.ways),
            *(use for use, _ in payment.steps),
        ]
