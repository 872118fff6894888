"""The state that a scenario starts from: an anchor in the first main phase, with nothing triggered."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Final

from msgspec.structs import replace

from events import vocabulary as ev
from events.projections import fold
from events.projections.zones import put_in
from events.state import GameObject, GameState
from events.values import HIDDEN_ZONES, Copiable, FaceDown, Zone
from server.cards import CATALOGUE
from server.cards.decklists.formats import MOST_CARDS
from server.cards.names import plain
from server.rules.actions.card_types.battles import DEFENSE, PROTECTOR, printed_defense
from server.rules.actions.card_types.rooms import BOTH_UNLOCKED
from server.rules.actions.companions import possible_companions, reveal_companion
from server.rules.actions.preparing import PREPARED, copy_prepare_spell
from server.rules.core.chance import NoChance
from server.rules.core.game import Game
from server.rules.core.model.card import Card
from server.rules.core.model.copying import FACE_DOWN_PERMANENTS
from server.rules.effects.trait_events import report_changes
from server.rules.layers.copiable import FLIPPED
from server.rules.projector.game_factory import new_game
from server.rules.variants import variant_of
from server.rules.variants.commander import COMMANDER
from server.rules.versions import current_version
from server.scenarios.cards import ScenarioCards
from server.scenarios.errors import UnusableScenario
from server.scenarios.references import expand, find_entities
from server.scenarios.schema import Placed, Seat

FILLER: Final = "Plains"


def table_opened(seats: int, commitment: str, format: str = "freeform") -> ev.TableOpened:
    return ev.TableOpened(seats, format, commitment, current_version(), auto_pass=False)


def starting_state(
    players: Mapping[str, Seat], commitment: str, cards: ScenarioCards | None = None, format: str = "freeform"
) -> GameState:
    cards = cards or ScenarioCards()
    life = variant_of(format).starting_life
    joins = [ev.PlayerJoined(seat, name, "", each.life or life) for seat, (name, each) in enumerate(players.items())]
    opening = [ev.StartingPlayerChosen(0, 0), ev.TurnBegan(1, 0), ev.StepBegan("main1")]
    state = fold([table_opened(len(players), commitment, format), *joins, *opening])
    game = new_game(state, CATALOGUE, NoChance())
    placed = [pair for seat, each in enumerate(players.values()) for pair in _seat(game, seat, each, cards)]
    for each, wanted in placed:
        if wanted.attached_to is not None:
            others = [*range(state.seats), *(other for other in state.battlefield if other != each.id)]
            each.attached_to = next(iter(find_entities(state, wanted.attached_to, others)), None)
            if each.attached_to is None:
                raise UnusableScenario(f'{each.card} is attached to "{wanted.attached_to}", which is not there.')
        if PREPARED.is_on(each):
            copy_prepare_spell(game, each)
    # A new game, since the rules index the objects when it is made.
    report_changes(new_game(state, CATALOGUE, NoChance()))
    for each, wanted in placed:
        each.summoning_sick = wanted.summoning_sick
    state.memory.this_turn.first_id = state.memory.next_id
    return fold([ev.PriorityGranted(0)], state)


def _seat(game: Game, seat: int, wanted: Seat, cards: ScenarioCards) -> list[tuple[GameObject, Placed]]:
    player = game.state.players[seat]
    listed = list(islice(_cards(wanted), MOST_CARDS + 1))
    if len(listed) > MOST_CARDS:
        raise UnusableScenario(f"player {player.name} has more than {MOST_CARDS} cards.")
    # The deck comes first, since that is where the rules find a card that is not built in.
    owned = Counter((cards.card(each.card).name, COMMANDER * each.commander) for _, each in listed)
    player.deck = tuple(replace(cards.entry(name, count), role=role) for (name, role), count in sorted(owned.items()))
    if any(entry.role and entry.role not in game.variant.roles for entry in player.deck):
        raise UnusableScenario(f"player {player.name} has a commander, which needs `format: commander`.")
    spare = Counter(cards.card(name).name for name in expand([*wanted.sideboard, *filter(None, [wanted.companion])]))
    player.sideboard = tuple(cards.entry(name, count) for name, count in sorted(spare.items()))
    placed = [(_place(game, seat, zone, cards.card(each.card), each), each) for zone, each in listed]
    player.hand_size, player.library_size = len(player.hand), len(player.library)
    player.marks.update(wanted.marks)
    if wanted.companion is not None:
        _reveal(game, seat, cards.card(wanted.companion).name)
    if wanted.poison:
        player.counters["poison"] = wanted.poison
    return placed


def _reveal(game: Game, seat: int, name: str) -> None:
    companion = next((each for each in possible_companions(game, seat) if each.card == name), None)
    if companion is None:
        raise UnusableScenario(f"{name} cannot be the companion of a deck that has these cards.")
    reveal_companion(game, companion)


def _cards(wanted: Seat) -> Iterator[tuple[Zone, Placed]]:
    zones: dict[Zone, list[str | Placed]] = {
        "battlefield": wanted.battlefield,
        "hand": [*wanted.hand],
        "graveyard": [*wanted.graveyard],
        "exile": wanted.exile,
        "command": [Placed(card=name, commander=True) for name in wanted.command],
        "library": [*[FILLER] * wanted.plains, *reversed(wanted.library)],
    }
    for zone, entries in zones.items():
        for entry in entries:
            card = Placed(card=entry) if isinstance(entry, str) else entry
            yield from ((zone, replace(card, card=name)) for name in expand([card.card]))


def _place(game: Game, seat: int, zone: Zone, card: Card, wanted: Placed) -> GameObject:
    face, counters = 0, {}
    if zone == "battlefield" and not wanted.face_down:
        face = next((n for n, each in enumerate(card.faces) if plain(each.traits.name) == plain(wanted.card)), 0)
        # A Room that goes by its full name has both doors unlocked.
        face = BOTH_UNLOCKED if card.layout == "room" and face == 0 else face
        if not card.faces[face].characteristics.is_permanent:
            raise UnusableScenario(f"{card.name} is not a permanent, so it cannot be on the battlefield.")
        counters["loyalty"] = card.faces[face].traits.loyalty or 0
        counters[DEFENSE] = printed_defense(card.faces[face])
    elif zone != "battlefield" and wanted != Placed(
        card=wanted.card, counters=wanted.counters, commander=wanted.commander
    ):
        raise UnusableScenario(f"{card.name} is not on the battlefield, so it can have only `counters`.")
    game.describe(card.name, seat if zone in HIDDEN_ZONES or wanted.face_down else None)
    face_down = None
    if wanted.face_down:
        face_down = FaceDown(wanted.face_down, (seat,), Copiable(card.name, card=card.name))
        card = game.definition(FACE_DOWN_PERMANENTS[wanted.face_down])
        game.describe(card.name)
    new_id, traits = game.next_id, card.printed.faces[face].traits
    each = GameObject(new_id, card.name, card.name, seat, seat, seat, zone, traits, new_id, face=face)
    each.tapped, each.damage, each.face_down = wanted.tapped, wanted.damage, face_down
    each.marks.update(wanted.marks)
    each.role = COMMANDER * wanted.commander
    if zone == "battlefield" and "Battle" in traits.types:
        each.marks[PROTECTOR.name] = ((seat + 1) % game.state.seats,)
    if face and card.layout == "flip":
        each.marks[FLIPPED.name] = 1
    each.counters = {kind: count for kind, count in (counters | wanted.counters).items() if count}
    put_in(game.state, each)
    return each
