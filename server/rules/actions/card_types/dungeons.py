"""309: dungeons. A player's venture marker is a mark of the dungeon's name, which names their room."""

from typing import ClassVar, Final

from events import vocabulary as ev
from events.state import GameObject, Player
from events.vocabulary import Event
from server.rules.actions.keyword_actions import note_action
from server.rules.core.game import Game
from server.rules.core.marks import Mark, MarkFamily
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.parts import Trigger
from server.rules.core.model.words import Words
from server.rules.effects.state_triggers import pending_abilities
from server.rules.effects.triggers import settle

ROOM_IN: Final = MarkFamily("{}", str, str)
AT_THE_END_OF: Final = Mark("in the last room of", str)
COMPLETED: Final = MarkFamily("completed {}", str, int)
COMPLETE: Final = "complete a dungeon"


class EntersRoom(Trigger, frozen=True):
    """309.4c. Venturing triggers it."""

    watches: ClassVar[tuple[type[Event], ...]] = ()
    name: str
    leads_to: tuple[str, ...] = ()

    def describe(self, words: Words) -> str:
        return f"when you enter {self.name}"


def dungeon_card(game: Game, seat: int) -> GameObject | None:
    owned = (each for each in game.in_zone(game.state.command) if each.owner == seat)
    return next((each for each in owned if "Dungeon" in each.traits.types), None)


def complete(game: Game, seat: int, dungeon: str) -> None:
    """309.7."""
    if card := dungeon_card(game, seat):
        game.emit(ev.ObjectRemoved(seat, card.zone, card.card, "309.6", card.id))
    AT_THE_END_OF.set(game, seat, None)
    ROOM_IN[dungeon].set(game, seat, None)
    COMPLETED[dungeon].set(game, seat, 1)
    note_action(game, seat, COMPLETE)
    settle(game)


def complete_if_done(game: Game, player: Player) -> None:
    """704.5t."""
    if (dungeon := AT_THE_END_OF.get(player)) is None or player.left:
        return
    theirs = (ability for _, seat, ability in pending_abilities(game) if seat == player.seat)
    triggers = (each.trigger for each in theirs if isinstance(each, Triggered))
    if not any(isinstance(each, EntersRoom) for each in triggers):
        complete(game, player.seat, dungeon)
