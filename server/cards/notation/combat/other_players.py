"""Effects that one player's ability leaves to another player, or that last through another player's turn."""

from typing import ClassVar, Final

from server.cards.notation.casting.permissions import InYourNextTurn
from server.cards.notation.combat.aims import MustAttack, MustSpare
from server.cards.notation.effects.lasting import LastingWith
from server.cards.notation.objects.filters import CREATURE, PERMANENT, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import Remembered
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.statics.modifications import Restrict
from server.rules.combat.attacking import MUST_ATTACK
from server.rules.core.context import Context
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.parts import Effect, Intent, LeftTo, Modification, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.durations import Duration
from server.rules.effects.lasting import start_effect

_MAKER: Final = Remembered("maker", "the player who caused this")


class DoesTheSame(Effect, frozen=True):
    """Each of `who` follows an instruction as though it were their own."""

    who: Selector
    effect: Effect

    def run(self, ctx: Context) -> Play[None]:
        for seat in ctx.players(self.who):
            yield from self.effect.run(Context(ctx.game, ctx.source, seat, ctx.values))

    def describe(self, words: Words) -> str:
        return f"{self.who.describe(words)} does the same"


class LastingAbout(LastingWith, frozen=True, kw_only=True):
    """611.2c: a rule for whatever the player `model` controls from moment to moment."""

    def describe(self, words: Words) -> str:
        return super().describe(words).replace("that player", self.model.describe(words), 1)


class ForTheirNextTurn(Effect, frozen=True):
    """Each of `who` controls the effect, so that it ends by their turns. In `text`, {} stands for them."""

    intent: ClassVar[Intent] = "harm"
    who: Selector
    ability: Continuous
    until: Duration
    text: str

    def apply(self, ctx: Context) -> None:
        for seat in ctx.players(self.who):
            start_effect(
                Context(ctx.game, ctx.source, seat), self.ability, self.until, {_MAKER.name: (ctx.controller,)}
            )

    def describe(self, words: Words) -> str:
        return self.text.format(self.who.describe(words)).replace("~", words.itself)


def in_their_next_turn(who: Selector, rule: Modification, text: str) -> Effect:
    ability = Continuous(Each(CREATURE & YOURS), (rule,), InYourNextTurn())
    return ForTheirNextTurn(who, ability, "end_of_your_next_turn", text)


def spares_you_next_turn(who: Selector) -> Effect:
    text = "{} can't attack you or your permanents in their next turn"
    return in_their_next_turn(who, MustSpare(_MAKER, PERMANENT), text)


def must_attack_next_turn(who: Selector, *, you: bool) -> Effect:
    text = f"{{}}'s creatures must attack{' you' * you} in their next turn if able"
    return in_their_next_turn(who, MustAttack(_MAKER) if you else Restrict(MUST_ATTACK), text)


class RandomTarget(Targeted, frozen=True):
    left_to: ClassVar[LeftTo] = "chance"

    def _phrase(self, words: Words) -> str:
        return f"{super()._phrase(words)} (chosen at random)"


class OpponentsTarget(Targeted, frozen=True):
    left_to: ClassVar[LeftTo] = "an opponent"

    def describe(self, words: Words) -> str:
        chosen = " (an opponent chooses)" * (self not in words.mentioned)
        return super().describe(words) + chosen
