"""701: an effect that goes by a name, which the log tells and other abilities can watch for."""

from collections.abc import Iterator
from typing import ClassVar

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.cards.notation.objects.matching import Filter, fits
from server.cards.notation.objects.references import IT
from server.cards.notation.words.english import figure
from server.rules.actions.keyword_actions import note_action
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Number, Trigger
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class NamedAction(Effect, frozen=True):
    """`amount` is the number after its name, which `effect` also has. `aside` follows that."""

    action: str
    amount: Number
    effect: Effect
    aside: str = ""

    def possible(self, ctx: Context) -> bool | None:
        return self.effect.possible(ctx)

    def run(self, ctx: Context) -> Play[None]:
        yield from self.effect.run(ctx)
        note_action(ctx.game, ctx.controller, self.action)

    def describe(self, words: Words) -> str:
        name = f"{self.action} {figure(self.amount, words)}"
        # Its parts are not told, but a later "it" must find their targets mentioned.
        self.effect.describe(words)
        return f"{name} ({self.aside})" if self.aside else name


class YouAct(Trigger, frozen=True):
    """You take a keyword action, with an object that fits `filter` if there is one. It binds that object."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.KeywordActionTaken,)
    action: str
    phrase: str
    filter: Filter | None = None

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.KeywordActionTaken)
        if (event.seat, event.action) != (ctx.controller, self.action):
            return
        if self.filter is None or fits(ctx, self.filter, event.object):
            yield {IT.name: () if event.object is None else (event.object,)}

    def describe(self, words: Words) -> str:
        return f"whenever {self.phrase.format(itself=words.itself)}"
