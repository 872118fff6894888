"""309, 701.49: the Undercity. A player's venture marker is a mark that names their room."""

from typing import ClassVar, Final

from events.values import Option
from events.vocabulary import Event
from server.cards.keywords.evergreen import HEXPROOF, MENACE
from server.cards.keywords.predefined_tokens import TREASURE
from server.cards.notation.building import token
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import Modify, modify
from server.cards.notation.effects.library import Scry
from server.cards.notation.effects.life import LosesLife
from server.cards.notation.effects.search import Search
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.filters import BASIC_LAND, CREATURE
from server.cards.notation.objects.references import MOVED
from server.cards.notation.objects.targets import target, target_player
from server.cards.notation.statics.combat_rules import goad
from server.cards.notation.statics.modifications import Grant
from server.rules.actions.library import reveal, shuffle, top_cards
from server.rules.actions.zone_changes import move
from server.rules.core.asking import Ask, ask_objects
from server.rules.core.context import Context
from server.rules.core.marks import Mark
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.parts import Effect, Trigger
from server.rules.core.model.words import Words, sentence
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.triggers import trigger

_IN_ROOM: Final = Mark("Undercity", str)


class _Room(Trigger, frozen=True):
    """309.4c. Venturing triggers it, since the initiative may have passed on by then."""

    watches: ClassVar[tuple[type[Event], ...]] = ()
    name: str
    leads_to: tuple[str, ...] = ()

    def describe(self, words: Words) -> str:
        return f"when you enter {self.name}"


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
    """From outside or from the last room, it leads to the first."""

    rooms: tuple[Triggered, ...] = _ROOMS

    def run(self, ctx: Context) -> Play[None]:
        game, seat = ctx.game, ctx.controller
        rooms = [(each.trigger, each) for each in self.rooms if isinstance(each.trigger, _Room)]
        here = _IN_ROOM.get(game.state.players[seat])
        doors = next((room.leads_to for room, _ in rooms if room.name == here), ()) or (rooms[0][0].name,)
        ask: Ask[tuple[str, Triggered]] = Ask(game, seat, "modes", ctx.source, "the next room")
        for number, (room, ability) in enumerate((each for each in rooms if each[0].name in doors), 1):
            text = game.catalogue.text(ability)
            ask.add(Option(f"mode{number}", "mode", value=room.name, text=text), (room.name, ability))
        ask.outlives = lambda: False
        name, ability = yield from ask.one()
        if not game.has_left(seat):
            _IN_ROOM.set(game, seat, name)
            trigger(ctx, ability, {})

    def describe(self, words: Words) -> str:
        return "venture into the Undercity"
