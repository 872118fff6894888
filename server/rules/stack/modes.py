"""700.2: choosing modes."""

from collections import Counter
from collections.abc import Callable, Sequence

from events.values import Option
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.model.abilities import Resolving, targets_in
from server.rules.core.model.parts import Modal
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.stack.targeting import has_targets


class RandomMode(Modal, frozen=True):
    """For a triggered ability: one of the modes that can be chosen."""

    def is_random(self, ctx: Context) -> bool:
        return True

    def describe(self, words: Words) -> str:
        return super().describe(words).replace(" —", " at random —", 1)


def choose_modes(
    ctx: Context, ability: Resolving, fits: Callable[[Sequence[int]], bool] | None = None
) -> Play[tuple[int, ...]]:
    """`fits` tells whether a set of modes can have targets and be paid for, given the choices to come (601.4)."""
    modal = ability.effect
    if not isinstance(modal, Modal):
        return ()
    ask: Ask[int] = Ask(ctx.game, ctx.controller, "modes", ctx.source)
    least, most, sets = modal.least, modal.most, None
    if fits is None and modal.plain:
        legal, default = _legal_modes(ctx, modal), None
    else:
        sets = [each for each in modal.sets(ctx) if (fits(each) if fits else has_targets(ctx, ability.targets(each)))]
        legal, default = sorted({number for each in sets for number in each}), sets[0]
        if not modal.plain:
            least, most = min(map(len, sets)), max(map(len, sets))

    if isinstance(modal, RandomMode) and modal.is_random(ctx):
        return ctx.game.at_random(legal)[:1]

    def check(picked: list[int]) -> str | None:
        if sets is None or tuple(sorted(picked)) in sets:
            return None
        if tuple(sorted(picked)) not in modal.sets(ctx):
            return "Those modes cannot be chosen together."
        return "With those modes it lacks a target, or cannot be paid for."

    for number in legal:
        ask.add(Option(f"mode{number}", "mode", value=number, text=modal.mode_text(number, ctx.words())), number)
    if sets is not None and any(len(set(each)) < len(each) for each in sets):
        # 700.2d
        usual = list(Counter(sets[0]).items())
        times = yield from ask.divide(most, usual, lambda shares: check(list(Counter(shares).elements())), least=least)
        return tuple(sorted(Counter(times).elements()))
    return tuple(sorted((yield from ask.pick(least, most, default, check, always=ctx.game.cancellable))))


def _legal_modes(ctx: Context, modal: Modal) -> list[int]:
    """700.2a."""
    return [number for number, mode in enumerate(modal.modes, 1) if has_targets(ctx, targets_in(mode))]


def can_target(ctx: Context, ability: Resolving | None) -> bool:
    """Whether modes and targets can be chosen, given the choices in the context so far."""
    if ability is None:
        return True
    if isinstance(ability.effect, Modal) and not ctx.choices.modes:
        if not ability.effect.plain:
            return any(has_targets(ctx, ability.targets(each)) for each in ability.effect.sets(ctx))
        return len(_legal_modes(ctx, ability.effect)) >= ability.effect.least
    return has_targets(ctx, ability.targets(ctx.choices.modes))
