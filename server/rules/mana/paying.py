"""118, 601.2f-h: whether a cost can be paid, the choices that paying takes, and paying.

Mana comes from the pool first and then from sources that the server picks, unless the player is to `review` them.
"""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Final

from msgspec.structs import replace

from events import vocabulary as ev
from events.state import GameObject
from events.values import Option
from server.rules.actions.counters import can_get_counters, place_counters, remove_counters
from server.rules.actions.life import lose_life
from server.rules.actions.tapping import can_pay_tap, tap
from server.rules.core.asking import Ask, ask_objects
from server.rules.core.context import Context
from server.rules.core.game import PROPOSED
from server.rules.core.model.casting_terms import PaysWith
from server.rules.core.model.costs import Aid, Cost, CostPart
from server.rules.core.proposals import PutCounters
from server.rules.core.questions import Play
from server.rules.effects.triggers import settle
from server.rules.mana.activating import activate, pay_parts, use_automatic
from server.rules.mana.burials import arriving
from server.rules.mana.payment import Due, Payment, paid_for
from server.rules.mana.planning import aid_bounds, can_fund, other_spendings, payments, plan_aid
from server.rules.mana.pool import is_reviewed, spend_mana, spendable
from server.rules.mana.preferences import gentlest, improved, in_wished_colors
from server.rules.mana.rehearsal import with_answers
from server.rules.mana.review import choose_open_types, choose_spending, confirm_last_life, review
from server.rules.mana.snow import SNOW_SPENT, counts_snow
from server.rules.mana.sources import has_hidden_costs
from server.rules.mana.uses import Picks

__all__ = [
    "MANA_SPENT",
    "Due",
    "Payment",
    "ask_ahead",
    "can_pay",
    "choose_payment",
    "depends_on_hidden_cards",
    "pay",
    "pay_answered",
]

# The name under which a spell that is being cast remembers the mana that paid for it.
MANA_SPENT: Final = "mana spent"
# And, for a cost that `notes_mana`, how much of it Treasures made.
TREASURE_SPENT: Final = "Treasure mana spent"
# Objects that make no mana are tried first, so the first try fails only where costs compete for the same few.
_MOST_TRIES: Final = 64
# Or else each further part of a cost that cannot be paid would multiply the work.
_MOST_TRIES_IN_ALL: Final = _MOST_TRIES * (_MOST_TRIES + 1)


def can_pay(ctx: Context, due: Due) -> bool:
    due = _with_aids(ctx, due)
    cost = due.cost
    if cost.only_mana:
        return can_fund(ctx, due)
    if cost.tap and not can_pay_tap(ctx.game, ctx.source):
        return False
    if cost.loyalty is not None and ctx.source.counters.get("loyalty", 0) + cost.loyalty < 0:
        return False  # 606.6
    if (cost.loyalty or 0) > 0 and not can_get_counters(ctx, ctx.source.id, "loyalty"):
        return False  # 614.17b
    if cost.choice is None and not due.x:
        return _is_payable(ctx, due)
    before = ctx.choices
    if due.x:
        ctx.choices = replace(before, x=due.x)
    possible = any(_is_payable(ctx, replace(due, cost=variant)) for variant in cost.variants)
    ctx.choices = before
    return possible


def depends_on_hidden_cards(ctx: Context, cost: Cost) -> bool:
    return cost.hidden or (cost.takes_mana and has_hidden_costs(ctx.game, ctx.controller))


