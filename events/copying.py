"""Deep copies of structs, worked out from their fields' types. What is frozen is shared."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import repeat
from operator import attrgetter
from types import UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

from msgspec import Struct

T = TypeVar("T")
# It copies many values at once, so that the loop over a game's objects runs in C.
_Copier = Callable[[Iterable[Any]], Iterable[Any]]


def copied(value: T, kind: object) -> T:
    copy = _copier(kind)
    (twin,) = copy([value]) if copy else (value,)
    return twin


@cache
def _copier(kind: Any) -> _Copier | None:
    """None where a value of that type can be shared."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (list, set, dict):
        items = _copier(parts[-1])
        if items is None:
            return partial(map, origin.copy)
        if origin is dict:
            return lambda dicts: (dict(zip(each, items(each.values()), strict=True)) for each in dicts)
        return lambda groups: (origin(items(each)) for each in groups)
    if origin is tuple:
        assert not any(_copier(part) for part in parts if part is not ...), f"{kind} has a part that can change"
    elif origin in (Union, UnionType) and any(map(_copier, parts)):
        (present,) = (part for part in parts if _copier(part))
        return lambda values: (None if each is None else copied(each, present) for each in values)
    elif isinstance(kind, type) and issubclass(kind, Struct) and not kind.__struct_config__.frozen:
        return _struct_copier(kind)
    return None


def _struct_copier(kind: Any) -> _Copier:
    hints = get_type_hints(kind)
    fields = [(name, attrgetter(name), found) for name in kind.__struct_fields__ if (found := _copier(hints[name]))]

    def copy(originals: Iterable[Any]) -> list[Any]:
        twins = list(map(kind.__copy__, originals))
        for name, read, copy_field in fields:
            deque(map(setattr, twins, repeat(name), copy_field(map(read, twins))), 0)
        return twins

    return copy
