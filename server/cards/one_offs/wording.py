"""Wording for a one-off whose parts, each in its own words, would not read as one text."""

from server.cards.notation.effects.sequencing import steps
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class Told(Effect, frozen=True):
    """In `text`, a tilde stands for the source."""

    effect: Effect
    text: str

    def possible(self, ctx: Context) -> bool | None:
        return self.effect.possible(ctx)

    def run(self, ctx: Context) -> Play[None]:
        return self.effect.run(ctx)

    def describe(self, words: Words) -> str:
        return self.text.replace("~", words.itself)


def told(text: str, *effects: Effect) -> Told:
    return Told(steps(*effects), text)
