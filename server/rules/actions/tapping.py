"""Tapping, counters and life."""

from collections.abc import Sequence

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bound, is_player
from server.rules.core.game import Game
from server.rules.core.model.abilities import Continuous
from server.rules.core.proposals import GainLife
from server.rules.core.questions import Play
from server.rules.effects.durations import note_lapse
from server.rules.effects.replacement import apply_replacements
from server.rules.layers.keyword_counters import KEYWORD_COUNTERS, timestamp_mark


def tap(game: Game, permanents: Sequence[GameObject]) -> None:
    if ids := tuple(each.id for each in permanents if not each.tapped):
        game.emit(ev.Tapped(ids, game.cause))


def untap(game: Game, permanents: Sequence[GameObject]) -> None:
    tapped = [each for each in permanents if each.tapped]
    freed = [each for each in tapped if "stun" not in each.counters]
    for each in tapped:
        if "stun" in each.counters:
            change_counters(game, each.id, "stun", -1, "122.1d")
    if freed:
        game.emit(ev.Untapped(tuple(each.id for each in freed), game.cause))
        for each in freed if game.state.stack else ():
            note_lapse(game, each)


def can_pay_tap(game: Game, permanent: GameObject) -> bool:
    """302.6."""
    if permanent.tapped or permanent.zone != "battlefield":
        return False
    if not permanent.summoning_sick:
        return True
    traits = game.traits(permanent)
    return "Creature" not in traits.types or "haste" in traits.keywords


def change_counters(game: Game, target: int, counter: str, change: int, rule: str | None = None) -> None:
    state = game.state
    had = (state.players[target] if is_player(target) else state.objects[target]).counters.get(counter, 0)
    total = max(0, had + change)
    if total != had:
        game.emit(ev.CountersChanged(target, counter, total - had, total, game.cause, rule))
    # 613.7c: the counter's timestamp matters only against an older effect that removes abilities.
    is_new_keyword = total > had and counter in KEYWORD_COUNTERS
    if is_new_keyword and any(ability.removes_abilities for ability, _ in game.standing(Continuous)):
        set_mark(game, target, timestamp_mark(counter), game.next_id)


def lose_life(game: Game, seat: int, amount: int, reason: str = "effect") -> None:
    if amount > 0:
        game.emit(ev.LifeChanged(seat, -amount, game.state.players[seat].life - amount, reason, game.cause))


def gain_life(game: Game, seat: int, amount: int, reason: str = "effect") -> Play[None]:
    player = game.state.players[seat]
    if amount <= 0 or player.left:
        return
    proposal = GainLife(seat, amount)
    yield from apply_replacements(game, proposal, seat, game.standing(GainLife))
    if not proposal.cancelled:
        game.emit(ev.LifeChanged(seat, proposal.amount, player.life + proposal.amount, reason, game.cause))


def set_mark(game: Game, target: int, mark: str, value: Bound | None) -> None:
    """Marks are public, so they never name a hidden card. None takes one off."""
    state = game.state
    if (state.players[target] if is_player(target) else state.objects[target]).marks.get(mark) != value:
        game.emit(ev.MarkChanged(target, mark, value, game.cause))
