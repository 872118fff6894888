"""508.1c-d: the restrictions and requirements on a whole declaration of attackers, and the best that can be done."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from server.rules.combat.pairs import Pair
from server.rules.core.context import Context
from server.rules.core.model.rule_changes import RuleEffect


class AttackLimit(RuleEffect, frozen=True):
    """No more than `most` creatures can attack the players and permanents that it covers, taken together."""

    most: int

    def covers(self, ctx: Context, target: int) -> bool:
        raise NotImplementedError


class AttackDuty(RuleEffect, frozen=True):
    """One requirement on a player, which any attack obeys."""

    def binds(self, ctx: Context, seat: int) -> bool:
        raise NotImplementedError


class AttackChooser(RuleEffect, frozen=True):
    """Its controller chooses which creatures attack. The active player still chooses what each one attacks."""


class Cap(NamedTuple):
    most: int
    targets: frozenset[int]


class AttackLimits(NamedTuple):
    """`possible` has what each creature can attack, with the requirements that this obeys. `timid` can't go alone."""

    possible: Mapping[int, Mapping[int, int]]
    timid: Collection[int]
    caps: Sequence[Cap]
    duties: int

    def broken_restriction(self, attacks: Sequence[Pair]) -> str | None:
        if len(dict(attacks)) < len(attacks):
            return "A creature can attack only one player or planeswalker."
        if len(attacks) == 1 and attacks[0][0] in self.timid:
            return "That creature can't attack alone (508.1c)."
        for most, targets in self.caps:
            if sum(target in targets for _, target in attacks) > most:
                return f"No more than {most} of those creatures can attack (508.1c)."
        return None

    def obeyed(self, attacks: Sequence[Pair]) -> int:
        return sum(self.possible[attacker][target] for attacker, target in attacks) + self.duties * bool(attacks)

    def best(self, among: Mapping[int, Collection[int]], *, everyone: bool = False) -> tuple[Pair, ...] | None:
        """A legal declaration that obeys the most requirements, with the fewest attackers or else with `everyone`."""
        # Declarations that fill the caps alike, and are alike in having no, one timid or enough attackers, are rivals.
        kept: dict[tuple[tuple[int, ...], int], tuple[Pair, ...]] = {((0,) * len(self.caps), 0): ()}
        for attacker, targets in among.items():
            earlier, kept = kept, {} if everyone else dict(kept)
            for (counts, company), attacks in earlier.items():
                for target in targets:
                    fuller = tuple(n + (target in cap.targets) for n, cap in zip(counts, self.caps, strict=True))
                    if any(count > cap.most for count, cap in zip(fuller, self.caps, strict=True)):
                        continue
                    key = fuller, min(2, company + (1 if attacker in self.timid else 2))
                    longer = (*attacks, (attacker, target))
                    if key not in kept or self._merit(longer) > self._merit(kept[key]):
                        kept[key] = longer
        return max((each for (_, company), each in kept.items() if company != 1), key=self._merit, default=None)

    def _merit(self, attacks: Sequence[Pair]) -> tuple[int, int]:
        return self.obeyed(attacks), -len(attacks)
