"""115.7: changing targets."""

from collections.abc import Sequence
from itertools import combinations

from server.rules.core.context import Context
from server.rules.core.model.abilities import Resolving
from server.rules.core.model.parts import Target
from server.rules.core.questions import Play
from server.rules.stack.targeting import Groups, ask_targets, legal_targets

# Each use of the word "target", with what it has now.
Slots = Sequence[tuple[Target, tuple[int, ...]]]


def choose_new_targets(ctx: Context, ability: Resolving, seat: int) -> Play[Groups]:
    """115.7d: any target may stay as it is, even an illegal one, and the number of targets does not change.

    `seat` chooses, but what is legal is judged for the spell's controller (109.5).
    """
    slots = list(zip(ability.targets(ctx.choices.modes), ctx.choices.targets, strict=False))
    groups: Groups = ()
    for place, (target, old) in enumerate(slots):
        groups += ((yield from _choose_again(ctx, ability, seat, slots[place:], sum(groups, ()))) if old else (),)
        ctx.targets[target] = groups[-1]
    return groups


def _new_or_old(ctx: Context, target: Target, old: tuple[int, ...], earlier: Sequence[int]) -> list[int]:
    """115.7e: not even an old target can stay where it must differ from one that is now chosen earlier."""
    among = dict.fromkeys((*old, *legal_targets(ctx, target)))
    return [each for each in among if not (target.differs_from_earlier and each in earlier)]


def _can_finish(ctx: Context, slots: Slots, earlier: tuple[int, ...]) -> bool:
    if not any(target.differs_from_earlier for target, _ in slots):
        return True
    (target, old), *rest = slots
    groups = combinations(_new_or_old(ctx, target, old, earlier), len(old))
    return any(_can_finish(ctx, rest, (*earlier, *group)) for group in groups)


def _choose_again(
    ctx: Context, ability: Resolving, seat: int, slots: Slots, earlier: tuple[int, ...]
) -> Play[tuple[int, ...]]:
    (target, old), *rest = slots
    legal, among = legal_targets(ctx, target), _new_or_old(ctx, target, old, earlier)
    if len(old) == 1:
        among = [each for each in among if _can_finish(ctx, rest, (*earlier, each))]

    def check(picked: list[int]) -> str | None:
        if not all(new == was or new in legal for new, was in zip(picked, old, strict=True)):
            return "A target that is no longer legal can only stay where it was."
        return None if _can_finish(ctx, rest, (*earlier, *picked)) else "That leaves too few other targets."

    spare = (each for each in among if each not in old)
    default = [each if each in among else next(spare) for each in old]
    ask = ask_targets(ctx, ability, target, among, seat)
    return tuple((yield from ask.pick(len(old), len(old), default, check, always=True)))
