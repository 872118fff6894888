"""Effects that look into a library. Whether they ask never depends on what they find."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Literal

from events.state import GameObject
from server.cards.notation.english import counted, does, indefinite, spelled, told_to
from server.cards.notation.filters import Filter
from server.cards.notation.references import FOUND, YOU
from server.rules.context import Context
from server.rules.game import Game
from server.rules.library import arrange, by_name, choose_order, look_at, reveal, shuffle, top_cards
from server.rules.model.node import Words
from server.rules.model.parts import Effect, Intent, Number, Selector
from server.rules.moving import move, move_all
from server.rules.proposals import Move
from server.rules.questions import Play, ask_may, ask_objects


class Search(Effect, frozen=True):
    """701.23: finds up to one card, puts it onto the battlefield, and shuffles."""

    filter: Filter
    tapped: bool = False

    def run(self, ctx: Context) -> Play[None]:
        game, seat = ctx.game, ctx.controller
        library = by_name(game.in_zone(game.state.players[seat].library))
        look_at(game, seat, library)
        found = list({card.card: card for card in library if self.filter.matches(ctx, card)}.values())
        ask = ask_objects(game, seat, "find", found, ctx.source, self.filter.phrase(ctx.words(), head="card"))
        chosen = yield from ask.pick(0, 1, found[:1], always=True)
        yield from move(
            game, [Move(card, "battlefield", "put", controller=seat, tapped=self.tapped) for card in chosen]
        )
        shuffle(game, seat)

    def describe(self, words: Words) -> str:
        card = indefinite(self.filter.phrase(words, head="card"))
        return f"search your library for {card}, put it onto the battlefield{' tapped' * self.tapped} and shuffle"


def _top(count: int) -> str:
    return "the top card of your library" if count == 1 else f"the top {spelled(count)} cards of your library"


class TakeOneOfTop(Effect, frozen=True):
    count: int

    def run(self, ctx: Context) -> Play[None]:
        game, seat = ctx.game, ctx.controller
        cards = top_cards(game, seat, self.count)
        look_at(game, seat, cards)
        taken = yield from ask_objects(game, seat, "take", cards, ctx.source).pick(1, 1)
        yield from move_all(game, taken, "hand", "put")
        rest = [card for card in cards if game.exists(card)]
        arrange(game, seat, bottom=(yield from choose_order(game, seat, rest, "bottom", ctx.source)))

    def describe(self, words: Words) -> str:
        rest = "the other on the bottom" if self.count == 2 else "the rest on the bottom in any order"
        return f"look at {_top(self.count)}, and put one into your hand and {rest}"


class MayTakeTop(Effect, frozen=True):
    filter: Filter

    def run(self, ctx: Context) -> Play[None]:
        game, seat = ctx.game, ctx.controller
        for card in top_cards(game, seat, 1):
            look_at(game, seat, [card])
            text = f"reveal {card.card} and put it into your hand"
            if (yield from ask_may(game, seat, ctx.source, text, possible=self.filter.matches(ctx, card))):
                reveal(game, [card])
                yield from move_all(game, [card], "hand", "put")

    def describe(self, words: Words) -> str:
        card = indefinite(self.filter.phrase(words, head="card"))
        return f"look at {_top(1)}. You may reveal it and put it into your hand if it is {card}"


class Scry(Effect, frozen=True):
    """701.22."""

    count: int

    def run(self, ctx: Context) -> Play[None]:
        bottom, top = yield from _split_top(ctx, self.count, "bottom")
        arrange(ctx.game, ctx.controller, top, bottom)

    def describe(self, words: Words) -> str:
        return f"scry {self.count}"


class Surveil(Effect, frozen=True):
    """701.25."""

    count: int

    def run(self, ctx: Context) -> Play[None]:
        buried, top = yield from _split_top(ctx, self.count, "graveyard")
        yield from move_all(ctx.game, buried, "graveyard", "surveil")
        arrange(ctx.game, ctx.controller, top)

    def describe(self, words: Words) -> str:
        return f"surveil {self.count}"


def _split_top(ctx: Context, count: int, action: str) -> Play[tuple[list[GameObject], list[GameObject]]]:
    game, seat = ctx.game, ctx.controller
    cards = top_cards(game, seat, count)
    look_at(game, seat, cards)
    sent = yield from ask_objects(game, seat, action, cards, ctx.source).pick(0, count, ordered=True)
    kept = yield from choose_order(game, seat, [card for card in cards if card not in sent], "top", ctx.source)
    return sent, kept


class Mill(Effect, frozen=True):
    """701.17."""

    scales: ClassVar[str] = "count"
    intent: ClassVar[Intent] = "harm"
    count: Number
    who: Selector = YOU

    def run(self, ctx: Context) -> Play[None]:
        count = ctx.count(self.count)
        cards = [card for seat in ctx.players(self.who) for card in top_cards(ctx.game, seat, count)]
        yield from move_all(ctx.game, cards, "graveyard", "mill")

    def describe(self, words: Words) -> str:
        return f"{told_to(self.who, 'mill', words)} {counted(self.count, 'card', words)}"


class Shuffle(Effect, frozen=True):
    who: Selector = YOU

    def apply(self, ctx: Context) -> None:
        for seat in ctx.players(self.who):
            shuffle(ctx.game, seat)

    def describe(self, words: Words) -> str:
        return told_to(self.who, "shuffle", words)


def down_to(game: Game, seat: int, wanted: Callable[[GameObject], bool]) -> tuple[list[GameObject], bool]:
    """The cards from the top down to the first wanted one, and whether there was one."""
    cards = []
    for card in top_cards(game, seat, game.state.players[seat].library_size):
        cards.append(card)
        if wanted(card):
            return cards, True
    return cards, False


def exile_one_by_one(game: Game, cards: Sequence[GameObject]) -> Play[list[GameObject]]:
    exiled: list[GameObject] = []
    for card in cards:
        exiled += yield from move_all(game, [card], "exile", "exile")
    return exiled


class DigUntil(Effect, frozen=True):
    """Reveals or exiles cards from the top of each library until one fits. Binds those that do as `FOUND`."""

    who: Selector
    verb: Literal["reveal", "exile"]
    filter: Filter

    def run(self, ctx: Context) -> Play[None]:
        found: list[GameObject] = []
        for seat in ctx.players(self.who):
            cards, hit = down_to(ctx.game, seat, lambda card: self.filter.matches(ctx, card))
            if self.verb == "reveal":
                reveal(ctx.game, cards)
            else:
                cards = yield from exile_one_by_one(ctx.game, cards)
            found += cards[-1:] if hit else []
        FOUND.bind(ctx, found)

    def describe(self, words: Words) -> str:
        card = self.filter.phrase(words, head="card")
        return f"{does(self.who, self.verb, words)} cards from the top of their library down to the first {card}"
