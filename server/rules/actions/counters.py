"""122: putting counters on an object or a player, and taking them off."""

from msgspec.structs import replace

from events import vocabulary as ev
from events.projections.status import putter_of
from events.values import is_player
from server.rules.core.ceilings import within
from server.rules.core.context import GREATEST_NUMBER, Context
from server.rules.core.game import Game
from server.rules.core.model.abilities import Continuous, Replacement
from server.rules.core.proposals import Move, PutCounters
from server.rules.core.questions import Play
from server.rules.effects.replacement import apply_replacements, is_prohibited
from server.rules.layers.copiable import as_it_would_enter
from server.rules.layers.keyword_counters import COUNTER_TIMESTAMP, KEYWORD_COUNTERS


def put_counters(ctx: Context, target: int, counter: str, count: int, *, by_effect: bool = True) -> Play[None]:
    """For a spell or ability: as its effect, or else as its cost."""
    return place_counters(ctx.game, PutCounters(target, counter, count, ctx.controller, by_effect))


def place_counters(game: Game, proposal: PutCounters, rule: str | None = None) -> Play[None]:
    if proposal.amount <= 0 or proposal.went_with_a_player(game.state):
        return
    target = proposal.target
    if standing := game.standing(PutCounters):
        chooser = target if is_player(target) else game.state.objects[target].controller
        yield from apply_replacements(game, proposal, chooser, standing)
    if not proposal.cancelled:
        _change(game, target, proposal.counter, proposal.amount, rule, proposal.by)


def log_counters(game: Game, event: ev.CountersChanged, by: int | None) -> None:
    """The event names the player who put them only where the rest of it would point to another."""
    unexpected = by is not None and not is_player(event.target) and putter_of(game.state, event) != by
    game.emit(replace(event, by=by) if unexpected else event)


def can_get_counters(ctx: Context, target: int, counter: str) -> bool:
    return not is_prohibited(ctx.game, PutCounters(target, counter, 1, ctx.controller))


def remove_counters(game: Game, target: int, counter: str, count: int, rule: str | None = None) -> None:
    _change(game, target, counter, -max(0, count), rule)


def replace_entering_counters(game: Game, move: Move) -> Play[None]:
    """122.6: the counters that a permanent enters with are put on it, by its controller."""
    seat, parts = move.new_controller, game.face(as_it_would_enter(game, move)).characteristics.parts
    own = (each for each in parts if isinstance(each, Replacement) and each.is_about_itself)
    candidates = [*((each, Context(game, move.subject, seat)) for each in own), *game.standing(PutCounters)]
    for counter, count in list(move.counters.items()) if candidates else ():
        if count > 0:
            proposal = PutCounters(seat, counter, count, seat, entering=move)
            yield from apply_replacements(game, proposal, seat, candidates)
            move.counters[counter] = 0 if proposal.cancelled else within(game, seat, "counters", proposal.amount)


def _change(game: Game, target: int, counter: str, change: int, rule: str | None, by: int | None = None) -> None:
    state = game.state
    had = (state.players[target] if is_player(target) else state.objects[target]).counters.get(counter, 0)
    total = max(0, had + change)
    if total > max(had, GREATEST_NUMBER):
        seat = target if is_player(target) else state.objects[target].controller
        total = within(game, seat, "counters", total, max(had, GREATEST_NUMBER))
    if total != had:
        log_counters(game, ev.CountersChanged(target, counter, total - had, total, game.cause, rule), by)
    # 613.7c: the counter's timestamp matters only against an older effect that removes abilities.
    is_new_keyword = total > had and counter in KEYWORD_COUNTERS
    if is_new_keyword and any(ability.removes_abilities for ability, _ in game.standing(Continuous)):
        COUNTER_TIMESTAMP[counter].set(game, target, game.next_id)
