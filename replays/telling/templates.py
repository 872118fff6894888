"""Fills in the templates of `wording.en.yaml`, as the browser's `telling/templates.js` does."""

import re
from typing import Any, NamedTuple

from events.state import GameState
from replays.telling.formatters import OF_A_LIST, OF_A_VALUE
from replays.telling.phrases import listed
from replays.telling.wording import Condition, Path, Reader, Stretch, Words, wording


class Teller(NamedTuple):
    """Puts events and their parts into words, with the names that they have in one state."""

    state: GameState
    reader: Reader = "story"

    def phrase(self, name: str, value: object) -> str:
        return self.fill(wording(self.reader).phrases[name], value)

    def fill(self, words: Words, value: object) -> str:
        for case in words:
            if all(self._meets(condition, value) != condition.negated for condition in case.conditions):
                return "".join(self._stretch(stretch, value) for stretch in case.template)
        return ""

    def follow(self, path: Path, value: object) -> Any:
        for step in path:
            value = self._step(step, value)
        return value

    def _step(self, step: str, value: object) -> object:
        is_field, name = step[0] == ".", step[1:]
        if not is_field and name in OF_A_LIST:
            return OF_A_LIST[name](self.state, value) if isinstance(value, tuple | list) else None
        if isinstance(value, tuple | list):
            return [self._step(step, item) for item in _flattened(value)]
        if _is_empty(value):
            return None
        if is_field:
            return getattr(value, name)
        return OF_A_VALUE[name](self.state, value) if name in OF_A_VALUE else self.phrase(name, value)

    def _meets(self, condition: Condition, subject: object) -> bool:
        value = self.follow(condition.path, subject)
        if _is_empty(value):
            return False
        if condition.equals is not None:
            return bool(value == self.follow(condition.equals, subject))
        return condition.matches is None or re.fullmatch(condition.matches, str(value)) is not None

    def _stretch(self, stretch: Stretch, value: object) -> str:
        texts = [each if isinstance(each, str) else _text(self.follow(each.path, value)) for each in stretch.pieces]
        return "" if stretch.optional and not all(texts) else "".join(texts)


def _flattened(value: object) -> list[object]:
    return [item for each in value for item in _flattened(each)] if isinstance(value, tuple | list) else [value]


def _is_empty(value: object) -> bool:
    """Zero is a value: a seat, or an X."""
    return all(item is None or item is False or item == "" for item in _flattened(value))


def _text(value: object) -> str:
    texts = [str(item) for item in _flattened(value) if not _is_empty(item)]
    return listed(texts) if texts else ""
