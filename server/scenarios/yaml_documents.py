"""YAML as people mean it. PyYAML follows version 1.1, in which `010` is 8, `No` is false and `707.10` is 707.1."""

import re
from collections.abc import Hashable
from typing import Any, Final

import yaml

from events.batches import EVENT_TYPES
from server.scenarios import schema
from server.scenarios.errors import UnusableScenario

MOST_CHARACTERS: Final = 2_000_000

_TAG: Final = "tag:yaml.org,2002:"
_KEYS_OF_FIXED_WORDS: Final = ("resolve", "step", "decision")
_FLAGS: Final = frozenset(
    name
    for shape in (schema.Placed, schema.Concede, schema.SeatExpectation, schema.GameExpectation, *EVENT_TYPES)
    for name, kind in shape.__annotations__.items()
    if kind in (bool, bool | None)
)


class _Loader(yaml.SafeLoader):
    """A plain word is text, unless it is a whole number, true, false or null."""

    yaml_implicit_resolvers: dict[Any, Any] = {}  # noqa: RUF012

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                continue
            # YAML lets a repeated key win in silence, which here would drop a check or a whole scenario.
            if key.value in seen:
                raise yaml.MarkedYAMLError(problem=f'"{key.value}" is given twice', problem_mark=key.start_mark)
            seen.add(key.value)
            # "Yes" and "off" are truth values only where nothing else can stand.
            if key.value in _FLAGS and isinstance(value, yaml.ScalarNode) and value.value.lower() in self.bool_values:
                value.tag = _TAG + "bool"
            if key.value in _KEYS_OF_FIXED_WORDS and isinstance(value, yaml.ScalarNode):
                value.value = value.value.lower()
        return super().construct_mapping(node, deep)


for _kind, _pattern in {
    "int": r"[-+]?[0-9]+(_[0-9]+)*",
    "bool": "true|false",
    "null": "null|~|",
    "merge": "<<",
}.items():
    _Loader.add_implicit_resolver(_TAG + _kind, re.compile(f"(?:{_pattern})$", re.IGNORECASE), None)
_Loader.add_constructor(_TAG + "int", lambda _, node: int(node.value))


def documents(text: str) -> list[tuple[yaml.Node, Any]]:
    """Each that is not empty, with the node that knows its lines."""
    if len(text) > MOST_CHARACTERS:
        raise UnusableScenario(f"a file of scenarios has at most {MOST_CHARACTERS:,} characters.")
    try:
        nodes = list(yaml.compose_all(text, _Loader))
        sizes: dict[yaml.Node, int] = {}
        if sum(_size(node, sizes) for node in nodes) > MOST_CHARACTERS:
            raise UnusableScenario(f"with its aliases written out, it has over {MOST_CHARACTERS:,} characters.")
        found = [(node, _Loader("").construct_document(node)) for node in nodes]
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        raise UnusableScenario(f"{line}malformed YAML: {error.problem}.") from error
    except (yaml.YAMLError, ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        # PyYAML lets the middle four out for a value that does not fit its tag, such as `!!int x`.
        raise UnusableScenario(f"malformed YAML: {str(error).splitlines()[0]}.") from error
    return [(node, document) for node, document in found if document is not None]


def _size(node: yaml.Node, sizes: dict[yaml.Node, int]) -> int:
    if isinstance(node, yaml.ScalarNode):
        return len(node.value) or 1
    if node not in sizes:
        parts = node.value if isinstance(node, yaml.SequenceNode) else [each for pair in node.value for each in pair]
        sizes[node] = 1 + sum(_size(each, sizes) for each in parts)
    return sizes[node]
