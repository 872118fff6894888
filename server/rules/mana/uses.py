"""605: each activation of a mana ability that a player could make, with all that it takes and gives."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from enum import IntEnum
from itertools import islice
from typing import Final, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from events.state import GameObject
from events.values import Choices
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.costs import GONE, LIFE, TAPPED, Cost, CostPart, Resource
from server.rules.core.model.mana_abilities import Mana
from server.rules.core.model.parts import Amount, Condition
from server.rules.mana.harm import hurt, rehearsed
from server.rules.mana.snow import is_snow
from server.rules.mana.solver import Bill, bills
from server.rules.mana.sources import mana_sources
from server.rules.mana.ways import ManaWay, ability_number, as_payable, bonus_shares, bonuses, produced, uses_left

# Each value is an option of its own, so the list must end even where the cost sets no bound.
MOST_REPEATS: Final = 1000
# Mana that is paid for mana only changes its type, and no cost has more colored symbols than this.
_MOST_FILTERED: Final = 12
_MOST_PICKS_TRIED: Final = 64
# All the life that a payment takes, whether as a cost or as damage.
HURT: Final[Resource] = ("hurt", 0)

Picks = tuple[tuple[GameObject, ...], ...]
Claims = tuple[tuple[Resource, int], ...]
# What is left of each resource. Of any that is not listed there is one.
Stock = dict[Resource, int]


class Harm(IntEnum):
    """Apart from life."""

    NONE = 0
    # Counters, energy, the top of a library, or tapping something else.
    SOME = 1
    # A permanent, or a card in hand.
    CARD = 2


class Use(Struct, frozen=True, eq=False):
    """Each of `mana` is the types that one mana can be. `picks` are those made so far, for the first of the parts.

    `among` has each part's candidates, the most expendable first. Uses of one `kind` can stand in for each other.
    """

    name: str
    way: ManaWay
    cost: Cost
    mana: tuple[str, ...]
    claims: Claims
    bill: Bill = (0, ())
    x: int = 0
    picks: Picks = ()
    among: Picks = ()
    harm: Harm = Harm.NONE
    hurt: int = 0
    kind: Hashable = None
    # The places in `mana` of what snow sources make.
    snow: tuple[int, ...] = ()

    @property
    def price(self) -> int:
        return self.bill[0] + len(self.bill[1])

    @property
    def gain(self) -> int:
        return len(self.mana) - self.price

    @property
    def open_part(self) -> CostPart | None:
        """The next part that objects have yet to be picked for."""
        return self.cost.parts[len(self.picks)] if len(self.picks) < len(self.cost.parts) else None

    def picking(self, picked: tuple[GameObject, ...]) -> "Use":
        part = self.cost.parts[len(self.picks)]
        claims = tuple((taken_by(part, each), 1) for each in picked)
        return _past_plain_parts(replace(self, picks=(*self.picks, picked), claims=self.claims + claims))

    def context(self, game: Game, seat: int) -> Context:
        ctx = Context(game, self.way.source, seat)
        ctx.choices, ctx.activating = Choices(x=self.x) if self.cost.has_x else Choices(), True
        ctx.ability = self.way.ability
        return ctx


def taken_by(part: CostPart, each: GameObject) -> Resource:
    return TAPPED if part.verb == "tap" else GONE, each.id


def buried_by(source: GameObject, cost: Cost, picks: Picks) -> list[GameObject]:
    """What paying the cost with these picks puts into a graveyard."""
    itself = [source for part in cost.parts if part.buries and not part.picks]
    return itself + [each for part, picked in zip(cost.parts, picks, strict=False) if part.buries for each in picked]


def _past_plain_parts(use: Use) -> Use:
    while (part := use.open_part) is not None and not part.picks:
        use = replace(use, picks=(*use.picks, ()))
    return use


def take(stock: Stock, claims: Claims) -> bool:
    """Takes all of them, or tells that it cannot and takes none."""
    for place, (resource, amount) in enumerate(claims):
        if (left := stock.get(resource, 1)) < amount:
            for earlier, taken in claims[:place]:
                stock[earlier] += taken
            return False
        stock[resource] = left - amount
    return True


class Means(NamedTuple):
    """A player's uses, the gentlest first. Objects with the same number in `kinds` are alike to all of them."""

    game: Game
    seat: int
    uses: tuple[Use, ...]
    stock: Stock
    kinds: dict[int, int]

    def likeness(self, each: GameObject, stock: Stock) -> Hashable:
        return self.kinds.get(each.id), stock.get((TAPPED, each.id), 1), stock.get((GONE, each.id), 1)

    def free(self, use: Use, stock: Stock) -> list[GameObject]:
        """The candidates for its open part that nothing has taken."""
        part, own = use.cost.parts[len(use.picks)], dict(use.claims)
        claims = ((each, taken_by(part, each)) for each in use.among[len(use.picks)])
        return [each for each, resource in claims if stock.get(resource, 1) and resource not in own]

    def burying(self, use: Use, cards: Sequence[GameObject], stock: Stock) -> Use | None:
        """With picks by which it buries the first of the cards, and others of them if it takes several."""
        if cards[0].id in {each.id for each in buried_by(use.way.source, use.cost, use.picks)}:
            return use
        if (part := use.open_part) is None or not part.buries:
            return None
        free = {each.id: each for each in self.free(use, stock)}
        count = max(1, part.bounds(use.context(self.game, self.seat))[0])
        picked = tuple(({each.id: each for each in cards if each.id in free} | free).values())[:count]
        return use.picking(picked) if cards[0].id in free and len(picked) == count else None

    def settled(self, use: Use, stock: Stock) -> Iterator[Use]:
        """With all its picks made, in each way that is unlike the others."""
        if (part := use.open_part) is None:
            yield use
            return
        ctx, counted, among = use.context(self.game, self.seat), Counter[Hashable](), []
        most = part.bounds(ctx)[1]
        for each in self.free(use, stock):
            counted[kind := self.likeness(each, stock)] += 1
            among += [each] * (counted[kind] <= most)
        ways = islice(part.ways(ctx, among), _MOST_PICKS_TRIED)
        unlike: dict[Hashable, tuple[GameObject, ...]] = {}
        for picked in ways:
            unlike.setdefault(frozenset(Counter(self.likeness(each, stock) for each in picked).items()), picked)
        for picked in unlike.values():
            yield from self.settled(use.picking(picked), stock)


