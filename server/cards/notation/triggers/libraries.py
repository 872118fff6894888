"""603.2: trigger conditions about searching, about extra draws, and about cards that are exiled."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from events import vocabulary as ev
from events.values import Bindings, Zone
from events.vocabulary import Event
from server.cards.notation.objects.references import You, their
from server.cards.notation.triggers.players import Draws
from server.cards.notation.triggers.triggers import if_player, whenever_player
from server.cards.notation.words.english import listed
from server.rules.core.context import Context
from server.rules.core.model.parts import Condition, Selector, Trigger
from server.rules.core.model.words import Words
from server.rules.effects.triggers import Gathering


class DrawsExtra(Draws, frozen=True):
    """Every card but the first of each of that player's draw steps."""

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.ZoneChanged)
        state = ctx.game.state
        if event.reason == "draw" and (state.active, state.step) == (event.owner, "draw"):
            since = state.memory.this_turn.draw_step_id
            drawn = (state.find(new) for _, new, why in state.memory.this_turn.moves if why == "draw" and new >= since)
            if next((card.id for card in drawn if card and card.owner == event.owner), None) == event.new_object:
                return
        yield from super().occurrences(ctx, event)

    def describe(self, words: Words) -> str:
        return f"{super().describe(words)} other than the first of {their(self.who)} draw step"


class SearchesOwnLibrary(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.KeywordActionTaken,)
    who: Selector

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.KeywordActionTaken)
        if event.action == "search" and event.object is None:
            yield from if_player(ctx, self.who, event.seat)

    def describe(self, words: Words) -> str:
        return f"{whenever_player(self.who, 'search', words)} {their(self.who)} library"


class CardsExiled(Gathering, frozen=True):
    """Once for all that go together, from the `origins` of `whose`."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.ZoneChanged,)
    looks_back: ClassVar[bool] = True
    origins: tuple[Zone, ...]
    whose: Selector
    only_if: Condition | None = None

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.ZoneChanged)
        card = ctx.game.state.find(event.new_object or 0) if event.destination == "exile" else None
        exiled = card is not None and card.kind == "card" and event.origin in self.origins
        if exiled and event.owner in self.whose.select(ctx) and (self.only_if is None or self.only_if.holds(ctx)):
            yield {}

    def gather(self, found: Sequence[Bindings]) -> Iterable[Bindings]:
        return found[:1]

    def describe(self, words: Words) -> str:
        whose = "your" if isinstance(self.whose, You) else "a"
        zones = listed([f"{'the' if zone == 'battlefield' else whose} {zone}" for zone in self.origins], "and/or")
        when = "" if self.only_if is None else f" while {self.only_if.describe(words)}"
        return f"whenever one or more cards are exiled from {zones}{when}"
