"""701.48: learning, which can bring in a card from the sideboard (100.4, 400.11a)."""

from events.values import Option
from server.rules.actions.library import discard, draw
from server.rules.actions.sideboard import bring_in, outside_the_game
from server.rules.core.asking import Ask, ask_objects
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class Learn(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        game, seat = ctx.game, ctx.controller
        text = "choose a card to discard in order to draw one, or none in order to take a Lesson"
        chosen = yield from ask_objects(game, seat, "discard", game.hand(seat), ctx.source, text).pick(0, 1)
        if chosen:
            yield from discard(game, chosen)
            yield from draw(game, seat)
            return
        lessons = [card.card for card in outside_the_game(game, seat) if "Lesson" in card.traits.subtypes]
        ask: Ask[str] = Ask(game, seat, "choose", ctx.source, "choose up to one Lesson from your sideboard")
        for name in lessons:
            ask.add(Option(f"card{len(ask)}", "take", (), name), name)
        for name in (yield from ask.pick(0, 1, lessons[:1], always=True)):
            if game.has_left(seat):
                return  # 800.4d
            bring_in(game, seat, name, "learn")

    def describe(self, words: Words) -> str:
        return "learn"
