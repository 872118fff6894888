"""605.3a: making mana before it is needed, and the payments that an effect asks for."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Final

from events import vocabulary as ev
from events.values import Choices, Option
from server.rules.actions.prohibitions import may_do
from server.rules.core.asking import Ask
from server.rules.core.context import NO_CHOICES, Context
from server.rules.core.game import Game
from server.rules.core.model.costs import Cost
from server.rules.core.model.mana_abilities import Mana, ManaReplacement, UnplannedMana
from server.rules.core.questions import Cancelled, Play, cancellable, unless_outdated
from server.rules.effects.triggers import settle
from server.rules.mana.activating import add_mana, announce
from server.rules.mana.harm import aftermath, toll
from server.rules.mana.paying import (
    Due,
    Payment,
    ask_ahead,
    can_pay,
    choose_payment,
    depends_on_hidden_cards,
    pay,
    pay_answered,
)
from server.rules.mana.pool import choose_mana
from server.rules.mana.review import Declined
from server.rules.mana.sources import all_ways, mana_sources
from server.rules.mana.uses import MOST_REPEATS
from server.rules.mana.ways import ManaWay, ability_number, bonuses, is_automatic, produced, ways_of
from server.rules.stack.casting import has_sorcery_timing

MAKE_MANA: Final = Option("mana", "mana")


def _activation(game: Game, seat: int, way: ManaWay) -> Context:
    ctx = Context(game, way.source, seat)
    ctx.activating, ctx.ability = True, way.ability
    return ctx


def _payable(game: Game, seat: int, ways: Iterable[ManaWay]) -> list[ManaWay]:
    return [way for way in ways if can_pay(_activation(game, seat, way), Due(way.ability.cost))]


def unplanned_ways(game: Game, seat: int, *, priority: bool) -> list[ManaWay]:
    """602.5d-e, 605.3a: those in the player's hand, and those with a timing of their own."""
    if not (standing := game.standing(UnplannedMana)):
        return []
    timely = {"": True, "an instant": priority, "a sorcery": priority and has_sorcery_timing(game.state, seat)}
    own = ((ability, ctx) for ability, ctx in standing if ctx.controller == seat and timely[ability.timing])
    return _payable(game, seat, (way for ability, ctx in own for way in ways_of(ctx, ability)))


def manual_ways(game: Game, seat: int, *, priority: bool = False) -> list[ManaWay]:
    """The usable mana abilities whose costs take mana or a decision."""
    return _payable(game, seat, mana_sources(game, seat).others) + unplanned_ways(game, seat, priority=priority)


def may_hold_mana(game: Game, seat: int) -> bool:
    """Whether, for all that others know, a card in the player's hand has a mana ability."""
    return game.state.players[seat].hand_size > 0


def has_mana_play(game: Game, seat: int, *, priority: bool = False) -> bool:
    """Whether a mana ability might be wanted for what else it does, as a sacrifice is. Losing life is no such thing."""
    if unplanned_ways(game, seat, priority=priority):
        return True
    sources = mana_sources(game, seat)
    if not (sources.costly or game.standing(ev.Tapped)):
        return False

    def does_more(way: ManaWay) -> bool:
        ctx, parts = Context(game, way.source, seat), way.ability.cost.parts
        effects = aftermath(game, seat, way)
        return any(not part.life(ctx) for part in parts) or any(not toll(*each, seat) for each in effects)

    others = (way for way in sources.others if does_more(way))
    usable = (way for way in others if _payable(game, seat, [way]))
    return any(map(does_more, all_ways(sources))) or any(usable)


def can_make_mana(game: Game, seat: int, *, priority: bool = False) -> bool:
    return bool(mana_sources(game, seat).ways or manual_ways(game, seat, priority=priority))


