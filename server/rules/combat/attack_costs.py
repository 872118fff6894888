"""508.1h-j: the mana that a player must pay for their creatures to attack."""

from collections.abc import Sequence

from events.state import GameObject
from events.values import Attack
from server.rules.actions.tapping import tap
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.costs import Cost
from server.rules.core.model.rule_changes import RuleEffect
from server.rules.core.questions import Cancelled, Play
from server.rules.mana.paying import can_pay, choose_payment, pay
from server.rules.mana.payment import Due
from server.rules.mana.review import Declined


class AttackTax(RuleEffect, frozen=True):
    def generic(self, ctx: Context, attack: Attack) -> int | None:
        """What the attack costs, or None if it is not about that one."""
        raise NotImplementedError

    @property
    def symbols(self) -> str:
        """What it costs besides generic mana."""
        return ""

    @property
    def has_x(self) -> bool:
        return False


def taxes_on(game: Game, attack: Attack) -> list[tuple[int, AttackTax, Context]]:
    taxes = ((tax.generic(ctx, attack), tax, ctx) for tax, ctx in game.standing(AttackTax))
    return [(amount, tax, ctx) for amount, tax, ctx in taxes if amount is not None]


def toll(total: int, symbols: str = "", *, has_x: bool) -> Due:
    """Some mana can be spent only on a cost that is written with {X}."""
    generic = "{X}" if has_x else f"{{{total}}}"
    return Due(Cost(generic * bool(total) + symbols), total * has_x)


def price_of(due: Due) -> str:
    return due.cost.mana.replace("X", str(due.x))


def total_tax(game: Game, attacks: Sequence[Attack]) -> tuple[Due, GameObject] | None:
    """The mana, and one of the objects that ask for it."""
    taxes = [each for attack in attacks for each in taxes_on(game, attack)] if game.standing(AttackTax) else []
    total, symbols = sum(each[0] for each in taxes), "".join(each[1].symbols for each in taxes)
    has_x = any(each[1].has_x for each in taxes)
    return (toll(total, symbols, has_x=has_x), taxes[0][2].source) if total or symbols else None


def tap_attackers(game: Game, attacks: Sequence[Attack]) -> None:
    attackers = game.in_zone([attack.attacker for attack in attacks])
    tap(game, [each for each in attackers if "vigilance" not in game.traits(each).keywords], to_attack=True)


def cannot_afford(game: Game, attacks: Sequence[Attack]) -> str | None:
    """The attackers are tapped before it is paid, so they make no mana for it (508.1f)."""
    if (tax := total_tax(game, attacks)) is None:
        return None
    trial = game.copy()
    tap_attackers(trial, attacks)
    payer = Context(trial, trial.state.find(tax[1].id) or tax[1], game.state.active)
    return None if can_pay(payer, tax[0]) else f"That attack costs {price_of(tax[0])}, which you cannot pay (508.1j)."


def pay_to_attack(game: Game, due: Due, source: GameObject) -> Play[bool]:
    return pay_in_combat(Context(game, source, game.state.active), due)


def pay_in_combat(ctx: Context, due: Due) -> Play[bool]:
    while not ctx.game.has_left(ctx.controller) and can_pay(ctx, due):
        try:
            yield from pay(ctx, (yield from choose_payment(ctx, due)))
        except Declined:
            break
        except Cancelled:
            continue
        return True
    return False
