"""The state that a plan starts from."""

from typing import Final

from events import vocabulary as ev
from events.projections import fold
from events.state import GameObject, GameState
from events.values import OracleCard, Step, Zone
from server.cards import CATALOGUE
from server.cards.notation.effects.moves import EXILED_WITH
from server.cards.oracle import Unsupported, compile_card
from server.rules.core.chance import NoChance
from server.rules.core.game import Game
from server.rules.core.model.card import Card
from server.rules.effects.trait_events import report_changes
from server.rules.projector.game_factory import new_game
from server.scenarios.cards import ScenarioCards
from server.scenarios.schema import Seat
from server.scenarios.setup import starting_state
from server.trials.plans.plan import Plan
from server.trials.plans.things import Looks, Thing
from server.trials.staging import BASICS

_FIELD: Final = Looks(types=["Land"], lines=["{T}: Add {C}{C}{C}."]).oracle("Prop Field")
_FILLER: Final = Looks().oracle("Prop Filler")
_LANDS: Final = [*BASICS * 5, *[_FIELD.name] * 4]
_LIBRARY: Final = [*BASICS, *[_FILLER.name] * 3]
_ZONES: Final = ("battlefield", "hand", "graveyard", "exile", "library")


def lay_out(plan: Plan, card: Card, oracle: OracleCard | None) -> GameState:
    """In the active player's first main phase, or if the plan `starts_early`, in the end step before their turn."""
    own = {card.name, *(face.traits.name for face in card.faces)}
    props = {each: each.oracle() for each in plan.things if each.face is None and each.name not in own}
    things = [each for each in plan.things if each not in props or _can_exist(props[each], each.zone)]
    cards = ScenarioCards([_FIELD, _FILLER, *props.values(), *([oracle] if oracle else [])])
    seats = {name: _seat(plan, seat, things, card) for seat, name in enumerate("AB")}
    state = starting_state(seats, "", cards)
    game = new_game(state, CATALOGUE, NoChance())
    objects: dict[Thing, GameObject] = {}
    for thing in things:
        objects[thing] = _create(game, thing) if thing.definition else _find(state, thing, cards, [*objects.values()])
    for thing, each in objects.items():
        _dress(thing, each, objects)
    for player, side in zip(state.players, plan.sides, strict=True):
        player.counters, player.mana = dict(side.counters), side.mana
    report_changes(new_game(state, CATALOGUE, NoChance()))
    early = plan.starts_early or plan.moment in ("upkeep", "draw")
    seat = (plan.active or 0) ^ early
    steps: tuple[Step, ...] = ("main1", "main2", "end") if early else ("main1",)
    return fold([ev.TurnBegan(1, seat), *map(ev.StepBegan, steps), ev.PriorityGranted(seat)], state)


def _can_exist(prop: OracleCard, zone: Zone) -> bool:
    """A card may ask for what the rules do not have, such as a battle."""
    try:
        return compile_card(prop).faces[0].characteristics.is_permanent or zone != "battlefield"
    except Unsupported:
        return False


def _owner(thing: Thing) -> int:
    return thing.settle() if thing.owner is None else thing.owner


def _seat(plan: Plan, seat: int, things: list[Thing], card: Card) -> Seat:
    side = plan.sides[seat]
    zones: dict[str, list[str]] = {zone: [] for zone in _ZONES}
    for thing in things:
        if _owner(thing) == seat and not thing.definition:
            zones[thing.zone].append(thing.name)
    lands = _LANDS if side.lands else [_FIELD.name] * 4 * seat
    return Seat(
        life=side.life,
        battlefield=[*zones["battlefield"], *lands],
        hand=zones["hand"],
        graveyard=zones["graveyard"],
        exile=[*zones["exile"]],
        library=[*zones["library"], *plan.rng.sample(_LIBRARY, len(_LIBRARY))],
        # The rules find the card's tokens through it.
        sideboard=[card.name],
    )


def _find(state: GameState, thing: Thing, cards: ScenarioCards, taken: list[GameObject]) -> GameObject:
    name = cards.card(thing.name).name
    among = (state.objects[each] for each in state.ids_in(thing.zone, _owner(thing)))
    return next(each for each in among if (each.card, each.owner) == (name, _owner(thing)) and each not in taken)


def _create(game: Game, thing: Thing) -> GameObject:
    game.describe(thing.definition)
    new_id, definition = game.next_id, game.definition(thing.definition)
    created = ev.EmblemCreated if definition.layout == "emblem" else ev.TokenCreated
    game.emit(created(new_id, definition.name, thing.definition, thing.settle()))
    return game.state.objects[new_id]


def _dress(thing: Thing, each: GameObject, objects: dict[Thing, GameObject]) -> None:
    if each.zone == "battlefield":
        each.kind = "token" if thing.token else "card"
        each.controller = each.default_controller = thing.settle()
        each.tapped, each.marks, each.summoning_sick = thing.tapped, dict(thing.marks), False
        each.counters = {kind: count for kind, count in (each.counters | thing.counters).items() if count}
        host = objects.get(thing.host) if isinstance(thing.host, Thing) else thing.host
        each.attached_to = host.id if isinstance(host, GameObject) else host
    elif each.zone == "exile" and isinstance(thing.host, Thing):
        each.marks = {EXILED_WITH.name: (objects[thing.host].id,)}
