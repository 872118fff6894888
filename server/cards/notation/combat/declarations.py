"""508.1, 509.1: limits, duties and prices for a whole declaration, and who makes it."""

from server.cards.notation.statics.attack_costs import PaysToAttack
from server.cards.notation.statics.combat_rules import Evasion
from server.cards.notation.words.english import figure, possessive
from server.rules.combat.attack_limits import AttackChooser, AttackDuty, AttackLimit
from server.rules.combat.block_costs import BlockTax
from server.rules.combat.blocking import BlockChooser, BlockerLimit
from server.rules.core.context import Context
from server.rules.core.model.object_rules import AllOrNoBlockers
from server.rules.core.model.parts import Number, Selector
from server.rules.core.model.words import Words, sentence, spelled


def _creatures(count: int) -> str:
    return f"{spelled(count)} creature{'s' * (count > 1)}"


class FewAttackers(AttackLimit, frozen=True):
    whom: Selector | None = None

    def covers(self, ctx: Context, target: int) -> bool:
        return self.whom is None or target in self.whom.select(ctx)

    def describe(self, words: Words) -> str:
        whom = "" if self.whom is None else f" {self.whom.describe(words)}"
        return f"At most {_creatures(self.most)} can attack{whom} in a combat."


class FewBlockers(BlockerLimit, frozen=True):
    """For each of `who`, or else for all the defending players together."""

    most: int
    who: Selector | None = None

    def left(self, ctx: Context, seat: int) -> int | None:
        if self.who is None:
            return max(0, self.most - len({each.blocker for each in ctx.game.state.combat.blocks}))
        return self.most if seat in self.who.select(ctx) else None

    def describe(self, words: Words) -> str:
        if self.who is None:
            return f"At most {_creatures(self.most)} can block in a combat."
        return sentence(f"{self.who.describe(words)} can block with at most {_creatures(self.most)}")


class MustSendOne(AttackDuty, frozen=True):
    who: Selector

    def binds(self, ctx: Context, seat: int) -> bool:
        return seat in self.who.select(ctx)

    def describe(self, words: Words) -> str:
        return sentence(f"{self.who.describe(words)} must attack with a creature in each combat if able")


class PaysToBlock(BlockTax, frozen=True):
    amount: Number

    @property
    def has_x(self) -> bool:
        return not isinstance(self.amount, int)

    def generic(self, ctx: Context) -> int:
        return ctx.count(self.amount)

    def describe(self, words: Words) -> str:
        return f"Creatures can't block unless their controller pays {{{figure(self.amount, words)}}} for each of them."


class PaysSymbolsToAttack(PaysToAttack, frozen=True, kw_only=True):
    mana: str

    @property
    def symbols(self) -> str:
        return self.mana

    def describe(self, words: Words) -> str:
        return super().describe(words).replace("{0}", self.mana)


class YouChooseAttackers(AttackChooser, frozen=True):
    def describe(self, words: Words) -> str:
        return "You choose which creatures attack."


class YouChooseBlocks(BlockChooser, frozen=True):
    whose: Selector

    def covers(self, ctx: Context, seat: int) -> bool:
        return seat in self.whose.select(ctx)

    def describe(self, words: Words) -> str:
        return f"You choose the blocks of {possessive(self.whose, words)} creatures."


class BlockedByAllOrNone(AllOrNoBlockers, Evasion, frozen=True):
    def predicate(self, words: Words, plural: bool) -> str:
        return "can be blocked only by all of the defending player's creatures together"
