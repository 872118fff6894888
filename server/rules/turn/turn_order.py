"""500.7, 614.10: whose turn comes next."""

from typing import Final

from events import vocabulary as ev
from server.rules.core.game import Game
from server.rules.core.marks import Mark
from server.rules.core.model.rule_changes import ExtraTurn, RuleEffect, SkippedTurn
from server.rules.core.player_control import end_control
from server.rules.core.proposals import BeginTurn
from server.rules.core.questions import Play
from server.rules.effects.durations import expire
from server.rules.effects.replacement import apply_replacements
from server.rules.turn.since_last_upkeep import note_newcomers

# On the player after whom the usual order goes on, during extra turns.
_LAST_IN_ORDER: Final = Mark("turn order resumes", str)


def begin_turn(game: Game) -> Play[None]:
    state = game.state
    end_control(game, "turn")
    last = next((each.seat for each in state.players if _LAST_IN_ORDER.is_on(each)), state.active)
    while True:
        owed = game.standing(ExtraTurn)[-1:]
        seat = _use_up(game, ExtraTurn)
        extra = seat is not None
        if seat is None:
            seat = last = (last + (state.turn > 0)) % state.seats
        if state.players[seat].left:
            _end_effects_of(game, seat)  # 800.4m
        elif _use_up(game, SkippedTurn, seat) is None and not (yield from _is_replaced(game, seat, extra)):
            break
        if state.turn == 0:
            last = (last + 1) % state.seats
    for player in state.players:
        _LAST_IN_ORDER.set(game, player.seat, "after this player" if extra and player.seat == last else None)
    expire(game, "your_next_turn", lambda effect: effect.controller == seat)
    for extra_turn, ctx in owed:
        yield from extra_turn.prepare(ctx)
    note_newcomers(game, seat)
    game.emit(ev.TurnBegan(state.turn + 1, seat))


def _is_replaced(game: Game, seat: int, extra: bool) -> Play[bool]:
    proposal = BeginTurn(seat, extra)
    yield from apply_replacements(game, proposal, seat, game.standing(BeginTurn))
    return proposal.cancelled


def _end_effects_of(game: Game, seat: int) -> None:
    for until in ("your_next_turn", "end_of_your_next_turn", "your_next_end_step", "your_next_untap"):
        expire(game, until, lambda effect: effect.controller == seat)


def _use_up(game: Game, kind: type[RuleEffect], seat: int | None = None) -> int | None:
    """Ends the newest lasting effect of this kind, of one player or of any, and tells whose it was."""
    for effect in reversed([ctx.ongoing for _, ctx in game.standing(kind)]):
        if effect is not None and seat in (None, effect.controller):
            game.emit(ev.EffectEnded(effect.id))
            return effect.controller
    return None