def choose_payment(ctx: Context, due: Due) -> Play[Payment]:
    """Gathers the choices for a cost that `can_pay`. It changes nothing."""
    due = _with_aids(ctx, due)
    if due.cost.choice is not None:
        due = yield from _choose_variant(ctx, due)
    picks: Picks = ()
    for part in due.cost.parts:
        picks = (*picks, (yield from _pick(ctx, due, picks, part)) if part.picks else ())
    payment, *others = payments(ctx, due, picks)
    game, seat = ctx.game, ctx.controller
    if others or (due.cost.mana_cost.or_life and depends_on_hidden_cards(ctx, due.cost)):
        ask: Ask[Payment] = Ask(game, seat, "phyrexian", ctx.source)
        for each in (payment, *others):
            ask.add(Option(f"life{each.life}", "pay_life", value=each.life), each)
        payment = yield from ask.one(always=True)
    payment, must_ask = improved(ctx, due, payment), False
    if _may_harm(ctx, payment):
        payment, must_ask = gentlest(ctx, due, payment)
    *plainer, payment = in_wished_colors(ctx, due, payment)
    floating = not payment.steps and len(set(spendable(game, seat, paid_for(ctx), due.cost))) > 1
    spendings = [replace(payment, mana=mana) for mana in other_spendings(ctx, due, payment)] if floating else []
    if others := [*spendings, *reversed(plainer)]:
        payment = yield from choose_spending(ctx, "choose", payment, others)
    if must_ask or (is_reviewed(game, seat, "payment") and (due.cost.takes_mana or due.change > 0)):
        payment = yield from review(ctx, due, payment, costly=must_ask, settled=bool(others))
    if payment.steps:
        payment = yield from choose_open_types(ctx, due, payment)
    if payment.life or _may_harm(ctx, payment):
        yield from confirm_last_life(ctx, payment)
    return payment


def _may_harm(ctx: Context, payment: Payment) -> bool:
    for way in payment.ways:
        if way.ability.rider or way.ability.cost.parts:
            return True
    return bool(payment.steps or (payment.ways and ctx.game.standing(ev.Tapped)))


def ask_ahead(ctx: Context, payment: Payment) -> Play[Payment]:
    """For an action that changes something before it calls `pay_answered`. Raises `Cancelled` if a player leaves."""
    return with_answers(ctx, payment, _pay)


def pay(ctx: Context, payment: Payment) -> Play[None]:
    """Raises `Cancelled`, with nothing paid, if a player leaves at a decision on the way."""
    yield from pay_answered(ctx, (yield from ask_ahead(ctx, payment)))


def pay_answered(ctx: Context, payment: Payment) -> Play[None]:
    """603.3: what triggers meanwhile waits until a player would get priority."""
    ctx.game.answered_ahead = list(payment.answers)
    yield from _pay(ctx, payment)
    ctx.game.answered_ahead = []


def _pay(ctx: Context, payment: Payment) -> Play[None]:
    game, seat, cost = ctx.game, ctx.controller, payment.cost
    yield from use_automatic(game, seat, payment.ways)
    for use, price in payment.steps:
        yield from activate(game, seat, use, price)
    if payment.mana:
        spent = yield from spend_mana(
            ctx, payment.mana, payment.spell or paid_for(ctx), payment.snow, payment.symbols_only, cost=cost
        )
        if payment.spell is not None or any(part.notes_mana for part in cost.parts):
            ctx.values[MANA_SPENT] = payment.mana
        if spent.treasure and any(part.notes_mana for part in cost.parts):
            ctx.values[TREASURE_SPENT] = len(spent.treasure)
        if spent.snow and counts_snow(game, payment.spell):
            ctx.values[SNOW_SPENT] = spent.snow
    yield from lose_life(game, seat, payment.life, "payment")
    if cost.tap:
        tap(game, [ctx.source])
    if cost.loyalty:
        remove_counters(game, ctx.source.id, "loyalty", -cost.loyalty, "606.4")
        yield from place_counters(game, PutCounters(ctx.source.id, "loyalty", cost.loyalty, seat, False), "606.4")
    if cost.parts:
        yield from pay_parts(ctx, cost, payment.picks)
    settle(game)


def _with_aids(ctx: Context, due: Due) -> Due:
    """Adds what the terms of a spell that is being cast let its player pay with."""
    if ctx.source.id == PROPOSED:
        for term in ctx.game.face(ctx.source).own_terms:
            if isinstance(term, PaysWith) and term.aid not in due.cost.parts:
                due = replace(due, cost=due.cost + Cost(parts=(term.aid,)))
    return due


def _is_payable(ctx: Context, due: Due) -> bool:
    return all(part.payable(ctx) for part in due.cost.parts) and _complete(ctx, due, ()) is not None


