"""601.2c, 601.2f: what effects add to a spell's cost or take off it, and what they demand of its targets."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from events.state import GameObject
from events.values import Choices
from server.rules.core.context import Context
from server.rules.core.model.abilities import Resolving
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Modal
from server.rules.core.model.rule_changes import Adjustment, CostChange, TargetRequirement
from server.rules.mana.paying import Due, can_pay
from server.rules.mana.pool import has_restricted_mana
from server.rules.stack.adjustments import adjusted
from server.rules.stack.targeting import Demand, Groups, completions


class Pricing:
    """For the spell or ability that `ctx` announces, which is `proposed` as it would be on the stack."""

    __slots__ = ("_changes", "_ctx", "_proposed", "ability", "by_targets")

    def __init__(
        self,
        ctx: Context,
        ability: Resolving | None,
        changes: Sequence[tuple[CostChange, Context]],
        proposed: GameObject,
    ) -> None:
        self._ctx, self.ability, self._changes, self._proposed = ctx, ability, changes, proposed
        self.by_targets = bool(changes) and any(change.by_targets for change, _ in changes)

    @property
    def has_changes(self) -> bool:
        return bool(self._changes)

    def due(self, cost: Cost, choices: Choices) -> Due:
        if choices.modes and self.ability is not None and isinstance(modal := self.ability.effect, Modal):
            cost = cost if (more := modal.cost_of(choices.modes)) is None else cost + more
        if not self._changes:
            return Due(cost, choices.x or 0)
        generic, adjustments = self._changed(choices)
        due = Due(cost, choices.x or 0, generic)
        return adjusted(self._ctx, due, adjustments) if adjustments else due

    def least_due(self, cost: Cost, choices: Choices) -> Due:
        """With the modes and targets, still to be chosen, that make it cheapest."""
        if self.by_targets:
            choices = min(self._aimed(choices), key=self._change, default=choices)
        return self.due(cost, choices)

    def falls(self, choices: Choices, largest_x: int) -> bool:
        """Whether a larger X, and so a larger mana value (202.3e), would earn a reduction or free some mana."""
        if has_restricted_mana(self._ctx.game, self._ctx.controller):
            return True
        return bool(self._changes) and self._change(replace(choices, x=largest_x)) < self._change(choices)

    def _changed(self, choices: Choices) -> tuple[int, list[Adjustment]]:
        spell = self._proposed
        before, spell.choices = spell.choices, choices
        generic = sum(change.change(owner, spell) for change, owner in self._changes)
        adjustments = [change.adjustment(owner, spell) for change, owner in self._changes if change.adjusts]
        spell.choices = before
        return generic, [each for each in adjustments if each is not None]

    def _change(self, choices: Choices) -> int:
        """About how much dearer it is made, for comparing choices."""
        generic, adjustments = self._changed(choices)
        more = sum(each.more.mana_cost.value + len(each.more.parts) for each in adjustments if each.more)
        return generic + more - sum(len(each.less) + each.sparing for each in adjustments)

    def _price_of(self, target: int) -> int:
        return self._change(replace(self._ctx.choices, targets=((target,),))) if self.by_targets else 0

    def _aimed(self, choices: Choices) -> Iterator[Choices]:
        ctx, ability = self._ctx, self.ability
        if ability is None:
            return
        sets = [choices.modes]
        if isinstance(modal := ability.effect, Modal) and not choices.modes:
            sets = modal.sets(ctx)
        for modes in sets:
            before, ctx.choices = ctx.choices, replace(choices, modes=modes)
            found = list(completions(ctx, ability.targets(modes), self._price_of))
            ctx.choices = before
            yield from (replace(choices, modes=modes, targets=groups) for groups in found)

    def demand(self, cost: Cost) -> Demand | None:
        """None if any legal targets will do. For when all that comes before the targets has been chosen."""
        ctx, ability = self._ctx, self.ability
        requirements = ctx.game.standing(TargetRequirement)
        wanted = {each for requirement, owner in requirements for each in requirement.wanted(owner, ctx.controller)}
        if ability is None or not (wanted or self.by_targets):
            return None
        targets = ability.targets(ctx.choices.modes)
        ways = list(completions(ctx, targets, lambda target: target not in wanted))
        able = [any(not wanted.isdisjoint(groups[place]) for groups in ways) for place in range(len(targets))]

        def rank(target: int) -> int:
            return 2 * self._price_of(target) - (target in wanted)

        def unpayable(groups: Groups) -> str | None:
            payable = not self.by_targets or can_pay(ctx, self.due(cost, replace(ctx.choices, targets=groups)))
            return None if payable else "With those targets its cost cannot be paid."

        def objection(groups: Groups) -> str | None:
            could = any(group and can for group, can in zip(groups, able, strict=True))
            if could and wanted.isdisjoint(sum(groups, ())):
                return "It must target what an effect requires it to (601.2c)."
            return unpayable(groups)

        # A player who could obey only by paying more than they have is not able to.
        obeys = any(objection(groups) is None for groups in completions(ctx, targets, rank))
        return Demand(objection, rank) if obeys else Demand(unpayable, self._price_of)
