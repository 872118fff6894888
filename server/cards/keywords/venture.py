"""701.49: moving a venture marker from room to room."""

from collections.abc import Sequence
from typing import ClassVar, Final

from events.state import GameObject
from events.values import Option
from server.rules.actions.card_types.dungeons import (
    AT_THE_END_OF,
    COMPLETED,
    ROOM_IN,
    EntersRoom,
    complete,
    dungeon_card,
)
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.parts import Condition
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.triggers import trigger

UNDERCITY: Final = "Undercity"


def _room(ability: Triggered) -> EntersRoom:
    assert isinstance(ability.trigger, EntersRoom)
    return ability.trigger


def rooms_of(ctx: Context, holder: GameObject) -> list[Triggered]:
    abilities = (each for each in ctx.game.face(holder).walk() if isinstance(each, Triggered))
    return [each for each in dict.fromkeys(abilities) if isinstance(each.trigger, EntersRoom)]


def enter_room(ctx: Context, dungeon: str, among: Sequence[Triggered]) -> Play[None]:
    game, seat = ctx.game, ctx.controller
    ask: Ask[Triggered] = Ask(game, seat, "modes", ctx.source, "the next room")
    for number, ability in enumerate(among, 1):
        ask.add(Option(f"mode{number}", "mode", value=_room(ability).name, text=game.catalogue.text(ability)), ability)
    ask.outlives = lambda: False
    ability = yield from ask.one()
    if not game.has_left(seat):
        ROOM_IN[dungeon].set(game, seat, _room(ability).name)
        AT_THE_END_OF.set(game, seat, None if _room(ability).leads_to else dungeon)
        trigger(ctx, ability, {})


def go_deeper(ctx: Context, initiative: GameObject | None) -> Play[bool]:
    """701.49b-c: tells whether there was a room to go on to. From the last room, it completes the dungeon."""
    game, seat = ctx.game, ctx.controller
    card = dungeon_card(game, seat)
    dungeon, holder = (UNDERCITY, initiative) if card is None else (card.card, card)
    here = ROOM_IN[dungeon].get(game.state.players[seat])
    if here is None or holder is None:
        return False
    rooms = rooms_of(ctx, holder)
    doors = next(_room(each).leads_to for each in rooms if _room(each).name == here)
    if doors:
        within = ctx if holder is ctx.source else Context(game, holder, seat)
        yield from enter_room(within, dungeon, [each for each in rooms if _room(each).name in doors])
    else:
        complete(game, seat, dungeon)
    return bool(doors)


class Completed(Condition, frozen=True):
    """With no name, any dungeon."""

    sight: ClassVar[Sight] = Sight.STATE
    dungeon: str = ""

    def holds(self, ctx: Context) -> bool:
        done = COMPLETED.keys_on(ctx.game.state.players[ctx.controller])
        return self.dungeon in done if self.dungeon else bool(done)

    def describe(self, words: Words) -> str:
        return f"you've completed {self.dungeon or 'a dungeon'}"

    def denial(self, words: Words) -> str:
        return f"you haven't completed {self.dungeon or 'a dungeon'}"
