"""509.1b-c: the restrictions and requirements on a whole declaration of blockers, and the best that can be done."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from events.values import Block


class Attacker(NamedTuple):
    """It is blocked by none, or by `least` to `most`. Any block of it obeys `wanted` requirements."""

    name: str
    least: int
    most: int | None
    wanted: int

    @property
    def telling(self) -> int:
        """The number of blockers beyond which more make no difference."""
        return self.most or (self.least if self.least > 1 or self.wanted else 0)


class Blocker(NamedTuple):
    """It can block `capacity` attackers, and if `timid` not alone. Any block by it obeys `wanted` requirements."""

    name: str
    capacity: int
    timid: bool
    wanted: int


class _Partial(NamedTuple):
    """A declaration so far. `company` is 0 with no blocker, 1 with just a timid one, and otherwise 2."""

    obeyed: int
    blocks: tuple[Block, ...]
    counts: tuple[int, ...]
    company: int
    used: int = 0
    # How many creatures block, where that is limited.
    size: int = 0


class BlockLimits(NamedTuple):
    """`pairs` has what can block each attacker, with the number of requirements that ask for just that block.

    No more than `most` creatures can block.
    """

    attackers: dict[int, Attacker]
    blockers: dict[int, Blocker]
    pairs: dict[int, dict[int, int]]
    most: int | None = None

    def broken_restriction(self, blocks: Sequence[Block]) -> str | None:
        loads = Counter(block.blocker for block in blocks)
        if self.most is not None and len(loads) > self.most:
            return f"No more than {self.most} of those creatures can block (509.1b)."
        for each, load in loads.items():
            blocker = self.blockers[each]
            if load > blocker.capacity:
                many = "one attacker" if blocker.capacity == 1 else f"{blocker.capacity} attackers"
                return f"{blocker.name} can block only {many}."
            if blocker.timid and len(loads) == 1:
                return f"{blocker.name} can't block alone (509.1b)."
        for each, count in Counter(block.attacker for block in blocks).items():
            attacker = self.attackers[each]
            if count < attacker.least:
                return f"{attacker.name} can be blocked only by {attacker.least} or more creatures (509.1b)."
            if attacker.most is not None and count > attacker.most:
                return f"{attacker.name} can't be blocked by that many creatures (509.1b)."
        return None

    def obeyed(self, blocks: Sequence[Block]) -> int:
        return (
            sum(self.pairs[block.attacker][block.blocker] for block in blocks)
            + sum(self.blockers[each].wanted for each in {block.blocker for block in blocks})
            + sum(self.attackers[each].wanted for each in {block.attacker for block in blocks})
        )

    def best(self) -> tuple[Block, ...]:
        """A legal declaration that obeys the most requirements, with the fewest blocks."""
        keen = {each for each, blocker in self.blockers.items() if blocker.wanted}
        timid = {each for each, blocker in self.blockers.items() if blocker.timid}
        attackers = [
            each
            for each, able in self.pairs.items()
            if able and (self.attackers[each].wanted or any(able.values()) or not keen.isdisjoint(able))
        ]
        if not attackers:
            return ()
        # A block that nothing asks for may still be needed to make another one legal.
        if any(self.obeyed([Block(b, a)]) for a in attackers for b in timid.intersection(self.pairs[a])):
            attackers = list(self.attackers)
        kinds: dict[Hashable, int] = {}
        kind_of = [kinds.setdefault(self._profile(each), len(kinds)) for each in attackers]
        partials = [_Partial(0, (), (0,) * len(attackers), 0)]
        for blocker in self.blockers:
            for place, attacker in enumerate(attackers):
                if blocker in self.pairs.get(attacker, ()):
                    block = Block(blocker, attacker)
                    longer = [new for old in partials if (new := self._extended(old, block, place))]
                    partials = _best_of(
                        [*partials, *longer], lambda each: (each.counts, each.company, each.used, each.size)
                    )
            # Attackers that are alike can stand in for one another, which keeps the search small.
            partials = _best_of(
                (each._replace(used=0) for each in partials),
                lambda each: (tuple(sorted(zip(kind_of, each.counts, strict=True))), each.company, each.size),
            )
        return max((each for each in partials if self.broken_restriction(each.blocks) is None), key=_merit).blocks

    def _profile(self, attacker: int) -> Hashable:
        return self.attackers[attacker][1:], tuple(map(self.pairs.get(attacker, {}).get, self.blockers))

    def _extended(self, old: _Partial, block: Block, place: int) -> _Partial | None:
        attacker, blocker, count = self.attackers[block.attacker], self.blockers[block.blocker], old.counts[place]
        if old.used == blocker.capacity or count == attacker.most or (not old.used and old.size == self.most):
            return None
        obeyed = self.pairs[block.attacker][block.blocker]
        obeyed += (0 if old.used else blocker.wanted) + (0 if count else attacker.wanted)
        counts = (*old.counts[:place], min(count + 1, attacker.telling), *old.counts[place + 1 :])
        company = old.company if old.used else min(2, old.company + (1 if blocker.timid else 2))
        size = old.size + (self.most is not None and not old.used)
        return _Partial(old.obeyed + obeyed, (*old.blocks, block), counts, company, old.used + 1, size)


def _merit(partial: _Partial) -> tuple[int, int]:
    return partial.obeyed, -len(partial.blocks)


def _best_of(partials: Iterable[_Partial], outlook: Callable[[_Partial], Hashable]) -> list[_Partial]:
    kept: dict[Hashable, _Partial] = {}
    for each in partials:
        key = outlook(each)
        if key not in kept or _merit(each) > _merit(kept[key]):
            kept[key] = each
    return list(kept.values())
