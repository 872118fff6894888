"""Corrections. One sets things right, so nothing triggers and nothing replaces it."""

from collections.abc import Callable
from typing import Final

from events import vocabulary as ev
from events.changes import Change
from events.state import GameObject
from events.values import HIDDEN_ZONES, is_player
from server.rules.actions.attaching import can_be_on
from server.rules.actions.card_types.battles import DEFENSE, printed_defense
from server.rules.actions.card_types.rooms import enter_locked
from server.rules.actions.faces.face_down import turn_up
from server.rules.actions.library import arrange, shuffle
from server.rules.actions.tapping import tap
from server.rules.actions.zone_changes import commit_move, proposed_token
from server.rules.by_hand import plain_changes
from server.rules.by_hand.checking import checked, subjects, token_of
from server.rules.by_hand.kinds import CORRECTIONS, refuse
from server.rules.core.ceilings import add_to_pool, room_for_tokens
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.proposals import Move
from server.rules.effects.face_seers import may_look, reveal_face
from server.rules.effects.triggers import settle
from server.rules.layers.copiable import face_up

REASON: Final = "correction"


def checked_correction(game: Game, change: Change, maker: int | None) -> Change:
    change = checked(game, change, CORRECTIONS, maker)
    if change.until not in ("", "end_of_turn", "end_of_combat", "your_next_turn"):
        refuse("A correction has no source for it to last by.")
    if change.kind == "move" and change.zone == "battlefield":
        for each in subjects(game, change):
            if maker is None or (change.objects and may_look(each, maker)):
                _check_host(game, change, each)
    return change


def leaves_objects_alone(change: Change) -> bool:
    """Whether it can be made while the rules wait in the middle of an action."""
    return change.kind in ("set_life", "set_poison", "reveal", "show") or (
        change.kind == "set_counters" and not change.objects
    )


def correct(game: Game, made: ev.CorrectionMade) -> None:
    waiting = game.unnoticed, game.cause
    game.unnoticed, game.cause, game.correcting = [], None, True
    game.emit(made)
    _CORRECTIONS[made.change.kind](game, made.change)
    if not leaves_objects_alone(made.change):
        settle(game)
    (game.unnoticed, game.cause), game.correcting = waiting, False


def _is_aura(game: Game, card: GameObject) -> bool:
    return "Aura" in game.definition(card.own.definition).faces[0].traits.subtypes


def _fits_host(game: Game, change: Change, card: GameObject) -> bool:
    controller = card.owner if change.controller is None else change.controller
    shown = face_up(game, card) if card.face_down else card
    return change.target is not None and can_be_on(game, shown, controller, change.target)


def _check_host(game: Game, change: Change, card: GameObject) -> None:
    if (_is_aura(game, card) or change.target is not None) and not _fits_host(game, change, card):
        refuse(
            f"{card.own.card} {'needs a target that it can be' if _is_aura(game, card) else 'cannot be'} attached to."
        )


def _set_life(game: Game, change: Change) -> None:
    assert change.seat is not None
    assert change.life is not None
    if difference := change.life - game.state.players[change.seat].life:
        game.emit(ev.LifeChanged(change.seat, difference, change.life, REASON))


def _set_counters(game: Game, change: Change) -> None:
    state, counter, total = game.state, change.counter or "poison", change.amount or 0
    for holder in change.objects if change.seat is None else (change.seat,):
        had = (state.players[holder] if is_player(holder) else state.objects[holder]).counters.get(counter, 0)
        if total != had:
            game.emit(ev.CountersChanged(holder, counter, total - had, total))


def _move(game: Game, change: Change) -> None:
    cards = subjects(game, change)
    assert change.zone is not None
    if cards[0].zone == change.zone == "library":
        plain_changes.rearrange(game, cards, bottom=change.bottom)
        return
    # The first that is named ends up highest.
    for card in reversed(cards) if change.zone == "library" and not change.bottom else cards:
        move = Move(card, change.zone, REASON, None, change.controller, tapped=change.tapped, bottom=change.bottom)
        if change.zone == "battlefield":
            move.attach_to = change.target if _fits_host(game, change, card) else None
            # A player who proposed this for a card that they could not see was not told that it cannot happen.
            is_permanent = game.definition(card.own.definition).faces[0].characteristics.is_permanent
            if not is_permanent or (_is_aura(game, card) and move.attach_to is None):
                continue
        _place(game, move)


def _place(game: Game, move: Move) -> None:
    """A permanent gets only the counters without which it could not stay."""
    subject = move.subject
    if move.destination == "battlefield":
        enter_locked(game, move)
        face = game.definition(subject.own.definition).faces[move.face]
        move.counters = {"loyalty": face.traits.loyalty or 0, DEFENSE: printed_defense(face)}
    elif others := [each for each in subject.cards[1:] if not each.token]:
        move.parts = (subject.own, *others)
    new = commit_move(game, move)
    if new.kind != "card" and new.zone in HIDDEN_ZONES:
        game.emit(ev.ObjectRemoved(new.owner, new.zone, new.card, "111.7", new.id))


def _untap(game: Game, change: Change) -> None:
    game.emit(ev.Untapped(tuple(each.id for each in subjects(game, change) if each.tapped)))


def _turn_over(game: Game, change: Change) -> None:
    for each in subjects(game, change):
        if not each.is_face_down:
            plain_changes.turn_away(game, each)
        elif each.zone == "battlefield" and not game.printed_face(each).characteristics.is_permanent:
            reveal_face(game, each)  # 701.40g
        else:
            turn_up(game, each, each.controller, None)


def _change_control(game: Game, change: Change) -> None:
    assert change.seat is not None
    for each in subjects(game, change):
        plain_changes.start(Context(game, each, change.seat), change, (each.id,))


def _create_token(game: Game, change: Change) -> None:
    assert change.seat is not None
    key = game.catalogue.key(token_of(game, change))
    for _ in range(room_for_tokens(game, change.seat, change.amount or 1)):
        token = proposed_token(game, key, change.seat)
        token.tapped = change.tapped
        _place(game, token)


def _remove(game: Game, change: Change) -> None:
    for each in subjects(game, change):
        if each.kind == "card":
            _place(game, Move(each, "graveyard", REASON))
        else:
            reveal_face(game, each)
            game.emit(ev.ObjectRemoved(each.owner, each.zone, each.card, "", each.id))


def _shuffle(game: Game, change: Change) -> None:
    """What is kept goes back after a shuffle of the whole library, which is all that the fairness check knows."""
    assert change.seat is not None
    top_down = game.in_zone(game.state.players[change.seat].library[::-1])
    shuffle(game, change.seat)
    arrange(game, change.seat, top_down[: change.keep_top or 0], top_down[len(top_down) - (change.keep_bottom or 0) :])


_CORRECTIONS: Final[dict[str, Callable[[Game, Change], None]]] = {
    "set_life": _set_life,
    "set_poison": _set_counters,
    "set_counters": _set_counters,
    "move": _move,
    "tap": lambda game, change: tap(game, subjects(game, change)),
    "untap": _untap,
    "attach": plain_changes.attach,
    "turn_over": _turn_over,
    "change_control": _change_control,
    "create_token": _create_token,
    "remove_token": _remove,
    "add_mana": lambda game, change: add_to_pool(game, change.seat or 0, change.mana, None),
    "remove_from_stack": _remove,
    "remove_from_combat": plain_changes.remove_from_combat,
    "shuffle": _shuffle,
    "reveal": plain_changes.show,
    "show": plain_changes.show,
}
