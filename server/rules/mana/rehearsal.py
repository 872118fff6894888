"""601.2h, 733.1: a payment is made whole or not at all, though a player may concede at any decision.

Where a game would go on without that player, the payment is first tried on a copy of the game, and what it asks there
is asked before anything is paid. A concession then finds nothing to reverse.
"""

from collections.abc import Callable

from msgspec.structs import replace

from events import vocabulary as ev
from events.state import GameObject
from events.values import Decision, is_player
from server.rules.actions.zone_changes import move
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.proposals import Move
from server.rules.core.questions import Cancelled, Outdated, Play, Question
from server.rules.mana.payment import Payment, being_cast
from server.rules.mana.uses import Picks
from server.rules.mana.ways import ManaWay

Paying = Callable[[Context, Payment], Play[None]]


def with_answers(ctx: Context, payment: Payment, paying: Paying) -> Play[Payment]:
    """It changes nothing. Raises `Cancelled` if a player leaves meanwhile."""
    game = ctx.game
    if game.state.seats < 3 or sum(each.playing for each in game.state.players) < 3 or not _may_ask(ctx, payment):
        return payment
    trial, answers = game.copy(), list[tuple[Decision, tuple[str, ...]]]()
    trial.cause, trial.reviewing = game.cause, game.reviewing
    play = _tried(trial, ctx, payment, paying)
    try:
        question = next(play)
        while True:
            assert question is not None
            game.emit(ev.DecisionOpened(decision := _as_things_stand(game, question.decision)))
            answer = yield Question(decision, question.check)
            answers.append((question.decision, answer))
            trial.emit(ev.DecisionAnswered(decision.id, decision.seat, answer))
            question = play.send(answer)
    except StopIteration:
        game.reviewing = trial.reviewing
        return replace(payment, answers=tuple(answers))
    except Outdated:
        raise Cancelled from None


def _may_ask(ctx: Context, payment: Payment) -> bool:
    player = ctx.game.state.players[ctx.controller]
    if payment.steps or payment.cost.parts or (player.marks and player.mana):
        return True
    return any(way.ability.cost.parts or way.ability.rider or way.ability.restriction for way in payment.ways)


def _tried(trial: Game, ctx: Context, payment: Payment, paying: Paying) -> Play[None]:
    def twin(each: GameObject) -> GameObject:
        return trial.state.objects.get(each.id, each)

    def twins(picks: Picks) -> Picks:
        return tuple(tuple(map(twin, picked)) for picked in picks)

    def own(way: ManaWay) -> ManaWay:
        return way._replace(source=twin(way.source))

    source = twin(ctx.source)
    if being_cast(ctx) and ctx.itself is not None:
        card = trial.state.objects[ctx.itself]
        (source,) = yield from move(trial, [Move(card, "stack", "cast", None, ctx.controller, source.face)])
    there = Context(trial, source, ctx.controller, ctx.values)
    there.choices, there.itself, there.ongoing = ctx.choices, ctx.itself, ctx.ongoing
    there.targets, there.shares, there.activating = ctx.targets, ctx.shares, ctx.activating
    steps = tuple((replace(use, way=own(use.way), picks=twins(use.picks)), spent) for use, spent in payment.steps)
    ways = tuple(map(own, payment.ways))
    yield from paying(there, replace(payment, picks=twins(payment.picks), ways=ways, steps=steps))


def _as_things_stand(game: Game, decision: Decision) -> Decision:
    """Without the ids of objects that the payment has yet to make. Their names are left."""

    def known(entity: int) -> bool:
        return is_player(entity) or game.state.find(entity) is not None

    options = tuple(replace(each, objects=tuple(filter(known, each.objects))) for each in decision.options)
    source = decision.source if decision.source is not None and known(decision.source) else None
    return replace(decision, options=options, source=source)
