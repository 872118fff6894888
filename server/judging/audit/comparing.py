"""Whether a recorded event and one of the rerun tell of the same thing, whatever their words, keys and ids."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cache
from typing import Any, Final, cast

from msgspec import Struct
from msgspec.structs import fields, replace

from events import vocabulary as ev
from events.changes import Change, as_pick, change_of
from events.choices import amounts_of, pair_id, pair_of, with_amounts
from events.values import FIRST_OBJECT_ID, Decision, Option
from events.wording import wording_of
from server.rules.versions import stored_name

# Fields of these names hold the ids of objects, effects or players.
_IDS: Final = frozenset(
    """attacker blocker bottom cause id keeper new_object object objects original part_of previous source target targets
    top""".split()
)
# The rerun keeps its own keys and timestamps. It takes the outcomes of chance from the record.
_BOOKKEEPING: Final = frozenset(
    "among copy_exceptions definition exceptions first_id link order result timestamp".split()
)


class Comparer:
    """Ids below `first_new` are the same on both sides. Later ones are paired as they first appear."""

    def __init__(self, first_new: int = FIRST_OBJECT_ID) -> None:
        self._first_new = first_new
        self._own: dict[int, int] = {}
        self._taken: set[int] = set()

    def copy(self) -> "Comparer":
        twin = Comparer(self._first_new)
        twin._own, twin._taken = dict(self._own), set(self._taken)
        return twin

    @property
    def pairs(self) -> int:
        return len(self._own)

    def keep_first(self, pairs: int) -> None:
        while len(self._own) > pairs:
            self._taken.remove(self._own.popitem()[1])

    def own_id(self, recorded: int) -> int | None:
        return recorded if recorded < self._first_new else self._own.get(recorded)

    def same(self, recorded: Any, own: Any, stored: dict[str, set[str]]) -> bool:
        """`stored` are the fields that the record's version had."""
        if isinstance(recorded, tuple) and isinstance(own, tuple):
            return len(recorded) == len(own) and all(
                self.same(a, b, stored) for a, b in zip(recorded, own, strict=True)
            )
        if not isinstance(recorded, Struct) or type(own) is not type(recorded):
            return bool(recorded == own)
        if isinstance(recorded, Decision) and isinstance(own, Decision):
            return self._same_decision(recorded, own)
        if isinstance(recorded, ev.ManaSpent) and isinstance(own, ev.ManaSpent):
            return (recorded.seat, sorted(recorded.mana)) == (own.seat, sorted(own.mana))
        if isinstance(own, ev.DeckRegistered) and not self._pair_decks(cast(ev.DeckRegistered, recorded), own):
            return False
        for name, default in _facts_of(type(recorded)):
            theirs, ours = getattr(recorded, name), getattr(own, name)
            agree = self._same_ids(theirs, ours) if name in _IDS else self.same(theirs, ours, stored)
            if not agree and (theirs != default or name in stored.get(stored_name(type(recorded)), ())):
                return False
        return True

    def translate(self, recorded: Decision, choice: tuple[str, ...], own: Decision) -> tuple[str, ...] | None:
        """The same picks among the rerun's options, if it has them. Options that are alike go by their order."""
        if own.kind == "card_name":
            return choice
        if own.kind in ("by_hand", "announce") and choice and all(each.id != choice[0] for each in recorded.options):
            return (as_pick(self._own_change(change_of(choice[0]))),)
        if own.pairings:
            pairs = [tuple(map(self.own_id, pair_of(each) or ())) for each in choice]
            picks = tuple(pair_id(*cast(tuple[int, int], each)) for each in pairs if each and None not in each)
            return picks if len(picks) == len(choice) else None
        theirs = dict(zip((option.id for option in recorded.options), _numbered(self._meanings(recorded)), strict=True))
        ours = dict(zip(_numbered(map(_meaning, own.options)), (option.id for option in own.options), strict=True))
        shares = [amounts_of([each]).popitem() if recorded.repeat else (each, 1) for each in choice]
        if not all(theirs.get(each) in ours for each, _ in shares):
            return None
        return tuple(pick for each, amount in shares for pick in with_amounts({ours[theirs[each]]: amount}))

    def with_own_ids(self, recorded: ev.Event) -> ev.Event:
        """An input as the rerun needs it."""
        if isinstance(recorded, ev.CorrectionMade | ev.ChangeProposed) and recorded.change is not None:
            return replace(recorded, change=self._own_change(recorded.change))
        return recorded

    def _own_change(self, change: Change) -> Change:
        def own(recorded: int) -> int:
            return -1 if (found := self.own_id(recorded)) is None else found

        target, source = (each and own(each) for each in (change.target, change.source))
        return replace(change, objects=tuple(map(own, change.objects)), target=target, source=source)

    def _same_decision(self, recorded: Decision, own: Decision) -> bool:
        """The choice that it gives, and not how it advises."""
        bounds = [(each.seat, each.kind, each.min, each.max, each.repeat) for each in (recorded, own)]
        if bounds[0] != bounds[1]:
            return False
        if recorded.pairings or own.pairings:
            return _partners(recorded, self.own_id) == _partners(own, lambda each: each)
        return Counter(self._meanings(recorded)) == Counter(map(_meaning, own.options))

    def _meanings(self, recorded: Decision) -> list[Hashable]:
        return [
            (each.action, tuple(map(self.own_id, each.objects)), each.card, each.value) for each in recorded.options
        ]

    def _pair_decks(self, recorded: ev.DeckRegistered, own: ev.DeckRegistered) -> bool:
        if recorded.first_id is None or own.first_id is None:
            return False
        return all(self._same_ids(recorded.first_id + place, own.first_id + place) for place in range(own.size))

    def _same_ids(self, recorded: Any, own: Any) -> bool:
        if isinstance(recorded, tuple) and isinstance(own, tuple):
            return len(recorded) == len(own) and all(map(self._same_ids, recorded, own))
        if type(recorded) is not int or type(own) is not int or min(recorded, own) < self._first_new:
            return bool(recorded == own)
        if recorded not in self._own and own not in self._taken:
            self._own[recorded] = own
            self._taken.add(own)
        return self._own.get(recorded) == own


