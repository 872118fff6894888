"""Marks: public notes on an object or a player, such as a chosen color. They never name a hidden card.

The log has a mark's name as a string, which can therefore never change.
"""

import re
from typing import Generic, TypeVar

from msgspec import convert

from events import vocabulary as ev
from events.state import GameObject, Player
from events.values import Bound, is_player
from server.rules.core.game import Game

K = TypeVar("K")
V = TypeVar("V", bound=Bound)


class Mark(Generic[V]):
    __slots__ = ("_value_type", "name")

    def __init__(self, name: str, value_type: type[V]) -> None:
        self.name, self._value_type = name, value_type

    def is_on(self, holder: GameObject | Player) -> bool:
        return self.name in holder.marks

    def get(self, holder: GameObject | Player) -> V | None:
        value = holder.marks.get(self.name)
        return value if isinstance(value, self._value_type) else None

    def set(self, game: Game, target: int, value: V | None) -> None:
        """None takes it off. Nothing is logged if nothing changes."""
        state = game.state
        if self.get(state.players[target] if is_player(target) else state.objects[target]) != value:
            game.emit(ev.MarkChanged(target, self.name, value, game.cause))

    def note(self, game: Game, target: int, value: V | None) -> None:
        """For the rules' own bookkeeping, which is always logged, and which no spell or ability has caused."""
        game.emit(ev.MarkChanged(target, self.name, value))


class MarkFamily(Generic[K, V]):
    """A mark for each key. The key, or each field of one that is a `NamedTuple`, fills a `{}` of the `template`."""

    def __init__(self, template: str, key_type: type[K], value_type: type[V]) -> None:
        self._template, self._key_type, self._value_type = template, key_type, value_type
        self._pattern = re.compile("(.*?)".join(map(re.escape, template.split("{}"))), re.DOTALL)

    def __getitem__(self, key: K) -> Mark[V]:
        return Mark(self._template.format(*key if isinstance(key, tuple) else (key,)), self._value_type)

    def keys_on(self, holder: GameObject | Player) -> list[K]:
        """In the order of the marks' names."""
        found = (match.groups() for match in map(self._pattern.fullmatch, sorted(holder.marks)) if match)
        return [convert(parts if len(parts) > 1 else parts[0], self._key_type, strict=False) for parts in found]