def make_mana(game: Game, seat: int, *, priority: bool = False) -> Play[None]:
    """Raises `Cancelled` if the player thinks better of it."""
    ask: Ask[ManaWay] = Ask(game, seat, "mana_sources")
    ways = [*all_ways(mana_sources(game, seat)), *manual_ways(game, seat, priority=priority)]
    for way in ways:
        source = way.source
        key = f"{source.id}:{ability_number(game.traits(source), way.ability)}:{way.mana}"
        ask.add(Option(key, "mana", (source.id,), source.traits.name, way.mana or None), way)
    with cancellable(game):
        picked = yield from ask.pick(1, len({way.source.id for way in ways}), check=_check_sources, always=True)
        first = picked[0]
        ctx = _activation(game, seat, first)
        ctx.choices = NO_CHOICES
        automatic = is_automatic(first)
        payment = Payment(Cost(), (), tuple(picked), "", 0)
        if not automatic:
            payment = yield from _choose_costs(ctx, first.ability.cost)
    payment = yield from ask_ahead(ctx, payment)
    for way in picked:
        # Automatic use announces those that are limited.
        if not (automatic and way.ability.once_a_turn):
            announce(game, seat, way, ctx.choices)
    yield from pay_answered(ctx, payment)
    if not automatic:
        yield from add_mana(ctx, first if first.output else (yield from _settled(ctx, first)))
    settle(game)


def _choose_costs(ctx: Context, cost: Cost) -> Play[Payment]:
    if not cost.has_x:
        return (yield from choose_payment(ctx, Due(cost)))
    ask: Ask[int] = Ask(ctx.game, ctx.controller, "x", ctx.source)
    for x in takewhile(lambda x: can_pay(ctx, Due(cost, x)), range(MOST_REPEATS + 1)):
        ask.add(Option(f"x{x}", "x", value=x), x)
    x = yield from ask.one(always=True)
    ctx.choices = Choices(x=x)
    return (yield from choose_payment(ctx, Due(cost, x)))


def _settled(ctx: Context, way: ManaWay) -> Play[ManaWay]:
    assert isinstance(way.ability.outputs, Mana)
    output = yield from way.ability.outputs.choose(ctx)
    if way.ability.cost.tap and ctx.game.standing(ManaReplacement):
        output = yield from choose_mana(ctx, produced(ctx.game, way.source, (output,)))
    bonus = yield from choose_mana(ctx, list(bonuses(ctx.game, way.source, way.ability, output)))
    return way._replace(output=output, bonus=bonus)


def _check_sources(picked: list[ManaWay]) -> str | None:
    if len({way.source.id for way in picked}) < len(picked):
        return "Pick one way to use each source."
    if len(picked) > 1 and not all(map(is_automatic, picked)):
        return "A mana ability that has a cost of its own must be picked alone."
    return None


def offer_payment(ctx: Context, cost: Cost, text: str) -> Play[bool]:
    """118.12: lets the context's controller pay a cost during a resolution, and tells whether they did."""
    game, seat, due = ctx.game, ctx.controller, Due(cost)
    if worked_out := [part.generic(ctx) for part in cost.parts if part.takes_mana and not part.picks]:
        text += f" ({sum(worked_out)} mana)"
    # 800.4f
    while not game.state.players[seat].left:
        possible = can_pay(ctx, due) and all(may_do(game, seat, part.verb) for part in cost.parts)
        ask: Ask[str] = Ask(game, seat, "may", ctx.source, text)
        ask.add(Option("decline", "decline"), "decline")
        if possible:
            ask.add(Option("accept", "accept"), "accept")
        if cost.takes_mana and (can_make_mana(game, seat) if possible else has_mana_play(game, seat)):
            ask.add(MAKE_MANA, "mana")
        hidden = depends_on_hidden_cards(ctx, cost) or (cost.takes_mana and may_hold_mana(game, seat))
        answer = yield from unless_outdated(game, ask.one(always=hidden))
        if answer is None:
            continue
        if answer == "decline":
            break
        try:
            if answer == "mana":
                yield from make_mana(game, seat)
                continue
            with cancellable(game):
                payment = yield from choose_payment(ctx, due)
            yield from pay(ctx, payment)
        except Declined:
            break
        except Cancelled:
            continue
        return True
    return False
