"""605.3: activating a mana ability."""

from collections.abc import Sequence

from events import vocabulary as ev
from events.values import Choices
from server.rules.actions.tapping import tap
from server.rules.core.context import NO_CHOICES, Context
from server.rules.core.game import Game
from server.rules.core.questions import Play
from server.rules.mana.pool import restrict_mana
from server.rules.mana.sources import ManaWay


def announce(game: Game, seat: int, way: ManaWay, choices: Choices = NO_CHOICES) -> None:
    """The turn's history keeps an activation only if it has a link, so one that is limited gets one."""
    source, ability = way.source, way.ability
    text = ability.describe(game.face(source).words())
    link = Context(game, source, seat).link(ability) if ability.once_a_turn else None
    game.emit(ev.AbilityActivated(seat, source.traits.name, text, choices, source.id, link=link))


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
            game.emit(ev.ManaAdded(seat, way.mana, way.source.id))


def add_mana(ctx: Context, way: ManaWay) -> Play[None]:
    if way.mana:
        ctx.game.emit(ev.ManaAdded(ctx.controller, way.mana, way.source.id))
    if way.ability.restriction is not None:
        restrict_mana(ctx.game, ctx.controller, way.output, way.source, way.ability.restriction)
    if way.ability.rider is not None:
        yield from way.ability.rider.run(ctx)
