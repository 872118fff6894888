"""701.23: searching a library. Whether it asks never depends on what it finds."""

from itertools import groupby, islice
from typing import Literal

from events.state import GameObject
from server.cards.notation.objects.groups import ANY_NUMBER
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import MOVED, YOU, You
from server.cards.notation.words.english import counted, indefinite, mixed, possessive, told_to
from server.rules.actions.keyword_actions import note_action
from server.rules.actions.library import by_name, look_at, reveal, shuffle
from server.rules.actions.zone_changes import move
from server.rules.core.asking import ask_objects
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Number, Selector
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play


def search(ctx: Context, seat: int, owner: int, filter: Filter, count: int, least: int = 0) -> Play[list[GameObject]]:
    """701.23: the cards that a player finds in a library. Namesakes are offered only as often as they can be taken."""
    game = ctx.game
    library = by_name(game.in_zone(game.state.players[owner].library))
    look_at(game, seat, library)
    fitting = groupby((card for card in library if filter.matches(ctx, card)), lambda card: card.card)
    among = [card for _, namesakes in fitting for card in islice(namesakes, count)]
    ask = ask_objects(game, seat, "find", among, ctx.source, filter.phrase(ctx.words(), head="card", plural=count != 1))
    found = yield from ask.pick(least, count, among[:count], always=True)
    note_action(game, seat, "search")
    return found


class Search(Effect, frozen=True):
    """Finds up to one card, puts it into `zone`, and shuffles. One that goes to the hand is revealed."""

    filter: Filter
    tapped: bool = False
    zone: Literal["battlefield", "hand"] = "battlefield"

    def run(self, ctx: Context) -> Play[None]:
        game, seat = ctx.game, ctx.controller
        found = yield from search(ctx, seat, seat, self.filter, 1)
        if self.zone == "hand":
            reveal(game, found)
        yield from move(game, [Move(card, self.zone, "put", tapped=self.tapped) for card in found])
        shuffle(game, seat)

    def describe(self, words: Words) -> str:
        card = indefinite(self.filter.phrase(words, head="card"))
        where = "reveal it, put it into your hand" if self.zone == "hand" else "put it onto the battlefield"
        return f"search your library for {card}, {where}{' tapped' * self.tapped}, then shuffle"


class Find(Effect, frozen=True):
    """701.23: binds what a player finds as `MOVED`, and leaves it in the library. One who `must` cannot fail to."""

    filter: Filter
    count: Number = 1
    must: bool = False
    searcher: Selector = YOU
    whose: Selector = YOU

    def possible(self, ctx: Context) -> bool | None:
        return True

    def run(self, ctx: Context) -> Play[None]:
        count = ctx.count(self.count)
        for seat in ctx.players(self.searcher):
            for owner in ctx.players(self.whose):
                MOVED.bind(ctx, (yield from search(ctx, seat, owner, self.filter, count, count * self.must)))

    def describe(self, words: Words) -> str:
        one, many = self.filter.phrase(words), mixed(self.filter.phrase(words, plural=True))
        if self.count == ANY_NUMBER:
            cards = f"any number of {many}"
        elif self.count == 1:
            # 701.23b: one who searches for a card of some kind may always fail to find it.
            cards = f"up to one {one}" if one == "card" and not self.must else indefinite(one)
        else:
            cards = "up to " * (not self.must) + counted(self.count, one, words, many)
        searches = told_to(self.searcher, "search", words)
        own = self.whose is self.searcher and not isinstance(self.whose, You)
        return f"{searches} {'their' if own else possessive(self.whose, words)} library for {cards}"

    def moves_yours(self, words: Words) -> bool:
        return isinstance(self.whose, You)
