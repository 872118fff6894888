"""Among the ways to pay, the one that a player would pick for this spell or ability. Any of them is legal."""

from collections import Counter
from collections.abc import Callable

from events import vocabulary as ev
from events.state import GameObject
from server.rules.context import Context
from server.rules.funding import Due, Payment, replanned
from server.rules.mana_pool import spendable
from server.rules.mana_sources import ManaWay


def improved(ctx: Context, due: Due, payment: Payment) -> Payment:
    if payment.filters or not payment.ways:
        return payment
    if ctx.choices.targets and any(_spends_a_target(ctx, way) for way in payment.ways):
        payment = replanned(ctx, due, payment, lambda way: not _spends_a_target(ctx, way)) or payment
    spared: set[int] = set()
    tried: set[int] = set()
    while regretted := [way.source.id for way in payment.ways if way.source.id not in tried and _spare(ctx, due, way)]:
        tried.add(source := regretted[0])
        if better := replanned(ctx, due, payment, _no_worse(payment, spared | {source})):
            payment, spared = better, spared | {source}
    return payment if payment.spell is None else _in_wished_colors(ctx, due, payment, payment.spell, spared)


def _spends_a_target(ctx: Context, way: ManaWay) -> bool:
    return way.spends_source and any(way.source.id in group for group in ctx.choices.targets)


def _spare(ctx: Context, due: Due, way: ManaWay) -> bool:
    """A land that makes itself a creature is meant to attack, and City of Brass hurts."""
    if way.source is ctx.source:
        return not any(part.spends_source for part in due.cost.parts)
    if not (way.ability.cost.tap and (watching := ctx.game.standing(ev.Tapped))):
        return False
    tapped = ev.Tapped((way.source.id,))
    return any(True for ability, owner in watching for _ in ability.trigger.occurrences(owner, tapped))


def _no_worse(payment: Payment, spared: set[int]) -> Callable[[ManaWay], bool]:
    """Allows no harm that the payment does not do already."""
    used = {(way.source.id, way.ability) for way in payment.ways}

    def usable(way: ManaWay) -> bool:
        harmless = not (way.spends_source or way.ability.rider)
        return way.source.id not in spared and (harmless or (way.source.id, way.ability) in used)

    return usable


def _in_wished_colors(ctx: Context, due: Due, payment: Payment, spell: GameObject, spared: set[int]) -> Payment:
    """For converge, adamant and the like. What the player has made by hand is still spent first."""
    if not (wished := ctx.game.face(spell).wished_mana):
        return payment
    by_hand = Counter(spendable(ctx.game, ctx.controller, spell)) & Counter(payment.mana)
    usable, wanted = _no_worse(payment, spared), ""
    for mana in (Counter(wished) - Counter(due.cost.mana_cost.pips)).elements():
        better = replanned(ctx, due, payment, usable, wanted + mana)
        if better is not None and by_hand <= Counter(better.mana):
            payment, wanted = better, wanted + mana
    return payment
