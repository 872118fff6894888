"""118, 601.2f-h: whether a cost can be paid, the choices that paying takes, and paying.

Mana comes from the pool first and then from sources that the server picks. A player picks sources by making the
mana beforehand.
"""

from collections.abc import Iterator
from itertools import combinations, islice
from typing import Final, NamedTuple

from events import vocabulary as ev
from events.state import GameObject
from events.values import HIDDEN_ZONES, Option
from server.rules.context import Context
from server.rules.mana import plan_payment
from server.rules.mana_sources import ManaSources, ManaWay, mana_sources, use_automatic
from server.rules.model.costs import Cost, CostPart
from server.rules.questions import Ask, Play, ask_objects
from server.rules.status import can_pay_tap, change_counters, lose_life, tap
from server.rules.triggers import settle

PHYREXIAN_LIFE: Final = 2
# Objects that make no mana are tried first, so the first try fails only where costs compete for the same few.
_MOST_TRIES: Final = 64

Picks = tuple[tuple[GameObject, ...], ...]


class Due(NamedTuple):
    """A cost with its X announced, and the generic mana that effects add to it or take off it."""

    cost: Cost
    x: int = 0
    change: int = 0


class Payment(NamedTuple):
    cost: Cost
    picks: Picks
    ways: tuple[ManaWay, ...]
    mana: str
    life: int


def can_pay(ctx: Context, due: Due) -> bool:
    cost = due.cost
    if cost.only_mana:
        return _cheapest(ctx, due, ()) is not None
    if cost.tap and not can_pay_tap(ctx.game, ctx.source):
        return False
    if cost.loyalty is not None and ctx.source.counters.get("loyalty", 0) + cost.loyalty < 0:
        return False  # 606.6
    return all(part.payable(ctx) for part in cost.parts) and _complete(ctx, due, ()) is not None


def depends_on_hidden_cards(cost: Cost) -> bool:
    return any(part.picks and part.picks_from in HIDDEN_ZONES for part in cost.parts)


def choose_payment(ctx: Context, due: Due) -> Play[Payment]:
    """Gathers the choices for a cost that `can_pay`. It changes nothing."""
    picks: Picks = ()
    for part in due.cost.parts:
        picks = (*picks, (yield from _pick(ctx, due, picks, part)) if part.picks else ())
    ask: Ask[Payment] = Ask(ctx.game, ctx.controller, "phyrexian", ctx.source)
    for payment in _payments(ctx, due, picks):
        ask.add(Option(f"life{payment.life}", "pay_life", value=payment.life), payment)
    return (yield from ask.one())


def pay(ctx: Context, payment: Payment) -> Play[None]:
    game, seat, cost = ctx.game, ctx.controller, payment.cost
    yield from use_automatic(game, seat, payment.ways)
    if payment.mana:
        game.emit(ev.ManaSpent(seat, payment.mana))
    lose_life(game, seat, payment.life, "payment")
    if cost.tap:
        tap(game, [ctx.source])
    if cost.loyalty:
        change_counters(game, ctx.source.id, "loyalty", cost.loyalty, "606.4")
    for part, picked in zip(cost.parts, payment.picks, strict=True):
        yield from part.pay(ctx, picked)
    settle(game)


def _pick(ctx: Context, due: Due, earlier: Picks, part: CostPart) -> Play[tuple[GameObject, ...]]:
    whole = _complete(ctx, due, earlier)
    assert whole is not None
    candidates = _unpicked(ctx, due, earlier, part)
    if part.picks == 1:
        candidates = [each for each in candidates if _complete(ctx, due, (*earlier, (each,))) is not None]

    def check(picked: list[GameObject]) -> str | None:
        if _complete(ctx, due, (*earlier, tuple(picked))) is None:
            return "That would leave the rest of the cost unpayable."
        return None

    ask = ask_objects(ctx.game, ctx.controller, part.verb, candidates, ctx.source)
    hidden = part.picks_from in HIDDEN_ZONES
    return tuple((yield from ask.pick(part.picks, part.picks, whole[len(earlier)], check, always=hidden)))


def _unpicked(ctx: Context, due: Due, picks: Picks, part: CostPart) -> list[GameObject]:
    taken = {ctx.itself, *(each.id for picked in picks for each in picked)}
    if any(other.spends_source for other in due.cost.parts) or (due.cost.tap and part.verb == "tap"):
        taken.add(ctx.source.id)
    return [each for each in part.candidates(ctx) if each.id not in taken]


def _complete(ctx: Context, due: Due, picks: Picks) -> Picks | None:
    """Extends picks for the first parts to picks for all, with which the mana can still be paid."""
    parts = due.cost.parts
    if len(picks) == len(parts):
        return picks if _cheapest(ctx, due, picks) is not None else None
    part = parts[len(picks)]
    candidates = sorted(_unpicked(ctx, due, picks, part), key=lambda each: bool(ctx.game.traits(each).mana_abilities))
    for picked in islice(combinations(candidates, part.picks), _MOST_TRIES):
        if (whole := _complete(ctx, due, (*picks, picked))) is not None:
            return whole
    return None


def _cheapest(ctx: Context, due: Due, picks: Picks) -> Payment | None:
    return next(_payments(ctx, due, picks), None)


def _payments(ctx: Context, due: Due, picks: Picks) -> Iterator[Payment]:
    """One for each number of Phyrexian symbols that can be paid with life, fewest first."""
    cost, mana = due.cost, due.cost.mana_cost
    player = ctx.game.state.players[ctx.controller]
    sources = mana_sources(ctx.game, ctx.controller)
    other_life = 0
    if not cost.only_mana:
        sources = _still_usable(sources, ctx.source, cost, picks)
        other_life = sum(part.life for part in cost.parts)
    for with_life in range(len(mana.or_life) + 1):
        life = with_life * PHYREXIAN_LIFE
        # 119.4
        if life + other_life > max(player.life, 0):
            return
        plan = plan_payment(mana, mana.x * due.x + due.change, with_life, player.mana, sources.outputs)
        if plan is not None:
            yield Payment(cost, picks, tuple([sources.ways[each][way] for each, way in plan.uses]), plan.spent, life)


def _still_usable(sources: ManaSources, source: GameObject, cost: Cost, picks: Picks) -> ManaSources:
    """Leaves out the ways of making mana that would take away what the rest of the cost needs."""
    spends_source = any(part.spends_source for part in cost.parts)
    picked_for = {each.id: part for part, picked in zip(cost.parts, picks, strict=True) for each in picked}

    def usable(way: ManaWay) -> bool:
        if way.source is source and (cost.tap or (way.spends_source and (spends_source or cost.parts))):
            return False
        part = picked_for.get(way.source.id)
        return part is None or not part.blocks_mana_from(way.source, way.spends_source)

    return sources.only(usable)
