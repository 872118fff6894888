"""Checks a script's names before it runs: a misspelt one would make `refused` or `no_events` pass for nothing."""

from collections.abc import Iterator, Sequence
from typing import Final

from events.batches import EVENT_TYPES
from server.cards.notation.words.english import COLOR_NAMES
from server.rules.core.model.copying import NAMELESS
from server.scenarios import schema
from server.scenarios.by_hand import change_in, names_in
from server.scenarios.cards import ScenarioCards
from server.scenarios.errors import UnusableScenario
from server.scenarios.references import ABILITY, expand, parse

_EVENT_FIELDS: Final = {str(kind.__struct_config__.tag): kind.__struct_fields__ for kind in EVENT_TYPES}
_NAMING_KEYS: Final = (
    *("cast", "activate", "accept", "suspend", "plot", "play", "decline", "targets", "attack", "at", "block", "assign"),
    *("stack", "library_top", "library_bottom", "hand", "graveyard", "exile", "battlefield", "lands", "tapped"),
    *("done", "announce", "foretell", "turn_up", "face_down", "command", "commanders"),
    *("tapped_lands", "attached", "attackers", "blockers", "attacking", "blocking"),
)
_KEYED_BY_NAME: Final = ("stats", "keywords", "types", "colors", "damage", "counters")


def check_names(step: schema.ScriptStep, players: Sequence[str], cards: ScenarioCards) -> None:
    if isinstance(step, schema.MustBeRefused):
        check_names(step.step, players, cards)
    elif isinstance(step, schema.Expect):
        for part in (step.game, *step.players.values()):
            _check_things(part, players, cards)
        for player in (step.game.deciding, step.game.winner):
            _check_player(player, players)
        for pattern in (*(step.game.events or ()), *(step.game.no_events or ())):
            _check_event(pattern)
    elif isinstance(step, schema.Action | schema.Correct):
        _check_player(getattr(step, "by", None), players)
        _check_things(step, players, cards)


def _check_player(name: str | None, players: Sequence[str]) -> None:
    if name is not None and name not in players:
        raise UnusableScenario(f'no player is named "{name}". The players are {", ".join(players)}.')


def _check_things(part: schema.Strict, players: Sequence[str], cards: ScenarioCards) -> None:
    values = [getattr(part, key, None) for key in _NAMING_KEYS]
    values += [list(getattr(part, key, None) or ()) for key in _KEYED_BY_NAME]
    if isinstance(part, schema.Announced):
        values.append([each for each in part.choose if each not in COLOR_NAMES.values()])
    if isinstance(part, schema.Order):
        values += [each if isinstance(each, str) else list(each) for each in part.order]
    if isinstance(part, schema.ByHandStep) and (written := change_in(part)) is not None:
        values.append(names_in(written))
    for text in expand(_texts(values)):
        name = parse(text, players).name.removesuffix(ABILITY)
        if name not in players and name.capitalize() not in NAMELESS and not cards.knows(name):
            raise cards.unknown(name)


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _texts(item)


def _check_event(pattern: schema.EventPattern) -> None:
    ((tag, fields),) = ({pattern: {}} if isinstance(pattern, str) else pattern).items()
    if tag not in _EVENT_FIELDS:
        raise UnusableScenario(f'no event has the tag "{tag}". `rebound schema` lists them.')
    for name in fields:
        if name not in _EVENT_FIELDS[tag]:
            raise UnusableScenario(f'{tag} has no field "{name}". Its fields are {", ".join(_EVENT_FIELDS[tag])}.')
