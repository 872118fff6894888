"""401, 701: scrying, surveilling, milling, shuffling and digging. Whether they ask never depends on what they find."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import ClassVar, Literal

from events.state import GameObject
from server.cards.notation.effects.sequencing import MakesMoves
from server.cards.notation.objects.groups import how_many
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import FOUND, MOVED, YOU, You, their
from server.cards.notation.values.amounts import ThatMuch
from server.cards.notation.words.counting import for_each, unit
from server.cards.notation.words.english import counted, figure, indefinite, told_to
from server.rules.actions.keyword_actions import note_action, propose_action
from server.rules.actions.library import arrange, by_name, choose_order, look_at, reveal, shuffle, top_cards
from server.rules.actions.zone_changes import move, move_all
from server.rules.core.asking import ask_may, ask_objects
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.parts import Effect, Intent, Number, Selector
from server.rules.core.model.words import Words, spelled
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.unlogged_triggers import set_off


def _top(count: int) -> str:
    return "the top card of your library" if count == 1 else f"the top {spelled(count)} cards of your library"


class TakeOneOfTop(Effect, frozen=True):
    count: int

    def run(self, ctx: Context) -> Play[None]:
        game, seat = ctx.game, ctx.controller
        cards = top_cards(game, seat, self.count)
        look_at(game, seat, cards)
        taken = yield from ask_objects(game, seat, "take", by_name(cards), ctx.source).pick(1, 1)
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
    """701.22. To scry 0 is not to scry."""

    count: Number
    who: Selector = YOU

    def run(self, ctx: Context) -> Play[None]:
        game, count = ctx.game, ctx.count(self.count)
        # 701.22c: nothing happens between the players' scries, and each learns the choices before theirs (101.4b).
        for seat in ctx.players(self.who) if count else ():
            if not (depth := (yield from propose_action(game, seat, "scry", count))):
                continue
            bottom, top = yield from _split_top(ctx, seat, depth, "bottom")
            arrange(game, seat, top, bottom)
            note_action(game, seat, "scry")
            set_off(game, seat, "scry", {ThatMuch.name: len(top) + len(bottom)})

    def describe(self, words: Words) -> str:
        return f"{told_to(self.who, 'scry', words)} {figure(self.count, words)}"


class Surveil(Effect, frozen=True):
    """701.25."""

    count: Number

    def run(self, ctx: Context) -> Play[None]:
        game, seat = ctx.game, ctx.controller
        if (count := ctx.count(self.count)) and (count := (yield from propose_action(game, seat, "surveil", count))):
            buried, top = yield from _split_top(ctx, seat, count, "graveyard")
            yield from move_all(game, buried, "graveyard", "surveil")
            arrange(game, seat, top)
            note_action(game, seat, "surveil")

    def describe(self, words: Words) -> str:
        return f"surveil {figure(self.count, words)}"


def _split_top(ctx: Context, seat: int, count: int, action: str) -> Play[tuple[list[GameObject], list[GameObject]]]:
    game = ctx.game
    cards = top_cards(game, seat, count)
    look_at(game, seat, cards)
    sent = yield from ask_objects(game, seat, action, cards, ctx.source).pick(0, count, ordered=True)
    kept = yield from choose_order(game, seat, [card for card in cards if card not in sent], "top", ctx.source)
    return sent, kept


class Mill(MakesMoves, frozen=True):
    """701.17."""

    scales: ClassVar[str] = "count"
    intent: ClassVar[Intent] = "harm"
    count: Number
    who: Selector = YOU

    def possible(self, ctx: Context) -> bool | None:
        # 701.17b
        return all(ctx.game.state.players[seat].library_size >= ctx.count(self.count) for seat in ctx.players(self.who))

    def proposed(self, ctx: Context) -> list[Move]:
        count = ctx.count(self.count)
        cards = [card for seat in ctx.players(self.who) for card in top_cards(ctx.game, seat, count)]
        return [Move(card, "graveyard", "mill") for card in cards]

    def run(self, ctx: Context) -> Play[None]:
        MOVED.bind(ctx, (yield from move(ctx.game, self.proposed(ctx))))

    def describe(self, words: Words) -> str:
        mills = f"{told_to(self.who, 'mill', words)} {counted(unit(self.count), 'card', words)}"
        return mills + for_each(self.count, words)

    def moves_yours(self, words: Words) -> bool:
        return isinstance(self.who, You)


class Shuffle(Effect, frozen=True):
    who: Selector = YOU

    def possible(self, ctx: Context) -> bool | None:
        return True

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
    """Reveals or exiles cards from the top of each library until one fits. Binds those as `FOUND`, all as `MOVED`."""

    who: Selector
    verb: Literal["reveal", "exile"]
    filter: Filter
    count: Number | None = None

    def possible(self, ctx: Context) -> bool | None:
        return True

    def _down_to_the_last(self, ctx: Context, seat: int) -> tuple[list[GameObject], list[int]]:
        """The cards from the top down, and the places among them of those that fit."""
        wanted = 1 if self.count is None else ctx.count(self.count)
        cards = top_cards(ctx.game, seat, ctx.game.state.players[seat].library_size) if wanted else []
        hits = list(islice((place for place, card in enumerate(cards) if self.filter.matches(ctx, card)), wanted))
        return cards[: hits[-1] + 1] if hits and len(hits) == wanted else cards, hits

    def run(self, ctx: Context) -> Play[None]:
        found: list[GameObject] = []
        seen: list[GameObject] = []
        for seat in ctx.players(self.who):
            cards, hits = self._down_to_the_last(ctx, seat)
            if self.verb == "reveal":
                reveal(ctx.game, cards)
            else:
                cards = yield from exile_one_by_one(ctx.game, cards)
            found += [cards[place] for place in hits if place < len(cards)]
            seen += cards
        FOUND.bind(ctx, found)
        MOVED.bind(ctx, seen)

    def describe(self, words: Words) -> str:
        words.yours[FOUND.name] = self.moves_yours(words)
        card, they = indefinite(self.filter.phrase(words, head="card")), "you" if isinstance(self.who, You) else "they"
        if self.count is not None:
            card = how_many(self.count, self.filter, words, up_to=False)
        digs = f"{told_to(self.who, self.verb, words)} cards from the top of {their(self.who)} library"
        words.introduced.append(self)
        return f"{digs} until {they} {self.verb} {card}"

    def moves_yours(self, words: Words) -> bool:
        return isinstance(self.who, You)
