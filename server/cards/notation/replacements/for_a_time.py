"""611.2: replacement effects that a spell or ability starts."""

import re
from collections.abc import Iterator

from events.values import Bindings
from server.cards.notation.effects.binding import DefinedX
from server.cards.notation.effects.lasting import duration_words
from server.cards.notation.objects.damage_sources import ToBeChosen
from server.cards.notation.objects.references import Remembered
from server.cards.notation.values.amounts import AnnouncedX
from server.rules.core.context import Context
from server.rules.core.model.abilities import Ability
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Effect, Intent, Selector, Target
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.durations import Duration
from server.rules.effects.lasting import start_effect


class ReplaceFor(Effect, frozen=True):
    """611.2: starts a replacement effect. What each of `keeps` selects now is known to it by its name."""

    keeps: tuple[tuple[Selector, Remembered], ...]
    ability: Ability
    until: Duration = "end_of_turn"

    def children(self) -> Iterator[Node]:
        yield from (node for pair in self.keeps for node in pair)
        yield self.ability

    def run(self, ctx: Context) -> Play[None]:
        values: Bindings = {name.name: tuple(selector.select(ctx)) for selector, name in self.keeps}
        for node in self.ability.walk(stop_at=Ability):
            if isinstance(node, ToBeChosen):
                values |= yield from node.choose(ctx)
            elif isinstance(node, DefinedX) and (node.name in ctx.values or isinstance(node.amount, AnnouncedX)):
                values[node.name] = ctx.count(node)
        start_effect(ctx, self.ability, self.until, values)

    def aim(self, ctx: Context, target: Target) -> tuple[Intent, int | None]:
        shielded = [getattr(each, "to", None) for each in self.ability.children()]
        return "help" if any(selector is target and name in shielded for selector, name in self.keeps) else "harm", None

    def describe(self, words: Words) -> str:
        text = self.ability.describe(words).removesuffix(".")
        text = text if text.startswith(words.itself) else text[0].lower() + text[1:]
        # A comma in the source's name ends no clause.
        text = re.sub(r"(?=, | is dealt to )|$", self._duration(words), text.replace(words.itself, "~"), count=1)
        text = text.replace("~", words.itself)
        for selector, name in self.keeps:
            text = text.replace(name.phrase, selector.describe(words), 1).replace(name.phrase, selector.describe(words))
        return re.sub(r"\bit's (?=controller|owner)", "its ", text)

    def _duration(self, words: Words) -> str:
        return {"end_of_turn": " this turn", "": " for the rest of the game"}.get(self.until) or duration_words(
            self.until, words
        )
