"""104.4b: a loop of mandatory actions is a draw. A chain of them that can end is played out.

A run of forced triggers is endless if the board comes round again, or if nothing that can run out is running out.
"""

import hashlib
from typing import Final

from events import vocabulary as ev
from events.state import GameObject, GameState
from events.values import Bindings
from server.rules.actions.losing import end_game
from server.rules.core.game import Game

# A loop that grows, such as one that makes a token each time, never repeats a board. It gets this many rounds to
# bring something to a new low.
MOST_FORCED_ROUNDS: Final = 1000
_FIRST_WATCHED_ROUND: Final = 4
# The least notice that players get of the draw, in rounds.
_NOTICE: Final = 2
_LETHAL_POISON: Final = 10


def watch_for_loop(game: Game) -> None:
    """Called after triggers were put on the stack. A mark at each power of two finds a cycle of any length."""
    state, memory = game.state, game.state.memory
    rounds = memory.forced_triggers
    if rounds < _FIRST_WATCHED_ROUND:
        return
    known = mark, lows, progress, ends = memory.loop_mark, memory.loop_lows, memory.loop_progress, memory.loop_ends
    lows = lows or _reserves(state)
    if rounds - progress >= MOST_FORCED_ROUNDS // 2:
        left = _reserves(state)
        if (lower := {name: min(low, left.get(name, 0)) for name, low in lows.items()}) != lows:
            lows, progress, ends = lower, rounds, 0
    if ends and rounds >= ends:
        draw_by_loop(game)
    if not ends and _has_come_round(state, mark):
        # Once more round the whole cycle, so that each player has every moment of it to act in.
        marked_in = 1 << ((rounds - 1).bit_length() - 1)
        ends = rounds + max(_NOTICE, rounds - marked_in)
    elif not ends and rounds - progress >= MOST_FORCED_ROUNDS - _NOTICE:
        ends = rounds + _NOTICE
    if rounds.bit_count() == 1 or not mark:
        mark = f"{_outline(state)} {_digest(state)}"
    if (mark, lows, progress, ends) != known:
        game.emit(ev.LoopWatched(mark, tuple(lows.items()), progress, ends))


def draw_by_loop(game: Game) -> None:
    end_game(game, (), "a loop of mandatory actions", "104.4b")


def _reserves(state: GameState) -> dict[str, int]:
    """All that can run out. None goes below 0, and only the first that are seen count, so new lows come to an end."""
    left = {"stack": len(state.stack), "exile": len(state.exile)}
    for player in state.players:
        left |= {f"{player.seat} {name} counters": count for name, count in player.counters.items()}
        left |= {
            f"{player.seat} life": player.life,
            f"{player.seat} poison": _LETHAL_POISON - player.counters.get("poison", 0),
            f"{player.seat} library": player.library_size,
            f"{player.seat} hand": player.hand_size,
            f"{player.seat} graveyard": len(player.graveyard),
            f"{player.seat} mana": len(player.mana),
        }
    for each in map(state.objects.__getitem__, state.battlefield):
        # By name, since a permanent that is used up may be one of thousands.
        kind = f"{each.controller} {each.card}"
        amounts = {"": 1, "untapped": not each.tapped, "toughness": (each.traits.toughness or 0) - each.damage}
        for name, amount in (*amounts.items(), *each.counters.items()):
            left[f"{kind} {name}"] = left.get(f"{kind} {name}", 0) + amount
    return {name: amount for name, amount in left.items() if amount > 0}


def _has_come_round(state: GameState, mark: str) -> bool:
    outline, _, digest = mark.partition(" ")
    return outline == _outline(state) and digest == _digest(state) and not _counts_the_turn(state)


def _outline(state: GameState) -> str:
    """Quick to tell, so that a large board which grows is not digested each round."""
    return ",".join(map(str, (len(state.objects), len(state.effects), *(player.life for player in state.players))))


def _counts_the_turn(state: GameState) -> bool:
    """The turn's history grows on a board that stays the same, and a card may be waiting for that."""
    at_work = map(state.objects.__getitem__, (*state.battlefield, *state.stack, *state.command))
    texts = (state.cards[each.definition].faces[each.face].text if each.definition else each.text for each in at_work)
    return any("this turn" in text for text in texts)


def _digest(state: GameState) -> str:
    """The game without its ids, which change each time round."""
    objects = state.objects
    unordered = sorted(_described(state, objects[each]) for each in (*state.battlefield, *state.exile, *state.command))
    stack = [_described(state, objects[each]) for each in state.stack]
    players = [
        (p.life, p.mana, sorted(p.counters.items()), _numbers(p.marks), sorted(objects[each].card for each in p.hand))
        for p in state.players
    ]
    piles = [[objects[each].card for each in pile] for p in state.players for pile in (p.library, p.graveyard)]
    lasting = [(each.card, each.text) for each in (*state.effects.values(), *state.delayed.values())]
    # Chance can break a cycle, so a board that is reached again by luck is not the same.
    board = (unordered, stack, players, piles, lasting, state.memory.random_draws)
    return hashlib.sha256(repr(board).encode()).hexdigest()[:32]


def _described(state: GameState, each: GameObject) -> str:
    host = None if each.attached_to is None else state.find(each.attached_to)
    status = (each.tapped, each.damage, sorted(each.counters.items()), _numbers(each.marks), host and host.card)
    bound = each.link and _numbers(each.link.values)
    return repr((each.zone, each.controller, each.traits, each.text, status, bound))


def _numbers(values: Bindings) -> list[tuple[str, object]]:
    """Ids stand for as many objects."""
    return [(name, len(value) if isinstance(value, tuple) else value) for name, value in sorted(values.items())]
