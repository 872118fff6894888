"""509.1d-f: the mana that a player must pay for their creatures to block."""

from server.rules.combat.attack_costs import pay_in_combat
from server.rules.core.asking import ask_may
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.costs import Cost
from server.rules.core.model.rule_changes import RuleEffect
from server.rules.core.questions import Play
from server.rules.mana.paying import can_pay
from server.rules.mana.payment import Due


class BlockTax(RuleEffect, frozen=True):
    def generic(self, ctx: Context) -> int:
        """What each blocking creature costs."""
        raise NotImplementedError


def _bill(game: Game, seat: int, blockers: int) -> tuple[Context, Due]:
    taxes = game.standing(BlockTax)
    return Context(game, taxes[0][1].source, seat), Due(Cost("{X}"), blockers * sum(e.generic(c) for e, c in taxes))


def cannot_afford_blocks(game: Game, seat: int, blockers: int) -> str | None:
    if not (blockers and game.standing(BlockTax)):
        return None
    payer, due = _bill(game, seat, blockers)
    return None if can_pay(payer, due) else f"Those blocks cost {{{due.x}}}, which you cannot pay (509.1f)."


def pay_to_block(game: Game, seat: int, blockers: int, *, willing: bool) -> Play[bool]:
    """A player who did not choose the blocks is asked whether they are `willing`."""
    payer, due = _bill(game, seat, blockers)
    text = f"pay {{{due.x}}} for the chosen creatures to block"
    if not (willing or (yield from ask_may(game, seat, payer.source, text, possible=can_pay(payer, due)))):
        return False
    return not due.x or (yield from pay_in_combat(payer, due))
