"""601.2b-h, for spells and activated abilities alike: every choice is gathered before anything happens."""

from collections.abc import Iterator, Sequence
from typing import Final

from msgspec.structs import replace

from events.values import Choices, Option
from server.rules.context import NO_CHOICES, Context
from server.rules.model.abilities import Resolving, targets_in
from server.rules.model.costs import Cost
from server.rules.model.node import sentence
from server.rules.model.parts import Modal
from server.rules.model.rule_effects import AdditionalCost
from server.rules.paying import Due, Payment, can_pay, choose_payment, depends_on_hidden_cards
from server.rules.questions import Ask, Play, cancellable
from server.rules.targeting import choose_targets, has_targets

# Each value is an option of its own, so the list must end even where the cost sets no bound.
MOST_REPEATS: Final = 1000


def choose_modes(ctx: Context, ability: Resolving) -> Play[tuple[int, ...]]:
    modal = ability.effect
    if not isinstance(modal, Modal):
        return ()
    ask: Ask[int] = Ask(ctx.game, ctx.controller, "modes", ctx.source)
    for number in _legal_modes(ctx, modal):
        text = sentence(modal.modes[number - 1].describe(ctx.words()))
        ask.add(Option(f"mode{number}", "mode", value=number, text=text), number)
    return tuple(sorted((yield from ask.pick(modal.least, modal.most, always=ctx.game.cancellable))))


def _legal_modes(ctx: Context, modal: Modal) -> list[int]:
    """700.2a."""
    return [number for number, mode in enumerate(modal.modes, 1) if has_targets(ctx, targets_in(mode))]


def can_target(ctx: Context, ability: Resolving | None) -> bool:
    """Whether modes and targets can be chosen, given the choices in the context so far."""
    if ability is None:
        return True
    if isinstance(ability.effect, Modal) and not ctx.choices.modes:
        return len(_legal_modes(ctx, ability.effect)) >= ability.effect.least
    return has_targets(ctx, ability.targets(ctx.choices.modes))


class Announcement:
    """A spell or ability on its way to the stack. Each step offers only what leaves the rest possible."""

    def __init__(
        self,
        ctx: Context,
        ability: Resolving | None,
        cost: Cost,
        change: int = 0,
        optional: Sequence[AdditionalCost] = (),
        paid: tuple[str, ...] = (),
    ) -> None:
        self.ctx, self._ability, self._cost, self._change, self._optional = ctx, ability, cost, change, optional
        ctx.choices = Choices(paid=paid) if paid else NO_CHOICES

    def affordable(self) -> bool:
        return can_pay(self.ctx, Due(self._cost, 0, self._change))

    def has_targets(self) -> bool:
        """For one that is `affordable`."""
        if self._cost.mana_cost.x:
            return next(self._possible_x(self._cost, self.ctx.choices), None) is not None
        return can_target(self.ctx, self._ability)

    def gather(self) -> Play[Payment]:
        """Leaves the choices in the context. Raises `Cancelled` if the player takes it back."""
        ctx, ability = self.ctx, self._ability
        with cancellable(ctx.game):
            if ability is not None and isinstance(ability.effect, Modal):
                ctx.choices = replace(ctx.choices, modes=(yield from choose_modes(ctx, ability)))
            for extra in self._optional:
                yield from self._offer(extra)
            if self._cost.mana_cost.x:
                yield from self._choose_x()
            if ability is not None:
                targets, division = yield from choose_targets(ctx, ability)
                ctx.choices = replace(ctx.choices, targets=targets, division=division)
            return (yield from choose_payment(ctx, Due(self._cost, ctx.choices.x or 0, self._change)))

    def _possible_x(self, cost: Cost, choices: Choices) -> Iterator[int]:
        """The values of X, or just 0 for a cost without one, with which all else can still be done."""
        ctx, before = self.ctx, self.ctx.choices
        for x in range(MOST_REPEATS + 1 if cost.mana_cost.x else 1):
            if not can_pay(ctx, Due(cost, x, self._change)):
                return
            ctx.choices = replace(choices, x=x)
            possible = can_target(ctx, self._ability)
            ctx.choices = before
            if possible:
                yield x

    def _offer(self, extra: AdditionalCost) -> Play[None]:
        ctx, keyword = self.ctx, extra.keyword
        assert keyword is not None
        text = extra.cost.as_instruction(ctx.words())
        ask: Ask[tuple[Cost, Choices]] = Ask(ctx.game, ctx.controller, "optional_cost", ctx.source, keyword)
        cost, choices = self._cost, ctx.choices
        ask.add(Option("times0", "decline", value=0), (cost, choices))
        for times in range(1, MOST_REPEATS + 1 if extra.repeats else 2):
            cost, choices = cost + extra.cost, replace(choices, paid=(*choices.paid, keyword))
            if next(self._possible_x(cost, choices), None) is None:
                break
            ask.add(Option(f"times{times}", "pay", value=times, text=text), (cost, choices))
        self._cost, ctx.choices = yield from ask.one(always=depends_on_hidden_cards(extra.cost))

    def _choose_x(self) -> Play[None]:
        ctx = self.ctx
        ask: Ask[int] = Ask(ctx.game, ctx.controller, "x", ctx.source)
        for x in self._possible_x(self._cost, ctx.choices):
            ask.add(Option(f"x{x}", "x", value=x), x)
        ctx.choices = replace(ctx.choices, x=(yield from ask.one(always=True)))
