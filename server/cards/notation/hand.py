"""Drawing and discarding."""

from typing import ClassVar

from events.state import GameObject
from server.cards.notation.english import counted, does, indefinite, told_to
from server.cards.notation.filters import Filter
from server.cards.notation.references import MOVED, YOU
from server.rules.context import Context
from server.rules.library import by_name, choose_discards, discard, draw, reveal
from server.rules.model.node import Words, sentence
from server.rules.model.parts import Effect, Intent, Number, Selector, Target
from server.rules.questions import Play, ask_objects


class DrawCards(Effect, frozen=True):
    scales: ClassVar[str] = "count"
    count: Number = 1
    who: Selector = YOU

    def possible(self, ctx: Context) -> bool | None:
        return True  # 121.3

    def run(self, ctx: Context) -> Play[None]:
        count = ctx.count(self.count)
        for seat in ctx.players(self.who):
            yield from draw(ctx.game, seat, count)

    def aim(self, ctx: Context, target: Target) -> tuple[Intent, int | None]:
        return "help" if target is self.who else "", None

    def describe(self, words: Words) -> str:
        return f"{told_to(self.who, 'draw', words)} {counted(self.count, 'card', words)}"


class Discard(Effect, frozen=True):
    """A single card that fits `or_one` will do instead."""

    scales: ClassVar[str] = "count"
    intent: ClassVar[Intent] = "harm"
    simultaneous: ClassVar[bool] = True
    count: Number = 1
    who: Selector = YOU
    or_one: Filter | None = None

    def possible(self, ctx: Context) -> bool | None:
        return all(len(ctx.game.hand(seat)) >= ctx.count(self.count) for seat in ctx.players(self.who))

    def run(self, ctx: Context) -> Play[None]:
        chosen: list[GameObject] = []
        for seat in ctx.each_player(self.who):
            chosen += yield from self._choose(ctx, seat)
        MOVED.bind(ctx, (yield from discard(ctx.game, chosen)))

    def _choose(self, ctx: Context, seat: int) -> Play[list[GameObject]]:
        game, enough = ctx.game, self.or_one
        if enough is None:
            return choose_discards(game, seat, ctx.count(self.count), ctx.source)
        hand = game.hand(seat)
        owed, text = min(ctx.count(self.count), len(hand)), self.describe(ctx.words())

        def check(picked: list[GameObject]) -> str | None:
            fine = len(picked) == owed or (len(picked) == 1 and enough.matches(ctx, picked[0]))
            return None if fine else sentence(text)

        return ask_objects(game, seat, "discard", hand, ctx.source, text).pick(1, owed, hand[:owed], check)

    def describe(self, words: Words) -> str:
        text = f"{told_to(self.who, 'discard', words)} {counted(self.count, 'card', words)}"
        return text if self.or_one is None else f"{text}, or just one {self.or_one.phrase(words, head='card')}"


class ChooseTheirDiscard(Effect, frozen=True):
    intent: ClassVar[Intent] = "harm"
    who: Selector
    filter: Filter

    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        for seat in ctx.players(self.who):
            hand = by_name(game.hand(seat))
            reveal(game, hand)
            among = [card for card in hand if self.filter.matches(ctx, card)]
            chosen = yield from ask_objects(game, ctx.controller, "discard", among, ctx.source).pick(1, 1)
            yield from discard(game, chosen)

    def describe(self, words: Words) -> str:
        card = indefinite(self.filter.phrase(words, head="card"))
        return f"{does(self.who, 'reveal', words)} their hand and discards {card} of your choice"
