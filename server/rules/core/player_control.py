"""723: a player who controls another makes that player's decisions, and sees what they see.

Such a decision is the controller's own in every other way: they answer it, and their clock runs.
"""

from typing import Literal

from msgspec.structs import replace

from events.values import Decision
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.rule_changes import RuleEffect


class PlayerControl(RuleEffect, frozen=True):
    def since(self, ctx: Context, seat: int, *, searching: bool) -> int | None:
        """Its timestamp, if its controller now controls that player."""
        raise NotImplementedError

    def outlast(self, ctx: Context, part: Literal["turn", "combat phase"]) -> None:
        """Called as each turn and each combat phase ends."""


def decider(game: Game, seat: int, *, searching: bool = False) -> int:
    """723.1a: the latest effect is the one that works. Whoever it gives control to may be controlled in turn."""
    if not (effects := game.standing(PlayerControl)):
        return seat
    passed: set[int] = set()
    while seat not in passed:
        passed.add(seat)
        times = ((each.since(ctx, seat, searching=searching), ctx.controller) for each, ctx in effects)
        claims = [(time, master) for time, master in times if time is not None and not game.has_left(master)]
        seat, searching = max(claims, default=(0, seat))[1], False
    return seat


def end_control(game: Game, part: Literal["turn", "combat phase"]) -> None:
    for effect, ctx in list(game.standing(PlayerControl)):
        effect.outlast(ctx, part)


def as_put_to(game: Game, decision: Decision, master: int) -> Decision:
    """The controller has no ids for the cards in that hand, so they go by their names."""
    seat, objects = decision.seat, game.state.objects
    hand = sorted(game.hand(seat), key=lambda card: card.card)
    secrets = {card.definition: card.card for card in hand}
    names = [card.card for card in hand]
    for each in objects.values():
        if each.face_down is not None and each.face_down.hidden is not None and seat in each.face_down.seen_by:
            name = secrets[each.face_down.hidden.definition] = game.definition(each.face_down.hidden.definition).name
            names.append(f"{name} face down")
    if top := game.state.players[seat].seen_top:
        names.append(f"{top} on top")
    for definition in secrets:
        game.describe(definition, master)
    held = set(game.state.players[seat].hand)
    options = tuple(each if held.isdisjoint(each.objects) else replace(each, objects=()) for each in decision.options)
    source = None if decision.source in held else decision.source
    return replace(decision, seat=master, options=options, source=source, for_seat=seat, secrets=tuple(names))
