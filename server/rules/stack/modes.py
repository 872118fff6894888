"""700.2: choosing modes."""

from collections.abc import Callable, Sequence
from itertools import combinations

from events.values import Option
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.model.abilities import Resolving, targets_in
from server.rules.core.model.parts import Modal
from server.rules.core.model.words import sentence
from server.rules.core.questions import Play
from server.rules.stack.targeting import has_targets


def choose_modes(
    ctx: Context, ability: Resolving, fits: Callable[[Sequence[int]], bool] | None = None
) -> Play[tuple[int, ...]]:
    """`fits` tells whether a set of modes can have targets and be paid for, given the choices to come (601.4)."""
    modal = ability.effect
    if not isinstance(modal, Modal):
        return ()
    ask: Ask[int] = Ask(ctx.game, ctx.controller, "modes", ctx.source)
    if fits is None:
        legal, default = _legal_modes(ctx, modal), None
    else:
        numbers, sizes = range(1, len(modal.modes) + 1), range(modal.least, modal.most + 1)
        sets = [each for size in sizes for each in combinations(numbers, size) if fits(each)]
        legal, default = [number for number in numbers if any(number in each for each in sets)], sets[0]

    def check(picked: list[int]) -> str | None:
        return None if fits is None or fits(picked) else "With those modes it lacks a target, or cannot be paid for."

    for number in legal:
        text = sentence(modal.modes[number - 1].describe(ctx.words()))
        ask.add(Option(f"mode{number}", "mode", value=number, text=text), number)
    return tuple(sorted((yield from ask.pick(modal.least, modal.most, default, check, always=ctx.game.cancellable))))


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
