"""508.1d, 508.1h: creatures that can attack you only for a price."""

from events.values import Attack
from server.cards.notation.objects.filters import PLANESWALKER
from server.cards.notation.objects.matching import Filter
from server.cards.notation.words.english import figure
from server.rules.combat.attack_costs import AttackTax
from server.rules.core.context import Context
from server.rules.core.model.parts import Number
from server.rules.core.model.words import Words, sentence


class PaysToAttack(AttackTax, frozen=True):
    attackers: Filter
    amount: Number
    you: bool = True
    planeswalkers: bool = False

    @property
    def has_x(self) -> bool:
        return not isinstance(self.amount, int)

    def generic(self, ctx: Context, attack: Attack) -> int | None:
        objects = ctx.game.state.objects
        walker = attack.target in objects and PLANESWALKER.matches(ctx, objects[attack.target or 0])
        covered = self.planeswalkers if walker else self.you and attack.target == ctx.controller
        if covered and attack.defender == ctx.controller and self.attackers.matches(ctx, objects[attack.attacker]):
            return ctx.count(self.amount)
        return None

    def describe(self, words: Words) -> str:
        whom = " or ".join(["you"] * self.you + ["planeswalkers you control"] * self.planeswalkers)
        price = f"{{{self.amount}}}" if isinstance(self.amount, int) else f"mana equal to {figure(self.amount, words)}"
        attackers = self.attackers.phrase(words, plural=True)
        return sentence(f"{attackers} can't attack {whom} unless their controller pays {price} for each of them")
