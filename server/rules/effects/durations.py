"""611.2b: durations that last for as long as something stays true of an effect's source."""

from typing import Final

from events import vocabulary as ev
from events.state import GameObject
from server.rules.core.context import Context
from server.rules.core.game import Game

_LAPSED: Final = "too late for"
_WHILE_CONTROLLED: Final = frozenset({"source_control_lost", "source_untaps_or_control_lost"})
_WHILE_TAPPED: Final = frozenset({"source_untaps", "source_untaps_or_control_lost"})
_WATCHED: Final = _WHILE_CONTROLLED | _WHILE_TAPPED


def _lasts(source: GameObject | None, controller: int, until: str) -> bool:
    if source is None or (until in _WHILE_TAPPED and not source.tapped):
        return False
    return until not in _WHILE_CONTROLLED or source.controller == controller


def never_starts(ctx: Context, until: str) -> bool:
    objects = ctx.game.state.objects
    if until not in _WATCHED:
        return until == "source_leaves" and ctx.source.id not in objects
    lapsed = ctx.itself in objects and _LAPSED in objects[ctx.itself].marks
    return lapsed or not _lasts(objects.get(ctx.source.id), ctx.controller, until)


def end_lapsed(game: Game) -> None:
    state = game.state
    for effect in (*state.effects.values(), *state.delayed.values()):
        until = effect.until
        if until not in _WATCHED or _lasts(state.objects.get(effect.source or 0), effect.controller, until):
            continue
        if effect.id in state.effects:
            game.emit(ev.EffectEnded(effect.id))
        else:
            game.emit(ev.DelayedTriggerExpired(effect.id, effect.card, "its time ran out", "603.7b"))


def note_lapse(game: Game, source: GameObject) -> None:
    """For a permanent that untapped or changed hands: a duration that ends before it starts does not start again."""
    for waiting in game.in_zone(game.state.stack):
        if waiting.source == source.id and waiting.link is not None and _LAPSED not in waiting.marks:
            ability = game.catalogue.ability(waiting.link.ability)
            durations = (getattr(node, "until", "") for node in (ability.walk() if ability else ()))
            if any(until in _WATCHED and not _lasts(source, waiting.controller, until) for until in durations):
                game.emit(ev.MarkChanged(waiting.id, _LAPSED, "its duration"))
