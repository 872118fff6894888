"""701.8: the moves that destroying permanents comes to, after indestructible and regeneration."""

from collections.abc import Sequence
from functools import partial

from events.state import GameObject
from server.rules.actions.zone_changes import in_turn_order, replace_move
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.rule_changes import RuleEffect
from server.rules.core.proposals import Destruction, Move
from server.rules.core.questions import Play
from server.rules.core.simultaneous import Simultaneous, turn_place
from server.rules.effects.replacement import apply_replacements


class RegenerationBan(RuleEffect, frozen=True):
    def covers(self, ctx: Context, permanent: GameObject) -> bool:
        raise NotImplementedError


def destructions(
    game: Game, permanents: Sequence[GameObject], rule: str | None = None, *, regenerable: bool = True
) -> Play[list[Move]]:
    return with_destructions(game, [], [(each, rule) for each in permanents], regenerable=regenerable)


def with_destructions(
    game: Game, others: list[Move], doomed: Sequence[tuple[GameObject, str | None]], *, regenerable: bool = True
) -> Play[list[Move]]:
    """Adds them to `others` that happen at the same time. Each permanent comes with the rule that destroys it."""
    parts, outcomes = Simultaneous(game), [list[Move]() for _ in doomed]

    def so_far() -> list[Move]:
        return [*others, *(each for moves in outcomes for each in moves)]

    def give_way(seat: int) -> Play[bool]:
        """Where an earlier player's permanents go is their choice about the same event."""
        waited = yield from parts.give_way(seat)
        for each in in_turn_order(game, so_far()):
            if turn_place(game, each.chooser) < turn_place(game, seat) and game.exists(each.subject):
                yield from replace_move(game, each)
        return waited

    def destroy(permanent: GameObject, rule: str | None, moves: list[Move]) -> Play[None]:
        if not game.exists(permanent) or "indestructible" in game.traits(permanent).keywords:
            return
        proposal = Destruction(permanent)
        # 701.19c
        allowed = regenerable and not any(ban.covers(ctx, permanent) for ban, ctx in game.standing(RegenerationBan))
        shields = [each for each in game.standing(Destruction) if allowed or each[0].keyword != "regeneration"]
        yield from apply_replacements(game, proposal, permanent.controller, shields, give_way)
        moves += proposal.instead
        if not proposal.cancelled:
            moves.append(Move(permanent, "graveyard", "destroy", rule))

    for (permanent, rule), moves in zip(doomed, outcomes, strict=True):
        parts.add(permanent.controller, partial(destroy, permanent, rule, moves))
    yield from parts.run()
    return so_far()
