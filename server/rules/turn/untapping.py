"""502: the untap step."""

from typing import Final

from events.state import GameObject
from server.rules.actions.day_and_night import check_last_turn
from server.rules.actions.phasing import phase_in_untap_step
from server.rules.actions.tapping import untap
from server.rules.actions.zone_changes import move
from server.rules.core.asking import ask_objects
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.rule_changes import RuleEffect, UntapsWithOthers
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.durations import expire
from server.rules.effects.lasting import affected_by
from server.rules.effects.triggers import settle

STAYS_TAPPED: Final = "doesn't untap"
MAY_STAY_TAPPED: Final = "may stay tapped"


class UntapLimit(RuleEffect, frozen=True):
    """502.3: no more than `most` of the permanents that it covers untap."""

    most: int

    def covers(self, ctx: Context, permanent: GameObject) -> bool:
        raise NotImplementedError


class WithUntapping(RuleEffect, frozen=True):
    """It moves objects as its controller untaps, so that they do not."""

    def moves(self, ctx: Context) -> list[Move]:
        raise NotImplementedError


def untap_step(game: Game) -> Play[None]:
    phase_in_untap_step(game)
    if game.state.players[0].marks:
        check_last_turn(game)
        settle(game)
    seat = game.state.active
    permanents = game.permanents(seat)
    untapping = [each for each in permanents if each.tapped and not _is_held(game, each)]
    if optional := [each for each in untapping if MAY_STAY_TAPPED in each.traits.restrictions]:
        chosen = yield from ask_objects(game, seat, "untap", optional).pick(0, len(optional), optional)
        untapping = [each for each in untapping if each in chosen or each not in optional]
    if game.standing(UntapLimit):
        untapping = yield from _within_limits(game, untapping)
    if moves := [m for each, ctx in game.standing(WithUntapping) if ctx.controller == seat for m in each.moves(ctx)]:
        yield from move(game, moves)
    for ability, ctx in game.standing(UntapsWithOthers):
        if ctx.controller != seat:
            untapping += [each for each in ability.permanents(ctx) if each not in untapping]
    untap(game, list(filter(game.exists, untapping)))
    if game.state.effects:
        ids = {each.id for each in permanents}
        expire(game, "next_untap", lambda effect: not ids.isdisjoint(affected_by(effect)))
        expire(game, "your_next_untap", lambda effect: effect.controller == seat)
    settle(game)


def _is_held(game: Game, permanent: GameObject) -> bool:
    traits = game.traits(permanent)
    if STAYS_TAPPED in traits.restrictions:
        return True
    return bool(traits.rules) and any(held.rule.keeps_tapped(held) for held in traits.rules)


def _within_limits(game: Game, untapping: list[GameObject]) -> Play[list[GameObject]]:
    """The player picks, but leaves none tapped that the limits would let untap."""
    limits = [([e for e in untapping if each.covers(ctx, e)], each.most) for each, ctx in game.standing(UntapLimit)]
    limits = [(covered, most) for covered, most in limits if len(covered) > most]
    among = [each for each in untapping if any(each in covered for covered, _ in limits)]

    def allowed(picked: list[GameObject]) -> bool:
        return all(sum(each in covered for each in picked) <= most for covered, most in limits)

    def check(picked: list[GameObject]) -> str | None:
        full = not any(allowed([*picked, each]) for each in among if each not in picked)
        return None if allowed(picked) and full else "Untap as many as you are allowed to, and no more."

    default: list[GameObject] = []
    for each in among:
        default += [each] * allowed([*default, each])
    least, most = (len(default), len(default)) if len(limits) < 2 else (0, len(among))
    chosen = yield from ask_objects(game, game.state.active, "untap", among).pick(least, most, default, check)
    return [each for each in untapping if each in chosen or each not in among]
