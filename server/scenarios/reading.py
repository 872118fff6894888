"""From YAML to scenarios, with the file, the title and the cause of whatever is wrong."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Final, TypeVar

import msgspec
import yaml

from events.values import Terms
from server.cards.decklists import FORMATS
from server.cards.names import NO_CARDS, OracleLookup
from server.rules.projector.projector import SEATS
from server.scenarios import schema
from server.scenarios.cards import ScenarioCards, defined_cards
from server.scenarios.errors import UnusableScenario
from server.scenarios.setup import starting_state
from server.scenarios.spelling import check_names
from server.scenarios.yaml_documents import MOST_CHARACTERS, documents

T = TypeVar("T")

_GAME_KEYS: Final = schema.GameExpectation.__struct_fields__


class _Document(schema.Strict, frozen=True, kw_only=True):
    title: str
    players: dict[str, Any]
    script: list[Any]
    format: str = "freeform"
    by_hand: bool = False
    cards: tuple[schema.Defined, ...] = ()
    chance: tuple[schema.Toss, ...] = ()


def read_file(path: Path, imported: OracleLookup = NO_CARDS) -> list[schema.Scenario]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            return read_text(file.read(MOST_CHARACTERS + 1), str(path), imported)
    except OSError as error:
        raise UnusableScenario(f"{path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise UnusableScenario(f"{path}: this is not UTF-8 text. Save it as UTF-8.") from error


def read_text(text: str, source: str = "scenario", imported: OracleLookup = NO_CARDS) -> list[schema.Scenario]:
    with _within(source):
        scenarios = [_scenario(source, text, node, document, imported) for node, document in documents(text)]
        if not scenarios:
            raise UnusableScenario("there is no scenario in it.")
    return scenarios


@contextmanager
def _within(place: str) -> Iterator[None]:
    try:
        yield
    except UnusableScenario as error:
        raise UnusableScenario(f"{place}: {error}") from None


def _convert(value: object, shape: type[T]) -> T:
    try:
        return msgspec.convert(value, shape)
    except (msgspec.ValidationError, UnicodeError) as error:
        message = str(error).replace("Object contains unknown field", "unknown key").replace("`$.", "`")
        message = message.replace("Object missing required field", "missing key").replace("`object`", "`mapping`")
        raise UnusableScenario(f"{message.replace('`array', '`list').replace('Expected', 'expected')}.") from None


def _scenario(source: str, text: str, node: yaml.Node, raw: Any, imported: OracleLookup) -> schema.Scenario:
    title = raw.get("title") if isinstance(raw, dict) else None
    with _within(f'"{title}"' if isinstance(title, str) else f"line {node.start_mark.line + 1}"):
        document = _convert(raw, _Document)
        cards = ScenarioCards(defined_cards(document.cards, document.by_hand), imported, document.by_hand)
        if (format := document.format.lower()) not in FORMATS:
            raise UnusableScenario(f"`format` is one of: {', '.join(FORMATS)}.")
        players = _players(document.players, cards, format)
        steps = next(value for key, value in reversed(node.value) if key.value == "script").value
        script = []
        for number, (step_node, raw_step) in enumerate(zip(steps, document.script, strict=True), 1):
            line = step_node.start_mark.line + 1
            with _within(f"step {number} (line {line})"):
                step = _step(raw_step, list(players))
                check_names(step, list(players), cards)
            script.append(schema.Line(step, line, _source_of(text, step_node)))
    names = tuple((name, pick) for name in _chosen_alone(script) if (pick := cards.name_pick(name)))
    carried = tuple(cards.carried.values())
    moves = (each.step if isinstance(each, schema.MustBeRefused) else each for each, _, _ in script)
    terms = Terms(judged=any(isinstance(each, schema.Correct) for each in moves), by_hand=document.by_hand)
    return schema.Scenario(
        source, document.title, players, tuple(script), carried, document.chance, names, format, terms
    )


def _chosen_alone(script: list[schema.Line]) -> Iterator[str]:
    for line in script:
        step = line.step.step if isinstance(line.step, schema.MustBeRefused) else line.step
        if isinstance(step, schema.Choose) and len(step.choose) == 1:
            yield str(step.choose[0])


def _source_of(text: str, node: yaml.Node) -> str:
    lines = text[node.start_mark.index : node.end_mark.index].splitlines()
    return " ".join(line.strip() for line in lines if not line.lstrip().startswith("#")).strip()


def _players(raw: dict[str, Any], cards: ScenarioCards, format: str) -> dict[str, schema.Seat]:
    if len(raw) not in SEATS:
        raise UnusableScenario(f"a game has {SEATS[0]} to {SEATS[-1]} players, not {len(raw)}.")
    players = {}
    for name, seat in raw.items():
        with _within(f"player {name}"):
            if name in _GAME_KEYS or "/" in name or not (name[:1].isalpha() and name.isprintable()):
                raise UnusableScenario("a player's name starts with a letter, has no slash, and is no key of `expect`.")
            players[name] = _convert({} if seat is None else seat, schema.Seat)
    # Whatever is wrong with the board shows before any scenario runs.
    starting_state(players, commitment="", cards=cards, format=format)
    return players


def _step(raw: Any, players: list[str]) -> schema.ScriptStep:
    if isinstance(raw, dict) and list(raw) == ["expect"]:
        return _expect(_convert(raw["expect"], dict[str, Any]), players)
    if isinstance(raw, dict) and list(raw) == ["refused"]:
        return schema.MustBeRefused(_move(raw["refused"], schema.STEP_KINDS))
    return _move(raw, (*schema.STEP_KINDS, "expect", "refused"))


def _move(
    raw: Any, allowed: tuple[str, ...] | dict[str, Any]
) -> schema.Action | schema.Correct | schema.Resolve | schema.Until:
    keys = _convert(raw, dict[str, Any])
    kind = next((kind for key, kind in schema.STEP_KINDS.items() if key in keys), None)
    if kind is None:
        raise UnusableScenario(f"{', '.join(keys)} is not a step. A step is one of: {', '.join(allowed)}.")
    step = _convert(raw, kind)
    if isinstance(step, schema.Concede) and not step.concede:
        raise UnusableScenario("`concede` can only be true.")
    if isinstance(step, schema.Objection) and not step.object:
        raise UnusableScenario("`object` can only be true.")
    return step


def _expect(raw: dict[str, Any], players: list[str]) -> schema.Expect:
    game = _convert({key: value for key, value in raw.items() if key not in players}, schema.GameExpectation)
    seats = {name: _convert(value, schema.SeatExpectation) for name, value in raw.items() if name in players}
    # A key left blank would check nothing, and pass.
    for keys in (raw, *(raw[name] for name in seats)):
        if blank := next((key for key, value in keys.items() if value is None), None):
            raise UnusableScenario(f"`{blank}` has no value. An empty list is written [].")
    return schema.Expect(game, seats)
