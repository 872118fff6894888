"""117: what a player with priority can do, and doing it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from math import inf
from typing import Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import Option
from server.rules.activating import Activation
from server.rules.allowances import lands_allowed
from server.rules.casting import has_sorcery_timing, permitted_faces, ways_to_cast
from server.rules.context import Context
from server.rules.floating import MAKE_MANA, can_make_mana, make_mana, manual_ways
from server.rules.game import Game
from server.rules.mana_sources import has_plain_sources, mana_sources, may_activate
from server.rules.model.abilities import Activated
from server.rules.model.rule_effects import (
    CastPermission,
    CostChange,
    FlashPermission,
    Permit,
    SpecialAction,
    StackRestriction,
)
from server.rules.moving import move
from server.rules.proposals import Move
from server.rules.questions import Ask, Cancelled, Play, has_id_for
from server.rules.stops import Stop, stop_for

PASS: Final = Option("pass", "pass")

_NEW_WAYS_TO_PLAY: Final = frozenset({CastPermission, FlashPermission})
_OWN_PLAYS: Final = (Activated, SpecialAction)

Action = Callable[[], Play[object]]


def take_priority(game: Game, seat: int) -> Play[bool]:
    """Lets the player do one thing, and tells whether that was to pass."""
    stop = stop_for(game, seat)
    if stop is Stop.IF_ABLE_TO_PLAY and _is_idle(game, seat):
        stop = Stop.NEVER
    plays = [] if stop is Stop.NEVER else list(_plays(game, seat))
    # Mana that only the player can make might pay for something, so it is a reason to stop.
    if plays or stop is Stop.ALWAYS or (stop is Stop.IF_ABLE_TO_PLAY and manual_ways(game, seat)):
        ask: Ask[Action | None] = Ask(game, seat, "priority")
        ask.add(PASS, None)
        for option, play in plays:
            ask.add(option, play)
        if can_make_mana(game, seat):
            ask.add(MAKE_MANA, partial(make_mana, game, seat))
        action = yield from ask.one(always=True)
        if action is not None:
            with suppress(Cancelled):
                yield from action()
            return False
    game.emit(ev.PriorityPassed(seat))
    return True


def _is_idle(game: Game, seat: int) -> bool:
    """Whether the player plainly has no play, outside their main phases. The answer holds until something happens."""
    if has_sorcery_timing(game.state, seat):
        return False
    idle: bool | None = game.memo.get((_is_idle, seat))
    if idle is None:
        idle = game.memo[_is_idle, seat] = (
            not game.any_standing(_NEW_WAYS_TO_PLAY)
            and not any(ctx.controller == seat for slot in _OWN_PLAYS for _, ctx in game.standing(slot))
            and has_plain_sources(game, seat)
            and next(_permits(game, seat, main=False), None) is None
        )
    return idle


def _plays(game: Game, seat: int) -> Iterator[tuple[Option, Action]]:
    state = game.state
    main = has_sorcery_timing(state, seat)
    land_play = main and state.players[seat].lands_played < lands_allowed(game, seat)
    for permit in _permits(game, seat, main):
        card = permit.card
        if land_play and permit.lands:
            for number, face in permitted_faces(game, permit):
                if face.is_land:
                    visible = has_id_for(card, seat)
                    key = f"play:{card.id}" if visible else f"play:{card.zone}{card.owner}:{card.card}"
                    ids = (card.id,) if visible else ()
                    option = Option(f"{key}:{number}" if number else key, "play", ids, face.traits.name)
                    yield option, partial(_play_land, game, seat, card, number)
        for way in ways_to_cast(game, seat, permit):
            if way.is_timely() and way.obstacle() is None:
                yield way.option(), way.cast
    abilities = game.standing(Activated)
    if abilities and may_activate(game, seat) and not game.standing(StackRestriction):
        for ability, ctx in abilities:
            if ctx.controller == seat and (activation := Activation(ability, ctx)).is_possible():
                yield activation.option(), activation.activate
    for special, ctx in game.standing(SpecialAction):
        if ctx.controller == seat and special.available(ctx):
            source = ctx.source
            option = Option(f"{special.action}:{source.id}", special.action, (source.id,), source.traits.name)
            yield option, partial(special.take, Context(game, source, seat))


def _permits(game: Game, seat: int, main: bool) -> Iterator[Permit]:
    anything_goes = main or game.standing(FlashPermission)
    most: float | None = None
    for card in game.hand(seat):
        definition = game.definition(card.definition)
        if anything_goes or definition.may_have_instant_timing:
            most = _most_to_spend(game, seat) if most is None else most
            if definition.least_mana <= most:
                yield Permit(card, lands=True)
    for ability, ctx in game.standing(CastPermission):
        yield from ability.permits(ctx, seat)


def _most_to_spend(game: Game, seat: int) -> float:
    """A quick bound, which rules out most of a hand."""
    sources = mana_sources(game, seat)
    if sources.manual or game.standing(CostChange):
        return inf
    return len(game.state.players[seat].mana) + sources.most


def _play_land(game: Game, seat: int, card: GameObject, face: int) -> Play[None]:
    yield from move(game, [Move(card, "battlefield", "play", controller=seat, face=face)])
    game.emit(ev.LandPlayed(seat, card.card))
