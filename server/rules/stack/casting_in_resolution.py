"""608.2g: casting a spell while another spell or ability resolves."""

from collections.abc import Callable, Sequence

from events import vocabulary as ev
from events.state import GameObject
from events.values import Option
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.casting_terms import AdditionalCost
from server.rules.core.model.rule_changes import CostChange, Permit
from server.rules.core.questions import Cancelled, Play, unless_outdated
from server.rules.mana.review import Declined
from server.rules.mana.sources import has_hidden_costs
from server.rules.stack.casting import Obstacle, Way, ways_to_cast
from server.rules.stack.manual_mana import MAKE_MANA, can_make_mana, has_mana_play, make_mana, may_hold_mana


def offer_cast(
    ctx: Context,
    seat: int,
    permits: Sequence[Permit],
    *,
    fits: Callable[[GameObject], bool] = lambda spell: True,
    hidden: bool = False,
    must: bool = False,
    lands: Sequence[tuple[Option, Callable[[], Play[object]]]] = (),
) -> Play[GameObject | None]:
    """Lets a player cast one of the cards, and returns the spell. The log says why a public card was not cast.

    Set `hidden` when the cards are in a hidden zone, so that the player is asked whatever they hold.
    `lands` are land plays that the player may make instead.
    One who `must` can decline only what might cost mana (118.8c).
    """
    game, hidden = ctx.game, hidden or any(permit.card.face_down for permit in permits)
    while not game.state.players[seat].left:
        ask: Ask[Way | str | Callable[[], Play[object]]] = Ask(game, seat, "cast_offer", ctx.source)
        if not (must and any(_costs_nothing(way) for way in _open_ways(game, seat, permits))):
            ask.add(Option("decline", "decline"), "decline")
        for option, play in lands:
            ask.add(option, play)
        obstacles: dict[int, Obstacle | None] = {}
        may_cost_mana = lacks_mana = False
        for permit in (each for each in permits if game.exists(each.card)):
            for way in ways_to_cast(game, seat, permit):
                if fits(way.spell):
                    obstacle = way.obstacle()
                    if obstacle is None:
                        ask.add(way.option(), way)
                        may_cost_mana = may_cost_mana or _may_cost_mana(way)
                    elif obstacle.rule == "601.2h":
                        lacks_mana = lacks_mana or _may_cost_mana(way)
                    if obstacle is None or permit.card.id not in obstacles:
                        obstacles[permit.card.id] = obstacle
        # What else a mana ability does, such as milling a card to delve, may be what makes the cost payable.
        if (may_cost_mana and can_make_mana(game, seat)) or (lacks_mana and has_mana_play(game, seat)):
            ask.add(MAKE_MANA, "mana")
        always = hidden or has_hidden_costs(game, seat) or (lacks_mana and may_hold_mana(game, seat))
        answer = yield from unless_outdated(game, ask.one(always=always))
        if answer is None:
            continue
        try:
            if isinstance(answer, Way):
                return (yield from answer.cast())
            if callable(answer):
                yield from answer()
                break
            if answer == "decline":
                raise Declined
            yield from make_mana(game, seat)
        except Declined:
            if not hidden:
                _explain(ctx, seat, obstacles)
            break
        except Cancelled:
            continue
    return None


def _open_ways(game: Game, seat: int, permits: Sequence[Permit]) -> list[Way]:
    ways = (way for permit in permits if game.exists(permit.card) for way in ways_to_cast(game, seat, permit))
    return [way for way in ways if way.obstacle() is None]


def _costs_nothing(way: Way) -> bool:
    """No mana, and no card that only its player can see."""
    required = (term.cost for term in way.face.own_terms if isinstance(term, AdditionalCost) and not term.keyword)
    taxed = any(change.change(ctx, way.spell) > 0 or change.adjusts for change, ctx in way.game.standing(CostChange))
    return not (taxed or any(cost.takes_mana or cost.hidden for cost in (way.cost, *required)))


def _may_cost_mana(way: Way) -> bool:
    extras = (term.cost for term in way.face.own_terms if isinstance(term, AdditionalCost))
    return bool(any(cost.takes_mana for cost in (way.cost, *extras)) or way.game.standing(CostChange))


def _explain(ctx: Context, seat: int, obstacles: dict[int, Obstacle | None]) -> None:
    game = ctx.game
    for card_id, obstacle in obstacles.items():
        name = game.state.objects[card_id].card
        if obstacle is None:
            game.emit(ev.CastDeclined(seat, card_id, name, game.cause))
        else:
            game.emit(ev.CastPrevented(seat, card_id, name, *obstacle, game.cause))
