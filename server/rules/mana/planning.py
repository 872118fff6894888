"""601.2g: the mana of a cost, and where it can come from once objects are picked for the rest."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, product
from typing import Final

from msgspec.structs import replace

from events.state import GameObject
from server.rules.actions.life import payable_life
from server.rules.core.context import Context
from server.rules.core.mana_symbols import ManaCost
from server.rules.core.model.costs import Aid, Cost
from server.rules.mana.burials import left_to_mana, selections
from server.rules.mana.funding import GENERIC, Funding
from server.rules.mana.harm import hurt
from server.rules.mana.payment import (
    PHYREXIAN_LIFE,
    Due,
    Payment,
    being_cast,
    bills_of,
    helpers_of,
    life_owed,
    made_by,
    mana_owed,
    paid_for,
)
from server.rules.mana.pool import holds_mana_for_symbols, spendable
from server.rules.mana.solver import Output, most_mana, plan_payment
from server.rules.mana.sources import ManaSources, mana_sources
from server.rules.mana.uses import Picks
from server.rules.mana.ways import ANY_MANA, ManaWay, as_payable

_MOST_SPENDINGS: Final = 100


def can_fund(ctx: Context, due: Due, picks: Picks = ()) -> bool:
    """Whether there is any payment. The usual cost, of mana alone, is spared the making of one."""
    cost, game = due.cost, ctx.game
    if cost.plain_mana and not (sources := mana_sources(game, ctx.controller)).restricted:
        player, mana = game.state.players[ctx.controller], as_payable(ctx, cost.mana_cost)
        if not ((player.marks and player.mana) or due.floor or ANY_MANA in ctx.values):
            plan = plan_payment(mana, mana.x * due.x + due.change, 0, player.mana, sources.outputs, ())
            if plan is not None or not sources.intricate:
                return plan is not None
    return next(payments(ctx, due, picks), None) is not None


def payments(ctx: Context, due: Due, picks: Picks) -> Iterator[Payment]:
    """One for each number of Phyrexian symbols that can be paid with life, fewest first."""
    mana, extra = mana_owed(ctx, due, picks)
    sources, helpers = _sources(ctx, due.cost, picks), helpers_of(ctx, due.cost, picks)
    spell = being_cast(ctx)
    pool = _pool(ctx, due.cost)
    buries = bool(picks and left_to_mana(ctx, due.cost, picks))
    unsolved = buries or holds_mana_for_symbols(ctx.game, ctx.controller)
    for with_life in _paid_in_life(ctx, due.cost):
        plan = None if unsolved else plan_payment(mana, extra, with_life, pool, sources.outputs, helpers)
        life, too_painful = with_life * PHYREXIAN_LIFE, False
        if plan is not None:
            ways = tuple([sources.ways[each][way] for each, way in plan.uses])
            too_painful = bool(life or due.cost.parts) and _hurts_too_much(ctx, due.cost, life, ways)
            if not too_painful:
                yield Payment(due.cost, picks, ways, plan.spent, life, (), spell)
                continue
        # The solver knows mana by its type alone, so it finds none that pays for {S}.
        searches = sources.intricate or too_painful or unsolved or due.cost.takes_snow
        if searches and (payment := Funding(ctx, due, picks, life).find()):
            yield payment


def _hurts_too_much(ctx: Context, cost: Cost, life: int, ways: Sequence[ManaWay]) -> bool:
    """119.4: the mana is made first, and may leave too little life to pay."""
    game, seat, owed = ctx.game, ctx.controller, life_owed(ctx, cost, life)
    return owed > 0 and owed + sum(hurt(game, seat, way) for way in ways) > game.state.players[seat].life


def replanned(
    ctx: Context, due: Due, payment: Payment, usable: Callable[[ManaWay], bool], wanted: str = ""
) -> Payment | None:
    """The same from some of the sources, with the `wanted` mana among what pays for the generic part."""
    mana, extra = mana_owed(ctx, due, payment.picks)
    if (wanted and len(wanted) > mana.generic + extra) or left_to_mana(ctx, due.cost, payment.picks):
        return None
    mana, extra = mana._replace(pips=(*mana.pips, *wanted)), extra - len(wanted)
    sources, helpers = _sources(ctx, due.cost, payment.picks).only(usable), helpers_of(ctx, due.cost, payment.picks)
    pool = _pool(ctx, due.cost)
    plan = plan_payment(mana, extra, payment.life // PHYREXIAN_LIFE, pool, sources.outputs, helpers)
    if plan is None:
        return None
    return replace(
        payment, ways=tuple(sources.ways[each][way] for each, way in plan.uses), mana=plan.spent, symbols_only=""
    )


def other_spendings(ctx: Context, due: Due, payment: Payment) -> list[str]:
    """106.4a, 601.2b: the other mana that could be spent, by a player who has made more than is needed."""
    at_hand = Counter(_pool(ctx, due.cost))
    for way in (*payment.ways, *(made_by(use) for use, _ in payment.steps)):
        restriction, owner = way.ability.restriction, Context(ctx.game, way.source, ctx.controller)
        allowed = restriction is None or (restriction.suits(due.cost) and restriction.allows(owner, paid_for(ctx)))
        at_hand.update(way.mana if allowed else way.bonus)
    at_hand -= Counter("".join(spent for _, spent in payment.steps))
    if at_hand.total() <= len(payment.mana):
        return []
    announced = bills_of(ctx, due, payment.picks, payment.life)
    costs: dict[int, list[ManaCost]] = {}
    for generic, pips in announced:
        costs.setdefault(generic + len(pips), []).append(ManaCost(generic, pips=pips))
    shares = product(
        *([mana * n for n in range(min(count, max(costs)) + 1)] for mana, count in sorted(at_hand.items()))
    )
    sized = (mana for mana in map("".join, islice(shares, _MOST_SPENDINGS**2)) if len(mana) in costs)
    exact = (mana for mana in sized if any(plan_payment(cost, 0, 0, mana, ()) for cost in costs[len(mana)]))
    return list(islice((mana for mana in exact if sorted(mana) != sorted(payment.mana)), _MOST_SPENDINGS))


def plan_aid(ctx: Context, due: Due, picks: Picks, candidates: Sequence[Sequence[GameObject]]) -> Picks | None:
    """Picks for the last parts of a cost, all of them aids, with which the mana is most likely to be paid."""
    aids = [part for part in due.cost.parts[len(picks) :] if isinstance(part, Aid)]
    pairs = list(zip(aids, candidates, strict=True))
    there = [[each for each in among if each.zone == "graveyard" or not aid.from_graveyard] for aid, among in pairs]
    if (found := _plan_aid(ctx, due, picks, aids, there)) or sum(map(len, there)) == sum(map(len, candidates)):
        return found
    cards = left_to_mana(ctx, due.cost, picks, [each for aid, among in pairs if aid.from_graveyard for each in among])
    for with_life in _paid_in_life(ctx, due.cost):
        funding = Funding(ctx, due, picks, with_life * PHYREXIAN_LIFE)
        # If it cannot be paid with all of them there for nothing, no selection will do.
        if funding.helped(aids, candidates) is None:
            continue
        for chosen in selections(ctx, cards, aid_bounds(ctx, due, picks)[1]):
            spared = {each.id for each in cards} - {each.id for each in chosen}
            left = [[each for each in among if not (aid.from_graveyard and each.id in spared)] for aid, among in pairs]
            if found := funding.helped(aids, left, chosen):
                return found
    return None


def _plan_aid(
    ctx: Context, due: Due, picks: Picks, aids: Sequence[Aid], candidates: Sequence[Sequence[GameObject]]
) -> Picks | None:
    cost = due.cost
    sources = _sources(ctx, cost, picks)
    makers = {ways[0].source.id: outputs for ways, outputs in zip(sources.ways, sources.outputs, strict=True)}
    # An object either makes mana or helps, so both are outputs of one source.
    uses: dict[int, list[tuple[Output, Aid | None]]] = {key: [(o, None) for o in each] for key, each in makers.items()}
    for aid, among in zip(aids, candidates, strict=True):
        for each in sorted(among, key=lambda each: each.id in makers)[: aid.bounds(ctx)[1]]:
            outputs = (Output(1, 0, color) for color in aid.colors(ctx, each) or GENERIC)
            uses.setdefault(each.id, []).extend((output, aid) for output in outputs)
    ids, everything = list(uses), tuple(tuple(output for output, _ in each) for each in uses.values())
    pool = _pool(ctx, cost)
    for with_life in _paid_in_life(ctx, cost):
        if plan := plan_payment(*mana_owed(ctx, due, picks), with_life, pool, everything, helpers_of(ctx, cost, picks)):
            used = [(ids[source], uses[ids[source]][way][1]) for source, way in plan.uses]
            return tuple(tuple(ctx.game.in_zone([key for key, part in used if part is aid])) for aid in aids)
    searches = sources.intricate or cost.takes_snow or holds_mana_for_symbols(ctx.game, ctx.controller)
    lives = [each * PHYREXIAN_LIFE for each in _paid_in_life(ctx, cost)] if searches else []
    return next(filter(None, (Funding(ctx, due, picks, life).helped(aids, candidates) for life in lives)), None)


def aid_bounds(ctx: Context, due: Due, picks: Picks) -> tuple[int, int]:
    """No fewer objects than this can help with the mana, and no more."""
    mana, extra = mana_owed(ctx, due, picks)
    generic = max(0, mana.generic + extra, mana.floor - len(mana.pips))
    sources = _sources(ctx, due.cost, picks)
    available = len(ctx.game.state.players[ctx.controller].mana) + most_mana(sources.outputs)
    alone = sum(isinstance(part, Aid) for part in due.cost.parts) == 1 and not sources.intricate
    return max(0, generic + len(mana.pips) - available) if alone else 0, generic + mana.value - mana.generic


def _paid_in_life(ctx: Context, cost: Cost) -> range:
    """119.4: the numbers of Phyrexian symbols that there is life for."""
    spare = payable_life(ctx.game, ctx.controller)
    for part in cost.parts:
        spare -= part.life(ctx)
    return range(min(len(cost.mana_cost.or_life), spare // PHYREXIAN_LIFE) + 1)


def _pool(ctx: Context, cost: Cost) -> str:
    return "" if cost.manaless else spendable(ctx.game, ctx.controller, paid_for(ctx), cost)


def _sources(ctx: Context, cost: Cost, picks: Picks) -> ManaSources:
    """Leaves out the ways of making mana that would take away what the rest of the cost needs."""
    sources = ManaSources((), ()) if cost.manaless else mana_sources(ctx.game, ctx.controller)
    if cost.only_mana and not sources.restricted:
        return sources
    picked_for = {each.id: part for part, picked in zip(cost.parts, picks, strict=False) for each in picked}

    def usable(way: ManaWay) -> bool:
        restriction = way.ability.restriction
        if restriction and not restriction.allows(Context(ctx.game, way.source, ctx.controller), paid_for(ctx)):
            return False
        if restriction and not restriction.suits(cost):
            return False
        if way.source is ctx.source and (cost.tap or (way.spends_source and cost.parts)):
            return False
        part = picked_for.get(way.source.id)
        if part is None or part.from_graveyard:
            return True
        # A permanent that pays only in counters is still there to be sacrificed or tapped.
        stays = way.ability.rider is None and not any(each.spends_source for each in way.ability.cost.parts)
        spent = way.spends_source and not (stays and part.verb in ("sacrifice", "tap"))
        return not part.blocks_mana_from(way.ability.cost.tap, spent)

    return sources.only(usable)
