"""The limits on whatever can multiply. They are part of the rules, so that a game plays the same on every server.

Each is checked before anything is made. What would pass it does not happen, and the game says so and goes on.
"""

from collections.abc import Callable
from itertools import takewhile
from typing import Final, Literal

from events import vocabulary as ev
from events.state import GameObject
from server.rules.core.context import GREATEST_NUMBER
from server.rules.core.game import Game

# Mana, in parts that each have one source.
Shares = tuple[tuple[GameObject | None, str], ...]

MOST_SEATS: Final = 6
# Each is for one player, so that nobody can use up another's.
MOST_TOKENS: Final = 2000
# A card may ask for millions. Proposing one too many is enough for the limit to be noticed.
MOST_PROPOSED: Final = MOST_TOKENS + 1
MOST_TRIGGERS: Final = 2000
MOST_MANA_AT_ONCE: Final = 10_000

What = Literal["tokens", "life", "damage", "counters"]


def room_for_tokens(game: Game, seat: int, wanted: int) -> int:
    """How many of these tokens, or copies of spells, the player gets."""
    objects = game.state.objects
    if len(objects) + wanted <= MOST_TOKENS:
        return wanted
    held = sum(each.owner == seat and each.kind in ("token", "copy") for each in objects.values())
    return within(game, seat, "tokens", held + wanted, max(held, MOST_TOKENS)) - held


def room_for_a_trigger(game: Game, seat: int) -> bool:
    """What counts is a player's abilities that are on the stack or wait for it."""
    state = game.state
    if len(state.triggered) + len(state.stack) < MOST_TRIGGERS:
        return True

    def count() -> int:
        stacked = (each for each in game.in_zone(state.stack) if each.kind == "ability")
        return sum(each.controller == seat for group in (stacked, state.triggered.values()) for each in group)

    if _remembered(game, seat, count) < MOST_TRIGGERS:
        return True
    _tell(game, ev.LimitReached(seat, "triggers", MOST_TRIGGERS))
    return False


def add_to_pool(game: Game, seat: int, mana: str, source: int | None, *, bonus: Shares = ()) -> None:
    """106.3: the `bonus` of triggered mana abilities comes with it, but from other sources."""
    if game.has_left(seat):
        return
    total = mana + "".join(sorted("".join(more for _, more in bonus))) if bonus else mana
    if len(total) >= MOST_MANA_AT_ONCE:
        _tell(game, ev.LimitReached(seat, "mana", MOST_MANA_AT_ONCE))
    snow = artifact = treasure = ""
    for maker, made in ((None if source is None else game.state.find(source), mana), *bonus):
        if maker is not None:
            traits = game.traits(maker)
            snow += made * ("Snow" in traits.supertypes)
            artifact += made * ("Artifact" in traits.types)
            treasure += made * ("Treasure" in traits.subtypes)
    game.emit(ev.ManaAdded(seat, total, source, snow, artifact, treasure))


def within(game: Game, seat: int, what: What, number: int, limit: int = GREATEST_NUMBER) -> int:
    """The number, or the nearest that is no further from zero than the limit."""
    if -limit <= number <= limit:
        return number
    _tell(game, ev.LimitReached(seat, what, limit))
    return limit if number > 0 else -limit


def _remembered(game: Game, seat: int, count: Callable[[], int]) -> int:
    """A crowd that sees a crowd enter asks millions of times."""
    memo, key = game.caches.memo, ("triggers held", seat)
    if key not in memo:
        memo[key] = count()
    return int(memo[key])


def _tell(game: Game, news: ev.LimitReached) -> None:
    if news not in takewhile(lambda each: type(each) is ev.LimitReached, reversed(game.emitted)):
        game.emit(news)
