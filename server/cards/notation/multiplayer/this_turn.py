"""What happened to players this turn. Those who have left since still count (800.4i)."""

from collections.abc import Sequence

from events.values import is_player
from server.cards.notation.words.counting import Counting
from server.rules.core.context import Context
from server.rules.core.model.parts import Selector
from server.rules.core.model.words import Words


class OpponentsHit(Counting, frozen=True):
    def value(self, ctx: Context) -> int:
        hit = {target for _, _, target, _, combat in ctx.game.state.memory.this_turn.dealers if combat}
        return sum(is_player(each) and each != ctx.controller for each in hit)

    def things(self, words: Words, plural: bool) -> str:
        return f"{'opponents that were' if plural else 'opponent that was'} dealt combat damage this turn"


class AttackedByThis(Selector, frozen=True):
    def select(self, ctx: Context) -> Sequence[int]:
        attacks = ctx.game.state.memory.this_turn.players_attacked
        return list(dict.fromkeys(player for creature, player in attacks if creature == ctx.source.id))

    def describe(self, words: Words) -> str:
        return f"each player whom {words.itself} attacked this turn"
