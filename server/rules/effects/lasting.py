"""611.2: effects that outlast the spell or ability that made them."""

from typing import Final

from msgspec.structs import replace

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bindings, Link, Ongoing, is_player
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.abilities import Ability, Continuous
from server.rules.core.model.parts import Layer
from server.rules.core.model.rule_changes import EndsWithMoves
from server.rules.core.proposals import Move
from server.rules.effects.durations import Duration, never_starts
from server.rules.effects.linked_choices import choices_made
from server.rules.effects.triggers import settle
from server.rules.layers.ability_index import revive

AFFECTED: Final = "affected"


def start_effect(ctx: Context, ability: Ability, until: Duration, values: Bindings) -> None:
    game = ctx.game
    settle(game)
    gives_control = isinstance(ability, Continuous) and Layer.CONTROL in ability.layers
    if never_starts(ctx, until) or (gives_control and game.has_left(ctx.controller)):  # 800.4b
        return
    game.emit(ev.EffectStarted(ctx.with_values(choices_made(ctx) | values).as_ongoing(ability, until)))
    settle(game)


def rebind(game: Game, effect: Ongoing, values: Bindings, objects: tuple[int, ...] | None = None) -> None:
    assert effect.link is not None
    link = Link(effect.link.ability, {**effect.link.values, **values})
    game.emit(ev.EffectChanged(replace(effect, link=link, objects=effect.objects if objects is None else objects)))


def affected_by(effect: Ongoing) -> tuple[int, ...]:
    affected = effect.link.values.get(AFFECTED) if effect.link else None
    return affected if isinstance(affected, tuple) else ()


def follow_onto_battlefield(game: Game, spell: int, permanent: int) -> None:
    """400.7a: effects on a permanent spell go on applying to its permanent."""
    for effect in list(game.state.effects.values()):
        if spell in affected_by(effect):
            affected = tuple(permanent if each == spell else each for each in affected_by(effect))
            rebind(game, effect, {AFFECTED: affected}, affected)


def control_effects(game: Game) -> list[Ongoing]:
    """The lasting effects that give their controller control of something, oldest first."""
    revived = revive(game, game.state.effects.values())
    giving = (ctx for ability, ctx in revived if isinstance(ability, Continuous) and Layer.CONTROL in ability.layers)
    return [ctx.ongoing for ctx in giving if ctx.ongoing is not None]


def end_orphaned_effects(game: Game) -> list[Move]:
    """Ends the effects whose source or whose every object is gone, and gives the moves that follow (610.3)."""
    state = game.state
    objects = state.objects | state.phased_out if state.phased_out else state.objects  # 702.26d
    ended = [
        effect for effect in game.state.effects.values() if _is_orphaned(effect, objects) or _is_over(game, effect)
    ]
    if not ended:
        return []
    moves = [
        m for ability, ctx in revive(game, ended) if isinstance(ability, EndsWithMoves) for m in ability.moves(ctx)
    ]
    for effect in ended:
        game.emit(ev.EffectEnded(effect.id))
    return moves


def _is_orphaned(effect: Ongoing, objects: dict[int, GameObject]) -> bool:
    affected = affected_by(effect)
    if affected and objects.keys().isdisjoint(affected) and not any(map(is_player, affected)):
        return True
    return effect.until == "source_leaves" and effect.source not in objects


def _is_over(game: Game, effect: Ongoing) -> bool:
    waiting = revive(game, [effect]) if effect.until == "its_event" else ()
    return any(isinstance(ability, EndsWithMoves) and ability.is_over(ctx) for ability, ctx in waiting)
