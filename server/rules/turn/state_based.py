"""704: state-based actions."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from events import vocabulary as ev
from events.state import GameObject
from server.rules.actions.attaching import HostLimit, can_be_on, enchant_abilities
from server.rules.actions.card_types.battles import is_defeated, lacks_protector, replace_protector
from server.rules.actions.card_types.dungeons import complete_if_done
from server.rules.actions.card_types.sagas import is_told
from server.rules.actions.card_types.worlds import entered_together
from server.rules.actions.counters import remove_counters
from server.rules.actions.destroying import with_destructions
from server.rules.actions.losing import (
    LOSE_FOR_NO_LIFE,
    announce_losses,
    concessions,
    exile_uncontrolled,
    leave,
    unreplaced,
)
from server.rules.actions.preparing import preparer
from server.rules.actions.prohibitions import can_be_sacrificed, may_do
from server.rules.actions.spell_keywords import is_bestowed
from server.rules.actions.zone_changes import move
from server.rules.core.asking import ask_objects
from server.rules.core.game import Game
from server.rules.core.model.copying import NAMELESS
from server.rules.core.model.reads import Sight
from server.rules.core.proposals import LoseGame, Move
from server.rules.core.questions import Play, afresh
from server.rules.core.simultaneous import turn_place
from server.rules.effects.replacement import is_prohibited
from server.rules.effects.state_triggers import StateBasedMove, StateBasedRule
from server.rules.effects.triggers import settle

DEADLY_POISON: Final = 10
IGNORES_LEGEND_RULE: Final = "can ignore the legend rule"


def perform_state_based_actions(game: Game) -> Play[bool]:
    """Checks once, performs all that apply as a single event (704.3), and tells whether any did."""
    settle(game)
    if not game.caches.unchecked:
        return False
    game.caches.unchecked = False
    stranded, losses = False, []
    for player in game.state.players:
        if player.marks:
            complete_if_done(game, player)
    for own_rule, ctx in game.standing(StateBasedRule):
        stranded |= own_rule.perform(ctx)
    if _anyone_is_out(game):
        stranded |= yield from exile_uncontrolled(game)
        losses = [loss for loss in _losses(game) if _may_lose(game, loss.seat)]
        if losses and game.standing(LoseGame):
            stranded, losses = True, (yield from unreplaced(game, losses))
            game.caches.unchecked = True
        losses = [*concessions(game), *losses]
    # 704.5h: only what was dealt since the last check counts.
    deathtouched = game.state.memory.deathtouched[game.deathtouches_checked :]
    game.deathtouches_checked += len(deathtouched)
    permanents = _worth_examining(game)
    movable = game.standing(StateBasedMove)
    if not (permanents or losses or game.caches.strays or movable):
        return stranded
    found = _Findings(game, deathtouched)
    for permanent in permanents:
        found.examine(permanent)
    ghosts = _ghosts(game) if game.caches.strays else ()
    movable = [(rule, ctx) for rule, ctx in movable if rule.is_due(ctx)]
    if not (losses or ghosts or movable or found.anything):
        return stranded

    if losses:
        announce_losses(game, losses)
    moves = yield from found.moves()
    losers = {loss.seat for loss in losses}
    for offer, ctx in sorted(movable, key=lambda each: turn_place(game, each[1].source.owner)):
        if ctx.source.owner not in losers and game.exists(ctx.source) and (chosen := (yield from offer.choose(ctx))):
            moves.append(chosen)
    for ghost in filter(game.exists, ghosts):
        rule = "704.5d" if ghost.kind == "token" else "704.5e"
        game.emit(ev.ObjectRemoved(ghost.owner, ghost.zone, ghost.card, rule, ghost.id))
    yield from move(game, moves)
    found.tidy_survivors()
    if losses:
        yield from leave(game, [loss.seat for loss in losses])
    game.caches.unchecked = True
    for permanent in permanents:
        game.caches.changes.suspect(permanent.id)
    return True


def _worth_examining(game: Game) -> list[GameObject]:
    """The permanents that something has happened to, and those that depend on them."""
    caches = game.caches
    if caches.unlayered:
        caches.work_out_layers()
    changes, objects = caches.changes, game.state.objects
    suspects, rearranged = changes.suspects, changes.rearranged
    if suspects is not None and not (suspects or rearranged or caches.restless):
        return []
    changes.suspects, changes.rearranged = set(), False
    if suspects is None:
        found = game.permanents()
    else:
        found = []
        for key in sorted(suspects.union(caches.restless)):
            if (each := objects.get(key)) is not None and each.zone == "battlefield":
                found.append(each)
                # Protection can shake off what is attached.
                rearranged = rearranged or (key in suspects and bool(game.traits(each).protections))
        if not rearranged:
            return found
        suspects.update(caches.restless)
        found = [
            each
            for each in game.permanents()
            if each.id in suspects or each.attached_to is not None or "Legendary" in each.traits.supertypes
        ]
    caches.restless = [each.id for each in found if _is_restless(game, each)]
    return found


def _is_restless(game: Game, permanent: GameObject) -> bool:
    if permanent.attached_to is None:
        return "Saga" in permanent.traits.subtypes or "Battle" in permanent.traits.types
    if any(isinstance(each, HostLimit) for each in game.traits(permanent).parts):
        return True
    host = game.state.objects.get(permanent.attached_to)
    read = (node for each in enchant_abilities(game.traits(permanent)) for node in each.host.children())
    looks_around = any(node.whole_sight > Sight.OBJECT for node in read)
    # A player can gain protection with no change to any permanent.
    return looks_around or host is None or bool(game.traits(host).protections)


def _anyone_is_out(game: Game) -> bool:
    for player in game.state.players:
        if player.life <= 0 or player.left or player.conceded or player.drew_from_empty_library:
            return True
        if "poison" in player.counters and player.counters["poison"] >= DEADLY_POISON:
            return True
        if player.marks and game.variant.loss(player):
            return True
    return False


def _may_lose(game: Game, seat: int) -> bool:
    """704.5b: a failed draw goes on to be forbidden, since the log must say that it no longer counts."""
    return game.state.players[seat].drew_from_empty_library or not is_prohibited(game, LoseGame(seat))


def _losses(game: Game) -> Iterator[ev.PlayerLost]:
    for player in game.state.players:
        if player.left or player.conceded:
            continue
        if player.life <= 0 and may_do(game, player.seat, LOSE_FOR_NO_LIFE):
            yield ev.PlayerLost(player.seat, "has no life left", "704.5a")
        elif player.drew_from_empty_library:
            yield ev.PlayerLost(player.seat, "drew from an empty library", "704.5b")
        elif player.counters.get("poison", 0) >= DEADLY_POISON:
            yield ev.PlayerLost(player.seat, "has ten poison counters", "704.5c")
        elif loss := game.variant.loss(player):
            yield loss


def _ghosts(game: Game) -> list[GameObject]:
    ghosts = [each for each in game.caches.strays if game.exists(each)]
    # 722.3c
    game.caches.strays[:] = [each for each in ghosts if each.marks and preparer(game, each)]
    return [each for each in ghosts if each not in game.caches.strays]


class _Findings:
    """What is wrong on the battlefield."""

    def __init__(self, game: Game, deathtouched: list[int]) -> None:
        self._game, self._deathtouched = game, deathtouched
        self._doomed: dict[int, Move] = {}
        self._lethal: list[tuple[GameObject, str]] = []
        self._legends: dict[tuple[int, str], list[GameObject]] = {}
        self._loose: list[GameObject] = []
        self._cancelling: list[GameObject] = []
        self._unprotected: list[GameObject] = []

    @property
    def anything(self) -> bool:
        twins = self._legends and max(map(len, self._legends.values())) > 1
        return bool(self._doomed or self._lethal or self._loose or self._cancelling or self._unprotected or twins)

    def examine(self, permanent: GameObject) -> None:
        game = self._game
        traits = game.traits(permanent)
        types = traits.types
        if "Creature" in types:
            if traits.toughness <= 0:
                self._doom(permanent, "704.5f")
            elif (permanent.damage or self._deathtouched) and "indestructible" not in traits.keywords:
                if permanent.damage >= traits.toughness:
                    self._lethal.append((permanent, "704.5g"))
                elif permanent.id in self._deathtouched:
                    self._lethal.append((permanent, "704.5h"))
        if "Planeswalker" in types and not permanent.counters.get("loyalty"):
            self._doom(permanent, "704.5i")
        if "Saga" in traits.subtypes and is_told(game, permanent) and can_be_sacrificed(game, permanent):
            self._doomed.setdefault(permanent.id, Move(permanent, "graveyard", "sacrifice", "714.4"))
        if "Battle" in types:
            if is_defeated(game, permanent):
                self._doom(permanent, "704.5v")
            elif lacks_protector(game, permanent):
                self._unprotected.append(permanent)
        if "World" in traits.supertypes:
            self._keep_newest([each for each in game.permanents() if "World" in each.traits.supertypes], "704.5k")
        is_legend = "Legendary" in traits.supertypes and IGNORES_LEGEND_RULE not in traits.restrictions
        if is_legend and traits.name not in NAMELESS:
            self._legends.setdefault((permanent.controller, traits.name), []).append(permanent)
        if "Aura" in traits.subtypes or permanent.attached_to is not None:
            self._examine_attachment(permanent, aura="Aura" in traits.subtypes)
        if permanent.counters and "+1/+1" in permanent.counters and "-1/-1" in permanent.counters:
            self._cancelling.append(permanent)

    def _examine_attachment(self, permanent: GameObject, *, aura: bool) -> None:
        host = permanent.attached_to
        if host is not None and "Role" in permanent.traits.subtypes:
            theirs = self._game.permanents(permanent.controller)
            self._keep_newest([e for e in theirs if e.attached_to == host and "Role" in e.traits.subtypes], "704.5y")
        if host is not None and can_be_on(self._game, permanent, permanent.controller, host):
            return
        if aura and not is_bestowed(permanent):  # 702.103f
            self._doom(permanent, "704.5m")
        else:
            self._loose.append(permanent)

    def _keep_newest(self, rivals: list[GameObject], rule: str) -> None:
        rivals = sorted(rivals, key=lambda each: each.timestamp)
        tied = rule == "704.5k" and len(rivals) > 1 and entered_together(*rivals[-2:])
        for each in rivals if tied else rivals[:-1]:
            self._doom(each, rule)

    def _doom(self, permanent: GameObject, rule: str) -> None:
        self._doomed.setdefault(permanent.id, Move(permanent, "graveyard", "state_based", rule))

    def moves(self) -> Play[list[Move]]:
        game = self._game
        for seat in game.apnap():
            for (controller, _), group in self._legends.items():
                if controller == seat and len(group) > 1:
                    kept = yield from afresh(game, partial(self._keep_one, seat, group))
                    for each in group:
                        if each.controller == seat and each not in kept:
                            self._doom(each, "704.5j")
        for battle in self._unprotected:
            yield from replace_protector(game, battle)
        lethal = [(permanent, rule) for permanent, rule in self._lethal if permanent.id not in self._doomed]
        return (yield from with_destructions(game, list(self._doomed.values()), lethal))

    def _keep_one(self, seat: int, legends: list[GameObject]) -> Play[list[GameObject]]:
        theirs = [each for each in legends if self._game.exists(each) and each.controller == seat]
        return ask_objects(self._game, seat, "keep", theirs, legends[0]).pick(1, 1)

    def tidy_survivors(self) -> None:
        """Last, so that a permanent that died is remembered as it was before any of these (704.8)."""
        game = self._game
        for each in filter(game.exists, self._loose):
            game.emit(ev.Unattached(each.id, "704.5n" if "Equipment" in each.traits.subtypes else "704.5p"))
        for each in filter(game.exists, self._cancelling):
            pairs = min(each.counters["+1/+1"], each.counters["-1/-1"])
            for counter in ("+1/+1", "-1/-1"):
                remove_counters(game, each.id, counter, pairs, "704.5q")
