"""611.2a-b: how long an effect lasts, and ending it when its time is up or its condition lapses."""

from collections.abc import Callable
from typing import Final, Literal

from events import vocabulary as ev
from events.state import GameObject
from events.values import Ongoing
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.marks import Mark

# `next_untap` and `next_combat` are those of the affected permanent's controller.
# With no duration, an effect lasts as its objects do.
# With `its_event`, its own ability tells when it is over.
Duration = Literal[
    "",
    "end_of_turn",
    "end_of_combat",
    "your_next_turn",
    "your_next_untap",
    "your_next_end_step",
    "end_of_your_next_turn",
    "next_untap",
    "next_combat",
    "control_lost",
    "source_leaves",
    "its_event",
    "subject_untaps",
    "counter_removed",
    "source_control_lost",
    "source_untaps",
    "source_untaps_or_control_lost",
]

# The name under which an effect that lasts until `counter_removed` keeps the kind of counter.
WHILE_COUNTER: Final = "while counter"
_LAPSED: Final = Mark("too late for", str)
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
    lapsed = ctx.itself in objects and _LAPSED.is_on(objects[ctx.itself])
    return lapsed or not _lasts(objects.get(ctx.source.id), ctx.controller, until)


def expire(game: Game, until: Duration, applies: Callable[[Ongoing], bool] = lambda _: True) -> None:
    state = game.state
    if not (state.effects or state.delayed):
        return
    for effect in [each for each in state.effects.values() if each.until == until and applies(each)]:
        game.emit(ev.EffectEnded(effect.id))
    for delayed in [each for each in state.delayed.values() if each.until == until and applies(each)]:
        game.emit(ev.DelayedTriggerExpired(delayed.id, delayed.card, "its time ran out", "603.7b"))


def this_combat(game: Game) -> str:
    """Names the combat phase that is under way, or else the last one of this turn."""
    return f"turn {game.state.turn}, combat {game.state.memory.this_turn.combats}"


def end_next_combat(game: Game) -> None:
    """Such an effect has `this_combat` among its values, as it was when the effect began."""
    state = game.state

    def has_had_it(effect: Ongoing) -> bool:
        earlier = effect.link is not None and this_combat(game) not in effect.link.values.values()
        return earlier and any(each.id in effect.objects for each in game.permanents(state.active))

    expire(game, "next_combat", has_had_it)


def end_lapsed(game: Game) -> None:
    state, objects = game.state, game.state.objects
    for effect in (*state.effects.values(), *state.delayed.values()):
        until = effect.until
        if until == "subject_untaps" and not any(each in objects and objects[each].tapped for each in effect.objects):
            game.emit(ev.EffectEnded(effect.id))
        if until == "counter_removed" and effect.link is not None:
            counter = effect.link.values[WHILE_COUNTER]
            if not any(each in objects and counter in objects[each].counters for each in effect.objects):
                game.emit(ev.EffectEnded(effect.id))
        if until not in _WATCHED or _lasts(state.objects.get(effect.source or 0), effect.controller, until):
            continue
        if effect.id in state.effects:
            game.emit(ev.EffectEnded(effect.id))
        else:
            game.emit(ev.DelayedTriggerExpired(effect.id, effect.card, "its time ran out", "603.7b"))


def note_lapse(game: Game, source: GameObject) -> None:
    """For a permanent that untapped or changed hands: a duration that ends before it starts does not start again."""
    for waiting in game.in_zone(game.state.stack):
        if waiting.source == source.id and waiting.link is not None and not _LAPSED.is_on(waiting):
            ability = game.catalogue.ability(waiting.link.ability)
            durations = (getattr(node, "until", "") for node in (ability.walk() if ability else ()))
            if any(until in _WATCHED and not _lasts(source, waiting.controller, until) for until in durations):
                _LAPSED.note(game, waiting.id, "its duration")
