"""601.2g: the mana of a cost, and where it can come from once objects are picked for the rest."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, product
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from events.state import GameObject
from server.rules.core.context import Context
from server.rules.core.game import PROPOSED
from server.rules.core.mana_symbols import ManaCost
from server.rules.core.model.costs import Aid, Cost
from server.rules.mana.filters import Filtering, plan_through_filters
from server.rules.mana.pool import spendable
from server.rules.mana.solver import Output, most_mana, plan_payment
from server.rules.mana.sources import ManaSources, ManaWay, mana_sources

PHYREXIAN_LIFE: Final = 2
# What an object that helps to pay is planned to make, where it can pay only generic mana.
_GENERIC: Final = "1"

_MOST_SPENDINGS: Final = 100

Picks = tuple[tuple[GameObject, ...], ...]


class Due(Struct, frozen=True):
    """A cost with its X announced, and the generic mana that effects add to it or take off it."""

    cost: Cost
    x: int = 0
    change: int = 0


class Payment(Struct, frozen=True):
    """`filters` are used after `ways`, each with the mana that pays for it. `spell` is as it was proposed."""

    cost: Cost
    picks: Picks
    ways: tuple[ManaWay, ...]
    mana: str
    life: int
    filters: tuple[tuple[ManaWay, str], ...] = ()
    spell: GameObject | None = None


def being_cast(ctx: Context) -> GameObject | None:
    return ctx.source if ctx.source.id == PROPOSED and ctx.source.zone == "stack" else None


def can_fund(ctx: Context, due: Due, picks: Picks = ()) -> bool:
    """Whether there is any payment. The usual cost, of mana alone, is spared the making of one."""
    cost, game = due.cost, ctx.game
    if cost.plain_mana and (sources := mana_sources(game, ctx.controller)).plain:
        player, mana = game.state.players[ctx.controller], cost.mana_cost
        if not player.marks:
            return plan_payment(mana, mana.x * due.x + due.change, 0, player.mana, sources.outputs, ()) is not None
    return next(payments(ctx, due, picks), None) is not None


def payments(ctx: Context, due: Due, picks: Picks) -> Iterator[Payment]:
    """One for each number of Phyrexian symbols that can be paid with life, fewest first."""
    mana, extra = _owed(ctx, due)
    sources, helpers = _sources(ctx, due.cost, picks), _helpers(ctx, due.cost, picks)
    spell = being_cast(ctx)
    pool = spendable(ctx.game, ctx.controller, spell)
    for with_life in _paid_in_life(ctx, due.cost):
        plan = plan_payment(mana, extra, with_life, pool, sources.outputs, helpers)
        if plan is not None:
            ways = tuple([sources.ways[each][way] for each, way in plan.uses])
            yield Payment(due.cost, picks, ways, plan.spent, with_life * PHYREXIAN_LIFE, (), spell)
        elif sources.manual and not (with_life or helpers) and (payment := _filtered(ctx, due, picks, sources)):
            yield payment


def replanned(
    ctx: Context, due: Due, payment: Payment, usable: Callable[[ManaWay], bool], wanted: str = ""
) -> Payment | None:
    """The same from some of the sources, with the `wanted` mana among what pays for the generic part."""
    mana, extra = _owed(ctx, due)
    if wanted and len(wanted) > mana.generic + extra:
        return None
    mana, extra = mana._replace(pips=(*mana.pips, *wanted)), extra - len(wanted)
    sources, helpers = _sources(ctx, due.cost, payment.picks).only(usable), _helpers(ctx, due.cost, payment.picks)
    pool = spendable(ctx.game, ctx.controller, payment.spell)
    plan = plan_payment(mana, extra, payment.life // PHYREXIAN_LIFE, pool, sources.outputs, helpers)
    if plan is None:
        return None
    return replace(payment, ways=tuple(sources.ways[each][way] for each, way in plan.uses), mana=plan.spent)


def other_spendings(ctx: Context, due: Due, payment: Payment) -> list[str]:
    """106.4a: the other mana that could be spent, by a player who has made more than is needed, of several types."""
    pool = spendable(ctx.game, ctx.controller, being_cast(ctx))
    if payment.filters or len(set(pool)) < 2:
        return []
    counts = sorted(Counter(pool + "".join(way.mana for way in payment.ways)).items())
    size, helpers = len(payment.mana), _helpers(ctx, due.cost, payment.picks)
    shares = product(*([mana * n for n in range(min(count, size) + 1)] for mana, count in counts))
    sized = (mana for mana in map("".join, islice(shares, _MOST_SPENDINGS**2)) if len(mana) == size)
    owed, with_life = _owed(ctx, due), payment.life // PHYREXIAN_LIFE
    plans = ((mana, plan_payment(*owed, with_life, mana, (), helpers)) for mana in sized)
    others = (mana for mana, plan in plans if plan and len(plan.spent) == size and sorted(mana) != sorted(payment.mana))
    return list(islice(others, _MOST_SPENDINGS))


def _filtered(ctx: Context, due: Due, picks: Picks, sources: ManaSources) -> Payment | None:
    """Restricted mana is left out, since it might not pay for a filter."""
    if sources.restricted:
        sources = sources.only(lambda way: way.ability.restriction is None)
    by_source: dict[int, list[ManaWay]] = {}
    for way in sorted(sources.manual, key=lambda way: way.spends_source):
        if way.ability.is_filter:
            by_source.setdefault(way.source.id, []).append(way)
    if not by_source:
        return None
    places, usable = {ways[0].source.id: place for place, ways in enumerate(sources.ways)}, list(by_source.values())
    filters = tuple(
        tuple(Filtering(way.ability.cost.mana_cost, way.mana, places.get(way.source.id)) for way in ways)
        for ways in usable
    )
    pool = spendable(ctx.game, ctx.controller, None, restricted=False)
    found = plan_through_filters(*_owed(ctx, due), pool, sources.outputs, filters)
    if found is None:
        return None
    ways = tuple(sources.ways[each][way] for each, way in found.plan.uses)
    steps = tuple((usable[each][way], spent) for each, way, spent in found.steps)
    return Payment(due.cost, picks, ways, found.plan.spent, 0, steps, being_cast(ctx))


def plan_aid(ctx: Context, due: Due, picks: Picks, candidates: Sequence[Sequence[GameObject]]) -> Picks | None:
    """Picks for the last parts of a cost, all of them aids, with which the mana is most likely to be paid."""
    cost = due.cost
    sources = _sources(ctx, cost, picks)
    makers = {ways[0].source.id: outputs for ways, outputs in zip(sources.ways, sources.outputs, strict=True)}
    # An object either makes mana or helps, so both are outputs of one source.
    uses: dict[int, list[tuple[Output, Aid | None]]] = {key: [(o, None) for o in each] for key, each in makers.items()}
    aids = [part for part in cost.parts[len(picks) :] if isinstance(part, Aid)]
    for aid, among in zip(aids, candidates, strict=True):
        for each in sorted(among, key=lambda each: each.id in makers)[: aid.bounds(ctx)[1]]:
            outputs = (Output(1, 0, color) for color in aid.colors(ctx, each) or _GENERIC)
            uses.setdefault(each.id, []).extend((output, aid) for output in outputs)
    ids, everything = list(uses), tuple(tuple(output for output, _ in each) for each in uses.values())
    pool = spendable(ctx.game, ctx.controller, being_cast(ctx))
    for with_life in _paid_in_life(ctx, cost):
        if plan := plan_payment(*_owed(ctx, due), with_life, pool, everything, _helpers(ctx, cost, picks)):
            used = [(ids[source], uses[ids[source]][way][1]) for source, way in plan.uses]
            return tuple(tuple(ctx.game.in_zone([key for key, part in used if part is aid])) for aid in aids)
    # Filters may yet pay for all of it.
    return ((),) * len(aids) if sources.manual else None


def aid_bounds(ctx: Context, due: Due, picks: Picks) -> tuple[int, int]:
    """No fewer objects than this can help with the mana, and no more."""
    mana, extra = _owed(ctx, due)
    generic = max(0, mana.generic + extra)
    sources = _sources(ctx, due.cost, picks)
    available = len(ctx.game.state.players[ctx.controller].mana) + most_mana(sources.outputs)
    alone = sum(isinstance(part, Aid) for part in due.cost.parts) == 1 and not sources.manual
    return max(0, generic + len(mana.pips) - available) if alone else 0, generic + mana.value - mana.generic


def _owed(ctx: Context, due: Due) -> tuple[ManaCost, int]:
    """The printed mana, and the generic mana beside it."""
    cost, mana = due.cost, due.cost.mana_cost
    extra = mana.x * due.x + due.change
    for part in cost.parts:
        extra += part.generic(ctx)
    if not cost.x_mana:
        return mana, extra
    restricted = max(0, min(extra, mana.x * due.x))
    return mana._replace(pips=mana.pips + (cost.x_mana,) * restricted), extra - restricted


def _paid_in_life(ctx: Context, cost: Cost) -> range:
    """119.4: the numbers of Phyrexian symbols that there is life for."""
    spare = max(ctx.game.state.players[ctx.controller].life, 0)
    for part in cost.parts:
        spare -= part.life(ctx)
    return range(min(len(cost.mana_cost.or_life), spare // PHYREXIAN_LIFE) + 1)


def _helpers(ctx: Context, cost: Cost, picks: Picks) -> tuple[str, ...]:
    if not picks:
        return ()
    pairs = zip(cost.parts, picks, strict=False)
    return tuple(sorted(part.colors(ctx, each) for part, picked in pairs if isinstance(part, Aid) for each in picked))


def _sources(ctx: Context, cost: Cost, picks: Picks) -> ManaSources:
    """Leaves out the ways of making mana that would take away what the rest of the cost needs."""
    sources = mana_sources(ctx.game, ctx.controller)
    if cost.only_mana and not sources.restricted:
        return sources
    picked_for = {each.id: part for part, picked in zip(cost.parts, picks, strict=False) for each in picked}

    def usable(way: ManaWay) -> bool:
        restriction = way.ability.restriction
        if restriction and not restriction.allows(Context(ctx.game, way.source, ctx.controller), being_cast(ctx)):
            return False
        if way.source is ctx.source and (cost.tap or (way.spends_source and cost.parts)):
            return False
        part = picked_for.get(way.source.id)
        if part is None:
            return True
        # A permanent that pays only in counters is still there to be sacrificed or tapped.
        stays = way.ability.rider is None and not any(each.spends_source for each in way.ability.cost.parts)
        spent = way.spends_source and not (stays and part.verb in ("sacrifice", "tap"))
        return not part.blocks_mana_from(way.ability.cost.tap, spent)

    return sources.only(usable)
