"""702.155: read ahead."""

from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from events import vocabulary as ev
from events.values import Bindings, Option
from events.vocabulary import Event
from server.rules.actions.card_types.sagas import LORE, Chapter
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.model.abilities import Ability, Triggered
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.replacement import AsThisEnters

READ_AHEAD: Final = "read ahead"


class _SkippableChapter(Chapter, frozen=True):
    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        assert isinstance(event, ev.CountersChanged)
        if ctx.source.id < ctx.game.state.memory.this_turn.first_id:
            return super().occurrences(ctx, event)
        return list(super().occurrences(ctx, event))[:1] if event.total in self.numbers else ()


class _StartsAnywhere(AsThisEnters, frozen=True):
    """714.3b."""

    final: int

    def replace(self, ctx: Context, proposal: Move) -> Play[None]:
        ask: Ask[int] = Ask(ctx.game, ctx.controller, "modes", ctx.source, "the chapter to start with")
        for number in range(1, self.final + 1):
            ask.add(Option(f"mode{number}", "mode", value=number, text=f"Chapter {number}"), number)
        proposal.counters[LORE] = proposal.counters.get(LORE, 0) + (yield from ask.one())

    def describe(self, words: Words) -> str:
        return (
            "This Saga starts at the chapter of your choice, and gets a lore counter as your first main phase begins."
        )


def reading_ahead(abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    changed, final = list(abilities), 1
    for place, each in enumerate(abilities):
        if isinstance(each, Triggered) and isinstance(each.trigger, Chapter):
            changed[place] = replace(each, trigger=_SkippableChapter(each.trigger.numbers))
            final = max(final, *each.trigger.numbers)
    return _StartsAnywhere(final), *changed
