"""502.3: limits on how many permanents untap."""

from events.state import GameObject
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import their
from server.cards.notation.words.english import does
from server.rules.core.context import Context
from server.rules.core.model.parts import Selector
from server.rules.core.model.words import Words, sentence, spelled
from server.rules.turn.untapping import UntapLimit


class UntapsAtMost(UntapLimit, frozen=True):
    who: Selector
    filter: Filter

    def covers(self, ctx: Context, permanent: GameObject) -> bool:
        return permanent.controller in self.who.select(ctx) and self.filter.matches(ctx, permanent)

    def describe(self, words: Words) -> str:
        things = f"{spelled(self.most)} {self.filter.phrase(words, plural=self.most != 1)}"
        return sentence(f"{does(self.who, 'untap', words)} at most {things} in {their(self.who)} untap step")
