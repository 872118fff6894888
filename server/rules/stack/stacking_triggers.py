"""603.3: putting triggered abilities on the stack."""

from events import vocabulary as ev
from events.values import Choices, Ongoing, Option
from server.rules.core.asking import Ask
from server.rules.core.game import Game
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.parts import Modal
from server.rules.core.questions import Play, afresh
from server.rules.effects.triggers import Onlooker, settle
from server.rules.layers.ability_index import revive
from server.rules.stack.modes import can_target, choose_modes
from server.rules.stack.targeting import choose_targets


def stack_triggers(game: Game) -> Play[None]:
    # Each trigger that is dealt with is no longer waiting, so beginning again does nothing twice.
    yield from afresh(game, lambda: _stack_waiting(game))
    settle(game)


def _stack_waiting(game: Game) -> Play[bool]:
    waiting = list(game.state.triggered.values())
    for each in waiting:
        if game.state.players[each.controller].left:
            game.emit(ev.TriggerDropped(each.id, each.card, "its controller has left the game", "800.4d"))
    late = [each for each in waiting if _follows_another(game, each)]
    for part in ([each for each in waiting if each not in late], late) if late else (waiting,):
        for seat in game.apnap():
            ordered = yield from _resolution_order(game, seat, [each for each in part if each.controller == seat])
            for each in reversed(ordered):
                yield from _stack(game, each)
    return True


def _follows_another(game: Game, trigger: Ongoing) -> bool:
    """603.3b: those that another ability set off by triggering go on the stack after all the rest."""
    ability = trigger.link and game.catalogue.ability(trigger.link.ability)
    return isinstance(ability, Triggered) and isinstance(ability.trigger, Onlooker)


def _resolution_order(game: Game, seat: int, triggers: list[Ongoing]) -> Play[list[Ongoing]]:
    if all((each.source, each.link) == (triggers[0].source, triggers[0].link) for each in triggers):
        return triggers
    ask: Ask[Ongoing] = Ask(game, seat, "order_triggers")
    for each in triggers:
        source = () if each.source is None else (each.source,)
        ask.add(Option(f"trigger{each.id}", "order", source, each.card, text=each.text), each)
    return (yield from ask.pick(len(triggers), len(triggers), ordered=True))


def _stack(game: Game, trigger: Ongoing) -> Play[None]:
    ability, ctx = next(revive(game, [trigger]), (None, None))
    if ctx is None or not isinstance(ability, Triggered):
        game.emit(ev.TriggerDropped(trigger.id, trigger.card, "the card no longer has this ability", "603.3"))
        return
    # 107.3m: an enters ability sees the X and the costs of its permanent's spell.
    ctx.choices = announced = Choices(x=ctx.choices.x, paid=ctx.choices.paid)
    if not can_target(ctx, ability):
        game.emit(ev.TriggerDropped(trigger.id, trigger.card, "it has no legal target", "603.3d"))
        return
    modes = yield from choose_modes(ctx, ability)
    ctx.choices = Choices(modes, x=announced.x, paid=announced.paid)
    targets, division = yield from choose_targets(ctx, ability)
    game.emit(
        ev.TriggerStacked(trigger.id, trigger.card, Choices(modes, targets, division, announced.x, announced.paid))
    )
    if isinstance(ability.effect, Modal):
        ability.effect.note(ctx)
