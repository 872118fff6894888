"""Whether a change makes sense in a game. What a player is told depends only on what that player can see."""

from collections.abc import Callable
from typing import Final

from msgspec.structs import replace

from events.changes import Change
from events.state import GameObject
from events.values import HIDDEN_ZONES, is_player
from server.rules.actions.attaching import can_be_on
from server.rules.actions.damage import can_be_damaged
from server.rules.actions.library import by_name, top_cards
from server.rules.by_hand.kinds import Shape, check_shape, refuse
from server.rules.by_hand.made import made
from server.rules.core.asking import has_id_for
from server.rules.core.game import Game
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.card import Card
from server.rules.effects.face_seers import may_look

_PLACES: Final = {"battlefield": "on the battlefield", "stack": "on the stack", "exile": "in exile"}


def checked(game: Game, change: Change, shapes: dict[str, Shape], maker: int | None) -> Change:
    """The change as it is logged. Its `maker` is a seat, or None for a judge. Raises `Refused`."""
    shape, state = check_shape(change, shapes), game.state
    for seat in (change.seat, change.controller):
        if seat is not None:
            _require_player(game, seat)
    objects = [_seen(game, each, maker) for each in change.objects]
    for each in objects:
        if each.zone not in shape.zones.split():
            refuse(f"{each.traits.name} is {_PLACES.get(each.zone, f'in a {each.zone} zone')}, out of reach of that.")
        if each.kind == "emblem" or (each.kind == "ability" and change.kind not in _FOR_ABILITIES):
            refuse(f"{each.traits.name} is an {each.kind}, and that cannot be done to one.")
    hidden = next((each for each in objects if each.zone in HIDDEN_ZONES), None)
    if hidden and any((each.zone, each.owner) != (hidden.zone, hidden.owner) for each in objects):
        refuse("Cards in a hand or a library take a change of their own.")
    if change.target is not None:
        if is_player(change.target):
            _require_player(game, change.target)
        elif change.target not in state.battlefield:
            refuse(f"No permanent has the id {change.target}.")
    if change.source is not None and change.source not in state.battlefield:
        refuse(f"No permanent has the id {change.source}.")
    if "origin" in shape.needs:
        _check_place(game, change)
    if check := _CHECKS.get(change.kind):
        check(game, change, maker)
    return replace(change, hidden=hidden and hidden.zone, owner=hidden and hidden.owner)


def subjects(game: Game, change: Change) -> list[GameObject]:
    """The objects that it names, or those in the place that it names: from the top down, or in a hand by name."""
    if change.origin is None or change.seat is None:
        return game.in_zone(change.objects)
    if change.origin == "hand":
        return by_name(game.hand(change.seat))
    return top_cards(game, change.seat, change.amount or 1)


def token_of(game: Game, change: Change) -> Card:
    looks = {name: getattr(change, name) for name in ("token", "colors", "power", "toughness", "keywords")}
    return made(game, Card, Change("create_token", **looks))


def effect_of(game: Game, change: Change) -> Continuous:
    parts = {name: getattr(change, name) for name in ("power", "toughness", "base", "keywords", "loses")}
    return made(game, Continuous, Change(change.kind, **parts))


def _require_player(game: Game, seat: int) -> None:
    if not (0 <= seat < game.state.seats and game.state.players[seat].playing):
        refuse(f"Nobody plays in seat {seat}.")


def _seen(game: Game, entity: int, maker: int | None) -> GameObject:
    each = game.state.objects.get(entity)
    if each is None or not (maker is None or has_id_for(each, maker)):
        refuse(f"No object that you can see has the id {entity}. One that changes zones gets a new id.")
    return each


def _is_known(each: GameObject, maker: int | None) -> bool:
    return maker is None or (has_id_for(each, maker) and may_look(each, maker))


def _check_place(game: Game, change: Change) -> None:
    if change.origin is None:
        if change.seat is not None or change.amount is not None:
            refuse("seat and amount go with an origin, and not with objects.")
    elif change.origin not in HIDDEN_ZONES or change.seat is None:
        refuse("An origin is the hand or the library of a seat.")
    elif change.origin == "hand" and change.amount is not None:
        refuse("A hand has no top cards. Name its objects, or leave the amount out for all of it.")
    elif not subjects(game, change):
        refuse(f"That {change.origin} is empty.")


def check_destination(change: Change) -> None:
    if change.zone in ("stack", "outside"):
        refuse("A card can go to a hand, a library, a graveyard, the battlefield, exile or the command zone.")
    if change.bottom and change.zone != "library":
        refuse("Only a library has a bottom.")
    if change.zone != "battlefield" and (change.tapped or change.controller is not None or change.target is not None):
        refuse("tapped, controller and target are for a move to the battlefield.")


