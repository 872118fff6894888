"""Tells the log what the layers (613) and static abilities have changed, since the fold knows no rules."""

from collections.abc import Sequence

from events import vocabulary as ev
from events.state import GameObject, Player
from events.values import Traits
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.marks import Mark
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.characteristics import BASIC_LAND_MANA
from server.rules.core.model.rule_changes import HandRevealer, TopViewer
from server.rules.effects.copy_layers import update_layers
from server.rules.effects.durations import end_lapsed, note_lapse
from server.rules.effects.face_seers import follow_control
from server.rules.effects.last_known import note_defenders, note_entry_type
from server.rules.effects.revealed import REVEALED, report_revealed
from server.rules.effects.state_triggers import AnyTime

_INTRINSIC = frozenset(BASIC_LAND_MANA.values())
_WATCHERS = Mark("control watched by", str)


class ControlWatcher(AnyTime, frozen=True):
    """603.10d: it is told that its permanent is about to be logged as another player's.

    The layers have changed by then, and may have taken it away, so a mark keeps which of them the permanent had.
    """

    def enforce(self, ctx: Context) -> None:
        _note_watchers(ctx.game, ctx.source)

    def notice(self, ctx: Context) -> None:
        raise NotImplementedError


def _note_watchers(game: Game, permanent: GameObject) -> None:
    watchers = (each for each in game.traits(permanent).abilities if isinstance(each, ControlWatcher))
    if (keys := "\n".join(map(game.catalogue.key, watchers)) or None) != _WATCHERS.get(permanent):
        _WATCHERS.note(game, permanent.id, keys)


def report_changes(game: Game) -> None:
    caches = game.caches
    while caches.unreported:
        if caches.shifting:
            update_layers(game)
        caches.unreported = False
        if caches.unlayered:
            caches.work_out_layers()
        if caches.altered:
            suspects, caches.altered = caches.altered, set()
            for object_id in sorted(suspects):
                each = game.state.objects.get(object_id)
                if each is not None and each.zone in ("battlefield", "stack") and each.kind != "ability":
                    _report_object(game, each)
        for rule, ctx in game.standing(AnyTime):
            rule.enforce(ctx)
        if caches.unreported and caches.unlayered:
            continue
        revealers, viewers = game.standing(HandRevealer), game.standing(TopViewer)
        for player in game.state.players:
            if revealers or player.revealed_hand is not None:
                _report_hand(game, player, revealers)
            if (viewers or player.revealed_top or player.seen_top) and not game.announcing:
                _report_top(game, player, viewers)
            if player.marks and REVEALED.is_on(player):
                report_revealed(game)
        if game.state.effects or game.state.delayed:
            end_lapsed(game)
        if game.state.combat.declared:
            note_defenders(game)


def _report_object(game: Game, each: GameObject) -> None:
    traits = _traits_now(game, each)
    if traits != each.traits:
        if each.zone == "battlefield":
            note_entry_type(game, each, traits)
        game.emit(ev.TraitsChanged(each.id, traits))
    controller = game.controller(each)
    stays_in_combat = controller == each.controller
    if not stays_in_combat:
        for watcher in map(game.catalogue.ability, (_WATCHERS.get(each) or "").splitlines()):
            if isinstance(watcher, ControlWatcher):
                watcher.notice(Context(game, each, each.controller))
        game.emit(ev.ControlChanged(each.id, controller))
        note_lapse(game, each)
        follow_control(game, each)
        for effect in list(game.state.effects.values()):
            if effect.until == "control_lost" and each.id in effect.objects:
                game.emit(ev.EffectEnded(effect.id))
    if each.marks and _WATCHERS.is_on(each):
        _note_watchers(game, each)
    combat = game.state.combat
    if combat.declared:
        # 506.4
        fights = each.id in combat.attacks or any(block.blocker == each.id for block in combat.blocks)
        attacked = any(attack.target == each.id for attack in combat.attacks.values())
        fits = (fights and "Creature" in traits.types) or (
            attacked and not {"Planeswalker", "Battle"}.isdisjoint(traits.types)
        )
        if (fights or attacked) and not (fits and stays_in_combat):
            game.emit(ev.RemovedFromCombat(each.id))


def _traits_now(game: Game, each: GameObject) -> Traits:
    traits = game.layered().get(each.id)
    if traits is None:
        if not each.copy_exceptions:
            return game.definition(each.definition).printed.faces[each.face].traits
        traits = game.traits(each)
    printed = game.definition(each.definition).faces[each.face].abilities
    gained = (a for a in traits.abilities if a not in printed and a not in _INTRINSIC and not isinstance(a, Keyword))
    return traits.as_traits(tuple(game.catalogue.text(ability) for ability in gained))


def _report_top(game: Game, player: Player, viewers: Sequence[tuple[TopViewer, Context]]) -> None:
    seat = player.seat
    publicly = [ability.public for ability, ctx in viewers if ability.covers(ctx, seat)]
    top = game.state.objects[player.library[-1]] if publicly and player.library and not player.left else None
    name = None if top is None else top.card
    revealed, seen = (name, None) if any(publicly) else (None, name)
    if revealed != player.revealed_top:
        if top is not None and revealed:
            game.describe(top.definition)
        game.emit(ev.LibraryTopChanged(seat, revealed, revealed=True))
    if seen != player.seen_top:
        if top is not None and seen:
            game.describe(top.definition, seat)
        game.emit(ev.LibraryTopChanged(seat, seen))


def _report_hand(game: Game, player: Player, revealers: Sequence[tuple[HandRevealer, Context]]) -> None:
    shown = None
    if not player.left and any(ability.reveals(ctx, player.seat) for ability, ctx in revealers):
        shown = tuple(sorted(card.card for card in game.hand(player.seat) if card.kind == "card"))
    if shown != player.revealed_hand:
        for name in shown or ():
            game.describe(name)
        game.emit(ev.RevealedHandChanged(player.seat, shown))
