"""605.3: activating a mana ability."""

from collections.abc import Sequence

from events import vocabulary as ev
from events.values import Choices
from server.rules.actions.library import reveal
from server.rules.actions.life import lose_life
from server.rules.actions.tapping import tap
from server.rules.core.ceilings import add_to_pool
from server.rules.core.context import NO_CHOICES, Context
from server.rules.core.game import Game
from server.rules.core.model.costs import LIFE, Cost
from server.rules.core.questions import Play
from server.rules.mana.burials import in_graveyard
from server.rules.mana.payment import life_owed, made_by
from server.rules.mana.pool import restrict_mana, spend_mana
from server.rules.mana.uses import Picks, Use
from server.rules.mana.ways import ManaWay, bonus_shares


def announce(game: Game, seat: int, way: ManaWay, choices: Choices = NO_CHOICES) -> None:
    """The turn's history keeps an activation only if it has a link, so one that is limited gets one."""
    source, ability = way.source, way.ability
    text = ability.describe(game.face(source).words())
    link = Context(game, source, seat).link(ability) if ability.once_a_turn else None
    if source.zone == "hand":
        reveal(game, [source])  # 602.2a
    shown = Context(game, source, seat).public_source
    game.emit(ev.AbilityActivated(seat, source.traits.name, text, choices, shown, link=link))


def use_automatic(game: Game, seat: int, ways: Sequence[ManaWay]) -> Play[None]:
    tap(game, [way.source for way in ways if way.ability.cost.tap])
    # What a source makes may count the permanents that another spends, or be allowed by them, so those go last.
    for way in sorted(ways, key=lambda way: way.spends_source and way.ability.plain):
        if way.ability.once_a_turn:
            announce(game, seat, way)
        if way.ability.cost.parts or way.ability.rider or way.ability.restriction:
            ctx = Context(game, way.source, seat)
            for part in way.ability.cost.parts:
                yield from part.pay(ctx, ())
            yield from add_mana(ctx, way)
        else:
            _produce(game, seat, way)


def activate(game: Game, seat: int, use: Use, spent: str) -> Play[None]:
    """With its choices made, and the mana for it in the pool."""
    ctx = use.context(game, seat)
    if spent:
        yield from spend_mana(ctx, spent, None)
    yield from lose_life(game, seat, dict(use.claims).get(LIFE, 0) - life_owed(ctx, use.cost, 0), "payment")
    if use.cost.tap:
        tap(game, [ctx.source])
    if use.way.ability.once_a_turn:
        announce(game, seat, use.way, ctx.choices)
    yield from pay_parts(ctx, use.cost, use.picks)
    yield from add_mana(ctx, made_by(use))


def pay_parts(ctx: Context, cost: Cost, picks: Picks) -> Play[None]:
    for part, picked in sorted(zip(cost.parts, picks, strict=True), key=lambda pair: pair[0].verb != "tap"):
        yield from part.pay(ctx, in_graveyard(ctx.game, picked) if part.from_graveyard else picked)


def _produce(game: Game, seat: int, way: ManaWay) -> None:
    source = None if way.source.zone == "hand" else way.source.id
    add_to_pool(game, seat, way.output, source, bonus=bonus_shares(game, way))
    # 106.12a: of all the mana that is added, triggered abilities are shown only what a permanent was tapped for.
    if way.ability.cost.tap and game.standing(ev.ManaAdded):
        game.unnoticed.append(ev.ManaAdded(seat, way.output, way.source.id))


def add_mana(ctx: Context, way: ManaWay) -> Play[None]:
    if way.mana:
        _produce(ctx.game, ctx.controller, way)
    if way.ability.restriction is not None:
        restrict_mana(ctx.game, ctx.controller, way.output, way.source, way.ability.restriction)
    if way.ability.rider is not None:
        yield from way.ability.rider.run(ctx)
