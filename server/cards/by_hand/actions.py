"""What each action does. All go through the rules, so replacements apply and triggers fire."""

from collections.abc import Callable
from typing import Final

from events.changes import Change
from events.state import GameObject
from events.values import HIDDEN_ZONES
from server.cards.notation.effects.faces.token_copies import CreateCopy
from server.cards.notation.effects.library import Mill, Scry, Surveil
from server.cards.notation.effects.stack import CopySpell
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.references import IT
from server.rules.actions import library
from server.rules.actions.attaching import can_be_on
from server.rules.actions.counters import put_counters, remove_counters
from server.rules.actions.damage import deal_damage
from server.rules.actions.destroying import destructions
from server.rules.actions.faces.face_down import turn_face_up
from server.rules.actions.keyword_actions import note_action
from server.rules.actions.life import gain_life, lose_life
from server.rules.actions.tapping import tap, untap
from server.rules.actions.zone_changes import move, move_all
from server.rules.by_hand import plain_changes
from server.rules.by_hand.checking import subjects, token_of
from server.rules.core.asking import ask_objects, pick_objects
from server.rules.core.ceilings import add_to_pool
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.parts import Effect
from server.rules.core.model.rule_changes import Permit, TopViewer
from server.rules.core.proposals import Damage, Move
from server.rules.core.questions import Play
from server.rules.stack.casting_in_resolution import offer_cast
from server.rules.stack.resolving import counter

_SHOWING: Final = frozenset({"draw", "mill", "scry", "surveil", "discard", "search", "reveal", "show"})
_KEEPING_FACES_DOWN: Final = frozenset(
    {"tap", "untap", "attach", "add_counters", "remove_counters", "damage", "modify", "copy", "remove_from_combat"}
)


def shows_hidden_cards(game: Game, change: Change) -> bool:
    """It goes by public facts alone."""
    if change.kind in _SHOWING or change.origin or change.hidden:
        return True
    if change.kind == "shuffle" and game.standing(TopViewer):
        return True
    # Which permanents a player will sacrifice is not known yet.
    concerned = game.permanents() if change.kind == "sacrifice" and not change.objects else subjects(game, change)
    return change.kind not in _KEEPING_FACES_DOWN and any(each.face_down for each in concerned)


def carry_out(ctx: Context, change: Change) -> Play[None]:
    """A change that names no player is about the controller."""
    seat = ctx.controller if change.seat is None else change.seat
    if (playing := _ACTIONS[change.kind](ctx, change, seat)) is not None:
        yield from playing


def _run(ctx: Context, effect: Effect, *it: int) -> Play[None]:
    """Runs an effect of the notation, for which these are `IT`."""
    inner = ctx.with_values({IT.name: it})
    inner.itself = ctx.itself
    return effect.run(inner)


def _holders(change: Change, seat: int) -> tuple[int, ...]:
    return change.objects or (seat,)


def _discard(ctx: Context, change: Change, seat: int) -> Play[None]:
    game = ctx.game
    cards = subjects(game, change) or (yield from library.choose_discards(game, seat, change.amount or 0, ctx.source))
    yield from library.discard(game, cards)


def _sacrifice(ctx: Context, change: Change, seat: int) -> Play[None]:
    game = ctx.game
    doomed = subjects(game, change) or (
        yield from pick_objects(
            game, seat, "sacrifice", lambda: game.permanents(seat), ctx.source, count=change.amount or 0
        )
    )
    yield from move_all(game, doomed, "graveyard", "sacrifice")


def _put(ctx: Context, change: Change, cards: list[GameObject], reason: str = "put") -> Play[None]:
    game, zone = ctx.game, change.zone or "exile"
    if cards and cards[0].zone == zone == "library":
        plain_changes.rearrange(game, cards, bottom=change.bottom)
        return
    moves = [Move(card, zone, "exile" if zone == "exile" else reason, bottom=change.bottom) for card in cards]
    for each in moves if zone == "battlefield" else ():
        each.controller = ctx.controller if change.controller is None else change.controller  # 110.2a
        each.tapped = change.tapped
        if change.target is not None and can_be_on(game, each.subject, each.controller, change.target):
            each.attach_to = change.target
    yield from move(game, moves)


def _search(ctx: Context, change: Change, owner: int) -> Play[None]:
    """With a `depth` it is a look at so many cards from the top, and no search, so nothing is shuffled."""
    game, seat = ctx.game, ctx.controller
    is_search = change.origin != "hand" and change.depth is None
    if is_search:
        among = yield from library.searchable(game, seat, owner)
    else:
        among = game.hand(owner) if change.depth is None else library.top_cards(game, owner, change.depth)
    found: list[GameObject] = []
    if among is not None:
        among = library.by_name(among)
        library.look_at(game, seat, among)
        ask = ask_objects(game, seat, "find", among, ctx.source)
        found = yield from ask.pick(0, change.amount or 1, ordered=True, always=True)
        if is_search:
            note_action(game, seat, "search", None if owner == seat else owner)
    if change.reveal:
        library.reveal(game, found)
    if is_search and change.zone == "library":
        library.shuffle(game, owner)
    discarded = (change.origin, change.zone) == ("hand", "graveyard")
    yield from _put(ctx, change, found, "discard" if discarded else "put")
    if is_search and change.zone != "library":
        library.shuffle(game, owner)


