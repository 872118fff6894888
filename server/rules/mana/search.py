"""601.2g: paying with any mana abilities at all, where `solver`, which uses each source once for nothing, cannot.

It works back from the cost. A symbol is paid with mana that is spare, or by one more use, whose own cost is then owed.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from math import inf
from typing import Final, NamedTuple

from msgspec.structs import replace

from events.state import GameObject
from server.rules.core.mana_symbols import SNOW
from server.rules.core.model.costs import GONE, TAPPED, Resource
from server.rules.mana.solver import Bill
from server.rules.mana.uses import Means, Stock, Use, buried_by, take, taken_by

# In uses looked at. It keeps one game from holding up the others.
MOST_WORK: Final = 30_000
# In the place of a use's number: the cost that is being paid, and the pool.
_COST: Final = -1
_POOL: Final = -2


class Unit(NamedTuple):
    """One mana, which can be any of `types`, and what it may be spent on."""

    types: str
    for_cost: bool = True
    for_abilities: bool = True
    for_symbols: bool = False
    maker: int = _POOL
    place: int = 0
    snow: bool = False


class Route(NamedTuple):
    """The uses in order, each with the mana that pays for it, and then the mana that pays the cost.

    `snow` is the part of that which pays for {S}, and `symbols_only` the part that could pay no generic mana.
    """

    steps: tuple[tuple[Use, str], ...]
    spent: str
    snow: str = ""
    symbols_only: str = ""


class _Position(NamedTuple):
    """`owed` are symbols by who owes them, with "" for an ability's generic mana. The cost's own is left to the end.

    `slack` is no less than the mana that could be left over. Uses before `start` have had their turn at generic mana.
    """

    uses: tuple[Use, ...]
    stock: Stock
    spare: tuple[Unit, ...]
    owed: tuple[tuple[int, str], ...]
    paid: tuple[tuple[Unit, int, str], ...]
    slack: float
    start: int = 0


class Search:
    """`allowed` tells whether a use's mana can pay the cost, an ability, or else the cost's symbols alone.

    A route must put the cards `to_bury` into the graveyard.
    """

    def __init__(
        self,
        means: Means,
        uses: Sequence[Use],
        stock: Stock,
        allowed: Callable[[Use], tuple[bool, bool, bool]],
        to_bury: Sequence[GameObject] = (),
    ) -> None:
        self._means, self._stock, self._allowed = means, stock, allowed
        self._uses = [use for use in uses if use.mana and all(stock.get(r, 1) >= n for r, n in use.claims)]
        self._to_bury, self._work = to_bury, 0
        self._worth: dict[Resource, float] = {}
        self._potential = self._appraise()
        self._generic = self._required = 0
        self._plain: list[Use] = []
        self._tricky: list[Use] = []
        first: dict[int, int] = {}
        for use in self._uses:
            if not (use.price or use.open_part or any(use.picks[place] for place in range(len(use.among)))):
                self._plain.append(use)
                if len(use.mana) <= first.setdefault(use.way.source.id, len(use.mana)):
                    continue
            self._tricky += [use] * (use.gain > 0)

    def _appraise(self) -> float:
        """Gives each resource the most mana that it could be turned into. No route gains more than their sum."""
        worth = self._worth
        for use in self._uses:
            if (gain := use.gain) <= 0:
                continue
            if use.claims:
                shares = [use.claims[0]]
            elif (part := use.open_part) is None:
                return inf
            else:
                least = max(1, part.bounds(use.context(self._means.game, self._means.seat))[0])
                shares = [(taken_by(part, each), least) for each in use.among[len(use.picks)]]
            for resource, amount in shares:
                worth[resource] = max(worth.get(resource, 0), gain / amount)
        # Shares such as thirds must not add up to less than the whole.
        return 1e-6 + sum(each * self._stock.get(resource, 1) for resource, each in worth.items())

    def route(self, bill: Bill, pool: Sequence[Unit], required: Sequence[Use] = ()) -> Route | None:
        """With all of `required`, needed or not."""
        self._generic, pips = bill
        self._required = len(required)
        slack = self._potential + len(pool) - self._generic - len(pips)
        root = _Position((), self._stock, tuple(pool), tuple((_COST, pip) for pip in pips), (), slack)
        trail, seen = [self._beginnings(root, required)], set[Hashable]()
        while trail and self._work < MOST_WORK:
            position = next(trail[-1], None)
            if position is None:
                trail.pop()
            elif position.slack >= 0:
                self._work += len(position.uses)
                unburied = self._unburied(position.uses) if self._to_bury else ()
                if not (unburied or position.owed) and self._lacking(position) <= 0:
                    if route := self._finish(position):
                        return route
                elif (key := _likeness(position)) not in seen:
                    seen.add(key)
                    step = self._burying if unburied else self._paying if position.owed else self._gathering
                    trail.append(step(position))
        return None

    def _beginnings(self, position: _Position, required: Sequence[Use]) -> Iterator[_Position]:
        ready = next((place for place, use in enumerate(required) if use.open_part), len(required))
        if (begun := self._with(position, required[:ready])) is None:
            return
        if ready == len(required):
            yield begun
            return
        stock = dict(begun.stock)
        for later in required[ready + 1 :]:
            take(stock, later.claims)
        for use in self._means.settled(required[ready], stock):
            if self._work < MOST_WORK:
                yield from self._beginnings(begun, [use, *required[ready + 1 :]])

    def _with(self, position: _Position, uses: Sequence[Use]) -> _Position | None:
        stock, spare, owed, slack = dict(position.stock), list(position.spare), list(position.owed), position.slack
        self._work += 1
        for number, use in enumerate(uses, len(position.uses)):
            if not take(stock, use.claims):
                return None
            allowed = self._allowed(use)
            spare += [Unit(types, *allowed, number, place, place in use.snow) for place, types in enumerate(use.mana)]
            owed += [(number, symbol) for symbol in (*use.bill[1], *[""] * use.bill[0])]
            slack += use.gain - sum(self._worth.get(resource, 0) * amount for resource, amount in use.claims)
        owed.sort(key=lambda each: not each[1])
        return _Position(
            (*position.uses, *uses), stock, tuple(spare), tuple(owed), position.paid, slack, position.start
        )

    def _unlike(self, position: _Position, uses: Iterable[Use], *, by_type: bool) -> Iterator[tuple[int, _Position]]:
        """The positions after one more use, each with that use's place."""
        means, stock, tried = self._means, position.stock, set[Hashable]()
        for place, use in enumerate(uses):
            self._work += 1
            if any(stock.get(resource, 1) < amount for resource, amount in use.claims):
                continue
            kind = use.kind if by_type or len(use.mana) > 1 else (use.way.ability, use.bill)
            picked = (each for picks in use.picks for each in picks)
            key = kind, *(means.likeness(each, stock) for each in (use.way.source, *picked))
            if key not in tried:
                tried.add(key)
                self._work += sum(map(len, use.among))
                for settled in means.settled(use, stock):
                    if (after := self._with(position, [settled])) is not None:
                        yield place, after

    def _unburied(self, uses: Iterable[Use]) -> list[GameObject]:
        buried = {each.id for use in uses for each in buried_by(use.way.source, use.cost, use.picks)}
        return [each for each in self._to_bury if each.id not in buried]

    def _burying(self, position: _Position) -> Iterator[_Position]:
        """Each way to bury the first card that is still to be."""
        cards = self._unburied(position.uses)
        self._work += len(self._uses)
        uses = (self._means.burying(use, cards, position.stock) for use in self._uses)
        return (after for _, after in self._unlike(position, filter(None, uses), by_type=True))

    def _paying(self, position: _Position) -> Iterator[_Position]:
        """Each way to pay the first symbol that is owed."""
        symbol = position.owed[0][1]
        yield from _spending(position, position.spare if symbol else sorted(position.spare))
        fitting = (use for use in self._uses if _can_pay(use, symbol))
        for _, after in self._unlike(position, fitting, by_type=bool(symbol)):
            owed = list(after.owed)
            owed.remove(position.owed[0])
            yield from _spending(after._replace(owed=(position.owed[0], *owed)), after.spare[len(position.spare) :])

    def _lacking(self, position: _Position) -> int:
        return self._generic - sum(unit.for_cost for unit in position.spare)

    def _gathering(self, position: _Position) -> Iterator[_Position]:
        """Towards the cost's generic mana. What takes no choice is simply added up, unless a trick does less harm."""
        stock, lacking, plain = dict(position.stock), self._lacking(position), list[Use]()
        for use in self._plain:
            while lacking > 0 and self._allowed(use)[0] and take(stock, use.claims):
                plain.append(use)
                lacking -= len(use.mana)
        self._work += len(self._plain)
        enough = self._with(position, plain) if lacking <= 0 else None
        for place, after in self._unlike(position, self._tricky[position.start :], by_type=False):
            if enough is not None and (after.uses[-1].harm, after.uses[-1].hurt) >= (plain[-1].harm, plain[-1].hurt):
                yield enough
                enough = None
            yield after._replace(start=position.start + place)
        if enough is not None:
            yield enough

    def _finish(self, position: _Position) -> Route | None:
        uses, surplus = dict(enumerate(position.uses)), -self._lacking(position)
        busy = {unit.maker for unit, _, _ in position.paid}
        busy |= {number for number, use in uses.items() if len(self._unburied([use])) < len(self._to_bury)}
        for number in sorted(range(self._required, len(uses)), key=lambda each: (uses[each].harm, each), reverse=True):
            if number not in busy and not uses[number].price and len(uses[number].mana) <= surplus:
                surplus -= len(uses.pop(number).mana)
        generic = [unit for unit in position.spare if unit.for_cost and (unit.maker in uses or unit.maker == _POOL)]
        spent = dict.fromkeys((*uses, _COST), "")
        snow = symbols_only = ""
        for unit, owner, paid in (*position.paid, *((unit, _COST, "") for unit in generic[: self._generic])):
            mana = unit.types[0] if paid == SNOW else paid
            snow += mana * (paid == SNOW)
            symbols_only += mana * unit.for_symbols
            spent[owner] += mana or unit.types[0]
            if mana and unit.types != mana:
                units = uses[unit.maker].mana
                uses[unit.maker] = replace(
                    uses[unit.maker], mana=(*units[: unit.place], mana, *units[unit.place + 1 :])
                )
        order = _in_order(uses, position.paid)
        if order is None:
            return None
        steps = tuple((uses[each], "".join(sorted(spent[each]))) for each in order)
        return Route(steps, spent[_COST], snow, symbols_only)


