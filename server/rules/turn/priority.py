"""117: what a player with priority can do, and doing it."""

from collections.abc import Callable, Container, Hashable, Iterator
from functools import partial
from math import inf
from typing import Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import Option
from server.rules.actions.prohibitions import may_play_land
from server.rules.actions.zone_changes import move
from server.rules.core.asking import Ask, has_id_for
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.abilities import Activated
from server.rules.core.model.mana_abilities import ManaFlexibility, UnplannedMana
from server.rules.core.model.rule_changes import (
    AbilityCosts,
    ActivationTiming,
    CastPermission,
    CostChange,
    CostOffer,
    FlashPermission,
    Permit,
    SpecialAction,
    SpecialActions,
    StackRestriction,
)
from server.rules.core.proposals import Move
from server.rules.core.questions import Cancelled, Play
from server.rules.effects.replacement import is_prohibited
from server.rules.mana.review import Declined
from server.rules.mana.sources import ManaSources, mana_sources
from server.rules.stack.activating import Activation, ActivationOffer, is_open_to
from server.rules.stack.casting import (
    as_known_to,
    credited,
    has_sorcery_timing,
    permitted_faces,
    ways_to_cast,
    within_the_game,
)
from server.rules.stack.manual_mana import MAKE_MANA, can_make_mana, has_mana_play, make_mana
from server.rules.stack.plain_casts import can_cast_plainly, cast_plainly, plain_sources
from server.rules.stack.proposing import hands_are_counted
from server.rules.turn.auto_pass import Stop, stop_for, stops_blindly
from server.rules.turn.land_and_hand_limits import lands_allowed

PASS: Final = Option("pass", "pass")
_CHEAPENERS: Final = frozenset({AbilityCosts, ActivationOffer, CostChange, CostOffer, ManaFlexibility})
_BEYOND_THE_HAND: Final = frozenset(
    {Activated, CastPermission, CostOffer, FlashPermission, SpecialAction, ev.Tapped, UnplannedMana}
)
_DRAW_AHEAD: Final = "This loop is a draw unless a player stops it."


Action = Callable[[], Play[object]]


class QuietActions:
    """The heading for `SpecialActions` that are offered with any priority, but are no reason to stop for a player."""


def passes_unasked(game: Game, seat: int) -> bool:
    """A quick look, which settles most grants of priority."""
    state = game.state
    by_default = state.auto_pass and state.players[seat].passing is None and not state.blind
    if not by_default and (stop := stop_for(game, seat)) is not Stop.IF_ABLE_TO_PLAY:
        return stop is Stop.NEVER
    if seat == state.active and has_sorcery_timing(state, seat):
        return False
    idle: bool | None = game.caches.memo.get((_is_idle, seat))
    if idle is None:
        idle = _is_idle(game, seat, sources := mana_sources(game, seat))
        # The memo outlasts a step, on which other sources may depend.
        if sources.plain or not idle:
            game.caches.memo[_is_idle, seat] = idle
    return idle


def take_priority(game: Game, seat: int, *, always: bool = False) -> Play[bool]:
    """Lets a player who does not pass unasked do one thing, and tells whether that was to pass."""
    plays = list(_plays(game, seat))
    if not (plays or always or stops_blindly(game, seat) or has_mana_play(game, seat, priority=True)):
        return True
    ask: Ask[Action | None] = Ask(game, seat, "priority", text=_DRAW_AHEAD if game.state.memory.loop_ends else "")
    ask.add(PASS, None)
    for option, play in plays:
        ask.add(option, play)
    for quiet, ctx in game.standing(QuietActions):
        for option, play in quiet.ways(ctx) if ctx.controller == seat else ():
            ask.add(option, play)
    if can_make_mana(game, seat, priority=True):
        ask.add(MAKE_MANA, partial(make_mana, game, seat, priority=True))
    (action,) = yield from ask.pick(1, 1, always=True)
    if action is not None:
        try:
            yield from action()
        except Cancelled as taken_back:
            return isinstance(taken_back, Declined)
    return action is None


def _is_idle(game: Game, seat: int, sources: ManaSources) -> bool:
    """Whether the player plainly has no play, outside their main phases."""
    at_work = game.headings()
    if (sources.costly or not at_work.keys().isdisjoint(_BEYOND_THE_HAND)) and _may_act_otherwise(game, seat, sources):
        return False
    objects, definition = game.state.objects, game.definition
    for key in game.state.players[seat].hand:
        card = definition(objects[key].definition)
        if card.may_have_instant_timing and card.least_mana <= _most_to_spend(game, seat):
            return False
    return True


def _may_act_otherwise(game: Game, seat: int, sources: ManaSources) -> bool:
    """Than by casting an instant from their hand."""
    at_work = game.headings()
    for permission, ctx in at_work.get(CastPermission, ()):
        if permission.may_respond(ctx, seat):
            return True
    if _may_change_timing(at_work):
        return True
    for special, ctx in at_work.get(SpecialAction, ()):
        if ctx.controller == seat or special.for_anyone:
            return True
    may_do_more = sources.costly or ev.Tapped in at_work or UnplannedMana in at_work
    if may_do_more and has_mana_play(game, seat, priority=True):
        return True
    return Activated in at_work and bool(_abilities_within_reach(game, seat, main=False))