def _choose_variant(ctx: Context, due: Due) -> Play[Due]:
    while (choice := due.cost.choice) is not None:
        ask: Ask[Due] = Ask(ctx.game, ctx.controller, "choose", ctx.source, "choose how to pay")
        for number, each in enumerate(choice.costs, 1):
            if can_pay(ctx, chosen := replace(due, cost=due.cost.choosing(each))):
                text = each.as_instruction(ctx.words())
                ask.add(Option(f"way{number}", "mode", value=text.split()[0], text=text), chosen)
        due = yield from ask.one(always=depends_on_hidden_cards(ctx, due.cost))
    return due


def _pick(ctx: Context, due: Due, earlier: Picks, part: CostPart) -> Play[tuple[GameObject, ...]]:
    whole = _complete(ctx, due, earlier)
    assert whole is not None
    candidates, (least, most), text = _unpicked(ctx, due, earlier, part), part.bounds(ctx), ""
    # Where mana can narrow the choice, how far it does may tell of a hand.
    narrows = len(candidates) > (0 if isinstance(part, Aid) else least)
    if isinstance(part, Aid):
        least, needed = aid_bounds(ctx, due, earlier)
        most = min(most, needed)
    if least != most or isinstance(part, Aid):
        text = part.describe(ctx.words())
    elif most == 1:
        candidates = [each for each in candidates if _complete(ctx, due, (*earlier, (each,))) is not None]

    def check(picked: list[GameObject]) -> str | None:
        if objection := part.objection(ctx, picked):
            return objection
        if _complete(ctx, due, (*earlier, tuple(picked))) is not None:
            return None
        if isinstance(part, Aid):
            return "Each of those must pay for one mana, and you must be able to pay the rest."
        return "That would leave the rest of the cost unpayable."

    ask = ask_objects(ctx.game, ctx.controller, part.verb, candidates, ctx.source, text)
    always = part.hidden or (narrows and depends_on_hidden_cards(ctx, Cost(due.cost.mana)))
    return tuple((yield from ask.pick(least, most, whole[len(earlier)], check, always=always)))


def _unpicked(ctx: Context, due: Due, picks: Picks, part: CostPart) -> list[GameObject]:
    # 601.2h: costs are paid in any order, so a permanent can be tapped for one and then sacrificed for another.
    earlier = zip(due.cost.parts, picks, strict=False)
    taps = part.verb == "tap"
    taken = {ctx.itself, *(each.id for other, picked in earlier if (other.verb == "tap") == taps for each in picked)}
    if due.cost.tap if taps else any(other.spends_source for other in due.cost.parts):
        taken.add(ctx.source.id)
    there = [each for each in part.candidates(ctx) if each.id not in taken]
    return there + arriving(ctx, due, picks, part, taken) if part.from_graveyard else there


def _reluctance(ctx: Context, part: CostPart, each: GameObject) -> tuple[bool, bool]:
    return part.from_graveyard and each.zone != "graveyard", bool(ctx.game.traits(each).mana_abilities)


def _complete(ctx: Context, due: Due, picks: Picks, tries: Iterator[int] | None = None) -> Picks | None:
    """Extends picks for the first parts to picks for all, with which the mana can still be paid."""
    tries = iter(range(_MOST_TRIES_IN_ALL)) if tries is None else tries
    left = due.cost.parts[len(picks) :]
    if not left:
        return picks if can_fund(ctx, due, picks) else None
    part = left[0]
    if isinstance(part, Aid):
        aid = plan_aid(ctx, due, picks, [_unpicked(ctx, due, picks, each) for each in left])
        return None if aid is None else _complete(ctx, due, picks + aid, tries)
    candidates = sorted(_unpicked(ctx, due, picks, part), key=partial(_reluctance, ctx, part))
    for picked, _ in zip(islice(part.ways(ctx, candidates), _MOST_TRIES), tries, strict=False):
        if (whole := _complete(ctx, due, (*picks, picked), tries)) is not None:
            return whole
    return None