def ids_in(value: object, *, is_id: bool = False) -> Iterator[int]:
    """Every id that an event or a value holds."""
    if isinstance(value, Struct):
        for name, _ in _facts_of(type(value)):
            yield from ids_in(
                getattr(value, name), is_id=name in _IDS and (name != "id" or not isinstance(value, Decision))
            )
    elif isinstance(value, tuple):
        for each in value:
            yield from ids_in(each, is_id=is_id)
    elif is_id and type(value) is int:
        yield value


@cache
def _facts_of(kind: type[Struct]) -> list[tuple[str, object]]:
    ignored = _BOOKKEEPING | wording_of(kind)
    return [(each.name, each.default) for each in fields(kind) if each.name not in ignored]


def _partners(decision: Decision, own_id: Callable[[int], int | None]) -> dict[frozenset[int | None], set[int | None]]:
    """The creatures of each set of partners, whether the pairs are listed one by one or not."""
    listed: dict[tuple[int, ...], list[int]] = {}
    for option in decision.options:
        listed.setdefault(option.objects[:1], []).extend(option.objects[1:])
    found: dict[frozenset[int | None], set[int | None]] = {}
    for firsts, seconds in [(each.firsts, each.seconds) for each in decision.pairings] or listed.items():
        found.setdefault(frozenset(map(own_id, seconds)), set()).update(map(own_id, firsts))
    return found


def _meaning(option: Option) -> Hashable:
    return option.action, option.objects, option.card, option.value


def _numbered(meanings: Iterable[Hashable]) -> Iterator[tuple[Hashable, int]]:
    seen: Counter[Hashable] = Counter()
    for meaning in meanings:
        seen[meaning] += 1
        yield meaning, seen[meaning]
