"""700.2: modal effects other than the plain one."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import combinations, combinations_with_replacement
from typing import ClassVar, Final, Literal

from server.cards.notation.costs.costs import cost
from server.cards.notation.effects.moves import to_hand
from server.cards.notation.objects.references import Together
from server.cards.notation.values.costs_paid import Paid
from server.rules.core.context import Context
from server.rules.core.keys import built_alike
from server.rules.core.marks import Mark
from server.rules.core.model.abilities import Resolving, targets_in
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Condition, Effect, Modal
from server.rules.core.model.retargeted import with_own_targets
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.triggers import settle

_CHOSEN: Final = Mark("modes chosen", str)


class Modes(Modal, frozen=True):
    """Modes with terms of their own.

    Each may have one of `costs` (700.2h) or `weights` (700.2i), and `escalate` is paid for each beyond the first.
    The same one may be chosen again if it `repeats` (700.2d). With `only_once`, one that this ability of this object
    has had is left out. Where `other_count_if` holds, `other_count` takes the place of `least` and `most`.
    """

    plain: ClassVar[bool] = False
    costs: tuple[Cost, ...] = ()
    weights: tuple[int, ...] = ()
    escalate: Cost | None = None
    repeats: bool = False
    only_once: Literal["", "this turn", "ever"] = ""
    other_count_if: Condition | None = None
    other_count: tuple[int, ...] = ()

    @property
    def follows_costs(self) -> bool:
        return self.other_count_if is not None and any(isinstance(each, Paid) for each in self.other_count_if.walk())

    def sets(self, ctx: Context) -> list[tuple[int, ...]]:
        other = self.other_count_if is not None and self.other_count_if.holds(ctx)
        least, most = self.other_count if other else (self.least, self.most)
        spent = self._spent(ctx) if self.only_once else ()
        numbers = [number for number in range(1, len(self.modes) + 1) if number not in spent]
        choose = combinations_with_replacement if self.repeats else combinations
        sets = [each for size in range(least, most + 1) for each in choose(numbers, size)]
        return [each for each in sets if not self.weights or sum(self.weights[n - 1] for n in each) <= most]

    def _spent(self, ctx: Context) -> set[int]:
        state = ctx.game.state
        spent = {int(number) for number in (_CHOSEN.get(ctx.source) or "").replace(",", "").split()}
        for each in (*ctx.game.in_zone(state.stack), *state.memory.last_known.values()):
            if each.source == ctx.source.id and each.id >= state.memory.this_turn.first_id and each.link:
                ability = ctx.game.catalogue.ability(each.link.ability)
                if each.choices and isinstance(ability, Resolving) and built_alike(ability.effect, self):
                    spent.update(each.choices.modes)
        return spent

    def note(self, ctx: Context) -> None:
        if self.only_once == "ever" and ctx.game.exists(ctx.source):
            _CHOSEN.set(ctx.game, ctx.source.id, ", ".join(map(str, sorted(self._spent(ctx)))))

    def cost_of(self, numbers: Sequence[int]) -> Cost | None:
        costs = [self.costs[number - 1] for number in numbers] if self.costs else []
        costs += [self.escalate] * (len(numbers) - 1) if self.escalate else []
        return cost(*costs) if costs else None

    @cached_property
    def _rounds(self) -> list[tuple[Effect, ...]]:
        """The modes for the first time that each is chosen, for the second, and so on."""
        return [self.modes, *(tuple(map(with_own_targets, self.modes)) for _ in range(self.most - 1))]

    def chosen(self, numbers: Iterable[int]) -> list[Effect]:
        ordered = sorted(numbers)
        return [self._rounds[place - ordered.index(n)][n - 1] for place, n in enumerate(ordered)]

    def run(self, ctx: Context) -> Play[None]:
        before = dict(ctx.values)
        for mode in self.chosen(ctx.choices.modes):
            # No mode counts what another did "this way".
            ctx.values = dict(before)
            yield from mode.run(ctx)
            settle(ctx.game)

    def mode_text(self, number: int, words: Words) -> str:
        price = f"+ {self.costs[number - 1].describe(words)} — " if self.costs else ""
        weight = f"Weight {self.weights[number - 1]} — " if self.weights else ""
        return price + weight + super().mode_text(number, words)

    def describe(self, words: Words) -> str:
        heading, _, modes = super().describe(words).partition(" —\n")
        if self.weights:
            heading = f"choose modes with a total weight of up to {self.most}"
        heading += {"": "", "ever": " not chosen before", "this turn": " not chosen before this turn"}[self.only_once]
        heading += " (the same one may be chosen again)" * self.repeats
        if self.other_count_if is not None:
            count = Modal(self.modes, *self.other_count)._how_many()
            heading += f", or instead {count} if {self.other_count_if.describe(words)}"
        return f"{heading} —\n{modes}"


class AllAtOnce(Modal, frozen=True):
    """Each mode returns its target to its owner's hand, and the chosen ones do so together."""

    def run(self, ctx: Context) -> Play[None]:
        targets = tuple(target for mode in self.chosen(ctx.choices.modes) for target in targets_in(mode))
        yield from to_hand(Together(targets)).run(ctx)
