"""121, 701.9: drawing and discarding."""

from typing import ClassVar

from events.state import GameObject
from server.cards.notation.objects.filters import CARD
from server.cards.notation.objects.groups import ANY_NUMBER, how_many
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import MOVED, YOU, You, their
from server.cards.notation.replacements.discarding_to_library import as_a_cost, discard_by_effect
from server.cards.notation.words.counting import for_each, unit
from server.cards.notation.words.english import counted, does, indefinite, told_to
from server.rules.actions.library import by_name, draw, draw_forbidden_by, reveal
from server.rules.actions.prohibitions import may_do
from server.rules.core.asking import ask_objects
from server.rules.core.context import Context
from server.rules.core.model.parts import Amount, Effect, Intent, Number, Selector, Target
from server.rules.core.model.words import Words, sentence, spelled
from server.rules.core.questions import Play


class DrawCards(Effect, frozen=True):
    scales: ClassVar[str] = "count"
    count: Number = 1
    who: Selector = YOU

    def possible(self, ctx: Context) -> bool | None:
        return True  # 121.3

    def is_forbidden(self, ctx: Context) -> bool:
        return any(draw_forbidden_by(ctx.game, seat, ctx.count(self.count)) for seat in ctx.players(self.who))

    def run(self, ctx: Context) -> Play[None]:
        count = ctx.count(self.count)
        for seat in ctx.players(self.who):
            yield from draw(ctx.game, seat, count)

    def aim(self, ctx: Context, target: Target) -> tuple[Intent, int | None]:
        return "help" if target is self.who else "", None

    def describe(self, words: Words) -> str:
        draws = f"{told_to(self.who, 'draw', words)} {counted(unit(self.count), 'card', words)}"
        return draws + for_each(self.count, words)


class Discard(Effect, frozen=True):
    """A single card that fits `or_one` will do instead. `ANY_NUMBER` without `up_to` is the whole hand."""

    scales: ClassVar[str] = "count"
    intent: ClassVar[Intent] = "harm"
    simultaneous: ClassVar[bool] = True
    count: Number = 1
    who: Selector = YOU
    or_one: Filter | None = None
    filter: Filter | None = None
    up_to: bool = False
    at_random: bool = False

    def _among(self, ctx: Context, seat: int) -> list[GameObject]:
        hand = ctx.game.hand(seat) if may_do(ctx.game, seat, "discard") else []
        return [card for card in hand if self.filter is None or self.filter.matches(ctx, card)]

    def can(self, ctx: Context, seat: int) -> bool:
        return self.up_to or self.count == ANY_NUMBER or len(self._among(ctx, seat)) >= ctx.count(self.count)

    def possible(self, ctx: Context) -> bool | None:
        return all(self.can(ctx, seat) for seat in ctx.each_player(self.who))

    def run(self, ctx: Context) -> Play[None]:
        chosen: list[GameObject] = []
        for seat in ctx.each_player(self.who):
            chosen += yield from self.choose(ctx, seat)
        # One card that is discarded "unless" two are is a cost.
        pays = self.or_one is not None and len(chosen) == 1 and self.or_one.matches(ctx, chosen[0])
        with as_a_cost([ctx], is_one=pays):
            ctx.values[MOVED.name] = yield from discard_by_effect(ctx, chosen)

    def choose(self, ctx: Context, seat: int) -> Play[list[GameObject]]:
        game, enough = ctx.game, self.or_one
        hand, count = self._among(ctx, seat), ctx.count(self.count)
        if self.at_random:
            return game.in_zone(game.at_random([card.id for card in hand])[:count])
        if enough is None:
            ask = ask_objects(game, seat, "discard", hand, ctx.source)
            return (yield from ask.pick(0 if self.up_to else count, count, always=self.filter is not None))
        owed, text = min(count, len(hand)), self.describe(ctx.words())

        def check(picked: list[GameObject]) -> str | None:
            fine = len(picked) == owed or (len(picked) == 1 and enough.matches(ctx, picked[0]))
            return None if fine else sentence(text)

        return (yield from ask_objects(game, seat, "discard", hand, ctx.source, text).pick(1, owed, hand[:owed], check))

    def describe(self, words: Words) -> str:
        discards = told_to(self.who, "discard", words)
        cards = how_many(unit(self.count), self.filter or CARD, words, up_to=self.up_to) + for_each(self.count, words)
        if self.count == ANY_NUMBER and not self.up_to:
            cards = f"{their(self.who)} hand" if self.filter is None else f"{cards} in {their(self.who)} hand"
        text = f"{discards} {cards}{' at random' * self.at_random}"
        return text if self.or_one is None else f"{text}, or just one {self.or_one.phrase(words, head='card')}"

    def moves_yours(self, words: Words) -> bool:
        return isinstance(self.who, You)


class DiscardThese(Effect, frozen=True):
    intent: ClassVar[Intent] = "harm"
    subject: Selector
    holder: Selector = YOU

    def held(self, ctx: Context) -> list[GameObject]:
        return [
            card for card in ctx.objects(self.subject) if card.zone == "hand" and card.owner in ctx.players(self.holder)
        ]

    def possible(self, ctx: Context) -> bool | None:
        return bool(self.held(ctx))

    def run(self, ctx: Context) -> Play[None]:
        ctx.values[MOVED.name] = yield from discard_by_effect(ctx, self.held(ctx))

    def describe(self, words: Words) -> str:
        return f"{told_to(self.holder, 'discard', words)} {self.subject.describe(words)}"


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
            yield from discard_by_effect(ctx, chosen)

    def describe(self, words: Words) -> str:
        card = indefinite(self.filter.phrase(words, head="card"))
        return f"{does(self.who, 'reveal', words)} their hand and discards {card} of your choice"


class DrawThese(DrawCards, frozen=True):
    """Binds the cards as `MOVED`. One that a replacement effect brought in place of a draw is none of them (121.6c)."""

    def run(self, ctx: Context) -> Play[None]:
        moves = ctx.game.state.memory.this_turn.moves
        before = len(moves)
        yield from super().run(ctx)
        ctx.values[MOVED.name] = tuple(new for _, new, reason in moves[before:] if reason == "draw")


class ShortOf(Amount, frozen=True):
    size: int

    def value(self, ctx: Context) -> int:
        return self.size - ctx.game.state.players[ctx.controller].hand_size

    def describe(self, words: Words) -> str:
        return f"what your hand is short of {spelled(self.size)}"
