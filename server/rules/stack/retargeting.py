"""115.7: changing targets."""

from collections.abc import Iterator
from itertools import combinations

from server.rules.core.context import Context
from server.rules.core.model.abilities import Resolving
from server.rules.core.questions import Play
from server.rules.stack.targeting import Groups, ask_targets, legal_targets, narrows


def choose_new_targets(ctx: Context, ability: Resolving, seat: int) -> Play[Groups]:
    """115.7d: any target may stay as it is, even an illegal one, and the number of targets does not change.

    `seat` chooses, but what is legal is judged for the spell's controller (109.5).
    """
    change, groups = _Change(ctx, ability), tuple[tuple[int, ...], ...]()
    for old in change.old:
        groups += ((yield from change.choose_next(seat, groups)) if old else (),)
    ctx.targets.update(zip(change.targets, groups, strict=False))
    return groups


class _Change:
    """Its methods are about the use of the word "target" that follows the `groups` which have been chosen anew."""

    def __init__(self, ctx: Context, ability: Resolving) -> None:
        self._ctx, self._ability = ctx, ability
        self.targets = ability.targets(ctx.choices.modes)
        self.old = ctx.choices.targets[: len(self.targets)]
        self._illegal = [set(old).difference(self.legal(self.old[:place])) for place, old in enumerate(self.old)]

    def legal(self, groups: Groups) -> list[int]:
        self._ctx.targets.update(zip(self.targets, groups, strict=False))
        return legal_targets(self._ctx, self.targets[len(groups)])

    def choices(self, groups: Groups) -> list[int]:
        """115.7d-e: an old target cannot stay if the new ones would make it illegal, or it must differ from them."""
        place, legal = len(groups), self.legal(groups)
        stays = (each for each in self.old[place] if each in legal or each in self._illegal[place])
        earlier = sum(groups, ()) if self.targets[place].differs_from_earlier else ()
        return [each for each in dict.fromkeys((*stays, *legal)) if each not in earlier]

    def _can_finish(self, groups: Groups) -> bool:
        place, targets = len(groups), self.targets
        if not any(narrows(target, targets[max(place, number + 1) :]) for number, target in enumerate(targets)):
            return True
        ways = combinations(self.choices(groups), len(self.old[place]))
        return any(self._can_finish((*groups, group)) for group in ways)

    def choose_next(self, seat: int, groups: Groups) -> Play[tuple[int, ...]]:
        old, legal, among = self.old[len(groups)], self.legal(groups), self.choices(groups)
        if len(old) == 1:
            among = [each for each in among if self._can_finish((*groups, (each,)))]

        def check(picked: list[int]) -> str | None:
            if not all(new == was or new in legal for new, was in zip(picked, old, strict=True)):
                return "A target that is no longer legal can only stay where it was."
            if tuple(picked) != old and (reason := self.targets[len(groups)].objection(self._ctx, picked)):
                return reason
            return None if self._can_finish((*groups, tuple(picked))) else "That leaves too few other targets."

        spare = (each for each in among if each not in old)
        default = [each if each in among else next(spare) for each in old]
        ask = ask_targets(self._ctx, self._ability, self.targets[len(groups)], among, seat)
        return tuple((yield from ask.pick(len(old), len(old), default, check, always=True)))


def single_changes(ctx: Context, ability: Resolving) -> Iterator[tuple[int, int, Groups]]:
    """115.7a-b: each way to change one target to another legal one, as the old, the new, and all the targets then."""
    change = _Change(ctx, ability)
    for place, group in enumerate(change.old):
        for new in change.legal(change.old[:place]):
            for was in () if new in group else group:
                changed = tuple(new if each == was else each for each in group)
                groups = (*change.old[:place], changed, *change.old[place + 1 :])
                if all(set(each) <= set(change.choices(groups[:at])) for at, each in enumerate(groups)):
                    yield was, new, groups
