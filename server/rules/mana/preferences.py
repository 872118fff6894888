"""601.2g: among the ways to pay, the one that a player would pick for this spell or ability. Any of them is legal."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from msgspec.structs import replace

from events import vocabulary as ev
from events.state import GameObject
from server.rules.core.context import Context
from server.rules.core.mana_symbols import ManaCost
from server.rules.mana.funding import Funding
from server.rules.mana.harm import set_off
from server.rules.mana.payment import Due, Payment, life_owed
from server.rules.mana.planning import replanned
from server.rules.mana.pool import spendable
from server.rules.mana.snow import counts_snow, is_snow
from server.rules.mana.solver import plan_payment
from server.rules.mana.sources import all_ways, has_hidden_costs, mana_sources
from server.rules.mana.uses import Harm, Use
from server.rules.mana.ways import ManaWay

# Each try plans the whole payment again.
_MOST_TRIES: Final = 8


def improved(ctx: Context, due: Due, payment: Payment) -> Payment:
    if payment.steps or not payment.ways:
        return payment
    if ctx.choices.targets and any(_spends_a_target(ctx, way) for way in payment.ways):
        payment = replanned(ctx, due, payment, lambda way: not _spends_a_target(ctx, way)) or payment
    tries, doomed = 0, any(part.spends_source for part in due.cost.parts)
    if doomed and not due.cost.tap and ctx.game.traits(ctx.source).mana_abilities:
        payment = _with_own_mana(ctx, due, payment)
    for way in payment.ways:
        # A land that makes itself a creature is meant to attack.
        own = way.source is ctx.source and not doomed
        if own or (tries < _MOST_TRIES and _sets_off_a_trigger(ctx, way)):
            tries += 1
            better = replanned(ctx, due, payment, _no_worse(ctx, payment, without=way.source))
            if better is not None and (own or better.made <= payment.made):
                payment = better
    spell = payment.spell
    if spell is not None and mana_sources(ctx.game, ctx.controller).restricted:
        payment = _with_a_benefit(ctx, due, payment, spell)
    return _with_snow(ctx, due, payment) if counts_snow(ctx.game, spell) else payment


def _with_snow(ctx: Context, due: Due, payment: Payment) -> Payment:
    """107.4h: snow sources take the place of as many others as they can."""

    def instead_of(spared: ManaWay) -> Payment | None:
        no_worse = _no_worse(ctx, payment, without=spared.source)
        return replanned(
            ctx, due, payment, lambda way: no_worse(way) and (way in payment.ways or is_snow(ctx.game, way.source))
        )

    for way in [way for way in payment.ways if not is_snow(ctx.game, way.source)][:_MOST_TRIES]:
        payment = instead_of(way) or payment
    return payment


def _with_a_benefit(ctx: Context, due: Due, payment: Payment, spell: GameObject) -> Payment:
    """106.6: mana that does something for this spell takes the place of other mana."""

    def benefits(way: ManaWay) -> bool:
        restriction = way.ability.restriction
        return restriction is not None and restriction.benefits(Context(ctx.game, way.source, ctx.controller), spell)

    boon = next(filter(benefits, all_ways(mana_sources(ctx.game, ctx.controller))), None)
    if boon is None or any(map(benefits, payment.ways)):
        return payment
    no_worse, used = _no_worse(ctx, payment), [way.source for way in payment.ways]

    def instead_of(spared: GameObject) -> Payment | None:
        def usable(way: ManaWay) -> bool:
            if way.source is boon.source:
                return benefits(way)
            return way.source is not spared and way.source in used and no_worse(way)

        better = replanned(ctx, due, payment, usable)
        return better if better is not None and any(map(benefits, better.ways)) else None

    return next(filter(None, map(instead_of, [boon.source, *used[:_MOST_TRIES]])), payment)


def _with_own_mana(ctx: Context, due: Due, payment: Payment) -> Payment:
    """A source that its own cost takes away makes its mana first, in the place of another."""

    def instead_of(spared: ManaWay) -> Payment | None:
        def usable(way: ManaWay) -> bool:
            return not way.ability.rider if way.source is ctx.source else way is not spared and way in payment.ways

        return replanned(ctx, due, payment, usable)

    if any(way.source is ctx.source for way in payment.ways):
        return payment
    return next(filter(None, map(instead_of, payment.ways[::-1][:_MOST_TRIES])), payment)


def gentlest(ctx: Context, due: Due, payment: Payment) -> tuple[Payment, bool]:
    """One that leaves its player alive, with the least harm and then the least hurt, and whether to ask them first."""
    funding = Funding(ctx, due, payment.picks, payment.life)
    bearable = ctx.game.state.players[ctx.controller].life - life_owed(ctx, due.cost, payment.life) - 1
    targets = [each for group in ctx.choices.targets for each in group]

    def rated(each: Payment) -> tuple[Harm, int]:
        uses = funding.uses_in(each)
        return max((use.harm for use in uses), default=Harm.NONE), sum(use.hurt for use in uses)

    harm, hurt = rated(payment)
    for most in Harm:
        # What the solver found is as good as it gets, unless other abilities could do part of the work.
        if harm <= most and hurt <= max(bearable, 0) and not (harm and mana_sources(ctx.game, ctx.controller).others):
            break
        find = partial(funding.find, harm=most, hurt=max(bearable, 0))
        if better := (find(spare=targets) if most is Harm.CARD else None) or find():
            payment, (harm, hurt) = better, rated(better)
            break
    for _ in range(_MOST_TRIES):
        better = funding.find(harm=harm, hurt=hurt - 1, spare=targets) if hurt else None
        if better is None or better.made > payment.made:
            break
        payment, (harm, hurt) = better, rated(better)
    avoidable = hurt > 0 and (has_hidden_costs(ctx.game, ctx.controller) or funding.find(hurt=hurt - 1) is not None)
    uses = funding.uses_in(payment)
    return payment, avoidable or any(map(_is_the_players_call, uses)) or _kills_a_source(ctx, uses)


def _is_the_players_call(use: Use) -> bool:
    return use.harm is Harm.CARD or (use.harm is Harm.SOME and not use.way.ability.automatic)


def _kills_a_source(ctx: Context, uses: Sequence[Use]) -> bool:
    """As the last counter does to Wall of Roots or Workhorse."""
    game, lost = ctx.game, Counter[int]()
    for use in uses:
        lost[use.way.source.id] += sum(part.toughness(use.context(game, ctx.controller)) for part in use.cost.parts)
    shrunk = [each for each in game.in_zone(list(+lost)) if "Creature" in game.traits(each).types]
    return any(game.traits(each).toughness - lost[each.id] <= each.damage for each in shrunk)


def sparing_the_hand(ctx: Context, due: Due, payment: Payment) -> Payment:
    """Leaves the mana for other cards in hand, instants first. It is only ever suggested, since it tells of them."""
    if payment.steps or not payment.ways:
        return payment
    game, usable, kept = ctx.game, _no_worse(ctx, payment), ManaCost()
    faces = [game.face(card) for card in game.hand(ctx.controller) if card.id not in (ctx.itself, ctx.source.id)]
    faces.sort(key=lambda face: (not face.has_instant_timing, -face.characteristics.mana_value))
    for cost in [face.cost.mana_cost for face in faces if face.cost is not None][:_MOST_TRIES]:
        both = ManaCost(kept.generic + cost.generic, pips=kept.pips + cost.pips)
        if better := _leaving(ctx, due, payment, both, usable):
            payment, kept = better, both
    return payment


def _leaving(
    ctx: Context, due: Due, payment: Payment, kept: ManaCost, usable: Callable[[ManaWay], bool]
) -> Payment | None:
    sources, tapped = mana_sources(ctx.game, ctx.controller), {way.source.id for way in payment.ways}
    if plan_payment(kept, 0, 0, "", sources.only(lambda way: way.source.id not in tapped and usable(way)).outputs):
        return payment
    symbols = "".join(f"{{{'/'.join(pip)}}}" for pip in kept.pips)
    whole = replace(due, cost=replace(due.cost, mana=due.cost.mana + symbols), change=due.change + kept.generic)
    if (for_both := replanned(ctx, whole, payment, usable)) is None:
        return None
    chosen = {(way.source.id, way.mana) for way in for_both.ways}
    among = sources.only(lambda way: (way.source.id, way.mana) in chosen)
    if (plan := plan_payment(kept._replace(generic=0), 0, 0, "", among.outputs)) is None:
        return None
    saved = {among.ways[each][way].source.id for each, way in plan.uses}
    better = replanned(ctx, due, payment, lambda way: usable(way) and way.source.id not in saved)
    return better if better is not None and better.made <= payment.made else None


def in_wished_colors(ctx: Context, due: Due, payment: Payment) -> list[Payment]:
    """For converge, adamant and the like: the payment, and then each that has one more mana that the spell asks for.

    What the player has made by hand is still spent first.
    """
    found, spell = [payment], payment.spell
    if spell is None or payment.steps or not payment.ways or not (wished := ctx.game.face(spell).wished_mana):
        return found
    by_hand = Counter(spendable(ctx.game, ctx.controller, spell, due.cost)) & Counter(payment.mana)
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
    return bool(ctx.game.standing(ev.Tapped)) and any(set_off(ctx.game, way))


def _no_worse(ctx: Context, payment: Payment, without: GameObject | None = None) -> Callable[[ManaWay], bool]:
    """Allows no harm that the payment does not do already."""
    used = {(way.source.id, way.ability) for way in payment.ways}

    def usable(way: ManaWay) -> bool:
        harms = way.spends_source or way.ability.rider or way.source is ctx.source or _sets_off_a_trigger(ctx, way)
        return way.source is not without and (not harms or (way.source.id, way.ability) in used)

    return usable
