"""601.2g: among the ways to pay, the one that a player would pick for this spell or ability. Any of them is legal."""

from collections import Counter
from collections.abc import Callable

from events import vocabulary as ev
from events.state import GameObject
from server.rules.core.context import Context
from server.rules.mana.planning import Due, Payment, replanned
from server.rules.mana.pool import spendable
from server.rules.mana.sources import ManaWay


def improved(ctx: Context, due: Due, payment: Payment) -> Payment:
    if payment.filters or not payment.ways:
        return payment
    if ctx.choices.targets and any(_spends_a_target(ctx, way) for way in payment.ways):
        payment = replanned(ctx, due, payment, lambda way: not _spends_a_target(ctx, way)) or payment
    for way in payment.ways:
        # A land that makes itself a creature is meant to attack.
        own = way.source is ctx.source and not any(part.spends_source for part in due.cost.parts)
        if own or _sets_off_a_trigger(ctx, way):
            better = replanned(ctx, due, payment, _no_worse(ctx, payment, without=way.source))
            if better is not None and (own or _made(better) <= _made(payment)):
                payment = better
    return payment


def in_wished_colors(ctx: Context, due: Due, payment: Payment) -> list[Payment]:
    """For converge, adamant and the like: the payment, and then each that has one more mana that the spell asks for.

    What the player has made by hand is still spent first.
    """
    found, spell = [payment], payment.spell
    if spell is None or payment.filters or not payment.ways or not (wished := ctx.game.face(spell).wished_mana):
        return found
    by_hand = Counter(spendable(ctx.game, ctx.controller, spell)) & Counter(payment.mana)
    usable, wanted = _no_worse(ctx, payment), ""
    for mana in (Counter(wished) - Counter(due.cost.mana_cost.pips)).elements():
        better = replanned(ctx, due, payment, usable, wanted + mana)
        if better is not None and by_hand <= Counter(better.mana):
            wanted += mana
            if Counter(better.mana) & Counter(wished) != Counter(found[-1].mana) & Counter(wished):
                found.append(better)
    return found


def _spends_a_target(ctx: Context, way: ManaWay) -> bool:
    return way.spends_source and any(way.source.id in group for group in ctx.choices.targets)


def _sets_off_a_trigger(ctx: Context, way: ManaWay) -> bool:
    if not (way.ability.cost.tap and (watching := ctx.game.standing(ev.Tapped))):
        return False
    tapped = ev.Tapped((way.source.id,))
    return any(True for ability, owner in watching for _ in ability.trigger.occurrences(owner, tapped))


def _no_worse(ctx: Context, payment: Payment, without: GameObject | None = None) -> Callable[[ManaWay], bool]:
    """Allows no harm that the payment does not do already."""
    used = {(way.source.id, way.ability) for way in payment.ways}

    def usable(way: ManaWay) -> bool:
        harms = way.spends_source or way.ability.rider or way.source is ctx.source or _sets_off_a_trigger(ctx, way)
        return way.source is not without and (not harms or (way.source.id, way.ability) in used)

    return usable


def _made(payment: Payment) -> int:
    return sum(len(way.mana) for way in payment.ways)
