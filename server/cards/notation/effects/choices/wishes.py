"""400.11b: putting a card from outside the game into one's hand."""

from events.state import GameObject
from events.values import Option
from server.cards.notation.objects.matching import Filter
from server.cards.notation.words.english import indefinite
from server.rules.actions.sideboard import bring_in, outside_the_game
from server.rules.actions.zone_changes import move_all
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class Wish(Effect, frozen=True):
    """With `or_exiled`, a face-up card that the player owns in exile will also do."""

    filter: Filter
    revealed: bool = True
    or_exiled: bool = False

    def _among(self, ctx: Context) -> list[GameObject]:
        game, seat = ctx.game, ctx.controller
        exiled = [each for each in game.in_zone(game.state.exile) if each.owner == seat and not each.is_face_down]
        cards = (*outside_the_game(game, seat), *(exiled if self.or_exiled else ()))
        return [card for card in cards if self.filter.matches(ctx, card)]

    def possible(self, ctx: Context) -> bool | None:
        return bool(self._among(ctx))

    def run(self, ctx: Context) -> Play[None]:
        game, seat = ctx.game, ctx.controller
        ask: Ask[GameObject] = Ask(game, seat, "choose", ctx.source)
        for card in self._among(ctx):
            if card.zone == "exile":
                ask.add_entity("take", card.id, card)
            else:
                game.describe(card.definition, seat)
                ask.add(Option(f"card{len(ask)}", "take", (), card.card), card)
        for card in (yield from ask.pick(1, 1, always=True)):
            if card.zone == "exile":
                yield from move_all(game, [card], "hand", "put")
            elif not game.has_left(seat):
                bring_in(game, seat, card.card, "put", unseen=not self.revealed)

    def describe(self, words: Words) -> str:
        card = f"{indefinite(self.filter.phrase(words))} from your sideboard{' or from exile' * self.or_exiled}"
        return f"reveal {card} and put it into your hand" if self.revealed else f"put {card} into your hand"