def _check_move(game: Game, change: Change, maker: int | None) -> None:
    check_destination(change)
    if change.zone == "command" and not (change.objects and all(each.roles for each in subjects(game, change))):
        refuse("Only a commander can go to the command zone.")
    for each in subjects(game, change):
        name = each.traits.name if _is_known(each, maker) else "That card"
        if each.zone == change.zone != "library":
            refuse(f"{name} is already there.")
        if each.kind != "card" and each.zone not in ("battlefield", "stack"):
            refuse(f"{name} is no card, and cannot move from there.")
        front = game.definition(each.own.definition).faces[0]
        if change.zone == "battlefield" and _is_known(each, maker) and not front.characteristics.is_permanent:
            refuse(f"{name} is no permanent card.")


def _check_attach(game: Game, change: Change, maker: int | None) -> None:
    for each in subjects(game, change):
        if each.attached_to == change.target:
            refuse(f"{each.traits.name} is {'attached to nothing' if change.target is None else 'already there'}.")
        if change.target is not None and not can_be_on(game, each, each.controller, change.target):
            refuse(f"{each.traits.name} cannot be attached to that.")


def _check_tapping(game: Game, change: Change, maker: int | None) -> None:
    if all(each.tapped == (change.kind == "tap") for each in subjects(game, change)):
        refuse(f"That is already {change.kind}ped.")


def _check_turning(game: Game, change: Change, maker: int | None) -> None:
    for each in subjects(game, change):
        if not each.is_face_down and (each.zone != "battlefield" or each.face_down is not None):
            refuse(f"{each.traits.name} cannot be turned over there.")


def _check_control(game: Game, change: Change, maker: int | None) -> None:
    if all(each.controller == change.seat for each in subjects(game, change)):
        refuse("That player already controls it.")
    effect_of(game, change)


def _check_combat(game: Game, change: Change, maker: int | None) -> None:
    combat = game.state.combat
    fighting = {*combat.attacks, *(each.target for each in combat.attacks.values())}
    if not fighting.union(block.blocker for block in combat.blocks).issuperset(change.objects):
        refuse("That is not in combat.")


def _check_showing(game: Game, change: Change, maker: int | None) -> None:
    if change.target is not None and not is_player(change.target):
        refuse("The target is the seat to show it to.")
    for each in subjects(game, change):
        if each.zone not in HIDDEN_ZONES and each.face_down is None:
            refuse(f"Everyone can already see {each.traits.name}.")


def _check_tokens(game: Game, change: Change, maker: int | None) -> None:
    for each in subjects(game, change):
        if not all(card.token for card in each.cards):
            refuse(f"{each.traits.name} is a card. Move it instead.")


def _check_damage(game: Game, change: Change, maker: int | None) -> None:
    for each in subjects(game, change):
        if not can_be_damaged(game, each.id):
            refuse(f"{each.traits.name} is no creature, planeswalker or battle.")


def _check_search(game: Game, change: Change, maker: int | None) -> None:
    check_destination(change)
    if change.origin not in (None, *HIDDEN_ZONES) or change.zone == "command":
        refuse("A search is of a library or a hand, for cards that go anywhere but the command zone.")
    if change.origin == "hand" and (change.depth is not None or change.zone == "hand"):
        refuse("A hand has no depth, and its cards are already in a hand.")


def _check_shuffle(game: Game, change: Change, maker: int | None) -> None:
    kept = (change.keep_top or 0) + (change.keep_bottom or 0)
    if change.seat is not None and kept > (size := game.state.players[change.seat].library_size):
        refuse(f"That library has only {size} cards.")


def _check_choosing(game: Game, change: Change, maker: int | None) -> None:
    if change.objects and change.seat is not None:
        refuse("A seat goes with an amount, which that player then chooses.")


_FOR_ABILITIES: Final = ("remove_from_stack", "counter", "copy")
_CHECKS: Final[dict[str, Callable[[Game, Change, int | None], object]]] = {
    "move": _check_move,
    "attach": _check_attach,
    "tap": _check_tapping,
    "untap": _check_tapping,
    "turn_over": _check_turning,
    "change_control": _check_control,
    "remove_from_combat": _check_combat,
    "reveal": _check_showing,
    "show": _check_showing,
    "remove_token": _check_tokens,
    "damage": _check_damage,
    "search": _check_search,
    "shuffle": _check_shuffle,
    "discard": _check_choosing,
    "sacrifice": _check_choosing,
    "create_token": lambda game, change, _: token_of(game, change),
    "modify": lambda game, change, _: effect_of(game, change),
}
