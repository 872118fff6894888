"""702.26: phasing. A phased-out permanent is kept apart from the game's objects, so nothing else can find it."""

from collections.abc import Iterable, Sequence
from typing import Final

from events import vocabulary as ev
from events.state import GameObject
from server.rules.actions.preparing import PREPARED, copy_prepare_spell
from server.rules.core.game import Game
from server.rules.core.marks import Mark
from server.rules.core.model.rule_changes import EndsWithMoves, RuleEffect
from server.rules.effects.lasting import affected_by
from server.rules.effects.triggers import LookingBack
from server.rules.layers.ability_index import revive

_INDIRECTLY: Final = Mark("phased out indirectly", int)


class Phasing(RuleEffect, frozen=True):
    """702.26a."""


class KeepsPhasedOut(RuleEffect, frozen=True):
    """A lasting effect whose permanents do not phase in during an untap step."""


def _attachments(hosts: Iterable[int], among: Sequence[GameObject]) -> list[int]:
    """What is attached to them, and to that in turn."""
    found: list[int] = []
    holders = set(hosts)
    while more := [each.id for each in among if each.attached_to in holders and each.id not in found]:
        found += more
        holders.update(more)
    return found


def phase(game: Game, out: Sequence[int] = (), back: Sequence[int] = ()) -> None:
    """These phase out and those phase in, each with what is attached to it (702.26g-h)."""
    state = game.state
    carried = _attachments(out, game.permanents())
    returning = _attachments(back, [each for each in state.phased_out.values() if _INDIRECTLY.is_on(each)])
    out, back = sorted({*out, *carried}), sorted({*back, *returning})
    if not (out or back):
        return
    for each in carried:
        _INDIRECTLY.note(game, each, 1)
    with LookingBack(game, ev.Phased):
        game.emit(ev.Phased(tuple(out), tuple(back), game.cause))
        _end_what_tracked(game, out)
        for permanent in game.in_zone(back):
            if _INDIRECTLY.is_on(permanent):
                _INDIRECTLY.note(game, permanent.id, None)
            if PREPARED.is_on(permanent):
                copy_prepare_spell(game, permanent)


def _end_what_tracked(game: Game, gone: Sequence[int]) -> None:
    """702.26f: "for as long as it remains" ends. "Until it leaves" does not, since it has not left."""
    tracking = [each for each in game.state.effects.values() if each.until == "source_leaves" and each.source in gone]
    for ability, ctx in list(revive(game, tracking)):
        if ctx.ongoing is not None and not isinstance(ability, EndsWithMoves):
            game.emit(ev.EffectEnded(ctx.ongoing.id))


def phase_in_untap_step(game: Game) -> None:
    state = game.state
    if not (state.phased_out or game.standing(Phasing)):
        return
    # 702.26n: also those of a player who has left, and whose turn would have come.
    last, seats = state.memory.active_last_turn, state.seats
    passed = [(last + step) % seats for step in range(1, (state.active - last) % seats)]
    due = {state.active, *filter(game.has_left, passed)}
    kept = {each for _, ctx in game.standing(KeepsPhasedOut) if ctx.ongoing for each in affected_by(ctx.ongoing)}
    waiting = (each for each in state.phased_out.values() if each.id not in kept and not _INDIRECTLY.is_on(each))
    out = [ctx.source.id for _, ctx in game.standing(Phasing) if ctx.controller == state.active]
    phase(game, out, [each.id for each in waiting if each.controller in due])