def _may_change_timing(at_work: Container[Hashable]) -> bool:
    return FlashPermission in at_work or CostOffer in at_work


def _plays(game: Game, seat: int) -> Iterator[tuple[Option, Action]]:
    state = game.state
    main = has_sorcery_timing(state, seat)
    land_play = main and state.players[seat].lands_played < lands_allowed(game, seat)
    at_work = game.headings()
    in_hand = _within_reach(game, seat, main or _may_change_timing(at_work))
    permits = [
        known
        for ability, ctx in at_work.get(CastPermission, ())
        for each in ability.permits(ctx, seat)
        if (known := as_known_to(game, seat, each))
    ]
    sources = plain_sources(game, seat) if in_hand else None
    for card in in_hand:
        face = game.definition(card.definition).plain_face
        if face is not None and face.is_land:
            if land_play:
                yield from land_plays(game, seat, Permit(card, lands=True))
        elif face is None or sources is None or card.role:
            yield from _permitted_plays(game, seat, Permit(card, lands=True), land_play)
        elif (main or face.has_instant_timing) and can_cast_plainly(game, card, face, sources):
            yield Option(f"cast:{card.id}", "cast", (card.id,), face.traits.name), partial(cast_plainly, game, card)
    for permit in permits:
        yield from _permitted_plays(game, seat, permit, land_play)
    abilities = _abilities_within_reach(game, seat, main or ActivationTiming in at_work) if Activated in at_work else ()
    if abilities and StackRestriction not in at_work:
        for ability, ctx in abilities:
            if (activation := Activation(ability, ctx, seat)).is_possible():
                yield activation.option(), activation.activate
    for special, ctx in at_work.get(SpecialAction, ()):
        if special.for_anyone:
            yield from special.ways(Context(game, ctx.source, seat))
        elif isinstance(special, SpecialActions):
            yield from special.ways(ctx) if ctx.controller == seat else ()
        elif ctx.controller == seat and special.available(ctx):
            source = ctx.source
            option = Option(f"{special.action}:{source.id}", special.action, (source.id,), source.traits.name)
            yield option, partial(special.take, Context(game, source, seat))


def _permitted_plays(game: Game, seat: int, permit: Permit, land_play: bool) -> Iterator[tuple[Option, Action]]:
    if land_play and permit.lands:
        yield from land_plays(game, seat, permit)
    for way in ways_to_cast(game, seat, permit):
        if way.is_timely() and way.obstacle() is None:
            yield way.option(), way.cast


def _within_reach(game: Game, seat: int, any_timing: bool) -> list[GameObject]:
    """The cards in hand that neither timing nor a lack of mana plainly rules out."""
    objects, most, cards = game.state.objects, None, []
    for key in game.state.players[seat].hand:
        definition = game.definition(objects[key].definition)
        if any_timing or definition.may_have_instant_timing:
            if most is None:
                most = _most_to_spend(game, seat)
            if definition.least_mana <= most:
                cards.append(objects[key])
    return cards


def _abilities_within_reach(game: Game, seat: int, main: bool) -> list[tuple[Activated, Context]]:
    timely = [
        (ability, ctx)
        for ability, ctx in game.standing(Activated)
        if (ctx.controller == seat if not ability.activators else is_open_to(ability, ctx, seat))
        and (main or not ability.as_sorcery)
    ]
    most = _most_to_spend(game, seat) if timely else 0
    return [each for each in timely if each[0].cost.least_mana <= most]


def _most_to_spend(game: Game, seat: int) -> float:
    sources = mana_sources(game, seat)
    if sources.intricate or not _CHEAPENERS.isdisjoint(game.headings()):
        return inf
    if not sources.plain and hands_are_counted(game, seat):
        return inf
    return len(game.state.players[seat].mana) + sources.most


def land_plays(game: Game, seat: int, permit: Permit) -> Iterator[tuple[Option, Action]]:
    """For a player who has a land play left."""
    card = permit.card
    for number, face in permitted_faces(game, permit) if may_play_land(game, seat, card) else ():
        if face.is_land and not is_prohibited(game, Move(card, "battlefield", "play", controller=seat, face=number)):
            visible = has_id_for(card, seat)
            key = f"play:{card.id}" if visible else f"play:{card.zone}{card.owner}:{card.card}"
            key, text = credited(permit, f"{key}:{number}" if number else key, "")
            option = Option(key, "play", (card.id,) if visible else (), face.traits.name, text=text)
            yield option, partial(_play_land, game, seat, permit, number)


def _play_land(game: Game, seat: int, permit: Permit, face: int) -> Play[None]:
    card, after = within_the_game(game, permit.card), [permit.after] if permit.after else []
    yield from move(game, [Move(card, "battlefield", "play", controller=seat, face=face, afterwards=after)])
    if not game.has_left(seat):
        game.emit(ev.LandPlayed(seat, card.card))
