"""701.48: learning, which can bring in a card from the sideboard (100.4, 400.11a)."""

from typing import Final

from events import vocabulary as ev
from events.values import Option
from server.rules.actions.library import discard, draw
from server.rules.core.asking import Ask, ask_objects
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.marks import MarkFamily
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play

# How many cards of a name the player has taken from their sideboard.
_BROUGHT_IN: Final = MarkFamily("{} brought in", str, int)


class Learn(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        game, seat = ctx.game, ctx.controller
        text = "choose a card to discard in order to draw one, or none in order to take a Lesson"
        chosen = yield from ask_objects(game, seat, "discard", game.hand(seat), ctx.source, text).pick(0, 1)
        if chosen:
            yield from discard(game, chosen)
            yield from draw(game, seat)
            return
        lessons = _lessons(game, seat)
        ask: Ask[str] = Ask(game, seat, "choose", ctx.source, "choose up to one Lesson from your sideboard")
        for name in lessons:
            ask.add(Option(f"card{len(ask)}", "take", (), name), name)
        for name in (yield from ask.pick(0, 1, lessons[:1], always=True)):
            if game.has_left(seat):
                return  # 800.4d
            game.describe(name)
            game.emit(ev.ZoneChanged(seat, "outside", "hand", "learn", name, None, game.next_id, cause=game.cause))
            _BROUGHT_IN[name].set(game, seat, _taken(game, seat, name) + 1)

    def describe(self, words: Words) -> str:
        return "learn"


def _lessons(game: Game, seat: int) -> list[str]:
    left = [each.name for each in game.state.players[seat].sideboard if each.count > _taken(game, seat, each.name)]
    cards = {name: game.catalogue.card(name) for name in sorted(left)}
    return [name for name, card in cards.items() if card is not None and "Lesson" in card.faces[0].traits.subtypes]


def _taken(game: Game, seat: int, name: str) -> int:
    return _BROUGHT_IN[name].get(game.state.players[seat]) or 0
