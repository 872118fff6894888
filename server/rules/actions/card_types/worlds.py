"""704.5k: world permanents that enter at once are tied for being the newest, whatever their timestamps."""

from collections.abc import Sequence
from typing import Final

from events.state import GameObject
from server.rules.core.game import Game
from server.rules.core.marks import Mark

_ENTERED_AS: Final = Mark("entered as one of the worlds", int)


def note_tie(game: Game, arrived: Sequence[GameObject]) -> None:
    worlds = [each for each in arrived if "World" in each.traits.supertypes and each.zone == "battlefield"]
    for each in worlds if len(worlds) > 1 else ():
        _ENTERED_AS.note(game, each.id, worlds[0].id)


def entered_together(one: GameObject, other: GameObject) -> bool:
    return _ENTERED_AS.is_on(one) and _ENTERED_AS.get(one) == _ENTERED_AS.get(other)
