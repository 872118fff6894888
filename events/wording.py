"""Which fields of the log only put into words what others say. A release may change their values at will."""

from collections.abc import Mapping
from functools import cache
from typing import Final

from msgspec import Struct

from events import vocabulary as ev
from events.values import Traits

# Their `reason` is a sentence, and their `rule` says the same.
_EXPLAINED: Final = (
    *(ev.CastPrevented, ev.DelayedTriggerExpired, ev.ReboundSkipped, ev.ResolutionFailed, ev.TriggerDropped),
    *(ev.PlayerLost, ev.GameEnded),
)


@cache
def wording_of(kind: type[Struct]) -> frozenset[str]:
    if kind is Traits:
        return frozenset({"gained", "restrictions"})
    return frozenset({"text", "reason"} if kind in _EXPLAINED else {"text", "rule"})


def unworded(value: object, renamed: Mapping[str, str] = {}) -> object:
    """Equal for two values that differ only in their wording, or by keys that have been `renamed`."""
    if isinstance(value, Struct):
        names = [name for name in value.__struct_fields__ if name not in wording_of(type(value))]
        return type(value).__name__, [unworded(getattr(value, name), renamed) for name in names]
    if isinstance(value, tuple | list):
        return [unworded(each, renamed) for each in value]
    if isinstance(value, dict):
        return {name: unworded(each, renamed) for name, each in value.items()}
    return renamed.get(value, value) if isinstance(value, str) else value
