"""120.3, 615.12: damage that can't be prevented, and the players whom damage reached."""

from typing import ClassVar, Final

from msgspec.structs import replace

from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.sequencing import clause, two_sentences
from server.cards.notation.objects.references import Remembered
from server.rules.core.context import Context
from server.rules.core.model.parts import Condition, Effect
from server.rules.core.model.words import Words
from server.rules.core.proposals import Damage
from server.rules.core.questions import Play

_WOUNDED: Final = Remembered("wounded")


class DealUnpreventably(DealDamage, frozen=True):
    scales: ClassVar[str] = ""
    only_if: Condition | None = None

    def proposals(self, ctx: Context) -> list[Damage]:
        holds = self.only_if is None or self.only_if.holds(ctx)
        return [replace(each, unpreventable=holds) for each in super().proposals(ctx)]

    def describe(self, words: Words) -> str:
        condition = "" if self.only_if is None else f" if {self.only_if.describe(words)}"
        return f"{super().describe(words)} (which can't be prevented{condition})"


class ForTheWounded(Effect, frozen=True):
    """`then` happens for each player who is in the end dealt any of the damage, bound as `EACH_ONE`."""

    dealing: DealDamage
    then: Effect

    def run(self, ctx: Context) -> Play[None]:
        history, sources = ctx.game.state.memory.this_turn.damage, self.dealing.by.select(ctx)
        before = len(history)
        yield from self.dealing.run(ctx)
        ctx.values[_WOUNDED.name] = tuple(target for source, target, _ in history[before:] if source in sources)
        for _ in ctx.each_player(_WOUNDED):
            yield from self.then.run(ctx)

    def describe(self, words: Words) -> str:
        return two_sentences(
            self.dealing.describe(words), f"for each player who is dealt it, {clause(self.then, words)}"
        )
