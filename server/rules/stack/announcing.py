"""601.2b-h, for spells and activated abilities alike: every choice is gathered before anything happens."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import Final

from msgspec.structs import replace

from events.state import GameObject
from events.values import HIDDEN_ZONES, Choices, Option
from server.rules.core.asking import Ask, ask_objects
from server.rules.core.context import NO_CHOICES, Context
from server.rules.core.game import PROPOSED
from server.rules.core.model.abilities import Resolving
from server.rules.core.model.casting_terms import AdditionalCost
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Modal
from server.rules.core.model.rule_changes import CostChange, Splice
from server.rules.core.questions import Play, cancellable
from server.rules.layers.mana_value import mana_value
from server.rules.mana.paying import Payment, can_pay, choose_payment, depends_on_hidden_cards
from server.rules.mana.uses import MOST_REPEATS
from server.rules.stack.modes import can_target, choose_modes
from server.rules.stack.splicing import SPLICED, with_spliced
from server.rules.stack.targeting import choose_targets
from server.rules.stack.total_cost import Pricing

# No card compares a mana value with a larger number than this.
_SMALL: Final = 16


class Announcement:
    """A spell or ability on its way to the stack. Each step offers only what leaves the rest possible.

    An ability is `proposed` as it would be on the stack. A spell's X must leave it one that is `allowed`.
    """

    def __init__(
        self,
        ctx: Context,
        ability: Resolving | None,
        cost: Cost,
        changes: Sequence[tuple[CostChange, Context]] = (),
        optional: Sequence[AdditionalCost] = (),
        paid: tuple[str, ...] = (),
        *,
        proposed: GameObject | None = None,
        allowed: Callable[[GameObject], bool] | None = None,
    ) -> None:
        self.ctx, self._ability, self._cost, self._optional = ctx, ability, cost, optional
        self._pricing = Pricing(ctx, ability, changes, proposed or ctx.source)
        self._allowed = allowed
        modal = None if ability is None else ability.effect
        self._modal = modal if isinstance(modal, Modal) and not modal.plain else None
        self.spliced: list[GameObject] = []
        self._propose(Choices(paid=paid) if paid else NO_CHOICES)

    def _propose(self, choices: Choices) -> None:
        """202.3e: a spell's X is part of its mana value, which protection and changes of cost may look at."""
        self.ctx.choices = choices
        if self.ctx.source.id == PROPOSED:
            self.ctx.source.choices = choices

    def affordable(self) -> bool:
        cost, choices = self._cost, self.ctx.choices
        if self._modal is not None:
            return any(self._payable(cost, each) for each in self._with_modes(choices)) or self.has_targets()
        if self._payable(cost, choices):
            return True
        if self._pricing.has_changes and self._optional and self._cheaper_with_an_extra(cost, choices):
            return True
        return cost.has_x and self._greater_x_may_do(cost, choices) and self._is_possible(cost, choices)

    def _cheaper_with_an_extra(self, cost: Cost, choices: Choices) -> bool:
        return any(self._payable(cost + extra.cost, _paying(choices, extra)) for extra in self._optional)

    def _greater_x_may_do(self, cost: Cost, choices: Choices) -> bool:
        return cost.skips_x or self._pricing.falls(choices, MOST_REPEATS)

    def _with_modes(self, choices: Choices) -> list[Choices]:
        """Where modes have terms of their own, nothing can be told before they are chosen."""
        if self._modal is None or choices.modes:
            return [choices]
        before, self.ctx.choices = self.ctx.choices, choices
        sets = self._modal.sets(self.ctx)
        self.ctx.choices = before
        return [replace(choices, modes=each) for each in sets]

    def _payable(self, cost: Cost, choices: Choices) -> bool:
        return can_pay(self.ctx, self._pricing.least_due(cost, choices))

    def has_targets(self) -> bool:
        """For one that is `affordable`."""
        ctx = self.ctx
        varies = self._cost.has_x or self._modal is not None
        if self._is_possible(self._cost, ctx.choices) if varies else can_target(ctx, self._ability):
            return True
        return self._helped_by(self._optional, ctx.choices)

    def _helped_by(self, extras: Sequence[AdditionalCost], choices: Choices) -> bool:
        """601.2c: an optional cost may change what it targets."""
        return self._ability is not None and any(
            not extra.buys_all_modes and self._is_possible(self._cost + extra.cost, _paying(choices, extra))
            for extra in extras
        )

    def gather(self) -> Play[Payment]:
        """Leaves the choices in the context. Raises `Cancelled` if the player takes it back."""
        ctx, ability = self.ctx, self._ability
        with cancellable(ctx.game):
            # 702.42a: to entwine is to choose the modes.
            first = self._modal is not None and self._modal.follows_costs
            for extra in self._optional:
                if first or extra.buys_all_modes:
                    yield from self._offer(extra)
            if first:
                self._optional = ()
            if ability is not None and isinstance(ability.effect, Modal) and not ctx.choices.modes:
                looks_ahead = self._pricing.by_targets or self._cost.has_x or self._optional or self._modal
                modes = yield from choose_modes(ctx, ability, self._fits if looks_ahead else None)
                ctx.choices = replace(ctx.choices, modes=modes)
            if ctx.source.id == PROPOSED and "Arcane" in ctx.source.traits.subtypes:
                yield from self._splice()
            for extra in self._optional:
                if not extra.buys_all_modes:
                    yield from self._offer(extra)
            if self._cost.has_x:
                yield from self._choose_x()
            if self._ability is not None:
                targets, division = yield from choose_targets(ctx, self._ability, self._pricing.demand(self._cost))
                ctx.choices = replace(ctx.choices, targets=targets, division=division)
            return (yield from choose_payment(ctx, self._pricing.due(self._cost, ctx.choices)))

    def _fits(self, modes: Sequence[int]) -> bool:
        choices = replace(self.ctx.choices, modes=tuple(sorted(modes)))
        return self._is_possible(self._cost, choices) or self._helped_by(self._optional, choices)

    def _is_possible(self, cost: Cost, choices: Choices) -> bool:
        return any(next(self._possible_x(cost, each), None) is not None for each in self._with_modes(choices))

    def _possible_x(self, cost: Cost, choices: Choices) -> Iterator[int]:
        """The values of X, or just 0 for a cost without one, with which all else can still be done."""
        for x in range(_SMALL if cost.has_x else 1):
            if self._with_x(x, choices, cost):
                if self._with_x(x, choices):
                    yield x
            elif not (cost.has_x and self._greater_x_may_do(cost, replace(choices, x=x))):
                return
        if cost.has_x:
            yield from self._large_x(cost, choices)

    def _large_x(self, cost: Cost, choices: Choices) -> Iterator[int]:
        """A larger X costs more and needs no fewer targets, but where it passes a number that some object has."""
        game, values = self.ctx.game, range(_SMALL, MOST_REPEATS + 1)
        end = _SMALL + bisect_left(values, True, key=lambda x: not self._with_x(x, choices, cost))
        numbers = set[int]()
        for each in game.state.objects.values():
            if each.zone not in HIDDEN_ZONES:
                numbers |= {mana_value(game, each), game.traits(each).power, game.traits(each).toughness}
        edges = {_SMALL, end, *(edge for number in numbers for edge in (number, number + 1) if _SMALL < edge < end)}
        for first, after in pairwise(sorted(edges)):
            values = range(first, after)
            yield from values[: bisect_left(values, True, key=lambda x: not self._with_x(x, choices))]

    def _with_x(self, x: int, choices: Choices, cost: Cost | None = None) -> bool:
        """Whether the cost can then be paid or, given none, whether there are targets."""
        ctx, before = self.ctx, self.ctx.choices
        self._propose(replace(choices, x=x))
        if cost is None:
            possible = (self._allowed is None or self._allowed(ctx.source)) and can_target(ctx, self._ability)
        else:
            possible = self._payable(cost, ctx.choices)
        self._propose(before)
        return possible

    def _offer(self, extra: AdditionalCost) -> Play[None]:
        ctx, keyword = self.ctx, extra.keyword
        assert keyword is not None
        text = extra.cost.as_instruction(ctx.words())
        ask: Ask[tuple[Cost, Choices]] = Ask(ctx.game, ctx.controller, "optional_cost", ctx.source, keyword)
        cost, choices = self._cost, ctx.choices
        later = self._optional[self._optional.index(extra) + 1 :]
        if self._is_possible(cost, choices) or self._helped_by(later, choices):
            ask.add(Option("times0", "decline", value=0), (cost, choices))
        if extra.buys_all_modes and self._ability is not None and isinstance(modal := self._ability.effect, Modal):
            choices = replace(choices, modes=tuple(range(1, len(modal.modes) + 1)))
        for times in range(1, MOST_REPEATS + 1 if extra.repeats else 2):
            cost, choices = cost + extra.cost, _paying(choices, extra)
            picking = (part for part in extra.cost.parts if part.picks and extra.repeats)
            too_few = any(times * part.bounds(ctx)[0] > len(part.candidates(ctx)) for part in picking)
            if too_few or not self._is_possible(cost, choices):
                break
            ask.add(Option(f"times{times}", "pay", value=times, text=text), (cost, choices))
        self._cost, ctx.choices = yield from ask.one(always=depends_on_hidden_cards(ctx, cost))

    def _splice(self) -> Play[None]:
        """702.47b. It is asked whatever the hand holds."""
        ctx, before, own = self.ctx, self._cost, self._ability
        costs = {
            owner.source.id: splice.cost
            for splice, owner in ctx.game.standing(Splice)
            if owner.controller == ctx.controller and owner.source.id != ctx.itself
        }

        def total(cards: Sequence[GameObject]) -> Cost:
            return sum((costs[card.id] for card in cards), before)

        def add_text(cards: Sequence[GameObject]) -> list[str]:
            paid = [SPLICED + card.card for card in cards]
            self._ability = self._pricing.ability = with_spliced(ctx.game, own, paid)
            return paid

        def check(cards: list[GameObject]) -> str | None:
            add_text(cards)
            possible = not cards or self._is_possible(total(cards), ctx.choices)
            return None if possible else "That lacks a target, or cannot be paid for."

        among = [card for card in ctx.game.in_zone(list(costs)) if check([card]) is None]
        ask = ask_objects(ctx.game, ctx.controller, "splice", among, ctx.source)
        self.spliced = yield from ask.pick(0, len(among), check=check, ordered=True, always=True)
        self._cost = total(self.spliced)
        ctx.choices = replace(ctx.choices, paid=(*ctx.choices.paid, *add_text(self.spliced)))

    def _choose_x(self) -> Play[None]:
        ctx = self.ctx
        ask: Ask[int] = Ask(ctx.game, ctx.controller, "x", ctx.source)
        for x in self._possible_x(self._cost, ctx.choices):
            ask.add(Option(f"x{x}", "x", value=x), x)
        self._propose(replace(ctx.choices, x=(yield from ask.one(always=True))))


def _paying(choices: Choices, extra: AdditionalCost) -> Choices:
    assert extra.keyword is not None
    return replace(choices, paid=(*choices.paid, extra.keyword))
