"""509.1d-f: the mana that a player must pay for their creatures to block."""

from server.rules.combat.attack_costs import pay_in_combat, price_of, toll
from server.rules.core.asking import ask_may
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.rule_changes import RuleEffect
from server.rules.core.questions import Play
from server.rules.mana.paying import can_pay
from server.rules.mana.payment import Due


class BlockTax(RuleEffect, frozen=True):
    def generic(self, ctx: Context) -> int:
        """What each blocking creature costs."""
        raise NotImplementedError

    @property
    def has_x(self) -> bool:
        return False


def _bill(game: Game, seat: int, blockers: int) -> tuple[Context, Due]:
    taxes = game.standing(BlockTax)
    total = blockers * sum(tax.generic(ctx) for tax, ctx in taxes)
    return Context(game, taxes[0][1].source, seat), toll(total, has_x=any(tax.has_x for tax, _ in taxes))


def cannot_afford_blocks(game: Game, seat: int, blockers: int) -> str | None:
    if not (blockers and game.standing(BlockTax)):
        return None
    payer, due = _bill(game, seat, blockers)
    return None if can_pay(payer, due) else f"Those blocks cost {price_of(due)}, which you cannot pay (509.1f)."


def pay_to_block(game: Game, seat: int, blockers: int, *, willing: bool) -> Play[bool]:
    """A player who did not choose the blocks is asked whether they are `willing`."""
    payer, due = _bill(game, seat, blockers)
    text = f"pay {price_of(due) or '{0}'} for the chosen creatures to block"
    if not (willing or (yield from ask_may(game, seat, payer.source, text, possible=can_pay(payer, due)))):
        return False
    return not due.cost.mana or (yield from pay_in_combat(payer, due))
