from events import vocabulary as ev
from events.projections.registry import projects
from events.state import GameState, Shortcut


def note_move(shortcut: Shortcut, seat: int, kind: str) -> None:
    """A player who was to pass may first look at a play and take it back, which is no move of the loop."""
    if shortcut.agreed and (shortcut.next_move.seat, shortcut.next_move.kind) == (seat, kind):
        shortcut.made += 1


@projects(ev.ShortcutProposed)
def shortcut_proposed(state: GameState, event: ev.ShortcutProposed) -> None:
    # A view has no moves, and so keeps no shortcut.
    if event.moves:
        state.memory.shortcut = Shortcut(event.seat, event.moves, event.times, event.cards)


@projects(ev.ShortcutShortened)
def shortcut_shortened(state: GameState, event: ev.ShortcutShortened) -> None:
    if shortcut := state.memory.shortcut:
        shortcut.cuts[event.seat] = event.after


@projects(ev.ShortcutTaken)
def shortcut_taken(state: GameState, event: ev.ShortcutTaken) -> None:
    if shortcut := state.memory.shortcut:
        shortcut.agreed = True


@projects(ev.ShortcutLimited)
def shortcut_limited(state: GameState, event: ev.ShortcutLimited) -> None:
    if shortcut := state.memory.shortcut:
        shortcut.times = min(shortcut.times, shortcut.rounds + 1)


@projects(ev.ShortcutEnded)
def shortcut_ended(state: GameState, event: ev.ShortcutEnded) -> None:
    state.memory.shortcut = None
