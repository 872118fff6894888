"""601.2g: a player sees which mana abilities will pay a cost, and picks others. Nothing here changes the game."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import count
from typing import Final

from msgspec.structs import replace

from events.state import GameObject
from events.values import Option
from server.rules.core.asking import Ask, ask_objects, has_id_for
from server.rules.core.context import Context
from server.rules.core.model.costs import LIFE
from server.rules.core.model.mana_abilities import mana_text
from server.rules.core.questions import Cancelled, Play
from server.rules.mana.funding import Funding
from server.rules.mana.harm import kills
from server.rules.mana.payment import Due, Payment, bills_of, life_owed
from server.rules.mana.planning import other_spendings
from server.rules.mana.pool import choose_mana
from server.rules.mana.preferences import sparing_the_hand
from server.rules.mana.solver import printed
from server.rules.mana.uses import Use, take

# Each kind of option takes a search of all uses. Past this many kinds, or uses searched, the rest are offered untried.
_MOST_TRIED: Final = 40
_MOST_SEARCHED: Final = 2000
# Beyond this, an ability is offered only as often as the suggestion uses it.
_MOST_AGAIN: Final = 8
_CANNOT_PAY: Final = "Those do not pay for it."


class Declined(Cancelled):
    """The player would rather not pay. They also pass, or turn the offer down, so that the game goes on."""


def review(ctx: Context, due: Due, payment: Payment, *, costly: bool, settled: bool) -> Play[Payment]:
    """A payment is `settled` if the player has already said which mana to spend."""
    funding = Funding(ctx, due, payment.picks, payment.life)
    plans = [payment] if settled else [sparing_the_hand(ctx, due, payment), payment]
    known = [_keys(funding.uses_in(plan)) for plan in plans]
    offered = dict(_offered(funding, {key for keys in known for key in keys}, min(len(payment.mana), _MOST_AGAIN)))
    ask: Ask[str] = Ask(ctx.game, ctx.controller, "payment", ctx.source, _shown(ctx, due, payment))
    ask.intent = "harm" if costly else ""
    for key, use in offered.items():
        ask.add(_option(ctx, key, use), key)

    def check(keys: list[str]) -> str | None:
        return None if keys in known or funding.exactly([offered[key] for key in keys]) else _CANNOT_PAY

    keys = yield from ask.pick(0, len(offered), known[0], check, always=True)
    uses = [offered[key] for key in keys]
    if keys in known and not any(use.open_part for use in uses):
        return plans[known.index(keys)]
    for place in range(len(uses)):
        while uses[place].open_part is not None:
            uses[place] = yield from _pick_for(ctx, funding, uses, place)
    chosen = funding.exactly(uses) or plans[0]
    if any(len(types) > 1 for use in uses for types in use.mana):
        return chosen
    return (yield from _spend_surplus(ctx, due, chosen))


def _shown(ctx: Context, due: Due, payment: Payment) -> str:
    """The cost as it is locked in, less what life and helpers pay."""
    announced = bills_of(ctx, due, payment.picks, payment.life)
    generic, pips = min(announced, key=lambda bill: abs(bill[0] + len(bill[1]) - len(payment.mana)))
    return f"{{{generic}}}" * bool(generic or not pips) + "".join(f"{{{'/'.join(printed(pip))}}}" for pip in pips)


def _lone_pick(use: Use) -> GameObject | None:
    """An object that is the only one picked is part of the option. Several are asked for afterwards."""
    picked = [each for picks in use.picks for each in picks]
    return picked[0] if len(picked) == 1 and use.open_part is None else None


def _key(use: Use, time: int = 1) -> str:
    lone = _lone_pick(use)
    return use.name + (f":{lone.id}" if lone else "") + f"#{time}" * (time > 1)


def _keys(uses: Sequence[Use]) -> list[str]:
    times, keys = Counter[str](), []
    for use in uses:
        times[_key(use)] += 1
        keys.append(_key(use, times[_key(use)]))
    return keys


def _offered(funding: Funding, planned: set[str], most_times: int) -> Iterator[tuple[str, Use]]:
    """Those that can be part of a payment. One that can be used several times is offered that often."""
    means, stock, helps = funding.means, funding.stock, dict[Hashable, bool]()
    most_tried = min(_MOST_TRIED, _MOST_SEARCHED // max(1, len(funding.uses)))
    for use in (each for whole in funding.uses for each in _with_lone_picks(funding, whole)):
        objects = (use.way.source, *(each for picks in use.picks for each in picks))
        for times in count(1):
            kind = times, use.kind, *(means.likeness(each, stock) for each in objects)
            if _key(use, times) in planned:
                helps[kind] = True
            elif times > max(1, most_times) or any(stock.get(each, 1) < n * times for each, n in use.claims):
                break
            elif kind not in helps:
                helps[kind] = len(helps) > most_tried or funding.find([use] * times) is not None
            if not helps[kind]:
                break
            yield _key(use, times), use


def _with_lone_picks(funding: Funding, use: Use) -> list[Use]:
    if (part := use.open_part) is None:
        return [use]
    means = funding.means
    ctx = use.context(means.game, means.seat)
    least, most = part.bounds(ctx)
    alone = [use.picking((each,)) for each in means.free(use, funding.stock) if least <= 1]
    alone = [each for each in alone if _lone_pick(each) and not part.objection(ctx, each.picks[len(use.picks)])]
    return alone + [use] * (most > 1 or not alone)


def _option(ctx: Context, key: str, use: Use) -> Option:
    source, lone = use.way.source, _lone_pick(use)
    words = ctx.game.face(source).words()
    costs = [
        f"{part.verb} {lone.traits.name}" if lone and part.picks else part.describe(words) for part in use.cost.parts
    ]
    notes = [*[f"pay {use.cost.mana}"] * bool(use.price), *costs, *[f"X = {use.x}"] * bool(use.x)]
    notes += [f"lose {lost} life"] if (lost := use.hurt - dict(use.claims).get(LIFE, 0)) else []
    objects = (source.id, lone.id) if lone and has_id_for(lone, ctx.controller) else (source.id,)
    mana = "".join(use.mana) if use.way.output else None
    return Option(key, "mana", objects, source.traits.name, mana, ", ".join(notes))


def _pick_for(ctx: Context, funding: Funding, uses: Sequence[Use], place: int) -> Play[Use]:
    use, part = uses[place], uses[place].open_part
    assert part is not None
    own, stock = use.context(ctx.game, ctx.controller), dict(funding.stock)
    for other in (*uses[:place], *uses[place + 1 :]):
        take(stock, other.claims)

    def pays(settled: Use) -> bool:
        return funding.exactly([*uses[:place], settled, *uses[place + 1 :]]) is not None

    def check(picked: list[GameObject]) -> str | None:
        return part.objection(own, picked) or (None if pays(use.picking(tuple(picked))) else _CANNOT_PAY)

    ways = list(funding.means.settled(use, stock))
    default = next(filter(pays, ways), ways[0]).picks[len(use.picks)]
    ask = ask_objects(ctx.game, ctx.controller, part.verb, funding.means.free(use, stock), own.source)
    return use.picking(tuple((yield from ask.pick(*part.bounds(own), default, check, always=part.hidden))))


def choose_open_types(ctx: Context, due: Due, payment: Payment) -> Play[Payment]:
    """For mana "in any combination" that no symbol asks for, where some is left over or the spell counts its types."""
    if all(len(types) == 1 for use, _ in payment.steps for types in use.mana):
        return payment
    floating = len(ctx.game.state.players[ctx.controller].mana) + payment.made > len(payment.mana)
    if not floating and (payment.spell is None or not ctx.game.face(payment.spell).wished_mana):
        return payment
    funding, uses = Funding(ctx, due, payment.picks, payment.life), []
    for use in funding.uses_in(payment):
        mana = []
        for types in use.mana:
            mana.append((yield from choose_mana(use.context(ctx.game, ctx.controller), types)))
        uses.append(replace(use, mana=tuple(mana)))
    return (yield from _spend_surplus(ctx, due, funding.exactly(uses) or payment))


def _spend_surplus(ctx: Context, due: Due, payment: Payment) -> Play[Payment]:
    others = [replace(payment, mana=mana) for mana in other_spendings(ctx, due, payment)]
    return (yield from choose_spending(ctx, "mana_to_spend", payment, others)) if others else payment


def choose_spending(ctx: Context, kind: str, payment: Payment, others: list[Payment]) -> Play[Payment]:
    """Picking nothing leaves it to the server."""
    ask: Ask[Payment] = Ask(ctx.game, ctx.controller, kind, ctx.source, "choose the mana to spend")
    for each in (payment, *others):
        mana = "".join(sorted(each.mana))
        ask.add(Option(mana, "mode", value=mana, text=mana_text((mana,))), each)
    return next(iter((yield from ask.pick(0, 1))), payment)


def confirm_last_life(ctx: Context, payment: Payment) -> Play[None]:
    """Raises `Declined`, unless the player survives the payment or says that they mean it."""
    game, seat = ctx.game, ctx.controller
    paid = life_owed(ctx, payment.cost, payment.life) + sum(dict(use.claims).get(LIFE, 0) for use, _ in payment.steps)
    if kills(game, seat, (*payment.ways, *(use.way for use, _ in payment.steps)), paid):
        ask: Ask[bool] = Ask(game, seat, "last_life", ctx.source)
        ask.add(Option("decline", "decline"), False)
        ask.add(Option("accept", "accept"), True)
        if not (yield from ask.one()):
            raise Declined