def _damage(ctx: Context, change: Change, seat: int) -> Play[object]:
    source = ctx.source if change.source is None else ctx.game.state.objects[change.source]
    return deal_damage(ctx.game, [Damage(source, each, change.amount or 0) for each in _holders(change, seat)])


def _destroy(ctx: Context, change: Change, seat: int) -> Play[None]:
    yield from move(ctx.game, (yield from destructions(ctx.game, subjects(ctx.game, change))))


def _counter(ctx: Context, change: Change, seat: int) -> Play[None]:
    for each in subjects(ctx.game, change):
        if ctx.game.exists(each):
            yield from counter(ctx.game, each)


def _add_counters(ctx: Context, change: Change, seat: int) -> Play[None]:
    for each in _holders(change, seat):
        yield from put_counters(ctx, each, change.counter, change.amount or 0)


def _remove_counters(ctx: Context, change: Change, seat: int) -> None:
    for each in _holders(change, seat):
        remove_counters(ctx.game, each, change.counter, change.amount or 0)


def _create_token(ctx: Context, change: Change, seat: int) -> Play[None]:
    return _run(ctx, CreateTokens(token_of(ctx.game, change), change.amount or 1, IT, change.tapped), seat)


def _copy(ctx: Context, change: Change, seat: int) -> Play[None]:
    for each in subjects(ctx.game, change):
        count = change.amount or 1
        yield from _run(ctx, CopySpell(IT, count) if each.zone == "stack" else CreateCopy(IT, count=count), each.id)


def _cast(ctx: Context, change: Change, seat: int) -> Play[object]:
    cards = subjects(ctx.game, change)
    return offer_cast(ctx, seat, [Permit.free(card) for card in cards], hidden=cards[0].zone in HIDDEN_ZONES)


def _turn_over(ctx: Context, change: Change, seat: int) -> Play[None]:
    for each in filter(ctx.game.exists, subjects(ctx.game, change)):
        if each.is_face_down:
            yield from turn_face_up(ctx.game, each, each.controller)
        else:
            plain_changes.turn_away(ctx.game, each)


def _start(ctx: Context, change: Change, seat: int) -> None:
    theirs = Context(ctx.game, ctx.source, seat)
    theirs.itself = ctx.itself
    plain_changes.start(theirs, change, change.objects)


_ACTIONS: Final[dict[str, Callable[[Context, Change, int], Play[object] | None]]] = {
    "draw": lambda ctx, change, seat: library.draw(ctx.game, seat, change.amount or 0),
    "mill": lambda ctx, change, seat: _run(ctx, Mill(change.amount or 0, IT), seat),
    "scry": lambda ctx, change, seat: _run(ctx, Scry(change.amount or 0, IT), seat),
    "surveil": lambda ctx, change, seat: _run(ctx, Surveil(change.amount or 0)),
    "gain_life": lambda ctx, change, seat: gain_life(ctx.game, seat, change.amount or 0),
    "lose_life": lambda ctx, change, seat: lose_life(ctx.game, seat, change.amount or 0),
    "discard": _discard,
    "sacrifice": _sacrifice,
    "search": _search,
    "shuffle": lambda ctx, change, seat: library.shuffle(ctx.game, seat),
    "damage": _damage,
    "destroy": _destroy,
    "exile": lambda ctx, change, seat: _put(ctx, change, subjects(ctx.game, change)),
    "move": lambda ctx, change, seat: _put(ctx, change, subjects(ctx.game, change)),
    "counter": _counter,
    "add_counters": _add_counters,
    "remove_counters": _remove_counters,
    "create_token": _create_token,
    "copy": _copy,
    "cast": _cast,
    "add_mana": lambda ctx, change, seat: add_to_pool(ctx.game, seat, change.mana, ctx.public_source),
    "modify": _start,
    "change_control": _start,
    "tap": lambda ctx, change, seat: tap(ctx.game, subjects(ctx.game, change)),
    "untap": lambda ctx, change, seat: untap(ctx.game, subjects(ctx.game, change)),
    "turn_over": _turn_over,
    "attach": lambda ctx, change, seat: plain_changes.attach(ctx.game, change),
    "remove_from_combat": lambda ctx, change, seat: plain_changes.remove_from_combat(ctx.game, change),
    "reveal": lambda ctx, change, seat: plain_changes.show(ctx.game, change),
    "show": lambda ctx, change, seat: plain_changes.show(ctx.game, change),
}
