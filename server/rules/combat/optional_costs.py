"""508.1g: costs that a player may pay as a creature attacks."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from events.values import Attack
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.rule_changes import RuleEffect
from server.rules.core.questions import Play


class AsItAttacks(RuleEffect, frozen=True):
    # One that abilities ask about as they trigger on the attack is paid before any that lets them trigger.
    comes_first: ClassVar[bool] = False

    def offer(self, ctx: Context, busy: Sequence[int]) -> Play[list[int]]:
        """The permanents that will pay, or none. Those that are `busy` attack, or pay for another attacker."""
        raise NotImplementedError

    def pay(self, ctx: Context, picked: Sequence[int]) -> Play[None]:
        raise NotImplementedError


def choose_optional_costs(game: Game, attacks: Sequence[Attack]) -> Play[list[Callable[[], Play[None]]]]:
    """Gives the payments to make."""
    attackers = [attack.attacker for attack in attacks]
    busy, payments = list(attackers), list[Callable[[], Play[None]]]()
    for ability, holder in sorted(game.standing(AsItAttacks), key=lambda each: not each[0].comes_first):
        ctx = holder.with_values({})
        if ctx.source.id in attackers and (picked := (yield from ability.offer(ctx, busy))):
            busy += picked
            payments.append(partial(ability.pay, ctx, picked))
    return payments
