"""The changes that a correction and an action make alike, since they ask nothing and no effect replaces them."""

from typing import cast

from events import vocabulary as ev
from events.changes import Change
from events.state import GameObject
from events.values import HIDDEN_ZONES
from server.rules.actions.faces.face_down import turn_face_down
from server.rules.actions.faces.transforming import turn_over
from server.rules.actions.library import arrange, by_name, look_at, reveal
from server.rules.by_hand.checking import effect_of, subjects
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.effects.copy_layers import set_layers
from server.rules.effects.durations import Duration
from server.rules.effects.face_seers import let_look, reveal_face
from server.rules.effects.lasting import AFFECTED, start_effect
from server.rules.layers.copiable import DOUBLE_FACED, FLIPPED


def attach(game: Game, change: Change) -> None:
    for each in change.objects:
        if change.target is None:
            game.emit(ev.Unattached(each, "701.3d"))
        else:
            game.emit(ev.Attached(each, change.target, game.next_id))


def remove_from_combat(game: Game, change: Change) -> None:
    for each in change.objects:
        game.emit(ev.RemovedFromCombat(each))


def show(game: Game, change: Change) -> None:
    """To the `target`, or else to everyone."""
    cards, seat = subjects(game, change), change.target
    if cards[0].zone not in HIDDEN_ZONES:
        for each in cards:
            reveal_face(game, each) if seat is None else let_look(game, each, seat)
    elif seat is None:
        reveal(game, cards)
    else:
        look_at(game, seat, by_name(cards) if cards[0].zone == "hand" else cards)


def rearrange(game: Game, cards: list[GameObject], *, bottom: bool) -> None:
    arrange(game, cards[0].owner, () if bottom else cards, cards if bottom else ())


def turn_away(game: Game, permanent: GameObject) -> None:
    """One that is face up goes to its other face, or face down if it has none."""
    layout = game.definition(permanent.own.definition).layout
    if layout in DOUBLE_FACED:
        turn_over(game, permanent)
    elif layout == "flip":
        FLIPPED.set(game, permanent.id, None if FLIPPED.is_on(permanent) else 1)
        set_layers(game, permanent, permanent.layers, "flip")
    else:
        turn_face_down(game, permanent)


def start(ctx: Context, change: Change, affected: tuple[int, ...]) -> None:
    """611.2: a change of size, keywords or control. The new controller is the context's."""
    start_effect(ctx, effect_of(ctx.game, change), cast(Duration, change.until), {AFFECTED: affected})