def _fits(types: str, symbol: str) -> str:
    return next((each for each in symbol if each in types), "")


def _can_pay(use: Use, symbol: str) -> bool:
    if symbol == SNOW:
        return bool(use.snow)
    return any(_fits(each, symbol) for each in use.mana) if symbol else use.gain > 0


def _spending(position: _Position, units: Iterable[Unit]) -> Iterator[_Position]:
    (owner, symbol), tried = position.owed[0], set[Hashable]()
    for unit in units:
        mana, kind = SNOW * unit.snow if symbol == SNOW else _fits(unit.types, symbol), _kind(position, unit)
        allowed = unit.for_cost or (unit.for_symbols and symbol != SNOW) if owner == _COST else unit.for_abilities
        if kind in tried or (symbol and not mana) or not allowed:
            continue
        tried.add(kind)
        if owner == _COST or not _leads_to(position, owner, unit.maker):
            spare = list(position.spare)
            spare.remove(unit)
            yield position._replace(
                spare=tuple(spare), owed=position.owed[1:], paid=(*position.paid, (unit, owner, mana))
            )


def _leads_to(position: _Position, use: int, other: int) -> bool:
    """Whether it is the other, or its mana goes towards paying for the other."""
    fed = {owner for unit, owner, _ in position.paid if unit.maker == use and owner != _COST}
    return use == other or any(_leads_to(position, each, other) for each in fed)


