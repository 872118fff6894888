"""701.20a, 702.49b: a card that is revealed to cast or activate something stays revealed while that is on the stack."""

from collections.abc import Sequence
from typing import Final

from events.state import GameObject
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.marks import Mark

# The name under which a spell or ability remembers the cards.
_STILL_SHOWN: Final = "still revealed"
# On a player: the names of such cards in their hand.
REVEALED: Final = Mark("revealed in hand", str)


def keep_revealed(ctx: Context, cards: Sequence[GameObject]) -> None:
    if cards:
        ctx.values[_STILL_SHOWN] = (*ctx.bound(_STILL_SHOWN), *(card.id for card in cards))


def report_revealed(game: Game) -> None:
    state = game.state
    links = filter(None, (each.link for each in game.in_zone(state.stack)))
    shown = {each for link in links if isinstance(ids := link.values.get(_STILL_SHOWN), tuple) for each in ids}
    for player in state.players:
        if shown or REVEALED.is_on(player):
            names = sorted(state.objects[each].card for each in shown.intersection(player.hand))
            REVEALED.set(game, player.seat, "; ".join(names) or None)


def note_revealed(ctx: Context) -> None:
    """For what has just been put on the stack."""
    if _STILL_SHOWN in ctx.values:
        report_revealed(ctx.game)
