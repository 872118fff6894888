"""309, 701.49: the Undercity. A player's venture marker is a mark that names their room."""

from typing import Final

from server.cards.keywords.evergreen import HEXPROOF, MENACE
from server.cards.keywords.predefined_tokens import TREASURE
from server.cards.keywords.venture import UNDERCITY, enter_room, go_deeper
from server.cards.notation.building import token
from server.cards.notation.effects.choices.search import Search
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import Modify, modify
from server.cards.notation.effects.library import Scry
from server.cards.notation.effects.life import LosesLife
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.filters import BASIC_LAND, CREATURE
from server.cards.notation.objects.references import MOVED
from server.cards.notation.objects.targets import target, target_player
from server.cards.notation.statics.combat_rules import goad
from server.cards.notation.statics.modifications import Grant
from server.rules.actions.card_types.dungeons import EntersRoom
from server.rules.actions.library import reveal, shuffle, top_cards
from server.rules.actions.zone_changes import move
from server.rules.core.asking import ask_objects
from server.rules.core.context import Context
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words, sentence
from server.rules.core.proposals import Move
from server.rules.core.questions import Play


class _Room(EntersRoom, frozen=True):
    """The initiative carries these rooms, and no dungeon card does."""


class _Enthrone(Effect, frozen=True):
    guard: Modify = modify(MOVED, Grant((HEXPROOF,)), until="your_next_turn")

    def run(self, ctx: Context) -> Play[None]:
        game, seat = ctx.game, ctx.controller
        cards = top_cards(game, seat, 10)
        reveal(game, cards)
        creatures = [card for card in cards if CREATURE.matches(ctx, card)]
        chosen = yield from ask_objects(game, seat, "battlefield", creatures, ctx.source).pick(1, 1)
        moves = [Move(card, "battlefield", "put", controller=seat, counters={"+1/+1": 3}) for card in chosen]
        MOVED.bind(ctx, (yield from move(game, moves)))
        yield from self.guard.run(ctx)
        shuffle(game, seat)

    def describe(self, words: Words) -> str:
        return (
            "reveal the top ten cards of your library, put one creature card of them onto the battlefield with three "
            f"+1/+1 counters, and shuffle. {sentence(self.guard.describe(words))}"
        )


_THRONE: Final = "Throne of the Dead Three"
_ROOMS: Final = (
    Triggered(Search(BASIC_LAND, zone="hand"), _Room("Secret Entrance", ("Forge", "Lost Well"))),
    Triggered(AddCounters(target(CREATURE), "+1/+1", 2), _Room("Forge", ("Trap!", "Arena"))),
    Triggered(Scry(2), _Room("Lost Well", ("Arena", "Stash"))),
    Triggered(LosesLife(5, target_player()), _Room("Trap!", ("Archives",))),
    Triggered(goad(target(CREATURE)), _Room("Arena", ("Archives", "Catacombs"))),
    Triggered(CreateTokens(TREASURE), _Room("Stash", ("Catacombs",))),
    Triggered(DrawCards(), _Room("Archives", (_THRONE,))),
    Triggered(CreateTokens(token("B", "Creature — Skeleton", "4/1", MENACE)), _Room("Catacombs", (_THRONE,))),
    Triggered(_Enthrone(), _Room(_THRONE)),
)


class Venture(Effect, frozen=True):
    """701.49d: a player who is in another dungeon goes on in that one."""

    rooms: tuple[Triggered, ...] = _ROOMS

    def run(self, ctx: Context) -> Play[None]:
        if not (yield from go_deeper(ctx, ctx.source)):
            yield from enter_room(ctx, UNDERCITY, self.rooms[:1])

    def describe(self, words: Words) -> str:
        return "venture into the Undercity"
