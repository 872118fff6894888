"""Compares an `expect` step with the game, and says what was found wherever that differs."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Final

from msgspec.structs import asdict

from events.state import GameObject, GameState, Player
from events.vocabulary import Event
from server.cards.notation.words.english import COLOR_NAMES
from server.scenarios.logged import missing_events, unwanted_events
from server.scenarios.playthrough import Playthrough
from server.scenarios.references import (
    Thing,
    expand,
    listing,
    matching,
    of_entity,
    of_object,
    of_option,
    pairs_off,
)
from server.scenarios.schema import Expect

# Given what is expected, a check gives what was found instead, or None if all is well.
Check = Callable[[Any], str | None]


def differences(play: Playthrough, expect: Expect, logged: Sequence[Event]) -> Iterator[str]:
    """`logged` are the events since the last `expect`."""
    for name, wanted in expect.players.items():
        player = play.state.players[play.seat(name)]
        checks = _player_checks(play.state, player)
        for key, value in asdict(wanted).items():
            if key in _DETAILS and value is not None:
                for card, detail in value.items():
                    yield from _compare(f"{name}: {key}: {card}", detail, _detail(play.state, player, key, card))
            elif value is not None:
                yield from _compare(f"{name}: {key}", value, checks[key])
    for key, check in _game_checks(play).items():
        if (value := getattr(expect.game, key)) is not None:
            yield from _compare(key, value, check)
    yield from missing_events(play.state, expect.game.events or (), logged)
    yield from unwanted_events(play.state, expect.game.no_events or (), logged)


def _compare(what: str, wanted: object, check: Check) -> Iterator[str]:
    if (found := check(wanted)) is not None:
        yield f"{what}: expected {_shown(wanted)}, found {found}"


def _shown(value: object) -> str:
    if isinstance(value, list):
        return listing(map(str, value))
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_shown(each)}" for key, each in value.items()) + "}"
    return "nothing" if value in (None, "") else str(value).lower() if isinstance(value, bool) else str(value)


def _equal(found: object) -> Check:
    return lambda wanted: None if wanted == found else _shown(found)


def _same_words(found: Sequence[str]) -> Check:
    words = {word.casefold() for word in found}

    def check(wanted: list[str] | dict[str, bool]) -> str | None:
        if isinstance(wanted, dict):
            same = all((word.casefold() in words) == has for word, has in wanted.items())
        else:
            same = {word.casefold() for word in wanted} == words
        return None if same else listing(found)

    return check


def _all_of(state: GameState, things: Sequence[Thing]) -> Check:
    def check(wanted: list[str | int] | int | dict[str, int]) -> str | None:
        if isinstance(wanted, int):
            return _equal(len(things))(wanted)
        if isinstance(wanted, dict):
            return _equal({name: len(matching(state, name, things)) for name in wanted})(wanted)
        names = expand(map(str, wanted))
        same = len(names) == len(things) and pairs_off(state, names, things)
        return None if same else listing(sorted(thing.names[0] for thing in things))

    return check


def _in_order(state: GameState, stretch: Callable[[int], Sequence[int]]) -> Check:
    """`stretch` gives the objects to compare with so many names."""

    def check(wanted: list[str]) -> str | None:
        names = expand(wanted)
        things = [of_entity(state, each) for each in stretch(len(names))]
        same = len(names) == len(things) and all(matching(state, n, [t]) for n, t in zip(names, things, strict=True))
        return None if same else listing(thing.names[0] for thing in things)

    return check


def _permanents(state: GameState, player: Player) -> list[GameObject]:
    return [each for key in state.battlefield if (each := state.objects[key]).controller == player.seat]


def _exiled(state: GameState, player: Player) -> list[GameObject]:
    return [each for key in state.exile if (each := state.objects[key]).owner == player.seat]


def _player_checks(state: GameState, player: Player) -> dict[str, Check]:
    lands = [each for each in _permanents(state, player) if "Land" in each.traits.types]
    nonlands = [each for each in _permanents(state, player) if "Land" not in each.traits.types]
    blockers = {block.blocker for block in state.combat.blocks}
    zones = {
        "hand": [state.objects[each] for each in player.hand],
        "graveyard": [state.objects[each] for each in player.graveyard],
        "exile": _exiled(state, player),
        "command": [
            e for e in map(state.objects.__getitem__, state.command) if e.owner == player.seat and e.kind == "card"
        ],
        "commanders": [each for each in _permanents(state, player) if each.roles],
        "battlefield": nonlands,
        "lands": lands,
        "phased_out": [each for each in state.phased_out.values() if each.controller == player.seat],
        "tapped": [each for each in nonlands if each.tapped],
        "tapped_lands": [each for each in lands if each.tapped],
        "face_down": [e for e in state.objects.values() if e.is_face_down and e.controller == player.seat],
        "attackers": [each for each in _permanents(state, player) if each.id in state.combat.attacks],
        "blockers": [each for each in _permanents(state, player) if each.id in blockers],
    }
    return {key: _all_of(state, [of_object(state, each) for each in objects]) for key, objects in zones.items()} | {
        "life": _equal(player.life),
        "marks": _marks(state, player),
        "poison": _equal(player.counters.get("poison", 0)),
        "mana": lambda wanted: None if sorted(wanted) == sorted(player.mana) else _shown(player.mana),
        "lost": _equal(player.left or (state.over and player.seat not in state.winners)),
        "library": _equal(player.library_size),
        "library_top": _in_order(state, lambda count: player.library[::-1][:count]),
        "library_bottom": _in_order(state, lambda count: player.library[:count][::-1]),
        "top_seen_by": _equal("all" if player.revealed_top else "owner" if player.seen_top else "nobody"),
        "hand_revealed": _equal(player.revealed_hand is not None),
        "untapped": _equal(sum(not each.tapped for each in lands)),
    }


def _marks(state: GameState, bearer: GameObject | Player) -> Check:
    def check(wanted: dict[str, str | int | None]) -> str | None:
        for name, value in wanted.items():
            found = bearer.marks.get(name)
            if (wrong := (_is(state, found[0]) if isinstance(found, tuple) else _equal(found))(value)) is not None:
                return f"{name}: {wrong}"
        return None

    return check


def _stats(state: GameState, each: GameObject) -> Check:
    traits = each.traits
    return _equal(f"{traits.power}/{traits.toughness}" if "Creature" in traits.types else "no creature")


def _is(state: GameState, entity: int | None) -> Check:
    if entity is None:
        return _equal(None)
    thing = of_entity(state, entity)
    return lambda wanted: None if wanted and matching(state, wanted, [thing]) else thing.names[0]


def _attacking(state: GameState, each: GameObject) -> Check:
    attack = state.combat.attacks.get(each.id)
    return _is(state, None if attack is None else attack.target)


def _blocking(state: GameState, each: GameObject) -> Check:
    blocked = (block.attacker for block in state.combat.blocks if block.blocker == each.id)
    return _all_of(state, [of_entity(state, attacker) for attacker in blocked if attacker in state.combat.attacks])


_DETAILS: Final[dict[str, Callable[[GameState, GameObject], Check]]] = {
    "stats": _stats,
    "marked": _marks,
    "keywords": lambda _, each: _same_words(each.traits.keywords),
    "types": lambda _, each: _same_words((*each.traits.supertypes, *each.traits.types, *each.traits.subtypes)),
    "damage": lambda _, each: _equal(each.damage),
    "counters": lambda _, each: _equal(each.counters),
    "attached": lambda state, each: _is(state, each.attached_to),
    "colors": lambda _, each: _same_words([COLOR_NAMES[letter] for letter in each.traits.colors]),
    "attacking": _attacking,
    "blocking": _blocking,
}


def _detail(state: GameState, player: Player, key: str, name: str) -> Check:
    objects = _permanents(state, player) + (_exiled(state, player) if key == "counters" else [])
    places = matching(state, name, [of_object(state, each) for each in objects])
    return _DETAILS[key](state, objects[places[0]]) if places else lambda _: f"that {player.name} has no {name}"


def _game_checks(play: Playthrough) -> dict[str, Check]:
    state, decision = play.state, play.state.decision
    options = [] if decision is None else play.options()
    offered = [of_option(state, option) for option in options if option.action not in ("pass", "decline")]
    return {
        "stack": _in_order(state, lambda _: state.stack[::-1]),
        "delayed": _equal(len(state.delayed)),
        "turn": _equal(state.turn),
        "step": _equal(state.step),
        "deciding": _equal(None if decision is None else state.players[decision.seat].name),
        "decision": _equal(None if decision is None else decision.kind),
        "options": _all_of(state, list(dict.fromkeys(offered))),
        "over": _equal(state.over),
        "winner": _equal(", ".join(state.players[seat].name for seat in state.winners)),
        "draw": _equal(state.over and not state.winners),
    }
