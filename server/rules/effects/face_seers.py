"""406.3, 708.5, 708.9: who may look at a face-down object, and revealing it."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from events import vocabulary as ev
from events.state import EVERYONE, GameObject, GameState
from server.rules.core.game import Game


def may_look(each: GameObject, seat: int) -> bool:
    return each.face_down is None or seat in each.face_down.seen_by or EVERYONE in each.face_down.seen_by


def _show(game: Game, each: GameObject, seats: tuple[int, ...]) -> None:
    if each.face_down is not None and each.face_down.seen_by != seats:
        for seat in seats:
            game.describe(each.own.definition, None if seat == EVERYONE else seat)
        game.emit(ev.FaceShown(each.id, replace(each.face_down, seen_by=seats)))


def let_look(game: Game, card: GameObject, seat: int) -> None:
    """406.3: in exile, a player who may look once may go on looking."""
    if card.face_down is not None and not may_look(card, seat):
        _show(game, card, (*card.face_down.seen_by, seat))


def reveal_face(game: Game, each: GameObject) -> None:
    _show(game, each, (EVERYONE,))


def follow_control(game: Game, each: GameObject) -> None:
    """For a permanent or spell that has a new controller (708.5, 702.75a)."""
    if each.face_down is not None and EVERYONE not in each.face_down.seen_by:
        _show(game, each, (each.controller,))
    for card in game.in_zone(game.state.exile):
        if card.face_down is not None and card.face_down.keeper == each.id:
            let_look(game, card, each.controller)


def last_reveals(state: GameState, owners: Collection[int]) -> list[ev.Event]:
    """708.9, 702.143f: what these players must show as they leave, or as the game ends."""
    events: list[ev.Event] = []
    known = {key for key, told in state.memory.described_to.items() if EVERYONE in told}
    away = (each for each in state.phased_out.values() if each.face_down is not None)
    for each in (*_face_down(state, (*state.battlefield, *state.stack, *state.exile)), *away):
        assert each.face_down is not None
        if each.owner in owners and each.face_down.how != "exile" and EVERYONE not in each.face_down.seen_by:
            if (definition := each.own.definition) not in known:
                known.add(definition)
                events.append(ev.CardDescribed(definition, state.cards[definition], None))
            events.append(ev.FaceShown(each.id, replace(each.face_down, seen_by=(EVERYONE,))))
    return events


def sees_a_hidden_face(state: GameState, seat: int) -> bool:
    """Whether the player may have a play that the others cannot know of."""
    return any(may_look(each, seat) for each in _face_down(state, (*state.battlefield, *state.exile)))


def _face_down(state: GameState, ids: Iterable[int]) -> list[GameObject]:
    return [each for each in map(state.objects.__getitem__, ids) if each.face_down is not None]
