"""What making mana does to its player, besides making mana."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import TypeVar

from events import vocabulary as ev
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.abilities import Ability, targets_in
from server.rules.core.model.parts import Effect
from server.rules.core.proposals import Damage
from server.rules.core.questions import Play
from server.rules.mana.ways import ManaWay

T = TypeVar("T")


def rehearsed(play: Play[T]) -> T:
    """Runs a rule on a copy of a game, with every default."""
    try:
        question = next(play)
        while True:
            question = play.send(() if question is None else question.decision.default)
    except StopIteration as done:
        result: T = done.value
        return result


def set_off(game: Game, way: ManaWay) -> Iterator[tuple[Effect, Context]]:
    """The effects of the abilities that tapping its source would trigger."""
    if way.ability.cost.tap and (watching := game.standing(ev.Tapped)):
        events = ev.Tapped((way.source.id,)), ev.ManaAdded(way.source.controller, way.output, way.source.id)
        for (ability, owner), event in product(watching, events):
            for values in ability.trigger.occurrences(owner, event) if type(event) in ability.slots else ():
                yield ability.effect, owner.with_values({**owner.values, **values})


def aftermath(game: Game, seat: int, way: ManaWay) -> Iterator[tuple[Effect, Context]]:
    if way.ability.rider is not None:
        yield way.ability.rider, Context(game, way.source, seat)
    yield from set_off(game, way)


def _steps(effect: Effect) -> Iterator[Effect]:
    return (each for each in effect.walk(stop_at=Ability) if isinstance(each, Effect) and not targets_in(each))


def toll(effect: Effect, ctx: Context, seat: int) -> int:
    return sum(step.toll(ctx, seat) for step in _steps(effect))


def hurt(game: Game, seat: int, way: ManaWay) -> int:
    """The life that it takes once its cost is paid, unless damage is prevented or replaced."""
    return sum(toll(effect, ctx, seat) for effect, ctx in aftermath(game, seat, way))


def kills(game: Game, seat: int, ways: Iterable[ManaWay], paid: int) -> bool:
    """Whether using these, and paying so much life, leaves the player with none."""
    following = [each for way in ways for each in aftermath(game, seat, way)]
    wounds = [(step, ctx) for effect, ctx in following for step in _steps(effect) if step.toll(ctx, seat)]
    if not wounds or not game.standing(Damage):
        lost = paid + sum(step.toll(ctx, seat) for step, ctx in wounds)
        return 0 < lost >= game.state.players[seat].life
    trial = game.copy()
    for step, ctx in wounds:
        rehearsed(step.run(Context(trial, trial.state.find(ctx.source.id) or ctx.source, ctx.controller, ctx.values)))
    return trial.state.players[seat].life <= paid
