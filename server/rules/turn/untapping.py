"""502: the untap step."""

from typing import Final

from events.state import GameObject
from server.rules.actions.day_and_night import check_last_turn
from server.rules.actions.phasing import phase_in_untap_step
from server.rules.actions.tapping import untap
from server.rules.core.asking import ask_objects
from server.rules.core.game import Game
from server.rules.core.model.rule_changes import UntapsWithOthers
from server.rules.core.questions import Play
from server.rules.effects.durations import expire
from server.rules.effects.lasting import affected_by
from server.rules.effects.triggers import settle

STAYS_TAPPED: Final = "doesn't untap"
MAY_STAY_TAPPED: Final = "may stay tapped"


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
