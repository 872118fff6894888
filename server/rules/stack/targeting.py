"""115: choosing targets, what keeps an object from being one, and checking them again (608.2b)."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Final, NamedTuple

from events.state import GameObject
from events.values import is_player
from server.rules.actions.attaching import is_protected_from
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.game import PROPOSED
from server.rules.core.model.abilities import Ability, Resolving
from server.rules.core.model.parts import Effect, Intent, Target
from server.rules.core.model.rule_changes import TargetRestriction
from server.rules.core.model.words import Words
from server.rules.core.questions import Play

Groups = tuple[tuple[int, ...], ...]
# How many more than it needs a search for targets looks at.
_SPARE: Final = 2
HEXPROOF_IGNORED: Final = "can be targeted as though it didn't have hexproof"


class Demand(NamedTuple):
    """What all the targets together must satisfy, such as that the spell can then be paid for.

    `objection` gives the reason why they do not. The lower its `rank`, the more a target helps.
    """

    objection: Callable[[Groups], str | None]
    rank: Callable[[int], int]


# The opponent who chose a target among their own permanents.
TARGET_CHOOSER: Final = "target chooser"


def legal_targets(ctx: Context, target: Target) -> list[int]:
    return [each for each in target.candidates(ctx) if each != ctx.itself and _can_be_targeted(ctx, each)]


def _can_be_targeted(ctx: Context, entity: int) -> bool:
    game = ctx.game
    if not is_player(entity) and (each := game.state.objects[entity]).zone == "battlefield":
        return not is_untargetable(each, ctx)
    return not any(rule.forbids(owner, entity, ctx) for rule, owner in game.standing(TargetRestriction))


def is_untargetable(permanent: GameObject, by: Context) -> bool:
    traits = by.game.traits(permanent)
    if not (traits.keywords or traits.rules):
        return False
    hexproof = "hexproof" in traits.keywords and HEXPROOF_IGNORED not in traits.restrictions
    return (
        "shroud" in traits.keywords
        or (hexproof and permanent.controller != by.controller)
        or any(held.rule.forbids_targeting(held, by) for held in traits.rules)
        or is_protected_from(by.game, permanent, by.source)
    )


def is_a_spell(by: Context) -> bool:
    """Whether what targets is a spell, and not an ability, which may be that of a spell."""
    return by.source.id in (PROPOSED, by.itself) and by.source.zone == "stack" and by.source.kind != "ability"


def has_targets(ctx: Context, targets: Sequence[Target], earlier: tuple[int, ...] = ()) -> bool:
    """Whether enough legal targets exist, given those already chosen."""
    if not targets:
        return True
    first, rest = targets[0], targets[1:]
    least, _ = first.bounds(ctx)
    if least == 0:
        return _leaves_enough(ctx, first, (), rest, earlier)
    if least == 1 and not rest and not first.differs_from_earlier:
        return any(each != ctx.itself and _can_be_targeted(ctx, each) for each in first.scan(ctx))
    legal = _available(ctx, first, earlier)
    if least > 1:
        legal = first.largest_group(ctx, legal)
    if len(legal) < least:
        return False
    if least == 1 and narrows(first, rest):
        return any(_leaves_enough(ctx, first, (each,), rest, earlier) for each in legal)
    return _leaves_enough(ctx, first, tuple(legal[:least]), rest, earlier)


def narrows(target: Target, later: Sequence[Target]) -> bool:
    """Whether a later target must be another one, or is described by this one: "creature that player controls"."""
    return any(each.differs_from_earlier or target in each.walk() for each in later)


def _leaves_enough(
    ctx: Context, target: Target, group: tuple[int, ...], later: Sequence[Target], earlier: tuple[int, ...]
) -> bool:
    ctx.targets[target] = group
    return has_targets(ctx, later, (*earlier, *group))


def _available(ctx: Context, target: Target, earlier: Sequence[int]) -> list[int]:
    legal = legal_targets(ctx, target)
    return [each for each in legal if each not in earlier] if target.differs_from_earlier else legal


def completions(
    ctx: Context, targets: Sequence[Target], rank: Callable[[int], int], groups: Groups = ()
) -> Iterator[Groups]:
    """Ways to choose the targets after `groups`, among the few that rank best."""
    if len(groups) == len(targets):
        yield groups
        return
    target = targets[len(groups)]
    ctx.targets.update(zip(targets, groups, strict=False))
    least, most = target.bounds(ctx)
    best = sorted(_available(ctx, target, sum(groups, ())), key=rank)
    if least > 1:
        best = target.largest_group(ctx, best)
    if least > 1 or not narrows(target, targets[len(groups) + 1 :]):
        best = best[: least + _SPARE]
    for size in range(least, min(most, least + 1) + 1):
        for group in combinations(best, size):
            if target.objection(ctx, group) is None:
                yield from completions(ctx, targets, rank, (*groups, group))


def choose_targets(
    ctx: Context, ability: Resolving, demand: Demand | None = None
) -> Play[tuple[Groups, tuple[int, ...]]]:
    """601.2c-d: the targets, and the division if there is one."""
    targets = ability.targets(ctx.choices.modes)
    groups: Groups = ()
    division: tuple[int, ...] = ()
    for place, target in enumerate(targets):
        if demand is None:
            group = yield from _choose_group(ctx, ability, target, sum(groups, ()), targets[place + 1 :])
        else:
            group = yield from _choose_demanded(ctx, ability, groups, demand)
        groups += (group,)
        ctx.targets[target] = group
        total = target.divided(ctx)
        if total is not None and group:
            division = yield from _divide(ctx, group, total)
    return groups, division


def _choose_group(
    ctx: Context, ability: Resolving, target: Target, earlier: tuple[int, ...], later: Sequence[Target]
) -> Play[tuple[int, ...]]:
    least, most = target.bounds(ctx)
    legal = _available(ctx, target, earlier)
    if narrows(target, later) and least <= 1:
        legal = [each for each in legal if _leaves_enough(ctx, target, (each,), later, earlier)]

    def check(picked: list[int]) -> str | None:
        enough = _leaves_enough(ctx, target, tuple(picked), later, earlier)
        return target.objection(ctx, picked) if enough else "That leaves too few other targets."

    if target.left_to:
        return (yield from _leave_choice(ctx, ability, target, legal))
    if (chooser := target.chooser(ctx)) != ctx.controller:
        # It is not theirs to take back, and what they pick is not to be tried out.
        ctx.game.cancellable = False
    ask = ask_targets(ctx, ability, target, legal, chooser)
    # Asking even for a lone target leaves the player a moment to cancel.
    always = ctx.game.cancellable and bool(legal) and most > 0
    together = target.largest_group(ctx, legal)
    most, default = min(most, len(together)), together[:least]
    return tuple((yield from ask.pick(least, most, default, check, always=always)))


def _choose_demanded(ctx: Context, ability: Resolving, groups: Groups, demand: Demand) -> Play[tuple[int, ...]]:
    targets = ability.targets(ctx.choices.modes)
    target = targets[len(groups)]

    def check(picked: list[int]) -> str | None:
        if reason := target.objection(ctx, picked):
            return reason
        reason = "That leaves too few other targets."
        for whole in completions(ctx, targets, demand.rank, (*groups, tuple(picked))):
            if (reason := demand.objection(whole)) is None:
                break
        return reason

    least, most = target.bounds(ctx)
    legal = _available(ctx, target, sum(groups, ()))
    if most == 1:
        legal = [each for each in legal if check([each]) is None]
    if target.left_to:
        return (yield from _leave_choice(ctx, ability, target, legal))
    fine = (whole for whole in completions(ctx, targets, demand.rank, groups) if demand.objection(whole) is None)
    default = next(fine)[len(groups)]
    best, most = sorted(legal, key=demand.rank), min(most, len(legal))
    while most > max(len(default), 1) and check(best[:most]) is not None:
        most -= 1
    ask = ask_targets(ctx, ability, target, legal, ctx.controller)
    return tuple((yield from ask.pick(least, most, default, check, always=most > 0)))


def _leave_choice(ctx: Context, ability: Resolving, target: Target, legal: list[int]) -> Play[tuple[int, ...]]:
    """For a single target. Once its controller could learn which it is, the action can no longer be taken back."""
    game = ctx.game
    if target.left_to == "chance":
        game.cancellable = False
        return game.at_random(legal)[:1]

    def own(seat: int) -> list[int]:
        return [each.id for each in game.in_zone(legal) if each.controller == seat]

    ask: Ask[int] = Ask(game, ctx.controller, "choose", ctx.source, "choose the opponent who chooses a target")
    for seat in game.apnap(ctx.controller):
        if seat != ctx.controller and (target.left_to != "its controller" or own(seat)):
            ask.add_entity("choose", seat, seat)
    opponent = yield from ask.one()
    if target.left_to == "its controller":
        ctx.values[TARGET_CHOOSER], legal = (opponent,), own(opponent)
    game.cancellable = False
    return tuple((yield from ask_targets(ctx, ability, target, legal, opponent).pick(1, 1)))


def ask_targets(ctx: Context, ability: Resolving, target: Target, among: Sequence[int], seat: int) -> Ask[int]:
    game = ctx.game
    ask: Ask[int] = Ask(game, seat, "targets", ctx.source, _wording(target, game.face(ctx.source).itself))
    ask.intent, ask.amount = _aim(ctx, ability, target)
    for each in among:
        ask.add_entity("target", each, each)
    return ask


def _aim(ctx: Context, ability: Resolving, target: Target) -> tuple[Intent, int | None]:
    for effect in _effects_with(ability, target):
        if (aim := effect.aim(ctx, target))[0]:
            return aim
    return "", None


@lru_cache(maxsize=4096)
def _effects_with(ability: Resolving, target: Target) -> list[Effect]:
    return [node for node in ability.effect.walk(stop_at=Ability) if isinstance(node, Effect) and target in node.walk()]


@lru_cache(maxsize=4096)
def _wording(target: Target, itself: str) -> str:
    return target.describe(Words(itself))


def _divide(ctx: Context, group: tuple[int, ...], total: int) -> Play[tuple[int, ...]]:
    if total == len(group):
        return (1,) * total
    ask: Ask[int] = Ask(ctx.game, ctx.controller, "divide", ctx.source)
    for each in group:
        ask.add_entity("assign", each, each)
    default = [*((each, 1) for each in group), (group[0], total - len(group))]

    def check(shares: dict[int, int]) -> str | None:
        return None if set(shares) == set(group) else "Each target must get at least one (601.2d)."

    shares = yield from ask.divide(total, default, check)
    return tuple(shares[each] for each in group)


def bind_targets(ctx: Context, ability: Resolving) -> bool:
    """608.2b: keeps the targets that are still legal. False if there were targets and none is."""
    # One target may describe another, even if it has itself become illegal.
    announced = ctx.targets = dict(zip(ability.targets(ctx.choices.modes), ctx.choices.targets, strict=False))
    kept = {}
    for target, group in announced.items():
        legal = legal_targets(ctx, target) if group and target.objection(ctx, group) is None else ()
        kept[target] = tuple(each for each in group if each in legal)
        if target.divided(ctx) is not None:
            ctx.shares = dict(zip(group, ctx.choices.division, strict=False))
    ctx.targets = kept
    return not any(announced.values()) or any(kept.values())