def means_of(game: Game, seat: int) -> Means:
    key = (Means, seat, game.state.step)
    known: Means | None = game.caches.memo.get(key)
    if known is None:
        known = game.caches.memo[key] = _Survey(game, seat).means()
    return known


class _Survey:
    def __init__(self, game: Game, seat: int) -> None:
        self._game, self._seat = game, seat
        self._stock: Stock = {}
        self._rehearsed: dict[Hashable, tuple[str, ...]] = {}

    def means(self) -> Means:
        sources = mana_sources(self._game, self._seat)
        pairs = (zip(ways, outputs, strict=True) for ways, outputs in zip(sources.ways, sources.outputs, strict=True))
        rated = [(way, output.use) for pair in pairs for way, output in pair] + [(way, 0) for way in sources.others]
        found = [(use, worth) for way, worth in rated for use in self._uses_of(way)]
        found.sort(key=lambda pair: (pair[0].harm, pair[0].hurt, pair[0].price > 0, pair[0].x, pair[1]))
        roles: dict[int, list[Hashable]] = {}
        for use, _ in found:
            roles.setdefault(use.way.source.id, []).append(use.kind)
        for among in {tuple(each.id for each in among): None for use, _ in found for among in use.among}:
            role = object()
            for each in among:
                roles.setdefault(each, []).append(role)
        numbers: dict[Hashable, int] = {}
        kinds = {each: numbers.setdefault(tuple(role), len(numbers)) for each, role in roles.items()}
        return Means(self._game, self._seat, tuple(use for use, _ in found), self._stock, kinds)

    def _uses_of(self, way: ManaWay) -> Iterator[Use]:
        whole = way.ability.cost
        name = f"{way.source.id}:{ability_number(self._game.traits(way.source), way.ability)}"
        most_x = _MOST_FILTERED if whole.mana_cost.x else MOST_REPEATS
        for number, cost in enumerate(whole.variants):
            for x in range(1, most_x + 1) if cost.has_x else (0,):
                uses = list(self._priced(Use(name, way, cost, tuple(way.mana), (), x=x)))
                if not uses:
                    break
                for place, use in enumerate(uses):
                    for each in [use] if way.output else self._with_mana(use):
                        tail = [each.way.mana, *[f"{number}.{place}.{x}"] * bool(number or place or x)]
                        snow = self._snow(each)
                        kind = way.ability, each.mana, number, place, x, each.harm, each.hurt, len(each.claims), snow
                        yield replace(each, name=":".join((name, *tail)), kind=kind, snow=snow)

    def _snow(self, use: Use) -> tuple[int, ...]:
        game, own = self._game, len(use.mana) - len(use.way.bonus)
        places = list(range(own * is_snow(game, use.way.source)))
        way = use.way._replace(output="".join(types[0] for types in use.mana[:own])) if use.way.bonus else use.way
        for maker, mana in bonus_shares(game, way):
            for each in mana * is_snow(game, maker):
                places.append(next(at for at in range(own, len(use.mana)) if use.mana[at] == each and at not in places))
        return tuple(places)

    def _priced(self, use: Use) -> Iterator[Use]:
        """None if its cost cannot be paid, and several if it has hybrid or Phyrexian mana."""
        game, way, cost = self._game, use.way, use.cost
        ctx, source = use.context(game, self._seat), way.source.id
        among = tuple(tuple(sorted(part.candidates(ctx), key=self._worth)) for part in cost.parts)
        for part, candidates in zip(cost.parts, among, strict=True):
            if not part.payable(ctx) or (part.picks and next(iter(part.ways(ctx, candidates)), None) is None):
                return
        claims: dict[Resource, int] = {(TAPPED, source): 1} if cost.tap else {}
        if way.ability.once_a_turn:
            claims[way.ability, source] = 1
        for part in cost.parts:
            for resource, amount, there_is in part.claims(ctx):
                claims[resource], self._stock[resource] = claims.get(resource, 0) + amount, there_is
        if way.ability.once_a_turn and (left := uses_left(game, way.source, way.ability)) > 1:
            # Each instance has a cost of its own too.
            own = ((each, source) for each in (way.ability, *cost.parts))
            self._stock.update({resource: left for resource in own if resource in claims})
        harm = self._harm(use, claims)
        if way.ability.by_hand or (harm is Harm.CARD and way.ability.rider):
            # Its rider may take the source away.
            claims[GONE, source] = 1
        mana, extra = as_payable(ctx, cost.mana_cost), sum(part.generic(ctx) for part in cost.parts)
        for with_life in range(len(mana.or_life) + 1):
            life = sum(part.life(ctx) for part in cost.parts) + 2 * with_life
            lost = life + hurt(game, self._seat, way)
            taken = tuple(pair for pair in (*claims.items(), (LIFE, life), (HURT, lost)) if pair[1])
            for bill in bills(mana, mana.x * use.x + extra, with_life):
                yield _past_plain_parts(replace(use, claims=taken, bill=bill, among=among, harm=harm, hurt=lost))

    def _harm(self, use: Use, claims: dict[Resource, int]) -> Harm:
        ability, parts = use.way.ability, use.cost.parts
        runs_out = ability.rider and any(self._stock.get(each) == amount for each, amount in claims.items())
        if runs_out or any(part.spends_source or part.verb in ("sacrifice", "discard", "exile") for part in parts):
            return Harm.CARD
        ctx = use.context(self._game, self._seat)
        return Harm.SOME if ability.by_hand or any(not part.life(ctx) for part in parts) else Harm.NONE

    def _worth(self, each: GameObject) -> tuple[bool, bool, int]:
        traits = self._game.traits(each)
        return bool(traits.mana_abilities), each.kind != "token", traits.mana_value

    def _with_mana(self, use: Use) -> Iterator[Use]:
        """For an ability whose mana is settled only once its cost is paid."""
        way, mana = use.way, use.way.ability.outputs
        if not isinstance(mana, Mana):
            return
        moves = any(part.picks or part.spends_source for part in use.cost.parts)
        if use.x or not moves or not any(isinstance(node, Amount | Condition) for node in mana.walk()):
            paid = [(use, mana.options(use.context(self._game, self._seat)))]
        else:
            paid = [(each, self._after_paying(each, mana)) for each in _every_pick(use, self._game, self._seat)]
        for each, options in paid:
            made = list(filter(None, options))
            if way.ability.cost.tap and (changed := list(produced(self._game, way.source, tuple(made)))) != made:
                made = changed
            elif mana.mixes and made:
                units = tuple("".join(dict.fromkeys(types)) for types in zip(*made, strict=False))
                for bonus in bonuses(self._game, way.source, way.ability, made[0]):
                    yield replace(each, way=way._replace(bonus=bonus), mana=(*units, *bonus))
                continue
            for output in made or [""]:
                for bonus in bonuses(self._game, way.source, way.ability, output):
                    yield replace(each, way=way._replace(output=output, bonus=bonus), mana=(*output, *bonus))

    def _after_paying(self, use: Use, mana: Mana) -> tuple[str, ...]:
        looks = tuple((each.definition, each.traits) for picked in use.picks for each in picked)
        if (key := (use.name, looks)) not in self._rehearsed:
            trial = self._game.copy()
            objects = trial.state.objects
            ctx = Context(trial, objects[use.way.source.id], self._seat)
            for part, picked in zip(use.cost.parts, use.picks, strict=True):
                # What is random or hidden stays unknown.
                if part.picks or part.spends_source:
                    rehearsed(part.pay(ctx, [objects[each.id] for each in picked]))
            self._rehearsed[key] = mana.options(ctx)
        return self._rehearsed[key]


def _every_pick(use: Use, game: Game, seat: int) -> Iterator[Use]:
    if (part := use.open_part) is None:
        yield use
        return
    among: Sequence[GameObject] = use.among[len(use.picks)]
    for picked in islice(part.ways(use.context(game, seat), among), max(len(among), _MOST_PICKS_TRIED)):
        yield from _every_pick(use.picking(picked), game, seat)