def _kind(position: _Position, unit: Unit) -> tuple[str, bool, bool, bool, int, bool]:
    paid_for = unit.maker != _POOL and position.uses[unit.maker].price
    return unit.types, unit.for_cost, unit.for_abilities, unit.for_symbols, unit.maker if paid_for else _POOL, unit.snow


def _likeness(position: _Position) -> Hashable:
    spare = tuple(sorted(_kind(position, unit) for unit in position.spare))
    owed = tuple((owner == _COST, symbol) for owner, symbol in position.owed)
    return frozenset(position.stock.items()), spare, owed, position.start


def _in_order(uses: dict[int, Use], paid: Iterable[tuple[Unit, int, str]]) -> list[int] | None:
    """Each comes after those that pay for it, and after those that need what it takes away."""
    before: dict[int, set[int]] = {number: set() for number in uses}
    for unit, owner, _ in paid:
        if owner != _COST and unit.maker != _POOL:
            before[owner].add(unit.maker)
    takers = {each: number for number, use in uses.items() for (what, each), _ in use.claims if what == GONE}
    for number, use in uses.items():
        for needed in (use.way.source.id, *(each for (what, each), _ in use.claims if what == TAPPED)):
            if takers.get(needed, number) != number:
                before[takers[needed]].add(number)
    order: dict[int, None] = {}
    while ready := [number for number in uses if number not in order and before[number] <= order.keys()]:
        order |= dict.fromkeys(ready)
    return list(order) if len(order) == len(uses) else None
