"""122: putting counters on an object or a player, and taking them off."""

from events import vocabulary as ev
from events.values import is_player
from server.rules.core.ceilings import within
from server.rules.core.context import GREATEST_NUMBER
from server.rules.core.game import Game
from server.rules.core.model.abilities import Continuous
from server.rules.layers.keyword_counters import COUNTER_TIMESTAMP, KEYWORD_COUNTERS


def change_counters(game: Game, target: int, counter: str, change: int, rule: str | None = None) -> None:
    state = game.state
    had = (state.players[target] if is_player(target) else state.objects[target]).counters.get(counter, 0)
    total = max(0, had + change)
    if total > max(had, GREATEST_NUMBER):
        seat = target if is_player(target) else state.objects[target].controller
        total = within(game, seat, "counters", total, max(had, GREATEST_NUMBER))
    if total != had:
        game.emit(ev.CountersChanged(target, counter, total - had, total, game.cause, rule))
    # 613.7c: the counter's timestamp matters only against an older effect that removes abilities.
    is_new_keyword = total > had and counter in KEYWORD_COUNTERS
    if is_new_keyword and any(ability.removes_abilities for ability, _ in game.standing(Continuous)):
        COUNTER_TIMESTAMP[counter].set(game, target, game.next_id)
