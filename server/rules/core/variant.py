"""A variant of the game: all that a format changes about play."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from events import vocabulary as ev
from events.state import GameObject, Player
from server.rules.core.model.abilities import Ability


@dataclass(frozen=True)
class Variant:
    """A deck may give cards one of the `roles`. They start in the command zone, and the game gives them abilities.

    With no `sideboards`, no effect finds a card outside the game. If it `spares_bystanders`, three or more players
    are asked less on each other's turns.
    """

    starting_life: int = 20
    least_cards: int = 60
    sideboards: bool = True
    spares_bystanders: bool = False
    roles: Mapping[str, tuple[Ability, ...]] = field(default_factory=dict)

    def tally(self, source: GameObject, player: Player, amount: int) -> list[ev.Event]:
        """What it keeps count of when a card with a role deals combat damage to a player."""
        return []

    def loss(self, player: Player) -> ev.PlayerLost | None:
        """704.6: its own way to lose, which follows from the player's marks."""
        return None
